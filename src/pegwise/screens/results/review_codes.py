"""The codes that were left before each guess of a review."""

from pegwise.advice.reviews import Commentary
from pegwise.advice.solutions import Count
from pegwise.core.symbols import Spelling
from pegwise.flow.flow import Flow
from pegwise.flow.screen import BACK, LEAVING, Screen
from pegwise.view.controls import Button
from pegwise.view.events import Key
from pegwise.view.page import Codes, Page
from pegwise.view.views import View
from pegwise.wording.english import amount, capital

EARLIER, LATER = Button("Earlier", Key.LEFT), Button("Later", Key.RIGHT)


class CodesLeft(Screen):
    def __init__(self, flow: Flow, spelling: Spelling, commentary: Commentary, at: int) -> None:
        self.flow = flow
        self._faces, self._commentary, self._at = spelling.faces, commentary, at

    def view(self) -> View:
        codes, left = self._commentary.critiques[self._at].codes, self._commentary.counts[self._at]
        page = Page((_introduction(left, len(codes), is_opening=not self._at), Codes(self._faces, codes)))
        return View(f"Codes left before guess {self._at + 1}", page, (EARLIER, LATER, BACK))

    def press(self, key: str) -> None:
        if key in LEAVING:
            self.flow.back()
        elif key == EARLIER.key:
            self._at = max(self._at - 1, 0)
        elif key == LATER.key:
            self._at = min(self._at + 1, len(self._commentary.critiques) - 1)


def _introduction(left: Count, shown: int, is_opening: bool) -> str:
    if left == (1, True):
        return "Only this code fitted the marks so far:"
    state = "were possible at the start" if is_opening else "fitted the marks so far"
    if left == (shown, True):
        return f"These {shown} codes {state}:"
    return f"{capital(amount(*left))} codes {state}. Here are {shown} of them:"
