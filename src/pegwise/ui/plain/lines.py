"""Views as lines of text."""

from collections.abc import Iterable, Iterator
from itertools import accumulate, cycle
from typing import assert_never

from pegwise.core.marking import Earned
from pegwise.core.rules import symbol_range
from pegwise.flow.announcer import turn_lines
from pegwise.ui.columns import aligned
from pegwise.ui.plain.typed import commands_on
from pegwise.view.board import Board
from pegwise.view.controls import Entry, Form, Menu, Table
from pegwise.view.page import Page, lines_of
from pegwise.view.review import ReviewedBoard, Split
from pegwise.view.title import Title
from pegwise.view.views import View
from pegwise.wording.english import capital, guess_numbers, listed

_SPLIT_BAR = 30  # characters


def body_lines(view: View) -> Iterator[str]:
    match view.body:
        case Title() as title:
            yield from entry_lines(title.flat)
        case Menu() as menu:
            yield from entry_lines(menu.entries)
        case Table() as table:
            yield from table_lines(table)
        case Page(blocks):
            for block in blocks:
                yield from table_lines(block) if isinstance(block, Table) else lines_of(block)
        case ReviewedBoard() as review:
            yield from review_lines(review)
        case Board() as board:
            yield from board_introduction(view, board) if board.editable else ()
        case Form():
            pass
        case _:
            assert_never(view.body)


def entry_lines(entries: Iterable[Entry]) -> Iterator[str]:
    for entry in entries:
        detail = entry.detail and (". " if entry.detail.endswith(".") else ", ") + entry.detail
        yield f"{entry.key}: {entry.label}{detail}"


def board_introduction(view: View, board: Board) -> Iterator[str]:
    spelling, rules = board.spelling, board.spelling.rules
    symbols = (
        listed(map(spelling.say, rules.symbols)) if rules.colours or spelling.names else symbol_range(rules)
    )
    without = "without repeats in the code" if rules.guess_repeats else "without repeats"
    repeats = "with repeats" if rules.repeats else without
    zero = "" if rules.leading_zero else " The code doesn't start with 0."
    yield f"{rules.holes} holes, {repeats}. The symbols are {symbols}.{zero}"
    yield f"You can also type {commands_on(view, board)}."


def table_lines(table: Table) -> Iterator[str]:
    if table.rows:
        yield from map(str.rstrip, aligned(table))


def review_lines(review: ReviewedBoard) -> Iterator[str]:
    # Lines can't be taken back, so nothing is printed that would spoil a second try.
    if poor := [number for number, comment in enumerate(review.comments, 1) if comment.is_teaser]:
        yield f"{capital(guess_numbers(poor))} could have been better."
        return
    board = review.board
    code = f" The code was {board.spelling.write(board.code)}." if board.code else ""
    yield review.story
    yield f"Board: {board.spelling.rules.name}.{code} Cost and luck are in guesses."
    yield "A bar groups the codes that were left by the marks that they would give. # marks the code's group."
    for at in range(len(review.comments)):
        yield from comment_lines(review, at)


def comment_lines(review: ReviewedBoard, at: int) -> Iterator[str]:
    board, comment = review.board, review.comments[at]
    guesses = [board.spelling.write(split.guess) for split in comment.splits]
    splits = (
        f"{split.label} {guess:<{max(map(len, guesses))}} [{_split_bar(split)}] {split.text}"
        for split, guess in zip(comment.splits, guesses, strict=True)
    )
    yield from ("", turn_lines(board)[at])
    yield from (
        f"   {line}" for line in (comment.heading, comment.text, *splits, _earners(board, at)) if line
    )


def _split_bar(split: Split) -> str:
    """Neighbouring parts alternate between two signs. A part too small for a character is left out."""
    bar, signs = "", cycle("=-")
    for place, end in enumerate(accumulate(split.parts)):
        if width := round(end * _SPLIT_BAR) - len(bar):
            bar += ("#" if place == split.earned_part else next(signs)) * width
    return bar


def _earners(board: Board, at: int) -> str:
    """Which peg earned which mark. The marks already say it when none did, or all were exact."""
    guess = board.turns[at].guess
    if not board.code or guess == board.code:
        return ""
    pegs = [(f"{board.spelling.name(key)} in hole {hole}") for hole, key in enumerate(guess, 1)]
    sentences = []
    for kind in (Earned.EXACT, Earned.MISPLACED):
        if named := [peg for peg, earned in zip(pegs, board.earned[at], strict=True) if earned is kind]:
            sentences.append(f"{kind.value.capitalize()}: {', '.join(named)}.")
    return " ".join(sentences)
