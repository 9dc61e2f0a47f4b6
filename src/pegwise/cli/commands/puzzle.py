"""`pegwise puzzle`: a deduction puzzle, as a written game."""

import argparse
import secrets

from pegwise import coach, reasoning
from pegwise.advice.questions import NoPuzzle
from pegwise.advice.solutions import Puzzle
from pegwise.cli.steps import steps_as_json
from pegwise.cli.written import print_game, print_json, turns_as_json
from pegwise.core.errors import BadBoard
from pegwise.core.match import Difficulty
from pegwise.core.rules import AMIGA, Rules, symbol_range
from pegwise.core.symbols import Spelling

_SEEDS = 1_000_000  # few enough to pass on by word of mouth


def run(args: argparse.Namespace) -> int:
    rules = args.board or AMIGA
    seed = secrets.randbelow(_SEEDS) if args.seed is None else args.seed
    turns, answer = _puzzle(rules, args.level, seed)
    if args.json:
        print_json(
            {
                "board": rules.name,
                "turns": turns_as_json(turns),
                "answer": answer,
                "seed": seed,
                "level": reasoning.difficulty(rules, turns),
                "steps": steps_as_json(coach.explain(Spelling(rules), turns)),
            }
        )
        return 0
    level = f" ({args.level})" if args.level else ""
    repeats = "may repeat" if rules.repeats else "don't repeat"
    print(f"# Puzzle {seed}{level}. Exactly one code fits these marks. Which?")
    print(f"# It has {rules.holes} holes. The symbols are {symbol_range(rules)}, and {repeats}.")
    if not rules.leading_zero:
        print("# It doesn't start with 0.")
    print_game(Spelling(rules), turns)
    return 0


def _puzzle(rules: Rules, level: str | None, seed: int) -> Puzzle:
    if level is None:
        return coach.make_puzzle(rules, seed)
    puzzle = coach.puzzle_at(rules, Difficulty(level), seed)
    if isinstance(puzzle, NoPuzzle):
        raise BadBoard(puzzle.text)
    return puzzle
