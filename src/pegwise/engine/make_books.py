"""Regenerates the opening books: `python -m pegwise.engine.make_books [BOARD ...]`.

Each finished branch is saved to a `.part` file, so a run that is stopped goes on where it left off.
"""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from pegwise.core.rules import LETTERS, Rules
from pegwise.engine.blanks import blank_of, prefer_colours
from pegwise.engine.book import FOLDER, Entry, file_name, line_of, path_of, pattern
from pegwise.engine.budget import Budget
from pegwise.engine.codes import Code, Shape, decode
from pegwise.engine.exact import Exact
from pegwise.engine.guesses import every_code
from pegwise.engine.kernels import warm_up
from pegwise.engine.lookahead import ENDGAME, LookAhead
from pegwise.engine.position import Position


class Effort(NamedTuple):
    width: int  # how many guesses are played out in each position
    exact_up_to: int  # codes


# For the most promising opening, and for the others, which only a player's own first guess leads to.
EFFORTS = {
    "classic": (Effort(1, 1296), Effort(1, 1296)),
    "bulls": (Effort(20, 130), Effort(20, 130)),
    "super": (Effort(12, 24), Effort(4, ENDGAME)),
    "amiga": (Effort(8, ENDGAME), Effort(4, ENDGAME)),
}


def make_book(rules: Rules, efforts: tuple[Effort, Effort], folder: Path) -> Iterator[str]:
    """Writes the board's book, and yields a line of progress for each branch."""
    start = Position.start(Shape.of(rules))
    draft, openings = _draft(start.shape, folder), _openings(start.shape)
    lines = _read(draft)
    favourite = min(openings, key=lambda guess: LookAhead(Exact(Budget()), 1).total_after(start, guess))
    for number, opening in enumerate(openings, 1):
        effort = efforts[opening != favourite]
        total, parts = start.size, start.parts(opening)
        for done, part in enumerate(parts, 1):
            path = path_of(opening, part.clues)
            if path in lines:
                total += int(lines[path].split()[-1])
            else:
                total += _Branch(opening, effort, blank_of(rules), lines).write(part)
                _write(draft, lines)
            yield f"{rules.name}: opening {number} of {len(openings)}, branch {done} of {len(parts)}"
        lines[path_of(opening, ())] = line_of(path_of(opening, ()), Entry(opening, total))
        yield f"{rules.name}: {decode(LETTERS, opening)} totals {total}"
    _write(folder / file_name(start.shape), lines)


class _Branch:
    """The search of one mark after one opening, which adds its results to `lines`."""

    def __init__(self, opening: Code, effort: Effort, blank: int | None, lines: dict[str, str]) -> None:
        self._opening, self._blank, self._lines = opening, blank, lines
        self._endgames = Exact(Budget())
        self._search = LookAhead(self._endgames, *effort)

    def write(self, position: Position) -> int:
        """Adds the position and all that follows it, and returns its total."""
        if position.size <= ENDGAME:
            return position.settled or self._endgames.total(position)
        guess = prefer_colours(position, self._search.best(position)[0], self._blank)
        total = position.size + sum(map(self.write, position.parts(guess)))
        path = path_of(self._opening, position.clues)
        self._lines[path] = line_of(path, Entry(guess, total))
        return total


def _openings(shape: Shape) -> list[Code]:
    """The lowest code of each pattern."""
    codes = [code.tobytes() for code in every_code(shape, fresh=shape.symbols)]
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
    parser = argparse.ArgumentParser(prog="python -m pegwise.engine.make_books", description=__doc__)
    parser.add_argument("boards", metavar="BOARD", nargs="*", help=f"{', '.join(EFFORTS)} (default: all)")
    parser.add_argument("--folder", type=Path, default=FOLDER, help="where to write (default: the package)")
    args = parser.parse_args(arguments)
    if unknown := set(args.boards) - set(EFFORTS):
        parser.error(f"{min(unknown)} has no book. Choose from {', '.join(EFFORTS)}.")
    args.folder.mkdir(parents=True, exist_ok=True)
    names = [name for name in EFFORTS if name in args.boards or not args.boards]
    drafts = [_draft(Shape.of(Rules.named(name)), args.folder) for name in names]
    try:
        warm_up()
        for name in names:
            for progress in make_book(Rules.named(name), EFFORTS[name], args.folder):
                print(progress, file=sys.stderr)
    except KeyboardInterrupt:
        print("Stopped. Run the same command to go on.", file=sys.stderr)
        return 130
    for draft in drafts:
        draft.unlink()
    return 0


if __name__ == "__main__":
    sys.exit(main())
