"""What a label means: the words beside a count, above a column, or after a peg in a key."""

import re
from enum import StrEnum

Label = tuple[str, ...]


class Meaning(StrEnum):
    EXACT = "exact"
    MISPLACED = "misplaced"
    TOTAL = "total"  # both together
    ABSENT = "absent"
    CORRECT = "correct"  # exact, if it stands beside misplaced
    RIGHT_SYMBOL = "right symbol"  # two-faced: some programs count the exact ones in it, and some don't


MARKS = (Meaning.EXACT, Meaning.MISPLACED)

# In the letters of `Sense`. "Right colour, but not in its place" is RSNP.
_GRAMMAR = {
    Meaning.EXACT: re.compile("[RS]*[EP][ERPS]*"),
    Meaning.MISPLACED: re.compile("[MRSO]*(?:M|WP|PW(?!S)|NR?P|PNR)(?:[MRSO]|WP)*|R?SR?O|OR?S"),
    Meaning.TOTAL: re.compile("[RS]*T[RS]*"),
    Meaning.ABSENT: re.compile("S*(?:W|NR)S*|WSW?P"),
    Meaning.RIGHT_SYMBOL: re.compile("[RS]*R[RS]*"),
}


def meaning_of(senses: str) -> Meaning | None:
    if senses == "R":
        return Meaning.CORRECT
    senses = senses.replace("V", "")
    return next((meaning for meaning, form in _GRAMMAR.items() if form.fullmatch(senses)), None)


def tells_placing(senses: str) -> bool:
    """Whether words say where a symbol stands, even if they can't be understood as a whole."""
    return re.search("[EM]|[RWN].*P|P.*[RWN]", senses) is not None
