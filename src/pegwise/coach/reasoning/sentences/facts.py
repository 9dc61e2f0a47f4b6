"""Facts as whole sentences: as they are, as an idea to try, and as what would follow from that idea."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import Enum, auto

from pegwise.coach.reasoning.claims import Claim, ClaimKind, claim_table
from pegwise.core.facts import Fact
from pegwise.core.symbols import Spelling
from pegwise.wording.messages import _, all_of, in_words, ngettext, none_of
from pegwise.wording.sentence import Sentence, spaced


class Mood(Enum):
    """How claims are stated."""

    FACT = auto()
    FOLLOWS = auto()  # from an idea that is being tried
    FOLLOWED = auto()  # the same, on an earlier card


def numbers_by_symbol(claims: Iterable[Claim], kind: ClaimKind | None = None) -> dict[str, list[int]]:
    """Group the claims' holes or counts by symbol, taking only claims of one kind if that is given."""
    numbers: dict[str, list[int]] = {}
    for claim in claims:
        if kind in (None, claim.kind):
            numbers.setdefault(claim.symbol, []).append(claim.number)
    return numbers


def holes_in(claims: Iterable[Claim]) -> list[int]:
    """Return, in order, the holes that some claims are about."""
    return sorted(claim.number for claim in claims)


def peg_claims(counts: Mapping[str, int]) -> list[Claim]:
    """Return an "at least" claim for each of so many pegs of each symbol, so that they can be named."""
    return [Claim(ClaimKind.AT_LEAST, key, nth + 1) for key in sorted(counts) for nth in range(counts[key])]


def name_pegs(spelling: Spelling, claims: Iterable[Claim]) -> Iterator[Sentence]:
    """Name the pegs that some "at least" claims stand for: `red`, `a second blue`, `two green pegs`."""
    # Single pegs come first, or "two green pegs and red" might be read as two of each.
    for symbol, (first, *later) in sorted(numbers_by_symbol(claims).items(), key=lambda item: item[1][-1]):
        peg, count = spelling.say(symbol), 1 + len(later)
        if first == 1:
            # Translators: {peg} is "red (1)", a letter or a digit. These phrases are listed in a {pegs}, as
            # in "red (1) and two green (4) pegs". They must do for any sentence, and never start one.
            yield ngettext("one {peg}", "{number} {peg} pegs", count, peg=peg) if later else peg
        elif first <= 3 and not later:
            yield _("a second {peg}", peg=peg) if first == 2 else _("a third {peg}", peg=peg)
        else:
            yield ngettext("one more {peg}", "{number} more {peg} pegs", count, peg=peg)


def say_fact(spelling: Spelling, fact: Fact) -> Sentence:
    """State a fact: `Hole 2 is red (1).`"""
    table = claim_table(spelling.rules)
    return say_claims(spelling, table.decode(table.from_fact(fact)))


def say_proof(turns: Sequence[int]) -> Sentence:
    """Say which guesses prove a fact: `Guesses 1 and 2 prove it.`"""
    # Translators: {turns} and {holes} are always numbers: "2", or "1, 2 and 4". "It" is a fact.
    return ngettext(
        "*Guess {turns}* proves it.", "*Guesses {turns}* prove it.", len(turns), turns=all_of(turns)
    )


def say_claims(spelling: Spelling, claims: Sequence[Claim], mood: Mood = Mood.FACT) -> Sentence:
    """State some claims in as few sentences as will do."""
    holes = numbers_by_symbol(claims, ClaimKind.IN_HOLE)
    used_up = [
        key for key in holes if Claim(ClaimKind.AT_MOST, key, len(holes[key])) in claims and mood is Mood.FACT
    ]
    rest = [claim for claim in claims if claim.symbol not in used_up]
    placed = {claim.number: claim.symbol for claim in rest if claim.kind is ClaimKind.IN_HOLE}
    return spaced(
        *(_say_only_places(spelling, symbol, holes[symbol]) for symbol in used_up),
        _say_placements(spelling, placed, mood) if placed else "",
        *_say_counts(spelling, rest, mood),
        *_say_denials(spelling, numbers_by_symbol(rest, ClaimKind.NOT_IN_HOLE), mood),
    )


def say_idea(spelling: Spelling, claim: Claim) -> Sentence:
    """Put a claim forward as an idea to try: `Suppose hole 2 is red (1).`"""
    peg = spelling.say(claim.symbol)
    match claim.kind, claim.number:
        case ClaimKind.IN_HOLE, hole:
            # Translators: End each statement with a full stop, which is dropped where it is a heading.
            return _("Suppose *hole {hole}* is {peg}.", hole=hole, peg=peg)
        case ClaimKind.NOT_IN_HOLE, hole:
            return _("Suppose *hole {hole}* isn't {peg}.", hole=hole, peg=peg)
        case ClaimKind.AT_LEAST, least:
            return ngettext(
                "Suppose the code has {peg}.",
                "Suppose the code has at least {number} {peg} pegs.",
                least,
                peg=peg,
            )
        case ClaimKind.AT_MOST, 0:
            return _("Suppose the code has no {peg}.", peg=peg)
        case _:
            return ngettext(
                "Suppose the code has at most one {peg}.",
                "Suppose the code has at most {number} {peg} pegs.",
                claim.number,
                peg=peg,
            )


