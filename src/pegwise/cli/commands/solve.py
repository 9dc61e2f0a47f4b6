"""`pegwise solve FILE`."""

import json
import shutil
import textwrap
from argparse import Namespace
from collections.abc import Iterator, Sequence
from itertools import islice

from pegwise.cli.commands import counted
from pegwise.cli.written_games import (
    fact_as_json,
    print_caveats,
    print_game,
    read_written_game,
    report_no_fit,
    steps_as_json,
)
from pegwise.coach import answers
from pegwise.coach.reasoning.sentences.facts import say_proof
from pegwise.coach.values.questions import Diagnosis
from pegwise.coach.values.steps import Step
from pegwise.core.facts import CountFact, Fact, HoleFact
from pegwise.core.marking import is_win, turns_as_json
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling
from pegwise.engine import solver
from pegwise.engine.values import Suggestion
from pegwise.wording.messages import any_of
from pegwise.wording.sentence import spaced

_WIDEST = 100  # columns; longer lines are hard to read
_MOST_FACT_LINES = 8
_FEWEST_FACT_LINES = 4  # what a hole isn't is printed only to make up so many


def run_solve(args: Namespace) -> int:
    """Print what a written game proves and the best next guess, or else why no code fits it."""
    game = read_written_game(args)
    spelling, turns = game.spelling, game.turns
    if args.limit:
        spelling = spelling._replace(rules=Rules.named(spelling.rules.name, args.limit))
    advice = answers.solve(spelling, turns)
    if isinstance(advice, Diagnosis):
        return report_no_fit(game, advice, args.json)
    steps = answers.explain(spelling, turns) if args.steps else ()
    codes = list(islice(solver.all_codes_that_fit(spelling.rules, turns), args.list)) if args.list else []
    if args.json:
        report = {
            "board": spelling.rules.name,
            "turns": turns_as_json(turns),
            "skipped": game.skipped,
            "remaining": advice.suggestion.remaining,
            "remaining_is_exact": advice.suggestion.remaining_is_exact,
            "guess": advice.suggestion.guess,
            "could_win": advice.suggestion.could_win,
            "facts": [fact_as_json(fact) for fact in advice.facts],
            "text": advice.text,
            **({"codes": codes} if args.list else {}),
            **({"steps": steps_as_json(steps)} if args.steps else {}),
        }
        print(json.dumps(report))
        return 0
    print_game(spelling, turns)
    print_caveats(game)
    if not any(map(is_win, turns)):
        _print_main_facts(spelling, advice.facts)
    if args.steps:
        _print_steps(steps)
    if codes:
        _print_fitting_codes(spelling, codes, advice.suggestion)
    _print_paragraph(advice.text)
    if (guess := spelling.write(advice.suggestion.guess)) not in advice.text:
        print(guess)
    return 0


def _print_paragraph(text: str) -> None:
    print(f"\n{text}")


def _print_steps(steps: Sequence[Step]) -> None:
    """Print each step of reasoning under a numbered heading, wrapped to the terminal's width."""
    width = min(shutil.get_terminal_size((_WIDEST, 0)).columns, _WIDEST)
    for number, step in enumerate(steps, 1):
        _print_paragraph(f"Step {number}: {step.technique.label}")
        print(textwrap.fill(step.text, width, initial_indent="  ", subsequent_indent="  "))
    if not steps:
        _print_paragraph("These marks don't prove anything simple yet.")


def _print_fitting_codes(spelling: Spelling, codes: list[str], suggestion: Suggestion) -> None:
    are_all = suggestion.remaining_is_exact and suggestion.remaining == len(codes)
    _print_paragraph("Every code that fits:" if are_all else f"{len(codes):,} of the codes that fit:")
    print("\n".join(f"  {spelling.write(code)}" for code in codes))


def _print_main_facts(spelling: Spelling, facts: Sequence[Fact]) -> None:
    """Print a few facts (known holes, then symbols that are in and out), and how many were left out."""
    holes = [fact for fact in facts if isinstance(fact, HoleFact)]
    counts = [fact for fact in facts if isinstance(fact, CountFact)]
    placed = [fact for fact in holes if fact.holds]
    present = [fact for fact in counts if fact.at_least > sum(hole.symbol == fact.symbol for hole in placed)]
    lines = [(fact.text, 1) for fact in placed + present]
    lines += _absent_symbol_lines(spelling, [fact for fact in counts if fact.at_most == 0])
    wrong_holes = _wrong_hole_lines(spelling, [fact for fact in holes if not fact.holds])
    lines += islice(wrong_holes, max(0, _FEWEST_FACT_LINES - len(lines)))
    del lines[_MOST_FACT_LINES:]
    if lines:
        print("", *(text for text, _facts in lines), sep="\n")
    if (left_out := len(facts) - sum(facts_in_line for _text, facts_in_line in lines)) > 0:
        print(f"--json gives {counted(left_out, 'more fact' if lines else 'fact')}.")


def _absent_symbol_lines(spelling: Spelling, facts: list[CountFact]) -> Iterator[tuple[str, int]]:
    """Yield a line for each group of symbols that the same turns rule out, and the size of that group."""
    for cited in dict.fromkeys(fact.turns for fact in facts):
        symbols = [spelling.say(fact.symbol) for fact in facts if fact.turns == cited]
        yield spaced(f"There is no {any_of(symbols)} in the code.", say_proof(cited)), len(symbols)


def _wrong_hole_lines(spelling: Spelling, facts: list[HoleFact]) -> Iterator[tuple[str, int]]:
    """Yield a line such as `There is no A in hole 1 or 3`, with its proof, and how many holes it names."""
    for cited, symbol in dict.fromkeys((fact.turns, fact.symbol) for fact in facts):
        holes = [fact.hole for fact in facts if (fact.turns, fact.symbol) == (cited, symbol)]
        line = f"There is no {spelling.say(symbol)} in hole {any_of(holes)}."
        yield spaced(line, say_proof(cited)), len(holes)
