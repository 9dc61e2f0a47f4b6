"""Things that are measured before they are drawn, so that they can be stacked and scrolled."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from pegwise.ui import icons
from pegwise.ui.looks import Colour
from pegwise.ui.scroll import Pane, ScrollBy
from pegwise.ui.sizing import wrap_into_rows
from pegwise.ui.window.painter import Painter
from pegwise.ui.window.shapes import Coords, centred_box, split_row

CARD_PADDING = 22
LEGEND_ROW, _LEGEND_SIZE = 30, 19
_SCROLL_STEP = 40
_BAR_WIDTH = 28  # of the scroll bar, in the margin to the right of what scrolls


class Drawable(NamedTuple):
    """Something that has been measured: its height, and a function that draws it in a given box."""

    height: float
    draw: Callable[[FRect], None]


class WideDrawable(NamedTuple):
    """Something whose width has been measured too, so that it can stand beside others."""

    width: float
    height: float
    draw: Callable[[FRect], None]


def lay_out_text(
    painter: Painter,
    text: str,
    width: float,
    size: float,
    colour: Colour,
    *,
    bold: bool = False,
    align: str = "left",
) -> Drawable:
    """Lay out a paragraph, wrapped to the width, in type of the given size."""
    return Drawable(
        painter.paragraph_height(text, size, width, bold=bold),
        lambda box: painter.draw_paragraph(text, box, size, colour, bold=bold, align=align),
    )


def lay_out_legend_entry(
    painter: Painter, draw_sign: Callable[[Coords], None], indent: float, words: str, colour: Colour
) -> WideDrawable:
    """Lay out one entry of a chart's legend: a sign that is drawn from its left, and words at `indent`."""

    def draw_entry(box: FRect) -> None:
        draw_sign(box.midleft)
        painter.draw_text(words, (box.left + indent, box.centery), _LEGEND_SIZE, colour)

    return WideDrawable(indent + painter.text_width(words, _LEGEND_SIZE), LEGEND_ROW, draw_entry)


def stack_height(items: Sequence[Drawable], gap: float) -> float:
    """Return the height of the items when they stand one under another, `gap` apart."""
    return max(sum(item.height + gap for item in items) - gap, 0)


def stack(items: Sequence[Drawable], gap: float = 0) -> Drawable:
    """Return the items as one `Drawable`, one under another and `gap` apart."""

    def draw_items(box: FRect) -> None:
        top = box.top
        for item in items:
            item.draw(FRect(box.left, top, box.width, item.height))
            top += item.height + gap

    return Drawable(stack_height(items, gap), draw_items)


def stand_abreast(items: Sequence[Drawable], gap: float) -> Drawable:
    """Return the items as one `Drawable`, `gap` apart in columns of equal width."""

    def draw_columns(box: FRect) -> None:
        for item, column in zip(items, split_row(box, len(items), gap), strict=True):
            item.draw(column.move_to(height=item.height))

    return Drawable(max(item.height for item in items), draw_columns)


def on_card(painter: Painter, content: Drawable) -> Drawable:
    """Return the content on a card, which is `CARD_PADDING` wider on each side."""

    def draw_card(box: FRect) -> None:
        painter.draw_tile(box, painter.scheme.panel, 18)
        content.draw(centred_box(box.center, box.width - 2 * CARD_PADDING, content.height))

    return Drawable(content.height + 28, draw_card)


def wrap_side_by_side(
    items: Sequence[WideDrawable], room: float, gap: float, *, is_centred: bool = False
) -> Drawable:
    """Return the items as one `Drawable`, `gap` apart in rows that are no wider than `room`."""

    def draw_row(row: list[WideDrawable], box: FRect) -> None:
        left = box.left + is_centred * (box.width + gap - sum(item.width + gap for item in row)) / 2
        for item in reversed(row):
            item.draw(FRect(left, box.top, item.width, item.height))
            left += item.width + gap

    # Reversing the items has the first row filled first.
    rows = reversed(wrap_into_rows(items[::-1], lambda item: item.width + gap, room + gap))
    return stack([Drawable(max(item.height for item in row), partial(draw_row, row)) for row in rows])


def draw_scrolling(
    painter: Painter, items: list[Drawable], box: FRect, gap: float, *, chosen: int = 0, state: object = None
) -> None:
    """Draw items one under another in a box, with a scroll bar if they overflow.

    The item with the index `chosen` is scrolled into sight whenever that index, or `state`, changes.
    """
    # An FRect is less exact than a float, and the extra half keeps rounding from causing an overflow.
    pane = painter.scroll.measure_pane("text", stack_height(items, gap), box.height + 0.5, _SCROLL_STEP)
    start, end = stack_height(items[:chosen], gap), stack_height(items[: chosen + 1], gap)
    pane.keep_in_view("chosen", (chosen, state), start, end)
    top = box.top - pane.offset
    with painter.clipped_to(box.inflate(8, 8)):
        for height, draw in items:
            if top < box.bottom and top + height > box.top:
                draw(FRect(box.left, top, box.width, height))
            top += height + gap
    if pane.overflow:
        _draw_scroll_bar(painter, pane, FRect(box.right + 4, box.top, _BAR_WIDTH, box.height))


def draw_scroll_arrow(painter: Painter, action: ScrollBy | None, box: FRect, arrow: str) -> None:
    """Draw an arrow button that scrolls. With no `action`, the arrow is faint and can't be clicked."""
    if action:
        painter.draw_tile(box, painter.make_clickable(box, action, painter.scheme.raised), 8)
    colour = painter.scheme.bright if action else painter.scheme.hole
    painter.draw_icon(arrow, box.center, min(box.size) * 0.7, colour)


def _draw_scroll_bar(painter: Painter, pane: Pane, box: FRect) -> None:
    track = centred_box(box.center, 8, box.height - 2 * _BAR_WIDTH - 12)
    painter.draw_rect(track, painter.scheme.hole, 4)
    share = track.height / (pane.visible + pane.overflow)
    thumb = FRect(track.left, track.top + pane.offset * share, 8, max(pane.visible * share, 8))
    painter.draw_rect(thumb, painter.scheme.edge, 4)
    (back, onward), size = pane.arrow_actions, (_BAR_WIDTH, _BAR_WIDTH)
    draw_scroll_arrow(painter, back, FRect(box.topleft, size), icons.UP)
    draw_scroll_arrow(painter, onward, FRect((box.left, box.bottom - _BAR_WIDTH), size), icons.DOWN)
