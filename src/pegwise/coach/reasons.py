"""Why a guess is worth playing, or better than another. Every reason is checked before it is given."""

from collections import Counter
from typing import NamedTuple

from pegwise import engine
from pegwise.coach.evidence import ONE_SEARCH
from pegwise.coach.facts import evidence_of, simple_claims
from pegwise.coach.wording import TWO_LINES, guess_numbers, statement, symbols, within
from pegwise.core.advice import Suggestion
from pegwise.core.marking import Turn, mark, ruled_out_by
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling
from pegwise.core.words import counted
from pegwise.engine.proof import Occurs

Turns = tuple[Turn, ...]

_MOST_TO_SPLIT = 3_000  # codes; a player has no feel for larger parts, and they would be slow to mark


class Split(NamedTuple):
    """How a guess would divide the codes left, by the marks that it could get."""

    parts: int
    largest: int
    average: float


def split(rules: Rules, turns: Turns, guess: str) -> Split | None:
    count = engine.count(rules, turns)
    if not count.is_exact or count.codes > _MOST_TO_SPLIT:
        return None
    codes, complete = engine.fitting(rules, turns, _MOST_TO_SPLIT)
    sizes = Counter(mark(code, guess) for code in codes).values()
    return Split(len(sizes), max(sizes), sum(size**2 for size in sizes) / len(codes)) if complete else None


def untried(turns: Turns, guess: str) -> int:
    return len(set(guess).difference(*(turn.guess for turn in turns)))


def recommendation(spelling: Spelling, turns: Turns, suggestion: Suggestion, start: str = "") -> str:
    """The guess to play and why, after `start`, in two lines."""
    code = spelling.write(suggestion.guess)
    if (suggestion.remaining, suggestion.remaining_is_exact) == (1, True):
        return within(TWO_LINES, f"Only one code fits: {code}.", "Only one code fits.")
    merit = _merit(spelling, turns, suggestion)
    nature = (
        "It could be the code, and" if suggestion.could_win else "It is a probe: it can't be the code, but"
    )
    if not turns:
        nature = "It"
    brief = "It could be the code." if suggestion.could_win else "It is a probe."
    # A player's own long names may leave no room for the guess, which is also in the column.
    texts = (f"Try {code}. {nature} {merit}.", f"Try {code}. {brief}", f"Try the guess shown. {brief}")
    return within(TWO_LINES, *(start + text for text in texts))


def _merit(spelling: Spelling, turns: Turns, suggestion: Suggestion) -> str:
    rules, guess = spelling.rules, suggestion.guess
    if not turns:
        return f"tests {symbols(spelling, len(set(guess)))}, and no opening that the engine knows does better"
    if suggestion.could_win and len(turns) == rules.guess_limit - 1:
        return "the last guess should be one that can win"
    if parts := split(rules, turns, guess):
        if parts.largest > 1:
            return f"its marks will leave at most {counted(parts.largest, 'code')}"
        return (
            "if it isn't, its marks will show which is"
            if suggestion.could_win
            else "its marks will show which is"
        )
    if new := untried(turns, guess):
        return f"it tests {symbols(spelling, new)} not tried yet"
    return "of the guesses weighed, it narrows down the codes best"


def oversight(spelling: Spelling, turns: Turns, played: str, better: str) -> str:
    """A clause on something already proved, which `played` went against and `better` doesn't."""
    rules = spelling.rules
    if ruled_out_by(turns, played) is None:
        return ""
    evidence = evidence_of(rules, turns, 2 * ONE_SEARCH)
    claims = [
        claim
        for claim in simple_claims(rules)
        if claim.is_true_of(better) and not claim.is_true_of(played) and evidence.may_prove(claim)
    ]
    for size in (1, 2):
        if proof := evidence.proof_of_size(claims, size, evidence.everything):
            claim, cited = proof
            if claim == Occurs(claim.symbol, 0, 0) and isinstance(claim, Occurs):
                return f"{guess_numbers(cited)} had ruled out {spelling.say(claim.symbol)}"
            return f"{guess_numbers(cited)} had shown that {statement(spelling, claim)}"
    return ""


def advantage(spelling: Spelling, turns: Turns, played: str, better: str) -> str:
    """A clause, to follow `it`, on what `better` does that `played` doesn't."""
    rules = spelling.rules
    new, new_played = untried(turns, better), untried(turns, played)
    if new > new_played:
        what = symbols(spelling, new) + (" that you hadn't tried" if turns else "")
        return f"tests {what}" + (
            f", where yours tests {symbols(spelling, new_played)}" if new_played else ""
        )
    ours, theirs = split(rules, turns, better), split(rules, turns, played)
    if ours and theirs and (difference := _better_split(ours, theirs)):
        return difference
    if ruled_out_by(turns, better) is None and (number := ruled_out_by(turns, played)):
        return f"could have won, and guess {number} had ruled yours out"
    if not turns and len(set(better)) < len(set(played)):
        return f"tests only {symbols(spelling, len(set(better)))}, so its marks say more about each"
    return "tends to leave codes that are quicker to tell apart"


def _better_split(ours: Split, theirs: Split) -> str:
    if ours.largest == 1 < theirs.largest:
        return f"is sure to single out the code, where yours could leave {theirs.largest:,}"
    if ours.largest < theirs.largest:
        return f"leaves at most {ours.largest:,} codes, where yours could leave {theirs.largest:,}"
    if ours.parts > theirs.parts:
        return f"splits the codes into {ours.parts} groups by their marks, where yours makes {theirs.parts}"
    return "splits the codes more evenly" if ours.average < theirs.average else ""
