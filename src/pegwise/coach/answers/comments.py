"""What the review says: of a sound guess, of each guess in full, and of the whole game."""

from pegwise.coach.answers.reasons import Comparison, chances
from pegwise.coach.values.cards import Card
from pegwise.coach.values.reviews import Critique, Review
from pegwise.wording.english import amount, guesses
from pegwise.wording.sentence import Sentence, spaced

_NOTABLE_LUCK = 0.5  # guesses


def praise(case: Comparison, is_best: bool) -> Card:
    """For a sound guess, whatever its marks turned out to be."""
    appraisal = case.appraisal
    left, split = amount(*appraisal.left), appraisal.split
    at_worst = f"Of {left} codes, its marks would leave {amount(split.largest, split.is_exact)} at most."
    if appraisal.left == (1, True):
        return Card("The only code left", "No other code fits the marks before it.")
    if appraisal.risk:
        return Card("A sound guess, with a small risk", chances(case))
    if case.guesses_left == 1:
        return Card("It could have been the code", "On the last guess, that is all that counts.")
    if not case.turns:
        return Card("A strong opening" if is_best else "A sound opening", at_worst)
    if not case.could_win(appraisal.guess):
        heading = "A fine probe" if is_best else "A sound probe"
        return Card(heading, f"It couldn't be the code, but it was worth a turn. {at_worst}")
    return Card("As good as any guess" if is_best else "A sound guess", f"It fitted every mark. {at_worst}")


def comment(critique: Critique, won: bool, luck: float, player: str) -> Sentence:
    """All that there is to say of a guess, for a reader who has no board."""
    is_notable = abs(luck) >= _NOTABLE_LUCK and not won
    fortune = f"The marks were {'lucky' if luck > 0 else 'unlucky'} for {player or 'you'}." * is_notable
    return spaced(
        (critique.winning_card if won else critique.card).words,
        critique.better.words if critique.better else "",
        *(
            [critique.missed_fact.words, *(step.text for step in critique.steps)]
            if critique.missed_fact
            else ()
        ),
        fortune,
    )


def story(review: Review, player: str, is_over: bool) -> str:
    """The guesses taken are par, plus the costs, less the luck. The luck shown takes up the rounding."""
    par, needed = round(review.par * 10), round(review.still_needed * 10)
    if not review.moves:
        return f"No guesses yet. Par is {par / 10:.1f}."
    cost = round(sum(move.loss for move in review.moves) * 10)
    luck = par + cost - 10 * review.guesses - needed
    if review.won:
        outcome = f"{player or 'You'} took {review.guesses}."
    else:
        state = "Not cracked in" if is_over else "Unfinished after"
        whose = f"{player}: " if player else ""
        outcome = f"{whose}{state} {guesses(review.guesses)}, with {needed / 10:.1f} more to go."
    choices = f"{'the' if player else 'your'} choices cost {f'{cost / 10:.1f}' if cost else 'nothing'}"
    if luck > 0:
        fortune = f" and good luck saved {luck / 10:.1f}"
    elif luck < 0:
        fortune = f" and bad luck {'' if cost else 'cost '}{-luck / 10:.1f}"
    else:
        fortune = " and luck evened out"
    doubt = "" if all(move.is_exact for move in review.moves) else " These are estimates."
    return f"{outcome} Par is {par / 10:.1f}; {choices}{fortune}.{doubt}"
