"""The blocks of the progress page: how a player is doing, in figures, charts and sentences."""

from collections.abc import Iterator, Sequence
from math import sqrt

from pegwise.app.screens.common.captions import say_what_a_loss_costs
from pegwise.app.view.page import Bar, Block, Distribution, Figures, Section, Trend
from pegwise.coach.values.cards import Card
from pegwise.coach.values.progress import ReviewedGame, Weakness
from pegwise.core.game import Game
from pegwise.core.record import RECENT, Record
from pegwise.core.rules import Rules
from pegwise.wording.dates import short_date
from pegwise.wording.messages import _, in_digits, ngettext, pgettext
from pegwise.wording.numbers import format_decimal, format_percent
from pegwise.wording.sentence import spaced

CHARTED = 20  # how many of the latest games the chart shows
_GAMES_AVERAGED = 5  # for each point of the chart's line
_MOST_BARS = 5  # in the chart of games by guesses, before the rest are put together
_FEWEST_FOR_A_TREND = 6  # games
_LEAST_CHANGE = 0.05  # in the share of good guesses


def say_no_games() -> str:
    return _("No games yet. Finish one, and you will find it here.")


def guesses_blocks(record: Record) -> Iterator[Block]:
    """Yield the chart of a player's games, and then each note on it, the most useful first."""
    yield Section(_("Guesses in each game"))
    yield games_by_guesses_chart(record, None)
    if not record.played:
        yield _("Crack a code by yourself to start this chart.") if record.unranked else say_no_games()
    if comparison := _compare_recent_scores(record.scores):
        yield comparison
    yield from _explain_average(record)


def say_streaks(record: Record) -> str:
    if not record.best_streak:
        return ""
    now = ngettext("Daily streak: 1 day.", "Daily streak: {count} days.", record.streak)
    return spaced(now, ngettext("Longest ever: 1 day.", "Longest ever: {count} days.", record.best_streak))


def headline_figures(record: Record, par: float | None) -> Figures:
    """Return the games cracked and their average, or else the games finished, with the coach's average."""
    # Translators: Each of these short labels stands under a large figure.
    coach = format_decimal(par, 1) if par else "", _("Expert average")
    if record.mean is None:
        finished = in_digits(record.unranked), ngettext("Game finished", "Games finished", record.unranked)
        return Figures((finished, coach))
    cracked = _("{won} of {played}", won=record.won, played=record.played), pgettext("games", "Cracked")
    # Translators: This stands under an average, such as 4.5.
    return Figures((cracked, (format_decimal(record.mean, 1), _("Guesses a game")), coach))


def _compare_recent_scores(scores: Sequence[int]) -> str:
    """Return a sentence that compares the latest games' mean with those before, if there are enough games."""
    recent, earlier = scores[-RECENT:], scores[-2 * RECENT : -RECENT]
    if len(earlier) < RECENT:
        return ""
    return ngettext(
        "The last game took {now} guesses, and the one before took {before}.",
        "The last {count} games took {now} guesses on average, and the {count} before took {before}.",
        RECENT,
        now=format_decimal(sum(recent) / RECENT, 1),
        before=format_decimal(sum(earlier) / RECENT, 1),
    )


def _explain_average(record: Record) -> Iterator[str]:
    """Yield a sentence on each kind of game left out, and on how lost games count, if there are any."""
    if record.unranked:
        yield _("Games with a hint, replays and friends' codes don't count.")
    if record.won < record.played:
        yield say_what_a_loss_costs(Rules.named(record.board))
    if record.aborted:
        yield ngettext(
            "One game was given up, and isn't counted.",
            "{count} games were given up, and aren't counted.",
            record.aborted,
        )


def good_guesses_blocks(reviews: Sequence[ReviewedGame]) -> Iterator[Block]:
    """Yield how many guesses were good, and how that is changing. `reviews` have the oldest first."""
    if not reviews:
        return
    good, guesses = _count_guesses(reviews)
    yield Section(_("Good guesses lately: {good} of {guesses}", good=good, guesses=guesses))
    if len(reviews) > 1:
        yield _good_guesses_chart(reviews)
    yield say_trend(reviews)


