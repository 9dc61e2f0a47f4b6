"""Numbers and codes drawn from a seed: the same on every platform and Python version, unlike `random`'s."""

import hashlib

from pegwise.core.rules import Rules, code_at


def seeded_number(below: int, *seed: object) -> int:
    """Return a number from 0 to `below` - 1 that the seed fixes. Out of 256 bits, the bias is nil."""
    digest = hashlib.sha256("/".join(map(str, ("pegwise", *seed))).encode()).digest()
    return int.from_bytes(digest, "big") % below


def seeded_code(rules: Rules, *seed: object) -> str:
    """Return a code of this board that the seed fixes."""
    return code_at(rules, seeded_number(rules.size, rules.name, *seed))
