"""Things one under another, which scroll where they don't all fit."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from pegwise.ui import icons
from pegwise.ui.looks import Colour
from pegwise.ui.scroll import Pane, Slide
from pegwise.ui.window.easel import Easel
from pegwise.ui.window.stage import around

_ROW = 40
_BAR = 28  # across, in the margin to the right of what scrolls


class Sketch(NamedTuple):
    """How tall something is, and how to draw it once its place is known."""

    height: float
    draw: Callable[[FRect], None]


def words(
    easel: Easel,
    text: str,
    width: float,
    size: float,
    colour: Colour,
    *,
    bold: bool = False,
    align: str = "midleft",
) -> Sketch:
    return Sketch(
        easel.height(text, size, width, bold=bold),
        lambda box: easel.paragraph(text, box, size, colour, bold=bold, align=align),
    )


def height_of(sketches: Sequence[Sketch], gap: float) -> float:
    return max(sum(sketch.height + gap for sketch in sketches) - gap, 0)


def stacked(sketches: Sequence[Sketch], gap: float = 0) -> Sketch:
    def draw(box: FRect) -> None:
        top = box.top
        for sketch in sketches:
            sketch.draw(FRect(box.left, top, box.width, sketch.height))
            top += sketch.height + gap

    return Sketch(height_of(sketches, gap), draw)


def draw_scrolling(
    easel: Easel, sketches: Sequence[Sketch], box: FRect, gap: float, *, chosen: int = 0, state: object = None
) -> None:
    """The chosen one comes into sight whenever the choice, or the `state`, changes."""
    whole = height_of(sketches, gap)
    # A box keeps its size less exactly than a float, and mustn't scroll for that.
    pane = easel.scroll.pane("text", whole, box.height + 0.5, _ROW)
    pane.follow(
        "chosen", (chosen, state), height_of(sketches[:chosen], gap), height_of(sketches[: chosen + 1], gap)
    )
    top = box.top - pane.top
    with easel.only_in(box.inflate(8, 0)):
        for height, draw in sketches:
            if top < box.bottom and top + height > box.top:
                draw(FRect(box.left, top, box.width, height))
            top += height + gap
    if pane.hidden:
        _bar(easel, pane, FRect(box.right + 4, box.top, _BAR, box.height))


def arrow_button(easel: Easel, way: Slide | None, box: FRect, arrow: str) -> None:
    """Faint, where there is no more that way."""
    if way:
        easel.tile(box, easel.reacting(box, way, easel.scheme.raised), 8)
    easel.icon(arrow, box.center, min(box.size) * 0.7, easel.scheme.bright if way else easel.scheme.hole)


def _bar(easel: Easel, pane: Pane, box: FRect) -> None:
    track = around(box.center, 8, box.height - 2 * _BAR - 12)
    easel.panel(track, easel.scheme.column, 4)
    share = track.height / (pane.room + pane.hidden)
    easel.panel(
        FRect(track.left, track.top + pane.top * share, 8, max(pane.room * share, 8)), easel.scheme.edge, 4
    )
    back, on = pane.ways
    arrow_button(easel, back, FRect(box.left, box.top, _BAR, _BAR), icons.UP)
    arrow_button(easel, on, FRect(box.left, box.bottom - _BAR, _BAR, _BAR), icons.DOWN)
