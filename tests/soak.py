"""The kills and the random input of the tests, at length: python -m tests.soak [--seed N]

The long walk through the page in a browser is python -m tests.web.walk.
"""

import argparse
import os
import signal
import tempfile
from pathlib import Path
from random import Random

from tests.clock import run_on_own_clock
from tests.hands import monkey, terminal, window
from tests.processes import kill_and_check
from tests.ui import test_random_lines, test_web

FRONT_ENDS = {
    "window": lambda *run: run_on_own_clock(monkey(window, *run)),
    "terminal": lambda *run: run_on_own_clock(monkey(terminal, *run)),
    "plain": test_random_lines.monkey,
    "web": test_web.monkey,
}


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.soak", description=__doc__)
    parser.add_argument("--kills", type=int, default=300)
    parser.add_argument("--events", type=int, default=100_000, help="for each front end")
    parser.add_argument("--ui", choices=FRONT_ENDS, help="only this front end")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    random, signals = Random(args.seed), (signal.SIGKILL, signal.SIGTERM, signal.SIGHUP)
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        answered = sum(
            kill_and_check(home / "kills", signals[kill % 3], random.uniform(0, 0.25))
            for kill in range(args.kills)
        )
        print(
            f"{args.kills} kills: all {answered:,} answered guesses kept, no score missing or doubled",
            flush=True,
        )
        for name in [args.ui] if args.ui else FRONT_ENDS:
            titles = FRONT_ENDS[name](home / name, args.seed, args.events)
            print(f"{name}: {args.events:,} events, {len(titles)} headings seen, no crash", flush=True)


if __name__ == "__main__":
    main()
