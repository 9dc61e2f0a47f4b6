"""Kill the game in mid-play and send each front end random input, at length: python -m tests.soak [--seed N]

The long walk through the page in a browser is python -m tests.browser.walk.
"""

import argparse
import os
import signal
import tempfile
from pathlib import Path
from random import Random

from tests.clock import run_on_own_clock
from tests.processes import kill_and_check
from tests.ui.drivers import open_terminal, open_window
from tests.ui.plain.test_random_lines import type_random_lines
from tests.ui.random_input import send_random_input
from tests.ui.web.test_web import make_random_gestures

# Each takes a data folder, a seed and a number of events, and returns the headings that were seen.
FRONT_ENDS = {
    "window": lambda *arguments: run_on_own_clock(send_random_input(open_window, *arguments)),
    "terminal": lambda *arguments: run_on_own_clock(send_random_input(open_terminal, *arguments)),
    "plain": type_random_lines,
    "web": make_random_gestures,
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
