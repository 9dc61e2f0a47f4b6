"""Every call into C. The kernels trust their arguments, so types, shapes and contiguity are checked here.

Symbols are numbers below 26, and a mark is one byte: 16 for each exact peg, plus 1 for each shared peg,
which is one that is either exact or misplaced. Kernels keep no state and release the GIL.
"""

import ctypes
import sys
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Bytes: TypeAlias = NDArray[np.uint8]
Ints: TypeAlias = NDArray[np.int32]

# These five must agree with lanes.h.
MOST_HOLES, MOST_SYMBOLS, MOST_TURNS = 12, 26, 64
EXACT_UNIT, BLOCK = 16, 32
INT32_MAX = 2**31 - 1

FOLDER = Path(__file__).with_name("built")
_MOST_MARKS = (MOST_HOLES + 1) * (MOST_HOLES + 2) // 2
_MARKS_PER_CALL = 2**27  # about a tenth of a second; Ctrl-C is heard only between calls
_BYTE, _INT = np.dtype(np.uint8), np.dtype(np.int32)
_pointer: Any = (ctypes.c_char * 0).from_buffer


def _load_library(build: str) -> ctypes.CDLL:
    path = FOLDER / f"{build}{'.dll' if sys.platform == 'win32' else '.so'}"
    if not path.exists():
        raise ImportError(f"The engine's kernels are not in {FOLDER}. Build them: start Pegwise with run.py.")
    return ctypes.CDLL(str(path))


BUILD = "avx2" if _load_library("baseline").has_avx2() else "baseline"
_library = _load_library(BUILD)


def _call(kernel: str, *arguments: NDArray[Any] | bytes | int) -> int:
    """Call a C function. Numbers go as 32-bit integers, and arrays, which must be contiguous, as pointers."""
    passed = [_pointer(value) if isinstance(value, np.ndarray) else value for value in arguments]
    result: int = getattr(_library, kernel)(*passed)
    return result


_SCRATCH_SIZES = {kind: _call(f"{kind}_scratch") for kind in ("listing", "parts", "rating", "walking")}


def _check_array(array: NDArray[Any], kind: np.dtype[Any], *shape: int) -> None:
    if array.dtype != kind or array.shape != shape:
        raise TypeError(f"A kernel needs {kind} of shape {shape}, not {array.dtype} of shape {array.shape}.")


def _require(condition: object, what: str) -> None:
    """Raise `TypeError`, saying `what` the kernel needs, unless the condition holds."""
    if not condition:
        raise TypeError(f"A kernel needs {what}.")


def _checked_shape(codes: Bytes) -> tuple[int, int]:
    """Return the number of codes and of holes, after checking that the array is rows of pegs."""
    shape = codes.shape
    _require(codes.dtype == _BYTE and len(shape) == 2 and 0 < shape[1] <= MOST_HOLES, "rows of pegs")
    return shape


def _new_scratch(kind: str) -> Bytes:
    """Return the zeroed working memory that a kind of kernel needs, since kernels don't allocate."""
    return np.zeros(_SCRATCH_SIZES[kind], _BYTE)


def aligned_copy(table: Bytes) -> Bytes:
    """Return a contiguous copy that starts a line of the processor's cache, so no vector straddles two."""
    buffer = np.empty(table.size + 64, _BYTE)
    copy = buffer[-buffer.ctypes.data % 64 :][: table.size].reshape(table.shape)
    copy[...] = table
    return copy


def marks_of(codes: Bytes, guess: bytes) -> Bytes:
    """Return the mark that each code gives the guess."""
    count, holes = _checked_shape(codes)
    _require(len(guess) == holes, "a guess as long as the codes")
    marks = np.empty(count, _BYTE)
    _call("mark_all", codes, count, holes, guess, marks)
    return marks


def obvious_total(codes: Bytes) -> int:
    """Return the fewest guesses, summed over the codes, if one tells all (or all but two) apart; else 0."""
    return _call("obvious_total", codes, *_checked_shape(codes))


def split_codes(codes: Bytes, guess: bytes) -> tuple[Bytes, list[list[int]]]:
    """Return the codes sorted by the mark that they give the guess, and a row for each part.

    A row is a mark, a start and an end in the sorted codes, a bit for each symbol used, and `obvious_total`.
    """
    count, holes = _checked_shape(codes)
    _require(len(guess) == holes, "a guess as long as the codes")
    ordered, rows = np.empty((count, holes), _BYTE), np.empty((_MOST_MARKS, 5), _INT)
    parts = _call("split_codes", codes, count, holes, guess, np.empty(count, _BYTE), ordered, rows)
    return ordered, rows[:parts].tolist()


def split_hashes(codes: Bytes, guesses: Bytes) -> NDArray[np.uint64]:
    """Return for each guess a hash of how it groups the codes, and which it wins on; 0 if it is useless."""
    count, holes = _checked_shape(codes)
    _check_array(guesses, _BYTE, len(guesses), holes)
    hashes = np.empty(len(guesses), np.uint64)
    _call("hash_splits", codes, count, holes, guesses, len(guesses), hashes)
    return hashes


