"""Counts and lists the codes that fit: first how many of each symbol, then their order."""

from typing import NamedTuple

import numpy as np

from pegwise.engine.codes import Clues, Codes, Shape
from pegwise.engine.kernels import inlined, kernel
from pegwise.engine.lanes import Rows, any_lane, byte_rows, excess, load, smaller, store
from pegwise.engine.splitting import Longs
from pegwise.engine.targets import EXACT, SHARED, Targets

NO_END = 2**62
# The places in a search's `tally`.
_FOUND, _WANTED, _STEPS_LEFT, _RANDOM = range(4)


class Listing(NamedTuple):
    codes: Codes  # all that were found or, if there was no room, a uniform sample of them
    found: int
    complete: bool


def backtrack(shape: Shape, clues: Clues, room: int, steps: int = NO_END, stop_at: int = NO_END) -> Listing:
    """Searches to the end, or for that many steps, or until that many codes are found."""
    if len(dict(clues)) < len(set(clues)):
        # One guess with two marks: the search would try every order of the symbols before it saw that.
        return Listing(np.empty((0, shape.holes), np.uint8), 0, True)
    targets = Targets.of(shape, clues)
    # The most played symbols go first, since they rule out the most.
    order = np.argsort(-targets.copies.sum(axis=1, dtype=np.int64), kind="stable")
    codes, tally = np.empty((room, shape.holes), np.uint8), np.array([0, stop_at, steps, 1], np.int64)
    complete = _choose_symbols(*targets, order, shape.holes if shape.repeats else 1, codes, tally)
    found = int(tally[_FOUND])
    return Listing(codes[:found].copy(), found, complete)


@inlined
def _keep(code: Longs, codes: Codes, tally: Longs) -> None:
    """Reservoir sampling."""
    place = tally[_FOUND]
    tally[_FOUND] += 1
    if place >= len(codes):
        tally[_RANDOM] = tally[_RANDOM] * 6364136223846793005 + 1442695040888963407
        place = (tally[_RANDOM] >> 32 & 0xFFFFFFFF) * tally[_FOUND] >> 32
    if place < len(codes):
        for hole in range(codes.shape[1]):
            codes[place, hole] = code[hole]


@inlined
def _find_reach(placed: Rows, holes: int, chosen: Longs, kinds: int, reach: Rows) -> None:
    """Row `hole` becomes the most exact marks that the chosen symbols could earn from that hole on."""
    symbols = len(placed) // holes
    for hole in range(holes - 1, -1, -1):
        most = load(reach, hole + 1)
        for kind in range(kinds):
            most = most + load(placed, hole * symbols + chosen[kind])
        store(reach, hole, most)


@inlined
def _arrange(
    placed: Rows, reach: Rows, owed: Rows, state: Longs, kinds: int, codes: Codes, tally: Longs
) -> None:
    """Tries every order of the chosen symbols. Row `hole` of `owed` is the exact marks still to be earned."""
    chosen, spare, tried, code = state[0], state[1], state[2], state[3]
    holes = codes.shape[1]
    symbols, hole, kind, steps = len(placed) // holes, 0, 0, tally[_STEPS_LEFT]
    while hole >= 0 and steps > 0:
        if kind == kinds:
            hole -= 1
            if hole >= 0:
                spare[tried[hole]] += 1
                kind = tried[hole] + 1
            continue
        if spare[kind]:
            steps -= 1
            # A count that drops below 0 wraps round to far above any reach.
            left = load(owed, hole) - load(placed, hole * symbols + chosen[kind])
            if not any_lane(excess(left, load(reach, hole + 1))):
                code[hole] = chosen[kind]
                if hole + 1 < holes:
                    store(owed, hole + 1, left)
                    spare[kind] -= 1
                    tried[hole], hole, kind = kind, hole + 1, 0
                    continue
                _keep(code, codes, tally)
                steps *= tally[_FOUND] < tally[_WANTED]
        kind += 1
    tally[_STEPS_LEFT] = steps


@inlined
def _gather(order: Longs, counts: Longs, last: int, state: Longs) -> int:
    """Lists the symbols whose counts aren't 0, with those counts, and says how many there are."""
    kinds = 0
    for place in range(last + 1):
        if counts[place]:
            state[0, kinds], state[1, kinds] = order[place], counts[place]
            kinds += 1
    return kinds


@kernel("b1(u1[:, ::1], u1[:, ::1], u1[:, ::1], i8[::1], i8, u1[:, ::1], i8[::1])")
def _choose_symbols(
    placed: Rows, copies: Rows, wanted: Rows, order: Longs, most: int, codes: Codes, tally: Longs
) -> bool:
    """Tries each symbol up to `most` times. Row `place` of `owed` is the marks still to be shared."""
    holes, symbols = codes.shape[1], len(order)
    owed, later = byte_rows(symbols + 1), byte_rows(symbols + 1)
    exact_owed, reach = byte_rows(holes), byte_rows(holes + 1)
    counts, state = np.zeros(symbols, np.int64), np.zeros((4, holes), np.int64)
    for place in range(symbols - 1, -1, -1):
        store(later, place, load(later, place + 1) + load(copies, order[place]))
    store(owed, 0, load(wanted, SHARED))
    store(exact_owed, 0, load(wanted, EXACT))
    place, empty = 0, holes
    counts[0] = min(most, holes) + 1
    while place >= 0 and tally[_STEPS_LEFT] > 0:
        counts[place] -= 1
        rest = empty - counts[place]
        if counts[place] < 0 or rest > (symbols - place - 1) * most:
            place -= 1
            empty += counts[max(place, 0)]
            continue
        tally[_STEPS_LEFT] -= 1
        played = load(copies, order[place])
        left = load(owed, place) - smaller(played, counts[place])
        # Where a guess and the code have more of a symbol than there are holes, some must meet.
        meeting = excess(played + counts[place], load(wanted, EXACT) + holes)
        if any_lane(excess(left, smaller(load(later, place + 1), rest)) | meeting):
            continue
        if rest:
            place, empty = place + 1, rest
            store(owed, place, left)
            counts[place] = min(most, rest) + 1
        else:
            kinds = _gather(order, counts, place, state)
            _find_reach(placed, holes, state[0], kinds, reach)
            _arrange(placed, reach, exact_owed, state, kinds, codes, tally)
    return bool(tally[_STEPS_LEFT] > 0)
