"""What the reviews of finished games found, for the record's chart and for practice."""

from collections.abc import Iterable
from typing import Any

from pegwise.coach.values.progress import Mistake, ReviewSummary
from pegwise.coach.values.steps import Technique
from pegwise.core.marking import MOST_TURNS
from pegwise.core.match import Match, Origin
from pegwise.store.attempts import Saved
from pegwise.store.checks import TURNS, one_of


def review_of(saved: Saved, game: int) -> ReviewSummary | None:
    """With the positions that have since been played well marked as practised."""
    summary = saved.history.reviews.get(game)
    return summary and summary.practised_at({turn for at, turn in saved.history.practised if at == game})


def with_review(saved: Saved, game: int, summary: ReviewSummary) -> Saved:
    """Practice is kept apart from the review, so that it survives reviewing the game again."""
    if not can_be_reviewed(saved.match, game, summary):
        return saved
    history, found = saved.history, tuple(mistake._replace(practised=False) for mistake in summary.mistakes)
    return saved._replace(
        history=history._replace(
            reviews={**history.reviews, game: summary._replace(mistakes=found)},
            practised=history.practised | {(game, turn) for turn in summary.practised},
        )
    )


def can_be_reviewed(match: Match, game: int, summary: ReviewSummary) -> bool:
    """Whether this is a person's own finished game, with a turn for each of the summary's mistakes."""
    if match.origin is Origin.PUZZLE or game >= len(match.games) or match.is_computer(match.cracker_of(game)):
        return False
    played = match.games[game]
    return played.over and all(mistake.turn <= len(played.turns) for mistake in summary.mistakes)


def decode_review(lost: float, mistakes: Iterable[Any]) -> ReviewSummary:
    """From the list that `json` makes of a summary."""
    by_turn = {
        turn: Mistake(
            one_of(turn, TURNS), _loss(loss), Technique(missed) if missed else None, bool(practised)
        )
        for turn, loss, missed, practised in mistakes
    }
    return ReviewSummary(_loss(lost), tuple(by_turn.values()))


def _loss(guesses: float) -> float:
    """The limit is far beyond any real loss. It keeps out infinities and NaN, which no chart can draw."""
    if not abs(guesses) < MOST_TURNS**2:
        raise ValueError(guesses)
    return float(guesses)
