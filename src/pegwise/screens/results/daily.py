"""Today's code: its entry on the title, and how it went."""

import math
from datetime import datetime, time, timedelta

from pegwise.advice.questions import Answer, AskPar
from pegwise.core.errors import BadCode
from pegwise.core.match import Match, Played
from pegwise.core.record import DailyState
from pegwise.core.rules import Rules, read_guess
from pegwise.flow.flow import Flow
from pegwise.flow.screen import BACK, CONTINUE, LEAVING, Screen
from pegwise.screens.endings import offers, take_offer
from pegwise.screens.new_games import start_daily
from pegwise.screens.referee import Referee, Stage
from pegwise.screens.sharing import shared
from pegwise.view.controls import Button, Entry, Message
from pegwise.view.events import Event, Line
from pegwise.view.page import Block, Marks, Page, Pairs
from pegwise.view.views import Pace, View
from pegwise.wording.english import counted, guesses

_REPLAY = Button("Replay", "R")


def daily_entry(flow: Flow) -> Entry:
    daily = flow.store.daily(Rules.named(flow.board.name))
    if daily.match is None or daily.state is DailyState.NOT_BEGUN:
        state = "Today's code is waiting" if daily.streak else "One code a day, the same for everyone"
    elif daily.state is DailyState.UNDER_WAY:
        state = f"Under way, at guess {len(daily.match.game.turns) + 1}"
    else:
        state = _result(daily.match)
    streak = f" Streak: {counted(daily.streak, 'day')}." if daily.streak else ""
    return Entry("D", "Daily code", f"{state}.{streak}")


def _result(match: Match) -> str:
    if match.aborted:
        return "Forfeited"
    result = f"Cracked in {guesses(len(match.game.turns))}" if match.game.won else "Not cracked"
    return f"{result}, with hints" if match.hinted else result


def _until_midnight(now: datetime) -> str:
    # By timestamps, since a day on which the clocks change isn't 24 hours long.
    seconds = datetime.combine(now.date() + timedelta(days=1), time()).timestamp() - now.timestamp()
    hours, minutes = divmod(math.ceil(seconds / 60), 60)
    return " ".join(counted(*part) for part in ((hours, "hour"), (minutes, "minute")) if part[0])


class DailyResult(Screen):
    """Straight `after` the game, the score table follows it. A replay is played under `name`, if given."""

    def __init__(
        self, flow: Flow, match: Match, after: Referee | None = None, name: str | None = None
    ) -> None:
        assert match.day
        self.flow, self._match, self._day, self._after = flow, match, match.day, after
        self._name = name
        daily = flow.store.daily(match.rules, name)
        self._played, self._streak = Played(match, 0, after.id if after else daily.id), daily.streak
        self._par: float | None = None
        self._next_shown = ""

    @property
    def rules(self) -> Rules:
        return self._match.rules

    def entered(self) -> None:
        if self._par is None and self._match.game.won:
            self.flow.coach.ask(self, AskPar(self.rules))

    def answered(self, answer: Answer) -> None:
        assert isinstance(answer, float)
        self._par = answer

    def _next(self) -> str:
        return f"in {_until_midnight(self.flow.now())}" if self._day == self.flow.today() else "is waiting"

    def tick(self) -> bool:
        shown, self._next_shown = self._next_shown, self._next()
        return shown != self._next_shown

    def view(self) -> View:
        game, after = self._match.game, self._after
        rows = [("Result", _result(self._match))]
        if self._par is not None:
            over = len(game.turns) - round(self._par, 1)
            against = (
                f"you were {abs(over):.1f} {'over' if over > 0 else 'under'}" if over else "just your score"
            )
            rows.append(("Par", f"{self._par:.1f} guesses; {against}"))
        rows += ("Streak", counted(self._streak, "day")), ("Next code", self._next())
        blocks: list[Block] = [Pairs(tuple(rows))]
        if game.over:
            marks = tuple(turn.mark for turn in game.turns)
            blocks.append(Marks(marks, self.rules.holes, shared(self.flow, self._played).marks))
        buttons = offers(self._played) if game.over else ()
        return View(
            f"Daily code of {self._day}",
            Page(tuple(blocks)),
            (*buttons, CONTINUE) if after else (BACK, _REPLAY, *buttons),
            self.rules.name,
            self.message,
            Pace.GLANCE if after else Pace.CHOICE,
            busy=self.flow.coach.is_answering(self),
        )

    def handle(self, event: Event) -> None:
        self.message = Message()
        # A script that plays today's code a second time starts with its first guess.
        if isinstance(event, Line) and self._is_guess(event.text):
            self.press(_REPLAY.key)
            self.flow.showing.handle(event)
        else:
            super().handle(event)

    def _is_guess(self, text: str) -> bool:
        try:
            return bool(read_guess(self.rules, text))
        except BadCode:
            return False

    def press(self, key: str) -> None:
        if key in LEAVING and self._after:
            self._after.go_to(Stage.SCORES)
        elif key in LEAVING:
            self.flow.back()
        elif key == _REPLAY.key:
            start_daily(self.flow, self.rules, self._day, self._name)
        elif self._match.game.over:
            take_offer(self.flow, self._played, key)
