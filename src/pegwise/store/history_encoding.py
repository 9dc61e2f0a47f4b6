"""A match's history as JSON. Most of it is usually empty, and is then left out."""

import json
from typing import Any

from pegwise.core.match import Match
from pegwise.store import checks
from pegwise.store.attempts import History
from pegwise.store.checks import COUNTS, TURNS, checked, one_of
from pegwise.store.encoding import as_json
from pegwise.store.reviews import can_be_reviewed, decode_review


def encode_history(history: History) -> str:
    fields = history._asdict() | {
        "helped": sorted(history.helped),
        "note_moments": sorted(([moment, note] for note, moment in history.note_moments.items()), key=str),
        "off_table": sorted(history.off_table),
        "reviews": sorted(history.reviews.items()),
        "practised": sorted(history.practised),
    }
    return as_json({key: value for key, value in fields.items() if value})


@checked
def decode_history(match: Match, saved: str) -> History:
    data: dict[str, Any] = json.loads(checks.text(saved))
    players, games = range(len(match.players)), range(len(match.games))
    history = History(
        one_of(data.get("ended", 0), COUNTS),
        tuple(map(checks.name, data.get("names", ()))),
        frozenset(one_of(player, players) for player in data.get("helped", ())),
        bool(data.get("ended_as_replay")),
        tuple(map(int, data.get("hint_moments", ()))),
        {checks.notes(match.rules, [note])[0]: int(at) for at, note in data.get("note_moments", ())},
        frozenset(one_of(player, players) for player in data.get("off_table", ())),
        {one_of(game, games): decode_review(*review) for game, review in data.get("reviews", ())},
        frozenset((one_of(game, games), one_of(turn, TURNS)) for game, turn in data.get("practised", ())),
    )
    if len(history.hint_moments) != len(match.hints) or not history.note_moments.keys() >= {
        *match.notebook.notes
    }:
        raise ValueError("each hint and note has a moment")
    if not all(can_be_reviewed(match, *review) for review in history.reviews.items()):
        raise ValueError("a review is of a person's finished game")
    return history
