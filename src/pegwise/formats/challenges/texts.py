"""Challenge texts: a board and a code, to send to a friend. docs/challenges.md gives the formats."""

import re
from contextlib import suppress
from typing import NamedTuple

from pegwise.core.designs import HOLES, Design, Kind, Repeats
from pegwise.core.errors import BadChallenge
from pegwise.core.match import Rival
from pegwise.core.names import read_name
from pegwise.core.rules import Rules, as_keys, board_of, code_at, design_of, has_own_limit, index_of
from pegwise.core.seeded import draw

_PREFIX = "PW"
# No two of these look alike: 0 O Q, 1 I L, 2 Z, 5 S, 6 G, 8 B and U V each keep one at most.
_DIGITS = "234679ACDEFHJKMNPRTVWXY"
_BASE = len(_DIGITS)
_MOST_DIGITS = 200  # the largest board and the longest name take 165
# A text's number leaves its version's remainder by this 22-bit prime. A wrong digit or a swap changes the
# number by a product of factors below 24, which the prime can't divide, so neither is ever missed.
_CHECK = 4_194_301
_REMAINDERS = {"A": 1_234_567, "B": 2_345_678}
# A prime above 26 shares no factor with any board's size, so multiplying by it can be undone.
_STIR = 2**61 - 1

# Texts that have been sent depend on these orders and sizes: never change them.
_STEMS = ("amiga", "classic", "super", "bulls", *(f"{n}x{k}" for n in range(3, 13) for k in range(2, 27)))
_A_BOARDS = tuple(stem + ending for stem in _STEMS for ending in ("", "-norepeat"))
_A_ROOM = 529
_KINDS = (Kind.COLOURS, Kind.DIGITS, Kind.LETTERS)
_REPEATS = (Repeats.ANYWHERE, Repeats.GUESSES, Repeats.NOWHERE)
_B_BOARD = (11, 3, 25, 2, 3, 2, 25)  # holes, kind, symbols, blanks, repeats, leading zero, guess limit
_B_RESULT = (27, 2)  # score, hinted

# Chat programs and word processors change hyphens, and wrap long texts at them.
_HYPHEN = re.compile(r"[-\u2010-\u2015\u2212](?:[ \t]*[\r\n]\s*)?")
_RUN = re.compile(rf"(?:(?<![0-9A-Z])|(?<=%3D)){_PREFIX}[A-Z][-0-9A-Z]*[0-9A-Z]", re.IGNORECASE)
_MEANT = re.compile(rf"(?<=challenge=)[-\w]+|\b{_PREFIX}[A-Z](?:-[0-9A-Z]+)+", re.IGNORECASE)


class Challenge(NamedTuple):
    rules: Rules
    code: str
    rival: Rival | None = None  # the sender, if they played this code themselves


def write_challenge(rules: Rules, code: str, rival: Rival | None = None) -> str:
    """Version A wherever that can say it all, since every release reads it."""
    hidden = (index_of(rules, code) * _STIR + _mask(rules)) % rules.size
    # Version 1 had no amiga-norepeat, though its numbering has a place for it.
    is_released = rules.name in _A_BOARDS and rules.name != "amiga-norepeat" and not has_own_limit(rules)
    if is_released and rival is None:
        return _spell("A", (hidden + 1) * _A_ROOM + _A_BOARDS.index(rules.name))
    return _spell("B", _number_b(rules, hidden, rival))


def read_challenge(text: str) -> Challenge:
    """From the text alone, a link or a whole message. Case, spaces and hyphens don't matter."""
    bare = _bare(find_challenge(text) or text)
    if challenge := _decode(bare):
        return challenge
    if not bare.startswith(_PREFIX):
        raise BadChallenge("That is not a challenge.", f"Paste the whole text, which starts with {_PREFIX}.")
    if bare[2:3] not in _REMAINDERS:
        raise BadChallenge("That challenge is mistyped, or from a later Pegwise.", "Check it, or upgrade.")
    raise BadChallenge("That challenge is mistyped.", "Check each character, or paste it again.")


