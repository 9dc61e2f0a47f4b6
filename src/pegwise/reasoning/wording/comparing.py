"""Why the pegs in which two guesses differ give what they give."""

from typing import NamedTuple

from pegwise.reasoning.claims import Claim, Claims
from pegwise.reasoning.sums import Sum
from pegwise.reasoning.wording.grounds import Grounds
from pegwise.reasoning.wording.guesses import without
from pegwise.reasoning.wording.phrases import holes, only, pegs, slot, some, verb
from pegwise.wording.english import guess_numbers, in_words


class _Sides(NamedTuple):
    """One guess needs all that it can get from the pegs that differ, and the other can afford little."""

    needy: str
    other: str
    needy_pegs: Claims
    other_pegs: Claims
    hopeful: list[Claim]  # the needy guess's pegs that could earn a mark
    sure: list[Claim]  # the other's that do
    lead: int  # how many more marks the needy guess has

    @property
    def needed(self) -> int:
        return len(self.sure) + self.lead


def _sides(clue: Sum, grounds: Grounds) -> _Sides:
    sides = [(clue.turns[1], clue.plus, clue.total), (clue.turns[0], clue.minus, -clue.total)]
    _, owes = clue.ways(grounds.known, grounds.found)
    (needy, needy_pegs, lead), (other, other_pegs, _) = sides if owes else sides[::-1]
    hopeful, sure = grounds.possible(needy_pegs), grounds.certain(other_pegs)
    return _Sides(f"guess {needy}", f"guess {other}", needy_pegs, other_pegs, hopeful, sure, lead)


def exact_change(clue: Sum, grounds: Grounds) -> str:
    changed, guesses = _numbers(grounds.sheet.read(clue.plus)), guess_numbers(clue.turns)
    if len(changed) == 1:
        was, now = (slot(turn.guess[changed[0] - 1]) for turn in grounds.turns)
        change = ("an exact mark was lost", "the exact marks stayed the same", "an exact mark was gained")
        swap = f"hole {changed[0]}, where {was} became {now}"
        return f"{guesses} differ only in {swap}, and {change[clue.total + 1]}"
    same = [hole for hole in grounds.sheet.holes if hole not in changed]
    seen = (
        f"differ only in {holes(changed)}"
        if len(changed) <= 2 * len(same)
        else f"are the same in {holes(same)}"
    )
    seen = f"{guesses} {seen}, and guess {clue.turns[1]} has {_change(clue.total, 'exact mark')}"
    if all(clue.ways(grounds.known, grounds.found)):
        hole = grounds.findings[0].number
        return f"{seen}. The holes other than {hole} make just that difference{grounds.since()}"
    return f"{seen}. Where they differ, {_exact_balance(_sides(clue, grounds), grounds)}"


def _exact_balance(sides: _Sides, grounds: Grounds) -> str:
    needy, other, needy_pegs, other_pegs, hopeful, sure, _ = sides
    joint = "so" if sides.needed > 0 else "and"
    text = f"{other} is exact in {holes(_numbers(sure))}, {joint} " if sure else ""
    if sides.needed <= 0:
        can = f"can be exact only in {holes(_numbers(hopeful), 'or')}" if hopeful else "can't be exact"
        text += f"{needy} {can}"
    else:
        text += f"{needy} needs {some(sides.needed, 'exact mark')}"
        if len(hopeful) < needy_pegs.bit_count():
            text += f" from {holes(_numbers(hopeful), 'and' if sides.needed == len(hopeful) else 'or')}"
    text += grounds.since(without=other_pegs)
    if sides.needed < len(hopeful):
        where = holes(_numbers(grounds.findings), "or")
        return f"{text}. If {other} were exact in {where}, {needy} would miss there and fall short"
    if grounds.found & ~needy_pegs:
        return f"{text}. That leaves {other} with {'no more' if sure else 'none'} there"
    return text


def marks_change(clue: Sum, grounds: Grounds) -> str:
    (first, second), (old, new) = clue.turns, map(grounds.sheet.read, (clue.minus, clue.plus))
    if old and new:
        swap = f"swaps {pegs(old)} for {pegs(new)}"
    else:  # the rest of the swap is repeats, on a board whose code has none
        swap = f"adds {pegs(new)}" if new else f"drops {pegs(old)}"
    seen = f"compared with guess {first}, guess {second} {swap}, and it has {_change(clue.total, 'mark')}"
    if all(clue.ways(grounds.known, grounds.found)):
        symbol = slot(grounds.findings[0].symbol)
        return f"{seen}. The rest of the swap leaves {symbol} to make up the difference{grounds.since()}"
    return f"{seen}. {_marks_balance(_sides(clue, grounds), grounds)}"


def _marks_balance(sides: _Sides, grounds: Grounds) -> str:
    needy, other, needy_pegs, other_pegs, hopeful, sure, lead = sides
    if not grounds.known and sides.needed == len(hopeful) and hopeful and other_pegs:
        earn = "earns a mark" if len(hopeful) == 1 else "earn a mark each"
        return f"that can only be if {pegs(hopeful)} {earn}, and {_earn_nothing(other_pegs, grounds)}"
    if needy_pegs and not (hopeful or sure or lead):
        idle, as_idle = (_earn_nothing(side, grounds) for side in (needy_pegs, other_pegs))
        return f"{idle}{grounds.since()}. Then {as_idle} either"
    text = "of the pegs swapped, "
    grounds = grounds._replace(to_say=grounds.to_say & ~grounds.sheet.affirmations)  # said as pegs, next
    if sure:
        text += (
            f"{grounds.known_pegs(sure)} {verb(len(sure), 'earn')} {other} {some(len(sure), 'mark')}, and "
        )
    since, spare = grounds.since(), len(hopeful) - lead
    affords = f"{other} gets {f'at most {in_words(spare)}' if spare else 'none'}"
    if not grounds.found & needy_pegs:
        return f"{text}{needy} can get {only(len(hopeful), 'mark')}{since}. Then {affords}"
    text += f"{needy} needs {some(sides.needed, 'mark')}"
    if sides.needed == len(hopeful):
        text += f". Only {pegs(hopeful)} can earn that{since}"
    else:
        text += f". {without('it could get', hopeful, grounds._replace(found=grounds.found & needy_pegs))}"
    return text + (f". It can get {only(len(hopeful))}, so {affords}" if grounds.found & ~needy_pegs else "")


def _earn_nothing(side: Claims, grounds: Grounds) -> str:
    return f"{pegs(grounds.sheet.read(side))} {verb(side.bit_count(), 'earn')} nothing"


def _change(change: int, mark: str) -> str:
    if change == 0:
        return f"just as many {mark}s"
    return some(abs(change), f"{'more' if change > 0 else 'fewer'} {mark}")


def _numbers(claims: list[Claim]) -> list[int]:
    return sorted(claim.number for claim in claims)
