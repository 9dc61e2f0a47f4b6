"""Boards: how many holes, which symbols, how many guesses."""

import math
import re
from typing import NamedTuple

from pegwise.core.errors import BadBoard, BadCode
from pegwise.core.words import counted, quoted

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
LENGTHS = range(3, 13)
LETTER_COUNTS = range(2, len(LETTERS) + 1)
LETTER_GUESSES = 25
BLANK = "0"
NO_REPEAT = "-norepeat"


class Rules(NamedTuple):
    """One board. Get one from `Rules.named`."""

    name: str
    holes: int
    symbols: str  # the keys that type them, in the palette's order
    guess_limit: int
    repeats: bool = True
    colours: bool = False  # coloured pegs, as on the Amiga; otherwise letters or digits, as on the Psion

    @staticmethod
    def named(name: str) -> "Rules":
        """The board `amiga`, `classic`, `super`, `bulls` or, say, `4x6`; some may end in `-norepeat`."""
        whole = str(name).strip().lower()
        stem = whole.removesuffix(NO_REPEAT)
        if stem in NAMED:
            rules = NAMED[stem]
        elif size := re.fullmatch(r"([0-9]{1,9})x([0-9]{1,9})", stem):
            rules = letter_board(int(size[1]), int(size[2]))
        else:
            raise BadBoard(
                f"There is no board called {quoted(str(name))}. "
                f"Choose {', '.join(NAMED)}, or a letter board such as 4x6."
            )
        return rules if stem == whole else without_repeats(rules)

    @property
    def size(self) -> int:
        """How many codes there are."""
        symbols = len(self.symbols)
        return symbols**self.holes if self.repeats else math.perm(symbols, self.holes)


AMIGA = Rules("amiga", 5, "12345678" + BLANK, 12, colours=True)
NAMED = {
    rules.name: rules
    for rules in (
        AMIGA,
        Rules("classic", 4, "123456", 10, colours=True),
        Rules("super", 5, "12345678", 12, colours=True),
        Rules("bulls", 4, "0123456789", 10, repeats=False),
    )
}


def letter_board(length: int, letters: int) -> Rules:
    if length not in LENGTHS:
        raise BadBoard(f"A code can't be {length} long. Choose a length from {LENGTHS[0]} to {LENGTHS[-1]}.")
    if letters not in LETTER_COUNTS:
        raise BadBoard(
            f"A board can't have {counted(letters, 'letter')}. "
            f"Choose from {LETTER_COUNTS[0]} to {LETTER_COUNTS[-1]}."
        )
    return Rules(f"{length}x{letters}", length, LETTERS[:letters], LETTER_GUESSES)


def without_repeats(rules: Rules) -> Rules:
    if has_blanks(rules):
        raise BadBoard(f"The {rules.name} board always allows repeats. Choose super{NO_REPEAT} instead.")
    if not rules.repeats:
        raise BadBoard(f"The {rules.name} board never has repeats. Call it just {rules.name}.")
    if len(rules.symbols) < rules.holes:
        raise BadBoard(
            f"{len(rules.symbols)} letters can't fill {rules.holes} holes without repeats. "
            f"Choose at least {rules.holes}, or allow repeats."
        )
    return rules._replace(name=rules.name + NO_REPEAT, repeats=False)


def board_shaped(holes: int, symbols: int, repeats: bool) -> Rules:
    """The named board of this shape, or else the letter board."""
    for rules in NAMED.values():
        can_match = rules.repeats == repeats or (rules.repeats and not has_blanks(rules))
        if (rules.holes, len(rules.symbols)) == (holes, symbols) and can_match:
            break
    else:
        rules = letter_board(holes, symbols)
    return rules if rules.repeats == repeats else without_repeats(rules)


def has_blanks(rules: Rules) -> bool:
    return rules.colours and BLANK in rules.symbols


def most_of_a_symbol(rules: Rules) -> int:
    return rules.holes if rules.repeats else 1


def is_letter_board(rules: Rules) -> bool:
    return rules.symbols.isalpha()


def symbol_range(rules: Rules) -> str:
    """The keys in brief: `A-F`, or `1-8 and 0`."""
    if has_blanks(rules):
        return f"{rules.symbols[0]}-{rules.symbols[-2]} and {BLANK}"
    return f"{rules.symbols[0]}-{rules.symbols[-1]}"


def as_keys(text: str) -> str:
    """Typed text without its spaces, in upper case. Only ASCII changes: `ß` must not become `SS`."""
    return "".join(char.upper() if char.isascii() else char for char in text if not char.isspace())


def read_code(rules: Rules, text: str, *, hidden: bool = False) -> str:
    """The code that `text` spells. With `hidden`, an error gives nothing of the text away."""
    if not isinstance(text, str):
        raise BadCode(f"A code is a string of keys, not {type(text).__name__}. Put it in quotes.")
    code = as_keys(text)
    if stray := next((key for key in code if key not in rules.symbols), None):
        culprit = "One of those symbols" if hidden else quoted(stray)
        raise BadCode(f"{culprit} is not on this board. Use {symbol_range(rules)}.")
    if len(code) != rules.holes:
        cure = f" Type {BLANK} for a blank." if has_blanks(rules) and len(code) < rules.holes else ""
        raise BadCode(f"That is {counted(len(code), 'symbol')}, and this board needs {rules.holes}.{cure}")
    if not rules.repeats and len(set(code)) < len(code):
        raise BadCode(f"This board has no repeats. Use {rules.holes} different symbols.")
    return code


def code_at(rules: Rules, index: int) -> str:
    """Code number `index`, from 0. Daily codes and challenge texts depend on this order: never change it."""
    left, code = list(rules.symbols), ""
    for _ in range(rules.holes):
        index, place = divmod(index, len(left))
        code += left[place] if rules.repeats else left.pop(place)
    return code


def index_of(rules: Rules, code: str) -> int:
    """The inverse of `code_at`."""
    left, index, weight = list(rules.symbols), 0, 1
    for key in code:
        index += weight * left.index(key)
        weight *= len(left)
        if not rules.repeats:
            left.remove(key)
    return index
