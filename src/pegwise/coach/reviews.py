"""A game's review: each guess is judged by what was known before it, and the rest is luck."""

from collections import deque
from collections.abc import Iterator
from itertools import accumulate, pairwise

from pegwise import engine
from pegwise.advice.reviews import Commentary, Critique, Fault, Move, Review
from pegwise.advice.solutions import Count
from pegwise.coach.comments import comment, story
from pegwise.coach.reasons import Choice, advantage, fault
from pegwise.coach.wording import Cracker
from pegwise.core.marking import Turn, Turns, ends_in_win
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling

MOST_LISTED = 36  # codes
_MOST_EXAMINED = 300  # codes; among more, one guess hardly ever settles a question


def review(spelling: Spelling, turns: Turns, player: str = "") -> Review:
    """Raises `NoCodeFits`."""
    return commentary(spelling, turns, player).review


def commentary(spelling: Spelling, turns: Turns, player: str = "") -> Commentary:
    return deque(running_commentary(spelling, turns, player), maxlen=1).pop()


def running_commentary(spelling: Spelling, turns: Turns, player: str = "") -> Iterator[Commentary]:
    """After each guess, the review of the game as far as that guess."""
    rules, cracker = spelling.rules, Cracker(player)
    standings = [engine.outlook(rules, ())]
    moves: list[Move] = []
    critiques: list[Critique] = []

    def so_far() -> Commentary:
        played = turns[: len(moves)]
        counts = never_rising([standing.left for standing in standings])
        counted = tuple(
            move._replace(before=before.codes, after=after.codes)
            for move, (before, after) in zip(moves, pairwise(counts), strict=True)
        )
        par, needed = standings[0].still_needed, standings[-1].still_needed
        told = Review(rules.name, par, len(played), ends_in_win(played), needed, counted, "")
        told = told._replace(story=story(told, cracker, is_over=len(played) >= rules.guess_limit))
        return Commentary(told, tuple(critiques), counts, is_finished=played == turns)

    for number, turn in enumerate(turns):
        if number:
            yield so_far()
        standings.append(engine.outlook(rules, turns[: number + 1]))
        is_last_chance = number + 1 == len(turns) == rules.guess_limit
        choice = _choice(spelling, turns[:number], turn.guess, is_last_chance, cracker)
        critiques.append(_critique(choice))
        moves.append(_move(choice, critiques[-1], turn, standings[-1]))
    yield so_far()


def grade(spelling: Spelling, turns: Turns, guess: str) -> Critique:
    """A guess that is only being tried, by the review's measure. With no guess, the engine's own."""
    guess = guess or engine.suggest(spelling.rules, turns).guess
    is_last_chance = len(turns) + 1 == spelling.rules.guess_limit
    return _critique(_choice(spelling, turns, guess, is_last_chance, Cracker()))


def _choice(spelling: Spelling, turns: Turns, guess: str, is_last_chance: bool, cracker: Cracker) -> Choice:
    appraisal = engine.appraise(spelling.rules, turns, guess)
    codes, complete = _codes(spelling.rules, turns, appraisal.left)
    choice = Choice(spelling, turns, appraisal, codes, complete, is_last_chance, cracker)
    if not is_last_chance:
        return choice
    # Its marks come too late to be used, so it is thrown away unless it can win.
    loss = 0.0 if choice.could_win(guess) else 1.0
    return choice._replace(appraisal=appraisal._replace(loss=loss, is_loss_exact=True))


def _codes(rules: Rules, turns: Turns, left: Count) -> engine.Fitting:
    if left.is_exact and left.codes <= _MOST_EXAMINED:
        return engine.fitting(rules, turns, _MOST_EXAMINED)
    # The first few in order would all begin alike.
    picks = {engine.pick_fitting(rules, turns, seed) for seed in range(2 * MOST_LISTED)}
    return engine.Fitting(tuple(sorted(picks)), complete=False)


def _critique(choice: Choice) -> Critique:
    appraisal, codes = choice.appraisal, choice.codes
    shown = min(len(codes), MOST_LISTED)
    some = tuple(codes[place * len(codes) // shown] for place in range(shown))
    reason = "" if appraisal.guess == appraisal.best else advantage(choice)
    critique = Critique(appraisal, Fault(), reason, some)
    return critique if critique.is_sound else critique._replace(fault=fault(choice))


def _move(choice: Choice, critique: Critique, turn: Turn, after: engine.Outlook) -> Move:
    appraisal = choice.appraisal
    move = Move(
        turn.guess,
        *turn.mark,
        before=appraisal.left.codes,
        after=after.left.codes,
        is_exact=appraisal.left.is_exact and after.left.is_exact,
        best=appraisal.best,
        loss=appraisal.loss,
        luck=appraisal.loss + appraisal.still_needed - 1 - after.still_needed,
        verdict=critique.verdict,
        text="",
    )
    return move._replace(text=comment(choice, critique, move))


def never_rising(counts: list[Count]) -> tuple[Count, ...]:
    """A guess can't add codes: an estimate yields to any count before it, and to any exact one after it."""
    floors = [*accumulate((count.codes * count.is_exact for count in reversed(counts)), max)][::-1]
    sizes = map(max, accumulate((count.codes for count in counts), min), floors)
    return tuple(count._replace(codes=size) for count, size in zip(counts, sizes, strict=True))
