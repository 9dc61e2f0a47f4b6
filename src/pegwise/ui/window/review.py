"""The review: the board with a chart of the codes left under it, and beside it a comment on one guess."""

from itertools import accumulate, pairwise

from pygame import FRect

from pegwise.ui import paint
from pegwise.ui.fitting import following_selection
from pegwise.ui.pointer import column_spot
from pegwise.ui.window.board import draw_board
from pegwise.ui.window.buttons import Style, draw_buttons
from pegwise.ui.window.easel import Easel
from pegwise.ui.window.frames import heading
from pegwise.ui.window.layout import Layout
from pegwise.ui.window.scrolling import Sketch, draw_scrolling, words
from pegwise.view.board import Board
from pegwise.view.controls import Weight
from pegwise.view.review import Comment, ReviewedBoard, Split
from pegwise.view.views import View

_BOARD = FRect(24, 76, 750, 636)  # with the story over it
_COMMENT = FRect(786, 76, 470, 636)
_FOOT = FRect(24, 724, 1232, 64)
_STORY, _TEXT, _SMALL = 22, 22, 19
_WIDE = 54  # a column with room for a count


def draw_review(easel: Easel, view: View, review: ReviewedBoard) -> None:
    heading(easel, view)
    width = _BOARD.width - 24
    story = FRect(_BOARD.left + 16, _BOARD.top - 6, width, max(easel.height(review.story, _STORY, width), 58))
    easel.paragraph(review.story, story, _STORY, easel.scheme.gold)
    chart = 76 if review.board.spelling.rules.holes > 8 else 112
    room = FRect(_BOARD.left, story.bottom + 8, _BOARD.width, _BOARD.bottom - story.bottom - 8)
    layout = Layout.fit(following_selection(review), room, easel.scroll, chart)
    draw_board(easel, review.board, layout, review.selected)
    _chart(easel, review, layout, chart)
    easel.panel(_COMMENT, easel.scheme.panel, 18)
    box = FRect(_COMMENT.left + 20, _COMMENT.top + 14, _COMMENT.width - 56, _COMMENT.height - 28)
    draw_scrolling(
        easel, _comment(easel, view, review, box.width), box, 12, state=(review.selected, view.message)
    )
    buttons, style = (
        [button for button in view.buttons if button.weight is not Weight.LINK],
        Style(20, is_stacked=True),
    )
    draw_buttons(easel, buttons, _FOOT, style)
    if review.board.earned and style.row_width(easel, buttons) < _FOOT.width - 270:
        for row, label in enumerate(("earned an exact mark", "earned a misplaced mark")):
            middle = _FOOT.top + 18 + row * 28
            easel.mark((52, middle), 20, exact=row == 0)
            easel.text(label, (72, middle), 20, easel.scheme.soft)


def _chart(easel: Easel, review: ReviewedBoard, layout: Layout, height: float) -> None:
    for column, comment in enumerate(review.comments):
        if column in layout.columns:
            box = FRect(layout.under(column).bottomleft, (layout.across, height))
            easel.offer(column_spot(easel.place(box), column))
            _bar(easel, comment, box)
    key = FRect(layout.under(review.board.columns).bottomleft, (layout.across, height))
    for row, word in enumerate(("codes", "left")):
        easel.text(word, (key.centerx, key.centery + (row - 0.8) * 20), 18, easel.scheme.soft, align="center")


def _bar(easel: Easel, comment: Comment, box: FRect) -> None:
    """The codes left before the guess stand, fainter, behind those left after it."""
    colour, is_wide = paint.verdict_colour(easel.scheme, comment.verdict), box.width >= _WIDE
    floor = box.bottom - (40 if is_wide else 20)
    for share, shade in ((comment.before, easel.scheme.raised), (comment.after, colour)):
        height = 3 + share * (floor - box.top - 9)
        easel.panel(FRect(box.left + box.width * 0.16, floor - height, box.width * 0.68, height), shade, 4)
    if is_wide:
        easel.text(comment.left, (box.centerx, floor + 12), _SMALL, easel.scheme.bright, align="center")
    sign = paint.VERDICT_SIGNS[comment.verdict]
    easel.text(sign, (box.centerx, box.bottom - 6), 20, colour, align="center", bold=True)


def _comment(easel: Easel, view: View, review: ReviewedBoard, width: float) -> list[Sketch]:
    sketches = [
        words(easel, view.message.text, width, _TEXT, paint.tone_colour(easel.scheme, view.message.tone))
    ]
    if review.selected < len(review.comments):
        comment = review.comments[review.selected]
        sketches += [
            words(
                easel,
                comment.heading,
                width,
                23,
                paint.verdict_colour(easel.scheme, comment.verdict),
                bold=True,
            ),
            words(easel, comment.text, width, _TEXT, easel.scheme.bright),
            *(_split(easel, review.board, split, width) for split in comment.splits),
        ]
    return [sketch for sketch in sketches if sketch.height]


def _split(easel: Easel, board: Board, split: Split, width: float) -> Sketch:
    text = words(easel, split.text, width - 24, _SMALL, easel.scheme.soft)
    # The pegs stand beside the label, or under it if there are many.
    beside = width - 36 - easel.width(split.label, 21, bold=True)
    is_under = beside / len(split.guess) < 30
    pitch = min((width - 24 if is_under else beside) / len(split.guess), 42)
    pegs = 28 * is_under + 8 + pitch / 2

    def draw(box: FRect) -> None:
        easel.panel(box, easel.scheme.column)
        inner = box.inflate(-24, 0)
        easel.text(
            split.label,
            (inner.left, box.top + (20 if is_under else pegs)),
            21,
            easel.scheme.bright,
            bold=True,
        )
        for hole, key in enumerate(split.guess):
            left = inner.right - (len(split.guess) - hole - 0.5) * pitch
            easel.peg(board.faces[key], (left, box.top + pegs), pitch * 0.9)
        bar = FRect(inner.left, box.top + pegs + pitch / 2 + 6, inner.width, 20)
        _parts(easel, split, bar)
        text.draw(FRect(inner.left, bar.bottom + 4, inner.width, text.height))

    return Sketch(pegs + pitch / 2 + 36 + text.height, draw)


def _parts(easel: Easel, split: Split, bar: FRect) -> None:
    """The part that the code was in is gold, and stands taller."""
    ends = accumulate((share * bar.width for share in split.parts), initial=bar.left)
    parts = [FRect(left, bar.top + 3, right - left, bar.height - 6) for left, right in pairwise(ends)]
    for at, part in enumerate(parts):
        part.width -= 2 * (part.width > 5)
        easel.panel(part, (easel.scheme.bar, easel.scheme.edge)[at % 2], 0)
    if split.earned_part is not None:
        earned = parts[split.earned_part]
        easel.panel(FRect(earned.left, bar.top, max(earned.width, 4), bar.height), easel.scheme.gold, 0)
