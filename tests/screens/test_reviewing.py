"""The review, second tries and practice, as screens. What they say of a guess is tested with the coach."""

import pytest

from pegwise.advice.solutions import Count
from pegwise.core.marking import Mark, Turn
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling
from pegwise.screens import destinations
from pegwise.screens.learn.practice import practice_entry
from pegwise.screens.results.reviewed_board import brief
from pegwise.view.controls import Tone
from pegwise.view.events import Choose, Fill, Line, Tap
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


def hidden(player):
    return [at for at, comment in enumerate(player.body.comments) if comment.is_teaser]


def test_the_review_fills_in_guess_by_guess(home):
    player, filled = finished(home, "5555").type("v"), []
    while player.view.busy:
        assert player.body.story.startswith("Looking at guess")
        player.flow.tick()
        filled.append(len(player.body.comments))
    assert (filled, player.body.story) == ([1, 2, 3], "The story.")
    assert player.body.comments[0].heading == "Guess 1: good. Codes: 9 before, 9 after. Cost 0.10, luck -0.2."
    assert [earned.value for earned in player.body.board.earned[0]][:2] == ["exact", "misplaced"]
    assert player.send(Choose(2)).body.selected == 2
    assert player.type("{Esc}").body.code == "1234"


def test_a_guess_is_shown_beside_the_better_one_with_the_group_that_held_the_code(player):
    played, better = player.type("{Enter}").body.comments[1].splits
    assert (played.guess, played.parts, played.earned_part) == ("5555", (2 / 3, 1 / 3), 0)
    assert (better.guess, better.earned_part, better.text) == (
        BEST,
        None,
        "3 groups of codes; the largest has 3",
    )


def test_a_fault_lights_its_turns_and_pegs(player):
    board = player.send(Choose(2)).body.board
    assert (board.lit_columns, board.lit_pegs) == ((0, 2), {(0, 0)})


def test_a_better_guess_is_hidden_until_it_is_asked_for(player):
    assert hidden(player) == [1, 2]
    assert BEST not in repr(player.body.comments[1:3])
    assert (hidden(player.type("{Enter}")), player.body.selected) == ([], 1)
    assert player.type("{Enter}").view.title != "Review"


def test_the_codes_that_were_left_can_be_opened(player):
    text, codes = player.type("{Right}c").body.blocks
    assert (text, len(codes.codes)) == ("These 9 codes fitted the marks so far:", 9)
    assert player.type("{Right}" * 5).view.title == "Codes left before guess 4"
    assert player.type("{Esc}").body.selected == 1


def test_a_try_is_graded_until_one_is_good_and_changes_no_record(player):
    before = player.store.records()
    player.type("t")
    assert (player.view.title, len(player.body.turns), player.body.code) == ("Guess 2 again", 1, "")
    assert player.guess("3333").wait().says == "Not yet: 3333 costs 0.50 guesses more than the best. A fault."
    assert (player.body.lit_columns, len(player.body.turns)) == ((0,), 1)
    assert BEST not in repr(player.view)
    assert player.guess(BEST).wait().view.message.tone is Tone.GOOD
    assert hidden(player.type("{Enter}")) == [2]
    assert "Try guess 3 again" in labels(player)
    assert player.store.records() == before
    assert [practice.mistake.turn for practice in player.store.to_practise()] == [3]


def test_the_player_can_be_shown_or_leave_it_hidden(player):
    assert hidden(player.type("t{Esc}")) == [1, 2]
    assert player.type("t?").wait().says == "2111 is better than 5555: it is finer."
    assert (player.column, player.body.editable) == (BEST, False)


def test_a_try_that_is_no_guess_or_gets_no_answer_can_be_made_again(player):
    assert "still empty" in player.type("t21{Enter}").says
    player.coach.failing = True
    assert "couldn't answer" in player.guess("11").wait().says
    player.coach.failing = False
    assert player.type("{Enter}").wait().view.message.tone is Tone.GOOD


def test_a_review_that_a_try_interrupted_is_finished_afterwards(home):
    player = finished(home, "5555").type("v")
    player.flow.tick(), player.flow.tick()
    assert len(player.type("t").guess(BEST).wait().type("{Enter}").wait().body.comments) == 3


def test_a_game_from_another_board_is_reviewed_and_tried_in_its_own_names(home):
    spelling = Spelling.renamed(Rules.named("classic"), "RGBYKW")
    turns = (Turn("1356", Mark(1, 1)), Turn("5555", Mark(0, 0)), Turn("1234", Mark(4, 0)))
    player = Player(home)
    player.flow.do(lambda flow: flow.show(destinations.ReviewOf(spelling, turns)))
    assert (player.wait().body.board.code, "Share" in labels(player)) == ("1234", False)
    assert "KKKK" in player.type("t").says
    assert player.send(Line("grrr")).wait().view.message.tone is Tone.GOOD


def test_the_title_reviews_the_last_finished_game_and_never_an_unfinished_one(home):
    playing = Player.playing(home, "amiga", "12344").guess("55555")
    assert Player(home).type("v").at_title
    finished(home)
    playing.guess("66666")
    assert Player(home).type("v").body.board.code == "1234"


def test_large_counts_are_brief_and_estimates_are_rounded():
    counts = [1, 999, 1000, 9_949, 59_049, 999_600, 2_800_000, 26**12]
    briefs = [brief(Count(codes, True)) for codes in counts]
    assert briefs == ["1", "999", "1.0k", "9.9k", "59k", "1.0M", "2.8M", "1e17"]
    assert brief(Count(347_123, False)) == "350k"


def practising(home):
    player = Player(home)
    player.flow.do(lambda flow: flow.show(destinations.Practise()))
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
