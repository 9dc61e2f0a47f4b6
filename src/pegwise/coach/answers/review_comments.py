"""A review's words for a good guess, for each guess in full, and for the whole game."""

from pegwise.coach.answers.review_better import GuessComparison
from pegwise.coach.values.cards import Card
from pegwise.coach.values.reviews import Critique, Review
from pegwise.wording.messages import _, ngettext
from pegwise.wording.numbers import format_decimal
from pegwise.wording.sentence import Sentence, spaced

_NOTABLE_LUCK = 0.5  # guesses


def praise_card(case: GuessComparison, is_best: bool) -> Card:
    """Return the card that says why a guess was good, whatever its marks turned out to be."""
    appraisal = case.appraisal
    heading = _("This guess is as good as any") if is_best else _("This is a good guess")
    if appraisal.left == (1, True):
        return Card(_("This is the only code left"), _("No other code fits the earlier marks."))
    if case.is_last_guess:
        # Translators: "It" is a guess.
        return Card(heading, _("It fits the earlier marks. On the last guess, nothing else matters."))
    sentences = []
    if not case.could_win(appraisal.guess):
        sentences.append(_("It can't be the code, but it is a useful test."))
    elif case.turns:
        sentences.append(_("It fits the earlier marks."))
    if appraisal.split.is_exact:
        most, codes = appraisal.split.largest, appraisal.left.codes
        sentences.append(
            ngettext(
                "At worst it leaves {most} of the {count} possible code.",
                "At worst it leaves {most} of the {count} possible codes.",
                codes,
                most=most,
            )
        )
    return Card(heading, spaced(*sentences))


def move_comment(critique: Critique, won: bool, luck: float) -> Sentence:
    """Return all that the review says of one guess as running text, for a reader who has no board."""
    card, better = critique.winning_card if won else critique.card, critique.better_card
    sentences: list[str] = [] if better and better.reason == card.reason else [card.words]
    if abs(luck) >= _NOTABLE_LUCK and not won:
        lucky = _("This guess was lucky with its marks.")
        sentences.append(lucky if luck > 0 else _("This guess was unlucky with its marks."))
    if better:
        sentences.append(better.words)
    if critique.proof_opening:
        sentences += critique.proof_opening.words, *(step.text for step in critique.steps)
    return spaced(*sentences)


def game_story(review: Review, player: str) -> Sentence:
    """Sum up a game: the guesses taken are the coach's average, plus what the choices cost, less the luck.

    The luck that is shown takes up the rounding, so that the figures add up.
    """
    # Every figure is in tenths of a guess.
    par, needed = round(review.par * 10), round(review.still_needed * 10)
    # Translators: Here and in the sentences after it, {guesses} is a number of guesses such as 4.3.
    average = _("The coach takes {guesses} guesses on average.", guesses=_from_tenths(par))
    if not review.moves:
        return spaced(_("There are no guesses yet."), average)
    cost = round(sum(move.loss for move in review.moves) * 10)
    luck = par + cost - 10 * review.guesses - needed
    sentences = [_say_guesses_taken(review, player)]
    if not review.won:
        sentences.append(_("Cracking it would take about {guesses} more.", guesses=_from_tenths(needed)))
    sentences.append(average)
    if cost:
        sentences.append(_("The choice of guesses added {guesses} to that.", guesses=_from_tenths(cost)))
    if luck > 0:
        sentences.append(_("Good luck took off {guesses}.", guesses=_from_tenths(luck)))
    elif luck < 0:
        sentences.append(_("Bad luck added {guesses}.", guesses=_from_tenths(-luck)))
    if not all(move.is_exact for move in review.moves):
        sentences.append(_("These numbers are estimates."))
    return spaced(*sentences)


def _from_tenths(tenths: int) -> str:
    return format_decimal(tenths / 10, 1)


def _say_guesses_taken(review: Review, player: str) -> Sentence:
    """Say how many guesses the player made, and whether they cracked the code."""
    count = review.guesses
    if review.won and player:
        # Translators: Start with {name}, which may be "Your friend".
        return ngettext("{name} took one guess.", "{name} took {count} guesses.", count, name=player)
    if review.won:
        return ngettext("You took one guess.", "You took {count} guesses.", count)
    if player:
        return ngettext(
            "{name} made one guess without cracking the code.",
            "{name} made {count} guesses without cracking the code.",
            count,
            name=player,
        )
    return ngettext(
        "You made one guess without cracking the code.",
        "You made {count} guesses without cracking the code.",
        count,
    )
