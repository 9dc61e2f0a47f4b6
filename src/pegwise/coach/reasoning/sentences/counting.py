"""The reasons of the easy techniques that count: one guess's marks, the code's pegs, or the holes left.

A finding is *owed* if it says that something is there, because too little else is possible. It is *capped*
if it says that something isn't, because enough else is certain.
"""

from pegwise.coach.reasoning.claims import Claims
from pegwise.coach.reasoning.sentences.grounds import Grounds
from pegwise.coach.reasoning.sentences.phrases import (
    by_symbol,
    holes,
    is_or_are,
    joined,
    marks_of,
    named,
    only,
    some,
    verb,
)
from pegwise.coach.reasoning.sums import Sum
from pegwise.wording.english import capital, guess_numbers, in_words
from pegwise.wording.sentence import Sentence, spaced, worded


def exact_marks(clue: Sum, grounds: Grounds) -> Sentence:
    if grounds.is_broken:
        return _miscounted(clue, grounds, "exact mark")
    guess = guess_numbers(clue.turns)
    marks = marks_of(guess, clue.total, "exact mark")
    if grounds.found & clue.plus:
        hopeful = grounds.possible(clue.plus)
        which = "nothing else" if hopeful == grounds.findings else "only " + holes(c.number for c in hopeful)
        return worded("{} can earn {}.", which, marks)
    if sure := grounds.certain(clue.plus):
        return worded("{} {} up {}.", holes(claim.number for claim in sure), verb(len(sure), "use"), marks)
    return guess + " has no exact marks."


def all_marks(clue: Sum, grounds: Grounds) -> Sentence:
    if grounds.is_broken:
        return _miscounted(clue, grounds, "mark")
    guess, sure = guess_numbers(clue.turns), grounds.certain(clue.plus)
    marks, (is_capped, is_owed) = marks_of(guess, clue.total), clue.ways(grounds.known, grounds.found)
    others = sum(claim.symbol not in grounds.symbols for claim in sure)
    if is_capped and is_owed and others:
        return worded("The other pegs earn exactly {} of {}.", in_words(others), marks)
    if is_owed:
        return earners(grounds, clue.plus, clue.total, guess)
    if sure:
        share = "" if len(sure) == clue.total else f"{in_words(len(sure))} of "
        return worded("{} {} up {}{}.", grounds.ours(sure), verb(len(sure), "use"), share, marks)
    has = worded("{} has {}.", guess, only(clue.total, "mark"))
    return worded("{} More {} would earn more.", has, grounds.named("or")) if clue.total else has


def earners(grounds: Grounds, side: Claims, needed: int, guess: str = "") -> Sentence:
    """Why the pegs that were found must earn some of the marks that a guess needs from this side."""
    hopeful = grounds.possible(side)
    if len(hopeful) > needed and len(by_symbol(hopeful)) > 1:
        without = "Without" if grounds.findings[-1].number == 1 else "With fewer"
        return worded(
            "{} {}, {} couldn't earn {}.", without, grounds.named(), guess or "it", some(needed, "mark")
        )
    marks = marks_of(guess, needed) if guess else "that"
    return worded("Only {} can earn {}.", named(grounds.spelling, by_symbol(hopeful)), marks)


def _miscounted(clue: Sum, grounds: Grounds, mark: str) -> Sentence:
    is_over, _ = clue.ways(grounds.known, grounds.found)
    would = len(grounds.certain(clue.plus) if is_over else grounds.possible(clue.plus))
    bound = "at least " if is_over else "at most " if would else ""
    guess = guess_numbers(clue.turns)
    return worded("{} would earn {}{}, not {}.", guess, bound, some(would, mark), in_words(clue.total))


def unmatched(clue: Sum, grounds: Grounds) -> Sentence:
    guess, earned = guess_numbers(clue.turns), some(grounds.sheet.rules.holes - clue.total, "mark")
    if grounds.is_broken:
        is_over, _ = clue.ways(grounds.known, grounds.found)
        lacking = grounds.certain(clue.plus) if is_over else grounds.possible(clue.plus)
        what = Sentence("" if is_over else "only ", grounds.pegs(lacking)) if lacking else "nothing"
        too = "overfill" if is_over else "not fill"
        return worded("{}'s {}, with {} besides, would {} the code.", guess, earned, what, too)
    if clue.total == 0:
        return worded("{} has {}, so the code has just the same pegs.", guess, earned)
    rest = worded("{} has {}, so the code has {}.", guess, earned, some(clue.total, "other peg"))
    return spaced(rest, share_out(grounds, clue.plus, clue.total))


