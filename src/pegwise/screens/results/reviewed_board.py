"""A review, laid out on its board."""

import math
from collections.abc import Container

from pegwise.advice.appraisal import Split as Parts
from pegwise.advice.reviews import Commentary, Critique, Move, Verdict, cost_of
from pegwise.advice.solutions import Count
from pegwise.core.marking import Mark, Turns, earnings
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling
from pegwise.flow.entry.editor import FEWEST_COLUMNS, shown_board
from pegwise.view.review import Comment, ReviewedBoard, Split
from pegwise.wording.english import amount, counted


def bare_board(spelling: Spelling, turns: Turns, secret: str) -> ReviewedBoard:
    """With an empty `secret`, it can't show which peg earned which mark."""
    board = shown_board(spelling, turns, secret)._replace(
        columns=max(len(turns), FEWEST_COLUMNS),
        clickable_columns=tuple(range(len(turns))),
        earned=tuple(earnings(secret, turn.guess) for turn in turns if secret),
    )
    return ReviewedBoard(board, "", (), 0)


def reviewed_board(
    spelling: Spelling, turns: Turns, secret: str, commentary: Commentary, hidden: Container[int] = ()
) -> ReviewedBoard:
    """The better guess is kept back for the `hidden` turns, which count from 0."""
    comments = []
    for at, (move, critique) in enumerate(zip(commentary.review.moves, commentary.critiques, strict=True)):
        comment = _comment(spelling.rules, at + 1, move, critique, *commentary.counts[at : at + 2])
        if at in hidden:
            text = _teaser(critique, won=move.exact == spelling.rules.holes)
            comment = comment._replace(text=text, splits=comment.splits[:1], is_teaser=True)
        comments.append(comment)
    return bare_board(spelling, turns, secret)._replace(
        story=commentary.review.story, comments=tuple(comments)
    )


def _comment(
    rules: Rules, number: int, move: Move, critique: Critique, before: Count, after: Count
) -> Comment:
    appraisal = critique.appraisal
    cost = f"{'' if appraisal.is_loss_exact or not move.loss else 'about '}{cost_of(move.loss):.2f}"
    heading = (
        f"Guess {number}: {move.verdict}. Codes: {amount(*before)} before, {amount(*after)} after. "
        f"Cost {cost}, luck {move.luck:+z.1f}."
    )
    splits = [_split("Played", move.guess, appraisal.split, Mark(move.exact, move.misplaced))]
    if move.verdict is not Verdict.BEST:
        splits.append(_split("Better", move.best, appraisal.best_split, None))
    old, new = (math.log(max(count.codes, 1)) / math.log(rules.size) for count in (before, after))
    return Comment(move.verdict, heading, move.text, old, new, brief(after), tuple(splits))


def _teaser(critique: Critique, won: bool) -> str:
    if won:
        return "It won by luck: if it had missed, another guess would have told more. Can you find one?"
    return f"{critique.fault.text or 'Another guess splits the codes better.'} Can you find a better guess?"


def _split(label: str, guess: str, split: Parts, earned: Mark | None) -> Split:
    parts = sorted(split.parts, key=lambda part: -part.size)
    total = sum(part.size for part in parts)
    earned_part = next((place for place, part in enumerate(parts) if part.mark == earned), None)
    return Split(label, guess, tuple(part.size / total for part in parts), earned_part, _in_brief(split))


def _in_brief(split: Parts) -> str:
    if not split.is_exact:
        return f"leaves {amount(split.largest, is_exact=False)} at most"
    if len(split.parts) == 1:
        return f"1 group of {counted(split.largest, 'code')}"
    return f"{len(split.parts)} groups of codes; the largest has {split.largest:,}"


def brief(count: Count) -> str:
    """`256`, `4.1k`, `59k`, `2.8M`, `4e16`. An estimate has two figures at most."""
    codes = count.codes if count.is_exact else float(f"{count.codes:.2g}")
    for size, unit in ((1, ""), (10**3, "k"), (10**6, "M")):
        if round(scaled := codes / size) < 1000:
            return f"{scaled:.1f}{unit}" if unit and scaled < 9.95 else f"{scaled:.0f}{unit}"
    digits, _, exponent = f"{codes:.0e}".partition("e")
    return f"{digits}e{int(exponent)}"
