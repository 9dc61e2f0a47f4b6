"""The sentences that say why some guess or answer can't be the code."""

from pegwise.core.mark_names import say_mark
from pegwise.core.marking import Turns, mark
from pegwise.core.symbols import Spelling
from pegwise.wording.messages import _
from pegwise.wording.sentence import Sentence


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
