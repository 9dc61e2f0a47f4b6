"""The blocks of a result card."""

import math

from pygame import FRect

from pegwise.app.view.page import Distribution, Figures, Outcome
from pegwise.ui import paint
from pegwise.ui.window.buttons import on_go
from pegwise.ui.window.easel import Easel
from pegwise.ui.window.motion import ARRIVAL
from pegwise.ui.window.scrolling import Sketch, stacked, words
from pegwise.ui.window.stage import At
from pegwise.wording.sentence import Pegs, parts_of

_SPARKS = 21  # that fly out from a cracked code
_BAR = 30


def outcome(easel: Easel, block: Outcome, width: float) -> Sketch:
    faces = [face for part in parts_of(block.code) if isinstance(part, Pegs) for face in part.faces]
    pitch = min(width / len(faces), 84) if faces else 0

    def code(box: FRect) -> None:
        if block.is_won:
            _sparks(easel, box.center, box.width / 2)
        for hole, face in enumerate(faces):
            hop = block.is_won * math.sin(math.pi * easel.motion.progress(ARRIVAL, 0.5, hole * 0.06))
            centre = box.centerx + (hole - (len(faces) - 1) / 2) * pitch, box.centery + 4 - 12 * hop
            easel.peg(face, centre, pitch * 0.88)

    return stacked(
        [
            Sketch(pitch + 10, code),
            words(easel, block.headline, width, 46, easel.scheme.bright, bold=True, align="center"),
            words(easel, block.remark, width, 23, easel.scheme.soft, align="center"),
        ]
    )


def _sparks(easel: Easel, centre: At, reach: float) -> None:
    flown = easel.motion.progress(ARRIVAL, 1.1)
    for spark in range(_SPARKS if flown < 1 else 0):
        angle, far = spark * math.tau / _SPARKS, flown * (0.7 + 0.3 * (spark % 2))
        at = centre[0] + reach * far * math.cos(angle), centre[1] + reach * far * math.sin(angle) / 2
        colour = easel.scheme.bar if easel.is_retro else paint.colour_of(paint.LOGO[spark % len(paint.LOGO)])
        easel.dot(at, 4 + 16 * (1 - flown), colour)


def figures(easel: Easel, block: Figures) -> Sketch:
    def draw(box: FRect) -> None:
        for at, (figure, label) in enumerate(block.figures):
            pitch = box.width / len(block.figures)
            middle = box.left + (at + 0.5) * pitch
            easel.text(
                figure or "–",
                (middle, box.top + 22),
                36,
                easel.scheme.bright,
                align="center",
                bold=True,
                room=pitch,
            )
            easel.text(label, (middle, box.top + 56), 20, easel.scheme.soft, align="center", room=pitch)

    return Sketch(72 * bool(block.figures), draw)


def distribution(easel: Easel, block: Distribution, width: float) -> Sketch:
    scheme, most = easel.scheme, max(bar.size for bar in block.bars) or 1
    labels = max(easel.width(bar.label, 20, bold=True) for bar in block.bars) + 12

    def draw(box: FRect) -> None:
        for at, (label, size, text) in enumerate(block.bars):
            least = easel.width(text, 19, bold=True) + 20 if text else 6
            bar = FRect(
                box.left + labels,
                box.top + at * _BAR,
                max((box.width - labels) * size / most, least),
                _BAR - 5,
            )
            ground, ink = (scheme.go, on_go(easel)) if at == block.lit else (scheme.raised, scheme.bright)
            easel.text(label, (bar.left - 12, bar.centery), 20, scheme.bright, align="midright", bold=True)
            easel.tile(bar, ground, 6)
            easel.text(text, (bar.right - 10, bar.centery), 19, ink, align="midright", bold=True)

    return stacked(
        [words(easel, block.label, width, 20, scheme.soft), Sketch(len(block.bars) * _BAR, draw)], 4
    )
