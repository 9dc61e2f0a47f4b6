"""Marks as a sentence names them: black and white on a board of colours, and else exact and misplaced."""

from collections.abc import Sequence

from pegwise.core.marking import Mark, Turns, mark
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling
from pegwise.wording.messages import _, all_of, ngettext, pgettext
from pegwise.wording.sentence import MarkLetter, MarkPegs, Part, Sentence, spaced


class _NoMarks(Sentence):
    """A phrase for zero marks, which also knows how it is worded after a negated verb."""

    negated: Sentence


def _no_marks(words: str, after_negation: str, drawn: Part = "") -> Sentence:
    phrase = _NoMarks(words, drawn)
    phrase.negated = Sentence(after_negation, drawn)
    return phrase


def as_none(marks: str) -> Sentence:
    """Return zero marks as worded for the `{none}` of a message about zero, or "" if there are some marks."""
    return marks.negated if isinstance(marks, _NoMarks) else Sentence()


def say_marks(count: int) -> Sentence:
    """Name a number of marks of either kind: `no marks`, `one mark`, `two marks`."""
    if not count:
        # Translators: The "negated" phrases fill {none}, {no_black} and {no_white}, where you may negate the
        # verb, as in "n'a obtenu aucune fiche". The plain ones fill a {marks} that could be any number.
        negated = pgettext("negated", "no marks")
        return _no_marks(_("no marks"), negated)
    # Translators: These phrases fill every {mark} and {marks}, mostly as what a guess earned: "Guess 2 earned
    # two black marks". They must do for any sentence, and never start one.
    return ngettext("one mark", "{number} marks", count)


def say_exact(rules: Rules, count: int) -> Sentence:
    """Name a number of exact marks, and draw them as the board does: `two black marks`, `no exact marks`."""
    if not rules.colours:
        letter = MarkLetter("", is_exact=True)
        if not count:
            return _no_marks(_("no exact marks"), pgettext("negated", "no exact marks"), letter)
        return Sentence(ngettext("one exact mark", "{number} exact marks", count), letter)
    if not count:
        return _no_marks(_("no black marks"), pgettext("negated", "no black marks"))
    return Sentence(ngettext("one black mark", "{number} black marks", count), MarkPegs("", count, 0))


def say_misplaced(rules: Rules, count: int) -> Sentence:
    """Name a number of misplaced marks, and draw them as the board does: `one white mark`."""
    if not rules.colours:
        letter = MarkLetter("", is_exact=False)
        if not count:
            return _no_marks(_("no misplaced marks"), pgettext("negated", "no misplaced marks"), letter)
        return Sentence(ngettext("one misplaced mark", "{number} misplaced marks", count), letter)
    if not count:
        return _no_marks(_("no white marks"), pgettext("negated", "no white marks"))
    return Sentence(ngettext("one white mark", "{number} white marks", count), MarkPegs("", 0, count))


def say_mark(rules: Rules, earned: Mark) -> Sentence:
    """Name all that a guess earned: `one black mark and two white marks`, or `no marks`."""
    kinds = (say_exact, earned.exact), (say_misplaced, earned.misplaced)
    return all_of(say(rules, count) for say, count in kinds if count) if any(earned) else say_marks(0)


def drawn_mark(rules: Rules, is_exact: bool) -> Sentence:
    """Return one mark for a short label. Its words are used only where marks can't be drawn."""
    if rules.colours:
        # Translators: These four follow "the mark for it must be", or stand alone in a short label.
        words = _("a black mark") if is_exact else _("a white mark")
        return Sentence(MarkPegs(words, int(is_exact), int(not is_exact)))
    return Sentence(MarkLetter(_("an exact mark") if is_exact else _("a misplaced mark"), is_exact))


def say_earned(turns: Sequence[int], marks: str) -> Sentence:
    """Say what can be seen beside one guess, or beside each of several: `Guess 2 earned two marks.`"""
    count, numbers = len(turns), all_of(turns)
    if none := as_none(marks):
        return ngettext(
            "*Guess {turns}* earned {none}.",
            "*Guesses {turns}* earned {none}.",
            count,
            turns=numbers,
            none=none,
        )
    return ngettext(
        "*Guess {turns}* earned {marks}.",
        "*Guesses {turns}* earned {marks}.",
        count,
        turns=numbers,
        marks=marks,
    )


def say_but_earned(marks: str) -> Sentence:
    """Say what the guess just named really earned, after a sentence on what it would have earned."""
    if none := as_none(marks):
        return _("But it earned {none}.", none=none)
    return _("But it earned {marks}.", marks=marks)


def say_why_ruled_out(spelling: Spelling, turns: Turns, number: int, code: str) -> Sentence:
    """Say how the turn with this number, from 1, shows that `code` is not the secret."""
    (guess, earned), pegs = turns[number - 1], spelling.write(code)
    marks = say_mark(spelling.rules, mark(code, guess))
    if none := as_none(marks):
        would = _(
            "If {code} were the code, *guess {guess}* would have earned {none}.",
            code=pegs,
            guess=number,
            none=none,
        )
    else:
        would = _(
            "If {code} were the code, *guess {guess}* would have earned {marks}.",
            code=pegs,
            guess=number,
            marks=marks,
        )
    return spaced(would, say_but_earned(say_mark(spelling.rules, earned)))
