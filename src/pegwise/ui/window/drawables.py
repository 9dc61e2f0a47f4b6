"""Things that are measured before they are drawn, so that they can be stacked and scrolled."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from pygame import FRect

from pegwise.ui import icons
from pegwise.ui.looks import Colour
from pegwise.ui.scroll import Pane, ScrollBy
from pegwise.ui.sizing import wrap_into_rows
from pegwise.ui.window.painter import Painter
from pegwise.ui.window.shapes import Coords, centred_box

CARD_PADDING = 22
_SCROLL_STEP = 40
_BAR_WIDTH = 28  # of the scroll bar, in the margin to the right of what scrolls


class Drawable(NamedTuple):
    """Something that has been measured, with a function that draws it in a given box."""

    height: float
    draw: Callable[[FRect], None]
    width: float = 0  # it needs one only to be drawn by `draw_at`, or to stand beside others

    def draw_at(self, left: float, top: float) -> None:
        self.draw(FRect(left, top, self.width, self.height))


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
        width,
    )


def lay_out_key_entry(
    painter: Painter, draw_sign: Callable[[Coords, float], None], meaning: str, room: float, size: float = 19
) -> Drawable:
    """Lay out a sign with its meaning beside it. `draw_sign` is given the sign's centre and its size."""
    indent = size * 2
    text = lay_out_text(painter, meaning, room - indent, size, painter.scheme.bright)

    def draw_entry(box: FRect) -> None:
        draw_sign((box.left + indent * 0.42, box.centery), size * 1.1)
        text.draw(FRect(box.left + indent, box.top, room - indent, box.height))

    return Drawable(text.height + 3, draw_entry, min(indent + painter.text_width(meaning, size), room))


def stack_height(items: Sequence[Drawable], gap: float) -> float:
    return max(sum(item.height + gap for item in items) - gap, 0)


def stack(items: Sequence[Drawable], gap: float = 0) -> Drawable:
    """Return the items as one `Drawable`, one under another and `gap` apart."""

    def draw_items(box: FRect) -> None:
        top = box.top
        for item in items:
            item.draw(FRect(box.left, top, box.width, item.height))
            top += item.height + gap

    return Drawable(stack_height(items, gap), draw_items, max((item.width for item in items), default=0))


def stand_abreast(items: Sequence[Drawable], gap: float) -> Drawable:
    """Return the items as one `Drawable`, side by side and `gap` apart, with their tops level."""
    *lefts, right = accumulate((item.width + gap for item in items), initial=0)

    def draw_items(box: FRect) -> None:
        for item, left in zip(items, lefts, strict=True):
            item.draw_at(box.left + left, box.top)

    return Drawable(max(item.height for item in items), draw_items, right - gap)


def wrap_side_by_side(
    items: Sequence[Drawable], room: float, gap: float, *, is_centred: bool = False
) -> Drawable:
    """Return the items as one `Drawable`, `gap` apart in rows that are no wider than `room`."""

    def draw_row(row: Drawable, box: FRect) -> None:
        row.draw_at(box.left + is_centred * (room - row.width) / 2, box.top)

    rows = (
        stand_abreast(row, gap) for row in wrap_into_rows(items, lambda item: item.width + gap, room + gap)
    )
    return stack([Drawable(row.height, partial(draw_row, row), room) for row in rows])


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
        for height, draw, _width in items:
            if top < box.bottom and top + height > box.top:
                draw(FRect(box.left, top, box.width, height))
            top += height + gap
    if pane.overflow:
        _draw_scroll_bar(painter, pane, FRect(box.right + 4, box.top, _BAR_WIDTH, box.height))


def draw_scroll_arrow(painter: Painter, action: ScrollBy | None, box: FRect, arrow: str) -> None:
    """Draw an arrow button that scrolls. With no `action`, the arrow is faint and can't be clicked."""
    if action:
        painter.draw_clickable_tile(box, action, painter.scheme.raised, 8)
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
