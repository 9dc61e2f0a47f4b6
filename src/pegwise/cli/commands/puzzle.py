"""`pegwise puzzle`: deduction puzzles, as written games, JSON or a sheet to print."""

import argparse
import secrets
from pathlib import Path

from pegwise import coach
from pegwise.advice.puzzles import SEEDS, WorkedPuzzle
from pegwise.cli.parser import BadUsage
from pegwise.cli.steps import steps_as_json
from pegwise.cli.written import print_game, print_json
from pegwise.core.marking import turns_as_json
from pegwise.core.match import Difficulty
from pegwise.core.names import visible
from pegwise.core.rules import AMIGA, Rules
from pegwise.core.symbols import Spelling
from pegwise.engine.tools.progress import progress_bar
from pegwise.screens.puzzle_captions import codes_allowed
from pegwise.ui.web.puzzle_sheet import FILE_START, sheet_as_file
from pegwise.ui.web.styles import sheet_styles
from pegwise.view.puzzle_sheet import PuzzleSheet
from pegwise.wording.english import counted


def run(args: argparse.Namespace) -> int:
    rules = args.board or AMIGA
    first = secrets.randbelow(SEEDS) if args.seed is None else args.seed
    puzzles = _made(rules, args.level and Difficulty(args.level), range(first, first + (args.count or 1)))
    if args.sheet is not None:
        _write(args.sheet, PuzzleSheet(Spelling(rules), tuple(puzzles)))
    if args.json:
        reports = [_as_json(rules, puzzle) for puzzle in puzzles]
        print_json(reports if args.count else reports[0])
    elif args.sheet is not None:
        print(f"Wrote {counted(len(puzzles), 'puzzle')} to {visible(args.sheet)}. Print it from a browser.")
    else:
        _print(rules, puzzles)
    return 0


def _made(rules: Rules, level: Difficulty | None, seeds: range) -> list[WorkedPuzzle]:
    puzzles = []
    with progress_bar("Making puzzles", len(seeds)) as advance:
        for seed in seeds:
            puzzles.append(coach.worked_puzzle(rules, level, seed))
            advance(1)
    return puzzles


def _write(file: str, sheet: PuzzleSheet) -> None:
    """Only an earlier sheet is replaced."""
    path, start = Path(file), FILE_START.encode()
    try:
        if path.is_file():
            with path.open("rb") as old:
                if old.read(len(start)) not in (b"", start):
                    raise BadUsage(f"{visible(file)} exists, and isn't a sheet.", "Choose another name.")
        path.write_bytes(sheet_as_file(sheet, sheet_styles()).encode())
    except OSError as error:
        raise BadUsage(
            f"{visible(file)} can't be written: {error.strerror}.", "Choose another place."
        ) from None


def _print(rules: Rules, puzzles: list[WorkedPuzzle]) -> None:
    for puzzle in puzzles:
        if puzzle is not puzzles[0]:
            print()
        print(f"# Puzzle {puzzle.seed} ({puzzle.level}). Exactly one code fits these marks. Which?")
        print(f"# {codes_allowed(rules)}")
        print_game(Spelling(rules), puzzle.turns)


def _as_json(rules: Rules, puzzle: WorkedPuzzle) -> dict[str, object]:
    return {
        "board": rules.name,
        "turns": turns_as_json(puzzle.turns),
        "answer": puzzle.answer,
        "seed": puzzle.seed,
        "level": puzzle.level,
        "steps": steps_as_json(puzzle.steps),
    }
