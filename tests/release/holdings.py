"""All that a store or a shared message holds, as JSON.

Since version 4, a release's fixtures pin what this gave in that release. When the code changes, change this
so that it gives the same.
"""

from dataclasses import fields, is_dataclass
from datetime import date
from enum import Enum

from pegwise.core.game import Game
from pegwise.core.players import Player
from pegwise.core.rules import Rules
from pegwise.formats.challenges.messages import find_links
from pegwise.wording.sentence import Sentence, parts_of


def as_plain_values(value):
    """Return nested values as JSON holds them, with the pegs and marks in each sentence."""
    match value:
        case Player():
            return [str(value.name), value.is_friend]  # An import gives a player another id.
        case Rules():
            return [value.name, value.guess_limit]
        case Game():
            return [value.secret, *(turn.guess for turn in value.turns)]
        case Sentence():
            return [part if isinstance(part, str) else as_plain_values(part) for part in parts_of(value)]
        case Enum():
            return value.name
        case date():
            return str(value)
        case dict():
            return {str(as_plain_values(key)): as_plain_values(each) for key, each in value.items()}
        case tuple() if hasattr(value, "_asdict"):
            return as_plain_values(value._asdict())
        case tuple() | list():
            return [as_plain_values(each) for each in value]
        case set() | frozenset():
            return sorted(map(as_plain_values, value), key=str)
        case _ if is_dataclass(value):
            return {field.name: as_plain_values(getattr(value, field.name)) for field in fields(value)}
    return value


def links_in(message):
    """Return all that a shared message holds, with each sender's id."""
    return as_plain_values([(link, link.result.player.id) for link in find_links(message)])


def holdings(store):
    """Return the device's data and each player's. This leaves the last player playing."""
    matches = store._read(lambda tables: tables.matches.all())
    assisted = store.assisted_game()
    held = {
        "playing": store.player,
        "settings": store.settings(),
        "assistant": [assisted.spelling.rules, assisted.spelling.names, assisted.turns],
        "games": [(saved.day, saved.match) for saved in matches],
        "records": [(record, store.reviews(record)) for record in store.records()],
        "players": {each.name: _holdings_of(store, each) for each in store.players() if not each.is_friend},
    }
    return as_plain_values(held)


def _holdings_of(store, player):
    store.switch_to(player)
    return {
        "streaks": store.streaks(),
        "calendar": store.calendar(date.min, date.max),
        "practice": [(played.match.game, mistake) for played, mistake in store.positions_to_practise()],
        "puzzles": store.solved_puzzle_counts(),
        "lessons": store.finished_lesson_parts(),
        "results": store.challenge_results(),
    }
