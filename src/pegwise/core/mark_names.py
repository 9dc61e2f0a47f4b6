"""Marks as a sentence names them: black and white on a board of colours, and else exact and misplaced."""

from pegwise.core.marking import Mark, Turns, mark
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling
from pegwise.wording.messages import _, all_of, ngettext
from pegwise.wording.sentence import MarkLetter, MarkPegs, Sentence


def say_marks(count: int) -> Sentence:
    """Name a number of marks of either kind: `no marks`, `one mark`, `two marks`."""
    # Translators: These phrases fill every {mark} and {marks}, mostly as what a guess earned: "Guess 2 earned
    # two black marks". They must do for any sentence, and never start one.
    return ngettext("one mark", "{number} marks", count) if count else _("no marks")


def say_exact(rules: Rules, count: int) -> Sentence:
    """Name a number of exact marks, and draw them as the board does: `two black marks`, `no exact marks`."""
    if not rules.colours:
        words = ngettext("one exact mark", "{number} exact marks", count) if count else _("no exact marks")
        return Sentence(words, MarkLetter("", is_exact=True))
    if not count:
        return _("no black marks")
    return Sentence(ngettext("one black mark", "{number} black marks", count), MarkPegs("", count, 0))


def say_misplaced(rules: Rules, count: int) -> Sentence:
    """Name a number of misplaced marks, and draw them as the board does: `one white mark`."""
    if not rules.colours:
        some = ngettext("one misplaced mark", "{number} misplaced marks", count)
        return Sentence(some if count else _("no misplaced marks"), MarkLetter("", is_exact=False))
    if not count:
        return _("no white marks")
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


def say_why_ruled_out(spelling: Spelling, turns: Turns, number: int, code: str) -> Sentence:
    """Say how the turn with this number, from 1, shows that `code` is not the secret."""
    guess, earned = turns[number - 1]
    return _(
        "If {code} were the code, *guess {guess}* would have earned {other_marks}. But it earned {marks}.",
        code=spelling.write(code),
        guess=number,
        other_marks=say_mark(spelling.rules, mark(code, guess)),
        marks=say_mark(spelling.rules, earned),
    )
