"""The public API."""

import pickle

import numpy as np
import pytest

import pegwise

CLASSIC = pegwise.Rules.named("classic")


@pytest.mark.parametrize(
    "call",
    [
        lambda: pegwise.count("classic", []),
        lambda: pegwise.count(CLASSIC, [("1127", (0, 0))]),
        lambda: pegwise.suggest(CLASSIC, [("1122", (3, 2))]),
        lambda: pegwise.suggest(CLASSIC, [("1122", (1, 0))] * 65),
        lambda: pegwise.review("1122 1 0"),
        lambda: pegwise.read_game(b"1122 1 0"),
        lambda: pegwise.read_game("1122 1 0", "classic"),
        lambda: pegwise.read_game("1122 2B", CLASSIC),
        lambda: pegwise.fitting(CLASSIC, [("1127", (0, 0))]),
        lambda: pegwise.appraise(CLASSIC, [], "112"),
        lambda: pegwise.appraise(CLASSIC, [("1122", (3, 1))], "1122"),
        lambda: pegwise.bench(CLASSIC, "entropy"),
        lambda: pegwise.bench(CLASSIC, games=0),
        lambda: pegwise.bench(CLASSIC, lambda rules, turns: None),
        lambda: pegwise.bench(CLASSIC, lambda rules, turns: "1111"),
        lambda: pegwise.bench(CLASSIC, lambda rules, turns: "1111", games=3),
        lambda: pegwise.suggest(CLASSIC._replace(symbols="0123456789" * 4)),
        lambda: pegwise.Game(CLASSIC._replace(guess_limit=0)),
        lambda: pegwise.count(CLASSIC, [("1122", (1.0, 0))]),
    ],
)
def test_bad_input_is_a_specific_value_error(call):
    with pytest.raises(pegwise.BadInput) as caught:
        call()
    assert isinstance(caught.value, ValueError)
    assert type(caught.value) is not pegwise.BadInput


def test_games_are_values():
    game = pegwise.Game(CLASSIC, "3632").play("1122")
    assert {game} == {pickle.loads(pickle.dumps(game))} == {pegwise.Game(CLASSIC, "3632").play("1122")}
    assert game != pegwise.Game(CLASSIC, "3633").play("1122")
    with pytest.raises(AttributeError):
        game.secret = "1111"


def test_marks_may_be_numpy_integers():
    assert pegwise.count(CLASSIC, [("1122", np.array([1, 2]))]).codes == 36


def test_a_strategy_of_ones_own_is_counted_as_ours_are():
    def lowest(rules, turns):
        return next(pegwise.fitting(rules, turns))

    for games in (None, 30):
        own, ours = (pegwise.bench(CLASSIC, strategy, games) for strategy in (lowest, "first"))
        assert (own.strategy, own.games, own.distribution) == ("lowest", games or 1296, ours.distribution)
