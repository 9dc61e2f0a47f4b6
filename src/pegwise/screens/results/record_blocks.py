"""A player's record, in figures and charts."""

from collections.abc import Iterator
from math import sqrt
from statistics import fmean, variance

from pegwise.advice.progress import Reviewed, most_missed
from pegwise.core.record import RECENT, Record
from pegwise.view.page import Bar, Block, Heading, Histogram, Pairs
from pegwise.wording.english import counted, times

NO_RECORD = "No games yet. Finish one, and its player's record starts here."
CHARTED = 20  # games
_SHORTEST_SPAN = 8  # of the histogram, so that a lone bar has a scale
_FEWEST_FOR_A_TREND = 6  # games
_LEAST_CHANGE = 0.1  # guesses a game


def record_blocks(record: Record, par: float | None, reviews: list[Reviewed]) -> tuple[Block, ...]:
    """`reviews` are of the latest games, the oldest first."""
    rows = [("Played", f"{record.played:,}, and won {record.won:,}")]
    if record.mean is not None:
        rows.append(("Mean", f"{record.mean:.2f} guesses" + (f"; par is {par:.2f}" if par else "")))
        rows.append(("Trend", _trend(record.scores, par)))
    rows.append(("Daily streak", counted(record.streak, "day")))
    rows.append(("Not counted", f"{record.unranked:,} unranked, {record.aborted:,} aborted"))
    blocks: list[Block] = [Pairs(tuple(rows))]
    if reviews:
        blocks += [Heading("Skill, with the luck taken out"), *_skill(reviews), _losses(reviews)]
    if record.played:
        blocks.append(_histogram(record))
    return tuple(blocks)


def _trend(scores: tuple[int, ...], par: float | None) -> str:
    recent, earlier = scores[-RECENT:], scores[-2 * RECENT : -RECENT]
    mean = sum(recent) / len(recent)
    text = f"{mean:.2f} in the last {f'{len(recent)} games' if len(recent) > 1 else 'game'}"
    if par:
        over = mean - par
        text += f", {abs(over):.2f} {'over' if over >= 0 else 'under'} par"
    return f"{text}; {sum(earlier) / len(earlier):.2f} before" if earlier else text


def _histogram(record: Record) -> Histogram:
    span = range(1, max([_SHORTEST_SPAN, *record.wins]) + 1)
    bars = [(str(used), record.wins.get(used, 0)) for used in span]
    if lost := record.played - record.won:
        bars.append(("X", lost))
    return Histogram(
        f"Games by guesses used{' (X: lost)' if lost else ''}",
        tuple(Bar(label, games, f"{games:,}" if games else "") for label, games in bars),
    )


def _skill(reviews: list[Reviewed]) -> Iterator[str]:
    yield skill_trend([review.summary.lost for review in reviews])
    if missed := most_missed(reviews):
        technique, often = missed
        yield f'The technique most often missed is "{technique.label}" ({times(often)}). {technique.idea}'


def skill_trend(losses: list[float]) -> str:
    """The later half of the games against the earlier half."""
    if len(losses) < _FEWEST_FOR_A_TREND:
        return (
            f"Mistakes cost {fmean(losses):.1f} guesses a game. "
            f"A trend needs {counted(_FEWEST_FOR_A_TREND - len(losses), 'more game')}."
        )
    earlier, later = losses[: len(losses) // 2], losses[len(losses) // 2 :]
    gain = fmean(earlier) - fmean(later)
    # Games differ a lot, so a change within two standard errors may be chance.
    doubt = 2 * sqrt(variance(earlier) / len(earlier) + variance(later) / len(later))
    state = (
        "No clear change" if abs(gain) <= max(doubt, _LEAST_CHANGE) else "Rising" if gain > 0 else "Falling"
    )
    return (
        f"{state}. Mistakes cost {fmean(later):.1f} guesses a game in the last {len(later)} games, "
        f"and {fmean(earlier):.1f} in the {len(earlier)} before."
    )


def _losses(reviews: list[Reviewed]) -> Histogram:
    bars = (
        Bar(str(game), each.summary.lost, f"{each.summary.lost:.1f}") for game, each in enumerate(reviews, 1)
    )
    latest = f"each of the last {len(reviews)} reviewed games, oldest first" if reviews[1:] else "one game"
    return Histogram(f"Guesses lost to mistakes in {latest}", tuple(bars))
