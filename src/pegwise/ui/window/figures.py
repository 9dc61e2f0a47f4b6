"""The parts of a page that are pictures."""

import math
from collections.abc import Sequence
from itertools import accumulate, pairwise

from pygame import FRect

from pegwise.app.view.charts import SplitBar, Trend
from pegwise.app.view.page import Codes, Example
from pegwise.ui import paint
from pegwise.ui.window.easel import Easel
from pegwise.ui.window.marks import earned_peg
from pegwise.ui.window.scrolling import Sketch, stacked, words
from pegwise.ui.window.stage import At
from pegwise.wording.sentence import spaced

_SAMPLE, _GAP = 68, 6


def example(easel: Easel, block: Example, width: float) -> Sketch:
    pitch = min(58, width * 0.44 / len(block.code))
    indent = 130 + pitch * len(block.code)
    room = width - indent - 12
    heights = [_SAMPLE, *(max(easel.height(sample.text, 22, room) + 40, _SAMPLE) for sample in block.samples)]

    def draw(box: FRect) -> None:
        top = box.top
        for sample, height in zip([None, *block.samples], heights, strict=True):
            strip = FRect(box.left, top, box.width, height)
            easel.panel(strip, easel.scheme.column if sample else easel.scheme.shield)
            easel.text("Guess" if sample else "Code", (strip.left + 18, strip.centery), 23, easel.scheme.soft)
            for hole, key in enumerate(sample.turn.guess if sample else block.code):
                centre = strip.left + 104 + (hole + 0.5) * pitch, strip.centery
                earned_peg(
                    easel, block.faces[key], centre, pitch * 0.86, sample.earned[hole] if sample else None
                )
            if sample:
                easel.text(
                    str(sample.turn.mark), (box.left + indent, top + 20), 23, easel.scheme.gold, bold=True
                )
                easel.paragraph(
                    sample.text,
                    FRect(box.left + indent, top + 34, room, height - 38),
                    22,
                    easel.scheme.bright,
                )
            top += height + _GAP

    return Sketch(sum(heights) + _GAP * len(block.samples), draw)


def split_bar(easel: Easel, block: SplitBar, width: float) -> Sketch:
    """The part that the code was in is gold, and stands taller."""
    scheme = easel.scheme

    def bar(box: FRect) -> None:
        ends = accumulate((share * box.width for share in block.parts), initial=box.left)
        parts = [FRect(left, box.top + 4, right - left, box.height - 8) for left, right in pairwise(ends)]
        for at, part in enumerate(parts):
            part.width -= 2 * (part.width > 5)
            easel.panel(part, paint.mix(scheme.bar, scheme.panel, at % 2 * 0.4), 0)
        if block.earned_part is not None:
            earned = parts[block.earned_part]
            easel.panel(FRect(earned.left, box.top, max(earned.width, 4), box.height), scheme.gold_edge, 0)

    label = words(easel, spaced(block.label, block.code), width, 26, scheme.bright, bold=True)
    return stacked([label, Sketch(28, bar), words(easel, block.text, width, 21, scheme.soft)], 4)


def trend(easel: Easel, block: Trend) -> Sketch:
    """A dot for each game, and a line through their running average."""
    scheme = easel.scheme

    def draw(box: FRect) -> None:
        easel.panel(box, scheme.column)
        easel.text(block.label, (box.left + 18, box.top + 24), 21, scheme.soft, room=box.width - 36)
        plot = FRect(box.left + 84, box.top + 60, box.width - 114, box.height - 104)
        for share in (0, 0.5, 1):
            level = plot.bottom - share * plot.height
            easel.panel(FRect(plot.left, level, plot.width, 1.5), scheme.hole, 0)
            easel.text(f"{share:.0%}", (plot.left - 16, level), 18, scheme.soft, align="midright")
        easel.text(block.first, (plot.left, box.bottom - 20), 18, scheme.soft)
        easel.text(block.last, (plot.right, box.bottom - 20), 18, scheme.soft, align="midright")

        def points(shares: Sequence[float]) -> list[At]:
            pitch = plot.width / (len(shares) - 1)
            return [
                (plot.left + at * pitch, plot.bottom - share * plot.height) for at, share in enumerate(shares)
            ]

        for point in points(block.shares):
            easel.dot(point, 10, scheme.edge)
        easel.line(points(block.average), scheme.bar)

    return Sketch(220, draw)


def codes(easel: Easel, block: Codes, width: float) -> Sketch:
    holes = max(map(len, block.codes), default=1)
    pitch = 52 if len(block.codes) <= 3 else 35
    stride, down = holes * pitch + 22, pitch + 16
    length = max(int((width + 10) / stride), 1)

    def draw(box: FRect) -> None:
        for at, code in enumerate(block.codes):
            row, place = divmod(at, length)
            strip = FRect(box.left + place * stride, box.top + row * down, stride - 10, down - _GAP)
            easel.panel(strip, easel.scheme.column)
            for hole, key in enumerate(code):
                easel.peg(
                    block.faces[key], (strip.left + 6 + (hole + 0.5) * pitch, strip.centery), pitch * 0.9
                )

    return Sketch(math.ceil(len(block.codes) / length) * down, draw)