def rate(table: Bytes, codes: Bytes, names: bytes, bends: Ints, miss_cost: int, largest_cost: int) -> Ints:
    """Return the cost of how each guess in the table splits the codes. rating.c describes the arguments."""
    (count, holes), (rows, guesses) = _checked_shape(codes), table.shape
    _check_array(table, _BYTE, rows, guesses - guesses % BLOCK)
    _check_array(bends, _INT, len(bends), 2)
    _require(len(names) == MOST_SYMBOLS and holes + max(names) < rows, "a row for each symbol's name")
    costs, peg_ids = np.empty(guesses, _INT), np.empty((count, holes), np.uint16)
    inputs = table, guesses, codes, count, holes, names, bends, len(bends), miss_cost, largest_cost
    step = BLOCK * (_MARKS_PER_CALL // (BLOCK * count) + 1)
    for start in range(0, guesses, step):
        _call("rate", start, min(start + step, guesses), *inputs, peg_ids, _new_scratch("rating"), costs)
    return costs


def score_parts(table: Bytes, codes: Bytes, names: bytes, enough: int) -> Bytes:
    """Give each guess 2 per different mark from the codes, plus 1 if it can win. Stop soon after `enough`."""
    (count, holes), (_, symbols, length) = _checked_shape(codes), table.shape
    _check_array(table, _BYTE, 2 * holes, symbols, length - length % BLOCK)
    _require(len(names) == MOST_SYMBOLS and max(names) < symbols, "a row for each symbol's name")
    scores, rows = np.empty(8 * length, _BYTE), np.empty((count, 2 * holes), _INT)
    inputs = table, length, symbols, codes, count, holes, names, enough, rows, _new_scratch("parts")
    blocks, step = length // BLOCK, _MARKS_PER_CALL // (8 * BLOCK * count) + 1
    for start in range(0, blocks, step):
        if scored := _call("score_parts", start, min(start + step, blocks), *inputs, scores):
            return scores[:scored]
    return scores


class PackedTurns(NamedTuple):
    guesses: Bytes  # a row for each turn
    marks: Bytes  # a row of exact marks, and a row of shared ones


def _checked_turns_shape(turns: PackedTurns) -> tuple[int, int]:
    """Return the number of turns and of holes, after checking that a kernel can take the turns."""
    count, holes = _checked_shape(turns.guesses)
    _check_array(turns.marks, _BYTE, 2, count)
    _require(count <= MOST_TURNS, f"at most {MOST_TURNS} turns")
    return count, holes


class ListedCodes(NamedTuple):
    codes: Bytes  # all that were found or, if there was no room, a uniform sample of them
    found: int
    is_complete: bool  # whether the search reached its end
    steps_taken: int


def list_codes(
    turns: PackedTurns,
    order: bytes,
    counts: Ints,
    allowed: Ints,
    exact_only: bool,
    room: int,
    stop_at: int,
    steps: int,
) -> ListedCodes:
    """Search for the codes that fit: to the end, for `steps`, or until `stop_at` are found. See listing.c."""
    turn_count, holes = _checked_turns_shape(turns)
    _check_array(counts, _INT, len(order))
    _check_array(allowed, _INT, holes)
    _require(max(order) < len(order) <= MOST_SYMBOLS and 0 not in counts.tolist(), "a count for each symbol")
    codes, tally = np.empty((room, holes), _BYTE), np.array([0, steps], _INT)
    inputs = *turns, turn_count, holes, len(order), order, counts, allowed, exact_only, codes, room
    is_complete = _call("list_codes", *inputs, min(stop_at, INT32_MAX), _new_scratch("listing"), tally)
    found, steps_left = tally.tolist()
    return ListedCodes(codes[:found].copy(), found, bool(is_complete), steps - steps_left)


class WalkResult(NamedTuple):
    distances: Ints  # for each code, how far its marks ended from the true ones
    hits: Ints  # for each code, how many of the checks found that it fitted
    last_fits: Bytes  # a column for each code: its pegs at its last hit
    checks: int


def walk(
    columns: Bytes,
    repeats: bool,
    leading_zero: bool,
    turns: PackedTurns,
    moves: Ints,
    symbols: Bytes,
    slacks: Bytes,
) -> WalkResult:
    """Try each move on the codes in `columns`, in place, and note when they fit. See annealing.c."""
    (turn_count, holes), population = _checked_turns_shape(turns), columns.shape[1]
    _check_array(columns, _BYTE, holes, population - population % BLOCK)
    _check_array(moves, _INT, len(moves), 4)
    _check_array(symbols, _BYTE, len(slacks))
    _check_array(slacks, _BYTE, len(symbols))
    last = len(slacks) - population
    _require(((moves >= 0) & (moves <= (holes - 1, holes - 1, last, last))).all(), "moves within bounds")
    results = np.zeros(population, _INT), np.zeros(population, _INT), np.zeros_like(columns)
    inputs = columns, population, holes, repeats, leading_zero, *turns, turn_count
    checks = _call("walk", *inputs, moves, len(moves), symbols, slacks, _new_scratch("walking"), *results)
    return WalkResult(*results, checks)
