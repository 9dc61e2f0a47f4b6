"""How long the engine takes to answer, and how much room."""

import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.positions import STYLES, clear_engine_caches, game_positions
from benchmarks.report import report
from pegwise.coach import answers
from pegwise.core.errors import NoCodeFits
from pegwise.core.marking import Mark, Turn, Turns
from pegwise.core.rules import NAMED, Rules
from pegwise.engine import solver

_ROOT = Path(__file__).parents[1]
_MEMORY_BOARDS = ("amiga", "3x26", "4x18", "5x25", "7x10", "12x3", "12x26")
_PEAK_MEMORY = """
import resource, sys
from benchmarks.speed import time_games
from pegwise.core.rules import Rules
time_games([Rules.named(sys.argv[1])], 1)
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024))
"""


class Timing(NamedTuple):
    seconds: float
    board: str
    answered: bool


def latency() -> None:
    """Time `suggest` throughout games on the named boards and on the largest."""
    for rules in NAMED.values():
        _report_times(rules.name, time_games([rules], 25))
    _report_times("12x26", time_games([Rules.named("12x26")], 3))


def near_the_limit() -> None:
    """Time `suggest` in the positions of `latency`, as if only a few guesses were left."""
    for left in (2, 3, 4, 5):
        _report_times(f"the named boards, {left} guesses left", time_games(NAMED.values(), 8, left))


def sweep() -> None:
    """Time `suggest` in one game of each style, on boards of every size and kind."""
    boards = [
        Rules.named(f"{holes}x{letters}") for holes in (2, 3, 4, 6, 9, 12) for letters in (2, 4, 9, 16, 25)
    ]
    boards += map(Rules.named, ("3x26-norepeat", "8x8-norepeat", "12x12-norepeat", "12x26-norepeat"))
    boards += map(Rules.named, ("5x12-distinct", "12x18-distinct", "8x10-digits-nozero"))
    timings = time_games(boards, 1)
    _report_times(f"{len(boards)} boards (worst {max(timings).board})", timings)


def slips() -> None:
    """Time the diagnosis of finished games in which a mark or two were then changed."""
    for name in ("12x26", "12x12", "12x18-norepeat"):
        rules, seconds, proved = Rules.named(name), [], 0
        for style in STYLES:
            *_, turns = game_positions(rules, style, seed=1)
            for seed in range(12):
                slipped = _with_wrong_marks(rules, turns, 1 + seed // 8, random.Random(seed))
                clear_engine_caches()
                started = time.process_time()
                try:
                    solver.suggest(rules, slipped)
                except NoCodeFits as failure:
                    proved += answers.diagnose(rules, slipped, failure.proved).proved
                    seconds.append(time.process_time() - started)
        figure = f"median {np.median(seconds):.2f} s, worst {max(seconds):.2f} s"
        report(f"no code fits on {name}", figure, f"{proved} of {len(seconds)} proved")


def _with_wrong_marks(rules: Rules, turns: Turns, slips: int, rng: random.Random) -> Turns:
    """Change that many marks: swap an exact peg with a misplaced one, or miscount the misplaced by one."""
    slipped = list(turns)
    for place in rng.sample(range(len(turns)), slips):
        guess, (exact, misplaced) = turns[place]
        marks = (Mark(exact + more, misplaced + rest) for more, rest in ((1, -1), (-1, 1), (0, 1), (0, -1)))
        slipped[place] = Turn(guess, rng.choice([m for m in marks if min(m) >= 0 and sum(m) <= rules.holes]))
    return tuple(slipped)


def installed() -> None:
    """Set up a fresh copy of the checkout as a player would. Time its first solve, and measure its size."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(shutil.copytree(_ROOT, Path(folder, "copy"), ignore=_not_checked_in))
        (copy / "game.txt").write_text("11234 1 1\n25566 0 2\n")
        _output_of(sys.executable, copy / "run.py", "--version")
        python = next(path for path in (copy / ".venv").glob("*/python*") if path.stem == "python")
        first = _seconds_to_run(python, "-m", "pegwise", "solve", copy / "game.txt", "--board", "amiga")
        floor = _seconds_to_run(python, "-c", "import numpy")
        report("the first solve, whole process", f"{first:.2f} s", f"importing NumPy {floor:.2f} s")
        size = sum(path.lstat().st_size for path in (copy / ".venv").rglob("*"))
        report("the environment for playing", f"{size / 1e6:.0f} MB", "")


def _not_checked_in(_folder: str, names: list[str]) -> list[str]:
    """Return the names that a copy of the checkout should skip, as `copytree` asks of its `ignore`."""
    return [
        name for name in names if name[0] == "." or name in ("__pycache__", "built", "dist", "node_modules")
    ]


def memory() -> None:
    """Measure the engine's peak memory on the boards that need the most, beside the smallest board."""
    peak, name = max(
        (int(_output_of(sys.executable, "-c", _PEAK_MEMORY, name)), name) for name in _MEMORY_BOARDS
    )
    floor = int(_output_of(sys.executable, "-c", _PEAK_MEMORY, "2x2"))
    report(
        f"peak memory, {len(_MEMORY_BOARDS)} boards",
        f"{peak / 1e6:.0f} MB, on {name}",
        f"{floor / 1e6:.0f} MB on 2x2",
    )


def time_games(boards: Iterable[Rules], games: int, guesses_left: int = 0) -> list[Timing]:
    """Time `suggest`, which also counts, in every position, with nothing remembered from the one before."""
    timings = []
    for rules in boards:
        for style, seed in ((style, seed) for style in STYLES for seed in range(games)):
            for turns in game_positions(rules, style, seed):
                limited = rules._replace(guess_limit=len(turns) + guesses_left) if guesses_left else rules
                clear_engine_caches()
                started, answered = time.process_time(), True
                try:
                    solver.suggest(limited, turns)
                except NoCodeFits:
                    answered = False
                timings.append(Timing(time.process_time() - started, rules.name, answered))
    return timings


def _report_times(what: str, timings: list[Timing]) -> None:
    median, high, worst = np.percentile([timing.seconds for timing in timings], [50, 95, 100])
    unanswered = sum(not timing.answered for timing in timings)
    figure = f"median {median:.3f}, 95% {high:.3f}, worst {worst:.2f} s"
    report(what, figure, f"{unanswered} of {len(timings)} unanswered")


def _seconds_to_run(*command: str | Path) -> float:
    started = time.perf_counter()
    _output_of(*command)
    return time.perf_counter() - started


def _output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout
