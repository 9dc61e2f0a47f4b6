"""What one game's marks mean: by the flags, by a key above its turns, or else by custom."""

import re
from collections.abc import Collection

from pegwise.core.errors import BadMark
from pegwise.reader.keys import read_key, senses_mentioned
from pegwise.reader.labels import Label, Meaning, meaning_of
from pegwise.reader.text import tidy
from pegwise.reader.vocabulary import (
    LETTER_PEGS,
    OTHER_PEGS,
    PAIRED,
    PEG_COLOURS,
    PEGS,
    SENSES,
    Sense,
    has_number,
    singular,
    words_of,
)
from pegwise.wording.english import listed, quoted

ORDERS = ("exact,misplaced", "misplaced,exact", "total,exact", "exact,total")
_OF_PEG = {Meaning.EXACT: Sense.EXACT, Meaning.MISPLACED: Sense.MISPLACED, Meaning.ABSENT: Sense.WRONG}
# What a loose description may stand for: "white: right colour" agrees with the custom.
_LOOSELY = _OF_PEG | {Meaning.CORRECT: Sense.EXACT, Meaning.RIGHT_SYMBOL: Sense.MISPLACED}
_SWAPPING = re.compile(
    r"\b(?:peg|mark|feedback|black|white|bull|cow)s?\b.{0,40}\b(?:swapped|reversed|other way)", re.IGNORECASE
)
_MOST_PEGS = 20  # no real key has more, and each one slows the reading of every word
_USUAL = PEGS | {"b": Sense.EXACT}


def read_order(text: str) -> tuple[Meaning, ...]:
    """The value of --marks."""
    order = ",".join(text.lower().replace(",", " ").split())
    if order not in ORDERS:
        raise BadMark(f"{quoted(text)} is not an order of marks. Use {listed(ORDERS, 'or')}.")
    return tuple(map(Meaning, order.split(",")))


def read_key_pegs(text: str) -> dict[str, Sense]:
    """The value of --key-pegs: `white,black` or `RW`."""
    bare = tidy(text)
    names = [singular(word) for word in words_of(" ".join(bare) if len(bare) == 2 else bare, "-_!?")]
    if not len(names) == len(set(names)) == 2 or has_number(names) or "#" in names:
        raise BadMark(f"{quoted(text)} doesn't name two pegs. Give exact, then misplaced: white,black or RW.")
    return dict(zip(names, (Sense.EXACT, Sense.MISPLACED), strict=True))


class Legend:
    def __init__(self, order: tuple[Meaning, ...] = (), pegs: dict[str, Sense] | None = None) -> None:
        self.order = order  # of two numbers, if a flag gives it
        self.pegs = pegs or {}  # as a flag or a key names them
        self.order_doubted_on = 0  # a line that may put the two numbers in another order
        self._are_pegs_flagged = bool(pegs)
        self._doubted: dict[str, int] = {}  # pegs that a line describes, but not clearly
        self._mentioned = ""

    def take_key(self, place: int, line: str, *, obey: bool) -> None:
        """Obey what a line clearly says of the pegs. Doubt any peg that it may be giving a new meaning."""
        if self._are_pegs_flagged:
            return
        if _SWAPPING.search(line):
            self._doubted |= dict.fromkeys([*PEGS, *PAIRED], place)
        for name, meaning, is_clear in read_key(line):
            sense = _OF_PEG.get(meaning) if meaning and is_clear and obey else None
            if sense and len(self.pegs) < _MOST_PEGS and self.pegs.setdefault(name, sense) is sense:
                continue
            if not meaning or _LOOSELY.get(meaning, "") != self.pegs.get(name, _USUAL.get(name)):
                self._doubted[name] = place

    def take_order(self, place: int, line: str) -> None:
        """Doubt the order of two bare numbers after a line such as `Scores are cows, then bulls`."""
        self._mentioned = "".join(dict.fromkeys(self._mentioned + senses_mentioned(line)))
        if re.search("M.*E|T.*E|E.*T", self._mentioned) or _SWAPPING.search(line):
            self.order_doubted_on = self.order_doubted_on or place

    def is_peg(self, word: str) -> bool:
        name = singular(word)
        return name in PEGS or name in PAIRED or name in OTHER_PEGS or _entry(name, self.pegs) is not None

    def split_pegs(self, word: str) -> list[str]:
        """`BWW` as three pegs. Any other word stays whole."""
        initials = "".join(name[0] for name in self.pegs)
        is_run = any(set(word) <= set(letters) for letters in (*LETTER_PEGS, initials))
        return list(word) if is_run and word not in SENSES and word not in self.pegs else [word]

    def meaning(self, label: Label, *company: Collection[str]) -> Meaning | None:
        """`company` is the names that stand beside the label, nearest first: on its line, and in its game."""
        senses = [self._sense(singular(word), company) for word in label]
        return meaning_of("".join(senses)) if all(senses) else None

    def refuse_doubted(self, label: Label) -> None:
        for word in label:
            if name := _entry(singular(word), self._doubted):
                raise BadMark(
                    f"The key on line {self._doubted[name]} leaves {quoted(word)} in doubt. "
                    "Name the exact peg and then the misplaced one, as in --key-pegs black,white."
                )

    def _sense(self, name: str, company: tuple[Collection[str], ...]) -> str:
        if entry := _entry(name, self.pegs):
            return self.pegs[entry]
        if name in SENSES:
            return SENSES[name]
        # Where one peg has left its usual meaning, the others' can't be trusted.
        if any(_USUAL.get(peg, sense) is not sense for peg, sense in self.pegs.items()):
            return ""
        for names in company:
            if name in ("r", "red") and ("black" in names or "b" in names):
                return ""
            if senses := {sense for other, sense in PAIRED.get(name, {}).items() if other in names}:
                return senses.pop() if len(senses) == 1 else ""
        return PEGS.get(name, "")


def _entry(name: str, named: Collection[str]) -> str | None:
    """The name under which a peg is listed: `W` and `white` are one peg."""
    if name in named:
        return name
    if len(name) > 1:
        return name[0] if name in PEG_COLOURS and name[0] in named else None
    longer = [other for other in named if other[0] == name]
    return longer[0] if len(longer) == 1 else None
