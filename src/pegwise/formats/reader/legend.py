"""Decides what each label means in one game: by the flags, by a definition above the turns, or by custom."""

from collections.abc import Collection, Iterable

from pegwise.formats.reader.marks import Label, Names
from pegwise.formats.reader.tokens import Token, senses_of
from pegwise.formats.reader.turns import SkippedLine
from pegwise.formats.reader.vocabulary import PAIRED_PEGS, PLACING, USUAL_PEGS, Meaning, Sense, meaning_of

_SENSES = {Meaning.EXACT: Sense.EXACT, Meaning.MISPLACED: Sense.MISPLACED, Meaning.ABSENT: Sense.WRONG}
# `white: right colour` agrees with the custom.
_LOOSE_SENSES = _SENSES | {Meaning.CORRECT: Sense.EXACT, Meaning.RIGHT_SYMBOL: Sense.MISPLACED}
_USUAL = USUAL_PEGS | {"b": Sense.EXACT}


class Legend:
    """What one game's pegs and labels mean, and which of them a skipped line has put in doubt."""

    def __init__(
        self, flagged: Names = (), skipped: Iterable[SkippedLine] = (), header_lines: Iterable[int] = ()
    ) -> None:
        """Take the pegs' meanings from --key-pegs (`flagged`), or else from the lines that were skipped."""
        self.is_flagged = bool(flagged)
        self.pegs = dict(zip(flagged, (Sense.EXACT, Sense.MISPLACED), strict=False))
        self.line_doubting_order = max(header_lines, default=0)  # a line that may reorder bare numbers
        self._doubted: dict[str, int] = {}  # for each peg that is described unclearly, the line's number
        self._first_mentioned: Sense | None = None
        for line in skipped:
            is_swapped = line.clause.has(Sense.SWAPPED) and line.clause.has(Sense.PEG, Sense.MARKS, *PLACING)
            if not flagged:
                self._apply_definitions(line)
                if is_swapped:
                    self._doubted |= dict.fromkeys([*USUAL_PEGS, *PAIRED_PEGS], line.number)
            if self._may_change_order(line) or is_swapped:
                self.line_doubting_order = self.line_doubting_order or line.number

    def _apply_definitions(self, line: SkippedLine) -> None:
        """Adopt clear definitions (`X = exact`) above the turns. Note other unusual ones as unclear pegs."""
        for name, meaning, is_clear in line.definitions:
            may_obey = is_clear and not (line.is_comment or line.turns_above)
            sense = _SENSES.get(meaning) if meaning and may_obey else None
            is_usual = meaning and _LOOSE_SENSES.get(meaning, "") == self.pegs.get(name, _USUAL.get(name))
            is_obeyed = sense and self.pegs.setdefault(name, sense) is sense
            if not (is_obeyed or is_usual):
                self._doubted[name] = line.number

    def _may_change_order(self, line: SkippedLine) -> bool:
        """Return whether a line hints that exact marks aren't first: `Cows and Bulls`, `Black is last`."""
        tokens = line.clause.tokens
        is_chatter = line.is_comment and sum(token.has(Sense.UNKNOWN) for token in tokens) > 1
        # `So close` and `Total time: 30` speak of other things.
        ignored = ("close", "near", "almost", "total" if any(map(str.isdigit, line.clause.text)) else "")
        said = [sense for token in tokens if token.name not in ignored and (sense := _mark_named_by(token))]
        if is_chatter or not said:
            return False
        self._first_mentioned = self._first_mentioned or said[0]
        return self._first_mentioned is not Sense.EXACT or Sense.TOTAL in said or line.clause.has(Sense.ORDER)

    def line_doubting(self, peg: str) -> int:
        """Return the number of the line that puts a peg's meaning in doubt, or 0 if none does."""
        return self._doubted.get(find_peg_name(peg, self._doubted), 0)

    def meaning_of_label(self, label: Label, *neighbours: Collection[str]) -> Meaning | None:
        """Return what a label counts, or None if that is unclear.

        `neighbours` are the other labels' words, nearest first: those on its line, then those in its game.
        """
        pegs = [self._sense_of_peg(token.name, neighbours) for token in label if token.has(Sense.PEG)]
        # An unknown word can't undo `2 white`, but before `the right place` it may be a `not`.
        is_named = any(token.has(Sense.PEG, Sense.MISPLACED) and len(token.text) > 1 for token in label)
        unknown = [index for index, token in enumerate(label) if token.has(Sense.UNKNOWN)]
        if unknown and not (is_named or Sense.EXACT in senses_of(label[: unknown[0]])):
            return None
        return meaning_of(senses_of(label).union(filter(None, pegs))) if all(pegs) else None

    def _sense_of_peg(self, name: str, neighbours: tuple[Collection[str], ...]) -> Sense | None:
        """Return whether a peg means EXACT, MISPLACED or WRONG in this game, or None if that is unclear."""
        if defined := find_peg_name(name, self.pegs):
            return self.pegs[defined]
        # Where one peg has left its usual meaning, the others' can't be trusted.
        if any(_USUAL.get(peg, sense) is not sense for peg, sense in self.pegs.items()):
            return None
        for names in neighbours:
            if name in ("r", "red") and ("black" in names or "b" in names):
                return None
            if senses := {sense for other, sense in PAIRED_PEGS.get(name, {}).items() if other in names}:
                return senses.pop() if len(senses) == 1 else None
        return USUAL_PEGS.get(name)


def _mark_named_by(token: Token) -> Sense | None:
    """Return EXACT, MISPLACED or TOTAL if a word usually names that kind of mark, and otherwise None."""
    senses = {USUAL_PEGS.get(token.name)} if token.has(Sense.PEG) and len(token.name) > 1 else token.senses
    return next((sense for sense in (Sense.EXACT, Sense.MISPLACED, Sense.TOTAL) if sense in senses), None)


def find_peg_name(name: str, known: Collection[str]) -> str:
    """Return the `known` name for the same peg as `name`, or "" if there is none. `w` and `white` match."""
    if name in known:
        return name
    if len(name) > 1:
        return name[0] if name in ("black", "white", "red") and name[0] in known else ""
    longer = [other for other in known if other[0] == name]
    return longer[0] if len(longer) == 1 else ""
