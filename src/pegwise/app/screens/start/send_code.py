"""The screens for setting a code of one's own, and for sending it to a friend as a challenge."""

from pegwise.app.flow.entry.editor import CodeEntryScreen, DraftEditor, erase_button
from pegwise.app.flow.flow import Flow
from pegwise.app.flow.screen import CLOSE_KEYS, Screen, back_button, back_link, instructions_link
from pegwise.app.screens.common.share_text import challenge_for, with_label
from pegwise.app.screens.common.sharing import Outgoing
from pegwise.app.view.controls import Button, Weight
from pegwise.app.view.events import Key
from pegwise.app.view.page import Outcome, Page, Verbatim
from pegwise.app.view.views import View, WaitsFor
from pegwise.core.challenges import ChallengeResult, challenge_id
from pegwise.core.players import ID_BITS
from pegwise.core.rules import Rules, read_secret
from pegwise.core.symbols import Spelling
from pegwise.core.titles import title_of
from pegwise.formats.challenges.tails import write_with_tail
from pegwise.wording.messages import _

_SHARE_KEY = "C"


class CodeForFriendScreen(CodeEntryScreen):
    def __init__(self, flow: Flow, rules: Rules) -> None:
        self.flow, self.rules, self.editor = flow, rules, DraftEditor(Spelling(rules), read_secret)

    def view(self) -> View:
        return View(
            _("Send a code"),
            self.editor.board_for_secret(_("Your code"))._replace(game="own code"),
            (instructions_link(), back_link(), erase_button(), self.editor.done_button),
            title_of(self.rules),
            self.message
            or self.editor.guide(_("Set a code for a friend to crack. You then get a challenge to send.")),
        )

    def press(self, key: str) -> None:
        if key in (Key.ESC, Key.ABORT):
            self.flow.back()

    def submit(self, code: str) -> None:
        flow = self.flow
        challenge = challenge_id(flow.random.getrandbits(ID_BITS))
        own = ChallengeResult(challenge, self.rules, code, flow.store.player, None)
        flow.store.add_challenge_results([own])  # now, since the link can be copied without pressing Share
        flow.replace(SendCodeScreen(flow, own))


class SendCodeScreen(Screen):
    def __init__(self, flow: Flow, challenge: ChallengeResult) -> None:
        self.flow, self._challenge = flow, challenge
        self._outgoing = Outgoing(flow, challenge, self._write_message)
        self.address = "send", write_with_tail(challenge)

    def _write_message(self, name: str) -> str:
        challenge = challenge_for(self.flow, self._challenge, name=name)
        return "\n".join([_("Can you crack my Pegwise code?"), with_label(challenge)])

    def view(self) -> View:
        rules = self._challenge.rules
        code = Spelling(rules).write(self._challenge.code)
        if self.flow.site:
            text = _("A friend who opens this link can try to crack it.")
        else:
            text = _("A friend who pastes this challenge into Pegwise can try to crack it.")
        outcome = Outcome(code, _("Your code is ready"), text)
        return View(
            _("Send your code"),
            Page((outcome, Verbatim(challenge_for(self.flow, self._challenge)))),
            (back_button(), self._outgoing.button(Button(_("Share"), _SHARE_KEY, Weight.MAIN))),
            title_of(rules),
            self.message,
            WaitsFor.OPTIONAL_CHOICE if self._outgoing.needs_name else WaitsFor.READING,
        )

    def press(self, key: str) -> None:
        if key in CLOSE_KEYS:
            self.flow.back()
        elif key == _SHARE_KEY:
            self._outgoing.press()
