"""Why one guess's marks give what they give, or can't be earned.

Every text starts in lower case and has no last full stop.
"""

from pegwise.reasoning.claims import Claim, Claims, Says, union
from pegwise.reasoning.misplaced import Misplaced
from pegwise.reasoning.sums import Sum
from pegwise.reasoning.wording.grounds import Grounds
from pegwise.reasoning.wording.phrases import (
    by_symbol,
    holes,
    is_or_are,
    joined,
    only,
    pegs,
    slot,
    some,
    sources,
    them,
    verb,
)
from pegwise.wording.english import in_words, listed


def exact_marks(clue: Sum, grounds: Grounds) -> str:
    total, (caps, _) = clue.total, clue.ways(grounds.known, grounds.found)
    guess = f"guess {clue.turns[0]}"
    has = f"{guess} has {some(total, 'exact mark')}"
    if not caps:
        hopeful = [claim.number for claim in grounds.possible(clue.plus)]
        if grounds.is_broken:
            where = f"only {holes(hopeful)}" if hopeful else "none of its pegs"
            return f"{has}, and {where} could be exact{grounds.since()}"
        if total == grounds.sheet.rules.holes:
            return f"{guess} is exact in every hole"
        return f"{has}, and only {holes(hopeful)} can earn {them(total)}{grounds.since()}"
    if not (sure := sorted(grounds.certain(clue.plus), key=lambda claim: claim.number)):
        return has
    in_place = listed(f"the {slot(key, len(at))} in {holes(at)}" for key, at in by_symbol(sure).items())
    if grounds.is_broken:
        return f"{guess} has {only(total, 'exact mark')}, and {in_place} would earn {in_words(len(sure))}"
    return f"{has}, and {in_place} {_earn_all(total)}"


def marks(clue: Sum, grounds: Grounds) -> str:
    total, (caps, owes) = clue.total, clue.ways(grounds.known, grounds.found)
    guess, sure, hopeful = f"guess {clue.turns[0]}", grounds.certain(clue.plus), grounds.possible(clue.plus)
    in_all = " in all" if all(grounds.turns[0].mark) else ""
    has = f"{guess} has {some(total, 'mark')}{in_all}"
    if grounds.is_broken and caps:
        return f"{guess} has {only(total, 'mark')}{in_all}, and {pegs(sure)} would earn {in_words(len(sure))}"
    if grounds.is_broken:
        return f"{has}, and it could earn {only(len(hopeful))}{grounds.since()}"
    if not owes:
        return _marks_used(clue, grounds, has)
    if total == grounds.sheet.rules.holes:
        return f"{has}, one for each of its pegs"
    if len(by_symbol(hopeful)) == 1:
        return f"{has}, and only {slot(hopeful[0].symbol)} can earn {them(total)}{grounds.since()}"
    if caps:
        return f"{has}, and its pegs other than {others(clue, grounds, 'earn')}"
    if len(hopeful) == total:
        return f"{has}, and only its {pegs(hopeful)} can earn {them(total)}{grounds.since()}"
    return f"{has}. {without('it could earn', hopeful, grounds)}"


def _marks_used(clue: Sum, grounds: Grounds, has: str) -> str:
    total, sure = clue.total, grounds.certain(clue.plus)
    if len(sure) == total:
        return f"{has}, and {grounds.known_pegs(sure)} {_earn_all(total)}" if total else has
    capped = by_symbol(grounds.findings)
    played = pegs(claim for claim in grounds.sheet.read(clue.plus) if claim.symbol in capped)
    if not sure:
        return f"guess {clue.turns[0]} has {played}, but {only(total, 'mark')}"
    earned = f"{grounds.known_pegs(sure)} {verb(len(sure), 'earn')} {in_words(len(sure))}"
    return f"{has}, and {earned}. That leaves {only(total - len(sure))} for its {played}"


def others(clue: Sum, grounds: Grounds, do: str) -> str:
    """`red earn at most one, since...`. A count that is pinned from both sides is always of one symbol."""
    symbol = grounds.findings[0].symbol
    least, most = (
        sum(claim.symbol != symbol for claim in side(clue.plus))
        for side in (grounds.certain, grounds.possible)
    )
    span = f"{in_words(least)} to {in_words(most)}" if least else f"at most {in_words(most)}"
    if least == most:
        span = f"exactly {in_words(most)}" if most else "none"
    return f"{slot(symbol)} {do} {span}{grounds.since()}"


def without(could: str, hopeful: list[Claim], grounds: Grounds) -> str:
    """How far the other symbols fall short, for each one that is owed."""
    short: dict[int, list[str]] = {}
    for symbol in by_symbol(grounds.findings):
        short.setdefault(sum(claim.symbol != symbol for claim in hopeful), []).append(
            f"without {slot(symbol)}"
        )
    parts = [f"{', or '.join(symbols)}, {could} {only(number)}" for number, symbols in short.items()]
    return "; ".join(parts) + grounds.since()


def unmatched(clue: Sum, grounds: Grounds) -> str:
    left, (caps, owes), every = clue.total, clue.ways(grounds.known, grounds.found), grounds.sheet.rules.holes
    sure, hopeful = grounds.certain(clue.plus), grounds.possible(clue.plus)
    has = f"guess {clue.turns[0]} has {some(every - left, 'mark')}"
    if left == 0:
        same = f"{has}, so the code is made of the same pegs"
        return f"{same}, with no room for {sources(sure)}" if grounds.is_broken else same
    missing = (
        f"{has}, so it is missing {only(left) if caps else in_words(left)} of the code's {some(every, 'peg')}"
    )
    if grounds.is_broken and caps:
        return f"{missing}, and {pegs(sure)} would make {in_words(len(sure))}"
    if grounds.is_broken:
        return f"{missing}, and there could be {only(len(hopeful))}{grounds.since()}"
    if owes and (len(by_symbol(hopeful)) == 1 or not caps):
        return (
            f"{missing}. {'That' if left == 1 else 'Those'} can only be {sources(hopeful)}{grounds.since()}"
        )
    if owes:
        return f"{missing}. {grounds.kind}s other than {others(clue, grounds, 'make up')}"
    if len(sure) == left:
        return f"{missing}. {'That' if left == 1 else 'Those'} must be {grounds.known_pegs(sure)}"
    among = (
        f". {grounds.known_pegs(sure)} {is_or_are(len(sure))} {in_words(len(sure))} of those" if sure else ""
    )
    return missing + among


def misplaced_marks(clue: Misplaced, grounds: Grounds) -> str:
    total, earners = clue.mark.misplaced, clue.earners(grounds.known)
    guess, earned = f"guess {clue.turns[0]}", sum(earners.values())
    earning = f"its {listed(slot(symbol, number) for symbol, number in earners.items())}" if earners else ""
    if grounds.is_broken:
        would = f"{earning} would earn {in_words(earned)}"
        return f"{guess} has {only(total, 'misplaced mark')}, and {would}{grounds.since()}"
    text, rest = f"{guess} has no misplaced marks, so each of its pegs", grounds.to_say
    if total:
        rest &= ~_about(grounds, earners)
        since = grounds._replace(minds_repeats=False).since(without=rest)
        earn = f"{earning} {verb(earned, 'earn')} {them(total)}{since}"
        text = f"{guess} has {some(total, 'misplaced mark')}, and {earn}. Each of its other pegs"
    text += " is exact or earns nothing"
    if premises := grounds.premises(without=~rest):
        text += f". {'Also,' if grounds.is_supposed else 'We know that'} {joined(premises)}"
    if strays := by_symbol(claim for claim in grounds.findings if claim.says is Says.NOT_IN_HOLE):
        if grounds.sheet.rules.repeats:
            text += (
                f". The guess has more {listed(map(slot, strays))} than can be exact, and a spare one would "
                "earn a misplaced mark if the code had it in a new hole"
            )
        else:
            stray = listed(map(slot, strays), "or")
            text += f". In a hole where it wasn't played, {stray} would earn a misplaced mark"
    return text


def _about(grounds: Grounds, symbols: dict[str, int]) -> Claims:
    """The claims about these symbols, and about what fills the holes where they were played."""
    sheet, guess = grounds.sheet, grounds.turns[0].guess
    filling = (
        sheet.in_hole(key, hole)
        for hole, peg in enumerate(guess, 1)
        if peg in symbols
        for key in sheet.rules.symbols
    )
    return union([*filling, *map(sheet.about, symbols)])


def _earn_all(number: int) -> str:
    return {1: "earns it", 2: "earn both"}.get(number, "earn them all")
