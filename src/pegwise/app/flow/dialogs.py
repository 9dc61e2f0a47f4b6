"""Dialogs: questions that are asked over the current screen."""

from collections.abc import Callable

from pegwise.app.flow.flow import Flow
from pegwise.app.flow.screen import Screen
from pegwise.app.view.controls import Button, Weight
from pegwise.app.view.events import Key
from pegwise.app.view.page import Block, Page
from pegwise.app.view.views import View, WaitsFor

Choice = tuple[Button, Callable[[], object]]


class Dialog(Screen):
    """A question with a button for each choice. Any of them closes the dialog, and then acts."""

    can_be_reopened = False  # after a reload, the same event might act without asking

    def __init__(
        self,
        flow: Flow,
        question: str,
        text: str | tuple[Block, ...],
        *choices: Choice,
        waits_for: WaitsFor = WaitsFor.CHOICE,
    ) -> None:
        self.flow, self._over = flow, flow.top_screen
        page = Page((text,) if isinstance(text, str) else text)
        self._view = View(question, page, tuple(button for button, _ in choices), waits_for=waits_for)
        self._actions = {button.key: action for button, action in choices}

    def view(self) -> View:
        return self._view._replace(message=self.message, behind=self._over.view())

    def press(self, key: str) -> None:
        if action := self._actions.get(key):
            self.flow.back()
            action()


def cancel_choice(label: str) -> Choice:
    """Return a dialog's choice on the Esc key, which only closes the dialog."""
    return Button(label, Key.ESC), lambda: None


def confirm(
    flow: Flow,
    question: str,
    text: str,
    labels: tuple[str, str],
    action: Callable[[], object],
    waits_for: WaitsFor = WaitsFor.CHOICE,
) -> None:
    """Open a dialog that calls `action` on Enter, and not on Esc. `labels` name those two buttons."""
    yes, no = labels
    accepting = Button(yes, Key.ENTER, Weight.MAIN), action
    flow.show(Dialog(flow, question, text, cancel_choice(no), accepting, waits_for=waits_for))
