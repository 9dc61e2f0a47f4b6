"""The table of matches. Its columns from `state` on follow from the others, and are there to search by."""

import json
from itertools import chain, count

from pegwise.coach.values.progress import level_solved_unaided
from pegwise.core.match import Match, Origin
from pegwise.core.players import COMPUTER, Player
from pegwise.store.attempts import History, SavedMatch, can_be_reviewed, daily_shared_id
from pegwise.store.checks import COUNTS, TURNS, read_day, read_int, read_label, read_str
from pegwise.store.encoding import as_json, decode_match, decode_review, encode_match
from pegwise.store.players import TableWithPlayers, with_joined
from pegwise.store.sql import NO_LIMIT, Progress, with_progress

_SELECT = "SELECT id, moves, day, saved_at, shared_id, player, opponent, history, state FROM matches"
# These conditions take a player's main id.
BY_PLAYER = f"player IN {with_joined()}"
WITH_PLAYER = f"(player IN {with_joined('?1')} OR opponent IN {with_joined('?1')})"
_BY_ANYONE_HERE = f"player IN {with_joined('id FROM players WHERE is_own AND joined_to ISNULL')}"
# A player may go on with any match between two people that was begun by a player of this device.
_OPEN_TO_PLAYER = f"({BY_PLAYER} OR opponent NOT GLOB '{COMPUTER}/*' AND {_BY_ANYONE_HERE})"
_LATEST_FIRST = "ORDER BY saved_at DESC, tiebreak DESC LIMIT ?"


class MatchesTable(TableWithPlayers):
    def get(self, match_id: str) -> SavedMatch | None:
        return next(iter(self.select("id = ?", match_id)), None)

    def all(self, on_progress: Progress | None = None) -> list[SavedMatch]:
        """Return every saved match that isn't damaged, the earliest first."""
        rows = self._sql.run(f"{_SELECT} WHERE state != 'damaged' {_LATEST_FIRST}", NO_LIMIT)[::-1]
        return self._sql.decode_rows(self._decode_row, with_progress(rows, on_progress))

    def latest_unfinished(self, player: Player, most: int) -> list[SavedMatch]:
        """Return up to `most` matches that a player can resume, the latest first, passing any damaged."""
        statement = f"{_SELECT} WHERE state = 'open' AND {_OPEN_TO_PLAYER} {_LATEST_FIRST}"
        rows = self._sql.run(statement, player.id, most)
        found = self._sql.decode_rows(self._decode_row, rows)
        if len(found) < len(rows) == most:
            return self.latest_unfinished(player, 2 * most - len(found))[:most]
        return found

    def attempts(self, shared_id: str) -> list[SavedMatch]:
        """Return every attempt at a match or at a day's code, whoever made it."""
        return self.select("shared_id = ? AND state != 'damaged'", shared_id)

    def other_attempts(self, saved: SavedMatch) -> list[SavedMatch]:
        """Return the same players' other saved matches on the same secrets."""
        where = f"shared_id = ? AND id != ? AND state != 'damaged' AND {BY_PLAYER}"
        found = self.select(where, saved.shared_id, saved.id, saved.match.players[0].id)
        return [other for other in found if other.match.players == saved.match.players]

    def old_copies_of(self, theirs: SavedMatch) -> list[SavedMatch]:
        """Return the copies here, under any player, of a match in a file that is older than players' ids."""
        attempts = self.attempts(theirs.shared_id) if theirs.history.is_upgraded else []
        return [saved for saved in attempts if saved.is_old_copy_of(theirs)]

    def select(self, where: str, *values: object, most: int = NO_LIMIT) -> list[SavedMatch]:
        """Return the saved matches that meet an SQL condition, the latest first."""
        return self._sql.read(self._decode_row, f"{_SELECT} WHERE {where} {_LATEST_FIRST}", *values, most)

    def unused_id(self, wanted: str) -> str:
        """Return the wanted id, ending in `~2`, `~3` or the like if it is in use."""
        ids = chain([wanted], (f"{wanted.partition('~')[0]}~{number}" for number in count(2)))
        return next(each for each in ids if not self._sql.run("SELECT 1 FROM matches WHERE id = ?", each))

    def shared_ids_with(self, player_id: str) -> list[str]:
        """Return the `shared_id` of each match that was played under an id, or under any joined to it."""
        return self._sql.read(read_label, f"SELECT shared_id FROM matches WHERE {WITH_PLAYER}", player_id)

    def hide_if_damaged(self, match_id: object) -> None:
        """Set a match's state to `damaged` if its row can't be decoded, so that lists leave it out."""
        rows = self._sql.run(f"{_SELECT} WHERE id = ?", match_id)
        if rows and not self._sql.decode_rows(self._decode_row, rows):
            self._sql.run("UPDATE matches SET state = 'damaged', daily = NULL WHERE id = ?", match_id)

    def time_for_next_move(self, now: int) -> int:
        """Return `now` or, if the clock has gone back, a time just after the latest move on file."""
        statement = "SELECT saved_at FROM matches WHERE saved_at < ? ORDER BY saved_at DESC LIMIT 1"
        return max([now, *(int(last) + 1 for (last,) in self._sql.run(statement, COUNTS[-1]))])

    def put(self, saved: SavedMatch) -> None:
        """Write a saved match's row, in place of any with its id."""
        match, (player, opponent, *_) = saved.match, (*saved.player_ids, None)
        ending = "aborted" if match.aborted else "finished"
        self._sql.insert_or_replace(
            "matches",
            id=saved.id,
            shared_id=saved.shared_id,
            player=player,
            opponent=opponent,
            day=saved.day.isoformat(),
            saved_at=saved.saved_at,
            moves=encode_match(match),
            history=_encode_history(saved.history),
            state=ending if match.over else "open",
            tiebreak=saved.tiebreak,
            board=match.rules.name,
            daily=match.day and match.day.isoformat(),
            challenge=match.challenge if match.origin is Origin.CHALLENGE else None,
            solved=level_solved_unaided(match),
        )

    def with_players(self, saved: SavedMatch) -> SavedMatch:
        """Return the saved match with the players that its ids belong to on this device."""
        return saved._replace(
            match=saved.match._replace(players=tuple(map(self._players.get, saved.player_ids)))
        )

    def _decode_row(self, *row: str) -> SavedMatch:
        """Return the saved match in a table row. Raises `ValueError` if its columns contradict each other."""
        match_id, moves, day, saved_at, shared_id, player, opponent, history, state = row
        player_ids = (player,) if opponent is None else (player, opponent)
        match = decode_match(moves, tuple(map(Player, player_ids)))
        saved = SavedMatch(
            read_label(match_id),
            match,
            read_day(day),
            read_int(saved_at, COUNTS),
            read_label(shared_id),
            player_ids,
            decode_history(match, history),
        )
        needs_daily_id = saved.is_daily or match.origin is Origin.DAILY
        has_daily_id = match.day and shared_id == daily_shared_id(match.rules, match.day)
        if (state == "open" and match.over) or (needs_daily_id and not has_daily_id):
            raise ValueError("an open match isn't over, and a daily has its day's id")
        return self.with_players(saved)


