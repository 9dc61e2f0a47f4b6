"""Cards, with the signs that they put on the board and their pictures. Turns and holes count from 1."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from pegwise.core.facts import Fact, implies
from pegwise.wording.sentence import Face, Pegs, Sentence, parts_of, spaced, words_of

LONGEST_CARD = 45  # words

PlayedPeg = tuple[int, int]  # a turn, and a hole of its guess


class MarkKind(StrEnum):
    """The marks that a sign counts. Saved games and the JSON hold these values."""

    EXACT = "exact"
    MISPLACED = "misplaced"
    ANY = "any"


@dataclass(frozen=True, order=True)
class Sign:
    """Exactly `count` of the pegs in these holes of a guess earn this kind of mark.

    That is true of every code that fits, whichever of two equal pegs is taken to have earned a misplaced
    mark. So where it isn't known which peg earned a mark, the sign spans all that could have.
    """

    turn: int
    holes: tuple[int, ...]
    mark: MarkKind
    count: int
    supposed: bool = False  # it rests on an idea that is only being tried

    @property
    def is_bracket(self) -> bool:
        """Whether the sign leaves open which of its pegs earn the marks. A guess has one such at most."""
        return 0 < self.count < len(self.holes)


class PegGroup(NamedTuple):
    """Some pegs of a card's picture, over a caption that says where they are known from."""

    pegs: tuple[tuple[Face, ...], ...]  # for each peg, the faces that it could have: one, if it is known
    caption: str
    is_ruled_out: bool = False  # the pegs are drawn struck through


class Card(NamedTuple):
    """One point of a hint, a lesson or a review: a heading, a reason, and the proof to draw."""

    heading: str  # the conclusion, with no full stop
    reason: str = ""  # what can be seen, and then what follows
    turns: tuple[int, ...] = ()  # the rows that matter; if there are any, the others are dimmed
    signs: tuple[Sign, ...] = ()
    rings: tuple[PlayedPeg, ...] = ()  # pegs to look at, of which nothing is claimed
    picture: tuple[PegGroup, ...] = ()  # a count, say
    earlier: str = ""  # the line that names the premises, which stands between the heading and the reason
    premises: tuple[Fact, ...] = ()  # the earlier facts that the card rests on
    facts: tuple[Fact, ...] = ()  # what it proves; a card that only leads up to the next has none
    supposed: tuple[Fact, ...] = ()  # an idea that is being tried, and what has followed from it so far
    shown: str = ""  # anything else that the board shows, in words, for a reader who can't see it
    picture_words: str = ""  # what the picture adds to the reason, for a front end that draws no picture

    @property
    def words(self) -> Sentence:
        """All that the card says, as running text."""
        return join_under_heading(self.heading, self.earlier, self.picture_words, self.reason, self.shown)

    @property
    def word_count(self) -> int:
        """The number of words that are written on the card, with each peg or code counted as one."""
        parts = parts_of(spaced(self.heading, self.earlier, self.reason))
        text = "".join("o" if isinstance(part, Pegs) else words_of(part) for part in parts)
        return len(text.replace("\N{NO-BREAK SPACE}", "").split())


def join_under_heading(heading: str, *sentences: str) -> Sentence:
    """Join a heading and its sentences into running text, with a full stop after the heading if needed."""
    stop = "." if heading and not heading.endswith(("?", "!", ".")) else ""
    return spaced(Sentence(heading, stop), *sentences)


def cards_that_prove(wanted: Sequence[Fact], cards: Iterable[Card]) -> list[Card]:
    """Return those of the cards that first prove any of the wanted facts, with the cards that lead up."""
    found: list[Card] = []
    for proof in _split_into_proofs(cards):
        left = [fact for fact in wanted if not any(implies(proved, fact) for proved in proof[-1].facts)]
        if len(left) < len(wanted):
            found += proof
        wanted = left
    return found


def _split_into_proofs(cards: Iterable[Card]) -> Iterator[list[Card]]:
    """Yield the cards in runs, each of which ends with a card that proves something."""
    run: list[Card] = []
    for card in cards:
        run.append(card)
        if card.facts:
            yield run
            run = []
