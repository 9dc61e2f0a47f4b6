"""Facts, pegs, holes and counts in a player's words: the pieces that the coach's sentences are made of."""

from collections.abc import Iterable, Sequence

from pegwise.coach.reasoning.claims import Claim, ClaimKind, claim_table
from pegwise.core.facts import Fact
from pegwise.core.rules import is_letter_board
from pegwise.core.symbols import Spelling
from pegwise.wording.english import capitalise, guess_numbers, listed, number_word
from pegwise.wording.sentence import Pegs, Reference, Sentence, worded


def symbol_noun(spelling: Spelling) -> str:
    """Return what this board's symbols are called: `colour`, `letter`, `digit` or, if renamed, `symbol`."""
    if spelling.names:
        return "symbol"
    return "colour" if spelling.rules.colours else "letter" if is_letter_board(spelling.rules) else "digit"


def say_count(number: int, noun: str) -> str:
    """Say a number of things in words: `no marks`, `one mark`, `two marks`."""
    return f"{number_word(number)} {noun}{'' if number == 1 else 's'}"


def say_only(number: int, noun: str = "") -> str:
    """Say that there are few: `only two marks` or `no marks`, and without a noun `only two` or `none`."""
    if number == 0:
        return say_count(0, noun) if noun else "none"
    return f"only {say_count(number, noun) if noun else number_word(number)}"


def uses_or_use(number: int) -> str:
    return "uses" if number == 1 else "use"


def is_or_are(number: int) -> str:
    return "is" if number == 1 else "are"


def say_holes(numbers: Iterable[int], conjunction: str = "and") -> Sentence:
    """List holes by their numbers: `hole 2`, `holes 1 and 4`, `hole 1 or 4`."""
    ordered = sorted(set(numbers))
    noun = "holes" if len(ordered) > 1 and conjunction == "and" else "hole"
    return Sentence(Reference(f"{noun} {listed(ordered, conjunction)}"))


def numbers_by_symbol(claims: Iterable[Claim], kind: ClaimKind | None = None) -> dict[str, list[int]]:
    """Group the claims' holes or counts by symbol, taking only claims of one kind if that is given."""
    numbers: dict[str, list[int]] = {}
    for claim in claims:
        if kind in (None, claim.kind):
            numbers.setdefault(claim.symbol, []).append(claim.number)
    return numbers


def say_symbols(spelling: Spelling, symbols: Iterable[str], conjunction: str = "and") -> Sentence:
    """List symbols by their names: `red (1), orange (2) and blue (5)`."""
    return listed(map(spelling.say, symbols), conjunction)


def say_copies(spelling: Spelling, symbol: str, number: int, adjective: str = "") -> Sentence:
    """Say a number of pegs of one symbol: `one red (1)`, `two extra reds (1)`."""
    name, key = spelling.name(symbol), spelling.say(symbol).removeprefix(spelling.name(symbol))
    # A player's own name may have any plural, or none.
    plural = "'s" if len(name) == 1 else " pegs" if spelling.names else "s"
    words = name + ("" if number == 1 else plural) + key
    return worded("{} {}{}", number_word(number), adjective, Pegs(words, (spelling.faces[symbol],)))


def say_pegs(spelling: Spelling, claims: Iterable[Claim], extra: str = "an extra ") -> Sentence:
    """List the pegs that some "at least" claims stand for: `red (1), an extra blue (5) and two greens (4)`.

    `extra` goes before a symbol whose first peg isn't among them.
    """
    phrases = []
    for symbol, numbers in sorted(numbers_by_symbol(claims).items(), key=lambda item: len(item[1])):
        adjective = extra if numbers[0] > 1 else ""
        several = say_copies(spelling, symbol, len(numbers), adjective.removeprefix("an "))
        phrases.append(several if len(numbers) > 1 else adjective + spelling.say(symbol))
    return listed(phrases)


def say_marks_of(guess: str, number: int, noun: str = "mark") -> Sentence:
    """Name the marks of a guess: `guess 2's mark`, `guess 2's two exact marks`."""
    return worded("{}'s {}", guess, noun if number == 1 else say_count(number, noun))


