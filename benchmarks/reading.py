"""Reading written games: the time must grow with the text and no faster, whatever the text is."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from benchmarks.report import report
from pegwise import BadInput, Rules, read_game
from pegwise.formats.reader.lines import LARGEST_FILE, MOST_LINES, MOST_TEXT

# What is repeated to fill a text, and the most of it that the limits allow. Two turns follow it.
_FILLINGS = {
    "empty lines": ("\n", LARGEST_FILE),
    "short lines": ("hm\n", MOST_LINES),
    "headers": ("guess,black,white\n", MOST_LINES),
    "long comments on marks": ("# Black was my first thought" * 37 + "\n", MOST_LINES),
    "lines of prose": ("It rained all day. " * 5 + "\n", MOST_LINES),
    "one line of prose": ("It rained all day. ", MOST_TEXT // 19),
    "one line of numbers": ("1 ", MOST_TEXT // 2),
    "one line of key": ("x = ", MOST_TEXT // 4),
    "one line of pegs": ("bw ", MOST_TEXT // 3),
    "one line of signs": ("+ ", MOST_TEXT // 2),
    "lines of keys": ("x = right place, o = wrong place, " * 2 + "\n", MOST_LINES),
    "lines of numbers": ("a 9 b 8 c 7 " * 8 + "\n", MOST_LINES),
    "lines of titles": ("Game 1234 against the club, and so on " * 2 + "\n", MOST_LINES),
    "comments of pegs": ("# " + "b w " * 200 + "\n", MOST_LINES),
    "accents": ("\u0301\u0316", MOST_TEXT // 2),
}
_TURNS = "\n1122 1 0\n3345 0 2"


def _cpu_seconds(work: Callable[[], object]) -> float:
    """Return the processor time that the work takes, even if it ends in `BadInput`."""
    started = time.process_time()
    with suppress(BadInput):
        work()
    return time.process_time() - started


def reading() -> None:
    """Time the reading of a game whose text is padded up to the limits, in each of many ways."""
    read = partial(read_game, rules=Rules.named("classic"))
    read(_TURNS)
    game = "Your guess? 1122\nBlack: 1 White: 0\n" * 64
    report("a transcript of 64 turns", f"{_cpu_seconds(partial(read, game)):.3f} s", "")
    too_long = "1 " * 50 * LARGEST_FILE
    refusing = _cpu_seconds(partial(read, too_long))
    report("100 MB, refused", f"{refusing:.4f} s", "at once", refusing < 0.01)
    for name, (filling, most) in _FILLINGS.items():
        repeats = most - len(_TURNS)
        counts = (repeats // 4, repeats, (LARGEST_FILE - len(_TURNS)) // len(filling))
        short, long, full = (_cpu_seconds(partial(read, filling * count + _TURNS)) for count in counts)
        report(
            f"{name}, up to the limit",
            f"{long:.2f} s, {long / short:.1f} times a quarter's; 1 MB {full:.2f} s",
            "4 is linear; under 1 s",
            long < 6 * short and max(long, full) < 1,
        )
