"""The engine's answers, in the game's own terms. Searches see the turns in their standard frame."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from pegwise.core.errors import NoCodeFits
from pegwise.core.marking import Turns, is_win, ruled_out_by
from pegwise.core.rules import Rules, could_be_secret
from pegwise.core.seeded import draw
from pegwise.engine.counting.census import Census, find_some, take_census
from pegwise.engine.counting.codes import (
    Code,
    Codes,
    Shape,
    clues_of,
    decode,
    encode,
    guesses_of,
    marks_by_number,
)
from pegwise.engine.counting.listing import allowed_on, in_batches
from pegwise.engine.counting.symmetry import relabelling_of, standard_clues, standard_guess
from pegwise.engine.kernels.calls import BUILD, marks_of
from pegwise.engine.search import limit
from pegwise.engine.search.blanks import blank_of, prefer_colours
from pegwise.engine.search.book import BookGuess, book_for
from pegwise.engine.search.choosing import Difference, Plan, compare, plan
from pegwise.engine.search.climb import best_of
from pegwise.engine.search.estimate import needed
from pegwise.engine.search.position import Position
from pegwise.engine.values import Appraisal, Count, Part, Split, Suggestion

_SMALL_BOARD = 1500  # codes; up to here, the search can play the whole board out


class Fitting(NamedTuple):
    """Some codes that fit. `complete` is true only where they are proved to be all that do."""

    codes: tuple[str, ...]
    complete: bool


class Outlook(NamedTuple):
    """The codes left, and the mean number of guesses that the engine would take from here."""

    left: Count
    still_needed: float


class Advice(NamedTuple):
    """The best next guess, and how it splits the codes."""

    suggestion: Suggestion
    split: Split


def count(rules: Rules, turns: Turns) -> Count:
    """How many codes fit."""
    if not turns:
        return Count(rules.size, True)
    census = _Framed(rules, turns).census()
    return Count(census.number, census.is_exact)


def fitting(rules: Rules, turns: Turns, most: int) -> Fitting:
    """Up to `most` different codes that fit."""
    codes, complete = find_some(Shape.of(rules), clues_of(rules, turns), most)
    return Fitting(tuple(_texts(rules, codes)), complete)


def every_fitting(rules: Rules, turns: Turns) -> Iterator[str]:
    """Each code that fits, once. They are in string order if `count` is exact.

    Otherwise a sample comes first, and the search for the rest may take very long.
    """
    framed, order = _Framed(rules, turns), encode(rules.symbols, "".join(sorted(rules.symbols)))
    census = framed.census()
    sample = (
        [] if census.is_exact and not census.complete else _texts(rules, framed.frame.leave_all(census.codes))
    )
    yield from sample
    if not census.complete:
        told = set(sample)
        for batch in in_batches(framed.shape, framed.clues, order, allowed_on(framed.shape)):
            yield from (code for code in _texts(rules, batch) if code not in told)


def _texts(rules: Rules, codes: Codes) -> list[str]:
    """The codes as the board's keys, sorted."""
    keys = np.frombuffer(rules.symbols.encode(), np.uint8).take(codes).tobytes().decode()
    return sorted(keys[start : start + rules.holes] for start in range(0, len(keys), rules.holes))


def pick_fitting(rules: Rules, turns: Turns, seed: int) -> str:
    """A code that fits, each about as likely as any other."""
    framed = _Framed(rules, turns)
    codes = framed.census_of_some().codes
    code = codes[draw(len(codes), "fitting", seed, len(turns))].tobytes()
    return decode(rules.symbols, framed.frame.leave(code))


def suggest(rules: Rules, turns: Turns) -> Suggestion:
    """The best next guess: for the chance of winning within the guess limit, and then for the mean."""
    guess = decode(rules.symbols, _Framed(rules, turns).best_guess())
    return Suggestion(guess, _could_win(rules, turns, guess), *count(rules, turns))


def par(rules: Rules) -> float:
    """The engine's mean number of guesses on this board: from its book or a search, or else an estimate."""
    shape = Shape.of(rules)
    if book := book_for(shape):
        return book.best_opening.total / rules.size
    return _Framed(rules, ()).needed() if rules.size <= _SMALL_BOARD else needed(shape, rules.size)


def advise(rules: Rules, turns: Turns) -> Advice:
    """What `suggest` gives, with the grounds for it."""
    suggestion = suggest(rules, turns)
    return Advice(suggestion, _Framed(rules, turns).split(encode(rules.symbols, suggestion.guess)))


def outlook(rules: Rules, turns: Turns) -> Outlook:
    """After a win, one code is left and nothing is needed."""
    if not turns:
        return Outlook(count(rules, turns), par(rules))
    if win := next(filter(is_win, turns), None):
        if not _could_win(rules, turns, win.guess):
            raise NoCodeFits(proved=True)
        return Outlook(Count(1, True), 0.0)
    return Outlook(count(rules, turns), _Framed(rules, turns).needed())


