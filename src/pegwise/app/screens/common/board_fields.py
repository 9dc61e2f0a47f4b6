"""The form fields that describe any board: its holes, symbols and repeats."""

from collections.abc import Sequence

from pegwise.app.flow.forms import FormField, choice_field, number_field
from pegwise.core.designs import COUNTS, HOLES, Design, Kind, Repeats
from pegwise.core.rules import Rules, design_of

# Each value is the kind of symbol, whether there are blanks, and whether the code may start with 0.
_SYMBOLS = {
    "colours": (Kind.COLOURS, False, True),
    "colours and blanks": (Kind.COLOURS, True, True),
    "digits": (Kind.DIGITS, False, True),
    "digits with no leading 0": (Kind.DIGITS, False, False),
    "letters": (Kind.LETTERS, False, True),
}
_REPEATS = {"yes": Repeats.ANYWHERE, "in guesses only": Repeats.GUESSES, "no": Repeats.NOWHERE}


def design_fields(rules: Rules) -> list[FormField]:
    """Return the fields that describe a board, filled in for this one. `read_design` reads them back."""
    holes, kind, count, blanks, repeats, leading_zero = design_of(rules)
    symbols = next(text for text, meaning in _SYMBOLS.items() if meaning == (kind, blanks, leading_zero))
    repeats_text = next(text for text, meaning in _REPEATS.items() if meaning is repeats)
    return [
        number_field("Holes", holes, HOLES),
        choice_field("Symbols", symbols, tuple(_SYMBOLS)),
        _symbol_count_field(kind, count)._replace(rebuild=_rebuild_count_field),
        choice_field("Repeats", repeats_text, tuple(_REPEATS)),
    ]


def _symbol_count_field(kind: Kind, count: int) -> FormField:
    return number_field("How many", min(count, COUNTS[kind][-1]), COUNTS[kind])


def _rebuild_count_field(texts: Sequence[str]) -> FormField:
    """Return the count field for the kind of symbol now chosen, since each kind has its own range."""
    _, symbols, count, *_ = texts
    kind = _SYMBOLS[symbols][0] if symbols in _SYMBOLS else Kind.LETTERS
    return _symbol_count_field(kind, int(count) if count.isdecimal() else 0)


def read_design(holes: str, symbols: str, count: str, repeats: str) -> Design:
    """Return the design that the texts of the `design_fields` describe."""
    kind, blanks, leading_zero = _SYMBOLS[symbols]
    return Design(int(holes), kind, int(count), blanks, _REPEATS[repeats], leading_zero)
