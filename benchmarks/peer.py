"""`parts` over every code of 5x9, beside mikemag/Mastermind's CPU build: whole processes, on one core."""

import json
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

from benchmarks.report import report

_RUNS = 3
_TOTAL = 348_597


def peer(binary: Path | None = None) -> None:
    """Time `pegwise bench --strategy parts` on `amiga`, and the peer's program too if it is given."""
    ours, theirs = [], []
    for _ in range(_RUNS):
        seconds, output = _run_on_one_core(
            sys.executable, "-m", "pegwise", "bench", "--strategy", "parts", "--json"
        )
        assert json.loads(output)["total"] == _TOTAL
        ours.append(seconds)
        if binary:
            # It reads its known answers from the folder that it runs in.
            seconds, output = _run_on_one_core(binary.resolve(), folder=binary.parent)
            if (
                "5 pin 9 color games using algorithm 'Most Parts'" not in output
                or output.count("Elapsed") != 1
            ):
                raise SystemExit(f"{binary} must play Most Parts on 5 pins and 9 colours, and nothing else.")
            theirs.append(seconds)
    figure, beside = f"{statistics.median(ours):.2f} s", "no --peer was given"
    if theirs:
        figure += f", {statistics.median(theirs) / statistics.median(ours):.1f} times as fast"
        beside = f"mikemag/Mastermind {statistics.median(theirs):.1f} s"
    report(f"parts on amiga, median of {_RUNS}", figure, beside)


def _run_on_one_core(*command: str | Path, folder: Path | None = None) -> tuple[float, str]:
    """Run a command on one core, and return the seconds that it took and its output."""

    def pin_to_one_core() -> None:
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])

    # An installed Pegwise has its bytecode, so this one may keep what its first run compiles.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    started = time.perf_counter()
    output = subprocess.check_output(
        command, cwd=folder, env=environment, text=True, preexec_fn=pin_to_one_core
    )
    return time.perf_counter() - started, output
