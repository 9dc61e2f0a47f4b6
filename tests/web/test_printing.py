"""A sheet of puzzles, printed from the web app."""

import re

import pytest

pytestmark = pytest.mark.xdist_group("browser")


def test_print_sends_the_whole_sheet_and_nothing_else_to_the_printer(host, new_tab):
    host.lost = ()
    tab = new_tab().open().tap("Puzzles", "Print a sheet", "Easy").wait_for_coach()
    tab.page.evaluate("() => { window.print = () => { window.printed = true } }")
    tab.tap("Print").wait("window.printed")
    assert tab.says.startswith("If nothing opened")  # a browser inside an app may ignore the call
    tab.page.emulate_media(media="print")
    assert tab.page.inner_text("body") == tab.page.inner_text(".worksheet")
    assert len(re.findall(r"Puzzle \d", tab.page.inner_text("body"))) == 12
    assert len(re.findall(rb"/Type\s*/Page\b", tab.page.pdf(format="Letter"))) >= 3
