"""`pegwise puzzle`: deduction puzzles, as written games or JSON."""

import argparse
import secrets

from pegwise import coach
from pegwise.advice.puzzles import SEEDS, WorkedPuzzle
from pegwise.cli.steps import steps_as_json
from pegwise.cli.written import print_game, print_json, turns_as_json
from pegwise.core.match import Difficulty
from pegwise.core.rules import AMIGA, Rules
from pegwise.core.symbols import Spelling
from pegwise.engine.tools.progress import progress_bar
from pegwise.screens.puzzle_captions import codes_allowed


def run(args: argparse.Namespace) -> int:
    rules = args.board or AMIGA
    first = secrets.randbelow(SEEDS) if args.seed is None else args.seed
    puzzles = _made(rules, args.level and Difficulty(args.level), range(first, first + (args.count or 1)))
    if args.json:
        reports = [_as_json(rules, puzzle) for puzzle in puzzles]
        print_json(reports if args.count else reports[0])
        return 0
    for puzzle in puzzles:
        if puzzle.seed != first:
            print()
        print(f"# Puzzle {puzzle.seed} ({puzzle.level}). Exactly one code fits these marks. Which?")
        print(f"# {codes_allowed(rules)}")
        print_game(Spelling(rules), puzzle.turns)
    return 0


def _made(rules: Rules, level: Difficulty | None, seeds: range) -> list[WorkedPuzzle]:
    puzzles = []
    with progress_bar("Making puzzles", len(seeds)) as advance:
        for seed in seeds:
            puzzles.append(coach.worked_puzzle(rules, level, seed))
            advance(1)
    return puzzles


def _as_json(rules: Rules, puzzle: WorkedPuzzle) -> dict[str, object]:
    return {
        "board": rules.name,
        "turns": turns_as_json(puzzle.turns),
        "answer": puzzle.answer,
        "seed": puzzle.seed,
        "level": puzzle.level,
        "steps": steps_as_json(puzzle.steps),
    }
