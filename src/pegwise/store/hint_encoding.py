"""Hints as JSON, with all that their cards say and show."""

import re
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from pegwise.coach.values.cards import Card, Ghost, Sign, SignedPeg
from pegwise.coach.values.hints import Hint, HintKind
from pegwise.core.facts import CountFact, Fact, HoleFact, notes_of
from pegwise.core.rules import Rules, read_guess
from pegwise.core.symbols import Spelling
from pegwise.store import checks
from pegwise.store.checks import TURNS, one_of
from pegwise.wording.sentence import MarkPegs, Part, Pegs, Reference, Sentence, parts_of

_SENTENCES = ("heading", "reason", "shown")


def encode_hint(hint: Hint) -> dict[str, object]:
    """Equal hints must give equal JSON: that is how an import knows one that it has already."""
    cards = [
        card._asdict() | {name: list(map(_encode_part, parts_of(getattr(card, name)))) for name in _SENTENCES}
        for card in hint.cards
    ]
    facts = [
        {name: value for name, value in asdict(fact).items() if name not in ("text", "turns")}
        for fact in hint.facts
    ]
    return hint._asdict() | {"cards": cards, "facts": facts}


def _encode_part(part: Part) -> object:
    match part:
        case Pegs(words, faces):
            return {"words": words, "pegs": "".join(face.label for face in faces)}
        case MarkPegs() | Reference():
            return part._asdict()
        case str():
            return part


def decode_hint(rules: Rules, hint: dict[str, Any]) -> Hint:
    first, *others = (_decode_card(rules, card) for card in hint["cards"])
    return Hint(
        HintKind(hint["kind"]),
        one_of(hint["played"], range(rules.guess_limit)),
        (first, *others),
        tuple(_decode_fact(rules, fact) for fact in hint["facts"]),
        read_guess(rules, hint["guess"]) if hint["guess"] else "",
        read_guess(rules, hint["wrong_draft"]) if hint["wrong_draft"] else "",
        checks.notes(rules, [hint["wrong_note"]])[0] if hint["wrong_note"] else None,
    )


def _decode_card(rules: Rules, card: dict[str, Any]) -> Card:
    heading, reason, shown = (
        Sentence(*(_decode_part(rules, part) for part in card[name])) for name in _SENTENCES
    )
    return Card(
        heading,
        reason,
        tuple(one_of(turn, TURNS) for turn in card["turns"]),
        tuple(
            SignedPeg(one_of(turn, TURNS), checks.hole(rules, at), Sign(sign))
            for turn, at, sign in card["signs"]
        ),
        tuple((one_of(turn, TURNS), checks.hole(rules, hole)) for turn, hole in card["rings"]),
        tuple(Ghost(checks.hole(rules, hole), _symbol(rules, symbol)) for hole, symbol in card["ghosts"]),
        bool(card["is_supposing"]),
        shown,
    )


def _decode_part(rules: Rules, part: str | dict[str, Any]) -> Part:
    if isinstance(part, str):
        return checks.sentences(part)
    words = checks.sentences(part["words"])
    if "pegs" in part:
        return Pegs(words, tuple(Spelling(rules).faces[key] for key in part["pegs"]))
    if "exact" in part:
        return MarkPegs(words, _count(rules, part["exact"]), _count(rules, part["misplaced"]))
    return Reference(words)


def _decode_fact(rules: Rules, fact: dict[str, Any]) -> Fact:
    symbol = _symbol(rules, fact["symbol"])
    if "hole" in fact:
        return HoleFact(symbol, checks.hole(rules, fact["hole"]), bool(fact["holds"]))
    return CountFact(symbol, _count(rules, fact["at_least"]), _count(rules, fact["at_most"]))


def _symbol(rules: Rules, key: str) -> str:
    return Spelling(rules).faces[key].label


def _count(rules: Rules, number: object) -> int:
    return one_of(number, range(rules.holes + 1))


def hint_from_format_2(rules: Rules, old: dict[str, Any]) -> dict[str, object]:
    """A hint that was saved in format 1 or 2, as `decode_hint` takes it. Its text becomes one card.

    Its `claim` was a text: `4 occurs 1-2; 3 not in 1`, `towards 4 in 2, 3 in 1` in a nudge, `not 1122` of a
    draft, or `wrong note 4 in 2; ...`. Kind 2 only counted the codes left.
    """
    kind = {1: HintKind.FACT, 2: HintKind.NUDGE, 3: HintKind.GUESS, 4: HintKind.NUDGE, 5: HintKind.OFFER}
    claim, card = old["claim"], Card("", checks.text(old["text"]), old["turns"], rings=old.get("pegs", ()))
    hint = Hint(kind[old["step"]], old["played"], (card,), tuple(_facts_in(rules, claim)), old["guess"])
    if claim.startswith("not "):
        hint = hint._replace(wrong_draft=claim.removeprefix("not "))
    elif claim.startswith("wrong note "):
        note = notes_of(hint.facts[:1])[0]
        hint = hint._replace(facts=hint.facts[1:], wrong_note=note)
    return encode_hint(hint)


def _facts_in(rules: Rules, claim: str) -> Iterator[Fact]:
    for symbol, least, most, denial, hole in re.findall(
        rf"\b([{rules.symbols}]) (?:occurs (\d+)-(\d+)|(not )?in (\d+))", claim
    ):
        yield (HoleFact(symbol, int(hole), not denial) if hole else CountFact(symbol, int(least), int(most)))