def _encode_history(history: History) -> str:
    """Return a match's reviews, removed scores and so on as JSON, less empty parts."""
    parts = {
        "helped": sorted(history.hinted_players),
        "ended_as_replay": history.ended_as_replay,
        "off_table": sorted(history.off_table),
        "reviews": sorted(history.reviews.items()),
        "practised": sorted(history.practised),
        "upgraded": history.is_upgraded,
        "helped_at": history.hinted_at,
        "outdated_reviews": sorted(history.outdated_reviews),
    }
    return as_json({key: value for key, value in parts.items() if value})


def decode_history(match: Match, stored: str) -> History:
    """Read a match's reviews, removed scores and so on from JSON. Raises `ValueError` on a mismatch."""
    data = json.loads(read_str(stored))
    players, games = range(len(match.players)), range(len(match.games))
    history = History(
        frozenset(read_int(player, players) for player in data.get("helped", ())),
        bool(data.get("ended_as_replay")),
        frozenset(read_int(player, players) for player in data.get("off_table", ())),
        {read_int(game, games): decode_review(*review) for game, review in data.get("reviews", ())},
        frozenset((read_int(game, games), read_int(turn, TURNS)) for game, turn in data.get("practised", ())),
        bool(data.get("upgraded")),
        read_int(data.get("helped_at", 0), COUNTS),
        frozenset(read_int(game, games) for game in data.get("outdated_reviews", ())),
    )
    if not all(can_be_reviewed(match, game, review) for game, review in history.reviews.items()):
        raise ValueError("a review is of a person's finished game")
    return history
