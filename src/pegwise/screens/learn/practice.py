"""Positions from the player's own mistakes, one after another, until each is played well."""

from collections import defaultdict

from pegwise.advice.progress import Practice
from pegwise.core.marking import Turns
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling
from pegwise.flow.flow import Flow
from pegwise.flow.screen import CONTINUE, LEAVING, Screen
from pegwise.screens.destinations import Exercise
from pegwise.screens.learn.retry import Trying
from pegwise.view.controls import Entry
from pegwise.view.page import Page
from pegwise.view.views import Pace, View
from pegwise.wording.english import counted

_TITLE = "Practice"
_MOST = 20  # mistakes at a sitting
_NOTHING = (
    "There is nothing to practise. When a review finds a guess that could have been better, "
    "its position comes back here until you play it well."
)


def practice_entry(flow: Flow) -> Entry:
    waiting = len(_positions(flow))
    detail = (
        f"{counted(waiting, 'position')} from your own games." if waiting else "Mistakes from your reviews."
    )
    return Entry("R", _TITLE, detail)


def start_practice(flow: Flow) -> Screen:
    return _Sitting(flow).screen()


def _positions(flow: Flow) -> list[list[Practice]]:
    """The mistakes made in each position. A habit, such as a weak opening, is practised once."""
    alike: dict[tuple[Rules, Turns], list[Practice]] = defaultdict(list)
    for practice in flow.store.to_practise(_MOST):
        alike[practice.played.game.rules, practice.turns].append(practice)
    return list(alike.values())


class _Sitting:
    def __init__(self, flow: Flow) -> None:
        self._flow, self._positions = flow, _positions(flow)
        self._done = self._played_well = 0

    def screen(self) -> Screen:
        if self._done == len(self._positions):
            return _Ending(self._flow, self._outcome())
        practice = self._positions[self._done][0]
        game = practice.played.game
        guess = game.turns[practice.mistake.turn - 1].guess
        exercise = Exercise(
            Spelling(game.rules),
            practice.turns,
            f"{_TITLE} on {game.rules.name}",
            f"{practice.played.name or 'You'} played {guess} here. Find a better guess.",
            self._go_on,
            status=f"position {self._done + 1} of {len(self._positions)}",
            played=guess,
            can_skip=True,
            on_success=self._retire,
        )
        return Trying(self._flow, exercise)

    def _retire(self) -> None:
        self._played_well += 1
        for played, mistake in self._positions[self._done]:
            self._flow.store.mark_practised(played, mistake.turn)

    def _go_on(self) -> None:
        self._done += 1
        self._flow.replace(self.screen())

    def _outcome(self) -> str:
        if not self._positions:
            return _NOTHING
        score = f"You played {self._played_well} of {counted(self._done, 'position')} well."
        if waiting := len(_positions(self._flow)):
            return f"{score} {counted(waiting, 'is', 'are')} waiting for next time."
        return f"{score} Nothing is left to practise."


class _Ending(Screen):
    def __init__(self, flow: Flow, text: str) -> None:
        self.flow, self._text = flow, text

    def view(self) -> View:
        return View(_TITLE, Page((self._text,)), (CONTINUE,), pace=Pace.GLANCE)

    def press(self, key: str) -> None:
        if key in LEAVING:
            self.flow.back()
