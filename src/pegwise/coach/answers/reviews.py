"""Reviews a game. Each guess is judged by what was known before it, and the rest is luck."""

from collections import deque
from collections.abc import Iterator
from itertools import accumulate, pairwise

from pegwise.coach.answers.review_better import GuessComparison, better_guess_card
from pegwise.coach.answers.review_comments import game_story, move_comment, praise_card
from pegwise.coach.answers.review_faults import fault_card, long_proof_opening, overlooked_steps
from pegwise.coach.values.reviews import (
    Commentary,
    Critique,
    Move,
    Review,
    Verdict,
    lift_limit_if_exceeded,
    verdict_for_guess,
)
from pegwise.core.marking import Turn, Turns, ends_in_win, is_win
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling
from pegwise.engine import solver
from pegwise.engine.values import Count

_MOST_LISTED = 36  # codes
_MOST_EXAMINED = 300  # codes; among more, one guess hardly ever settles a question


def review(spelling: Spelling, turns: Turns, player: str = "") -> Review:
    """Return the review of a whole game. Raise `NoCodeFits` if its marks contradict each other."""
    return commentary(spelling, turns, player).review


def commentary(spelling: Spelling, turns: Turns, player: str = "") -> Commentary:
    """Return the review of a whole game, with the cards and counts that a screen shows."""
    return deque(running_commentary(spelling, turns, player), maxlen=1).pop()


def running_commentary(spelling: Spelling, turns: Turns, player: str = "") -> Iterator[Commentary]:
    """Yield, after each guess, the review of the game as far as that guess."""
    spelling = lift_limit_if_exceeded(spelling, turns)
    rules = spelling.rules
    outlooks = [solver.outlook(rules, ())]
    moves: list[Move] = []
    critiques: list[Critique] = []

    def commentary_so_far() -> Commentary:
        played = turns[: len(moves)]
        counts = smooth_estimates([outlook.left for outlook in outlooks])
        counted = tuple(
            move._replace(before=before.codes, after=after.codes)
            for move, (before, after) in zip(moves, pairwise(counts), strict=True)
        )
        par, needed = outlooks[0].still_needed, outlooks[-1].still_needed
        result = Review(rules.name, par, len(played), ends_in_win(played), needed, counted, "")
        result = result._replace(story=game_story(result, player))
        return Commentary(result, tuple(critiques), counts, is_finished=played == turns)

    for number, turn in enumerate(turns):
        if number:
            yield commentary_so_far()
        outlooks.append(solver.outlook(rules, turns[: number + 1]))
        critiques.append(grade_guess(spelling, turns[:number], turn.guess))
        moves.append(_reviewed_move(critiques[-1], turn, outlooks[-1]))
    yield commentary_so_far()


def grade_guess(spelling: Spelling, turns: Turns, guess: str) -> Critique:
    """Judge a guess by what was known before its marks. An empty guess stands for the engine's own."""
    rules = spelling.rules
    appraisal = solver.appraise(rules, turns, guess or solver.suggest(rules, turns).guess)
    codes = _codes_to_examine(rules, turns, appraisal.left)
    shown = min(len(codes), _MOST_LISTED)
    listed = tuple(codes[index * len(codes) // shown] for index in range(shown))
    case = GuessComparison(spelling, turns, appraisal, codes)
    verdict = verdict_for_guess(appraisal)
    if verdict.is_sound:
        return Critique(appraisal, praise_card(case, verdict is Verdict.BEST), listed)
    steps = overlooked_steps(case)
    opening = long_proof_opening(case, steps)
    return Critique(appraisal, fault_card(case, steps), listed, better_guess_card(case), steps, opening)


def _codes_to_examine(rules: Rules, turns: Turns, left: Count) -> tuple[str, ...]:
    """Return every code that fits if they are few, or else a random sample."""
    if left.is_exact and left.codes <= _MOST_EXAMINED:
        return solver.some_codes_that_fit(rules, turns, _MOST_EXAMINED).codes
    # The first few in order would all begin alike.
    return tuple(sorted({solver.pick_code_that_fits(rules, turns, seed) for seed in range(2 * _MOST_LISTED)}))


def _reviewed_move(critique: Critique, turn: Turn, after: solver.Outlook) -> Move:
    """Return one guess's figures, verdict and comment, given the outlook after its marks."""
    appraisal = critique.appraisal
    luck = appraisal.loss + appraisal.still_needed - 1 - after.still_needed
    return Move(
        turn.guess,
        *turn.mark,
        before=appraisal.left.codes,
        after=after.left.codes,
        is_exact=appraisal.left.is_exact and after.left.is_exact,
        best=appraisal.best,
        loss=appraisal.loss,
        luck=luck,
        verdict=critique.verdict,
        text=move_comment(critique, is_win(turn), luck),
    )


def smooth_estimates(counts: list[Count]) -> tuple[Count, ...]:
    """Return the counts of codes left, with the estimates adjusted so that no guess seems to add codes.

    An estimate yields to any count before it, and to any exact count after it.
    """
    ceilings = accumulate((count.codes for count in counts), min)
    floors = list(accumulate((count.codes if count.is_exact else 0 for count in reversed(counts)), max))
    sizes = map(max, ceilings, reversed(floors))
    return tuple(count._replace(codes=size) for count, size in zip(counts, sizes, strict=True))
