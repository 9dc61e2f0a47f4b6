"""The blocks of the progress page: how a player is doing, in figures, charts and sentences."""

from collections.abc import Iterator, Sequence
from math import sqrt
from statistics import fmean, variance

from pegwise.app.view.page import Bar, Block, Distribution, Figures, Heading, Trend
from pegwise.coach.values.cards import Card
from pegwise.coach.values.progress import ReviewedGame, Weakness
from pegwise.core.game import Game
from pegwise.core.record import RECENT, Record
from pegwise.core.rules import Rules
from pegwise.wording.dates import short_date
from pegwise.wording.english import counted, guesses, listed

NO_GAMES = "No games yet. Finish one, and you will find it here."
CHARTED = 20  # how many of the latest games the chart shows
_GAMES_AVERAGED = 5  # for each point of the chart's line
_MOST_BARS = 5  # in the chart of games by guesses, before the rest are put together
_FEWEST_FOR_A_TREND = 6  # games
_LEAST_CHANGE = 0.05  # in the share of sound guesses


def progress_blocks(record: Record, par: float | None, reviews: Sequence[ReviewedGame]) -> Iterator[Block]:
    """Yield the blocks of a player's progress page. `reviews` are of the latest games, the oldest first."""
    if record.mean is not None:
        figures = (f"{record.mean:.1f}", "guesses a game"), (f"{par:.1f}" if par else "", "par")
        yield Figures((*figures, (f"{record.won:,} of {record.played:,}", "cracked")))
        comparisons = _compare_mean_with_par(record.mean, par), _compare_recent_scores(record.scores)
        yield " ".join(filter(None, comparisons))
    if reviews:
        yield Heading(f"{_sound_share(reviews):.0%} of guesses were sound")
        if len(reviews) > 1:
            yield _sound_guesses_chart(reviews)
        yield sound_trend(reviews)
    if record.played:
        yield games_by_guesses_chart(record, None)._replace(label="Games by guesses")
    if record.best_streak:
        yield f"Daily streak: {counted(record.streak, 'day')}. The best was {record.best_streak:,}."
    yield _explain_average(record)


def _compare_mean_with_par(mean: float, par: float | None) -> str:
    """Return a sentence that compares the mean with par, rounded as shown so that the reader's sum agrees."""
    if par is None:
        return ""
    over = round(mean, 1) - round(par, 1)
    place = f"{abs(over):.1f} {'over' if over > 0 else 'under'}" if over else "level with"
    return f"That is {place} par, the average of the best play."


def _compare_recent_scores(scores: Sequence[int]) -> str:
    """Return a sentence that compares the latest games' mean with those before, if there are enough games."""
    recent, earlier = scores[-RECENT:], scores[-2 * RECENT : -RECENT]
    if len(earlier) < RECENT:
        return ""
    now, before = fmean(recent), fmean(earlier)
    return f"The last {RECENT} games averaged {now:.1f}, and the {RECENT} before {before:.1f}."


def _sound_share(reviews: Sequence[ReviewedGame]) -> float:
    """Return the share, from 0 to 1, of these games' guesses that weren't mistakes."""
    mistakes = sum(len(review.summary.mistakes) for review in reviews)
    return 1 - mistakes / sum(review.guesses for review in reviews)


def sound_trend(reviews: Sequence[ReviewedGame]) -> str:
    """Return a sentence that compares earlier and later games by their share of guesses with no mistake."""
    if len(reviews) < _FEWEST_FOR_A_TREND:
        more = counted(_FEWEST_FOR_A_TREND - len(reviews), "more game")
        return f"A sound guess is about as good as any, luck aside. A trend needs {more}."
    halves = earlier, later = reviews[: len(reviews) // 2], reviews[len(reviews) // 2 :]
    before, after = map(_sound_share, halves)
    # Games differ a lot, so a change within two standard errors may be chance.
    doubt = 2 * sqrt(sum(variance(_sound_share([review]) for review in half) / len(half) for half in halves))
    state = "No clear change"
    if abs(after - before) > max(doubt, _LEAST_CHANGE):
        state = "Rising" if after > before else "Falling"
    return (
        f"{state}: {after:.0%} in the last {len(later)} games, and {before:.0%} in the {len(earlier)} before."
    )


def _sound_guesses_chart(reviews: Sequence[ReviewedGame]) -> Trend:
    ends = range(1, len(reviews) + 1)
    return Trend(
        f"Sound guesses in the last {len(reviews)} games",
        tuple(_sound_share([review]) for review in reviews),
        tuple(_sound_share(reviews[:end][-_GAMES_AVERAGED:]) for end in ends),
        short_date(reviews[0].day),
        short_date(reviews[-1].day),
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
        rows.append(("Lost", lost, bool(latest and not latest.won)))
    bars = tuple(Bar(label, games, f"{games:,}" if games else "") for label, games, _ in rows)
    lit = next((index for index, (_, _, is_lit) in enumerate(rows) if is_lit), None)
    return Distribution("Your games, by guesses", bars, lit)


def _explain_average(record: Record) -> str:
    """Return the note that says how a lost game is counted, and which games the average leaves out."""
    lost = f"A lost game counts as {guesses(Rules.named(record.board).guess_limit + 1)}, one over the limit."
    kinds = (record.unranked, "unranked"), (record.aborted, "given up")
    left_out = [f"{games:,} {kind}" for games, kind in kinds if games]
    return f"{lost} Games left out of the average: {listed(left_out)}." if left_out else lost


def what_to_work_on(weakness: Weakness, games: int) -> Card:
    """Return a card that names the player's weakness, and says what it cost in the last `games` games."""
    technique, span = weakness.technique, f"{games} games" if games > 1 else "game"
    label = technique.label if technique else "Choosing a guess"
    idea = technique.idea if technique else "A good guess gets different marks from the codes that are left."
    cost = f"Such slips cost {weakness.cost:.1f} guesses in the last {span}."
    return Card(f"Work on: {label}", f"{idea} {cost}")
