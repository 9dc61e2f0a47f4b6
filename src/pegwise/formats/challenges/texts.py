"""Challenge texts: a board and a code, to send to a friend. docs/reference/challenges.md has the formats."""

import math
import re
from contextlib import suppress
from typing import NamedTuple

from pegwise.core.designs import HOLES, Design, Kind, Repeats
from pegwise.core.errors import BadChallenge
from pegwise.core.match import Rival
from pegwise.core.names import read_name
from pegwise.core.rules import Rules, as_keys, board_of, code_at, design_of, has_custom_limit, index_of
from pegwise.core.seeded import seeded_number
from pegwise.formats.challenges.packing import (
    number_as_text,
    pack,
    read_checked,
    text_as_number,
    unpack,
    write_checked,
)
from pegwise.wording.messages import _

_PREFIX = "PW"
# No two of these look alike: 0 O Q, 1 I L, 2 Z, 5 S, 6 G, 8 B and U V each keep one at most.
_DIGITS = "234679ACDEFHJKMNPRTVWXY"
_MOST_DIGITS = 200  # the largest board and the longest name take 165
_REMAINDERS = {"A": 1_234_567, "B": 2_345_678}  # of the check, by version
# A prime above 26 shares no factor with any board's size, so multiplying by it can be undone.
_SCRAMBLER = 2**61 - 1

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
_CANDIDATE = re.compile(rf"(?:(?<![0-9A-Z])|(?<=%3D)){_PREFIX}[A-Z][-0-9A-Z]*[0-9A-Z]", re.IGNORECASE)
_LIKE_CHALLENGE = re.compile(rf"(?<=challenge=)[-\w]+|\b{_PREFIX}[A-Z](?:-[0-9A-Z]+)+", re.IGNORECASE)


class Challenge(NamedTuple):
    rules: Rules
    code: str
    rival: Rival | None = None  # the sender, if they played this code themselves


def write_challenge(rules: Rules, code: str, rival: Rival | None = None) -> str:
    """Return the text of a challenge. It is in version A where possible, since every release reads that."""
    scrambled = (index_of(rules, code) * _SCRAMBLER + _offset_for(rules)) % rules.size
    # Version 1 had no amiga-norepeat, though its numbering has a place for it.
    is_released = rules.name in _A_BOARDS and rules.name != "amiga-norepeat" and not has_custom_limit(rules)
    if is_released and rival is None:
        return _write_number("A", (scrambled + 1) * _A_ROOM + _A_BOARDS.index(rules.name))
    return _write_number("B", _pack_version_b(rules, scrambled, rival))


def read_challenge(text: str) -> Challenge:
    """Read a challenge from its text, a link or a whole message. Case, spaces and hyphens don't matter."""
    bare = _strip_separators(find_challenge(text) or text)
    if challenge := decode_challenge(bare):
        return challenge
    if not bare.startswith(_PREFIX):
        cure = _("Paste the whole text, which starts with {letters}.", letters=_PREFIX)
        raise BadChallenge(_("That is not a challenge."), cure)
    if bare[2:3] not in _REMAINDERS:
        raise BadChallenge(
            _("That challenge is mistyped, or from a later Pegwise."), _("Check it, or upgrade.")
        )
    raise BadChallenge(_("That challenge is mistyped."), _("Check each character, or paste it again."))


def find_challenge(text: str) -> str | None:
    """Return the part of a text that is a challenge, or None. A mistyped one counts, but a guess doesn't."""
    joined = _HYPHEN.sub("-", text)
    for candidate in (text, *_CANDIDATE.findall(joined)):
        if decode_challenge(_strip_separators(candidate)):
            return candidate
    if meant := _LIKE_CHALLENGE.findall(joined):
        return str(meant[-1])  # a site's name may look like one, but comes first
    bare = _strip_separators(text)
    could_be_guess = bare.isalpha() and len(bare) <= HOLES[-1]
    return text if bare.startswith(_PREFIX) and not could_be_guess else None


