"""The step from format 3 to format 4.

It works on JSON and SQL alone, so that later changes to the game's values leave it as it is. A hint is
converted from itself and its game only, so that every device makes the same of it.
"""

import json
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from pegwise.core.marking import mark
from pegwise.store.checks import read_int, read_str
from pegwise.store.encoding import as_json
from pegwise.store.sql import DECODING_ERRORS, Sql

_Json = dict[str, Any]
_Sign = tuple[list[int], str, int]  # some holes of a guess, a kind of mark, and how many of them earn it


def upgrade_3_to_4(sql: Sql) -> None:
    """Bring a sound database from format 3 to format 4, in place. The two have the same tables."""
    convert_format_3_rows(sql)
    sql.run("PRAGMA user_version = 4")


def convert_format_3_rows(sql: Sql) -> None:
    """Rewrite the rows that are still as format 3 had them, in tables that are as format 4 has them.

    Any other row is left alone, so a rescue needn't know which of the two formats its rows came from. So is
    a row that makes no sense, which is reported when it is next read.
    """
    for rowid, moves in sql.run("SELECT rowid, moves FROM matches WHERE instr(moves, 'is_supposing')"):
        with suppress(*DECODING_ERRORS):
            match = json.loads(read_str(moves))
            match["hints"] = [_convert_hint(hint, match["games"][-1]) for hint in match["hints"]]
            sql.run("UPDATE matches SET moves = ? WHERE rowid = ?", as_json(match), rowid)


def _convert_hint(hint: _Json, game: _Json) -> _Json:
    cards = [_convert_card(card, game) for card in hint["cards"]]
    if hint["kind"] == "fact":
        cards[-1]["facts"] = hint["facts"]
    return hint | {"cards": cards, "background": []}


def _convert_card(card: _Json, game: _Json) -> _Json:
    """Convert a card's JSON. Its ghosts, which were faint pegs in the known holes, become facts."""
    is_supposing, ghosts = bool(card["is_supposing"]), dict(card["ghosts"])
    known = [{"symbol": symbol, "hole": hole, "holds": True} for hole, symbol in ghosts.items()]
    old_signs: dict[int, dict[int, str]] = defaultdict(dict)
    for turn, hole, sign in card["signs"]:
        old_signs[read_int(turn, range(1, len(game["guesses"]) + 1))][hole] = sign
    signs, rings = [], [tuple(ring) for ring in card["rings"]]
    for turn, old in sorted(old_signs.items()):
        guess = game["guesses"][turn - 1]
        new = _convert_signs(guess, None if is_supposing else sum(mark(game["secret"], guess)), old, ghosts)
        signs += [[turn, *sign, is_supposing] for sign in new]
        rings += [(turn, hole) for hole in sorted(old) if not any(hole in holes for holes, _, _ in new)]
    return {
        "heading": card["heading"],
        "reason": card["reason"],
        "turns": card["turns"],
        "signs": signs,
        "rings": list(dict.fromkeys(rings)),
        "picture": [],
        "earlier": [],
        "premises": [] if is_supposing else known,
        "facts": [],
        "supposed": known if is_supposing else [],
        "shown": card["shown"],
        "picture_words": [],
    }


def _convert_signs(guess: str, marks: int | None, old: dict[int, str], ghosts: dict[int, str]) -> list[_Sign]:
    """Return the literally true signs that follow from the old signs on one guess, which are given by hole.

    `not-here` was true of its very peg, and so was a tick on a peg that matches a ghost. Other ticks and
    crosses only said that at least so many of the equal pegs earn a mark, or earn none. `marks` is how many
    the guess earned, or None under a supposition, which may contradict that.
    """
    holes = range(1, len(guess) + 1)
    by_kind: dict[str, set[int]] = {"tick": set(), "cross": set(), "not-here": set()}
    for hole, kind in old.items():
        by_kind[kind].add(read_int(hole, holes))
    ticks, crosses, not_here = by_kind.values()
    exact = {hole for hole in ticks if ghosts.get(hole) == guess[hole - 1]}
    groups = [{hole for hole in holes if guess[hole - 1] == symbol} - exact for symbol in set(guess)]
    marked = _join(equal for equal in groups if equal <= ticks)
    unmarked = _join(equal for equal in groups if equal <= crosses)
    unsettled = [equal for equal in groups if not equal <= marked | unmarked]
    # A guess has room for one bracket. It spans the equal pegs that all had a tick or a cross.
    bracket = _join(equal for equal in unsettled if equal <= ticks | crosses)
    count = len(bracket & ticks)
    # If every symbol had some, the bracket spans all that is unsettled, and the guess's marks give its count.
    if marks is not None and all(equal & (ticks | crosses) for equal in unsettled):
        rest, marks_left = _join(unsettled), marks - len(exact | marked)
        if 0 < marks_left < len(rest):
            bracket, count = rest, marks_left
    signs = [
        (exact, "exact", len(exact)),
        (not_here, "exact", 0),
        (marked, "any", len(marked)),
        (unmarked, "any", 0),
        (bracket, "any", count),
    ]
    return sorted((sorted(pegs), kind, number) for pegs, kind, number in signs if pegs)


def _join(groups: Iterable[set[int]]) -> set[int]:
    return {hole for group in groups for hole in group}
