"""A sheet of puzzles, printed from the web app."""

import re

import pytest

pytestmark = pytest.mark.xdist_group("browser")


def test_print_sends_the_whole_sheet_and_nothing_else_to_the_printer(phone):
    phone.choose("Puzzles", "Print a sheet", "Easy").wait_for_coach()
    phone.patch("window.printed", "false").patch("window.print", "() => { window.printed = true }")
    phone.choose("Print").wait("window.printed")
    phone.patch("window.printed", "false").type("{Enter}").wait("window.printed")
    assert phone.message.startswith("If nothing opened")  # a browser inside an app may ignore the call
    phone.page.emulate_media(media="print")
    assert phone.page.inner_text("body") == phone.page.inner_text(".worksheet")
    assert len(re.findall(r"Puzzle \d", phone.page.inner_text("body"))) == 12
    assert len(re.findall(rb"/Type\s*/Page\b", phone.page.pdf(format="Letter"))) >= 3
