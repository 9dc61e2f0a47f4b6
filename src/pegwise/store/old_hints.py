"""Converts the saved hints of formats 1 to 3.

A hint is converted from itself and its game only, so that every device makes the same of it.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from pegwise.coach.values.cards import Card
from pegwise.coach.values.hints import Hint, HintKind
from pegwise.core.facts import CountFact, Fact, HoleFact, notes_of
from pegwise.core.marking import mark
from pegwise.core.rules import Rules
from pegwise.store.checks import read_int, read_rules, read_str
from pegwise.store.encoding import encode_hint

_Json = dict[str, Any]
_Sign = tuple[list[int], str, int]  # some holes of a guess, a kind of mark, and how many of them earn it


def convert_hints(match: _Json) -> list[_Json]:
    """Return the hints in a match's JSON, of any earlier format, as the present format has them."""
    rules = read_rules(match["board"], match["guess_limit"])
    return [
        _convert_hint(hint, match["games"][-1]) if "cards" in hint else _convert_text_hint(rules, hint)
        for hint in match["hints"]
    ]


def _convert_text_hint(rules: Rules, old: _Json) -> _Json:
    """Convert a hint's JSON from format 1 or 2 to the present format. Its text becomes one card.

    Its `claim` was a text: `4 occurs 1-2; 3 not in 1`, `towards 4 in 2, 3 in 1` in a nudge, `not 1122` of a
    draft, or `wrong note 4 in 2; ...`. Kind 2 only counted the codes left.
    """
    kind = {1: HintKind.FACT, 2: HintKind.NUDGE, 3: HintKind.GUESS, 4: HintKind.NUDGE, 5: HintKind.OFFER}
    claim, card = old["claim"], Card("", read_str(old["text"]), old["turns"], rings=old.get("pegs", ()))
    hint = Hint(kind[old["step"]], old["played"], (card,), tuple(_facts_in_claim(rules, claim)), old["guess"])
    if claim.startswith("not "):
        hint = hint._replace(wrong_draft=claim.removeprefix("not "))
    elif claim.startswith("wrong note "):
        note = notes_of(hint.facts[:1])[0]
        hint = hint._replace(facts=hint.facts[1:], wrong_note=note)
    return encode_hint(hint._replace(cards=(card._replace(facts=hint.facts_told),)))


def _facts_in_claim(rules: Rules, claim: str) -> Iterator[Fact]:
    """Yield the facts that are written in the `claim` text of a hint in format 1 or 2."""
    pattern = rf"\b([{rules.symbols}]) (?:occurs (\d+)-(\d+)|(not )?in (\d+))"
    for symbol, least, most, denial, hole in re.findall(pattern, claim):
        yield HoleFact(symbol, int(hole), not denial) if hole else CountFact(symbol, int(least), int(most))


def _convert_hint(hint: _Json, game: _Json) -> _Json:
    cards = [_convert_card(card, game) for card in hint["cards"]]
    if hint["kind"] == "fact":
        cards[-1]["facts"] = hint["facts"]
    return hint | {"cards": cards, "background": []}


def _convert_card(card: _Json, game: _Json) -> _Json:
    """Convert a card's JSON. Its ghosts, which were faint pegs in the known holes, become facts."""
    is_supposing, ghosts = bool(card["is_supposing"]), dict(card["ghosts"])
    known = [{"symbol": symbol, "hole": hole, "holds": True} for hole, symbol in ghosts.items()]
    old_signs: dict[int, dict[int, str]] = defaultdict(dict)
    for turn, hole, sign in card["signs"]:
        old_signs[read_int(turn, range(1, len(game["guesses"]) + 1))][hole] = sign
    signs, rings = [], [tuple(ring) for ring in card["rings"]]
    for turn, old in sorted(old_signs.items()):
        guess = game["guesses"][turn - 1]
        new = _convert_signs(guess, None if is_supposing else sum(mark(game["secret"], guess)), old, ghosts)
        signs += [[turn, *sign, is_supposing] for sign in new]
        rings += [(turn, hole) for hole in sorted(old) if not any(hole in holes for holes, _, _ in new)]
    return {
        "heading": card["heading"],
        "reason": card["reason"],
        "turns": card["turns"],
        "signs": signs,
        "rings": list(dict.fromkeys(rings)),
        "picture": [],
        "earlier": [],
        "premises": [] if is_supposing else known,
        "facts": [],
        "supposed": known if is_supposing else [],
        "shown": card["shown"],
        "picture_words": [],
    }


def _convert_signs(guess: str, marks: int | None, old: dict[int, str], ghosts: dict[int, str]) -> list[_Sign]:
    """Return the literally true signs that follow from the old signs on one guess, which are given by hole.

    `not-here` was true of its very peg, and so was a tick on a peg that matches a ghost. Other ticks and
    crosses only said that at least so many of the equal pegs earn a mark, or earn none. `marks` is how many
    the guess earned, or None under a supposition, which may contradict that.
    """
    holes = range(1, len(guess) + 1)
    by_kind: dict[str, set[int]] = {"tick": set(), "cross": set(), "not-here": set()}
    for hole, kind in old.items():
        by_kind[kind].add(read_int(hole, holes))
    ticks, crosses, not_here = by_kind.values()
    exact = {hole for hole in ticks if ghosts.get(hole) == guess[hole - 1]}
    groups = [{hole for hole in holes if guess[hole - 1] == symbol} - exact for symbol in set(guess)]
    marked = _join(equal for equal in groups if equal <= ticks)
    unmarked = _join(equal for equal in groups if equal <= crosses)
    unsettled = [equal for equal in groups if not equal <= marked | unmarked]
    # A guess has room for one bracket. It spans the equal pegs that all had a tick or a cross.
    bracket = _join(equal for equal in unsettled if equal <= ticks | crosses)
    count = len(bracket & ticks)
    # If every symbol had some, the bracket spans all that is unsettled, and the guess's marks give its count.
    if marks is not None and all(equal & (ticks | crosses) for equal in unsettled):
        rest, marks_left = _join(unsettled), marks - len(exact | marked)
        if 0 < marks_left < len(rest):
            bracket, count = rest, marks_left
    signs = [
        (exact, "exact", len(exact)),
        (not_here, "exact", 0),
        (marked, "any", len(marked)),
        (unmarked, "any", 0),
        (bracket, "any", count),
    ]
    return sorted((sorted(pegs), kind, number) for pegs, kind, number in signs if pegs)


def _join(groups: Iterable[set[int]]) -> set[int]:
    return {hole for group in groups for hole in group}
