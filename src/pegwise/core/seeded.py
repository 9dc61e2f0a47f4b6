"""Codes and numbers that are drawn from a seed, such as the daily code.

They come out the same on every platform and Python version, which `random` doesn't promise.
"""

import hashlib

from pegwise.core.rules import Rules, code_at


def draw(below: int, *seed: object) -> int:
    """Return a number from 0 to `below` - 1 that the seed fixes. Out of 256 bits, the bias is nil."""
    digest = hashlib.sha256("/".join(map(str, ("pegwise", *seed))).encode()).digest()
    return int.from_bytes(digest, "big") % below


def draw_code(rules: Rules, *seed: object) -> str:
    """Return a code of this board that the seed fixes."""
    return code_at(rules, draw(rules.size, rules.name, *seed))
