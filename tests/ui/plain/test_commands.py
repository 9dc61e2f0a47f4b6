"""What is typed in plain mode doesn't depend on the language."""

from gettext import NullTranslations

import pytest

from pegwise.app.flow.screen import leave_link
from pegwise.app.view.board import Board
from pegwise.app.view.controls import Button
from pegwise.app.view.events import Key, Press
from pegwise.app.view.page import Page
from pegwise.app.view.views import View
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling
from pegwise.ui.plain.commands import button_lines, event_for, listed_commands
from pegwise.wording.messages import use_translations

CLASSIC = Spelling(Rules.named("classic"))


class Reversed(NullTranslations):
    """A language that writes each one-word message backwards, after an accent."""

    def gettext(self, message):
        return f"É{message[::-1]}" if message.isalpha() else message

    def pgettext(self, context, message):
        return self.gettext(message)


@pytest.fixture(autouse=True)
def _language():
    use_translations(Reversed())
    yield
    use_translations(NullTranslations())


@pytest.mark.parametrize("line", [":leave", "leave", "Éevael", "eevael"])
def test_a_button_answers_to_its_command_its_label_and_its_english(line):
    board = Board(CLASSIC, (), 10, prompt="Guess 1")
    view = View("A game", board, (leave_link(),))
    assert ":leave" in listed_commands(view, view.body)
    assert event_for(view, line) == Press(Key.ESC)


@pytest.mark.parametrize("line", ["", "enter", "Éretne", "eretne"])
def test_enter_is_shown_by_its_own_name_and_answers_to_its_english_too(line):
    view = View("A page", Page(()), (Button("Go on", Key.ENTER), Button("Go back", Key.ESC)))
    assert button_lines(view)[0] == "ÉretnE: Go on"
    assert event_for(view, line) == Press(Key.ENTER)
