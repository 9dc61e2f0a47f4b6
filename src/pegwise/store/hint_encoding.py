"""Hints as JSON."""

from typing import Any

from pegwise.advice.hints import Hint, HintKind
from pegwise.core.rules import Rules, read_guess
from pegwise.store import checks
from pegwise.store.checks import TURNS, one_of


def encode_hint(hint: Hint) -> dict[str, object]:
    """Equal hints must give equal JSON: that is how an import knows one that it has already."""
    return {
        "step": hint.kind,
        "played": hint.played,
        "text": hint.text,
        "turns": hint.turns,
        "claim": hint.claim,
        "guess": hint.guess,
        "pegs": hint.pegs,
        "notes": hint.notes,
    }


def decode_hint(rules: Rules, hint: dict[str, Any]) -> Hint:
    return Hint(
        HintKind(hint["step"]),
        one_of(hint["played"], range(rules.guess_limit)),
        checks.sentences(hint["text"]),
        tuple(one_of(turn, TURNS) for turn in hint["turns"]),
        checks.text(hint["claim"]),
        read_guess(rules, hint["guess"]) if hint["guess"] else "",
        tuple((one_of(turn, TURNS), checks.hole(rules, hole)) for turn, hole in hint["pegs"]),
        checks.notes(rules, hint["notes"]),
    )


def hint_from_format_2(_rules: Rules, hint: dict[str, Any]) -> dict[str, Any]:
    """A hint that was saved in format 1 or 2, as `decode_hint` takes it."""
    return {"pegs": [], "notes": []} | hint
