"""A month's calendar of daily codes. A past day's code can be played, though not for the streak."""

from datetime import date, timedelta
from functools import partial

from pegwise.app.flow.flow import Flow
from pegwise.app.flow.menus import MenuScreen, Option
from pegwise.app.flow.screen import ARROW_STEPS, BACK
from pegwise.app.screens.common.daily_outcomes import days_between
from pegwise.app.screens.new_games import open_daily
from pegwise.app.view.controls import Button, Entry, Message
from pegwise.app.view.events import Event, Key, Press
from pegwise.app.view.views import View
from pegwise.core.rules import Rules
from pegwise.core.titles import title_of
from pegwise.wording.dates import weekday_and_date
from pegwise.wording.messages import _

_EARLIER, _LATER = Button("Earlier", Key.LEFT), Button("Later", Key.RIGHT)


class CalendarScreen(MenuScreen):
    def __init__(self, flow: Flow, rules: Rules) -> None:
        super().__init__(flow)
        self._rules, self._months_back = Rules.named(rules.name), 0
        self.selected = flow.today().day - 1

    def on_show(self) -> None:
        """Load the days of the month in view, up to today, with their outcomes."""
        today = self.flow.today()
        year, month = divmod(today.year * 12 + today.month - 1 - self._months_back, 12)
        first = date(year, month + 1, 1)
        last = (first + timedelta(days=31)).replace(day=1) - timedelta(days=1)
        self._days = days_between(self.flow, first, min(last, today), self._rules)

    def options(self) -> list[Option]:
        play = partial(open_daily, self.flow, self._rules)
        return [
            (Entry(str(day.date.day), weekday_and_date(day.date), day.words), partial(play, day=day.date))
            for day in self._days
        ]

    def view(self) -> View:
        return View(
            f"{self._days[0].date:%B %Y}",
            self.menu()._replace(days=self._days),
            (BACK, _EARLIER, _LATER._replace(is_ready=self._months_back > 0)),
            f"Daily codes · {title_of(self._rules)}",
            self.message
            or Message(_("Choose a day to play its code. For your streak, start each code on its own day.")),
        )

    def press(self, key: str) -> None:
        """Change the month on Left or Right, ignore digits, and treat other keys as any menu does."""
        if key in (_EARLIER.key, _LATER.key):
            self._months_back = max(self._months_back - ARROW_STEPS[key], 0)
            self.on_show()
        elif not key.isdigit():  # a key press can't tell the 1st from the 15th
            super().press(key)

    def events_to_restore(self) -> list[Event]:
        return [Press(_EARLIER.key)] * self._months_back
