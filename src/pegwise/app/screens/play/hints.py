"""Hints on screen: their buttons, what they cost, showing the latest, and reading earlier ones again."""

from collections.abc import Callable, Iterable

from pegwise.app.flow.flow import Flow
from pegwise.app.screens.common.puzzle_captions import could_count_as_solved
from pegwise.app.screens.common.walkthrough import WalkthroughScreen
from pegwise.app.view.board import Board
from pegwise.app.view.cards import with_card
from pegwise.app.view.controls import Button, Weight
from pegwise.app.view.draft import Draft
from pegwise.app.view.events import GUESS_HINT_KEY, HINT_KEY
from pegwise.coach.values.cards import Card
from pegwise.coach.values.hints import Hint, HintKind, hints_given
from pegwise.core.facts import notes_of
from pegwise.core.match import Match, Origin
from pegwise.core.notebook import Note
from pegwise.core.ranking import could_rank
from pegwise.core.symbols import Spelling

ASK = Button("Hint", HINT_KEY)
ASK_FOR_GUESS = Button("A guess", GUESS_HINT_KEY, Weight.FOLLOW_UP)
GIVE_UP = Button("Give up", GUESS_HINT_KEY, Weight.FOLLOW_UP)
NOTE_IT = Button("Note it", "+", Weight.FOLLOW_UP)
REREAD = Button("Past hints", "=", Weight.FOLLOW_UP)
_PREVIOUS, _NEXT = Button("Back", "[", Weight.FOLLOW_UP), Button("Next", "]", Weight.FOLLOW_UP)


def latest_hint(match: Match) -> Hint | None:
    """Return the last hint, unless a guess has been played since it was given."""
    hints = hints_given(match)
    return hints[-1] if hints and hints[-1].played == len(match.game.turns) else None


def fact_hints(match: Match) -> list[Hint]:
    """Return the hints of this game that gave a fact, and not only a nudge or a guess."""
    return [hint for hint in hints_given(match) if hint.kind is HintKind.FACT]


def cost_warning(match: Match) -> str:
    """Return a sentence on what a hint would cost the player, or nothing if there is nothing to lose."""
    if match.origin is Origin.PUZZLE:
        return "After a hint, this puzzle won't count as solved." if could_count_as_solved(match) else ""
    if not could_rank(match, match.cracker):
        return ""
    if len(match.players) > 1:
        return "A hint leaves you out of the table for this match."
    if match.origin is Origin.DAILY:
        return "A hint leaves this game unranked, and it won't count for your streak."
    return "A hint leaves this game unranked."


def hint_keys(match: Match) -> list[str]:
    """Return the hint keys that work even when their buttons aren't shown."""
    return [ASK_FOR_GUESS.key, REREAD.key] if fact_hints(match) else [ASK_FOR_GUESS.key]


class HintDisplay:
    """Shows the latest hint, a card at a time."""

    def __init__(self, match: Match, draft: Draft) -> None:
        self._hint, self._draft, self._card_index = latest_hint(match), draft, 0

    @property
    def card(self) -> Card | None:
        """The card that is in view, or None if there is no hint."""
        return self._hint.cards[self._card_index] if self._hint else None

    @property
    def _has_more_cards(self) -> bool:
        return self._hint is not None and self._card_index < len(self._hint.cards) - 1

    def decorate(self, board: Board) -> Board:
        """Return the board with the hint's highlights. Once the draft is changed, no row stays dimmed."""
        board = with_card(board, self.card) if self.card else board
        return board if board.draft == self._draft.holes else board._replace(dimmed_columns=())

    def turn_card(self, key: str, draft: Draft) -> bool:
        """Go to the next or the previous card if the key asks for that, and return whether it did."""
        if key in (_NEXT.key, ASK.key) and self._has_more_cards:
            self._card_index += 1
        elif key == _PREVIOUS.key and self._card_index > 0:
            self._card_index -= 1
        else:
            return False
        self._draft = draft
        return True

    def follow_up_buttons(self, match: Match) -> list[Button]:
        """Return the buttons that go with the card: to turn it, note it, read past hints, or get more."""
        hint, buttons = self._hint, [_PREVIOUS] if self._card_index else []
        if hint and self._has_more_cards:
            return [*buttons, _NEXT._replace(label=f"Next ({self._card_index + 2} of {len(hint.cards)})")]
        if hint and not match.notebook.notes.issuperset(hint.notes):
            buttons.append(NOTE_IT)
        if not self._card_index and any(fact != hint for fact in fact_hints(match)):
            buttons.append(REREAD)
        if match.origin is Origin.PUZZLE:
            buttons.append(GIVE_UP)
        elif hint and hint.kind is not HintKind.GUESS:
            is_offered = hint.kind is HintKind.OFFER
            buttons.append(ASK_FOR_GUESS._replace(label="Show me a guess") if is_offered else ASK_FOR_GUESS)
        return buttons


class PastHintsScreen(WalkthroughScreen):
    """Goes through the facts that this game's hints gave, and offers to note them all."""

    other_buttons = (NOTE_IT._replace(label="Note them all"),)

    def __init__(self, flow: Flow, match: Match, add_notes: Callable[[Iterable[Note]], None]) -> None:
        cards = [card for hint in fact_hints(match) for card in hint.cards]
        super().__init__(flow, "Past hints", Spelling(match.rules), match.game.turns, cards)
        self._add_notes = add_notes

    def press(self, key: str) -> None:
        """Close and copy every hint's notes to the notebook on that button's key, or else turn the slides."""
        if key == NOTE_IT.key:
            self.flow.back()
            self._add_notes(notes_of(fact for card in self.cards for fact in card.facts))
        else:
            super().press(key)
