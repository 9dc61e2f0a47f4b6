"""Measures every figure of docs/engine.md, and prints it beside its target or its peer.

python -m benchmarks.engine [PART ...] [--peer BINARY]
"""

import argparse
import os
import platform
import time
from functools import partial
from pathlib import Path

from benchmarks import engine_peer, engine_speed, engine_strength
from pegwise import engine


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.engine", description=__doc__)
    parser.add_argument("parts", metavar="PART", nargs="*", help="(default: all of them)")
    parser.add_argument(
        "--peer",
        type=Path,
        default=os.environ.get("PEGWISE_PEER"),
        help="a CPU build of mikemag/Mastermind that plays Knuth and Most Parts on 5 pins and 9 colours",
    )
    args = parser.parse_args(argv)
    parts = {
        "known": engine_strength.known_answers,
        "books": engine_strength.books,
        "strength": engine_strength.strength,
        "estimates": engine_strength.estimates,
        "par": engine_strength.par,
        "peer": partial(engine_peer.compare, args.peer),
        "latency": engine_speed.latency,
        "sweep": engine_speed.sweep,
        "review": engine_speed.review,
        "footprint": engine_speed.footprint,
    }
    if unknown := set(args.parts) - set(parts):
        parser.error(f"There is no part called {min(unknown)}. Choose from {', '.join(parts)}.")
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    engine.warm_up()
    for name in args.parts or parts:
        print(f"\n== {name}")
        started = time.perf_counter()
        parts[name]()
        print(f"({time.perf_counter() - started:.0f} s)", flush=True)


if __name__ == "__main__":
    main()
