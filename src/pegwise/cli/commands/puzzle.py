"""`pegwise puzzle`, which makes deduction puzzles."""

import json
import secrets
from argparse import Namespace
from typing import BinaryIO

from pegwise.app.view.page import PuzzleSheet
from pegwise.cli.commands import counted
from pegwise.cli.language import language_in_environment, system_language
from pegwise.cli.output import OutputFile
from pegwise.cli.parser import chosen_board
from pegwise.cli.written_games import print_game, steps_as_json
from pegwise.coach import answers
from pegwise.coach.values.puzzles import SEED_LIMIT, WorkedPuzzle, puzzle_levels_of
from pegwise.core.marking import turns_as_json
from pegwise.core.match import Difficulty
from pegwise.core.rules import Rules, symbol_range
from pegwise.core.rules_in_words import say_codes_allowed
from pegwise.core.symbols import Spelling
from pegwise.engine.tools.progress import progress_bar
from pegwise.ui.web.puzzle_sheet import SIGNATURE, sheet_as_file
from pegwise.ui.web.styles import puzzle_sheet_styles
from pegwise.wording.languages import ENGLISH, language_in_use, use_language

_ENDINGS = (".html", ".htm")


def run_puzzle(args: Namespace) -> int:
    """Make one or more puzzles, and print them as written games or JSON, or write them as a sheet."""
    rules = chosen_board(args)
    file = None if args.sheet in (None, "-") else OutputFile(args.sheet, "sheet", _is_earlier_sheet, _ENDINGS)
    first_seed = secrets.randbelow(SEED_LIMIT) if args.seed is None else args.seed
    if args.seed is None and args.count and not args.level:
        first_seed -= first_seed % len(puzzle_levels_of(rules))  # so that the run starts easy
    seeds = range(first_seed, first_seed + (args.count or 1))
    puzzles = _make_puzzles(rules, args.level and Difficulty(args.level), seeds)
    if file:
        file.write(_sheet_html(Spelling(rules), puzzles).encode())
    if args.json:
        reports = [_puzzle_as_json(rules, puzzle) for puzzle in puzzles]
        print(json.dumps(reports if args.count else reports[0]))
    elif file:
        print(f"Wrote {counted(len(puzzles), 'puzzle')} to {file.name}. Print it from a browser.")
    elif args.sheet:
        print(_sheet_html(Spelling(rules), puzzles), end="")
    else:
        _print_puzzles(rules, puzzles)
    return 0


def _make_puzzles(rules: Rules, level: Difficulty | None, seeds: range) -> list[WorkedPuzzle]:
    puzzles = []
    with progress_bar("Making puzzles", len(seeds)) as advance:
        for seed in seeds:
            puzzles.append(answers.worked_puzzle(rules, level, seed))
            advance(1)
    return puzzles


def _sheet_html(spelling: Spelling, puzzles: list[WorkedPuzzle]) -> str:
    """Return the puzzles as a sheet. That is for players, so unlike a report it is in their language."""
    use_language(language_in_environment() or system_language())
    try:
        if language_in_use() != ENGLISH:
            puzzles = [puzzle._replace(steps=answers.explain(spelling, puzzle.turns)) for puzzle in puzzles]
        return sheet_as_file(PuzzleSheet(spelling, tuple(puzzles)), puzzle_sheet_styles())
    finally:
        use_language(ENGLISH)


def _is_earlier_sheet(file: BinaryIO) -> bool:
    """Return whether an open file starts as the puzzle sheets that this command writes do."""
    return SIGNATURE.encode() in file.read(2 * len(SIGNATURE))


def _print_puzzles(rules: Rules, puzzles: list[WorkedPuzzle]) -> None:
    for puzzle in puzzles:
        if puzzle is not puzzles[0]:
            print()
        print(f"# Puzzle {puzzle.seed} ({puzzle.level}). Exactly one code fits these marks. Which?")
        print("#", say_codes_allowed(rules, symbol_range(rules)))
        print_game(Spelling(rules), puzzle.turns)


def _puzzle_as_json(rules: Rules, puzzle: WorkedPuzzle) -> dict[str, object]:
    return {
        "board": rules.name,
        "turns": turns_as_json(puzzle.turns),
        "answer": puzzle.answer,
        "seed": puzzle.seed,
        "level": puzzle.level,
        "steps": steps_as_json(puzzle.steps),
    }
