"""Regenerates the opening books: `python -m pegwise.engine.tools.make_books [BOARD ...]`.

Each finished branch is saved to a `.part` file, so a run that is stopped goes on where it left off.
"""

import argparse
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pegwise.core.rules import LETTERS, Rules
from pegwise.engine.counting.codes import Code, Shape, decode, every_code
from pegwise.engine.search.blanks import blank_of, prefer_colours
from pegwise.engine.search.book import FOLDER, Book, BookGuess, file_name, line_of, path_of, pattern
from pegwise.engine.search.budget import Budget
from pegwise.engine.search.exact import Exact
from pegwise.engine.search.lookahead import ENDGAME, LookAhead, ThoroughLookAhead
from pegwise.engine.search.position import Position
from pegwise.engine.tools.cores import Cores, available_cores
from pegwise.engine.tools.progress import progress_bar


class Effort(NamedTuple):
    width: int  # how many guesses are played out in each position
    exact_up_to: int  # codes
    later: "Effort | None" = None  # a thorough search of the few positions after the chosen second guess


# For the most promising opening, and for the others, which only a player's own first guess leads to.
EFFORTS = {
    "classic": (Effort(1, 1296), Effort(1, 1296)),
    # One third guess of the optimal strategy comes after some sixty others by the sizes of its parts.
    "bulls": (Effort(8, 40, later=Effort(80, 130)),) * 2,
    "lock": (Effort(8, 60), Effort(8, 60)),
    "4x8": (Effort(32, 260), Effort(8, 40)),
    "super": (Effort(12, 24), Effort(4, ENDGAME)),
    "amiga": (Effort(8, ENDGAME), Effort(4, ENDGAME)),
}


def make_book(rules: Rules, efforts: tuple[Effort, Effort], folder: Path, workers: Cores) -> Iterator[int]:
    """Writes the board's book. It yields the size of each branch, or mark after an opening, when done."""
    start = Position.start(Shape.of(rules))
    draft, openings = _draft(start.shape, folder), _openings(start.shape)
    lines = _read(draft)
    favourite = min(openings, key=lambda guess: LookAhead(Exact(Budget()), 1).total_after(start, guess))
    branches = [(opening, part) for opening in openings for part in start.parts(opening)]
    searches = []
    for opening, part in sorted(branches, key=lambda branch: -branch[1].size):
        if part.size <= ENDGAME or path_of(opening, part.clues) in lines:
            yield part.size
        else:
            searches.append(partial(_search_branch, part, efforts[opening != favourite], blank_of(rules)))
    for size, found in workers.run(searches):
        lines |= found
        _write(draft, lines)
        yield size
    for opening in openings:
        total = start.size + sum(_branch_total(part, lines) for part in start.parts(opening))
        lines[path_of(opening, ())] = line_of(path_of(opening, ()), BookGuess(opening, total))
    _write(folder / file_name(start.shape), lines)


def _search_branch(branch: Position, effort: Effort, blank: int | None) -> tuple[int, dict[str, str]]:
    """The branch's size, and its lines of the book by their paths."""
    endgames, lines = Exact(Budget()), {}
    first = LookAhead(endgames, effort.width, effort.exact_up_to)
    later = (
        ThoroughLookAhead(endgames, effort.later.width, effort.later.exact_up_to) if effort.later else first
    )

    def add(position: Position) -> int:
        """Adds the position and all that follows it, and returns its total."""
        if position.size <= ENDGAME:
            return endgames.total(position)
        search = first if position is branch else later
        guess = prefer_colours(position, search.best(position)[0], blank)
        total = position.size + sum(map(add, position.parts(guess)))
        path = path_of(position.clues[0][0], position.clues)
        lines[path] = line_of(path, BookGuess(guess, total))
        return total

    add(branch)
    return branch.size, lines


def _branch_total(branch: Position, lines: dict[str, str]) -> int:
    if branch.size <= ENDGAME:
        return Exact(Budget()).total(branch)
    return int(lines[path_of(branch.clues[0][0], branch.clues)].split()[-1])


def _openings(shape: Shape) -> list[Code]:
    """The lowest guess of each pattern."""
    guesses = every_code(Shape(shape.holes, shape.symbols, shape.guess_repeats), fresh=shape.symbols)
    codes = [code.tobytes() for code in guesses]
    return sorted({tuple(pattern(code)): code for code in reversed(codes)}.values())


def _draft(shape: Shape, folder: Path) -> Path:
    return (folder / file_name(shape)).with_suffix(".part")


def _read(path: Path) -> dict[str, str]:
    text = path.read_text(encoding="ascii") if path.exists() else ""
    return {line.split()[0]: line for line in text.splitlines(keepends=True)}


def _write(path: Path, lines: dict[str, str]) -> None:
    """In one step, so that stopping never leaves half a file."""
    scratch = path.with_suffix(".new")
    scratch.write_text("".join(sorted(lines.values())), encoding="ascii", newline="\n")
    scratch.replace(path)


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m pegwise.engine.tools.make_books", description=__doc__)
    parser.add_argument("boards", metavar="BOARD", nargs="*", help=f"{', '.join(EFFORTS)} (default: all)")
    parser.add_argument("--folder", type=Path, default=FOLDER, help="where to write (default: the package)")
    args = parser.parse_args(arguments)
    if unknown := set(args.boards) - set(EFFORTS):
        parser.error(f"{min(unknown)} has no book. Choose from {', '.join(EFFORTS)}.")
    args.folder.mkdir(parents=True, exist_ok=True)
    names = [name for name in EFFORTS if name in args.boards or not args.boards]
    drafts = [_draft(Shape.of(Rules.named(name)), args.folder) for name in names]
    try:
        with Cores(available_cores(), patience=0) as workers:
            for rules in map(Rules.named, names):
                shape = Shape.of(rules)
                with progress_bar(rules.name, len(_openings(shape)) * rules.size) as advance:
                    for size in make_book(rules, EFFORTS[rules.name], args.folder, workers):
                        advance(size)
                for opening in Book(shape, (args.folder / file_name(shape)).read_text("ascii")).openings:
                    print(f"{rules.name}: {decode(LETTERS, opening.guess)} totals {opening.total}")
    except KeyboardInterrupt:
        print("Stopped. Run the same command to go on.", file=sys.stderr)
        return 130
    for draft in drafts:
        draft.unlink()
    return 0


if __name__ == "__main__":
    sys.exit(main())
