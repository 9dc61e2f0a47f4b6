"""From marks as they are written to the one `Mark` that they can mean."""

from collections.abc import Collection
from typing import NoReturn

from pegwise.core.errors import BadMark
from pegwise.core.marking import Mark, read_mark
from pegwise.core.rules import Rules
from pegwise.reader.labels import MARKS, Meaning
from pegwise.reader.legend import Legend
from pegwise.reader.marks import HOW, Marks, Tally
from pegwise.reader.vocabulary import SENSES, Sense, sense_of
from pegwise.wording.english import counted, quoted

_OPEN = (Meaning.CORRECT, Meaning.RIGHT_SYMBOL)
_NAME_PEGS = "Name the exact peg and then the misplaced one"


def settle(rules: Rules, legend: Legend, marks: Marks, company: Collection[str] = ()) -> Mark:
    """`company` is the names in the whole game's marks: `2B` is clear if another turn has `1A2B`."""
    meanings = _meanings(legend, marks, company)
    counts: dict[Meaning, int] = {}
    for tally, meaning in zip(marks.tallies, meanings, strict=True):
        if meaning is None or meaning in counts:
            _refuse_label(marks, tally, is_second=meaning is not None)
        counts[meaning] = tally.number
    if marks.are_pegs:
        counts = {meaning: counts.get(meaning, 0) for meaning in MARKS}
    elif marks.are_prose and {*map(sense_of, marks.names)} & {Sense.PLACE, Sense.EXACT, Sense.MISPLACED}:
        for said, unsaid in ((Meaning.EXACT, "wrongly"), (Meaning.MISPLACED, "well")):
            if counts == {said: 0}:
                raise BadMark(f"That doesn't say how many are {unsaid} placed. {HOW}")
    return read_mark(rules, *_mark(rules.holes, counts))


def _meanings(legend: Legend, marks: Marks, company: Collection[str]) -> list[Meaning | None]:
    meanings = [legend.meaning(tally.label, marks.names, company) for tally in marks.tallies]
    if legend.order and len(meanings) == 2 and not marks.are_pegs and marks != Marks.of(0, 0):
        _check_order(legend.order, marks, meanings)
        return [*legend.order]
    if marks.are_bare:
        if place := legend.order_doubted_on:
            raise BadMark(
                f"After line {place}, these two numbers could be in another order. "
                "Say which, as in --marks exact,misplaced or --marks misplaced,exact."
            )
        return [*MARKS]
    for tally in marks.tallies:
        legend.refuse_doubted(tally.label)
    if marks.names == {"b"} and not meanings[0]:
        # Alone, B pegs are black or bulls, but a count of B is as often a count of cows.
        is_clear = not marks.tallies[0].number or marks.are_pegs
        return [legend.meaning(("black",)) if is_clear else None, *meanings[1:]]
    return meanings


def _check_order(order: tuple[Meaning, ...], marks: Marks, meanings: list[Meaning | None]) -> None:
    """The flag settles what labels leave open, but doesn't overrule them."""
    if meanings[0] == meanings[1]:
        return
    for flagged, meaning, (label, _) in zip(order, meanings, marks.tallies, strict=True):
        # A few programs' white pegs count the exact ones too.
        is_peg_total = (meaning, flagged) == (Meaning.MISPLACED, Meaning.TOTAL) and label[0] not in SENSES
        if meaning in (*MARKS, Meaning.TOTAL) and meaning is not flagged and not is_peg_total:
            raise BadMark(
                f"--marks calls {quoted(' '.join(label))} {flagged}, but that label means {meaning}. "
                "Leave --marks out, or rename the pegs with --key-pegs."
            )


def _mark(holes: int, counts: dict[Meaning, int]) -> tuple[int, int]:
    exact, misplaced = (counts.get(meaning) for meaning in MARKS)
    others = {meaning: number for meaning, number in counts.items() if meaning not in MARKS}
    if exact is None and misplaced is not None and Meaning.CORRECT in others:
        exact = others.pop(Meaning.CORRECT)
    # Each of these says how many there are of both together, or may do.
    totals = {holes - number if meaning is Meaning.ABSENT else number for meaning, number in others.items()}
    if not others:
        return exact or 0, misplaced or 0
    if exact is not None and misplaced is not None:
        if totals != {exact + misplaced}:
            raise BadMark("Those counts don't add up. Count them again.")
        return exact, misplaced
    if exact is None and misplaced is None:
        if totals != {0}:
            raise BadMark(_what_is_open(counts))
        return 0, 0
    # With no exact marks, it doesn't matter whether "right colours" would count them.
    is_total = list(others) == [Meaning.TOTAL] or (exact == 0 and len(others) == 1 and {*others} <= {*_OPEN})
    if not is_total:
        raise BadMark(_what_is_open(counts))
    total, part = totals.pop(), exact or misplaced or 0
    if total < part:
        raise BadMark(f"A total of {total} can't include {part}. Count them again.")
    return (part, total - part) if misplaced is None else (total - part, part)


def _what_is_open(counts: dict[Meaning, int]) -> str:
    if len(counts) != 2:
        return f"That doesn't say whether they are well placed or wrongly placed. {HOW}"
    first, second = counts
    is_exact_last = second in (Meaning.EXACT, Meaning.CORRECT) or first is Meaning.MISPLACED
    apart, together = (
        ("misplaced,exact", "total,exact") if is_exact_last else ("exact,misplaced", "exact,total")
    )
    return (
        "Games differ on whether the other count includes the exact ones. "
        f"Add --marks {together} if it does, or --marks {apart} if it doesn't."
    )


def _refuse_label(marks: Marks, tally: Tally, *, is_second: bool) -> NoReturn:
    label, number = tally
    if marks.names == {"b"} and not (marks.are_pegs or is_second):
        raise BadMark(
            f"'{number}B' could be {number} black, or {counted(number, 'cow')}. "
            f"Write {number}B0W or 0A{number}B."
        )
    if marks.names <= {"x", "o"}:
        raise BadMark(f"Games differ on whether X or O is the exact mark. {_NAME_PEGS}: --key-pegs XO.")
    what = quoted(" ".join(label).upper() if len(label[0]) == 1 else " ".join(label))
    cause = f"{what} gives the same mark a second time" if is_second else f"{what} could be either mark"
    if marks.are_pegs or (len(label) == 1 and not sense_of(label[0]) and len(marks.tallies) == 1):
        raise BadMark(f"{cause}. {_NAME_PEGS}, as in --key-pegs red,white.")
    if len(marks.tallies) == 2:
        raise BadMark(f"{cause}. Say what the two numbers are, as in --marks exact,misplaced.")
    raise BadMark(f"{cause}. {HOW}")
