"""The review, second tries and practice, as screens. What they say of a guess is tested with the coach."""

import pytest

from pegwise.app.screens import destinations
from pegwise.app.screens.learn.practice import practice_entry
from pegwise.app.view.charts import SplitBar
from pegwise.app.view.controls import Tone
from pegwise.app.view.events import Choose, Fill, Tap, TypedLine
from pegwise.core.marking import Mark, Turn
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling
from tests.support import Player

BEST = "2111"  # the only try that the stand-in coach accepts


def finished(home, *poor):
    """The stand-in coach finds fault with a guess of one colour, unless it is the first."""
    return Player.playing(home, "classic", "1234").guess("1356", *poor, "1234")


@pytest.fixture
def player(home):
    return finished(home, "5555", "6666").type("v").wait()


def labels(player):
    return [button.label for button in player.view.buttons]


def test_the_review_fills_in_guess_by_guess_and_opens_on_the_guess_that_cost_most(home):
    player, filled = finished(home, "5555").type("v"), []
    while player.view.busy:
        assert player.says.startswith("Looking at guess")
        player.flow.tick()
        filled.append(len(player.body.verdicts))
    assert (filled, player.body.verdicts) == ([1, 2, 3], ("good", "mistake", "good"))
    assert (player.view.status, player.body.chosen_column) == ("Cracked in 3, with one mistake", 1)
    assert player.view.message.heading == "A fault"
    assert (player.body.lit_columns, list(player.body.signs)) == ((0,), [(0, 0)])
    assert player.send(Choose(0)).view.message.heading == "Sound"
    assert player.type("{Right}" * 3).view.message.heading == "It cracked the code"


def test_a_game_with_no_mistake_says_so(home):
    player = finished(home).type("v").wait()
    assert (player.view.status, player.body.chosen_column) == ("Cracked in 2, every guess sound", 1)


def test_a_guess_that_is_chosen_while_the_coach_looks_stays_chosen(home):
    assert finished(home, "5555").type("v").send(Choose(0)).wait().body.chosen_column == 0


def test_the_better_guess_is_shown_only_when_asked_for_and_then_the_steps(player):
    assert BEST not in player.view.message.words
    headings = [
        player.type(key).view.message.heading for key in ("?", "{Enter}", "{Enter}", "{Enter}", "{Enter}")
    ]
    assert headings == [f"{BEST} was better", "What it missed", "Step 1", "Step 1", "A fault"]


def test_the_figures_are_a_tap_away(player):
    assert "Codes before: 9. Codes after: 9. Cost: 0.50. Luck: -0.2." in player.type("f").reads
    played, better = (block for block in player.body.blocks if isinstance(block, SplitBar))
    assert (played.code, played.parts, played.earned_part) == ("5555", (2 / 3, 1 / 3), 0)
    assert better[1:] == (BEST, (1 / 3,) * 3, None, "3 groups of codes; the largest has 3")
    assert len(player.body.blocks[-1].codes) == 9
    assert "Exact: red (1) in hole 1. Misplaced: yellow (3) in hole 2." in player.type("{Left}" * 2).reads
    assert player.type("{Right}" * 5).view.status == "Guess 4: good"
    assert player.type("{Esc}").body.chosen_column == 1


def test_a_try_is_graded_until_one_is_good_and_changes_no_record(player):
    before = player.store.records()
    player.type("t")
    assert (player.view.title, len(player.body.turns), player.body.code) == ("Guess 2 again", 1, "")
    assert player.guess("3333").wait().view.message.heading == "Not yet. A fault"
    assert (player.body.lit_columns, len(player.body.turns)) == ((0,), 1)
    assert BEST not in repr(player.view)
    assert player.guess(BEST).wait().view.message.tone is Tone.GOOD
    assert player.store.records() == before


