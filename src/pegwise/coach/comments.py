"""What the review says: of each guess, and of the whole game."""

from pegwise.advice.reviews import Critique, Move, Review, Verdict
from pegwise.coach.reasons import Choice
from pegwise.coach.wording import Cracker
from pegwise.wording.english import amount, first_to_fit, guesses

LONGEST_COMMENT = 450  # characters
_NOTABLE_LUCK = 0.5  # guesses


def comment(choice: Choice, critique: Critique, move: Move) -> str:
    won = move.exact == choice.spelling.rules.holes
    if move.verdict is Verdict.BEST:
        texts = [_praise(choice, won)]
    else:
        start = _lucky_win(choice) if won else "A sound guess." if critique.is_sound else critique.fault.text
        advice = _advice(choice, critique)
        texts = [*(f"{start} {each}".lstrip() for each in advice), advice[-1]]
    endings = ("" if won else _fortune(move, choice.cracker), "")
    return first_to_fit(LONGEST_COMMENT, *(text + ending for text in texts for ending in endings))


def _praise(choice: Choice, won: bool) -> str:
    appraisal, who = choice.appraisal, choice.cracker.who
    if won and appraisal.left == (1, True):
        return f"Only one code was left, and {who} found it."
    if won:
        return (
            f"It cracked the code, with 1 chance in {amount(*appraisal.left)}. It was as good a try as any."
        )
    if choice.is_last_chance:
        return "It could have been the code, which is all that counts on the last guess."
    if not choice.turns:
        return "A strong opening."
    if not choice.could_win(appraisal.guess):
        return "A fine probe: it couldn't be the code, but it was worth a turn for what its marks would tell."
    return "It could have been the code, and it was as good as the coach's choice."


def _lucky_win(choice: Choice) -> str:
    return (
        f"It won, but that was 1 chance in {amount(*choice.appraisal.left)}, "
        "and a guess is also judged by what it would tell if it missed."
    )


def _advice(choice: Choice, critique: Critique) -> list[str]:
    """The better guess and why, from the fullest wording to the shortest."""
    best = choice.appraisal.best
    # A player's own names for the symbols may be too long to spell a whole guess in.
    better = first_to_fit(LONGEST_COMMENT // 5, choice.spelling.write(best), "The guess shown")
    if choice.appraisal.left == (1, True):
        return [f"{better} was the only code left, so it would have won."]
    degree = "a little better" if critique.is_sound else "better"
    verdict = f"{better} was {degree}"
    if choice.turns and not critique.is_sound and not choice.could_win(best):
        return [f"{verdict}, though it can't be the code: it {critique.advantage}.", f"{verdict}."]
    return [f"{verdict}: it {critique.advantage}.", f"{verdict}."]


def _fortune(move: Move, cracker: Cracker) -> str:
    if move.luck >= _NOTABLE_LUCK:
        return f" The marks were lucky for {cracker.who}."
    return f" The marks were unlucky for {cracker.who}." if move.luck <= -_NOTABLE_LUCK else ""


def story(review: Review, cracker: Cracker, is_over: bool) -> str:
    """The identity in words. The luck shown is what the other rounded figures leave, so that they add up."""
    par, needed = round(review.par * 10), round(review.still_needed * 10)
    if not review.moves:
        return f"No guesses yet. Par is {par / 10:.1f}."
    player = cracker.name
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
