"""A game's review: each guess is judged by what was known before it, and the rest is luck."""

from collections import deque
from collections.abc import Iterator
from itertools import accumulate, pairwise

from pegwise.coach.answers.comments import comment, praise, story
from pegwise.coach.answers.reasons import Comparison, advantage, fault, overlooked_steps
from pegwise.coach.values.reviews import Commentary, Critique, Move, Review, Verdict, as_played, verdict_on
from pegwise.core.marking import Turn, Turns, ends_in_win, is_win
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling
from pegwise.engine import solver
from pegwise.engine.values import Count

MOST_LISTED = 36  # codes
_MOST_EXAMINED = 300  # codes; among more, one guess hardly ever settles a question


def review(spelling: Spelling, turns: Turns, player: str = "") -> Review:
    """Raises `NoCodeFits`."""
    return commentary(spelling, turns, player).review


def commentary(spelling: Spelling, turns: Turns, player: str = "") -> Commentary:
    return deque(running_commentary(spelling, turns, player), maxlen=1).pop()


def running_commentary(spelling: Spelling, turns: Turns, player: str = "") -> Iterator[Commentary]:
    """After each guess, the review of the game as far as that guess."""
    spelling = as_played(spelling, turns)
    rules = spelling.rules
    outlooks = [solver.outlook(rules, ())]
    moves: list[Move] = []
    critiques: list[Critique] = []

    def so_far() -> Commentary:
        played = turns[: len(moves)]
        counts = never_rising([outlook.left for outlook in outlooks])
        counted = tuple(
            move._replace(before=before.codes, after=after.codes)
            for move, (before, after) in zip(moves, pairwise(counts), strict=True)
        )
        par, needed = outlooks[0].still_needed, outlooks[-1].still_needed
        told = Review(rules.name, par, len(played), ends_in_win(played), needed, counted, "")
        told = told._replace(story=story(told, player, is_over=len(played) >= rules.guess_limit))
        return Commentary(told, tuple(critiques), counts, is_finished=played == turns)

    for number, turn in enumerate(turns):
        if number:
            yield so_far()
        outlooks.append(solver.outlook(rules, turns[: number + 1]))
        critiques.append(grade(spelling, turns[:number], turn.guess))
        moves.append(_move(critiques[-1], turn, outlooks[-1], player))
    yield so_far()


def grade(spelling: Spelling, turns: Turns, guess: str) -> Critique:
    """A guess, judged before its marks are known. With no guess, the engine's own."""
    rules = spelling.rules
    appraisal = solver.appraise(rules, turns, guess or solver.suggest(rules, turns).guess)
    codes, complete = _codes(rules, turns, appraisal.left)
    shown = min(len(codes), MOST_LISTED)
    some = tuple(codes[place * len(codes) // shown] for place in range(shown))
    case, verdict = Comparison(spelling, turns, appraisal, codes, complete), verdict_on(appraisal)
    if verdict is Verdict.BEST:
        return Critique(appraisal, praise(case, is_best=True), None, (), some)
    if verdict.is_sound:
        return Critique(appraisal, praise(case, is_best=False), advantage(case, "a little better"), (), some)
    steps = overlooked_steps(case)
    return Critique(appraisal, fault(case, steps), advantage(case, "better"), steps, some)


def _codes(rules: Rules, turns: Turns, left: Count) -> solver.Fitting:
    if left.is_exact and left.codes <= _MOST_EXAMINED:
        return solver.fitting(rules, turns, _MOST_EXAMINED)
    # The first few in order would all begin alike.
    picks = {solver.pick_fitting(rules, turns, seed) for seed in range(2 * MOST_LISTED)}
    return solver.Fitting(tuple(sorted(picks)), complete=False)


def _move(critique: Critique, turn: Turn, after: solver.Outlook, player: str) -> Move:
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
        text=comment(critique, is_win(turn), luck, player),
    )


def never_rising(counts: list[Count]) -> tuple[Count, ...]:
    """A guess can't add codes: an estimate yields to any count before it, and to any exact one after it."""
    floors = [*accumulate((count.codes * count.is_exact for count in reversed(counts)), max)][::-1]
    sizes = map(max, accumulate((count.codes for count in counts), min), floors)
    return tuple(count._replace(codes=size) for count, size in zip(counts, sizes, strict=True))
