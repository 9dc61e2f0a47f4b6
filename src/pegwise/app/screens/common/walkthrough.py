"""A screen that goes through some reasoning on its board, a card at a time."""

from collections.abc import Sequence

from pegwise.app.flow.entry.notes import GRID_KEY, grid_button, notes_on_board
from pegwise.app.flow.flow import Flow
from pegwise.app.flow.screen import Screen, back_link
from pegwise.app.view.board import Board
from pegwise.app.view.cards import card_message, with_card
from pegwise.app.view.controls import Button, Message, Weight
from pegwise.app.view.events import WHY_KEY, Event, Key, Press
from pegwise.app.view.pictures import read_only_board
from pegwise.app.view.views import View
from pegwise.coach.values.cards import Card, cards_that_prove
from pegwise.coach.values.steps import Step
from pegwise.core.facts import CountFact, Fact, notes_of
from pegwise.core.marking import Turns
from pegwise.core.notebook import Notebook
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling
from pegwise.wording.messages import _, ngettext

_FEWEST_COLUMNS = 6


def cards_of_steps(steps: Sequence[Step]) -> list[Card]:
    return [card for step in steps for card in step.cards]


def why_buttons(spelling: Spelling, card: Card, seen: Sequence[Card]) -> list[Button]:
    """Return the button that shows why a card's earlier facts hold, if any of the `seen` cards proves one."""
    if not cards_that_prove(card.premises, seen):
        return []
    first, *others = {fact.symbol for fact in card.premises}
    # "Why red?" on a card about red would seem to ask about the card itself.
    if others or any(fact.symbol == first for fact in card.facts):
        label = ngettext("Why that fact?", "Why those facts?", len(card.premises))
    elif card.premises == (CountFact(first, 0, 0),):
        label = _("Why no {peg}?", peg=spelling.say(first))
    else:
        label = _("Why {peg}?", peg=spelling.say(first))
    return [Button(label, WHY_KEY, Weight.FOLLOW_UP)]


def show_why(flow: Flow, spelling: Spelling, turns: Turns, card: Card, seen: Sequence[Card]) -> None:
    """Open those of the `seen` cards that prove this card's earlier facts, if there are any."""
    if proofs := cards_that_prove(card.premises, seen):
        # Translators: This is the title over the proofs of facts that earlier hints found.
        flow.show(WalkthroughScreen(flow, _("Found earlier"), spelling, turns, proofs, seen=seen))


class WalkthroughScreen(Screen):
    """Shows one or more cards in turn on a board. The `code`, if given, is shown with the last card.

    `seen` are cards from elsewhere, among which the proofs of these cards' earlier facts may be.
    """

    other_buttons: tuple[Button, ...] = ()

    def __init__(
        self,
        flow: Flow,
        title: str,
        spelling: Spelling,
        turns: Turns,
        cards: Sequence[Card],
        code: str = "",
        seen: Sequence[Card] = (),
    ) -> None:
        self.flow, self.cards, self.index = flow, cards, 0
        self._title, self._spelling, self._turns, self._code = title, spelling, turns, code
        self._seen_elsewhere = seen
        self.rules: Rules = spelling.rules
        self._has_grid = False
        self.last_button = Button(_("Finish"), Key.ENTER, Weight.MAIN)

    @property
    def _is_at_end(self) -> bool:
        return self.index == len(self.cards) - 1

    @property
    def _seen(self) -> list[Card]:
        return [*self._seen_elsewhere, *self.cards[: self.index]]

    @property
    def _proved(self) -> list[Fact]:
        """The facts of this card and of those before it."""
        return [fact for card in self.cards[: self.index + 1] for fact in card.facts]

    def board(self) -> Board:
        """Return the board with this card's proof on it, and with notes of all that is proved so far."""
        notebook = Notebook().with_notes(notes_of(self._proved))
        board = read_only_board(self._spelling, self._turns, self._code if self._is_at_end else "")._replace(
            columns=max(len(self._turns), _FEWEST_COLUMNS),
            notes=notes_on_board(self.rules, notebook, has_grid=self._has_grid),
            game=self._title,
        )
        return with_card(board, self.cards[self.index], self._proved)

    def view(self) -> View:
        card, grid = self.cards[self.index], grid_button(is_on=self._has_grid)
        why = why_buttons(self._spelling, card, self._seen)
        backwards = [Button(_("Previous"), Key.LEFT)] if self.index else []
        onwards = self.last_button if self._is_at_end else Button(_("Next"), Key.ENTER, Weight.MAIN)
        return View(
            self._title,
            self.board(),
            (back_link(), *why, grid, *self.other_buttons, *backwards, onwards),
            _("page {page} of {pages}", page=self.index + 1, pages=len(self.cards)),
            self.message or card_message(self.rules, card),
        )

    def events_to_restore(self) -> list[Event]:
        return [Press(Key.RIGHT)] * self.index

    def press(self, key: str) -> None:
        self.message = Message()
        if key == Key.ESC:
            self.flow.back()
        elif key == Key.ENTER and self._is_at_end:
            self.finish()
        elif key in (Key.ENTER, Key.RIGHT, " "):
            self.index = min(self.index + 1, len(self.cards) - 1)
        elif key == Key.LEFT:
            self.index = max(self.index - 1, 0)
        elif key == WHY_KEY:
            show_why(self.flow, self._spelling, self._turns, self.cards[self.index], self._seen)
        elif key == GRID_KEY:
            self._has_grid = not self._has_grid

    def finish(self) -> None:
        """Leave the screen, because the player has pressed the last card's button."""
        self.flow.back()
