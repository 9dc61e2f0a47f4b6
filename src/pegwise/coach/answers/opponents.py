"""The computer as a code breaker. It sees the turns and a seed, never the secret."""

from pegwise.coach.values.questions import OpponentGuess
from pegwise.core.marking import Turns
from pegwise.core.match import Level
from pegwise.core.rules import Rules
from pegwise.core.seeded import seeded_number
from pegwise.engine import solver

_RECALL = 60  # per cent of earlier turns; this puts the casual player about two guesses over par on amiga
_TRIES = 3


def opponent_guess(rules: Rules, turns: Turns, level: Level, seed: str) -> OpponentGuess:
    """Return the computer's next guess at this level, with the number of codes that fit before it."""
    match level:
        case Level.CASUAL:
            guess = _casual_guess(rules, turns, seed)
        case Level.CLUB:
            guess = _random_fitting_code(rules, turns, seed, len(turns))
        case Level.MASTER:
            guess = solver.suggest(rules, turns).guess
    return OpponentGuess(guess, solver.count(rules, turns))


def _random_fitting_code(rules: Rules, turns: Turns, *seed: object) -> str:
    return solver.pick_code_that_fits(rules, turns, seeded_number(1 << 31, "opponent", *seed))


def _casual_guess(rules: Rules, turns: Turns, seed: str) -> str:
    """Return an unplayed code that fits the last turn and a random share of the earlier turns."""
    played = {turn.guess for turn in turns}
    for attempt in range(_TRIES):
        seeds = (seed, len(turns), attempt)
        recalled = [
            turn for n, turn in enumerate(turns[:-1]) if seeded_number(100, "recall", n, *seeds) < _RECALL
        ]
        guess = _random_fitting_code(rules, (*recalled, *turns[-1:]), *seeds)
        if guess not in played:
            return guess
    return _random_fitting_code(rules, turns, seed, len(turns))