def join_clauses(clauses: Sequence[str]) -> Sentence:
    """Join clauses with commas, even before the final `and`, since each may have a list inside it."""
    *most, last = clauses
    return worded("{}, and {}", Sentence(", ").join(most), last) if most else Sentence(last)


def say_claims(spelling: Spelling, claims: Sequence[Claim], *, is_heading: bool = False) -> Sentence:
    """State the claims: `hole 2 is red (1), and there is no blue (5)`. A heading may be `no blue (5)`."""
    placements, denials = _placement_clauses(spelling, claims), _denial_clauses(spelling, claims)
    counts = _count_clauses(spelling, claims, is_brief=is_heading and not (placements or denials))
    return join_clauses([*placements, *counts, *denials])


def say_fact(spelling: Spelling, fact: Fact) -> Sentence:
    """State a fact as a whole sentence: `Hole 2 is red (1).`"""
    table = claim_table(spelling.rules)
    return capitalise(say_claims(spelling, table.decode(table.from_fact(fact))) + ".")


def _placement_clauses(spelling: Spelling, claims: Sequence[Claim]) -> list[Sentence]:
    """Return one clause for all the "in the hole" claims, if there are any: `holes 1 and 2 are red (1)`."""
    held = dict(sorted((claim.number, claim.symbol) for claim in claims if claim.kind is ClaimKind.IN_HOLE))
    if not held:
        return []
    symbols = held.values() if len(set(held.values())) > 1 else set(held.values())
    return [worded("{} {} {}", say_holes(held), is_or_are(len(held)), say_symbols(spelling, symbols))]


def _count_clauses(spelling: Spelling, claims: Sequence[Claim], is_brief: bool) -> list[Sentence]:
    """Return clauses for the "at least" and "at most" claims. If `is_brief`, they may omit `there is`."""
    least, most = numbers_by_symbol(claims, ClaimKind.AT_LEAST), numbers_by_symbol(claims, ClaimKind.AT_MOST)
    present, absent, bounds = [], [], dict[str, list[Sentence]]()
    for symbol in least | most:
        low, high = max(least.get(symbol, [0])), min(most.get(symbol, [spelling.rules.holes]))
        if high == 0:
            absent.append(symbol)
        elif symbol not in most and low == 1:
            present.append(symbol)
        elif low == high or not (symbol in most and low):
            words = "exactly" if low == high else "at least" if low else "at most"
            bounds.setdefault(words, []).append(say_copies(spelling, symbol, low or high))
        else:
            words = f"{number_word(low)} {'or' if high == low + 1 else 'to'}"
            bounds.setdefault(words, []).append(say_copies(spelling, symbol, high))
    clauses = [worded("{} {}", words, listed(copies)) for words, copies in bounds.items()]
    if absent:
        clauses.append(worded("no {}", say_symbols(spelling, absent, "or")))
    if clauses and (present or not is_brief):
        clauses[0] = ("the code has " if bounds else "there is ") + clauses[0]
    if present:
        symbols = say_symbols(spelling, present)
        clauses.insert(0, worded("{} {} in the code", symbols, is_or_are(len(present))))
    return clauses


def _denial_clauses(spelling: Spelling, claims: Sequence[Claim]) -> list[Sentence]:
    """Return clauses for the "not in the hole" claims, by hole or by symbol, whichever takes fewer."""
    denied = numbers_by_symbol(claims, ClaimKind.NOT_IN_HOLE)
    by_hole, by_symbol = [], []
    for hole in sorted(set().union(*denied.values())):
        symbols = [symbol for symbol, holes in denied.items() if hole in holes]
        by_hole.append(worded("{} isn't {}", say_holes([hole]), say_symbols(spelling, symbols, "or")))
    for symbol, holes in denied.items():
        by_symbol.append(worded("{} isn't in {}", spelling.say(symbol), say_holes(holes, "or")))
    return min(by_hole, by_symbol, key=len)


def say_proof(turns: tuple[int, ...]) -> str:
    """Say which guesses prove a fact, with no full stop: `Guesses 1 and 2 prove it`."""
    return f"{guess_numbers(turns).capitalize()} {'proves' if len(turns) == 1 else 'prove'} it"
