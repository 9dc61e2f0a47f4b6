"""A hint's card, on the smallest phone."""

import pytest

from tests.browser.tab import challenge_link

pytestmark = pytest.mark.xdist_group("browser")
# What is on top at the middle of each peg and tray of a lit row must belong to that row.
COUNT_HIDDEN = """() => [...document.querySelectorAll(".live .line.lit :is(.peg, .tray)")].filter((each) => {
    const {left, top, width, height} = each.getBoundingClientRect();
    return !each.closest(".line").contains(document.elementFromPoint(left + width / 2, top + height / 2));
}).length"""


def test_the_rows_that_matter_stay_in_view_with_the_notebook_open(phone):
    phone.resize(320, 568).follow(challenge_link("amiga", "66025"))
    phone.paste_guesses("16234", "55667", "77886", "12345", "80806", "16235", "33446")
    phone.choose("Notes", "Grid", "Pegs")
    assert phone.find(".notebook").is_visible()
    lit = set()
    for _ in range(16):
        phone.type("?").wait_for_coach()
        assert phone.page.evaluate(COUNT_HIDDEN) == 0, phone.message
        lit.add(tuple(phone.find(".line.lit .number").all_text_contents()))
    assert {row for rows in lit for row in rows} >= {"1", "7"}
    assert max(map(len, lit)) > 1
