"""Records worked out from every result, to check the store's queries against."""

from collections import Counter, defaultdict
from datetime import timedelta

from pegwise.core.record import RECENT, Record, Standing


def recount_records(results, today):
    """Return a record for each board and player, the latest first, from results in the order of play."""
    grouped = defaultdict(list)
    for result in reversed(list(results)):
        if result.standing is not Standing.NONE:
            grouped[result.board, result.player].append(result)
    return [_add_up_record(latest_first[::-1], today) for latest_first in grouped.values()]


def _add_up_record(results, today):
    ranked = [result for result in results if result.standing is Standing.RANKED]
    wins = Counter(result.score for result in ranked if result.won and result.score)
    scores = tuple(result.score for result in ranked if result.score)
    return Record(
        results[-1].board,
        results[-1].player,
        len(scores),
        sum(scores),
        scores[-2 * RECENT :],
        dict(sorted(wins.items())),
        sum(result.standing is Standing.UNRANKED for result in results),
        len({result.match_id for result in results if result.standing is Standing.ABORTED}),
        _streak_on(results, today),
        max(_streak_on(results, each.day) for each in results),
    )


def _streak_on(results, today):
    """Return how many days running the daily was cracked unhelped. Today counts once it has been tried."""
    cracked = {each.day: each.won and each.standing is Standing.RANKED for each in results if each.daily}
    last = today if today in cracked else today - timedelta(days=1)
    days = 0
    while cracked.get(last - timedelta(days=days)):
        days += 1
    return days
