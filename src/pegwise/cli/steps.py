"""Facts and steps of reasoning, as JSON and as printed lines."""

import shutil
import textwrap
from collections.abc import Sequence
from dataclasses import asdict

from pegwise.coach.values.steps import Step
from pegwise.core.facts import Fact

_WIDEST = 100  # columns; longer lines are hard to read


def fact_as_json(fact: Fact) -> dict[str, object]:
    fields = {"text": fact.text, "turns": fact.turns} | asdict(fact)
    return {"is" if name == "holds" else name: value for name, value in fields.items()}


def steps_as_json(steps: Sequence[Step]) -> list[dict[str, object]]:
    return [
        {
            "text": step.text,
            "technique": step.technique,
            "turns": step.turns,
            "uses": step.uses,
            "facts": [fact_as_json(fact) for fact in step.facts],
            "cards": [{"heading": card.heading, "reason": card.reason} for card in step.cards],
        }
        for step in steps
    ]


def print_steps(steps: Sequence[Step]) -> None:
    width = min(shutil.get_terminal_size((_WIDEST, 0)).columns, _WIDEST)
    for number, step in enumerate(steps, 1):
        print(f"\nStep {number}: {step.technique.label.lower()}")
        print(textwrap.fill(step.text, width, initial_indent="  ", subsequent_indent="  "))
