"""The review: the board with a chart of the codes left, and a comment on one guess."""

from itertools import accumulate

from pegwise.ui import paint
from pegwise.ui.web.board import draw_board
from pegwise.ui.web.markup import Content, Html, classes, picture, spoken, tag
from pegwise.ui.web.pegs import peg_row
from pegwise.ui.web.sentences import draw_sentence
from pegwise.view.board import Board
from pegwise.view.review import Comment, ReviewedBoard, Split


def draw_review(review: ReviewedBoard) -> Content:
    comment = review.comments[review.selected : review.selected + 1]
    words = tag(
        "div",
        "commentary",
        (_comment(review.board, each) for each in comment),
        tag("p", "story", review.story) if review.story else None,
        _key(),
        id=f"commentary-{review.selected}",  # a new element, so that each comment is read from its top
        tabindex=0,
        role="group",
        aria_label="Comment",
    )
    return draw_board(review.board, list(map(_caption, review.comments))), words


def _caption(comment: Comment) -> Html:
    """The codes left before the guess stand, fainter, behind those left after it."""
    bars = (
        tag("rect", looks, width=f"{0.04 + 0.96 * share:.3f}", height=1)
        for looks, share in (("before", comment.before), ("after", comment.after))
    )
    chart = tag("svg", "", tag("g", "", bars), viewBox="0 0 1 1", preserveAspectRatio="none")
    verdict = tag("b", "sign", paint.VERDICT_SIGNS[comment.verdict]), tag("b", "word", comment.verdict)
    return tag(
        "span",
        f"caption {comment.verdict}",
        spoken(f"{comment.verdict}, {comment.left} left"),
        picture("chart", chart),
        picture("left", comment.left),
        picture("verdict", verdict),
    )


def _comment(board: Board, comment: Comment) -> Html:
    words = tag(
        "div",
        "",
        tag("h2", "", comment.heading),
        " ",
        tag("p", "", draw_sentence(comment.text)),
        data_selected=True,
    )
    splits = tag("div", "splits", (_split(board, split) for split in comment.splits))
    return tag("div", f"comment {comment.verdict}", words, splits if comment.splits else None)


def _split(board: Board, split: Split) -> Html:
    starts = accumulate(split.parts, initial=0.0)
    parts = (
        tag(
            "rect",
            classes(earned=place == split.earned_part),
            x=f"{start:.2%}",
            width=f"{part:.2%}",
            height="100%",
        )
        for place, (start, part) in enumerate(zip(starts, split.parts, strict=False))
    )
    return tag(
        "div",
        "split",
        tag("b", "", split.label),
        peg_row(board.faces, split.guess),
        tag("svg", "", parts, aria_hidden="true"),
        tag("p", "", split.text),
    )


def _key() -> Html:
    marks = (tag("span", "", tag("i", f"mark {kind}"), f"earned {kind}") for kind in ("exact", "misplaced"))
    return picture("key", marks, tag("span", "", tag("i", "bar"), "codes left"))
