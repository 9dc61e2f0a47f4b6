"""A screen that goes through some reasoning on its board, a card at a time."""

from collections.abc import Sequence
from typing import NamedTuple

from pegwise.app.flow.entry.editor import read_only_board
from pegwise.app.flow.entry.notes import GRID, notes_on_board
from pegwise.app.flow.flow import Flow
from pegwise.app.flow.screen import BACK_LINK, Screen
from pegwise.app.view.cards import card_message, with_card
from pegwise.app.view.controls import Button, Message, Weight
from pegwise.app.view.events import Event, Key, Press
from pegwise.app.view.views import View
from pegwise.coach.values.cards import Card
from pegwise.coach.values.steps import Step
from pegwise.core.facts import notes_of
from pegwise.core.marking import Turns
from pegwise.core.notebook import Note, Notebook
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling

_FEWEST_COLUMNS = 6
_PREVIOUS, _NEXT = Button("Previous", Key.LEFT), Button("Next", Key.ENTER, Weight.MAIN)


class Slide(NamedTuple):
    """One card of a walkthrough, and the notes that it proves."""

    card: Card
    notes: tuple[Note, ...] = ()


def slides_of_cards(cards: Sequence[Card], notes: tuple[Note, ...]) -> list[Slide]:
    """Return a slide for each card. The notes go on the last slide, which completes their proof."""
    return [*map(Slide, cards[:-1]), Slide(cards[-1], notes)]


def slides_of_steps(steps: Sequence[Step]) -> list[Slide]:
    return [slide for step in steps for slide in slides_of_cards(step.cards, notes_of(step.facts))]


class WalkthroughScreen(Screen):
    """Shows one or more slides in turn on a board. The `code`, if given, is shown with the last slide."""

    last_button = Button("Done", Key.ENTER, Weight.MAIN)
    other_buttons: tuple[Button, ...] = ()

    def __init__(
        self,
        flow: Flow,
        title: str,
        spelling: Spelling,
        turns: Turns,
        slides: Sequence[Slide],
        code: str = "",
    ) -> None:
        self.flow, self.slides, self.index = flow, slides, 0
        self._title, self._spelling, self._turns, self._code = title, spelling, turns, code
        self.rules: Rules = spelling.rules
        self._has_grid = False

    @property
    def _is_at_end(self) -> bool:
        return self.index == len(self.slides) - 1

    def view(self) -> View:
        slide = self.slides[self.index]
        notes = (note for seen in self.slides[: self.index + 1] for note in seen.notes)
        board = read_only_board(self._spelling, self._turns, self._code if self._is_at_end else "")._replace(
            columns=max(len(self._turns), _FEWEST_COLUMNS),
            notes=notes_on_board(self.rules, Notebook().with_notes(notes), has_grid=self._has_grid),
            game=self._title,
        )
        grid, onwards = GRID._replace(is_on=self._has_grid), self.last_button if self._is_at_end else _NEXT
        backwards = [_PREVIOUS] if self.index else []
        return View(
            self._title,
            with_card(board, slide.card),
            (BACK_LINK, grid, *self.other_buttons, *backwards, onwards),
            f"{self.index + 1} of {len(self.slides)}",
            self.message or card_message(slide.card),
        )

    def events_to_restore(self) -> list[Event]:
        return [Press(Key.RIGHT)] * self.index

    def press(self, key: str) -> None:
        """Step through the slides on Enter, Space, Left or Right, toggle the grid, or go back on Esc."""
        self.message = Message()
        if key == Key.ESC:
            self.flow.back()
        elif key == Key.ENTER and self._is_at_end:
            self.finish()
        elif key in (Key.ENTER, Key.RIGHT, " "):
            self.index = min(self.index + 1, len(self.slides) - 1)
        elif key == Key.LEFT:
            self.index = max(self.index - 1, 0)
        elif key == GRID.key:
            self._has_grid = not self._has_grid

    def finish(self) -> None:
        """Leave the screen, because the player has pressed the last slide's button."""
        self.flow.back()
