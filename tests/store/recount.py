"""Records worked out from every result, to check the store's queries against."""

from collections import Counter, defaultdict
from datetime import timedelta

from pegwise.core.names import identity
from pegwise.core.record import RECENT, Record, Standing


def records(results, today):
    """A record for each board and player, from results in the order that they happened. Latest first."""
    grouped = defaultdict(list)
    for result in reversed(list(results)):
        if result.standing is not Standing.NONE:
            grouped[result.board, identity(result.name)].append(result)
    return [_record(latest_first[::-1], today) for latest_first in grouped.values()]


def _record(results, today):
    ranked = [result for result in results if result.standing is Standing.RANKED]
    wins = Counter(result.score for result in ranked if result.won and result.score)
    scores = tuple(result.score for result in ranked if result.score)
    return Record(
        results[-1].board,
        results[-1].name,
        len(scores),
        sum(scores),
        scores[-2 * RECENT :],
        dict(sorted(wins.items())),
        sum(result.standing is Standing.UNRANKED for result in results),
        len({result.match_id for result in results if result.standing is Standing.ABORTED}),
        _streak(results, today),
        max(_streak(results, each.day) for each in results),
    )


def _streak(results, today):
    """Days running on which the daily code was cracked unhelped. Today counts once it has been tried."""
    cracked = {each.day: each.won and each.standing is Standing.RANKED for each in results if each.daily}
    last = today if today in cracked else today - timedelta(days=1)
    days = 0
    while cracked.get(last - timedelta(days=days)):
        days += 1
    return days
