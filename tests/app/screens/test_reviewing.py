"""The review, second tries and practice, as screens. What they say of a guess is tested with the coach."""

import pytest

from pegwise.app.screens import destinations
from pegwise.app.screens.results.review_figures import label_codes_left
from pegwise.app.view.controls import Tone
from pegwise.app.view.events import Choose, Fill, Pick, Tap, TypedLine
from pegwise.coach import answers
from pegwise.core.marking import Mark, Turn
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling
from pegwise.engine.values import Count
from tests.support import Player

BEST = "2111"  # the only try that the stand-in coach accepts


def win_game(home, *poor):
    """Return a player who won after these `poor` guesses. The stand-in faults a guess of one colour."""
    return Player.playing(home, "classic", "1234").guess("1356", *poor, "1234")


@pytest.fixture
def player(home):
    return win_game(home, "5555", "6666").choose("Review").wait()


def test_the_review_fills_in_guess_by_guess_and_opens_on_the_guess_that_cost_most(home):
    player, filled = win_game(home, "5555").choose("Review"), []
    while player.view.busy:
        assert player.message_text.startswith("Looking at guess")
        player.flow.tick()
        filled.append(len(player.body.verdicts))
    assert (filled, player.body.verdicts) == ([1, 2, 3], ("good", "mistake", "good"))
    assert (player.view.status, player.body.chosen_column) == ("Cracked in 3. Good guesses: 2", 1)
    assert player.body.codes_left == ("9 codes", "9 codes", "cracked")
    assert player.view.message.heading == "A fault"
    assert (player.body.lit_columns, list(player.body.badges)) == ((0,), [(0, 0)])
    assert player.send(Choose(0)).view.message.heading == "Sound"
    assert player.choose("Next guess", "Next guess").view.message.heading == "This guess cracked the code"


def test_a_game_with_no_mistake_says_so(home):
    player = win_game(home).choose("Review").wait()
    assert (player.view.status, player.body.chosen_column) == ("Cracked in 2. Good guesses: 2", 1)


def test_a_guess_that_is_chosen_while_the_coach_looks_stays_chosen(home):
    assert win_game(home, "5555").choose("Review").send(Choose(0)).wait().body.chosen_column == 0


@pytest.mark.parametrize(
    ("left", "label"),
    [
        (Count(1, True), "1 code"),
        (Count(1_999_999, True), "1,999,999 codes"),
        (Count(1_234, False), "about 1,200 codes"),
        (Count(345_678, False), "thousands left"),
        (Count(26**12, False), "trillions left"),
    ],
)
def test_the_codes_left_are_short_enough_for_a_row(left, label):
    assert label_codes_left(left) == label


def test_the_better_guess_is_drawn_only_when_asked_for_and_then_the_steps(player):
    assert BEST not in player.view.message.words + player.draft_text
    board = player.choose("Show a better guess").body
    assert player.view.message.heading == f"{BEST} was better"
    assert (board.turns[-1].guess, player.draft_text) == ("5555", BEST)
    assert (board.draft_column, board.draft_caption, board.editable) == (2, "better", False)
    later = [
        (player.choose(label).view.message.heading, player.draft_text)
        for label in ("Next",) * 3 + ("Finish",)
    ]
    assert later == [("A missed fact", ""), ("Step 1", ""), ("Step 1", ""), ("A fault", "")]


def test_a_better_last_guess_is_not_drawn_in_the_codes_row(home):
    player = Player.playing(home, "classic", "1234").guess("1356", *["5555"] * 9).choose("Review").wait()
    board = player.send(Choose(9)).choose("Show a better guess").body
    assert (board.draft_column, board.is_setting_secret) == (10, False)


def test_a_guess_that_is_supposed_to_be_the_code_stands_in_the_codes_row(home):
    player = Player.playing(home, "classic", "5652").guess("1122", "3345", "5252", "1652", "5652")
    player.coach.answer = answers.answer
    board = player.choose("Review").wait().body
    assert player.view.message.heading == "The code can't be 1652"
    assert (board.code, "".join(board.known.supposed.values())) == ("", "1652")
    assert player.choose("Next guess").body.code == "5652"


def test_a_good_guess_has_no_better_one_to_show(player):
    assert "Show a better guess" not in player.choose("Previous guess").button_labels


def test_the_codes_left_and_the_cost_are_a_tap_away(player):
    *lines, codes = player.choose("Codes left").page_text.splitlines()
    assert lines == [
        "Possible codes before: 9. Left after: 9.",
        "The best guess would save you about one turn in every 2 games.",
        "What the code could be, before guess 2",
    ]
    assert len(codes.split()) == 9
    assert player.choose(*["Next guess"] * 5).view.status == "Guess 4: good"
    assert "Left after" not in player.page_text
    assert player.choose("Back").body.chosen_column == 1


def test_a_try_is_graded_until_one_is_good_and_changes_no_record(player):
    before = player.store.records()
    player.choose("Try guess 2 again")
    assert (player.view.title, len(player.body.turns), player.body.code) == ("Guess 2 again", 1, "")
    assert player.guess("3333").wait().view.message.heading == "Not yet. A fault"
    assert (player.body.lit_columns, len(player.body.turns)) == ((0,), 1)
    assert BEST not in repr(player.view)
    assert player.guess(BEST).wait().view.message.tone is Tone.GOOD
    assert player.store.records() == before


