"""Lays out the blocks of a game's result."""

import math
from functools import partial

from pygame import FRect

from pegwise.app.view.page import Distribution, Figures, Outcome
from pegwise.ui import paint
from pegwise.ui.window.animations import ARRIVAL
from pegwise.ui.window.drawables import Drawable, lay_out_text, stack
from pegwise.ui.window.painter import Painter
from pegwise.ui.window.shapes import Coords, offset_in_row
from pegwise.wording.sentence import Pegs, parts_of

_SPARKS = 21  # how many fly out from a cracked code
_BAR_PITCH = 30


def lay_out_block(painter: Painter, block: Outcome | Figures | Distribution, width: float) -> Drawable:
    match block:
        case Outcome():
            return _lay_out_outcome(painter, block, width)
        case Figures():
            return _lay_out_figures(painter, block)
        case Distribution():
            return _lay_out_distribution(painter, block, width)


def _lay_out_outcome(painter: Painter, block: Outcome, width: float) -> Drawable:
    """Lay out how a game ended: its secret, which hops if it was cracked, a headline and a remark."""
    faces = [face for part in parts_of(block.code) if isinstance(part, Pegs) for face in part.faces]
    pitch = min(width / len(faces), 84) if faces else 0

    def draw_secret(box: FRect) -> None:
        if block.is_won:
            _draw_sparks(painter, box.center, box.width / 2)
        for hole, face in enumerate(faces):
            hop = block.is_won * math.sin(math.pi * painter.animations.progress(ARRIVAL, 0.5, hole * 0.06))
            centre = box.centerx + offset_in_row(hole, len(faces), pitch), box.centery + 4 - 12 * hop
            painter.draw_peg(face, centre, pitch * 0.88)

    scheme = painter.scheme
    headline = lay_out_text(painter, block.headline, width, 46, scheme.bright, bold=True, align="center")
    remark = lay_out_text(painter, block.remark, width, 23, scheme.soft, align="center")
    return stack([Drawable(pitch + 10, draw_secret), headline, remark])


def _draw_sparks(painter: Painter, centre: Coords, reach: float) -> None:
    """Draw the sparks that fly out from a cracked secret, as far as their animation has got."""
    flown = painter.animations.progress(ARRIVAL, 1.1)
    for spark in range(_SPARKS if flown < 1 else 0):
        angle, distance = spark * math.tau / _SPARKS, flown * (0.7 + 0.3 * (spark % 2))
        x = centre[0] + reach * distance * math.cos(angle)
        y = centre[1] + reach * distance * math.sin(angle) / 2
        colour = paint.colour_of(paint.LOGO[spark % len(paint.LOGO)])
        painter.draw_dot((x, y), 4 + 16 * (1 - flown), painter.scheme.bar if painter.is_retro else colour)


def _lay_out_figures(painter: Painter, block: Figures) -> Drawable:
    """Lay out a row of large numbers, each over its label."""
    scheme = painter.scheme

    def draw_figures(box: FRect) -> None:
        for index, (figure, label) in enumerate(block.figures):
            pitch = box.width / len(block.figures)
            x = box.left + (index + 0.5) * pitch
            draw_centred = partial(painter.draw_text, align="center", room=pitch)
            draw_centred(figure or "–", (x, box.top + 22), 36, scheme.bright, bold=True)
            draw_centred(label, (x, box.top + 56), 20, scheme.soft)

    return Drawable(72 * bool(block.figures), draw_figures)


def _lay_out_distribution(painter: Painter, block: Distribution, width: float) -> Drawable:
    """Lay out a chart of horizontal bars under its caption."""
    scheme, most = painter.scheme, max(bar.size for bar in block.bars) or 1
    label_width = max(painter.text_width(bar.label, 20, bold=True) for bar in block.bars) + 12

    def draw_bars(box: FRect) -> None:
        for index, (label, size, text) in enumerate(block.bars):
            least = painter.text_width(text, 19, bold=True) + 20 if text else 6
            length = max((box.width - label_width) * size / most, least)
            bar = FRect(box.left + label_width, box.top + index * _BAR_PITCH, length, _BAR_PITCH - 5)
            is_lit, y = index == block.lit, bar.centery
            colour, ink = (scheme.go, painter.text_on_go) if is_lit else (scheme.raised, scheme.bright)
            painter.draw_text(label, (bar.left - 12, y), 20, scheme.bright, align="right", bold=True)
            painter.draw_tile(bar, colour, 6)
            painter.draw_text(text, (bar.right - 10, y), 19, ink, align="right", bold=True)

    caption = lay_out_text(painter, block.label, width, 20, scheme.soft)
    return stack([caption, Drawable(len(block.bars) * _BAR_PITCH, draw_bars)], 4)
