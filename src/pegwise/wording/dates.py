"""Dates and lengths of time, in the player's language."""

import math
from datetime import date, datetime, time, timedelta

from pegwise.wording.messages import _


def month_name(day: date) -> str:
    # Translators: In this list and the others of months and days, keep the commas, with no spaces.
    names = _("January,February,March,April,May,June,July,August,September,October,November,December")
    return names.split(",")[day.month - 1]


def short_weekdays() -> list[str]:
    return _("Mon,Tue,Wed,Thu,Fri,Sat,Sun").split(",")


def short_weekday(day: date) -> str:
    return short_weekdays()[day.weekday()]


def weekday_initial(day: date) -> str:
    # Translators: These are the days of the week, in one letter each.
    return _("M,T,W,T,F,S,S").split(",")[day.weekday()]


def month_and_year(day: date) -> str:
    """Format a date as `December 2026`."""
    return _("{month} {year}", month=month_name(day), year=str(day.year))


def weekday_and_date(day: date) -> str:
    """Format a date as `Tuesday 29 December`."""
    weekday = _("Monday,Tuesday,Wednesday,Thursday,Friday,Saturday,Sunday").split(",")[day.weekday()]
    return _("{weekday} {day} {month}", weekday=weekday, day=day.day, month=month_name(day))


def short_date(day: date) -> str:
    """Format a date as `29 Dec 2026`."""
    month = _("Jan,Feb,Mar,Apr,May,Jun,Jul,Aug,Sep,Oct,Nov,Dec").split(",")[day.month - 1]
    return _("{day} {short_month} {year}", day=day.day, short_month=month, year=str(day.year))


def time_until_midnight(now: datetime) -> str:
    """Return the time left until the next midnight, as `9 h 12 min`."""
    # Timestamps are subtracted, since a day on which the clocks change isn't 24 hours long.
    seconds = datetime.combine(now.date() + timedelta(days=1), time()).timestamp() - now.timestamp()
    hours, minutes = divmod(math.ceil(seconds / 60), 60)
    if hours and minutes:
        return _("{hours} h {minutes} min", hours=hours, minutes=minutes)
    return _("{hours} h", hours=hours) if hours else _("{minutes} min", minutes=minutes)
