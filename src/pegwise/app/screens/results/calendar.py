"""A month's calendar of daily codes. A past day's code can be played, though not for the streak."""

from functools import partial

from pegwise.app.flow.flow import Flow
from pegwise.app.flow.menus import MenuScreen, Option
from pegwise.app.flow.screen import ARROW_STEPS, back_button
from pegwise.app.screens.common.daily_outcomes import days_of_month
from pegwise.app.screens.new_games import open_daily
from pegwise.app.view.controls import Button, Entry, Message
from pegwise.app.view.events import Key
from pegwise.app.view.views import View
from pegwise.core.rules import Rules
from pegwise.core.titles import title_of
from pegwise.wording.dates import month_and_year, weekday_and_date
from pegwise.wording.messages import _


class CalendarScreen(MenuScreen):
    awaits_games = True

    def __init__(self, flow: Flow, rules: Rules, months_back: int = 0) -> None:
        super().__init__(flow)
        self._rules, self._months_back = Rules.named(rules.name), months_back
        self.selected = flow.today().day - 1

    def on_show(self) -> None:
        self._days = days_of_month(self.flow, self._rules, self._months_back)
        self.address = "calendar", self._rules.name, self._months_back

    def options(self) -> list[Option]:
        play = partial(open_daily, self.flow, self._rules)
        return [
            (Entry(str(day.date.day), weekday_and_date(day.date), day.words), partial(play, day=day.date))
            for day in self._days
            if not day.is_to_come
        ]

    def view(self) -> View:
        # Translators: These buttons turn the calendar by a month.
        earlier, later = Button(_("Earlier"), Key.LEFT), Button(_("Later"), Key.RIGHT)
        return View(
            month_and_year(self._days[0].date),
            self.menu()._replace(days=self._days),
            (back_button(), earlier, later._replace(is_ready=self._months_back > 0)),
            " · ".join([_("Daily codes"), title_of(self._rules)]),
            self.message
            or Message(_("Choose a day to play its code. Only today's code adds to your streak.")),
        )

    def press(self, key: str) -> None:
        """Change the month on Left or Right, ignore digits, and treat other keys as any menu does."""
        if key in (Key.LEFT, Key.RIGHT):
            self._months_back = max(self._months_back - ARROW_STEPS[key], 0)
            self.on_show()
        elif not key.isdigit():  # a key press can't tell the 1st from the 15th
            super().press(key)
