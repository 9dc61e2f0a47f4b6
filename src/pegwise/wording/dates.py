"""Dates and lengths of time, in words. Python names days and months in English unless a locale is set."""

import math
from datetime import date, datetime, time, timedelta


def weekday_and_date(day: date) -> str:
    """Format a date as `Tuesday 29 December`."""
    return f"{day:%A} {day.day} {day:%B}"


def short_date(day: date) -> str:
    """Format a date as `29 Dec 2026`."""
    return f"{day.day} {day:%b %Y}"


def time_until_midnight(now: datetime) -> str:
    """Return the time left until the next midnight, as `9 h 12 min`."""
    # Timestamps are subtracted, since a day on which the clocks change isn't 24 hours long.
    seconds = datetime.combine(now.date() + timedelta(days=1), time()).timestamp() - now.timestamp()
    hours, minutes = divmod(math.ceil(seconds / 60), 60)
    return " ".join(f"{number} {unit}" for number, unit in ((hours, "h"), (minutes, "min")) if number)
