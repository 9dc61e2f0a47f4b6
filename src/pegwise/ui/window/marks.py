"""A guess's marks: as black and white pegs, or as two counts."""

import math

from pygame import FRect

from pegwise.app.view.looks import Look
from pegwise.core.marking import Earned, Mark
from pegwise.ui import paint
from pegwise.ui.looks import Colour
from pegwise.ui.window.easel import Easel
from pegwise.ui.window.stage import At
from pegwise.wording.sentence import Face

_COUNT_ROW = 27
COUNTS_HEIGHT = 2 * _COUNT_ROW + 8


def earned_peg(easel: Easel, face: Face, centre: At, size: float, earned: Earned | None) -> None:
    """A peg, wearing the mark that it earned."""
    easel.peg(face, centre, size)
    if earned in (Earned.EXACT, Earned.MISPLACED):
        corner = centre[0] + size * 0.44, centre[1] + size * 0.3
        easel.mark(corner, max(size * 0.38, 13), exact=earned is Earned.EXACT)


def hidden_peg(easel: Easel, centre: At, size: float) -> None:
    scheme, ink = easel.scheme, easel.scheme.bright
    if easel.look is not Look.PSION:
        cover = scheme.raised if easel.look is Look.DARK else scheme.bright
        easel.dot(centre, size, cover)
        ink = paint.WHITE
    easel.text("?", centre, size * 0.68, ink, align="center", bold=True)


def tray_pitch(holes: int, width: float, height: float) -> tuple[float, int]:
    """How far apart marks can stand in a tray, and how many to a row for that."""
    return max(
        (min(width / (length + 0.3), height / (math.ceil(holes / length) + 0.25)), length)
        for length in range(1, holes + 1)
    )


def draw_tray(easel: Easel, mark: Mark, holes: int, tray: FRect, shown: float) -> None:
    """All the black ones, and then the white. `shown` is the share of them that have arrived."""
    easel.tile(tray, easel.scheme.tray, 10, sunken=True)
    pitch, length = tray_pitch(holes, *tray.size)
    rows = math.ceil(holes / length)
    for at in range(holes):
        row, place = divmod(at, length)
        in_row = min(length, holes - row * length)
        centre = (
            tray.centerx + (place - (in_row - 1) / 2) * pitch,
            tray.centery + (row - (rows - 1) / 2) * pitch,
        )
        if at < sum(mark) * shown:
            easel.mark(centre, pitch * 0.88, exact=at < mark.exact)
        else:
            easel.no_mark(centre, pitch * 0.88)


def count_places(tray: FRect) -> list[At]:
    """Of the exact count, and of the misplaced."""
    return [(tray.centerx, tray.top + 8 + (row + 0.5) * _COUNT_ROW) for row in range(2)]


def draw_counts(easel: Easel, counts: tuple[object, object], tray: FRect, colour: Colour) -> None:
    for row, (count, middle) in enumerate(zip(counts, count_places(tray), strict=True)):
        easel.text(str(count), middle, 25, colour, align="center", bold=row == 0)
