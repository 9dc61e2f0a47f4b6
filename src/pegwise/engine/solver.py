"""The engine's answers, in the game's own terms: counts, codes that fit, best guesses and appraisals."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from pegwise.core.errors import NoCodeFits
from pegwise.core.marking import Turns, is_win, ruled_out_by
from pegwise.core.rules import Rules, could_be_secret
from pegwise.core.seeded import seeded_number
from pegwise.engine.counting.census import Census, find_some_codes, take_census
from pegwise.engine.counting.codes import Code, Codes, Shape, clues_of, decode, encode, guesses_of, mark_table
from pegwise.engine.counting.listing import board_filter, code_batches
from pegwise.engine.counting.symmetry import standard_clues, standard_frame, standard_next_guess
from pegwise.engine.kernels.calls import BUILD, marks_of
from pegwise.engine.search import limit
from pegwise.engine.search.blanks import blank_of, prefer_colours
from pegwise.engine.search.book import BookEntry, book_for
from pegwise.engine.search.choose import ExtraGuesses, choose_guess, compare_guesses
from pegwise.engine.search.climb import best_among_codes
from pegwise.engine.search.estimate import estimated_mean
from pegwise.engine.search.position import Position
from pegwise.engine.values import Appraisal, Count, Part, Split, Suggestion

_SMALL_BOARD = 1500  # codes; up to here, the search can play the whole board out


class FittingCodes(NamedTuple):
    codes: tuple[str, ...]  # some codes that fit, sorted
    is_complete: bool  # whether they are proved to be all that do


class Outlook(NamedTuple):
    left: Count  # the codes that fit
    still_needed: float  # the mean number of guesses that the engine would take from here


class Advice(NamedTuple):
    suggestion: Suggestion
    split: Split  # how the suggested guess splits the codes that fit


def count(rules: Rules, turns: Turns) -> Count:
    """Return how many codes fit the turns."""
    if not turns:
        return Count(rules.size, True)
    census = _TurnsToSearch(rules, turns).census()
    return Count(census.size, census.is_exact)


def some_codes_that_fit(rules: Rules, turns: Turns, most: int) -> FittingCodes:
    """Return up to `most` different codes that fit the turns."""
    codes, is_complete = find_some_codes(Shape.of(rules), clues_of(rules, turns), most)
    return FittingCodes(tuple(_sorted_strings(rules, codes)), is_complete)


def all_codes_that_fit(rules: Rules, turns: Turns) -> Iterator[str]:
    """Yield each code that fits the turns, once, and in string order if `count` is exact.

    Otherwise a sample comes first, and the search for the rest may take very long.
    """
    framed, order = _TurnsToSearch(rules, turns), encode(rules.symbols, "".join(sorted(rules.symbols)))
    census, first_codes = framed.census(), []
    if census.has_every_code or not census.is_exact:
        first_codes = _sorted_strings(rules, framed.frame.codes_to_board(census.codes))
    yield from first_codes
    if not census.has_every_code:
        seen = set(first_codes)
        for batch in code_batches(framed.shape, framed.clues, order, board_filter(framed.shape)):
            yield from (code for code in _sorted_strings(rules, batch) if code not in seen)


def _sorted_strings(rules: Rules, codes: Codes) -> list[str]:
    """Decode an array of codes into strings of the board's symbols, and sort them."""
    text = np.frombuffer(rules.symbols.encode(), np.uint8).take(codes).tobytes().decode()
    return sorted(text[start : start + rules.holes] for start in range(0, len(text), rules.holes))


def pick_code_that_fits(rules: Rules, turns: Turns, seed: int) -> str:
    """Return a code that fits the turns, chosen by the seed. Each is about as likely as any other."""
    framed = _TurnsToSearch(rules, turns)
    codes = framed.nonempty_census().codes
    code = codes[seeded_number(len(codes), "fitting", seed, len(turns))].tobytes()
    return decode(rules.symbols, framed.frame.to_board(code))


def suggest(rules: Rules, turns: Turns) -> Suggestion:
    """Return the best next guess: for the chance of winning within the guess limit, and then for the mean."""
    guess = decode(rules.symbols, _TurnsToSearch(rules, turns).best_guess())
    return Suggestion(guess, could_win(rules, turns, guess), *count(rules, turns))


def par(rules: Rules) -> float:
    """Return the engine's mean number of guesses on this board: from a book, a search or an estimate."""
    shape = Shape.of(rules)
    if book := book_for(shape):
        return book.best_opening.total / rules.size
    if rules.size <= _SMALL_BOARD:
        return _TurnsToSearch(rules, ()).mean_guesses()
    return estimated_mean(shape, rules.size)


def advise(rules: Rules, turns: Turns) -> Advice:
    """Return the best next guess, with how it splits the codes that fit."""
    suggestion = suggest(rules, turns)
    return Advice(suggestion, _TurnsToSearch(rules, turns).split(encode(rules.symbols, suggestion.guess)))


def outlook(rules: Rules, turns: Turns) -> Outlook:
    """Return how many codes are left, and the mean guesses still needed. After a win, those are 1 and 0."""
    if not turns:
        return Outlook(count(rules, turns), par(rules))
    if win := next(filter(is_win, turns), None):
        if not could_win(rules, turns, win.guess):
            raise NoCodeFits(proved=True)
        return Outlook(Count(1, True), 0.0)
    return Outlook(count(rules, turns), _TurnsToSearch(rules, turns).mean_guesses())


