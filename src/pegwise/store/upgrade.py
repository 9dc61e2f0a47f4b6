"""Fills tables of the present format from the rows of formats 1 to 3, in which a person was only a name."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import date
from hashlib import sha256
from secrets import token_bytes
from typing import Any

from pegwise.coach.values.progress import ReviewSummary
from pegwise.core import ranking
from pegwise.core.challenges import id_from_code
from pegwise.core.errors import BadBoard, BadName
from pegwise.core.match import Origin
from pegwise.core.names import given_name, name_key, read_name
from pegwise.core.players import Player, computer_player, player_id
from pegwise.core.rules import AMIGA, Rules
from pegwise.store.attempts import History, SavedMatch, daily_shared_id, with_review
from pegwise.store.checks import COUNTS, read_day, read_given_name, read_int, read_label, read_str
from pegwise.store.encoding import as_json, decode_match, decode_review
from pegwise.store.matches import decode_history
from pegwise.store.old_hints import convert_hints
from pegwise.store.players import PlayerRow
from pegwise.store.sql import NO_LIMIT, Progress, Sql, with_progress
from pegwise.store.tables import Tables

Row = dict[str, Any]  # by the names of its columns, and "rowid"
_MILLISECONDS_A_DAY = 86_400_000
_RANDOM_BYTES = token_bytes()  # for a file with no game, which two strangers could both have


def convert_rows(old: Mapping[str, list[Row]], tables: Tables, on_progress: Progress | None = None) -> None:
    """Fill empty tables from an older file's rows, by the names of their tables."""
    sql = tables.sql
    is_format_3 = any(rows[0].keys() & {"lineage", "is_own"} for rows in old.values() if rows)
    for table, columns in (("settings", ("name", "value")), ("assistant", ("game",))):
        for row in old[table]:
            sql.insert_if_new(table, *map(row.get, columns), row.get("is_own", True))
    if not is_format_3:
        _convert_old_settings(tables)
    rows = [row for row in _with_times(old["matches"]) if row.get("state") != "continued"]
    matches = _decode_matches(rows, old["reviews"], sql, on_progress)
    ids, playing = _add_players(matches, _fingerprint(old), tables, is_format_3)
    for saved in matches:
        player_ids = tuple(ids.get(player.id, player.id) for player in saved.match.players)
        # There was one tally of puzzles, whatever name they were solved under.
        if saved.match.origin is Origin.PUZZLE and not tables.players.by_id[player_ids[0]].is_friend:
            player_ids = (playing,)
        # Earlier releases could give a guess the wrong cost. Their reviews stand in until made again.
        history = saved.history._replace(outdated_reviews=frozenset(saved.history.reviews))
        tables.put_match(tables.matches.with_players(saved._replace(player_ids=player_ids, history=history)))
    for lesson, part in pick_columns(old["lessons"], "lesson", "part"):
        sql.insert_if_new("lessons", playing, lesson, part)
    # A match that doesn't replay is kept as it is, where no screen looks.
    statement = """INSERT OR IGNORE INTO matches (id, shared_id, moves, day, saved_at, history, state)
        VALUES (?1, ?1, ?2, ?3, ?4, '', 'damaged')"""
    for values in pick_columns(rows, "id", "moves", "day", "moment"):
        sql.run(statement, *values)
    sql.run("DELETE FROM settings WHERE name IN ('name', 'players')")
    if len(tables.players.people) > 1:
        tables.settings.put({"introduce_players": "yes"})
    # If a rescue found no line, there is no knowing which had been removed, so every score tries again.
    if old["scores"] and not is_format_3:
        _redo_score_removals(old["scores"], tables)


def pick_columns(rows: list[Row], *columns: str) -> list[tuple[object, ...]]:
    """Return each row's values in these columns, with None for a column that the row lacks."""
    return [tuple(map(row.get, columns)) for row in rows]


def _fingerprint(old: Mapping[str, list[Row]]) -> bytes:
    """Return bytes that differ between devices, and are the same each time that a read-only file is read.

    Even two devices that have swapped all their games hold them in different orders, or with other settings.
    """
    return sha256(repr([old["matches"] or _RANDOM_BYTES, old["settings"], old["lessons"]]).encode()).digest()


def _add_players(
    matches: list[SavedMatch], fingerprint: bytes, tables: Tables, is_format_3: bool
) -> tuple[dict[str, str], str]:
    """Add a player for each name. Return their ids by the names' keys, and the id of whoever played last.

    Format 3's settings list who had played a daily or a challenge on the device. Anyone else with such a game
    must have come by import, and is a friend. Other names can't be told apart, and are the device's own.
    """
    names: dict[str, str] = {}
    settings, last_name, friends = tables.settings.all(), "", set()
    with suppress(BadName):
        last_name = given_name(settings.get("name", ""))
    listed = {name_key(read_name(last_name)), *settings.get("players", "").splitlines()}
    for match in (saved.match for saved in matches):
        first = match.players[0]
        names |= {
            each.id: each.name for seat, each in enumerate(match.players) if not match.is_computer(seat)
        }
        is_shared_code = match.day or match.origin is Origin.CHALLENGE
        if is_format_3 and is_shared_code and name_key(first.reported_name) not in listed:
            friends.add(first.id)
    names.setdefault(playing := name_key(last_name), last_name)
    ids = {key: player_id(int.from_bytes(sha256(fingerprint + key.encode()).digest())) for key in names}
    for key, name in names.items():
        tables.players.put(PlayerRow(ids[key], name, is_own=key not in friends, is_playing=key == playing))
    return ids, ids[playing]


