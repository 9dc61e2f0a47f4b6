"""Signs and counts are explained where they are drawn, and small pictures stay readable."""

from itertools import combinations

import pytest

from pegwise.app.view.controls import Button, Field, FieldChoice, Form, Weight
from pegwise.app.view.page import CaptionedGame, Outcome, Page, SideBySide
from pegwise.app.view.pictures import picture_of
from pegwise.app.view.views import View
from pegwise.wording.sentence import Face
from tests.ui.sample_views import board_after, review_view
from tests.ui.screenshots import TerminalScreenshot, WindowScreenshot

in_both = pytest.mark.parametrize("screenshot", [WindowScreenshot, TerminalScreenshot])


def marks_form():
    choices = tuple(FieldChoice(str(count), str(count)) for count in range(6))
    field = Field("Black", "0", "0-5", True, choices=choices, detail="in the right hole", mark="exact")
    return View("Marks", Form((field,), 0, False, picture=board_after("amiga", 1)[0]))


@in_both
def test_verdicts_that_are_only_signs_have_a_key(screenshot):
    assert {"best", "fair", "wasted"} <= screenshot(review_view("4x6", 20)).words


def test_a_results_picture_has_the_key_too():
    page = Page((Outcome("", "Lost", ""), review_view("amiga", 12).body))
    assert "wasted" in WindowScreenshot(View("Amiga", page)).words


@in_both
def test_a_letter_board_says_what_its_two_rows_count(screenshot):
    assert {"right", "wrong"} <= screenshot(View("Letters", board_after("4x6", 3)[0])).words


@in_both
def test_the_form_for_marks_says_what_they_mean(screenshot):
    assert "right" in screenshot(marks_form()).words


def test_the_marks_on_a_forms_buttons_dont_overlap():
    marks = [item.box for item in WindowScreenshot(marks_form()).surface.items if item.what is True]
    assert len(marks) >= 15
    assert not any(one.inflate(-2, -2).colliderect(other) for one, other in combinations(marks, 2))


def test_three_links_stand_on_one_line():
    links = tuple(Button(label, label[0], Weight.LINK) for label in ("Help", "Change", "Leave"))
    texts = WindowScreenshot(View("Amiga", board_after("amiga", 1)[0], links)).texts
    assert len({item.box.top for item in texts if item.what in ("H", "L")}) == 1


def test_two_long_games_have_pegs_that_can_be_read():
    board = board_after("amiga", 12)[0]
    game = CaptionedGame("Ann", picture_of(board.spelling, board.turns))
    shot = WindowScreenshot(View("Result", Page((Outcome("", "A draw", ""), SideBySide((game, game))))))
    assert min(item.box.width for item in shot.surface.items if isinstance(item.what, Face)) >= 17


def test_the_terminal_gives_a_banners_headline_a_line_of_its_own():
    shot = TerminalScreenshot(View("Amiga", Page((Outcome("", "Your turn, B", "A has hidden a code."),))))
    assert "Your turn, B" in ["".join(char for char, _ in row).strip("│ ") for row in shot.picture]
