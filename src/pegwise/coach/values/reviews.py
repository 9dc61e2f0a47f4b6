"""Par, verdicts and the other values that a review comes in. Turns and holes count from 1."""

from enum import StrEnum
from typing import NamedTuple

from pegwise.coach.values.cards import Card
from pegwise.coach.values.progress import Mistake, ReviewSummary
from pegwise.coach.values.steps import Step, Technique
from pegwise.core.marking import MOST_TURNS, Turns
from pegwise.core.symbols import Spelling
from pegwise.engine.values import Appraisal, Count
from pegwise.wording.messages import _, pgettext
from pegwise.wording.numbers import format_count
from pegwise.wording.sentence import spaced

# Par on the named boards, so that a screen needn't wait for the coach. A test holds it to the engine's par.
KNOWN_PAR = {"amiga": 5.76, "classic": 4.34, "super": 5.45, "bulls": 5.21, "lock": 4.97, "junior": 2.88}


class Verdict(StrEnum):
    """How good a guess was. The best comes first."""

    BEST = "best"
    GOOD = "good"
    INACCURATE = "inaccurate"
    MISTAKE = "mistake"
    WASTED = "wasted"

    @property
    def label(self) -> str:
        """The word for a screen. Reports and JSON give the value."""
        return {
            # Translators: These five judge a guess, from the best down. They stand in a narrow column.
            Verdict.BEST: pgettext("verdict", "best"),
            Verdict.GOOD: pgettext("verdict", "good"),
            Verdict.INACCURATE: pgettext("verdict", "fair"),
            Verdict.MISTAKE: pgettext("verdict", "mistake"),
            Verdict.WASTED: pgettext("verdict", "wasted"),
        }[self]

    @property
    def is_sound(self) -> bool:
        """Whether the guess was about as good as any, and so isn't worth trying again."""
        return self in (Verdict.BEST, Verdict.GOOD)


# A cost, in guesses, earns the first verdict that it is under.
_LIMITS = ((0.02, Verdict.BEST), (0.15, Verdict.GOOD), (0.4, Verdict.INACCURATE), (0.9, Verdict.MISTAKE))


def verdict_for_loss(loss: float) -> Verdict:
    """Return the verdict on a guess that takes `loss` more guesses, on average, than the best one."""
    return next((verdict for limit, verdict in _LIMITS if round(loss, 8) < limit), Verdict.WASTED)


def verdict_for_guess(appraisal: Appraisal) -> Verdict:
    """Return a guess's verdict. One that risks the game is never best, nor sound if a win was sure."""
    verdict = verdict_for_loss(appraisal.loss)
    if appraisal.gives_up_a_sure_win and verdict.is_sound:
        return Verdict.INACCURATE
    return Verdict.GOOD if appraisal.risk and verdict is Verdict.BEST else verdict


def lift_limit_if_exceeded(spelling: Spelling, turns: Turns) -> Spelling:
    """Return the spelling, with its board's guess limit lifted if the turns run past it.

    Such a written game had no limit, so none of its guesses was a last chance.
    """
    if len(turns) <= spelling.rules.guess_limit:
        return spelling
    return spelling._replace(rules=spelling.rules._replace(guess_limit=2 * MOST_TURNS))


class Move(NamedTuple):
    """One guess, reviewed. `before` and `after` count codes; `loss` and `luck` are in guesses."""

    guess: str
    exact: int
    misplaced: int
    before: int
    after: int
    is_exact: bool
    best: str
    loss: float
    luck: float
    verdict: Verdict
    text: str


class Review(NamedTuple):
    """A game, reviewed: guesses + still_needed = par + the sum of losses - the sum of luck."""

    board: str
    par: float
    guesses: int
    won: bool
    still_needed: float
    moves: tuple[Move, ...]
    story: str  # the whole game in a few sentences


class Critique(NamedTuple):
    """A guess, judged by what was known before its marks."""

    appraisal: Appraisal
    card: Card  # what is right or wrong with it; this never gives a better guess away
    codes: tuple[str, ...]  # those that fitted before it: all of them, or some if they are many
    better_card: Card | None = None  # the engine's guess and its advantage, unless this one is sound
    steps: tuple[Step, ...] = ()  # to a fact that it went against
    proof_opening: Card | None = None  # names that fact before the steps, unless `card` holds them all

    @property
    def verdict(self) -> Verdict:
        return verdict_for_guess(self.appraisal)

    @property
    def winning_card(self) -> Card:
        """The card to show in place of `card` if the guess turned out to be the code."""
        if self.appraisal.left == (1, True):
            return self.card
        codes = format_count(*self.appraisal.left)
        # Translators: "It" is a guess, and {codes} is a number such as "12" or "about 3,400".
        chance = _("It had 1 chance in {codes} of being right.", codes=codes)
        if self.is_sound:
            return Card(_("This guess cracked the code"), spaced(chance, _("It was a good choice, too.")))
        remark = _("If it had missed, a different guess would have helped more.")
        return Card(_("This guess won by luck"), spaced(chance, remark))

    @property
    def technique(self) -> Technique | None:
        """The hardest technique needed to see the fact that the guess broke, or None if it broke none."""
        return max((step.technique for step in self.steps), key=list(Technique).index, default=None)

    @property
    def is_sound(self) -> bool:
        return self.verdict.is_sound


class Commentary(NamedTuple):
    """A review of the guesses looked at so far, with what only a screen needs."""

    review: Review
    critiques: tuple[Critique, ...]  # one for each move
    counts: tuple[Count, ...]  # the codes left at the start, and after each move
    is_finished: bool

    @property
    def mistakes(self) -> tuple[Mistake, ...]:
        """A `Mistake` for each guess that wasn't sound."""
        return tuple(
            Mistake(turn, critique.appraisal.loss, critique.technique)
            for turn, critique in enumerate(self.critiques, 1)
            if not critique.is_sound
        )

    @property
    def costliest_turn(self) -> int | None:
        """The number of the guess that cost most, or None if every guess was sound."""
        worst = max(self.mistakes, key=lambda mistake: mistake.loss, default=None)
        return worst.turn if worst else None

    @property
    def summary(self) -> ReviewSummary:
        """The part of the review that is saved: how many guesses the choices cost, and the mistakes."""
        return ReviewSummary(sum(move.loss for move in self.review.moves), self.mistakes)