def full_house(clue: Sum, grounds: Grounds) -> Sentence:
    every = some(clue.total, "hole")
    if not grounds.is_broken:
        return spaced(f"The code has {some(clue.total, 'peg')}.", share_out(grounds, clue.plus, clue.total))
    if len(sure := grounds.certain(clue.plus)) > clue.total:
        return worded("{} would all have to fit in {}.", grounds.pegs(sure), every)
    left = grounds.possible(clue.plus)
    return worded("{} would be left to fill {}.", "only " + grounds.pegs(left) if left else "nothing", every)


def share_out(grounds: Grounds, side: Claims, number: int) -> Sentence:
    """Which pegs make up a number of them, or what room those that are known leave."""
    if grounds.found & side:
        hopeful = grounds.possible(side)
        others = [claim for claim in hopeful if claim.symbol not in grounds.symbols]
        if len(by_symbol(hopeful)) == 1:
            return worded("Only {} is possible.", grounds.named())
        if len(hopeful) > number:
            return worded("Besides {}, there can be only {}.", grounds.named(), grounds.pegs(others))
        return worded("Only {} {} possible.", grounds.pegs(hopeful), is_or_are(len(hopeful)))
    if sure := grounds.certain(side):
        if len(sure) == number:
            return worded("{} {}.", "That is" if number == 1 else "Those are", grounds.ours(sure))
        return capital(
            worded("{} {} {}.", grounds.ours(sure), is_or_are(len(sure)), in_words(len(sure)) + " of them")
        )
    return Sentence()


def last_symbol(clue: Sum, grounds: Grounds) -> Sentence:
    sheet, known = grounds.sheet, grounds.known
    out = by_symbol(sheet.read(clue.plus & sheet.opposite(known)))
    absent = [key for key in out if known & sheet.at_most(key, 0)]
    placed = by_symbol(grounds.certain(sheet.placings))
    spent = [
        key for key, at in placed.items() if len(at) == sheet.most or known & sheet.at_most(key, len(at))
    ]
    denied = [key for key in out if key not in absent + spent]
    causes = [
        worded(template, named(grounds.spelling, symbols, last))
        for template, symbols, last in (
            ("no {}", absent, "or"),
            ("{} " + is_or_are(len(spent)) + " used up", spent, "and"),
            ("it isn't {}", denied, "or"),
        )
        if symbols
    ]
    hole = holes([sheet.read(clue.plus)[0].number])
    start = "nothing fits " + hole if grounds.is_broken else "nothing else fits"
    return worded("{}: {}.", start, Sentence("; ").join(causes))


def last_holes(clue: Sum, grounds: Grounds) -> Sentence:
    sheet, needs = grounds.sheet, grounds.certain(clue.minus)
    symbol = grounds.spelling.say(sheet.read(clue.plus)[0].symbol)
    left = [claim.number for claim in grounds.possible(clue.plus)]
    taken = [claim.number for claim in grounds.certain(sheet.placings) if claim.number not in left]
    denied = [claim.number for claim in sheet.read(sheet.opposite(clue.plus) & grounds.known)]
    denied = [hole for hole in denied if hole not in taken]
    causes = [worded("{} {} taken", holes(taken), is_or_are(len(taken)))] if taken else []
    causes += [worded("{} isn't in {}", symbol, holes(denied, "or"))] if denied else []
    if grounds.is_broken:
        return worded("there is no room for {}: {}.", grounds.pegs(needs), joined(causes))
    if not grounds.found & clue.plus:
        return worded("{} {} left: {}.", only(len(left), "hole"), is_or_are(len(left)), joined(causes))
    nowhere = worded("{} can go nowhere else", grounds.ours(needs))
    return worded("{}: {}.", nowhere, causes[-1]) if denied else nowhere + "."
