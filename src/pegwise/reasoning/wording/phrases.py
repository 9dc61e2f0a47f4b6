"""Claims, pegs and holes in a player's words.

A symbol is left as a slot until a whole text is `spelled`, since only its first mention carries its key.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby

from pegwise.core.rules import is_letter_board
from pegwise.core.symbols import Spelling
from pegwise.reasoning.claims import Claim, Says
from pegwise.wording.english import capital, in_words, listed

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_SENTENCE_START = re.compile(r"(^|[.?] )(\w)")
_SLOT = re.compile(r"<(\w)(s?)>")


def slot(symbol: str, number: int = 1) -> str:
    return f"<{symbol}>" if number == 1 else f"<{symbol}s>"


def spelled(spelling: Spelling, text: str) -> str:
    """With its symbols named and its sentences begun with capitals."""
    said: set[str] = set()

    def word(found: re.Match[str]) -> str:
        symbol, name = found[1], spelling.name(found[1])
        key = "" if symbol in said else spelling.say(symbol).removeprefix(name)
        said.add(symbol)
        if found.start() == 0 or text.endswith(". ", 0, found.start()):
            name = capital(name)
        if not found[2]:
            return name + key
        # A player's own name may have any plural, or none.
        return name + ("'s" if len(name) == 1 else " pegs" if spelling.names else "s") + key

    text = _SENTENCE_START.sub(lambda found: found[0].upper(), text)
    return _SLOT.sub(word, text)


def kind_of_symbol(spelling: Spelling) -> str:
    """A player's own symbols could be anything."""
    if spelling.names:
        return "symbol"
    return "colour" if spelling.rules.colours else "letter" if is_letter_board(spelling.rules) else "digit"


def some(number: int, thing: str) -> str:
    """`no marks`, `one mark`, `two marks`."""
    return f"{in_words(number)} {thing}{'' if number == 1 else 's'}"


def only(number: int, thing: str = "") -> str:
    """`only two marks`, `no marks`; or `only two`, `none`."""
    if number == 0:
        return some(0, thing) if thing else "none"
    return f"only {some(number, thing) if thing else in_words(number)}"


def verb(number: int, plural: str) -> str:
    return plural + "s" if number == 1 else plural


def is_or_are(number: int) -> str:
    return "is" if number == 1 else "are"


def them(number: int) -> str:
    return "it" if number == 1 else "them"


def holes(numbers: Iterable[int], last: str = "and") -> str:
    """`hole 2`, `holes 1 and 4`, `hole 1 or 4`."""
    ordered = sorted(set(numbers))
    return f"{'holes' if len(ordered) > 1 and last == 'and' else 'hole'} {listed(ordered, last)}"


def by_symbol(claims: Iterable[Claim]) -> dict[str, list[int]]:
    numbers: dict[str, list[int]] = {}
    for claim in claims:
        numbers.setdefault(claim.symbol, []).append(claim.number)
    return numbers


def pegs(claims: Iterable[Claim], last: str = "and") -> str:
    """The pegs that some "at least" claims count: `red and blue`, `two reds and one blue`, `a second red`."""
    counted = by_symbol(claims)
    are_single = all(numbers == [1] for numbers in counted.values())
    return listed(
        (slot(key) if are_single else _pegs(key, numbers) for key, numbers in counted.items()), last
    )


def _pegs(symbol: str, numbers: list[int]) -> str:
    if numbers[0] == 1:
        return _so_many(symbol, len(numbers))
    if len(numbers) == 1 and numbers[0] <= len(_ORDINALS):
        return f"{'an' if numbers[0] == 8 else 'a'} {_ORDINALS[numbers[0] - 1]} {slot(symbol)}"
    return f"{in_words(len(numbers))} more {slot(symbol, len(numbers))}"


def _so_many(symbol: str, number: int) -> str:
    return f"{in_words(number)} {slot(symbol, number)}"


def sources(claims: Iterable[Claim]) -> str:
    """Where more pegs could come from: `green or another red`."""
    counted = by_symbol(claims)
    return listed(
        (("another " if numbers[0] > 1 else "") + slot(key) for key, numbers in counted.items()), "or"
    )


def joined(clauses: Sequence[str]) -> str:
    """Clauses that may have lists inside them."""
    if len(clauses) == 2 and not any(re.search(", | and | or ", clause) for clause in clauses):
        return " and ".join(clauses)
    return ", and ".join([", ".join(clauses[:-1]), clauses[-1]]) if len(clauses) > 1 else "".join(clauses)


def clauses(claims: Sequence[Claim]) -> list[str]:
    """`hole 2 is red`, `there is no green or blue`: as few as will say it all."""
    placed = sorted((claim for claim in claims if claim.says is Says.IN_HOLE), key=lambda claim: claim.number)
    return [
        *(
            f"{holes(numbers)} {is_or_are(len(numbers))} {slot(symbol)}"
            for symbol, numbers in by_symbol(placed).items()
        ),
        *_counts(claims),
        *_denials([claim for claim in claims if claim.says is Says.NOT_IN_HOLE]),
    ]


def _counts(claims: Sequence[Claim]) -> list[str]:
    least = {key: max(ns) for key, ns in by_symbol(c for c in claims if c.says is Says.AT_LEAST).items()}
    most = {key: min(ns) for key, ns in by_symbol(c for c in claims if c.says is Says.AT_MOST).items()}
    exactly = {key: number for key, number in least.items() if most.get(key) == number}
    least = {key: number for key, number in least.items() if key not in exactly}
    absent = [slot(key) for key, number in most.items() if number == 0]
    most = {key: number for key, number in most.items() if number and key not in exactly}
    bounds = [_between(key, least.pop(key), most.pop(key)) for key in [*least] if key in most]
    present = []
    if least and max(least.values()) == 1:
        present.append(f"{listed(map(slot, least))} {is_or_are(len(least))} in the code")
        least = {}
    for words, numbers in (("exactly", exactly), ("at least", least), ("at most", most)):
        if numbers:
            bounds.append(f"{words} {listed(_so_many(*pair) for pair in numbers.items())}")
    present += [f"the code has {joined(bounds)}"] if bounds else []
    return present + ([f"there is no {listed(absent, 'or')}"] if absent else [])


def _between(symbol: str, least: int, most: int) -> str:
    return f"{in_words(least)} {'or' if most == least + 1 else 'to'} {_so_many(symbol, most)}"


def _denials(claims: list[Claim]) -> list[str]:
    """Hole by hole or symbol by symbol, whichever is shorter."""
    in_order = sorted(claims, key=lambda claim: claim.number)
    of_holes = [
        f"hole {hole} isn't {listed((slot(claim.symbol) for claim in group), 'or')}"
        for hole, group in groupby(in_order, lambda claim: claim.number)
    ]
    of_symbols = [
        f"{slot(key)} isn't in {holes(numbers, 'or')}" for key, numbers in by_symbol(claims).items()
    ]
    return min(of_holes, of_symbols, key=len)