@pytest.mark.parametrize("leaving", ["Back to the review", "Back"])
@pytest.mark.parametrize("ticks", [2, 9])
def test_the_review_remembers_a_good_try_and_it_leaves_practice(home, leaving, ticks):
    player = win_game(home, "5555", "6666").choose("Review").send(Choose(1))
    for _ in range(ticks):
        player.flow.tick()
    player.choose("Try guess 2 again").guess(BEST).wait().choose(leaving).wait()
    for review in (player, Player(home).choose("Progress", "Review last game").wait()):
        assert "You have since found a better guess." in review.message_text
        assert "Try guess 2 again" not in review.button_labels
        assert "Try guess 3 again" in review.choose("Next guess").button_labels
    assert [practice.mistake.turn for practice in player.store.positions_to_practise()] == [3]


def test_signs_on_a_refused_try_go_when_its_pegs_change(player):
    player.coach.answer = answers.answer
    player.choose("Try guess 2 again").guess("1111").wait()
    assert any(column == 1 for column, _ in (*player.body.badges, *player.body.lit_pegs))
    player.send(Fill("4"))
    assert all(column == 0 for column, _ in (*player.body.badges, *player.body.lit_pegs))


def test_a_try_can_be_given_up(player):
    player.choose("Try guess 2 again", "Show answer").wait()
    assert player.view.message.words == "2111 was better. It is finer."
    assert (player.draft_text, player.body.editable) == (BEST, False)
    assert "Try guess 2 again" in player.choose("Back to the review").button_labels


def test_a_try_that_is_no_guess_or_gets_no_answer_can_be_made_again(player):
    assert "still empty" in player.choose("Try guess 2 again").guess("21").message_text
    player.coach.failing = True
    assert "couldn't answer" in player.guess("11").wait().message_text
    player.coach.failing = False
    assert player.choose("Done").wait().view.message.tone is Tone.GOOD


def test_a_game_from_another_board_is_reviewed_and_tried_in_its_own_names(home):
    spelling = Spelling.from_names(Rules.named("classic"), "RGBYKW")
    turns = (Turn("1356", Mark(1, 1)), Turn("5555", Mark(0, 0)), Turn("1234", Mark(4, 0)))
    player = Player(home)
    player.flow.do(lambda flow: flow.show(destinations.ToReviewOfWrittenGame(spelling, turns)))
    assert (player.wait().body.code, "Share" in player.button_labels) == ("1234", False)
    assert "KKKK" in player.choose("Try guess 2 again").message_text
    assert player.send(TypedLine("grrr")).wait().view.message.tone is Tone.GOOD


def test_the_title_reviews_the_last_finished_game_and_never_an_unfinished_one(home):
    playing = Player.playing(home, "amiga", "12344").guess("55555")
    assert Player(home).type("v").is_at_title  # the key of "Review last game"
    assert "Review last game" not in Player(home).choose("Progress").button_labels
    win_game(home)
    playing.guess("66666")
    assert Player(home).choose("Progress", "Review last game").body.code == "1234"


def start_practice(home):
    player = Player(home)
    player.flow.do(lambda flow: flow.show(destinations.ToPractice()))
    return player


def test_practice_says_where_its_positions_come_from(home):
    assert "nothing to practise" in start_practice(home).body.blocks[0]


@pytest.mark.parametrize("giving_up", ["Skip", "Show answer"])
def test_a_position_comes_back_until_it_is_played_well(player, home, giving_up):
    player = start_practice(home)
    assert (player.view.status, player.message_text[:20]) == (
        "Classic, 1 of 2",
        "You played 5555 here",
    )
    if player.choose(giving_up).wait().draft_text == BEST:
        player.choose("Next")
    assert (player.view.status, len(player.body.turns)) == ("Classic, 2 of 2", 2)
    assert "Good guesses found: 1 of 2." in player.guess(BEST).wait().choose("Next").body.blocks[0]
    assert [practice.mistake.turn for practice in player.store.positions_to_practise()] == [2]


def test_one_position_from_two_games_is_practised_once(home):
    for poor in ("5555", "6666"):
        win_game(home, poor).choose("Review").wait()
    assert "Practise 1 weak guess" in Player(home).choose("Learn").button_labels
    assert start_practice(home).guess(BEST).wait().choose("Back").store.positions_to_practise() == []


@pytest.mark.parametrize("press", [Fill, Pick], ids=["finger", "mouse"])
def test_after_a_refusal_a_peg_begins_a_new_try_and_a_hole_mends_the_old(player, home, press):
    player = start_practice(home).guess("3333").wait()
    assert player.send(press("4"), press("5")).draft_text == "45.."
    assert player.guess("55").wait().send(Tap(1), Fill("2")).draft_text == "4255"


def test_practice_has_a_notebook(player, home):
    player = start_practice(home).choose("Skip", "Notes").type("3{Down}22")
    assert (player.body.notes.code, player.draft_text) == ({"3": False, "5": False}, "2...")
    assert player.choose("Close notes").message_text.startswith("You played")
