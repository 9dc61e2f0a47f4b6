"""How the daily codes have gone: today's entry on the title, and the days of a week or a month."""

from datetime import date, timedelta

from pegwise.app.flow.flow import Flow
from pegwise.app.view.controls import Day, Entry
from pegwise.core.rules import Rules
from pegwise.core.titles import title_of
from pegwise.wording.english import counted


def daily_entry(flow: Flow) -> Entry:
    """Return the title screen's entry for the daily code, which says how today's game and streak stand."""
    daily = flow.store.todays_daily(Rules.named(flow.board.name))
    parts = [title_of(flow.board)]
    if (match := daily.match) and match.over:
        parts.append(f"cracked in {len(match.game.turns)}" if match.game.won else "not cracked")
    elif match and match.game.turns:
        parts.append("under way")
    if streak := flow.store.streaks()[0]:
        parts.append(f"{counted(streak, 'day')} running")
    return Entry("D", "Today's code", " · ".join(parts if parts[1:] else [*parts, "the same for everyone"]))


def days_between(flow: Flow, first: date, last: date, rules: Rules | None = None) -> tuple[Day, ...]:
    """Return each day from `first` to `last` inclusive, with its best outcome on this board or on any."""
    outcomes = flow.store.calendar(first, last, rules)
    days = (first + timedelta(days=offset) for offset in range((last - first).days + 1))
    return tuple(Day(day, outcomes.get(day), day == flow.today()) for day in days)