def appraise(rules: Rules, turns: Turns, guess: str) -> Appraisal:
    """Compare a next guess with the engine's own, and return how many guesses it wastes on average."""
    framed = _TurnsToSearch(rules, turns)
    played, best = encode(rules.symbols, guess), framed.best_guess()
    chances: tuple[float, ...] = ()  # of winning in time: after the played guess, and after the best
    if framed.guesses_left == 1:
        chances = (could_win(rules, turns, guess) / framed.census().size, 1 / framed.census().size)
        extra = ExtraGuesses(0.0, True)
    elif outcomes := framed.outcomes_near_limit(played, best):
        chances = tuple(outcome.chance for outcome in outcomes)
        extra = ExtraGuesses(outcomes[0].score - outcomes[1].score, True)
        if chances[0] < chances[1]:  # a lost game's score is capped, which would hide a guess thrown away
            extra = framed.extra_guesses(played, best)
    else:
        extra = framed.extra_guesses(played, best)
    share_given_up = 1 - chances[0] / chances[1] if chances else 0.0
    loss = min(max(extra.mean, share_given_up, 0.0), 1.0)  # at worst, one guess is thrown away
    best_guess, splits = decode(rules.symbols, best), (framed.split(played), framed.split(best))
    return Appraisal(guess, best_guess, *outlook(rules, turns), loss, extra.is_exact, *splits, *chances)


def kernels_in_use() -> str:
    """Return the name of the build of the C code that was loaded, such as `baseline`."""
    return BUILD


def could_win(rules: Rules, turns: Turns, guess: str) -> bool:
    """Return whether a guess could be the secret, going by the rules and the turns."""
    return could_be_secret(rules, guess) and ruled_out_by(turns, guess) is None


class _TurnsToSearch:
    """Some turns, searched in their standard frame (see symmetry.py). Guesses come and go as on the board."""

    def __init__(self, rules: Rules, turns: Turns) -> None:
        self.shape, self.clues, self.blank = Shape.of(rules), clues_of(rules, turns), blank_of(rules)
        self.guesses_left = rules.guess_limit - len(turns)
        self.frame = standard_frame(self.shape, guesses_of(self.clues))
        self.framed_clues = standard_clues(self.shape, self.clues)
        self.framed_blank = None if self.blank is None else self.frame.symbols.index(self.blank)
        self.book = book_for(self.shape)

    def census(self) -> Census:
        """Return the codes that fit, with holes and symbols in standard order, and how many they are."""
        return take_census(self.shape, self.framed_clues)

    def nonempty_census(self) -> Census:
        """Return the codes that fit and how many they are, or raise `NoCodeFits` if none was found."""
        census = self.census()
        if not len(census.codes):
            raise NoCodeFits(census.is_exact)
        return census

    def best_guess(self) -> Code:
        """Return the engine's next guess, in the board's own order of holes and symbols."""
        census, frame, clues, blank = self.nonempty_census(), self.frame, self.framed_clues, self.framed_blank
        if self.guesses_left <= 1:
            return frame.to_board(best_among_codes(census.codes, census.size, blank))
        if self.guesses_left == 2 and census.size > 2:
            return frame.to_board(limit.guess_with_most_parts(self.shape, clues, blank))
        entry = self._book_entry()
        guess = frame.from_board(entry.guess) if entry else choose_guess(self.shape, clues, blank).guess
        if limit.is_near(self.guesses_left, self.mean_guesses()):
            guess = limit.safest_guess(self.shape, clues, blank, self.guesses_left, guess)
        guess = frame.to_board(guess)
        if self.blank is None or self.blank not in guess:
            return guess
        position = Position.of(self.shape, self.clues, frame.codes_to_board(census.codes))
        return prefer_colours(position, guess, self.blank)

    def mean_guesses(self) -> float:
        """Return the mean number of guesses that the engine needs from here, ignoring the guess limit."""
        census = self.nonempty_census()
        if entry := self._book_entry():
            return entry.total / census.size
        if census.has_every_code:
            return choose_guess(self.shape, self.framed_clues, self.framed_blank).mean_guesses
        return estimated_mean(self.shape, census.size)

    def extra_guesses(self, guess: Code, best: Code) -> ExtraGuesses:
        """Return how many more guesses it takes, on average, after `guess` than after `best`."""
        if self.book and not self.clues:
            extra = self.book.opening_like(guess).total - self.book.best_opening.total
            return ExtraGuesses(extra / self.shape.size, True)
        earlier = guesses_of(self.clues)
        guess, best = (standard_next_guess(self.shape, earlier, code) for code in (guess, best))
        if guess == best:
            return ExtraGuesses(0.0, self.census().has_every_code)
        return compare_guesses(self.shape, self.framed_clues, guess, best)

    def outcomes_near_limit(self, *guesses: Code) -> list[limit.GuessOutcome]:
        """Return each guess's chance of winning and mean guesses; [] if no limit is near or work runs out."""
        if self.guesses_left < 1 or not limit.is_near(self.guesses_left - 1, self.mean_guesses()):
            return []
        framed_guesses = map(self.frame.from_board, guesses)
        return limit.guess_outcomes(self.shape, self.framed_clues, self.guesses_left, framed_guesses)

    def split(self, guess: Code) -> Split:
        """Return how many of the codes that fit would give the guess each mark."""
        census, marks = self.nonempty_census(), mark_table(self.shape.holes)
        found, sizes = np.unique(marks_of(census.codes, self.frame.from_board(guess)), return_counts=True)
        parts = (
            Part(marks[byte], max(size * census.size // len(census.codes), 1))
            for byte, size in zip(found.tolist(), sizes.tolist(), strict=True)
        )
        return Split(tuple(parts), census.has_every_code)

    def _book_entry(self) -> BookEntry | None:
        """Return the opening book's guess and total for these turns, if a book has them."""
        return self.book.look_up(self.clues) if self.book else None
