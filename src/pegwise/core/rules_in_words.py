"""A board's rules, and what marks mean, as sentences for someone who has never played."""

from collections.abc import Iterator

from pegwise.core.mark_names import say_exact, say_misplaced
from pegwise.core.marking import Mark
from pegwise.core.rules import Rules
from pegwise.wording.messages import _, ngettext
from pegwise.wording.sentence import Sentence, spaced


def say_codes_allowed(rules: Rules, pegs: str) -> Sentence:
    """Say which codes the board allows. `pegs` shows all of its pegs, drawn or as a range such as `1-6`."""
    return spaced(
        ngettext(
            "The code has one hole. Each hole holds one peg from {pegs}.",
            "The code has {number} holes. Each hole holds one peg from {pegs}.",
            rules.holes,
            pegs=pegs,
        ),
        _("The pegs may repeat.") if rules.repeats else _("The pegs are all different."),
        "" if rules.leading_zero else _("The code doesn't start with 0."),
    )


def say_how_marks_are_earned(rules: Rules) -> Sentence:
    return _(
        "Each peg of a guess that is in the right hole earns {exact}. "
        "Each peg that is in the code, but in the wrong hole, earns {misplaced}. "
        "The marks don't say which pegs earned them.",
        exact=say_exact(rules, 1),
        misplaced=say_misplaced(rules, 1),
    )


def say_what_marks_mean(rules: Rules, mark: Mark) -> Iterator[Sentence]:
    """Yield a sentence for each kind of mark that a guess earned, or one for no marks."""
    if mark.exact:
        yield ngettext(
            "You earned {marks} for a peg in the right hole.",
            "You earned {marks} for {number} pegs in the right holes.",
            mark.exact,
            marks=say_exact(rules, mark.exact),
        )
    if mark.misplaced:
        yield ngettext(
            "You earned {marks} for a right peg in the wrong hole.",
            "You earned {marks} for {number} right pegs in the wrong holes.",
            mark.misplaced,
            marks=say_misplaced(rules, mark.misplaced),
        )
    if not any(mark):
        yield _("You earned no marks, so none of these pegs is in the code.")
