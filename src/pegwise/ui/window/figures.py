"""Lays out the blocks of a page that are pictures: examples, charts and codes."""

import math
from itertools import accumulate, pairwise

from pygame import FRect

from pegwise.app.view.charts import SplitBar, Trend
from pegwise.app.view.page import Codes, Example
from pegwise.ui import paint
from pegwise.ui.window.drawables import Drawable, lay_out_text, stack
from pegwise.ui.window.marks import draw_marked_peg
from pegwise.ui.window.painter import Painter
from pegwise.wording.sentence import spaced

_EXAMPLE_ROW_HEIGHT, _GAP = 68, 6


def lay_out_example(painter: Painter, block: Example, width: float) -> Drawable:
    """Lay out a worked example: a secret, and guesses at it with their marks explained."""
    scheme, pitch = painter.scheme, min(58, width * 0.44 / len(block.code))
    indent = 130 + pitch * len(block.code)
    room = width - indent - 12
    heights: list[float] = [_EXAMPLE_ROW_HEIGHT]
    for sample in block.samples:
        heights.append(max(painter.paragraph_height(sample.text, 22, room) + 40, _EXAMPLE_ROW_HEIGHT))

    def draw_example(box: FRect) -> None:
        x, top = box.left + indent, box.top
        for sample, height in zip([None, *block.samples], heights, strict=True):  # None is the secret's row
            row = FRect(box.left, top, box.width, height)
            painter.draw_rect(row, scheme.column if sample else scheme.shield)
            painter.draw_text("Guess" if sample else "Code", (row.left + 18, row.centery), 23, scheme.soft)
            for hole, key in enumerate(sample.turn.guess if sample else block.code):
                centre = row.left + 104 + (hole + 0.5) * pitch, row.centery
                earned = sample.earned[hole] if sample else None
                draw_marked_peg(painter, block.faces[key], centre, pitch * 0.86, earned)
            if sample:
                painter.draw_text(str(sample.turn.mark), (x, top + 20), 23, scheme.gold, bold=True)
                painter.draw_paragraph(sample.text, FRect(x, top + 34, room, height - 38), 22, scheme.bright)
            top += height + _GAP

    return Drawable(sum(heights) + _GAP * len(block.samples), draw_example)


def lay_out_split_bar(painter: Painter, block: SplitBar, width: float) -> Drawable:
    """Lay out a bar that shows how a guess divides the codes. The secret's part is gold, and taller."""
    scheme = painter.scheme

    def draw_bar(box: FRect) -> None:
        ends = accumulate((share * box.width for share in block.parts), initial=box.left)
        parts = [FRect(left, box.top + 4, right - left, box.height - 8) for left, right in pairwise(ends)]
        for index, part in enumerate(parts):
            part.width -= 2 * (part.width > 5)
            painter.draw_rect(part, paint.mix(scheme.bar, scheme.panel, index % 2 * 0.4), 0)
        if block.earned_part is not None:
            earned = parts[block.earned_part]
            gold = FRect(earned.left, box.top, max(earned.width, 4), box.height)
            painter.draw_rect(gold, scheme.gold_edge, 0)

    label = lay_out_text(painter, spaced(block.label, block.code), width, 26, scheme.bright, bold=True)
    caption = lay_out_text(painter, block.text, width, 21, scheme.soft)
    return stack([label, Drawable(28, draw_bar), caption], 4)


def lay_out_trend(painter: Painter, block: Trend) -> Drawable:
    """Lay out a chart with a dot for each game, and a line for their running average."""
    scheme = painter.scheme

    def draw_chart(box: FRect) -> None:
        painter.draw_rect(box, scheme.column)
        painter.draw_text(block.label, (box.left + 18, box.top + 24), 21, scheme.soft, room=box.width - 36)
        plot = FRect(box.left + 84, box.top + 60, box.width - 114, box.height - 104)
        for share in (0, 0.5, 1):
            level = plot.bottom - share * plot.height
            painter.draw_rect(FRect(plot.left, level, plot.width, 1.5), scheme.hole, 0)
            painter.draw_text(f"{share:.0%}", (plot.left - 16, level), 18, scheme.soft, align="midright")
        painter.draw_text(block.first, (plot.left, box.bottom - 20), 18, scheme.soft)
        painter.draw_text(block.last, (plot.right, box.bottom - 20), 18, scheme.soft, align="midright")

        pitch, average_line = plot.width / (len(block.shares) - 1), []
        for index, (share, average) in enumerate(zip(block.shares, block.average, strict=True)):
            x = plot.left + index * pitch
            painter.draw_dot((x, plot.bottom - share * plot.height), 10, scheme.edge)
            average_line.append((x, plot.bottom - average * plot.height))
        painter.draw_line(average_line, scheme.bar)

    return Drawable(220, draw_chart)


def lay_out_codes(painter: Painter, block: Codes, width: float) -> Drawable:
    """Lay out codes as strips of pegs, as many to a row as fit."""
    holes = max(map(len, block.codes), default=1)
    pitch = 52 if len(block.codes) <= 3 else 35
    stride, row_height = holes * pitch + 22, pitch + 16
    per_row = max(int((width + 10) / stride), 1)

    def draw_codes(box: FRect) -> None:
        for index, code in enumerate(block.codes):
            row, place = divmod(index, per_row)
            corner = box.left + place * stride, box.top + row * row_height
            strip = FRect(corner, (stride - 10, row_height - _GAP))
            painter.draw_rect(strip, painter.scheme.column)
            for hole, key in enumerate(code):
                centre = strip.left + 6 + (hole + 0.5) * pitch, strip.centery
                painter.draw_peg(block.faces[key], centre, pitch * 0.9)

    return Drawable(math.ceil(len(block.codes) / per_row) * row_height, draw_codes)