def _decode_matches(
    rows: list[Row], reviews: list[Row], sql: Sql, on_progress: Progress | None
) -> list[SavedMatch]:
    """Return the sound matches in some old rows, with the reviews that format 2 kept in a table apart."""
    sound = [row for row in rows if row.get("state") != "damaged"]
    values = with_progress(
        pick_columns(sound, "id", "moves", "day", "moment", "lineage", "history"), on_progress
    )
    matches = {saved.id: saved for saved in sql.decode_rows(_decode_match, values)}
    old_reviews = pick_columns(reviews, "match_id", "game", "lost", "mistakes")
    for match_id, game, summary in sql.decode_rows(_decode_old_review, old_reviews):
        if match_id in matches:
            matches[match_id] = with_review(matches[match_id], game, summary)
    return list(matches.values())


def _decode_match(*row: Any) -> SavedMatch:
    """Return the match in an old row. For now, the id of each of its people is their name's key."""
    match_id, moves, day, time, lineage, history = row
    data = json.loads(read_str(moves))
    players = [Player(name_key(name), name) for name in map(read_given_name, data["players"])]
    if data["level"]:
        players[1:] = [computer_player(data["level"])]
    match = decode_match(as_json(data | {"hints": convert_hints(data)}), tuple(players))
    if match.origin in (Origin.CHALLENGE, Origin.CHALLENGE_REPLAY):
        match = match._replace(challenge=id_from_code(match.rules, match.game.secret))
    shared_id = read_label(lineage or match_id)
    if match.day and (match.origin is Origin.DAILY or shared_id.startswith("daily/")):
        shared_id = daily_shared_id(match.rules, match.day)
    past = History(hinted_players=match.hinted) if history is None else decode_history(match, history)
    when = read_day(day), read_int(time, COUNTS)
    return SavedMatch(read_label(match_id), match, *when, shared_id, (), past._replace(is_upgraded=True))


def _with_times(matches: list[Row]) -> Iterator[Row]:
    """Yield each match's row with a time. Format 1 has none, so one is made from its day and its place."""
    latest_day = 0
    for row in matches:
        with suppress(ValueError):
            latest_day = max(latest_day, (date.fromisoformat(str(row.get("day"))) - date(1970, 1, 1)).days)
        yield {"moment": latest_day * _MILLISECONDS_A_DAY + row["rowid"]} | row


def _decode_old_review(*row: Any) -> tuple[str, int, ReviewSummary]:
    match_id, game, lost, mistakes = row
    return match_id, read_int(game, COUNTS), decode_review(lost, json.loads(read_str(mistakes)))


def _redo_score_removals(old_scores: list[Row], tables: Tables) -> None:
    """Remove each score that would now be on a score table but wasn't on the old one.

    Earlier formats kept only the scores shown, so the player must have removed such a score.
    """
    old_lines = set(pick_columns(old_scores, "match_id", "player"))
    for rules in tables.scores.boards():
        shown = 0
        for score in tables.scores.best(rules.name, NO_LIMIT):
            if (score.match_id, score.seat) in old_lines:
                shown += 1
            elif shown < ranking.TABLE_SIZE:
                tables.remove_score(score)


def _convert_old_settings(tables: Tables) -> None:
    """Replace the settings that only formats 1 and 2 had with their present equivalents."""
    old = tables.settings.all()
    # The default board was the Amiga's, and a guess limit of one's own was a setting apart.
    board, own_limit = old.get("board", AMIGA.name), old.get("own_limit", "")
    new = {"board": own_limit if own_limit.startswith(f"{board} ") else board}
    if "name" in old and "first_name" not in old:
        new["first_name"] = old["name"]
    # Format 1 has the holes, the symbols and the repeats of the assistant's board, and no name for it.
    shape = f"{old.get('other_holes')}x{old.get('other_symbols')}"
    ending = "-norepeat" if old.get("other_repeats") == "no" else ""
    for name in (f"{shape}{ending}", f"{shape}-colours{ending}", old.get("other_board", "")):
        with suppress(BadBoard):
            new["other_board"] = Rules.named(name).name
    tables.settings.put(new)
    obsolete = "'own_limit', 'other_holes', 'other_symbols', 'other_repeats'"
    tables.sql.run(f"DELETE FROM settings WHERE name IN ({obsolete})")
