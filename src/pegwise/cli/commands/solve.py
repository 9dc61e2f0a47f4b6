"""`pegwise solve FILE`: what a written game proves, and the best next guess."""

import argparse
from collections.abc import Sequence
from itertools import islice

from pegwise.cli.leading import leading_facts
from pegwise.cli.steps import fact_as_json, print_steps, steps_as_json
from pegwise.cli.written import (
    print_caveats,
    print_game,
    print_json,
    read_written_game,
    report_no_fit,
)
from pegwise.coach import answers
from pegwise.coach.values.solutions import Diagnosis
from pegwise.core.facts import Fact
from pegwise.core.marking import is_win, turns_as_json
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling
from pegwise.engine import solver
from pegwise.engine.values import Suggestion
from pegwise.wording.english import counted


def run(args: argparse.Namespace) -> int:
    spelling, turns, _, skipped, _ = game = read_written_game(args)
    if args.limit:
        spelling = spelling._replace(rules=Rules.named(spelling.rules.name, args.limit))
    advice = answers.solve(spelling, turns)
    if isinstance(advice, Diagnosis):
        return report_no_fit(game, advice, args.json)
    steps = answers.explain(spelling, turns) if args.steps else ()
    codes = list(islice(solver.every_fitting(spelling.rules, turns), args.list)) if args.list else []
    if args.json:
        suggestion = advice.suggestion
        print_json(
            {
                "board": spelling.rules.name,
                "turns": turns_as_json(turns),
                "skipped": skipped,
                "remaining": suggestion.remaining,
                "remaining_is_exact": suggestion.remaining_is_exact,
                "guess": suggestion.guess,
                "could_win": suggestion.could_win,
                "facts": [fact_as_json(fact) for fact in advice.facts],
                "text": advice.text,
                **({"codes": codes} if args.list else {}),
                **({"steps": steps_as_json(steps)} if args.steps else {}),
            }
        )
    else:
        print_game(spelling, turns)
        print_caveats(game)
        if not any(map(is_win, turns)):
            _print_facts(spelling, advice.facts)
        print_steps(steps)
        if args.steps and not steps:
            print("\nNo step of reasoning follows from these marks yet.")
        if codes:
            _print_codes(spelling, codes, advice.suggestion)
        print(f"\n{advice.text}")
        if (guess := spelling.write(advice.suggestion.guess)) not in advice.text:
            print(guess)
    return 0


def _print_codes(spelling: Spelling, codes: list[str], left: Suggestion) -> None:
    are_all = left.remaining_is_exact and left.remaining == len(codes)
    print("\nEvery code that fits:" if are_all else f"\n{len(codes):,} of the codes that fit:")
    print("\n".join(f"  {spelling.write(code)}" for code in codes))


def _print_facts(spelling: Spelling, facts: Sequence[Fact]) -> None:
    lines, told = leading_facts(spelling, facts)
    if lines:
        print("", *lines, sep="\n")
    if told < len(facts):
        print(f"--json gives {counted(len(facts) - told, 'more fact' if lines else 'loose fact')}.")
