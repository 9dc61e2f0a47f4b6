"""The screens for setting a code of one's own, and for sending it to a friend as a challenge."""

from pegwise.app.flow.entry.editor import ERASE, CodeEntryScreen, DraftEditor
from pegwise.app.flow.flow import Flow
from pegwise.app.flow.screen import BACK, BACK_LINK, CLOSE_KEYS, INSTRUCTIONS, Screen
from pegwise.app.screens.common.share_text import challenge_for
from pegwise.app.view.controls import Button, Message, Tone, Weight
from pegwise.app.view.events import Key
from pegwise.app.view.page import Page, Verbatim
from pegwise.app.view.views import View, WaitsFor
from pegwise.core.rules import Rules, read_secret
from pegwise.core.symbols import Spelling
from pegwise.core.titles import title_of
from pegwise.formats.challenges.texts import write_challenge
from pegwise.wording.sentence import worded

_GUIDE = Message("Set a code for a friend to crack. You then get a challenge to send.", Tone.GUIDE)


class CodeForFriendScreen(CodeEntryScreen):
    def __init__(self, flow: Flow, rules: Rules) -> None:
        self.flow, self.rules, self.editor = flow, rules, DraftEditor(Spelling(rules))

    def view(self) -> View:
        return View(
            "Send a code",
            self.editor.board_for_secret("Your code")._replace(game="own code"),
            (INSTRUCTIONS, BACK_LINK, ERASE, self.editor.done_button),
            title_of(self.rules),
            self.message or _GUIDE,
        )

    def press(self, key: str) -> None:
        """Go back on Esc or `:abort`."""
        if key in (Key.ESC, Key.ABORT):
            self.flow.back()

    def read_code(self, text: str) -> str:
        return read_secret(self.rules, text)

    def submit(self, code: str) -> None:
        """Go on to the screen that shows this code's challenge, ready to send."""
        self.flow.replace(SendCodeScreen(self.flow, self.rules, code))


class SendCodeScreen(Screen):
    def __init__(self, flow: Flow, rules: Rules, code: str) -> None:
        self.flow, self._rules, self._code = flow, rules, code
        self.address = "send", write_challenge(rules, code)

    def view(self) -> View:
        challenge = challenge_for(self.flow, self._rules, self._code)
        how = "opens this link" if self.flow.site else "pastes this challenge into Pegwise"
        message = f"Can you crack my Pegwise code?\nChallenge: {challenge}"
        code = Spelling(self._rules).write(self._code)
        text = worded("Your code is {}. A friend who {} can try to crack it.", code, how)
        return View(
            "Send your code",
            Page((text, Verbatim(challenge))),
            (BACK, Button("Share", "C", Weight.MAIN, copies=message)),
            title_of(self._rules),
            self.message,
            WaitsFor.READING,
        )

    def press(self, key: str) -> None:
        """Go back on Enter or Esc."""
        if key in CLOSE_KEYS:
            self.flow.back()