def _write_number(version: str, payload: int) -> str:
    """Write a number as a challenge text, with its check added: `PWA-4JMY-YK49-N`."""
    return _PREFIX + version + write_checked(payload, _REMAINDERS[version], _DIGITS, group=4)


def decode_challenge(bare: str) -> Challenge | None:
    """Return the challenge in a text with no hyphens or spaces, or None if the text is not a valid one."""
    version, digits = bare[2:3], bare[3:]
    with suppress(ValueError, LookupError):  # a wrong check, or a version, a board or a name that can't be
        payload = read_checked(digits[:_MOST_DIGITS], _REMAINDERS[version], _DIGITS)
        challenge = _unpack_version_a(payload) if version == "A" else _unpack_version_b(payload)
        # Only the one spelling that `write_challenge` gives is a challenge.
        return challenge if _strip_separators(write_challenge(*challenge)) == bare else None
    return None


def _unpack_version_a(payload: int) -> Challenge:
    """Return the challenge that the number in a version A text stands for."""
    scrambled, board = divmod(payload, _A_ROOM)
    rules = Rules.named(_A_BOARDS[board])
    return Challenge(rules, _unscramble(rules, scrambled - 1))


def _pack_version_b(rules: Rules, scrambled: int, rival: Rival | None) -> int:
    """Pack a board, a scrambled code and any rival into the number of a version B text."""
    result = 0
    if rival:
        result = pack((rival.score, rival.hinted), _B_RESULT, text_as_number(read_name(rival.name)))
    return pack((*_board_fields(rules), scrambled), (*_B_BOARD, rules.size), result)


def _board_fields(rules: Rules) -> tuple[int, ...]:
    """Return the values by which version B describes a board."""
    holes, kind, symbols, blanks, repeats, zero = design_of(rules)
    design = holes - 2, _KINDS.index(kind), symbols - 2, blanks, _REPEATS.index(repeats), zero
    return *design, rules.guess_limit - 1


def decoding_constants(rules: Rules) -> dict[str, object]:
    """Return the numbers with which the web page reads one board's challenges, before Python has started.

    For each version they are a divisor, and the remainder that a payload for this board leaves.
    """
    return {
        "A": (_A_ROOM, _A_BOARDS.index(rules.name) if rules.name in _A_BOARDS else -1),
        "B": (math.prod(_B_BOARD), pack(_board_fields(rules), _B_BOARD, 0)),
        "size": rules.size,
        "offset": _offset_for(rules),
        "unscrambler": pow(_SCRAMBLER, -1, rules.size),
    }


def _unpack_version_b(payload: int) -> Challenge:
    """Return the challenge that the number in a version B text stands for."""
    holes, kind, symbols, blanks, repeats, zero, limit, rest = unpack(payload, _B_BOARD)
    design = Design(holes + 2, _KINDS[kind], symbols + 2, bool(blanks), _REPEATS[repeats], bool(zero))
    rules = board_of(design, limit + 1)
    scrambled, score, hinted, name = unpack(rest, (rules.size, *_B_RESULT))
    rival = Rival(number_as_text(name), score, bool(hinted))
    has_rival = 0 < score <= rules.guess_limit + 1
    return Challenge(rules, _unscramble(rules, scrambled), rival if has_rival else None)


def _unscramble(rules: Rules, scrambled: int) -> str:
    """Return the code that a scrambled index in a challenge stands for."""
    return code_at(rules, (scrambled - _offset_for(rules)) * pow(_SCRAMBLER, -1, rules.size) % rules.size)


def _offset_for(rules: Rules) -> int:
    """Return the fixed number that is added to a code's index on this board, to help to hide the code."""
    return seeded_number(rules.size, "challenge", rules.name)


def _strip_separators(text: str) -> str:
    """Return the text in upper case, without spaces or hyphens."""
    return _HYPHEN.sub("", as_keys(text))
