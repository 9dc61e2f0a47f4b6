"""A board's rules as sentences, for someone who has never played on it."""

from pegwise.core.mark_names import say_exact, say_misplaced
from pegwise.core.rules import Rules
from pegwise.wording.messages import _, in_words
from pegwise.wording.sentence import Sentence, spaced


def say_codes_allowed(rules: Rules, pegs: str) -> Sentence:
    """Say which codes the board allows. `pegs` shows all of its pegs, drawn or as a range such as `1-6`."""
    return spaced(
        _(
            "The code has {holes} holes. Each hole holds one peg from {pegs}.",
            holes=in_words(rules.holes),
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
