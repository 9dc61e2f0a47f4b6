"""Compares a guess with the engine's, and says in one sentence what makes the engine's guess better.

Each reason is checked to hold for the one guess and not for the other.
"""

from typing import NamedTuple

from pegwise.coach.values.cards import Card
from pegwise.core.marking import Turns
from pegwise.core.symbols import Spelling
from pegwise.engine import solver
from pegwise.engine.values import Appraisal
from pegwise.wording.messages import _, all_of, ngettext
from pegwise.wording.sentence import Sentence

_FEW_CODES = 8  # with so few left, the chance of winning at once matters most


class GuessComparison(NamedTuple):
    """A guess beside the engine's own, and the position in which it was made."""

    spelling: Spelling
    turns: Turns
    appraisal: Appraisal
    codes: tuple[str, ...]  # that fit: all of them, or a sample

    @property
    def guess_number(self) -> int:
        """The number of the guess that is being judged, from 1."""
        return len(self.turns) + 1

    @property
    def written_guess(self) -> Sentence:
        """The guess that is being judged, as pegs for a sentence."""
        return self.spelling.write(self.appraisal.guess)

    @property
    def is_last_guess(self) -> bool:
        return self.guess_number == self.spelling.rules.guess_limit

    def could_win(self, guess: str) -> bool:
        return solver.could_win(self.spelling.rules, self.turns, guess)

    @property
    def only_best_could_win(self) -> bool:
        """Whether the engine's guess could be the code while the guess that was played couldn't."""
        return self.could_win(self.appraisal.best) and not self.could_win(self.appraisal.guess)

    @property
    def missed_a_real_chance(self) -> bool:
        """Whether only the engine's guess could win, at a point where winning at once matters most."""
        return self.only_best_could_win and (self.appraisal.left.codes <= _FEW_CODES or self.is_last_guess)

    def new_symbols(self, guess: str) -> set[str]:
        """Return the symbols of a guess that no earlier guess had, and that could still be in the code."""
        return (set(guess) & set().union(*self.codes)).difference(*(turn.guess for turn in self.turns))


def better_guess_card(case: GuessComparison) -> Card:
    """Return the card that names the engine's guess, and says why it is better."""
    heading = _("A better guess is {guess}", guess=case.spelling.write(case.appraisal.best))
    return Card(heading, say_difference(case))


def say_difference(case: GuessComparison) -> str:
    """Say what the engine's guess does that the other doesn't. It follows a heading on the better guess."""
    chance, news = _say_chance_to_win(case), _say_new_symbols(case)
    if case.missed_a_real_chance:
        return chance
    if news and not case.new_symbols(case.appraisal.guess):
        return news
    return _say_worst_case(case) or news or chance or _say_wins_in_time(case) or _say_average(case)


def _say_chance_to_win(case: GuessComparison) -> str:
    """Say that only the better guess could win, or return "" if that isn't so."""
    if not case.only_best_could_win:
        return ""
    if case.appraisal.left == (1, True):
        # Translators: In this file "it" is a better guess, and {guess} is the pegs that were played.
        return _("It is the only code that fits the earlier marks, so it would have won.")
    return _(
        "It fits the earlier marks, so it had a chance to win, but {guess} had no chance.",
        guess=case.written_guess,
    )


def _say_worst_case(case: GuessComparison) -> str:
    """Say that the better guess leaves fewer codes at worst, or return "" unless an exact count shows it."""
    best, played = case.appraisal.best_split, case.appraisal.split
    if not best.is_exact or best.largest >= played.largest:
        return ""
    # Translators: {more} is always two or more.
    return ngettext(
        "The better guess leaves one code at most. {guess} could have left {more}.",
        "The better guess leaves {count} codes at most. {guess} could have left {more}.",
        best.largest,
        guess=case.written_guess,
        more=played.largest,
    )


def _say_new_symbols(case: GuessComparison) -> str:
    """Name what only the better guess tries, or return "" unless it tries more and the figures agree."""
    appraisal, spelling = case.appraisal, case.spelling
    best, played = case.new_symbols(appraisal.best), case.new_symbols(appraisal.guess)
    fine, coarse = appraisal.best_split, appraisal.split
    if len(best) <= len(played) or fine.largest > coarse.largest or fine.average >= coarse.average:
        return ""
    pegs = all_of(spelling.say(symbol) for symbol in spelling.rules.symbols if symbol in best - played)
    return _("It tests {pegs}, which no guess so far has tried.", pegs=pegs)


def _say_wins_in_time(case: GuessComparison) -> str:
    """Say that the better guess wins more often within the guess limit, or return "" if that isn't so."""
    if not case.appraisal.risk:
        return ""
    return _("It wins more often than {guess} before the guesses run out.", guess=case.written_guess)


def _say_average(case: GuessComparison) -> str:
    """Say that the better guess leaves fewer codes on average or, failing that, that it ends sooner."""
    best, played = case.appraisal.best_split, case.appraisal.split
    if best.is_exact and best.average < played.average:
        return _("On average it leaves fewer codes than {guess} does.", guess=case.written_guess)
    return _("The coach expects it to crack the code sooner than {guess} would.", guess=case.written_guess)
