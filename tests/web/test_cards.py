"""A hint's card, on the smallest phone."""

import pytest

from tests.web.tab import challenge

pytestmark = pytest.mark.xdist_group("browser")
# What is on top at the middle of each peg and tray of a lit row must belong to that row.
HIDDEN = """() => [...document.querySelectorAll(".live .line.lit :is(.peg, .tray)")].filter((each) => {
    const {left, top, width, height} = each.getBoundingClientRect();
    return !each.closest(".line").contains(document.elementFromPoint(left + width / 2, top + height / 2));
}).length"""


def test_the_rows_that_matter_stay_in_view_with_the_notebook_open(host, new_tab):
    host.lost = ()
    tab = new_tab()
    tab.page.set_viewport_size({"width": 320, "height": 568})
    tab.open(challenge("amiga", "66025")).guess("16234", "55667", "77886", "12345", "80806", "16235", "33446")
    tab.type("*#{Enter}")
    assert tab.find(".notebook").is_visible()
    lit = set()
    for _ in range(16):
        tab.type("?").wait_for_coach()
        assert tab.page.evaluate(HIDDEN) == 0, tab.says
        lit.add(tuple(tab.find(".line.lit .number").all_text_contents()))
    assert {row for rows in lit for row in rows} >= {"1", "7"}
    assert max(map(len, lit)) > 1
