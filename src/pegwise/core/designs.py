"""The choices that make a board, and the name that spells them. docs/reference/boards.md lists the names.

A board's name is its identity: saved games, daily codes, puzzles' seeds and challenge texts all depend on
it, so it never changes. What a board is called on screen is its title, which can.
"""

import re
from enum import StrEnum
from typing import Any, NamedTuple

from pegwise.core.errors import BadBoard
from pegwise.wording.messages import _, any_of, ngettext, quoted


class Kind(StrEnum):
    """What a board's symbols are."""

    COLOURS = "colours"
    DIGITS = "digits"
    LETTERS = "letters"


class Repeats(StrEnum):
    """Where a symbol may appear twice: in the secret and in guesses, in guesses only, or nowhere."""

    ANYWHERE = "anywhere"
    GUESSES = "guesses"
    NOWHERE = "nowhere"


HOLES = range(2, 13)
COUNTS = {Kind.COLOURS: range(2, 10), Kind.DIGITS: range(2, 11), Kind.LETTERS: range(2, 27)}  # of symbols
MOST_GUESSES = 25  # that fit on a screen


class Design(NamedTuple):
    """What a player chooses to set a board up."""

    holes: int
    kind: Kind
    symbols: int  # how many, without the blank
    blanks: bool = False
    repeats: Repeats = Repeats.ANYWHERE
    leading_zero: bool = True  # whether a code of digits may start with 0


# The boards that menus offer, by name, each with its English title, which can be typed for the name.
TITLES = {
    "amiga": "Amiga",
    "classic": "Classic",
    "super": "Super",
    "bulls": "Bulls and cows",
    "lock": "Padlock",
    "junior": "Junior",
}
# The words that names can start with, each with its board and guess limit. This table is closed: another
# line would change the name of a board that is already played under its size.
_STEMS = {
    "amiga": (Design(5, Kind.COLOURS, 8, blanks=True), 12),
    "classic": (Design(4, Kind.COLOURS, 6), 10),
    "super": (Design(5, Kind.COLOURS, 8), 12),
    "bulls": (Design(4, Kind.DIGITS, 10, repeats=Repeats.NOWHERE), 10),
    "lock": (Design(3, Kind.DIGITS, 10, repeats=Repeats.GUESSES), 10),
    "junior": (Design(3, Kind.COLOURS, 4, repeats=Repeats.GUESSES), 8),
}
# The choice that each ending makes, in the order that they are printed.
_ENDINGS: dict[str, tuple[str, object]] = {
    "colours": ("kind", Kind.COLOURS),
    "digits": ("kind", Kind.DIGITS),
    "blanks": ("blanks", True),
    "norepeat": ("repeats", Repeats.NOWHERE),
    "distinct": ("repeats", Repeats.GUESSES),
    "nozero": ("leading_zero", False),
}


def read_design(name: str) -> Design:
    """Return the design that a name such as `4x8-colours` spells, whether or not it can be played."""
    start, dash, rest = name.strip().lower().replace("-colors", "-colours").partition("-")
    names_by_title = {title.lower(): board for board, title in TITLES.items()}
    stem, *endings = (names_by_title.get(start, start) + dash + rest).split("-")
    if stem in _STEMS:
        design = _STEMS[stem][0]
    elif size := re.fullmatch(r"([0-9]{1,9})[x×]([0-9]{1,9})", stem):
        design = Design(int(size[1]), Kind.LETTERS, int(size[2]))
    else:
        # Translators: Boards' names are typed, so keep 4x6 and 4x8-colours as they are.
        cure = _("Choose {names}, or a size such as 4x6 or 4x8-colours.", names=", ".join(TITLES))
        raise BadBoard(_("There is no board called {name}.", name=quoted(name)), cure)
    choices = design._asdict() | _read_endings(endings)
    if stem in _STEMS and choices["kind"] is not design.kind:
        size_name = f"{design.holes}x{design.symbols}-{choices['kind']}"
        cause = _("The {name} board has other symbols.", name=stem)
        raise BadBoard(cause, _("Name this one by its size: {name}.", name=size_name))
    return Design(**choices)


