"""What only the window draws."""

import itertools

import pygame
import pytest

from pegwise.app.view.board import Board
from pegwise.app.view.controls import Menu
from pegwise.app.view.events import Choose, Paste, Pick, Press, SetField, TypedLine
from pegwise.app.view.views import Look
from pegwise.core.daily import daily_code
from pegwise.core.marking import Mark, Turn
from pegwise.core.rules import AMIGA
from pegwise.ui import paint
from pegwise.ui.scroll import ScrollBy
from pegwise.wording.sentence import Face
from tests.app.real_coach import RealCoach
from tests.support import TODAY, Player
from tests.ui.sample_views import UNSCROLLED_VIEWS, VIEWS, game_view, with_change
from tests.ui.screenshots import WindowScreenshot


@pytest.mark.parametrize("name", [name for name, view in VIEWS.items() if not view.behind])
def test_no_text_runs_into_another_in_the_window(name):
    pairs = itertools.combinations(WindowScreenshot(VIEWS[name]).texts, 2)
    assert [(one.what, other.what) for one, other in pairs if one.box.colliderect(other.box)] == []


def test_marks_in_the_window_are_black_and_then_white_and_no_mark_says_so():
    view = UNSCROLLED_VIEWS["amiga"]
    turns = (Turn("12345", Mark(1, 2)), Turn("12345", Mark(0, 0)))
    shot = WindowScreenshot(view._replace(body=view.body._replace(turns=turns, draft_column=2, notes=None)))
    marks = [item for item in shot.surface.items if isinstance(item.what, bool)]
    foot = pygame.Rect(shot.box_of(Pick("5"), 0))
    assert [item.what for item in marks] == [True, False, False]
    assert all(foot.left < item.box.centerx < foot.right and item.box.top > foot.bottom for item in marks)
    assert marks[0].box.left < marks[1].box.left
    assert [shot.surface.get_at(item.box.center).g > 200 for item in marks] == [False, True, True]
    [none] = [item.box for item in shot.texts if item.what == "none"]
    assert foot.move(foot.width, foot.height).colliderect(none)


def test_marks_are_a_count_in_the_middle_of_their_tray_and_are_large():
    view = with_change(game_view("classic", 2), "body.turns", (Turn("1234", Mark(0, 1)),) * 2)
    shot = WindowScreenshot(view)
    mark = next(item.box for item in shot.surface.items if item.what is False)
    peg = next(item.box for item in shot.surface.items if hasattr(item.what, "label"))
    assert abs(mark.centerx - peg.centerx) <= 1
    assert mark.width > peg.width / 3


def _won(home, board, *guesses):
    return Player.playing(home, board, guesses[-1]).guess(*guesses).type("{Enter}")


def test_the_amiga_cards_table_has_room_for_a_name(home):
    player = Player.playing(home, "amiga", "12344", "Bartholomew").guess("12344").type("{Enter}")
    assert "bartholomew" in WindowScreenshot(player.view._replace(title="", status="")).words


_REAL_SCREENS = {
    "title": Player,
    "learn": lambda home: Player(home).choose("Learn"),
    "puzzles": lambda home: Player(home).choose("Puzzles"),
    "own board": lambda home: Player(home).type("b").choose("Your own board"),
    "progress": lambda home: Player(home).choose("Progress"),
    "match": lambda home: Player(home).start_match().set_secret("12345"),
    "card": lambda home: _won(home, "classic", "1122", "3344", "3361"),
    "junior's card": lambda home: _won(home, "junior", "112", "123"),
}


@pytest.mark.parametrize("name", _REAL_SCREENS)
def test_a_real_screen_has_its_pictures_and_all_of_it_can_be_clicked(home, name):
    view = _REAL_SCREENS[name](home).view
    shot, body = WindowScreenshot(view, scrolls=True), view.body
    boards = [
        each for each in (getattr(body, "picture", None), *getattr(body, "blocks", ())) if type(each) is Board
    ]
    wanted = [Press(button.key) for button in view.buttons]
    wanted += [Choose(column) for board in boards for column in board.clickable_columns]
    wanted += map(Choose, range(len(body.entries))) if type(body) is Menu else ()
    for index, field in enumerate(getattr(body, "fields", ())):
        wanted += (SetField(index, choice.text) for choice in field.choices)
    assert [click for click in wanted if click not in shot.clicks] == []
    pegs = shot.keys_in((0, 0, *shot.size))
    assert all("".join(turn.guess for turn in board.turns) in pegs for board in boards)
    assert {side.name.lower() for side in view.scoreboard} <= shot.words
    pairs = itertools.combinations(shot.texts, 2)
    assert [(one.what, other.what) for one, other in pairs if one.box.colliderect(other.box)] == []


@pytest.mark.parametrize("look", [Look.LIGHT, Look.AMIGA, Look.PSION])
@pytest.mark.parametrize("name", ["title", "result, table", "hint", "form", "settings", "dialog"])
def test_all_text_in_the_window_stands_out_from_what_is_under_it(name, look):
    shot = WindowScreenshot(UNSCROLLED_VIEWS[name]._replace(look=look, behind=None))
    faint = []
    for text, box in shot.texts:
        colours = sorted(shot.colours_in(box), key=sum)
        if len(text) > 4 and paint.contrast(colours[0], colours[-1]) < 4.5:
            faint.append(text)
    assert faint == []


def test_a_long_class_list_leaves_the_winner_and_both_long_games_in_sight(tmp_path):
    guesses = [*["1111", "2222", "3333", "4444", "5555", "6666", "1112", "1113"], "1234"]
    challenge = Player.playing(tmp_path / "teacher", "classic", "1234").guess(*guesses).wait().share()
    pupils = [Player(tmp_path / str(n)).send(Paste(challenge)).guess(*guesses).wait() for n in range(14)]
    replies = [pupil.share(f"Pupil {n}", "Send your result") for n, pupil in enumerate(pupils)]
    view = Player(tmp_path / "teacher").send(Paste("\n".join(replies))).view
    shot = WindowScreenshot(view)
    assert "draw" in " ".join(shot.words)
    assert shot.keys_in((0, 0, *shot.size)).count("6666") == 2


def test_a_dailys_card_needs_no_scrolling_above_two_rows_of_buttons(home):
    player = Player(home).choose("Today's code").guess("11223", "45678", daily_code(AMIGA, TODAY))
    clicks = WindowScreenshot(player.wait().view).clicks
    assert Press("N") in clicks
    assert not any(isinstance(click, ScrollBy) for click in clicks)


def test_the_many_corrections_for_a_slip_leave_the_pegs_large_enough_to_read(home):
    player = Player(home, coach=RealCoach()).choose("Friends", "Assistant", "Start")
    view = player.send(TypedLine("11223 0 0")).wait().send(TypedLine("12134 2 0")).wait().view
    pegs = [item.box for item in WindowScreenshot(view).surface.items if isinstance(item.what, Face)]
    assert len(pegs) == 10
    assert min(peg.height for peg in pegs) >= 20
