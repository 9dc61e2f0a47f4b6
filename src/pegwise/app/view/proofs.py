"""What a card draws on the board: badges, brackets, and the code as far as it is known.

Columns and holes count from 0.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import StrEnum
from itertools import groupby
from typing import NamedTuple

from pegwise.coach.values.cards import MarkKind, Sign
from pegwise.core.facts import CountFact, Fact, HoleFact
from pegwise.core.mark_names import as_none, drawn_mark, say_exact, say_marks, say_misplaced
from pegwise.core.rules import Rules
from pegwise.wording.messages import _, all_of, ngettext
from pegwise.wording.sentence import Face, Sentence, spaced

_MOST_SLICES = 5  # more colours than this can't be told apart in one peg


class BadgeKind(StrEnum):
    """What a badge on a played peg says of that peg."""

    EXACT = "exact"  # drawn as the board's own exact mark
    MISPLACED = "misplaced"  # drawn as the board's own misplaced mark
    MARKED = "marked"  # it earns a mark, but which kind isn't known: drawn as half of each
    NOTHING = "nothing"  # drawn as a cross
    NOT_HERE = "not-here"  # it isn't exact, though it may earn a misplaced mark: drawn as ≠


class Badge(NamedTuple):
    """A sign as it is drawn on one peg."""

    kind: BadgeKind
    is_supposed: bool = False  # it is drawn dashed, so that it isn't taken for a fact


class Bracket(NamedTuple):
    """A sign that spans some pegs of a guess, which needn't be next to each other."""

    holes: tuple[int, ...]
    label: str  # such as `one of these earns a mark`
    is_supposed: bool = False


class KeyEntry(NamedTuple):
    """A line of the key that says what a badge means."""

    badge: Badge
    meaning: str


class KnownCode(NamedTuple):
    """What has been proved of the hidden code, to stand in the code's row."""

    holes: Mapping[int, str] = {}  # the symbol of each hole that is known
    supposed: Mapping[int, str] = {}  # the same for an idea that is being tried; these are drawn dashed
    unplaced: str = ""  # a symbol for each peg that the code is known to have, in a hole that isn't known
    absent: str = ""  # the symbols that the code is known not to have


def known_code(rules: Rules, proved: Iterable[Fact], supposed: Iterable[Fact] = ()) -> KnownCode:
    """Gather facts into a picture of the code."""
    proved = list(proved)
    holes = _filled_holes(proved)
    counts = [fact for fact in proved if isinstance(fact, CountFact)]
    unplaced = ""
    for symbol in rules.symbols:
        least = max((fact.at_least for fact in counts if fact.symbol == symbol), default=0)
        unplaced += symbol * (least - list(holes.values()).count(symbol))
    absent = {fact.symbol for fact in counts if fact.at_most == 0}
    tried = {hole: symbol for hole, symbol in _filled_holes(supposed).items() if hole not in holes}
    return KnownCode(holes, tried, unplaced, "".join(symbol for symbol in rules.symbols if symbol in absent))


def _filled_holes(facts: Iterable[Fact]) -> dict[int, str]:
    return {fact.hole - 1: fact.symbol for fact in facts if isinstance(fact, HoleFact) and fact.holds}


def is_drawn_as_pie(faces: Sequence[Face]) -> bool:
    """Return whether a peg that could have any of these faces shows their colours, and not a `?`."""
    return len(faces) <= _MOST_SLICES and all(face.colour for face in faces)


def badge_of(sign: Sign) -> Badge:
    """Return the badge for each peg of a sign that is no bracket, and so says the same of them all."""
    if sign.count == 0:
        return Badge(BadgeKind.NOTHING if sign.mark is MarkKind.ANY else BadgeKind.NOT_HERE, sign.supposed)
    return Badge(BadgeKind.MARKED if sign.mark is MarkKind.ANY else BadgeKind(sign.mark), sign.supposed)


def bracket_of(rules: Rules, sign: Sign) -> Bracket:
    """Return the bracket for a sign, with a label such as `one of these earns a mark`."""
    # Translators: This fills the slot in "one of these earns {mark}". "These" are pegs.
    mark = _("a mark") if sign.mark is MarkKind.ANY else drawn_mark(rules, sign.mark is MarkKind.EXACT)
    label = ngettext("one of these earns {mark}", "{number} of these earn {mark}", sign.count, mark=mark)
    if sign.supposed:
        label = ngettext(
            "one of these would earn {mark}", "{number} of these would earn {mark}", sign.count, mark=mark
        )
    return Bracket(tuple(hole - 1 for hole in sign.holes), label, sign.supposed)


def key_entry(badge: Badge) -> KeyEntry:
    """Return a badge with its meaning in a few words."""
    meanings = {
        # Translators: Each of these is about one peg, and stands beside its badge in a small key.
        BadgeKind.EXACT: (_("right peg, right hole"), _("would be in the right hole")),
        BadgeKind.MISPLACED: (_("right peg, wrong hole"), _("would be in the wrong hole")),
        BadgeKind.MARKED: (_("earns a mark"), _("would earn a mark")),
        BadgeKind.NOTHING: (_("earns no mark"), _("would earn no mark")),
        BadgeKind.NOT_HERE: (_("not right for this hole"), _("wouldn't be right for this hole")),
    }
    return KeyEntry(badge, meanings[badge.kind][badge.is_supposed])


def say_signs(rules: Rules, signs: Iterable[Sign]) -> Iterator[Sentence]:
    """Say what some signs show, a guess at a time, for a reader who can't see the board."""
    for guess, on_guess in groupby(signs, lambda sign: sign.turn):
        sentences = spaced(*(_say_sign(rules, sign) for sign in on_guess))
        # Translators: {signs} is one or more whole sentences, such as "Hole 2 earns one black mark."
        yield _("In *guess {guess}*: {signs}", guess=guess, signs=sentences)


def _say_sign(rules: Rules, sign: Sign) -> Sentence:
    count, holes, marks = len(sign.holes), all_of(sign.holes), _say_earned(rules, sign)
    none = as_none(marks)
    if none and sign.supposed:
        return ngettext(
            "*Hole {holes}* would earn {none}.",
            "*Holes {holes}* would earn {none}.",
            count,
            holes=holes,
            none=none,
        )
    if none:
        return ngettext(
            "*Hole {holes}* earns {none}.", "*Holes {holes}* earn {none}.", count, holes=holes, none=none
        )
    if sign.supposed:
        return ngettext(
            "*Hole {holes}* would earn {marks}.",
            "*Holes {holes}* would earn {marks} in all.",
            count,
            holes=holes,
            marks=marks,
        )
    return ngettext(
        "*Hole {holes}* earns {marks}.",
        "*Holes {holes}* earn {marks} in all.",
        count,
        holes=holes,
        marks=marks,
    )


def _say_earned(rules: Rules, sign: Sign) -> Sentence:
    """Name the marks that a sign's pegs earn between them."""
    if sign.mark is MarkKind.ANY:
        return say_marks(sign.count)
    return (say_exact if sign.mark is MarkKind.EXACT else say_misplaced)(rules, sign.count)
