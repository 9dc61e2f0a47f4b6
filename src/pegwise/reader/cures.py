"""Refusals for a player in the assistant, who has no command line to put a flag on."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from pegwise.core.errors import BadInput
from pegwise.reader.marks import HOW

WHEN_PASTED = {
    "--marks": "Label the numbers, or their columns: exact and misplaced, or exact and total.",
    "--key-pegs": "Start with a key such as 'X = exact, O = misplaced', and no other, or write counts: 1 2.",
    "--symbols": "To name other colours, choose New game.",
}

_FLAG_SENTENCE = re.compile(r"(?<=\. )[^.]*? (--marks|--key-pegs|--symbols)\b[^.]*\.")


@contextmanager
def without_flags(cures: Mapping[str, str]) -> Iterator[None]:
    """In place of the sentence that names a flag, give its cure, or else say how to write plain marks."""
    try:
        yield
    except BadInput as error:
        raise type(error)(_FLAG_SENTENCE.sub(lambda found: cures.get(found[1], HOW), str(error))) from None
