"""A short way to write a lesson's cards."""

from collections.abc import Iterable, Iterator
from string import Formatter
from typing import NamedTuple

from pegwise.app.screens.common.walkthrough import Slide
from pegwise.coach.values.cards import Card, Ghost, Sign, SignedPeg
from pegwise.core.notebook import Note
from pegwise.core.symbols import Spelling
from pegwise.wording.english import capital
from pegwise.wording.sentence import Sentence

_SIGNS, _RING = {"+": Sign.TICK, "x": Sign.CROSS, "-": Sign.NOT_HERE}, "o"


class Point(NamedTuple):
    """One card of a worked example. In its texts, `{4}` is a green peg and `{441}` is a code."""

    heading: str
    reason: str
    # `1 3:+x-o.` lights guesses 1 and 3, and gives the latter a sign, a ring or neither for each peg.
    rows: str = ""
    notes: tuple[Note, ...] = ()
    supposed: str = ""  # `..3` makes it part of a supposition, with a yellow ghost in hole 3


def with_pegs(spelling: Spelling, written: str) -> Sentence:
    """Return a lesson's text as a sentence, with each `{4}` or `{441}` turned into pegs."""
    pieces: list[str] = []
    for words, keys, _, _ in Formatter().parse(written):
        pieces.append(words)
        if keys:
            pieces.append(spelling.write(keys) if len(keys) > 1 else spelling.say(keys))
    return capital(Sentence(*pieces))


def slides_of_points(spelling: Spelling, points: Iterable[Point]) -> Iterator[Slide]:
    """Yield a slide for each point. A peg that is proved for a hole stays on later slides as a ghost."""
    held: set[Ghost] = set()
    for heading, reason, rows, notes, supposed in points:
        held |= {Ghost(note.hole, note.symbol) for note in notes if note.hole and note.is_in}
        guessed = {Ghost(hole, key) for hole, key in enumerate(supposed, 1) if key != "."}
        lit = {int(row[0]): row[2:] for row in rows.split()}
        pegs = [(turn, hole, sign) for turn, signs in lit.items() for hole, sign in enumerate(signs, 1)]
        card = Card(
            with_pegs(spelling, heading),
            with_pegs(spelling, reason),
            tuple(lit),
            tuple(SignedPeg(turn, hole, _SIGNS[sign]) for turn, hole, sign in pegs if sign in _SIGNS),
            tuple((turn, hole) for turn, hole, sign in pegs if sign == _RING),
            tuple(sorted(guessed if supposed else held)),
            is_supposing=bool(supposed),
        )
        yield Slide(card, notes)
