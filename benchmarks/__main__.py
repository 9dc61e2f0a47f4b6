"""Prints the figures of docs/internals/figures.md, each beside a floor or a peer. All take an hour."""

import argparse
import os
import platform
import time
from functools import partial
from pathlib import Path

from benchmarks import coach, game, history, learning, loading, peer, reading, results, speed, strength, web


def main() -> None:
    # The parts are grouped by the section of the manual that states them. A part is asked for by the
    # name of its function.
    sections = {
        "desktop": (game.starting, game.drawing, game.idling, game.saving, history.moving),
        "engine": (
            *(strength.known, strength.books, strength.totals, strength.means, strength.huge),
            *(strength.limit, strength.estimates, strength.par),
            *(
                peer.peer,
                speed.latency,
                speed.near_the_limit,
                speed.slips,
                speed.sweep,
                speed.installed,
                speed.memory,
            ),
        ),
        "coach": (
            *(coach.steps, coach.cards, coach.hints, coach.large_hints, coach.reviews),
            *(coach.solving, coach.opponents),
        ),
        "learning": (learning.puzzles, learning.large_puzzles, learning.puzzle_levels),
        "reader": (reading.reading, results.class_results),
        "web": (loading.loading, web.tapping, web.asking, web.killing),
    }
    parts = {part.__name__: part for section in sections.values() for part in section}
    groups = {name: [part.__name__ for part in section] for name, section in sections.items()}
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    choices = "; ".join(f"{group}, or its {', '.join(names)}" for group, names in groups.items())
    parser.add_argument("parts", metavar="PART", nargs="*", help=choices)
    parser.add_argument(
        "--peer",
        type=Path,
        help="a CPU build of mikemag/Mastermind that plays only Most Parts, on 5 pins and 9 colours",
    )
    parser.add_argument("--rival", type=Path, help="for loading: a checkout of supermastermind/playonline")
    parser.add_argument("--locale", default="en", help="for loading: the browser's language")
    args = parser.parse_args()
    chosen = [name for asked in args.parts or groups for name in groups.get(asked, [asked])]
    if unknown := set(chosen) - set(parts):
        parser.error(f"There is no part called {min(unknown)}. Choose from {choices}.")
    if args.peer and not args.peer.is_file():
        parser.error(f"There is no program at {args.peer}. Name the peer's binary, or leave --peer out.")
    parts["peer"] = partial(peer.peer, args.peer)
    parts["loading"] = partial(loading.loading, args.rival, locale=args.locale)
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    for name in chosen:
        print(f"\n== {name}")
        started = time.perf_counter()
        parts[name]()
        print(f"({time.perf_counter() - started:.0f} s)", flush=True)


if __name__ == "__main__":
    main()
