import re
from itertools import pairwise
from statistics import fmean

import pytest

from pegwise.coach import answers
from pegwise.coach.answers.reviews import smooth_estimates
from pegwise.coach.values.questions import AskGrade, AskReview, is_partial
from pegwise.coach.values.reviews import Verdict, verdict_for_loss
from pegwise.core.errors import NoCodeFits
from pegwise.core.game import Game
from pegwise.core.marking import Mark, Turn, mark
from pegwise.core.rules import Rules, code_at
from pegwise.core.symbols import Spelling
from pegwise.engine import solver
from pegwise.engine.values import Count
from tests.coach.answers.brute_force import codes_that_fit, parse_turns, random_game
from tests.sizes import sized

CLASSIC = Rules.named("classic")
LIMITED = Spelling(Rules.named("classic", guess_limit=sized(quick=2, soak=10)))
ALL_BUT_LAST = parse_turns("1111 0 0") * (LIMITED.rules.guess_limit - 1)
STORY = re.compile(
    r"\D+(?P<took>\d+)(?:\D+(?P<needed>\d+\.\d) more)?\D+The coach takes (?P<par>[\d.]+) guesses on average\."
    r"(?: The choice of guesses added (?P<cost>[\d.]+) to that\.)?"
    r"(?: Good luck took off (?P<good>\d+\.\d)| Bad luck added (?P<bad>\d+\.\d))?"
)


def review(game, rules=CLASSIC):
    return answers.review(Spelling(rules), parse_turns(game))


@pytest.mark.parametrize(
    ("board", "length", "won"),
    [("classic", 4, True), ("classic", 10, False), ("bulls", 2, False), ("3x2", 0, True), ("8x12", 3, True)],
)
def test_the_story_adds_up_as_shown(board, length, won):
    rules, secret, turns = random_game(board, 0, length)
    turns += (Turn(secret, Mark(rules.holes, 0)),) * won
    result = answers.review(Spelling(rules), turns)
    loss, luck = sum(move.loss for move in result.moves), sum(move.luck for move in result.moves)
    assert (result.won, result.guesses, result.still_needed == 0) == (won, len(turns), won)
    shown = {
        name: float(figure or 0)
        for name, figure in STORY.match(result.story.replace("one guess", "1")).groupdict().items()
    }
    assert shown["took"] + shown["needed"] == pytest.approx(
        shown["par"] + shown["cost"] - shown["good"] + shown["bad"]
    )
    assert shown["cost"] == pytest.approx(loss, abs=0.051)
    assert shown["good"] - shown["bad"] == pytest.approx(luck, abs=0.15)
    assert all(one.after == other.before >= other.after for one, other in pairwise(result.moves))
    for move in result.moves:
        assert move.text
        assert move.verdict.is_sound or move.best in move.text


def test_marks_that_leave_one_code_of_many_are_lucky_and_missing_one_of_two_codes_is_unlucky():
    lucky = review("1122 0 4").moves[-1]
    unlucky = review("3425 2 1 / 1452 2 0 / 3442 2 0 / 3453 3 0").moves[-1]
    assert (lucky.before, lucky.after, unlucky.before, unlucky.after) == (1296, 1, 2, 1)
    assert "This guess was lucky with its marks." in lucky.text
    assert "This guess was unlucky with its marks." in unlucky.text


def test_a_best_guess_after_two_guesses_of_the_same_colours_is_no_mistake():
    move = review("3425 2 1 / 1452 2 0 / 3442 2 0").moves[2]
    assert (move.verdict, move.loss) == (Verdict.BEST, 0)


@pytest.mark.parametrize("opening", sized(quick=["111"], soak=["111", "112", "123"]))
def test_over_every_secret_luck_evens_out_and_a_loss_is_the_extra_guesses_really_taken(opening):
    rules = Rules.named("3x4")
    reviews = []
    for index in range(rules.size):
        game = Game(rules, code_at(rules, index)).play(
            opening.translate(str.maketrans("123", rules.symbols[:3]))
        )
        while not game.over:
            game = game.play(solver.suggest(rules, game.turns).guess)
        reviews.append(answers.review(Spelling(rules), game.turns))
    assert fmean(result.moves[0].luck for result in reviews) == pytest.approx(0, abs=1e-6)
    assert fmean(result.guesses for result in reviews) == pytest.approx(
        reviews[0].par + reviews[0].moves[0].loss
    )


def test_counts_agree_with_brute_force():
    rules, _, turns = random_game("classic", 3, 5)
    counts = [len(codes_that_fit(rules, turns[:played])) for played in range(len(turns) + 1)]
    moves = answers.review(Spelling(rules), turns).moves
    assert [(move.before, move.after) for move in moves] == list(pairwise(counts))


