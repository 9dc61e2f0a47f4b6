"""How the window and the terminal UI show a card: its signs, its key, and what is known of the code."""

import itertools

import pygame
import pytest

from pegwise.app.view.controls import Message
from pegwise.app.view.events import Choose
from pegwise.app.view.proofs import Bracket, KnownCode
from pegwise.app.view.views import Look
from pegwise.core.mark_names import say_exact
from pegwise.core.marking import earnings
from pegwise.ui.looks import SCHEMES
from pegwise.ui.proof_words import say_known_pegs
from pegwise.wording.sentence import Sentence
from tests.ui.sample_views import UNSCROLLED_VIEWS, VIEW_WITH_CARD, with_change
from tests.ui.screenshots import TerminalScreenshot, WindowScreenshot


class SmallestTerminalScreenshot(TerminalScreenshot):
    size = (80, 23)


def lines_in(picture):
    return ["".join(char for char, _ in row) for row in picture]


def peg_boxes(shot, column):
    """Return the box of each peg of a played guess in the window."""
    holes = shot.view.body.spelling.rules.holes
    return [pygame.Rect(spot.box) for spot in shot.spots if spot.symbol][column * holes :][:holes]


@pytest.mark.parametrize(("name", "column"), [("hint", 2), ("12x26, hint", 22)])
def test_a_bracket_in_the_window_has_an_arm_to_each_of_its_pegs_and_to_no_other(name, column):
    view = with_change(UNSCROLLED_VIEWS[name], "body.brackets", {column: Bracket((0, 2, 3), "one of these")})
    shot = WindowScreenshot(with_change(view, "body.badges", {}))
    beside = [(box.right, box.centery - 2, 2, 5) for box in peg_boxes(shot, column)]
    armed = [hole for hole, box in enumerate(beside) if SCHEMES[Look.DARK].gold_edge in shot.colours_in(box)]
    assert armed == [0, 2, 3]
    assert {"one", "of", "these"} <= shot.words


def test_on_the_largest_board_each_badge_is_large_enough_to_read_and_beside_its_own_peg_alone():
    view = UNSCROLLED_VIEWS["12x26, hint"]
    shot = WindowScreenshot(view)
    pegs = [item.box for item in shot.surface.items if hasattr(item.what, "label")]
    for (column, hole), badge in view.body.badges.items():
        cell = peg_boxes(shot, column)[hole]
        drawn = [item.box for item in shot.surface.items if item.what is badge.kind]
        [box] = [box for box in drawn if box.colliderect(cell)]
        assert box.height >= 9
        assert all(cell.contains(pegs[index]) for index in box.collidelistall(pegs))


@pytest.mark.parametrize("screenshot_type", [WindowScreenshot, TerminalScreenshot])
def test_a_dimmed_guess_keeps_the_colours_of_its_marks(screenshot_type):
    view = with_change(UNSCROLLED_VIEWS["hint"], "body.explains_marks", True)
    dimmed, plain = screenshot_type(view), screenshot_type(with_change(view, "body.dimmed_columns", ()))
    marks, peg = dimmed.box_of(Choose(0)), next(spot.box for spot in dimmed.spots if spot.symbol)
    assert dimmed.colours_in(marks) == plain.colours_in(marks)
    assert dimmed.colours_in(peg) != plain.colours_in(peg)


def test_the_code_shows_its_known_pegs_in_their_holes_and_the_others_beside_it():
    view = with_change(UNSCROLLED_VIEWS["hint"], "body.known", KnownCode({3: "6"}, {}, "72", "4"))
    shot = WindowScreenshot(view)
    code = next(item.box for item in shot.texts if item.what == "code")
    holes = peg_boxes(shot, 0)
    assert [shot.keys_in((code.left, box.top, code.width, box.height)) for box in holes] == [
        "",
        "",
        "",
        "6",
        "",
    ]
    beside = [
        item.what for item in shot.surface.items if item.box.left > code.right and 40 < item.box.top < 200
    ]
    assert [getattr(what, "label", what) for what in beside] == ["also has", "7", "2", "has no", "4"]


def test_a_letter_board_has_no_black_or_white_marks():
    view = UNSCROLLED_VIEWS["hint, letters"]
    board = view.body
    earned = tuple(earnings(board.turns[0].guess, turn.guess) for turn in board.turns)
    text = Sentence("It earned ", say_exact(board.spelling.rules, 2), ".")
    view = view._replace(body=board._replace(earned=earned), message=view.message._replace(text=text))
    assert not any(isinstance(item.what, bool) for item in WindowScreenshot(view).surface.items)
    screen = "\n".join(lines_in(TerminalScreenshot(view).picture))
    assert "It earned two exact marks O." in screen
    assert not set("●○◐") & set(screen)


def test_a_drawn_mark_stands_apart_from_the_words_beside_it():
    marks = say_exact(VIEW_WITH_CARD.body.spelling.rules, 1)
    shot = WindowScreenshot(VIEW_WITH_CARD._replace(message=Message(Sentence(marks, "here."))))
    before, mark, after = (item.box for item in shot.surface.items[-3:])
    assert all(one.right + 3 < other.left for one, other in itertools.pairwise((before, mark, after)))


def test_the_terminal_draws_signs_beside_their_pegs_and_says_what_they_mean():
    lines = [line.strip() for line in lines_in(SmallestTerminalScreenshot(VIEW_WITH_CARD).picture)]
    holes = ["".join(line.replace("·", "").split()) for line in lines if line[:1].isdigit()]
    assert holes == ["1│┌11●4│?", "2│├116│1", "3││12✗1│?", "4│└131│?"]
    assert lines[lines.index("No orange (2)") + 1 :][:5] == [
        "The earlier line.",
        "The reason.",
        "├ Guess 1, holes 1, 2 and 4: two of these earn ●",
        "● right peg, right hole  ✗ earns no mark",
        "So far: The code also has green (4). The code has no orange (2).",
    ]


def test_the_smallest_terminal_shows_all_of_the_longest_card_without_scrolling():
    views = [UNSCROLLED_VIEWS[name] for name in ("hint", "hint, letters", "12x26, hint")]
    # No real card has every kind of badge at once.
    views = [with_change(view, "message.key", view.message.key[:2]) for view in views]
    for view, picture in zip(views, SmallestTerminalScreenshot.pictures_of(views), strict=True):
        message, screen = view.message, " ".join(lines_in(picture))
        wanted = " ".join(
            (
                message.heading,
                message.earlier,
                message.text,
                message.key[-1].meaning,
                say_known_pegs(view.body),
            )
        )
        assert [word for word in wanted.split() if word not in screen] == []
