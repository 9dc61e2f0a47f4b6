"""Passing a finished game, or a code of one's own, on to a friend."""

from pegwise.core.match import Played
from pegwise.core.rules import Rules, describe
from pegwise.flow.flow import Flow
from pegwise.flow.forms import FormScreen, name_field
from pegwise.flow.screen import BACK, LEAVING, Screen
from pegwise.screens.sharing import challenge_for, result_to_beat, shared
from pegwise.view.controls import Button, Weight
from pegwise.view.page import Block, Marks, Page, Verbatim
from pegwise.view.views import Pace, View

_SEND = Button("Share", "C", Weight.MAIN)
_SIGN = Button("Change name", "N")
_ONLY = "O"


def _how_to_play(flow: Flow) -> str:
    return "opens this link" if flow.site else "pastes this challenge into Pegwise"


class Share(Screen):
    def __init__(self, flow: Flow, played: Played) -> None:
        self.flow, self._played = flow, played
        self._name = played.match.players[played.player]

    def view(self) -> View:
        game, text = self._played.game, shared(self.flow, self._played, self._name)
        blocks: list[Block] = [
            text.headline,
            Marks(tuple(turn.mark for turn in game.turns), game.rules.holes, text.marks),
        ]
        buttons = [BACK, *([_SIGN] if self._is_signed else [])]
        if text.invitation:
            what = "today's code" if text.is_daily else "the same code"
            compared = f", and sees how {self._name} did" if self._is_signed else ""
            blocks += (
                f"A friend who {_how_to_play(self.flow)} gets {what}{compared}:",
                Verbatim(text.invitation),
            )
            buttons.append(
                Button("Link only" if self.flow.site else "Challenge only", _ONLY, copies=text.invitation)
            )
        buttons.append(_SEND._replace(copies="\n".join(text.lines)))
        return View("Share this game", Page(tuple(blocks)), tuple(buttons), "", self.message, Pace.GLANCE)

    @property
    def _is_signed(self) -> bool:
        return bool(result_to_beat(self._played)) and not shared(self.flow, self._played).is_daily

    def press(self, key: str) -> None:
        if key in LEAVING:
            self.flow.back()
        elif key == _SIGN.key and self._is_signed:
            field = name_field("Name", self._name)
            self.flow.show(
                FormScreen(self.flow, "Who is it from?", [field], self._sign, action="Save", over=self)
            )

    def _sign(self, name: str) -> None:
        self._name = name
        if len(self._played.match.players) == 1:
            self.flow.store.remember(name=name)
        self.flow.back()


class SendCode(Screen):
    def __init__(self, flow: Flow, rules: Rules, code: str) -> None:
        self.flow = flow
        challenge = challenge_for(flow, rules, code)
        self._page = Page(
            (
                f"A friend who {_how_to_play(flow)} gets your code to crack ({describe(rules)}):",
                Verbatim(challenge),
            )
        )
        self._buttons = BACK, _SEND._replace(copies=f"Can you crack my Pegwise code?\nChallenge: {challenge}")

    def view(self) -> View:
        return View("Send your code", self._page, self._buttons, message=self.message, pace=Pace.GLANCE)

    def press(self, key: str) -> None:
        if key in LEAVING:
            self.flow.back()
