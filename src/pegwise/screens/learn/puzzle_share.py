"""A puzzle as text for a friend: its marks, and never its answer."""

from pegwise.core.marking import Turns
from pegwise.core.match import Match
from pegwise.core.symbols import Spelling
from pegwise.flow.flow import Flow
from pegwise.flow.screen import BACK, LEAVING, Screen
from pegwise.screens import puzzle_captions
from pegwise.view.controls import Button, Weight
from pegwise.view.page import Page
from pegwise.view.views import Pace, View

_COPY = Button("Copy", "C", Weight.MAIN)


class SharePuzzle(Screen):
    def __init__(self, flow: Flow, match: Match, clues: Turns) -> None:
        self.flow = flow
        spelling = Spelling(match.rules)
        self._lines = (
            f"Pegwise: {puzzle_captions.heading(match)}.",
            f"{puzzle_captions.codes_allowed(match.rules)} Only one fits these marks. Which?",
            *(spelling.write_turn(*numbered) for numbered in enumerate(clues, 1)),
        )

    def view(self) -> View:
        buttons = BACK, _COPY._replace(copies="\n".join(self._lines))
        return View("Share this puzzle", Page(self._lines), buttons, message=self.message, pace=Pace.GLANCE)

    def press(self, key: str) -> None:
        if key in LEAVING:
            self.flow.back()
