"""`pegwise puzzle`: deduction puzzles, as written games, JSON or a sheet to print."""

import argparse
import secrets
from typing import BinaryIO

from pegwise.app.screens.puzzle_captions import codes_allowed
from pegwise.app.view.puzzle_sheet import PuzzleSheet
from pegwise.cli.output import OutputFile
from pegwise.cli.steps import steps_as_json
from pegwise.cli.written import print_game, print_json
from pegwise.coach import answers
from pegwise.coach.values.puzzles import SEEDS, WorkedPuzzle
from pegwise.core.marking import turns_as_json
from pegwise.core.match import Difficulty
from pegwise.core.rules import AMIGA, Rules
from pegwise.core.symbols import Spelling
from pegwise.engine.tools.progress import progress_bar
from pegwise.ui.web.puzzle_sheet import FILE_START, sheet_as_file
from pegwise.ui.web.styles import sheet_styles
from pegwise.wording.english import counted

_ENDINGS = (".html", ".htm")


def run(args: argparse.Namespace) -> int:
    rules = args.board or AMIGA
    file = None if args.sheet is None else OutputFile(args.sheet, "sheet", _is_earlier_sheet, _ENDINGS)
    first = secrets.randbelow(SEEDS) if args.seed is None else args.seed
    puzzles = _made(rules, args.level and Difficulty(args.level), range(first, first + (args.count or 1)))
    if file:
        file.write(sheet_as_file(PuzzleSheet(Spelling(rules), tuple(puzzles)), sheet_styles()).encode())
    if args.json:
        reports = [_as_json(rules, puzzle) for puzzle in puzzles]
        print_json(reports if args.count else reports[0])
    elif file:
        print(f"Wrote {counted(len(puzzles), 'puzzle')} to {file.name}. Print it from a browser.")
    else:
        _print(rules, puzzles)
    return 0


def _made(rules: Rules, level: Difficulty | None, seeds: range) -> list[WorkedPuzzle]:
    puzzles = []
    with progress_bar("Making puzzles", len(seeds)) as advance:
        for seed in seeds:
            puzzles.append(answers.worked_puzzle(rules, level, seed))
            advance(1)
    return puzzles


def _is_earlier_sheet(file: BinaryIO) -> bool:
    return file.read(len(start := FILE_START.encode())) == start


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
