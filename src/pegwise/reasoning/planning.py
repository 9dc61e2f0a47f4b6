"""Finding a short plan that reaches some claims, with the easiest techniques that can."""

from collections.abc import Sequence
from typing import TypeVar

from pegwise.advice.steps import Technique
from pegwise.reasoning.claims import CLASH, Claims, Sheet
from pegwise.reasoning.clues import Clue
from pegwise.reasoning.moves import Move, Searched, Supposition, play
from pegwise.reasoning.position import Position
from pegwise.reasoning.sums import Counts, Sum

_M = TypeVar("_M", bound=Move)

_EFFORT = {
    Technique.NO_MARKS: 2,
    Technique.NO_EXACT: 3,
    Technique.NO_MISPLACED: 5,
    Technique.USED_UP: 4,
    Technique.STILL_OWED: 4,
    Technique.FULL_HOUSE: 4,
    Technique.LAST_PLACE: 4,
    Technique.COMPARE: 7,
    Technique.ADD_UP: 8,
    Technique.SUPPOSE: 6,
    Technique.SEARCH: 30,
}
_ROUNDABOUT = 3  # more, for counting the pegs that a guess doesn't match


def effort(move: Move, found: Claims) -> int:
    """How hard a move is to follow. Only the ratios matter."""
    if isinstance(move, Supposition):
        return _EFFORT[Technique.SUPPOSE] + sum(effort(clue, CLASH) for clue in move.chain)
    is_roundabout = isinstance(move, Sum) and move.counts is Counts.UNMATCHED
    return _EFFORT[move.technique(found)] + _ROUNDABOUT * is_roundabout


def plan(position: Position, known: Claims, goal: Claims, searched: Sequence[Searched] = ()) -> list[Move]:
    """Moves that reach as much of the goal as can be reached, of which none can be left out."""
    sheet, start = position.sheet, known
    moves: list[Move] = []
    while goal & ~known and (move := _next_move(position, known, searched)):
        moves.append(move)
        known = sheet.learn(known, move.gives(known))
    return shortened(sheet, moves, start, goal & known)


def _next_move(position: Position, known: Claims, searched: Sequence[Searched]) -> Move | None:
    sheet = position.sheet
    return (
        _best_value(sheet, position.easy, known)
        or _best_value(sheet, position.medium, known)
        or _best_opening(position, suppositions(position, known), known)
        or _best_opening(position, searched, known)
    )


def _best_value(sheet: Sheet, moves: Sequence[_M], known: Claims) -> _M | None:
    """The move that rules out most for the least effort."""
    values = {
        move: (sheet.learn(known, found) & sheet.all & ~known).bit_count() / effort(move, found)
        for move in moves
        if (found := move.gives(known))
    }
    return max(values, key=values.__getitem__, default=None)


def _best_opening(position: Position, moves: Sequence[_M], known: Claims) -> _M | None:
    """The same for hard moves, which are worth all that easier ones can then find.

    Effort counts twice over, since two short suppositions are easier to follow than one long one.
    """
    sheet = position.sheet
    values = {
        move: (position.follow(position.direct, sheet.learn(known, found)) & ~known).bit_count()
        / effort(move, found) ** 2
        for move in moves
        if (found := move.gives(known))
    }
    return max(values, key=values.__getitem__, default=None)


def suppositions(position: Position, known: Claims) -> list[Supposition]:
    sheet, found = position.sheet, []
    for claim in position.undecided(known) if position.may_suppose else ():
        if chain := position.refutation(known, claim):
            found.append(Supposition(sheet, claim, _shortest(sheet, chain, sheet.learn(known, claim))))
    return found


def _shortest(sheet: Sheet, chain: list[Clue], known: Claims) -> tuple[Clue, ...]:
    return tuple(shortened(sheet, chain, known, CLASH))


def shortened(sheet: Sheet, moves: Sequence[_M], known: Claims, goal: Claims) -> list[_M]:
    """Without the moves that the goal doesn't rest on. The hardest are the first to be tried without."""
    kept = dict(enumerate(moves))
    for place in sorted(kept, key=lambda place: -effort(moves[place], CLASH)):
        others = [move for other, move in kept.items() if other != place]
        if not goal & ~play(sheet, others, known):
            del kept[place]
    return list(kept.values())
