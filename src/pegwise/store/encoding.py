"""Games as JSON. A save is a replay: marks are worked out again on opening."""

import json
from collections.abc import Iterable
from typing import Any

from pegwise.coach.values.hints import hints_given
from pegwise.core.assisted import AssistedGame
from pegwise.core.marking import read_turns
from pegwise.core.match import MATCH_LENGTHS, Difficulty, Level, Match, Origin, Rival
from pegwise.core.notebook import Notebook
from pegwise.core.symbols import Spelling
from pegwise.store import checks
from pegwise.store.checks import SCORES, checked, one_of
from pegwise.store.hint_encoding import decode_hint, encode_hint


def as_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def encode_match(match: Match) -> str:
    return as_json(
        {
            "board": match.rules.name,
            "guess_limit": match.rules.guess_limit,
            "players": match.players,
            "origin": match.origin,
            "length": match.length,
            "level": match.level,
            "day": match.day and match.day.isoformat(),
            "games": [
                {"secret": game.secret, "guesses": [turn.guess for turn in game.turns]}
                for game in match.games
            ],
            "hinted": sorted(match.hinted),
            "hints": [encode_hint(hint) for hint in hints_given(match)],
            "aborted": match.aborted,
            "notebook": sorted(match.notebook.notes, key=lambda note: (note.symbol, note.hole or 0)),
            "rival": match.rival,
            "difficulty": match.difficulty,
            "lesson": match.lesson,
            "is_replay": match.is_replay,
        }
    )


@checked
def decode_match(moves: str) -> Match:
    """The keys that are read with `get` came with later formats."""
    data = json.loads(checks.text(moves))
    match = _replay(_setting_out(data), data["games"])
    hinted = {one_of(player, range(len(match.players))) for player in data["hinted"]}
    hints = tuple(decode_hint(match.rules, hint) for hint in data["hints"])
    if (notes := data.get("notebook")) is not None:
        one_of(len(notes), range(len(match.rules.symbols) * (match.rules.holes + 1) + 1))
        # The replay has made notes of its own, which the player may have taken back.
        match = match.with_notebook(Notebook().with_notes(checks.notes(match.rules, notes)))
    return match._replace(hinted=frozenset(hinted), hints=hints, aborted=bool(data["aborted"]))


def _setting_out(data: dict[str, Any]) -> Match:
    players = tuple(map(checks.name, data["players"]))
    origin = Origin(data["origin"])
    has_opponent, is_daily = origin is Origin.PLAYERS, origin in (Origin.DAILY, Origin.DAILY_REPLAY)
    if len(players) != (2 if has_opponent else 1) or (data["level"] and not has_opponent):
        raise ValueError("only a match has two players, or the computer")
    if bool(data["day"]) != is_daily:
        raise ValueError("a daily code has a day, and nothing else has")
    return Match(
        checks.board(data["board"], data["guess_limit"]),
        players,
        origin,
        one_of(data["length"], MATCH_LENGTHS),
        Level(data["level"]) if data["level"] else None,
        checks.day(data["day"]) if data["day"] else None,
        rival=_decode_rival(*data["rival"]) if data.get("rival") else None,
        difficulty=Difficulty(data["difficulty"]) if data.get("difficulty") else None,
        lesson=checks.label(data.get("lesson", "")),
        is_replay=bool(data.get("is_replay")),
    )


def _replay(match: Match, games: Iterable[dict[str, Any]]) -> Match:
    for game in games:
        match = match.with_secret(checks.text(game["secret"]))
        for guess in game["guesses"]:
            match = match.with_guess(guess)
    if len(match.players) == 1 and not (match.games and match.length == 1):
        raise ValueError("a one-player match is one game")
    return match


def _decode_rival(name: str, score: int, hinted: bool) -> Rival:
    return Rival(checks.name(name) if name else "", one_of(score, SCORES), bool(hinted))


def encode_assisted(game: AssistedGame) -> str:
    rules, names = game.spelling
    return as_json(
        {"board": rules.name, "guess_limit": rules.guess_limit, "names": names, "turns": game.turns}
    )


@checked
def decode_assisted(saved: str) -> AssistedGame:
    data = json.loads(checks.text(saved))
    rules = checks.board(data["board"], data["guess_limit"])
    names = tuple(map(checks.label, data["names"]))
    if names and not (all(names) and len(set(names)) == len(names) == len(rules.symbols)):
        raise ValueError("each symbol has a name of its own")
    return AssistedGame(Spelling(rules, names), read_turns(rules, data["turns"]))
