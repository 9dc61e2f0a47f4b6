"""The form fields that describe any board, and the picture of the board that they make."""

from collections.abc import Sequence

from pegwise.app.flow.forms import FormField, FormPicture, choice_field, number_field
from pegwise.app.view.board import Board
from pegwise.core.designs import COUNTS, HOLES, Design, Kind, Repeats
from pegwise.core.marking import Turn, mark
from pegwise.core.rules import Rules, design_of
from pegwise.core.symbols import Spelling
from pegwise.core.titles import hardness_of
from pegwise.wording.messages import _, labelled, ngettext
from pegwise.wording.numbers import format_count

# Each value is the kind of symbol, whether there are blanks, and whether the code may start with 0.
_SYMBOLS = {
    "colours": (Kind.COLOURS, False, True),
    "colours and blanks": (Kind.COLOURS, True, True),
    "digits": (Kind.DIGITS, False, True),
    "digits with no leading 0": (Kind.DIGITS, False, False),
    "letters": (Kind.LETTERS, False, True),
}
_MOST_IN_FULL = 10**7  # codes
_REPEATS = {"yes": Repeats.ANYWHERE, "in guesses only": Repeats.GUESSES, "no": Repeats.NOWHERE}


def design_fields(rules: Rules) -> list[FormField]:
    """Return the fields that describe a board, filled in for this one. `read_design` reads them back."""
    holes, kind, count, blanks, repeats, leading_zero = design_of(rules)
    symbols = next(text for text, meaning in _SYMBOLS.items() if meaning == (kind, blanks, leading_zero))
    repeats_text = next(text for text, meaning in _REPEATS.items() if meaning is repeats)
    # Translators: These are short buttons. A player may also type the start of one, so let a label that
    # adds to another begin with the same word.
    kinds = _("Colours"), _("Colours and blanks"), _("Digits"), _("Digits (no 0 in hole 1)"), _("Letters")
    # Translators: These answer whether a peg may be repeated.
    answers = _("Yes"), _("In guesses only"), _("No")
    return [
        number_field(_("Holes"), holes, HOLES),
        choice_field(_("Symbols"), symbols, dict(zip(_SYMBOLS, kinds, strict=True))),
        _symbol_count_field(kind, count)._replace(rebuild=_rebuild_count_field),
        choice_field(_("Repeats"), repeats_text, dict(zip(_REPEATS, answers, strict=True))),
    ]


def _symbol_count_field(kind: Kind, count: int) -> FormField:
    labels = {
        Kind.COLOURS: _("How many colours"),
        Kind.DIGITS: _("How many digits"),
        Kind.LETTERS: _("How many letters"),
    }
    return number_field(labels[kind], min(count, COUNTS[kind][-1]), COUNTS[kind])


def _rebuild_count_field(texts: Sequence[str]) -> FormField:
    """Return the count field for the kind of symbol now chosen, since each kind has its own range."""
    symbols, count = texts[1:3]
    kind = _SYMBOLS[symbols][0] if symbols in _SYMBOLS else Kind.LETTERS
    return _symbol_count_field(kind, int(count) if count.isdecimal() else 0)


def read_design(holes: str, symbols: str, count: str, repeats: str) -> Design:
    """Return the design that the texts of the `design_fields` describe."""
    kind, blanks, leading_zero = _SYMBOLS[symbols]
    return Design(int(holes), kind, int(count), blanks, _REPEATS[repeats], leading_zero)


def sample_game(spelling: Spelling) -> FormPicture:
    """Return a picture of a short game on a board. Its code and first guess have repeats if they may."""
    rules = spelling.rules

    def run_of_symbols(first: int, step: float) -> str:
        places = (first + int(hole * step) for hole in range(rules.holes))
        return "".join(rules.symbols[place % len(rules.symbols)] for place in places)

    code = run_of_symbols(-1, -1)
    code = code[:-1] + code[0] if rules.repeats else code
    guesses = run_of_symbols(0, 0.5 if rules.guess_repeats else 1), run_of_symbols(rules.holes // 2, 1), code
    turns = tuple(Turn(guess, mark(code, guess)) for guess in guesses)
    codes = format_count(rules.size, is_exact=rules.size < _MOST_IN_FULL)
    # Translators: The slot may hold "1,296" or "about 2 billion".
    size = ngettext("{codes} possible code", "{codes} possible codes", rules.size, codes=codes)
    caption = labelled(hardness_of(rules), size)
    return FormPicture(Board(spelling, turns, len(turns), code=code), caption)
