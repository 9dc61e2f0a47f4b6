"""Bringing a file of an earlier format up to date."""

import json
from contextlib import suppress
from sqlite3 import Connection

from pegwise.advice.progress import ReviewSummary
from pegwise.core import ranking
from pegwise.core.errors import BadBoard
from pegwise.core.match import Origin
from pegwise.core.rules import AMIGA, Rules
from pegwise.store import checks, formats
from pegwise.store.attempts import History, Saved, daily_contest, daily_lineages, games_ended
from pegwise.store.checks import COUNTS, checked, one_of
from pegwise.store.encoding import as_json, decode_match
from pegwise.store.hint_encoding import hint_from_format_2
from pegwise.store.reviews import decode_review, with_review
from pegwise.store.schema import VERSION
from pegwise.store.sql import ALL, Skipped
from pegwise.store.tables import Tables


def upgrade(db: Connection) -> Skipped:
    """Inside the caller's transaction. Gives the rows that made no sense."""
    tables = Tables(db)
    if (version := formats.version_of(db)) < VERSION:
        formats.take_steps(db, version, 2)
        _to_format_3(db, tables)
    return tables.sql.skipped


def _to_format_3(db: Connection, tables: Tables) -> None:
    sql = tables.sql
    rows = sql.run("SELECT id, moves, day, moment, state FROM matches")
    matches = {
        saved.id: saved for saved in sql.decoded(_match, (row[:4] for row in rows if row[4] != "damaged"))
    }
    for match_id, game, summary in sql.read(_review, "SELECT match_id, game, lost, mistakes FROM reviews"):
        if match_id in matches:
            matches[match_id] = with_review(matches[match_id], game, summary)
    lines = set(sql.run("SELECT match_id, player FROM scores"))
    formats.take_steps(db, 2, 3)
    for saved in matches.values():
        tables.put(saved)
    for row in rows:
        if row[0] not in matches:
            columns = "matches (id, lineage, moves, day, moment, history, state)"
            sql.run(f"INSERT INTO {columns} VALUES (?1, ?1, ?2, ?3, ?4, '', 'damaged')", *row[:4])
    _remove_scores(tables, lines)
    _convert_settings(tables)
    tables.settings.claim(saved.match.players[0] for saved in matches.values() if saved.is_daily)


@checked
def _match(match_id: str, moves: str, day: str, moment: int) -> Saved:
    data = json.loads(checks.text(moves))
    rules = checks.board(data["board"], data["guess_limit"])
    match = decode_match(
        as_json(data | {"hints": [hint_from_format_2(rules, hint) for hint in data["hints"]]})
    )
    lineage, moment = checks.label(match_id), one_of(moment, COUNTS)
    if match.day and match.origin is Origin.DAILY and match_id == daily_contest(match.rules, match.day):
        lineage = next(iter(daily_lineages(match.rules, match.day, match.players[0])))
    history = History(
        ended=moment if games_ended(match) else 0,
        helped=match.hinted,
        hint_moments=tuple(range(len(match.hints))),
        note_moments=dict.fromkeys(match.notebook.notes, moment),
    )
    return Saved(match_id, match, checks.day(day), moment, lineage, history)


@checked
def _review(match_id: str, game: int, lost: float, mistakes: str) -> tuple[str, int, ReviewSummary]:
    return match_id, one_of(game, COUNTS), decode_review(lost, json.loads(checks.text(mistakes)))


def _remove_scores(tables: Tables, lines: set[tuple[str, int]]) -> None:
    """Earlier formats kept only a table's lines. A score that would now be among them had been removed."""
    for rules in tables.scores.boards():
        shown = 0
        for score in tables.scores.best(rules.name, ALL):
            if score[:2] in lines:
                shown += 1
            elif shown < ranking.TABLE_SIZE:
                tables.remove_score(score)


def _convert_settings(tables: Tables) -> None:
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
    tables.sql.run(
        "DELETE FROM settings WHERE name IN ('own_limit', 'other_holes', 'other_symbols', 'other_repeats')"
    )
