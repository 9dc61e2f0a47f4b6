"""What each label means in one game: by the flags, by a key above its turns, or else by custom."""

from collections.abc import Collection, Iterable

from pegwise.formats.reader.marks import Label, Names
from pegwise.formats.reader.tokens import Token, senses_of
from pegwise.formats.reader.turns import Remark
from pegwise.formats.reader.vocabulary import BESIDE, CUSTOM, PLACING, Meaning, Sense, meaning_of

_OF_PEG = {Meaning.EXACT: Sense.EXACT, Meaning.MISPLACED: Sense.MISPLACED, Meaning.ABSENT: Sense.WRONG}
# `white: right colour` agrees with the custom.
_LOOSELY = _OF_PEG | {Meaning.CORRECT: Sense.EXACT, Meaning.RIGHT_SYMBOL: Sense.MISPLACED}
_USUAL = CUSTOM | {"b": Sense.EXACT}


class Legend:
    """It obeys a clear key above the turns, and doubts whatever else a line may be saying of the marks."""

    def __init__(
        self, flagged: Names = (), remarks: Iterable[Remark] = (), headers: Iterable[int] = ()
    ) -> None:
        self.is_flagged = bool(flagged)
        self.pegs = dict(zip(flagged, (Sense.EXACT, Sense.MISPLACED), strict=False))
        self.order_doubted_on = max(headers, default=0)  # a line that may reorder bare numbers
        self._doubted: dict[str, int] = {}  # pegs that a line describes, but not clearly
        self._first_mentioned: Sense | None = None
        for remark in remarks:
            is_swapped = remark.line.has(Sense.SWAPPED) and remark.line.has(Sense.PEG, Sense.MARKS, *PLACING)
            if not flagged:
                self._take_key(remark)
                self._doubted |= dict.fromkeys([*CUSTOM, *BESIDE] if is_swapped else (), remark.place)
            if self._speaks_of_order(remark) or is_swapped:
                self.order_doubted_on = self.order_doubted_on or remark.place

    def _take_key(self, remark: Remark) -> None:
        for name, meaning, is_clear in remark.key:
            is_obeyed = is_clear and not (remark.is_comment or remark.pairs_above)
            sense = _OF_PEG.get(meaning) if meaning and is_obeyed else None
            is_usual = meaning and _LOOSELY.get(meaning, "") == self.pegs.get(name, _USUAL.get(name))
            if not ((sense and self.pegs.setdefault(name, sense) is sense) or is_usual):
                self._doubted[name] = remark.place

    def _speaks_of_order(self, remark: Remark) -> bool:
        """`Bulls and Cows` has the usual order. `Cows and Bulls` and `Black is last` may not."""
        line = remark.line
        is_chatter = remark.is_comment and sum(token.has(Sense.UNKNOWN) for token in line.tokens) > 1
        # `So close` and `Total time: 30` speak of other things.
        others = ("close", "near", "almost", "total" * any(map(str.isdigit, line.text)))
        said = [sense for token in line.tokens if token.name not in others and (sense := _mention(token))]
        if is_chatter or not said:
            return False
        self._first_mentioned = self._first_mentioned or said[0]
        return self._first_mentioned is not Sense.EXACT or Sense.TOTAL in said or line.has(Sense.ORDER)

    def doubted_on(self, name: str) -> int:
        return self._doubted.get(listed_as(name, self._doubted), 0)

    def meaning(self, label: Label, *company: Collection[str]) -> Meaning | None:
        """`company` is the names that stand beside the label, nearest first: on its line, and in its game."""
        pegs = [self._sense_of_peg(token.name, company) for token in label if token.has(Sense.PEG)]
        # A strange word can't undo `2 white`, but before `the right place` it may be a `not`.
        is_named = any(token.has(Sense.PEG, Sense.MISPLACED) and len(token.text) > 1 for token in label)
        strange = [at for at, token in enumerate(label) if token.has(Sense.UNKNOWN)]
        if strange and not (is_named or Sense.EXACT in senses_of(label[: strange[0]])):
            return None
        return meaning_of(senses_of(label).union(filter(None, pegs))) if all(pegs) else None

    def _sense_of_peg(self, name: str, company: tuple[Collection[str], ...]) -> Sense | None:
        if named := listed_as(name, self.pegs):
            return self.pegs[named]
        # Where one peg has left its usual meaning, the others' can't be trusted.
        if any(_USUAL.get(peg, sense) is not sense for peg, sense in self.pegs.items()):
            return None
        for names in company:
            if name in ("r", "red") and ("black" in names or "b" in names):
                return None
            if senses := {sense for other, sense in BESIDE.get(name, {}).items() if other in names}:
                return senses.pop() if len(senses) == 1 else None
        return CUSTOM.get(name)


def _mention(token: Token) -> Sense | None:
    senses = {CUSTOM.get(token.name)} if token.has(Sense.PEG) and len(token.name) > 1 else token.senses
    return next((each for each in (Sense.EXACT, Sense.MISPLACED, Sense.TOTAL) if each in senses), None)


def listed_as(name: str, named: Collection[str]) -> str:
    """The name under which a peg is listed, if any: `W` and `white` are one peg."""
    if name in named:
        return name
    if len(name) > 1:
        return name[0] if name in ("black", "white", "red") and name[0] in named else ""
    longer = [other for other in named if other[0] == name]
    return longer[0] if len(longer) == 1 else ""