@pytest.mark.parametrize("leaving", ["{Enter}", "{Esc}"])
@pytest.mark.parametrize("ticks", [2, 9])
def test_the_review_remembers_a_good_try_and_it_leaves_practice(home, leaving, ticks):
    player = finished(home, "5555", "6666").type("v").send(Choose(1))
    for _ in range(ticks):
        player.flow.tick()
    player.type("t").guess(BEST).wait().type(leaving).wait()
    for review in (player, Player(home).type("v").wait()):
        assert "You have since found a better guess." in review.says
        assert "Try guess 2 again" not in labels(review)
        assert "Try guess 3 again" in labels(review.type("{Right}"))
    assert [practice.mistake.turn for practice in player.store.to_practise()] == [3]


def test_a_try_can_be_given_up(player):
    assert player.type("t?").wait().view.message.words == "2111 was better. It is finer."
    assert (player.column, player.body.editable) == (BEST, False)
    assert "Try guess 2 again" in labels(player.type("{Enter}"))


def test_a_try_that_is_no_guess_or_gets_no_answer_can_be_made_again(player):
    assert "still empty" in player.type("t21{Enter}").says
    player.coach.failing = True
    assert "couldn't answer" in player.guess("11").wait().says
    player.coach.failing = False
    assert player.type("{Enter}").wait().view.message.tone is Tone.GOOD


def test_a_game_from_another_board_is_reviewed_and_tried_in_its_own_names(home):
    spelling = Spelling.renamed(Rules.named("classic"), "RGBYKW")
    turns = (Turn("1356", Mark(1, 1)), Turn("5555", Mark(0, 0)), Turn("1234", Mark(4, 0)))
    player = Player(home)
    player.flow.do(lambda flow: flow.show(destinations.ToReviewOfWrittenGame(spelling, turns)))
    assert (player.wait().body.code, "Share" in labels(player)) == ("1234", False)
    assert "KKKK" in player.type("t").says
    assert player.send(TypedLine("grrr")).wait().view.message.tone is Tone.GOOD


def test_the_title_reviews_the_last_finished_game_and_never_an_unfinished_one(home):
    playing = Player.playing(home, "amiga", "12344").guess("55555")
    assert Player(home).type("v").at_title
    finished(home)
    playing.guess("66666")
    assert Player(home).type("v").body.code == "1234"


def practising(home):
    player = Player(home)
    player.flow.do(lambda flow: flow.show(destinations.ToPractice()))
    return player


def test_practice_says_where_its_positions_come_from(home):
    assert "nothing to practise" in practising(home).body.blocks[0]


@pytest.mark.parametrize("giving_up", ["{Right}", "?"])
def test_a_position_comes_back_until_it_is_played_well(player, home, giving_up):
    player = practising(home)
    assert (player.view.status, player.says[:20]) == ("Classic, position 1 of 2", "You played 5555 here")
    if player.type(giving_up).wait().column == BEST:
        player.type("{Enter}")
    assert (player.view.status, len(player.body.turns)) == ("Classic, position 2 of 2", 2)
    assert "1 of 2 positions well" in player.guess(BEST).wait().type("{Enter}").body.blocks[0]
    assert [practice.mistake.turn for practice in player.store.to_practise()] == [2]


def test_one_position_from_two_games_is_practised_once(home):
    for poor in ("5555", "6666"):
        player = finished(home, poor).type("v").wait()
    assert practice_entry(player.flow).detail.startswith("1 position")
    assert practising(home).guess(BEST).wait().type("{Esc}").store.to_practise() == []


def test_after_a_refusal_a_tapped_peg_begins_a_new_try_and_a_tapped_hole_mends_the_old(player, home):
    player = practising(home).guess("3333").wait()
    assert player.send(Fill("4"), Fill("5")).column == "45.."
    assert player.type("55{Enter}").wait().send(Tap(1), Fill("2")).column == "4255"


def test_practice_has_a_notebook(player, home):
    player = practising(home).type("{Right}*3{Down}22")
    assert (player.body.notes.code, player.column) == ({"3": False, "5": False}, "2...")
    assert player.type("{Enter}").says.startswith("You played")
