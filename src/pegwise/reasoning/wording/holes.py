"""Why the code's having one peg in each hole gives what it gives, or can't be met."""

from pegwise.reasoning.claims import union
from pegwise.reasoning.sums import Sum
from pegwise.reasoning.wording.grounds import Grounds
from pegwise.reasoning.wording.guesses import without
from pegwise.reasoning.wording.phrases import (
    by_symbol,
    clauses,
    holes,
    is_or_are,
    only,
    pegs,
    slot,
    some,
    them,
    verb,
)
from pegwise.wording.english import in_words, listed


def full_house(clue: Sum, grounds: Grounds) -> str:
    (caps, owes), sure, hopeful = (
        clue.ways(grounds.known, grounds.found),
        grounds.certain(clue.plus),
        grounds.possible(clue.plus),
    )
    every = f"the {some(clue.total, 'hole')}"
    if grounds.is_broken and caps:
        return f"{pegs(sure)} would make {some(len(sure), 'peg')} for {every}"
    if grounds.is_broken:
        return f"there would be {only(len(hopeful), 'peg')} to fill {every}{grounds.since()}"
    if not owes:
        share = "" if len(sure) == clue.total else f"{in_words(len(sure))} of "
        return f"{grounds.known_pegs(sure)} {verb(len(sure), 'fill')} {share}{every}"
    if caps or len(hopeful) == clue.total or len(by_symbol(hopeful)) == 1:
        return f"only {listed(map(slot, by_symbol(hopeful)))} can fill {every}{grounds.since()}"
    return f"all {some(clue.total, 'hole')} must be filled. {without('we could fill', hopeful, grounds)}"


def last_symbol(clue: Sum, grounds: Grounds) -> str:
    sheet = grounds.sheet
    hole = sheet.read(clue.plus)[0].number
    spent = by_symbol(claim for claim in sheet.read(grounds.to_say & sheet.placings) if claim.number != hole)
    used = f"{listed(map(slot, spent))} {is_or_are(len(spent))} used up in other holes" if spent else ""
    left = "no" if grounds.is_broken else "only one"
    since = grounds.since(union(map(sheet.about, spent)), used)
    return f"{left} {grounds.kind} is left for hole {hole}{since}"


def last_holes(clue: Sum, grounds: Grounds) -> str:
    sheet, left = grounds.sheet, len(grounds.possible(clue.plus))
    symbol = sheet.read(clue.plus)[0].symbol
    filled = grounds.to_say & sheet.placings & ~clue.plus
    numbers = [claim.number for claim in sheet.read(filled)]
    taken = f"{holes(numbers)} {is_or_are(len(numbers))} taken" if numbers else ""
    room = f"{only(left, 'hole')} {is_or_are(left)} left" if left else "no hole is left"
    needs, since = grounds.certain(clue.minus), grounds.since(filled | clue.minus, taken)
    if len(needs) == sheet.rules.holes and not grounds.is_broken:
        return f"{pegs(needs)} take up every hole"
    if grounds.to_say & clue.minus:
        return f"{clauses(needs)[0]}, and {room} for {them(len(needs))}{since}"
    return f"{room} for {pegs(needs) if needs else slot(symbol)}{since}"