def appraise(rules: Rules, turns: Turns, guess: str) -> Appraisal:
    """What it loses to play this guess instead of the engine's."""
    framed = _Framed(rules, turns)
    played, best = encode(rules.symbols, guess), framed.best_guess()
    chances: tuple[float, ...] = ()
    if framed.guesses_left == 1:
        chances = (_could_win(rules, turns, guess) / framed.census().number, 1 / framed.census().number)
        difference = Difference(0.0, True)
    elif prospects := framed.prospects(played, best):
        chances = tuple(prospect.chance for prospect in prospects)
        difference = Difference(prospects[0].score - prospects[1].score, True)
        if chances[0] < chances[1]:  # a lost game's score is capped, which would hide a guess thrown away
            difference = framed.compare(played, best)
    else:
        difference = framed.compare(played, best)
    chances_given_up = 1 - chances[0] / chances[1] if chances else 0.0
    # At worst a guess is thrown away.
    loss = min(max(difference.guesses, chances_given_up, 0.0), 1.0)
    return Appraisal(
        guess,
        decode(rules.symbols, best),
        *outlook(rules, turns),
        loss,
        difference.is_exact,
        framed.split(played),
        framed.split(best),
        *chances,
    )


def _could_win(rules: Rules, turns: Turns, guess: str) -> bool:
    return could_be_secret(rules, guess) and ruled_out_by(turns, guess) is None


class _Framed:
    """Some turns in their standard frame (see symmetry.py). Guesses come and go in the board's own terms."""

    def __init__(self, rules: Rules, turns: Turns) -> None:
        self.shape, self.clues, self.blank = Shape.of(rules), clues_of(rules, turns), blank_of(rules)
        self.guesses_left = rules.guess_limit - len(turns)
        self.frame = relabelling_of(self.shape, guesses_of(self.clues))
        self.standard = standard_clues(self.shape, self.clues)
        self.book = book_for(self.shape)

    def census(self) -> Census:
        return take_census(self.shape, self.standard)

    def census_of_some(self) -> Census:
        census = self.census()
        if not len(census.codes):
            raise NoCodeFits(census.is_exact)
        return census

    def best_guess(self) -> Code:
        census, blank = self.census_of_some(), self._framed_blank()
        if self.guesses_left <= 1:
            return self.frame.leave(best_of(census.codes, census.number, blank))
        if self.guesses_left == 2 and census.number > 2:
            return self.frame.leave(limit.most_parts(self.shape, self.standard, blank))
        known = self._book_guess()
        guess = self.frame.enter(known.guess) if known else self._plan().guess
        if limit.is_near(self.guesses_left, self.needed()):
            guess = limit.safest(self.shape, self.standard, blank, self.guesses_left, guess)
        guess = self.frame.leave(guess)
        if self.blank is None or self.blank not in guess:
            return guess
        position = Position.of(self.shape, self.clues, self.frame.leave_all(self.census().codes))
        return prefer_colours(position, guess, self.blank)

    def needed(self) -> float:
        census = self.census_of_some()
        if known := self._book_guess():
            return known.total / census.number
        return self._plan().needed if census.complete else needed(self.shape, census.number)

    def compare(self, guess: Code, best: Code) -> Difference:
        if self.book and not self.clues:
            extra = self.book.opening_like(guess).total - self.book.best_opening.total
            return Difference(extra / self.shape.size, True)
        guess, best = (standard_guess(self.shape, guesses_of(self.clues), code) for code in (guess, best))
        if guess == best:
            return Difference(0.0, self.census().complete)
        return compare(self.shape, self.standard, guess, best)

    def prospects(self, *guesses: Code) -> list[limit.Prospect]:
        """One for each guess, or none if the limit is past, or far off even after a wasted guess."""
        if self.guesses_left < 1 or not limit.is_near(self.guesses_left - 1, self.needed()):
            return []
        return limit.prospects(self.shape, self.standard, self.guesses_left, *map(self.frame.enter, guesses))

    def split(self, guess: Code) -> Split:
        census, marks = self.census_of_some(), marks_by_number(self.shape.holes)
        numbers, sizes = np.unique(marks_of(census.codes, self.frame.enter(guess)), return_counts=True)
        parts = (
            Part(marks[number], max(size * census.number // len(census.codes), 1))
            for number, size in zip(numbers.tolist(), sizes.tolist(), strict=True)
        )
        return Split(tuple(parts), census.complete)

    def _book_guess(self) -> BookGuess | None:
        return self.book.look_up(self.clues) if self.book else None

    def _plan(self) -> Plan:
        self.census_of_some()
        return plan(self.shape, self.standard, self._framed_blank())

    def _framed_blank(self) -> int | None:
        return None if self.blank is None else self.frame.symbols.index(self.blank)


def kernels_in_use() -> str:
    """Return the name of the build of the C code that was loaded, such as `baseline`."""
    return BUILD
