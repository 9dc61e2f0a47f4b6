"""A board's rules: how many holes, which symbols, how many guesses, and which codes they allow."""

import math
from functools import lru_cache
from typing import NamedTuple

from pegwise.core.designs import (
    MOST_GUESSES,
    TITLES,
    Design,
    Kind,
    Repeats,
    check_design,
    name_of,
    read_design,
    say_range,
    usual_limit,
)
from pegwise.core.errors import BadBoard, BadCode
from pegwise.wording.messages import _, all_of, ngettext, quoted

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
PSION_LENGTHS = range(3, 13)  # that the Psion game offers
GUESS_LIMITS = range(1, MOST_GUESSES + 1)
BLANK = "0"
_KEYS = {Kind.COLOURS: "123456789", Kind.DIGITS: "0123456789", Kind.LETTERS: LETTERS}


class Rules(NamedTuple):
    """One board. Get one from `Rules.named`."""

    name: str
    holes: int
    symbols: str  # the keys that type them, in the palette's order
    guess_limit: int
    repeats: bool = True  # whether the code may have a symbol twice
    colours: bool = False  # coloured pegs, as on the Amiga; otherwise letters or digits, as on the Psion
    guess_repeats: bool = True  # whether a guess may
    leading_zero: bool = True  # False where the code can't start with the digit 0; a guess always may

    @staticmethod
    def named(name: str, guess_limit: int | None = None) -> "Rules":
        """Return a board such as `classic`, `4x6` or `4x8-colours`, with its usual guess limit or another."""
        if guess_limit is None:
            return _usual_board_named(str(name))
        return board_of(read_design(str(name)), guess_limit)

    @property
    def size(self) -> int:
        """The number of codes that the secret could be."""
        symbols = len(self.symbols)
        codes = symbols**self.holes if self.repeats else math.perm(symbols, self.holes)
        return int(codes if self.leading_zero else codes - codes // symbols)


@lru_cache(64)  # every saved game names its board
def _usual_board_named(name: str) -> Rules:
    return board_of(read_design(name))


def board_of(design: Design, guess_limit: int | None = None) -> Rules:
    """Return the board that these choices make, with its usual guess limit unless another is given."""
    check_design(design)
    if guess_limit is not None and guess_limit not in GUESS_LIMITS:
        cause = _("A board can't have a guess limit of {limit}.", limit=repr(guess_limit))
        raise BadBoard(cause, say_range(GUESS_LIMITS))
    return Rules(
        name_of(design),
        design.holes,
        _KEYS[design.kind][: design.symbols] + BLANK * design.blanks,
        int(guess_limit or usual_limit(design)),
        repeats=design.repeats is Repeats.ANYWHERE,
        colours=design.kind is Kind.COLOURS,
        guess_repeats=design.repeats is not Repeats.NOWHERE,
        leading_zero=design.leading_zero,
    )


def design_of(rules: Rules) -> Design:
    return read_design(rules.name)


NAMED = {name: Rules.named(name) for name in TITLES}
AMIGA = NAMED["amiga"]


def has_custom_limit(rules: Rules) -> bool:
    """Return whether the guess limit was changed. Such a game can't be compared with others."""
    return rules.guess_limit != Rules.named(rules.name).guess_limit


def has_blanks(rules: Rules) -> bool:
    return rules.colours and BLANK in rules.symbols


def most_of_a_symbol(rules: Rules) -> int:
    """Return how many times one symbol can be in the secret."""
    return rules.holes if rules.repeats else 1


def is_letter_board(rules: Rules) -> bool:
    return rules.symbols.isalpha()


def symbol_range(rules: Rules) -> str:
    """Return the characters that are typed for a board's symbols, in brief: `A-F`, or `1-8 and 0`."""
    if has_blanks(rules):
        return all_of([f"{rules.symbols[0]}-{rules.symbols[-2]}", BLANK])
    return f"{rules.symbols[0]}-{rules.symbols[-1]}"


def as_keys(text: str) -> str:
    """Return typed text without spaces and in upper case. Only ASCII changes: `ß` must not become `SS`."""
    return "".join(char.upper() if char.isascii() else char for char in text if not char.isspace())


def read_guess(rules: Rules, text: str) -> str:
    """Return typed text as a guess, such as `1122`, or raise `BadCode` if the board doesn't allow it."""
    guess = _read_keys(rules, text, hidden=False)
    if not rules.guess_repeats and len(set(guess)) < len(guess):
        raise _repeat_error(rules)
    return guess


def read_secret(rules: Rules, text: str) -> str:
    """Return the secret that `text` spells. An error doesn't quote it: the other player may be looking."""
    secret = _read_keys(rules, text, hidden=True)
    if not rules.repeats and len(set(secret)) < len(secret):
        raise _repeat_error(rules)
    if not rules.leading_zero and secret.startswith("0"):
        raise BadCode(_("A code on this board can't start with 0."), _("Start with another digit."))
    return secret


def _repeat_error(rules: Rules) -> BadCode:
    return BadCode(
        _("A code on this board has no repeats.") if rules.guess_repeats else _("This board has no repeats."),
        ngettext("Use {count} different symbol.", "Use {count} different symbols.", rules.holes),
    )


def could_be_secret(rules: Rules, guess: str) -> bool:
    """Return whether the board's rules let a guess be the code, whatever the marks so far."""
    return (rules.repeats or len(set(guess)) == len(guess)) and (rules.leading_zero or guess[0] != "0")


def _read_keys(rules: Rules, text: str, *, hidden: bool) -> str:
    """Return `text` as a code, with one valid symbol for each hole. If `hidden`, errors don't quote it."""
    if not isinstance(text, str):
        raise BadCode(f"A code is a string of keys, not {type(text).__name__}.", "Put it in quotes.")
    code = as_keys(text)
    if stray := next((key for key in code if key not in rules.symbols), None):
        cure = _("Use {keys}.", keys=symbol_range(rules))
        if hidden:
            raise BadCode(_("One of those symbols is not on this board."), cure)
        raise BadCode(_("{symbol} is not on this board.", symbol=quoted(stray)), cure)
    if len(code) != rules.holes:
        cause = ngettext(
            "That is {count} symbol, and this board needs {holes}.",
            "That is {count} symbols, and this board needs {holes}.",
            len(code),
            holes=rules.holes,
        )
        is_blank_likely = has_blanks(rules) and len(code) < rules.holes
        raise BadCode(cause, _("Type {key} for a blank.", key=BLANK) if is_blank_likely else "")
    return code


def code_at(rules: Rules, index: int) -> str:
    """Return code number `index`, from 0. Daily codes and challenges depend on the order: never change it."""
    code = ""
    for _hole in range(rules.holes):
        choices = _next_keys(rules, code)
        index, place = divmod(index, len(choices))
        code += choices[place]
    return code


def index_of(rules: Rules, code: str) -> int:
    """Return a code's number among the board's codes. It is the inverse of `code_at`."""
    index, weight = 0, 1
    for hole, key in enumerate(code):
        choices = _next_keys(rules, code[:hole])
        index += weight * choices.index(key)
        weight *= len(choices)
    return index


def _next_keys(rules: Rules, start: str) -> str:
    """Return the symbols that may come next in a secret that begins with `start`."""
    if not start and not rules.leading_zero:
        return rules.symbols[1:]
    return rules.symbols if rules.repeats else "".join(key for key in rules.symbols if key not in start)
