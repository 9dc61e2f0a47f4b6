import pytest

from pegwise.coach import answers
from pegwise.coach.values.questions import AskOpponent, AskPar
from pegwise.core.game import Game
from pegwise.core.marking import ruled_out_by
from pegwise.core.match import Level
from pegwise.core.rules import Rules
from pegwise.engine import solver
from tests.coach.answers.brute_force import codes_that_fit, random_game


def play_opponent(board, level, seed):
    """Let the computer play a whole game against a seeded secret, and return its turns."""
    rules, secret, _ = random_game(board, seed, 0)
    game = Game(rules, secret)
    while not game.over:
        (reply,) = answers.answer(AskOpponent(rules, game.turns, level, str(seed)))
        game = game.play(reply.guess)
    return game.turns


def count_guesses_that_could_not_win(turns):
    return sum(bool(ruled_out_by(turns[:played], turn.guess)) for played, turn in enumerate(turns))


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("board", ["3x2", "bulls", "4x4-norepeat"])
def test_play_is_legal_repeatable_and_never_repeats_a_guess(board, level):
    turns = play_opponent(board, level, 1)
    assert turns == play_opponent(board, level, 1)
    assert len({turn.guess for turn in turns}) == len(turns)


def test_club_plays_codes_that_fit_and_casual_forgets():
    club, casual = (
        [play_opponent("classic", level, seed) for seed in range(30)] for level in (Level.CLUB, Level.CASUAL)
    )
    assert (
        sum(map(count_guesses_that_could_not_win, club))
        == 0
        < sum(map(count_guesses_that_could_not_win, casual))
    )
    assert sum(map(len, club)) < sum(map(len, casual))
    assert len({turns[0].guess for turns in club}) > 20


def test_master_plays_the_engines_guess_and_reports_the_codes_left():
    rules, _, turns = random_game("classic", 0, 2)
    (reply,) = answers.answer(AskOpponent(rules, turns, Level.MASTER, "any"))
    assert reply == (solver.suggest(rules, turns).guess, (len(codes_that_fit(rules, turns)), True))


def test_par_on_classic_is_the_optimal_mean():
    assert list(answers.answer(AskPar(Rules.named("classic")))) == [pytest.approx(5625 / 1296)]