def find_challenge(text: str) -> str | None:
    """What is meant for a challenge in pasted text, even if it is mistyped. A guess never is."""
    joined = _HYPHEN.sub("-", text)
    for candidate in (text, *_RUN.findall(joined)):
        if _decode(_bare(candidate)):
            return candidate
    if meant := _MEANT.findall(joined):
        return str(meant[-1])  # a site's name may look like one, but comes first
    bare = _bare(text)
    could_be_guess = bare.isalpha() and len(bare) <= HOLES[-1]
    return text if bare.startswith(_PREFIX) and not could_be_guess else None


def _spell(version: str, payload: int) -> str:
    number, digits = payload * _CHECK + _REMAINDERS[version], ""
    while number:
        number, digit = divmod(number, _BASE)
        digits = _DIGITS[digit] + digits
    return "-".join([_PREFIX + version, *(digits[at : at + 4] for at in range(0, len(digits), 4))])


def _decode(bare: str) -> Challenge | None:
    version, digits = bare[2:3], bare[3:]
    if len(digits) > _MOST_DIGITS or not set(digits) <= set(_DIGITS):
        return None
    number = sum(_DIGITS.index(digit) * _BASE**place for place, digit in enumerate(reversed(digits)))
    payload, remainder = divmod(number, _CHECK)
    if remainder != _REMAINDERS.get(version):
        return None
    with suppress(ValueError, IndexError):  # a board or a name that can't be
        challenge = _read_a(payload) if version == "A" else _read_b(payload)
        # Only the one spelling that `write_challenge` gives is a challenge.
        return challenge if _bare(write_challenge(*challenge)) == bare else None
    return None


def _read_a(payload: int) -> Challenge:
    hidden, board = divmod(payload, _A_ROOM)
    rules = Rules.named(_A_BOARDS[board])
    return Challenge(rules, _uncovered(rules, hidden - 1))


def _number_b(rules: Rules, hidden: int, rival: Rival | None) -> int:
    holes, kind, symbols, blanks, repeats, zero = design_of(rules)
    board = holes - 2, _KINDS.index(kind), symbols - 2, blanks, _REPEATS.index(repeats), zero
    result = 0
    if rival:
        name = int.from_bytes(read_name(rival.name).encode())
        result = _packed((rival.score, rival.hinted), _B_RESULT, name)
    return _packed((*board, rules.guess_limit - 1, hidden), (*_B_BOARD, rules.size), result)


def _read_b(payload: int) -> Challenge:
    holes, kind, symbols, blanks, repeats, zero, limit, rest = _unpacked(payload, _B_BOARD)
    design = Design(holes + 2, _KINDS[kind], symbols + 2, bool(blanks), _REPEATS[repeats], bool(zero))
    rules = board_of(design, limit + 1)
    hidden, score, hinted, name = _unpacked(rest, (rules.size, *_B_RESULT))
    rival = Rival(name.to_bytes((name.bit_length() + 7) // 8).decode(), score, bool(hinted))
    return Challenge(rules, _uncovered(rules, hidden), rival if 0 < score <= rules.guess_limit + 1 else None)


def _packed(values: tuple[int, ...], sizes: tuple[int, ...], rest: int) -> int:
    """The number that `_unpacked` takes apart."""
    for value, size in reversed([*zip(values, sizes, strict=True)]):
        rest = rest * size + value
    return rest


def _unpacked(number: int, sizes: tuple[int, ...]) -> list[int]:
    """The remainder by each size in turn, and then what is left."""
    values = []
    for size in sizes:
        number, value = divmod(number, size)
        values.append(value)
    return [*values, number]


def _uncovered(rules: Rules, hidden: int) -> str:
    return code_at(rules, (hidden - _mask(rules)) * pow(_STIR, -1, rules.size) % rules.size)


def _mask(rules: Rules) -> int:
    return draw(rules.size, "challenge", rules.name)


def _bare(text: str) -> str:
    return _HYPHEN.sub("", as_keys(text))
