"""Setting a code of one's own, to send to a friend."""

from pegwise.core.rules import Rules, read_secret
from pegwise.core.symbols import Spelling
from pegwise.flow.entry.editor import DONE, ERASE, Editor
from pegwise.flow.entry.screen import Entering
from pegwise.flow.flow import Flow
from pegwise.flow.screen import BACK, INSTRUCTIONS
from pegwise.screens import destinations
from pegwise.view.controls import Message, Tone, Weight
from pegwise.view.events import Key
from pegwise.view.views import View

_GUIDE = Message("Set a code for a friend to crack. You then get a challenge to send.", Tone.GUIDE)


class OwnCode(Entering):
    def __init__(self, flow: Flow) -> None:
        self.flow, self.editor = flow, Editor(Spelling(flow.board))

    @property
    def rules(self) -> Rules:
        return self.flow.board

    def view(self) -> View:
        return View(
            f"Your code on {self.rules.name}",
            self.editor.board_for_secret("Your code")._replace(game="own code"),
            (INSTRUCTIONS, BACK._replace(weight=Weight.LINK), ERASE, DONE),
            message=self.message if self.message.text else _GUIDE,
        )

    def press(self, key: str) -> None:
        if key in (Key.ESC, Key.ABORT):
            self.flow.back()

    def read(self, text: str) -> str:
        return read_secret(self.rules, text)

    def submit(self, code: str) -> None:
        self.flow.replace(destinations.SendCode(self.rules, code))
