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
from pegwise.engine.search import book
from pegwise.engine.search.blanks import blank_of, prefer_colours
from pegwise.engine.search.book import FOLDER
from pegwise.engine.search.budget import Budget
from pegwise.engine.search.exact import ExactSearch
from pegwise.engine.search.lookahead import ENDGAME, LookAhead, ThoroughLookAhead
from pegwise.engine.search.position import Position
from pegwise.engine.tools.parallel import CorePool, available_cores
from pegwise.engine.tools.progress import progress_bar


class Effort(NamedTuple):
    width: int  # how many guesses are played out in each position
    exact_up_to: int  # codes
    later: "Effort | None" = None  # a thorough search of the few positions after the chosen second guess


# A book has one effort for its most promising opening, and one for the rest, which only a player chooses.
EFFORTS = {
    "classic": (Effort(1, 1296), Effort(1, 1296)),
    # The optimal strategy has a third guess that ranks below some sixty others by the sizes of its parts.
    "bulls": (Effort(8, 40, later=Effort(80, 130)),) * 2,
    "lock": (Effort(8, 60), Effort(8, 60)),
    "4x8": (Effort(32, 260), Effort(8, 40)),
    "super": (Effort(12, 24), Effort(4, ENDGAME)),
    "amiga": (Effort(8, ENDGAME), Effort(4, ENDGAME)),
}


def make_book(rules: Rules, efforts: tuple[Effort, Effort], folder: Path, pool: CorePool) -> Iterator[int]:
    """Write the board's book, yielding the size of each finished branch: a position after an opening."""
    start = Position.initial(Shape.of(rules))
    part_file, openings = _part_file_path(start.shape, folder), _opening_guesses(start.shape)
    lines = _read_lines(part_file)
    favourite = min(openings, key=lambda guess: LookAhead(ExactSearch(Budget()), 1).total_after(start, guess))
    branches = [(opening, part) for opening in openings for part in start.parts(opening)]
    searches = []
    for opening, part in sorted(branches, key=lambda branch: -branch[1].size):
        if part.size <= ENDGAME or book.key_of(part.clues) in lines:
            yield part.size
        else:
            searches.append(partial(_search_branch, part, efforts[opening != favourite], blank_of(rules)))
    for size, found in pool.run(searches):
        lines |= found
        _write_lines(part_file, lines)
        yield size
    for opening in openings:
        total = start.size + sum(_branch_total(part, lines) for part in start.parts(opening))
        key = decode(LETTERS, opening)
        lines[key] = book.format_line(key, book.BookEntry(opening, total))
    _write_lines(folder / book.file_name(start.shape), lines)


def _search_branch(branch: Position, effort: Effort, blank: int | None) -> tuple[int, dict[str, str]]:
    """Search a position after an opening. Return its number of codes, and the book's text by position."""
    exact, lines = ExactSearch(Budget()), {}
    first = LookAhead(exact, effort.width, effort.exact_up_to)
    later = ThoroughLookAhead(exact, effort.later.width, effort.later.exact_up_to) if effort.later else first

    def add_lines(position: Position) -> int:
        """Record the best guess here and in later positions. Return the guesses summed over the codes."""
        if position.size <= ENDGAME:
            return exact.lowest_total(position)
        guess, _ = (first if position is branch else later).best_guess(position)
        guess = prefer_colours(position, guess, blank)
        total = position.size + sum(map(add_lines, position.parts(guess)))
        key = book.key_of(position.clues)
        lines[key] = book.format_line(key, book.BookEntry(guess, total))
        return total

    add_lines(branch)
    return branch.size, lines


def _branch_total(branch: Position, lines: dict[str, str]) -> int:
    """Return the guesses that crack all of a position's codes: from the book or, if few, by a search."""
    if branch.size <= ENDGAME:
        return ExactSearch(Budget()).lowest_total(branch)
    return book.parse_line(lines[book.key_of(branch.clues)]).total


def _opening_guesses(shape: Shape) -> list[Code]:
    """Return the lowest first guess of each pattern of repeated symbols."""
    guesses = every_code(Shape(shape.holes, shape.symbols, shape.guess_repeats), unplayed=shape.symbols)
    codes = [code.tobytes() for code in guesses]
    return sorted({tuple(book.pattern_of(code)): code for code in reversed(codes)}.values())


def _part_file_path(shape: Shape, folder: Path) -> Path:
    """Return the path of the file that holds the finished branches of a book while it is being made."""
    return (folder / book.file_name(shape)).with_suffix(".part")


def _read_lines(path: Path) -> dict[str, str]:
    """Return each line of an opening book's file by its first word (the position), or {} with no file."""
    text = path.read_text(encoding="ascii") if path.exists() else ""
    return {line.split()[0]: line for line in text.splitlines(keepends=True)}


def _write_lines(path: Path, lines: dict[str, str]) -> None:
    """Write an opening book's file, sorted, in one step, so that stopping never leaves half a file."""
    scratch = path.with_suffix(".new")
    scratch.write_text("".join(sorted(lines.values())), encoding="ascii", newline="\n")
    scratch.replace(path)


def main(arguments: list[str] | None = None) -> int:
    """Make the opening books of the boards on the command line, or of all, and return the exit status."""
    parser = argparse.ArgumentParser(prog="python -m pegwise.engine.tools.make_books", description=__doc__)
    parser.add_argument("boards", metavar="BOARD", nargs="*", help=f"{', '.join(EFFORTS)} (default: all)")
    parser.add_argument("--folder", type=Path, default=FOLDER, help="where to write (default: the package)")
    args = parser.parse_args(arguments)
    if unknown := set(args.boards) - set(EFFORTS):
        parser.error(f"{min(unknown)} has no book. Choose from {', '.join(EFFORTS)}.")
    args.folder.mkdir(parents=True, exist_ok=True)
    names = [name for name in EFFORTS if name in args.boards or not args.boards]
    part_files = [_part_file_path(Shape.of(Rules.named(name)), args.folder) for name in names]
    try:
        with CorePool(available_cores(), share_after=0) as pool:
            for rules in map(Rules.named, names):
                shape = Shape.of(rules)
                with progress_bar(rules.name, len(_opening_guesses(shape)) * rules.size) as advance:
                    for size in make_book(rules, EFFORTS[rules.name], args.folder, pool):
                        advance(size)
                text = (args.folder / book.file_name(shape)).read_text("ascii")
                for opening in book.Book(shape, text).openings:
                    print(f"{rules.name}: {decode(LETTERS, opening.guess)} totals {opening.total}")
    except KeyboardInterrupt:
        print("Stopped. Run the same command to go on.", file=sys.stderr)
        return 130
    for part_file in part_files:
        part_file.unlink()
    return 0


if __name__ == "__main__":
    sys.exit(main())
