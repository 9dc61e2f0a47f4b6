"""How a guess is marked."""

from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from pegwise.core.errors import BadCode, BadGame, BadMark
from pegwise.core.rules import Rules, as_keys, read_guess
from pegwise.wording.messages import _, ngettext, pgettext

MOST_TURNS = 64  # that the engine takes


class Mark(NamedTuple):
    """How many symbols are right and in place, and how many are right but in another place."""

    exact: int
    misplaced: int

    def __str__(self) -> str:
        # Translators: This follows a guess, and counts its pegs in the right hole and in wrong holes. Pegwise
        # reads it back, so label both numbers, in one short wording that suits 0, 1 and 2 alike: "(s)" is
        # fine. Either number may come first, and before or after its label. Use no other digit, and no #.
        return pgettext(
            "mark", "{exact} exact, {misplaced} misplaced", exact=self.exact, misplaced=self.misplaced
        )


class Turn(NamedTuple):
    """A guess and the mark that it got."""

    guess: str
    mark: Mark


Turns = tuple[Turn, ...]


class Earned(Enum):
    """What one peg of a guess added to its mark."""

    EXACT = "exact"
    MISPLACED = "misplaced"
    NOTHING = "nothing"


def mark(secret: str, guess: str) -> Mark:
    """Mark `guess` against `secret`. Each symbol of the secret scores at most once, exact matches first."""
    if not (isinstance(secret, str) and isinstance(guess, str)):
        raise BadCode("A code is a string of keys.", "Put the secret and the guess in quotes.")
    secret, guess = as_keys(secret), as_keys(guess)
    if len(secret) != len(guess):
        raise BadCode(f"The secret is {len(secret)} long and the guess {len(guess)}.", "Make them the same.")
    exact = sum(map(str.__eq__, secret, guess))
    shared = sum(min(secret.count(key), guess.count(key)) for key in set(guess))
    return Mark(exact, shared - exact)


def is_win(turn: Turn) -> bool:
    return turn.mark.exact == len(turn.guess)


def ends_in_win(turns: Turns) -> bool:
    return bool(turns) and is_win(turns[-1])


def earnings(secret: str, guess: str) -> tuple[Earned, ...]:
    """Return each guessed peg's mark, if any. Of equal pegs that could be misplaced, the first ones are."""
    unmatched = [wanted for wanted, played in zip(secret, guess, strict=True) if wanted != played]
    earned = []
    for wanted, played in zip(secret, guess, strict=True):
        if wanted == played:
            earned.append(Earned.EXACT)
        elif played in unmatched:
            unmatched.remove(played)
            earned.append(Earned.MISPLACED)
        else:
            earned.append(Earned.NOTHING)
    return tuple(earned)


def ruled_out_by(turns: Iterable[Turn], code: str) -> int | None:
    """Return the number, from 1, of the first turn that shows `code` is not the secret, or None."""
    return next((number for number, turn in enumerate(turns, 1) if mark(code, turn.guess) != turn.mark), None)


def turns_as_json(turns: Turns) -> list[dict[str, object]]:
    return [{"guess": turn.guess, **turn.mark._asdict()} for turn in turns]


def read_mark(rules: Rules, exact: int, misplaced: int) -> Mark:
    """Return two counts as a `Mark`, or raise `BadMark` if they aren't counts or exceed the holes."""
    # NumPy's integers aren't `int`s, but have `__index__`.
    if not (hasattr(exact, "__index__") and hasattr(misplaced, "__index__")) or min(exact, misplaced) < 0:
        raise BadMark("Marks are counts.", "Give two whole numbers, 0 or more.")
    if exact + misplaced > rules.holes:
        # Translators: There are always at least three marks and two holes.
        cause = ngettext(
            "That is {marks} marks for {count} hole.",
            "That is {marks} marks for {count} holes.",
            rules.holes,
            marks=int(exact + misplaced),
        )
        # Translators: "Them" is the marks.
        raise BadMark(cause, _("Count them again."))
    return Mark(int(exact), int(misplaced))


def read_turns(rules: Rules, turns: Iterable[Turn]) -> Turns:
    """Check a caller's turns against the board, and return them as `Turn`s."""
    try:
        triples = [(guess, exact, misplaced) for guess, (exact, misplaced) in turns]
    except (TypeError, ValueError):
        raise BadMark("Each turn is a guess and its mark.", "Write Turn('1122', Mark(1, 0)).") from None
    if len(triples) > MOST_TURNS:
        raise BadGame(f"That is {len(triples)} turns.", f"Give up to {MOST_TURNS}.")
    return tuple(Turn(read_guess(rules, guess), read_mark(rules, *counts)) for guess, *counts in triples)
