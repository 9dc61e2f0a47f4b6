"""A review's words for a sound guess, for each guess in full, and for the whole game."""

from pegwise.coach.answers.review_faults import GuessComparison, say_winning_chances
from pegwise.coach.values.cards import Card
from pegwise.coach.values.reviews import Critique, Review
from pegwise.wording.english import format_count, guesses
from pegwise.wording.sentence import Sentence, spaced

_NOTABLE_LUCK = 0.5  # guesses


def praise_card(case: GuessComparison, is_best: bool) -> Card:
    """Return the card that says why a guess was sound, whatever its marks turned out to be."""
    appraisal = case.appraisal
    largest = format_count(appraisal.split.largest, appraisal.split.is_exact)
    at_worst = f"Of {format_count(*appraisal.left)} codes, its marks would leave {largest} at most."
    if appraisal.left == (1, True):
        return Card("The only code left", "No other code fits the marks before it.")
    if appraisal.risk:
        return Card("A sound guess, with a small risk", say_winning_chances(case))
    if case.guesses_left == 1:
        return Card("It could have been the code", "On the last guess, that is all that counts.")
    if not case.turns:
        return Card("A strong opening" if is_best else "A sound opening", at_worst)
    if not case.could_win(appraisal.guess):
        heading = "A fine probe" if is_best else "A sound probe"
        return Card(heading, f"It couldn't be the code, but it was worth a turn. {at_worst}")
    return Card("As good as any guess" if is_best else "A sound guess", f"It fitted every mark. {at_worst}")


def move_comment(critique: Critique, won: bool, luck: float, player: str) -> Sentence:
    """Return all that the review says of one guess as running text, for a reader who has no board."""
    sentences: list[str] = [(critique.winning_card if won else critique.card).words]
    if critique.better_card:
        sentences.append(critique.better_card.words)
    if critique.missed_fact_card:
        sentences += critique.missed_fact_card.words, *(step.text for step in critique.steps)
    if abs(luck) >= _NOTABLE_LUCK and not won:
        sentences.append(f"The marks were {'lucky' if luck > 0 else 'unlucky'} for {player or 'you'}.")
    return spaced(*sentences)


def game_story(review: Review, player: str, is_over: bool) -> str:
    """Sum up a game in a line: the guesses taken are par, plus what the choices cost, less the luck.

    The luck that is shown takes up the rounding, so that the figures add up.
    """
    # Every figure is in tenths of a guess.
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
