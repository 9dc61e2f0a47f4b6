"""The parts of a page that are pictures."""

import math

from pygame import FRect

from pegwise.ui.fitting import labelled_every
from pegwise.ui.window.easel import Easel
from pegwise.ui.window.marks import earned_peg
from pegwise.ui.window.scrolling import Sketch
from pegwise.view.page import Codes, Example, Histogram

_SAMPLE, _GAP = 68, 6
_FIGURE = 19  # the size of a histogram's figures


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


def histogram(easel: Easel, block: Histogram) -> Sketch:
    def draw(box: FRect) -> None:
        easel.panel(box, easel.scheme.column)
        easel.text(block.label, (box.left + 18, box.top + 24), 21, easel.scheme.soft, room=box.width - 36)
        pitch = min(80, (box.width - 60) / max(len(block.bars), 1))
        floor, most = box.bottom - 38, max((bar.size for bar in block.bars), default=0) or 1
        labels = labelled_every([easel.width(bar.label, _FIGURE, bold=True) + 4 for bar in block.bars], pitch)
        figures = labelled_every([easel.width(bar.text, _FIGURE) + 2 for bar in block.bars], pitch)
        for at, (label, size, text) in enumerate(block.bars):
            middle = box.centerx + (at - (len(block.bars) - 1) / 2) * pitch
            height = 3 + 136 * max(size, 0) / most
            easel.panel(
                FRect(middle - pitch * 0.38, floor - height, pitch * 0.76, height), easel.scheme.bar, 5
            )
            if at in labels:
                easel.text(
                    label, (middle, floor + 18), _FIGURE, easel.scheme.bright, align="center", bold=True
                )
            if at in figures:
                # A figure wider than its bar would run into the next, so it stands clear of them all.
                above = floor - (height if figures.step == 1 else 139) - 14
                easel.text(text, (middle, above), _FIGURE, easel.scheme.soft, align="center")

    return Sketch(250, draw)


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
