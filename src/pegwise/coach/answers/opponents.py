"""The computer as a code breaker. It sees the turns and a seed, never the secret."""

from pegwise.coach.values.questions import OpponentGuess
from pegwise.core.marking import Turns
from pegwise.core.match import Level
from pegwise.core.rules import Rules
from pegwise.core.seeded import draw
from pegwise.engine import solver

_RECALL = 60  # per cent; this puts the casual player about two guesses over par on amiga
_TRIES = 3


def opponent_guess(rules: Rules, turns: Turns, level: Level, seed: str) -> OpponentGuess:
    match level:
        case Level.CASUAL:
            guess = _casual(rules, turns, seed)
        case Level.CLUB:
            guess = _any_that_fits(rules, turns, seed, len(turns))
        case Level.MASTER:
            guess = solver.suggest(rules, turns).guess
    return OpponentGuess(guess, solver.count(rules, turns))


def _any_that_fits(rules: Rules, turns: Turns, *seed: object) -> str:
    return solver.pick_fitting(rules, turns, draw(1 << 31, "opponent", *seed))


def _casual(rules: Rules, turns: Turns, seed: str) -> str:
    """A code that fits the last turn and those that come to mind. It does remember what it has played."""
    played = {turn.guess for turn in turns}
    for attempt in range(_TRIES):
        chance = (seed, len(turns), attempt)
        recalled = [turn for at, turn in enumerate(turns[:-1]) if draw(100, "recall", at, *chance) < _RECALL]
        guess = _any_that_fits(rules, (*recalled, *turns[-1:]), *chance)
        if guess not in played:
            return guess
    return _any_that_fits(rules, turns, seed, len(turns))
