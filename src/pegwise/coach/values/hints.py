"""Hints, as they are told and saved with a game."""

from enum import StrEnum
from typing import NamedTuple, cast

from pegwise.coach.values.cards import Card
from pegwise.core.facts import Fact, notes_of
from pegwise.core.match import Match
from pegwise.core.notebook import Note
from pegwise.wording.sentence import Sentence, spaced


class HintKind(StrEnum):
    """What a hint gives the player. Saved games hold these values."""

    NUDGE = "nudge"  # where to look
    FACT = "fact"  # some steps of reasoning, or what is wrong with a note or the draft
    OFFER = "offer"  # a guess is all that is left to give, and must be asked for
    GUESS = "guess"


class Hint(NamedTuple):
    """One hint, as it is shown and saved. Saved games hold the names of these fields."""

    kind: HintKind
    played: int  # how many turns there were when it was given
    cards: tuple[Card, ...]
    facts: tuple[Fact, ...] = ()  # that it tells or, in a nudge, leads to; without their words and turns
    guess: str = ""  # to place in the draft
    wrong_draft: str = ""  # that it shows can't be the code
    wrong_note: Note | None = None  # that it shows the turns contradict
    background: tuple[Card, ...] = ()  # prove what its cards rest on, where no earlier hint has

    @property
    def text(self) -> Sentence:
        """The words of all the hint's cards, as running text."""
        return spaced(*(card.words for card in self.cards))

    @property
    def facts_told(self) -> tuple[Fact, ...]:
        """The facts that the hint reveals. This is empty for a nudge, which only says where to look."""
        return self.facts if self.kind is HintKind.FACT else ()

    @property
    def notes(self) -> tuple[Note, ...]:
        """The notebook's notes for the facts that the hint reveals, and the correction of a wrong note."""
        correction = [self.wrong_note._replace(is_in=not self.wrong_note.is_in)] if self.wrong_note else []
        return tuple(dict.fromkeys([*notes_of(self.facts_told), *correction]))


def hints_given(match: Match) -> tuple[Hint, ...]:
    """Return the hints of the match's latest game. `core` carries them without knowing their type."""
    return cast(tuple[Hint, ...], match.hints)
