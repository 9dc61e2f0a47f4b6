"""Claims, pegs and holes in a player's words."""

from collections.abc import Iterable, Sequence

from pegwise.coach.reasoning.claims import Claim, Says, sheet_of
from pegwise.core.facts import Fact
from pegwise.core.rules import is_letter_board
from pegwise.core.symbols import Spelling
from pegwise.wording.english import capital, guess_numbers, in_words, listed
from pegwise.wording.sentence import Pegs, Reference, Sentence, worded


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


def holes(numbers: Iterable[int], last: str = "and") -> Sentence:
    """`hole 2`, `holes 1 and 4`, `hole 1 or 4`."""
    ordered = sorted(set(numbers))
    noun = "holes" if len(ordered) > 1 and last == "and" else "hole"
    return Sentence(Reference(f"{noun} {listed(ordered, last)}"))


def by_symbol(claims: Iterable[Claim], *kinds: Says) -> dict[str, list[int]]:
    """The numbers in the claims about each symbol: in claims of these kinds only, if any are given."""
    numbers: dict[str, list[int]] = {}
    for claim in claims:
        if not kinds or claim.says in kinds:
            numbers.setdefault(claim.symbol, []).append(claim.number)
    return numbers


def named(spelling: Spelling, symbols: Iterable[str], last: str = "and") -> Sentence:
    return listed(map(spelling.say, symbols), last)


def so_many(spelling: Spelling, symbol: str, number: int, more: str = "") -> Sentence:
    """`one red (1)`, `two more reds (1)`."""
    name, key = spelling.name(symbol), spelling.say(symbol).removeprefix(spelling.name(symbol))
    # A player's own name may have any plural, or none.
    ending = "" if number == 1 else "'s" if len(name) == 1 else " pegs" if spelling.names else "s"
    return worded("{} {}{}", in_words(number), more, Pegs(name + ending + key, (spelling.faces[symbol],)))


def pegs(spelling: Spelling, claims: Iterable[Claim], extra: str = "an extra ") -> Sentence:
    """The pegs that some "at least" claims count: `red (1), an extra blue (5) and two greens (4)`."""
    phrases = []
    for symbol, numbers in sorted(by_symbol(claims).items(), key=lambda each: len(each[1])):
        more = extra if numbers[0] > 1 else ""
        several = so_many(spelling, symbol, len(numbers), more.removeprefix("an "))
        phrases.append(several if len(numbers) > 1 else more + spelling.say(symbol))
    return listed(phrases)


def marks_of(guess: str, number: int, mark: str = "mark") -> Sentence:
    """`guess 2's mark`, `guess 2's two exact marks`."""
    return worded("{}'s {}", guess, mark if number == 1 else some(number, mark))


def joined(phrases: Sequence[str]) -> Sentence:
    """Like `listed`, with a comma before the last phrase too, since each may have a list inside it."""
    *most, last = phrases
    return worded("{}, and {}", Sentence(", ").join(most), last) if most else Sentence(last)


def statement(spelling: Spelling, claims: Sequence[Claim], *, is_heading: bool = False) -> Sentence:
    """`hole 2 is red (1), and there is no blue (5)`. A heading may be just `no blue (5)`."""
    placed, denied = _placed(spelling, claims), _denied(spelling, claims)
    return joined([*placed, *_counted(spelling, claims, is_heading and not (placed or denied)), *denied])


def fact_in_words(spelling: Spelling, fact: Fact) -> Sentence:
    sheet = sheet_of(spelling.rules)
    return capital(statement(spelling, sheet.read(sheet.of_facts([fact]))) + ".")


def _placed(spelling: Spelling, claims: Sequence[Claim]) -> list[Sentence]:
    held = dict(sorted((claim.number, claim.symbol) for claim in claims if claim.says is Says.IN_HOLE))
    symbols = held.values() if len(set(held.values())) > 1 else set(held.values())
    return [worded("{} {} {}", holes(held), is_or_are(len(held)), named(spelling, symbols))] if held else []


def _counted(spelling: Spelling, claims: Sequence[Claim], is_brief: bool) -> list[Sentence]:
    least, most = by_symbol(claims, Says.AT_LEAST), by_symbol(claims, Says.AT_MOST)
    present, absent, bounds = [], [], dict[str, list[Sentence]]()
    for symbol in least | most:
        low, high = max(least.get(symbol, [0])), min(most.get(symbol, [spelling.rules.holes]))
        if high == 0:
            absent.append(symbol)
        elif symbol not in most and low == 1:
            present.append(symbol)
        elif low == high or not (symbol in most and low):
            words = "exactly" if low == high else "at least" if low else "at most"
            bounds.setdefault(words, []).append(so_many(spelling, symbol, low or high))
        else:
            words = f"{in_words(low)} {'or' if high == low + 1 else 'to'}"
            bounds.setdefault(words, []).append(so_many(spelling, symbol, high))
    counts = [worded("{} {}", words, listed(each)) for words, each in bounds.items()]
    counts += [worded("no {}", named(spelling, absent, "or"))] if absent else []
    if counts and (present or not is_brief):
        counts[0] = ("the code has " if bounds else "there is ") + counts[0]
    if present:
        counts.insert(0, worded("{} {} in the code", named(spelling, present), is_or_are(len(present))))
    return counts


def _denied(spelling: Spelling, claims: Sequence[Claim]) -> list[Sentence]:
    """Hole by hole or symbol by symbol, whichever takes fewer clauses."""
    denied = by_symbol(claims, Says.NOT_IN_HOLE)
    of_holes = [
        worded(
            "{} isn't {}",
            holes([hole]),
            named(spelling, (key for key in denied if hole in denied[key]), "or"),
        )
        for hole in sorted(set().union(*denied.values()))
    ]
    of_symbols = [worded("{} isn't in {}", spelling.say(key), holes(at, "or")) for key, at in denied.items()]
    return min(of_holes, of_symbols, key=len)


def proof(turns: tuple[int, ...]) -> str:
    """`Guesses 1 and 2 prove it`."""
    return f"{guess_numbers(turns).capitalize()} {'proves' if len(turns) == 1 else 'prove'} it"