def _say_only_places(spelling: Spelling, symbol: str, holes: list[int]) -> Sentence:
    return ngettext(
        "The only {peg} is in *hole {holes}*.",
        "The only {peg} pegs are in *holes {holes}*.",
        len(holes),
        peg=spelling.say(symbol),
        holes=all_of(holes),
    )


def _say_placements(spelling: Spelling, placed: dict[int, str], mood: Mood) -> Sentence:
    """Say which symbol is in each of some holes."""
    numbers = sorted(placed)
    symbols = [placed[hole] for hole in numbers]
    holes, pegs = all_of(numbers), all_of(map(spelling.say, symbols if len(set(symbols)) > 1 else symbols[0]))
    if mood is Mood.FOLLOWED:
        return ngettext(
            "We saw that *hole {holes}* would be {pegs}.",
            "We saw that *holes {holes}* would be {pegs}.",
            len(placed),
            holes=holes,
            pegs=pegs,
        )
    if mood is Mood.FOLLOWS:
        return ngettext(
            "Then *hole {holes}* would be {pegs}.",
            "Then *holes {holes}* would be {pegs}.",
            len(placed),
            holes=holes,
            pegs=pegs,
        )
    # Translators: {pegs} is one peg for all the holes, or a list with one for each.
    return ngettext(
        "*Hole {holes}* is {pegs}.", "*Holes {holes}* are {pegs}.", len(placed), holes=holes, pegs=pegs
    )


def _say_counts(spelling: Spelling, claims: Sequence[Claim], mood: Mood) -> Iterator[Sentence]:
    """Yield sentences on how often symbols are in the code. "Exactly" takes both of a symbol's bounds."""
    least = {key: max(counts) for key, counts in numbers_by_symbol(claims, ClaimKind.AT_LEAST).items()}
    most = {key: min(counts) for key, counts in numbers_by_symbol(claims, ClaimKind.AT_MOST).items()}
    present, absent = [], []
    for symbol in sorted(least | most, key=lambda symbol: (symbol in most, least.get(symbol, 0))):
        peg, low, high = spelling.say(symbol), least.get(symbol), most.get(symbol)
        if low and low == high and mood is Mood.FACT:
            yield ngettext(
                "The code has exactly one {peg}.", "The code has exactly {number} {peg} pegs.", low, peg=peg
            )
            continue
        if low and high and mood is Mood.FACT:
            # Translators: {most} is a bare number, from "two" up.
            yield ngettext(
                "The code has from one to {most} {peg} pegs.",
                "The code has from {number} to {most} {peg} pegs.",
                low,
                most=in_words(high),
                peg=peg,
            )
            continue
        if low:
            # Translators: This and "at most one {peg}" are listed in "The code has {pegs}."
            several = ngettext("at least one {peg}", "at least {number} {peg} pegs", low, peg=peg)
            present.append(several if low > 1 else peg)
        if high == 0:
            absent.append(peg)
        elif high:
            present.append(ngettext("at most one {peg}", "at most {number} {peg} pegs", high, peg=peg))
    if present:
        pegs = all_of(present)
        yield {
            Mood.FACT: _("The code has {pegs}.", pegs=pegs),
            Mood.FOLLOWS: _("Then the code would have {pegs}.", pegs=pegs),
            Mood.FOLLOWED: _("We saw that the code would have {pegs}.", pegs=pegs),
        }[mood]
    if absent:
        pegs = none_of(absent)
        yield {
            # Translators: After "no" or "isn't", {pegs} and {holes} may be lists with "or".
            Mood.FACT: _("There is no {pegs} in the code.", pegs=pegs),
            Mood.FOLLOWS: _("Then there would be no {pegs} in the code.", pegs=pegs),
            Mood.FOLLOWED: _("We saw that there would be no {pegs}.", pegs=pegs),
        }[mood]


def _say_denials(spelling: Spelling, denied: dict[str, list[int]], mood: Mood) -> Iterator[Sentence]:
    """Yield sentences on the holes that symbols aren't in: by hole or by symbol, whichever takes fewer."""
    by_symbol = [([symbol], holes) for symbol, holes in denied.items()]
    by_hole = [
        ([symbol for symbol in denied if hole in denied[symbol]], [hole])
        for hole in sorted(set().union(*denied.values()))
    ]
    for symbols, numbers in min(by_hole, by_symbol, key=len):
        pegs, holes = none_of(map(spelling.say, symbols)), none_of(numbers)
        if mood is Mood.FOLLOWED:
            yield _("We saw there would be no {pegs} in *hole {holes}*.", pegs=pegs, holes=holes)
        elif mood is Mood.FOLLOWS:
            yield _("Then there would be no {pegs} in *hole {holes}*.", pegs=pegs, holes=holes)
        elif len(numbers) > 1:
            yield _("There is no {pegs} in *hole {holes}*.", pegs=pegs, holes=holes)
        else:
            yield _("*Hole {hole}* isn't {pegs}.", pegs=pegs, hole=holes)