def _read_endings(endings: list[str]) -> dict[str, Any]:
    """Return the `Design` fields that suffixes such as `colours` set. Refuse unknown or conflicting ones."""
    chosen: dict[str, str] = {}
    for ending in endings:
        if ending not in _ENDINGS:
            cause = _("A board's name can't end in {ending}.", ending=quoted(f"-{ending}"))
            raise BadBoard(cause, _("Use {keys}.", keys=any_of(f"-{name}" for name in _ENDINGS)))
        if (other := chosen.setdefault(_ENDINGS[ending][0], ending)) != ending:
            cause = _("A board can't be both -{first} and -{second}.", first=other, second=ending)
            raise BadBoard(cause, _("Keep one of them."))
    return dict(_ENDINGS[ending] for ending in endings)


def check_design(design: Design) -> None:
    """Refuse a board that can't be played, with the reason."""
    holes, kind, symbols, blanks, repeats, leading_zero = design
    if holes not in HOLES:
        cause = ngettext("A board can't have {count} hole.", "A board can't have {count} holes.", holes)
        raise BadBoard(cause, say_range(HOLES))
    if symbols not in COUNTS[kind]:
        cause = ngettext(
            "This board can't have {count} symbol.", "This board can't have {count} symbols.", symbols
        )
        raise BadBoard(cause, say_range(COUNTS[kind]))
    if blanks and kind is not Kind.COLOURS:
        # Translators: A board's name is typed, so keep 4x6-colours-blanks as it is.
        cure = _("Choose colours, as in 4x6-colours-blanks.")
        raise BadBoard(_("Only a board of colours can have blanks."), cure)
    if not leading_zero and kind is not Kind.DIGITS:
        cause = _("Only a board of digits has a leading zero to forbid.")
        raise BadBoard(cause, _("Choose digits, or allow a leading zero."))
    if repeats is Repeats.ANYWHERE:
        return
    if (needed := holes - blanks) > symbols:
        cause = _("There are too few symbols to fill the holes without repeats.")
        if needed in COUNTS[kind]:
            raise BadBoard(cause, _("Choose at least {fewest}, or allow repeats.", fewest=needed))
        raise BadBoard(cause, _("Choose fewer holes, or allow repeats."))
    if symbols == 2 and not leading_zero:
        cause = _("That board has only the code 10, so there is nothing to find.")
        raise BadBoard(cause, _("Choose more digits."))


def say_range(numbers: range) -> str:
    """Return the cure for a number that is out of range."""
    return _("Choose from {low} to {high}.", low=numbers[0], high=numbers[-1])


def name_of(design: Design) -> str:
    """Return the one name that a board is printed and saved under."""
    stem = _stem_of(design)
    given = _endings_of(_STEMS[stem][0]) if stem else []
    rest = [ending for ending in _endings_of(design) if ending not in given]
    return "-".join([stem or f"{design.holes}x{design.symbols}", *rest])


def usual_limit(design: Design) -> int:
    """Return how many guesses a board allows, unless the player changes that."""
    if stem := _stem_of(design):
        return _STEMS[stem][1]
    if design.kind is Kind.LETTERS:
        return MOST_GUESSES
    # This gives classic and super their own limits: about twice what the best play needs.
    return design.holes + (design.symbols + design.blanks + 1) // 2 + 3


def _stem_of(design: Design) -> str:
    """Return the word that a board's name starts with, such as `classic`, or "" if its size comes first."""
    for name, (named, _limit) in _STEMS.items():
        is_same_size = (named.holes, named.symbols) == (design.holes, design.symbols)
        if is_same_size and set(_endings_of(named)) <= set(_endings_of(design)):
            return name
    return ""


def _endings_of(design: Design) -> list[str]:
    """Return the suffixes of a board's name that spell this design, such as `colours` and `blanks`."""
    return [ending for ending, (choice, value) in _ENDINGS.items() if getattr(design, choice) == value]
