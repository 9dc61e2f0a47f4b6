"""How the daily codes have gone: today's entry on the title, and the days of a week or a month."""

from datetime import date, timedelta

from pegwise.app.flow.flow import Flow
from pegwise.app.screens.new_games import open_daily, resume
from pegwise.app.view.controls import Day, Entry
from pegwise.core.match import Match, Origin
from pegwise.core.ranking import could_rank
from pegwise.core.record import DailyOutcome
from pegwise.core.rules import Rules
from pegwise.core.titles import title_of
from pegwise.store import SavedMatch
from pegwise.wording.messages import _, ngettext

DAILY_KEY = "D"


def daily_entry(flow: Flow) -> Entry:
    """Return the title screen's entry for the daily code, which says how today's game and streak stand."""
    if game_that_keeps_streak(flow, flow.today() - timedelta(days=1)):
        return Entry(DAILY_KEY, _("Yesterday's code"), _("Crack it to keep your streak"))
    (streak, _best), board, match = flow.store.streaks(), title_of(flow.board), _todays_game(flow)
    if match:
        state = _describe_game(match)
    else:
        state = board if streak else _("{board} · everyone gets the same code", board=board)
    if streak:
        # Translators: This is how many days in a row the daily code was cracked.
        state += " · " + ngettext("*{count} day running*", "*{count} days running*", streak)
    return Entry(DAILY_KEY, _("Today's code"), state)


def open_titles_daily(flow: Flow) -> None:
    """Open yesterday's daily if the streak hangs on it, or else today's on the title's board."""
    if saved := game_that_keeps_streak(flow, flow.today() - timedelta(days=1)):
        resume(flow, saved.id, saved.match)
    else:
        open_daily(flow, flow.board)


def game_that_keeps_streak(flow: Flow, day: date) -> SavedMatch | None:
    """Return a day's unfinished daily, if the streak that ran up to that day ends unless it is cracked."""
    outcomes = flow.store.calendar(day_before := day - timedelta(days=1), day)
    if outcomes.get(day_before) is not DailyOutcome.WON or outcomes.get(day) is DailyOutcome.WON:
        return None
    games = flow.store.daily_attempts(day, day)
    return next((saved for saved in games if saved.match.playing and could_rank(saved.match, 0)), None)


def _todays_game(flow: Flow) -> Match | None:
    """Return today's daily to report: the title's board's if it is won or under way, or else any win."""
    attempts = (saved.match for saved in flow.store.daily_attempts(flow.today(), flow.today()))
    begun = [match for match in attempts if match.origin is Origin.DAILY and (match.over or match.game.turns)]
    here = [match for match in begun if match.rules.name == flow.board.name]
    wins = [match for match in (*here, *begun) if match.game.won]
    return next(iter([match for match in here if match.playing] + wins + here), None)


def _describe_game(match: Match) -> str:
    board = title_of(match.rules)
    if match.game.won:
        # Translators: These say how the daily code stands. The number is that of the guesses taken.
        return ngettext(
            "{board} · cracked in {count}", "{board} · cracked in {count}", len(match.game.turns), board=board
        )
    return _("{board} · not cracked", board=board) if match.over else _("{board} · under way", board=board)


def days_between(flow: Flow, first: date, last: date, rules: Rules | None = None) -> tuple[Day, ...]:
    """Return each day from `first` to `last` inclusive, with its best outcome on this board or on any."""
    outcomes = flow.store.calendar(first, last, rules)
    days = (first + timedelta(days=offset) for offset in range((last - first).days + 1))
    return tuple(Day(day, outcomes.get(day), day == flow.today(), day > flow.today()) for day in days)


def days_of_month(flow: Flow, rules: Rules, months_back: int = 0) -> tuple[Day, ...]:
    """Return every day of this month or of an earlier one, with its outcome on this board."""
    year, month = divmod(flow.today().year * 12 + flow.today().month - 1 - months_back, 12)
    first = date(year, month + 1, 1)
    return days_between(flow, first, (first + timedelta(days=31)).replace(day=1) - timedelta(days=1), rules)