def _count_guesses(reviews: Sequence[ReviewedGame]) -> tuple[int, int]:
    """Return how many of these games' guesses were good, and how many guesses there were."""
    guesses = sum(review.guesses for review in reviews)
    return guesses - sum(len(review.summary.mistakes) for review in reviews), guesses


def _good_share(reviews: Sequence[ReviewedGame]) -> float:
    good, guesses = _count_guesses(reviews)
    return good / guesses


def _variance(values: Sequence[float]) -> float:
    """Return a sample's variance. The `statistics` module would add 28 kB to the web app's download."""
    mean = sum(values) / len(values)
    return sum((value - mean) ** 2 for value in values) / (len(values) - 1)


def say_trend(reviews: Sequence[ReviewedGame]) -> str:
    """Say whether the share of good guesses is changing or, until that can be told, what a good guess is."""
    if len(reviews) < _FEWEST_FOR_A_TREND:
        return _("A good guess is about as useful as the one that the coach would play.")
    halves = reviews[: len(reviews) // 2], reviews[len(reviews) // 2 :]
    before, after = map(_good_share, halves)
    if abs(after - before) <= _LEAST_CHANGE:
        return _("Good guesses come about as often as they did before.")
    # Games differ a lot, so a change within two standard errors may be chance.
    doubt = 2 * sqrt(
        sum(_variance([_good_share([review]) for review in half]) / len(half) for half in halves)
    )
    if abs(after - before) <= doubt:
        return _("These games go up and down too much to tell which way things are going.")
    # Translators: Both slots hold percentages.
    figures = ngettext(
        "In the last game, {after} of the guesses were good. Before that, {before} were.",
        "In the last {count} games, {after} of the guesses were good. Before that, {before} were.",
        len(halves[1]),
        after=format_percent(after),
        before=format_percent(before),
    )
    change = (
        _("Good guesses come more often now.") if after > before else _("Good guesses come less often now.")
    )
    return spaced(change, figures)


def _good_guesses_chart(reviews: Sequence[ReviewedGame]) -> Trend:
    ends = range(1, len(reviews) + 1)
    return Trend(
        _("Good guesses, game by game"),
        tuple(_good_share([review]) for review in reviews),
        tuple(_good_share(reviews[:end][-_GAMES_AVERAGED:]) for end in ends),
        short_date(reviews[0].day),
        short_date(reviews[-1].day),
        share_label=_("one game"),
        average_label=ngettext("average of one game", "average of up to {number} games", _GAMES_AVERAGED),
    )


def games_by_guesses_chart(record: Record, latest: Game | None) -> Distribution:
    """Return a bar chart of the player's games by guesses used, with the `latest` game's bar highlighted."""
    just_used = len(latest.turns) if latest and latest.won else 0
    first = max(min(record.wins, default=0) - 1, 1)
    last = first + _MOST_BARS
    rows = [(str(used), record.wins.get(used, 0), used == just_used) for used in range(first, last)]
    if slow := sum(games for used, games in record.wins.items() if used >= last):
        rows.append((f"{last}+", slow, just_used >= last))
    if lost := record.played - record.won:
        # Translators: This labels the bar of lost games in a chart, and has room for one short word.
        rows.append((_("Lost"), lost, bool(latest and not latest.won)))
    bars = tuple(Bar(label, games, in_digits(games) if games else "") for label, games, _is_lit in rows)
    lit = next((index for index, (*_rest, is_lit) in enumerate(rows) if is_lit), None)
    return Distribution("", bars, lit)


def what_to_work_on(weakness: Weakness) -> Card:
    """Return a card that names the idea which would have helped most."""
    if technique := weakness.technique:
        label, idea = technique.label, technique.idea
    else:
        label = _("Choosing a guess")
        idea = _("A good guess leaves few possible codes, whatever marks it earns.")
    return Card(_("Work on: {lesson}", lesson=label), idea)
