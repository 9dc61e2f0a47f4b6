"""The code of the day."""

import re
from datetime import date

from pegwise.core.errors import BadDate
from pegwise.core.rules import Rules
from pegwise.core.seeded import seeded_code
from pegwise.wording.messages import quoted


def daily_code(rules: Rules, day: date) -> str:
    """Return a board's code of the day, which is the same for everyone and in every release."""
    return seeded_code(rules, "daily", day.isoformat())


def read_day(text: str, today: date) -> date:
    """Read a date such as `2026-03-29`. Refuse one after today, which has no daily code yet."""
    # `fromisoformat` alone also takes week dates and other forms that differ between Python versions.
    parts = re.fullmatch(r"([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})", text.strip())
    try:
        day = date(*map(int, parts.groups())) if parts else None
    except ValueError:
        day = None
    if day is None:
        raise BadDate(f"{quoted(text)} is not a date.", f"Write it like {today}.")
    if day > today:
        raise BadDate(f"{day} hasn't come yet.", f"Choose {today} or an earlier day.")
    return day