@pytest.mark.parametrize(
    ("guess", "total"), [("4456", 5625), ("1234", 5673), ("1122", 5702), ("1112", 5791), ("1111", 6318)]
)
def test_an_opening_on_classic_loses_what_the_optimal_totals_say(guess, total):
    (move,) = answers.review(Spelling(CLASSIC), Game(CLASSIC, "3632").play(guess).turns).moves
    assert move.loss == pytest.approx((total - 5625) / 1296, abs=0.02)


@pytest.mark.parametrize("board", ["classic", "amiga", "bulls", "5x7-norepeat"])
def test_the_engines_own_game_is_best_throughout(board):
    rules, secret, _ = random_game(board, 0, 0)
    game = Game(rules, secret)
    while not game.over:
        game = game.play(solver.suggest(rules, game.turns).guess)
    assert {move.verdict for move in answers.review(Spelling(rules), game.turns).moves} == {Verdict.BEST}


def test_it_fills_in_a_guess_at_a_time():
    steps = list(answers.answer(AskReview(Spelling(CLASSIC), parse_turns("1122 1 0 / 1344 0 1 / 3632 4 0"))))
    assert [(len(step.review.moves), is_partial(step)) for step in steps] == [
        (1, True),
        (2, True),
        (3, False),
    ]


def test_a_game_with_no_turns():
    empty = answers.review(Spelling(CLASSIC), ())
    assert (empty.moves, empty.still_needed) == ((), empty.par)
    assert empty.story == "There are no guesses yet. The coach takes 4.3 guesses on average."


def test_a_review_of_a_named_player_never_says_you():
    said = ""
    for seed in range(12):
        rules, secret, turns = random_game("classic", seed, 3)
        result = answers.review(Spelling(rules), (*turns, Turn(secret, Mark(4, 0))), "Ann")
        said += " ".join([result.story, *(move.text for move in result.moves)])
    assert "Ann took" in said
    assert not re.search(r"\byou", said, re.IGNORECASE)


def test_a_guess_after_the_code_was_known_is_wasted():
    move = review("1111 3 0 / 2222 1 0 / 2333 1 0 / 4444 0 0").moves[-1]
    assert (move.verdict, move.loss, move.luck) == (Verdict.WASTED, pytest.approx(1), pytest.approx(0))
    assert "A better guess is 2111. It is the only code that fits" in move.text


@pytest.mark.parametrize("game", ["1122 0 0 / 1122 1 0", "1122 0 0 / 1345 4 0"])
def test_impossible_marks_are_not_reviewed(game):
    with pytest.raises(NoCodeFits):
        review(game)


def test_verdicts_change_at_the_thresholds():
    losses = (0, 0.019, 0.02, 0.149, 0.15, 0.399, 0.4, 0.899, 0.9, 3)
    assert [verdict_for_loss(loss) for loss in losses] == [verdict for verdict in Verdict for _ in range(2)]


def test_estimates_yield_to_their_neighbours():
    counts = [Count(1000, True), Count(1200, False), Count(40, False), Count(45, False), Count(50, True)]
    assert [count.codes for count in smooth_estimates(counts)] == [1000, 1000, 50, 50, 50]


@pytest.mark.parametrize(("last", "verdict"), [("2222", Verdict.BEST), ("1234", Verdict.WASTED)])
def test_on_the_last_guess_only_the_chance_of_winning_counts(last, verdict):
    turns = (*ALL_BUT_LAST, Turn(last, mark("3456", last)))
    assert answers.review(LIMITED, turns).moves[-1].verdict is verdict
    assert next(answers.answer(AskGrade(LIMITED, ALL_BUT_LAST, last))).verdict is verdict


def test_a_written_game_that_runs_past_the_limit_has_no_last_chance():
    turns = ALL_BUT_LAST + parse_turns("1234 0 2 / 3456 4 0")
    assert "So the code can't be 1234" not in answers.review(LIMITED, turns).moves[-2].text
    assert "So the code can't be 1234" in answers.review(LIMITED, turns[:-1]).moves[-1].text


def test_the_guess_that_cost_most_is_named_unless_all_were_sound():
    assert (
        answers.commentary(Spelling(CLASSIC), parse_turns("1111 0 0 / 1111 0 0 / 2222 1 0")).costliest_turn
        == 2
    )
    assert answers.commentary(Spelling(CLASSIC), parse_turns("1122 0 0")).costliest_turn is None
