"""A day's daily code, as the title's week and the calendar show it."""

from datetime import date
from typing import NamedTuple

from pegwise.core.record import DailyOutcome


class Day(NamedTuple):
    """One day's daily code and how it went, as the title's week and the calendar show it."""

    date: date
    outcome: DailyOutcome | None
    is_today: bool

    @property
    def initial(self) -> str:
        return f"{self.date:%a}"[0]

    @property
    def words(self) -> str:
        """The day's outcome in words, or "not played"."""
        return self.outcome or "not played"
