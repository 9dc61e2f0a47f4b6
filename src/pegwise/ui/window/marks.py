"""Draws a guess's mark, as black and white pegs or as two counts, and pegs that are marked or covered."""

import math

from pygame import FRect

from pegwise.app.view.views import Look
from pegwise.core.marking import Earned, Mark
from pegwise.ui import paint
from pegwise.ui.looks import Colour
from pegwise.ui.window.painter import Painter
from pegwise.ui.window.shapes import Coords, offset_in_row
from pegwise.wording.sentence import Face

_COUNT_ROW = 27
COUNTS_HEIGHT = 2 * _COUNT_ROW + 8


def draw_marked_peg(painter: Painter, face: Face, centre: Coords, size: float, earned: Earned | None) -> None:
    """Draw a peg, with the black or white mark that it earned at its corner."""
    painter.draw_peg(face, centre, size)
    if earned in (Earned.EXACT, Earned.MISPLACED):
        corner = centre[0] + size * 0.44, centre[1] + size * 0.3
        painter.draw_mark(corner, max(size * 0.38, 13), exact=earned is Earned.EXACT)


def draw_hidden_peg(painter: Painter, centre: Coords, size: float) -> None:
    """Draw a covered peg of the secret, with a question mark on it."""
    scheme, ink = painter.scheme, painter.scheme.bright
    if painter.look is not Look.PSION:
        cover = scheme.raised if painter.look is Look.DARK else scheme.bright
        painter.draw_dot(centre, size, cover)
        ink = paint.WHITE
    painter.draw_text("?", centre, size * 0.68, ink, align="center", bold=True)


def tray_spacing(holes: int, width: float, height: float) -> tuple[float, int]:
    """Return the widest spacing at which a tray holds a mark for each hole, and the number in each row."""
    return max(
        (min(width / (per_row + 0.3), height / (math.ceil(holes / per_row) + 0.25)), per_row)
        for per_row in range(1, holes + 1)
    )


def draw_tray(painter: Painter, mark: Mark, holes: int, tray: FRect, progress: float) -> None:
    """Draw a mark's black pegs and then its white. `progress`, from 0 to 1, is how many have appeared."""
    painter.draw_tile(tray, painter.scheme.tray, 10, sunken=True)
    pitch, per_row = tray_spacing(holes, *tray.size)
    rows = math.ceil(holes / per_row)
    for index in range(holes):
        row, place = divmod(index, per_row)
        in_row = min(per_row, holes - row * per_row)
        x = tray.centerx + offset_in_row(place, in_row, pitch)
        y = tray.centery + offset_in_row(row, rows, pitch)
        if index < sum(mark) * progress:
            painter.draw_mark((x, y), pitch * 0.88, exact=index < mark.exact)
        else:
            painter.draw_empty_mark((x, y), pitch * 0.88)


def count_centres(box: FRect) -> list[Coords]:
    """Return the centres of the exact count and of the misplaced count, in a column's box for marks."""
    return [(box.centerx, box.top + 8 + (row + 0.5) * _COUNT_ROW) for row in range(2)]


def draw_counts(painter: Painter, counts: tuple[object, object], box: FRect, colour: Colour) -> None:
    """Draw the exact count in bold over the misplaced count, or the two letters that label them."""
    for row, (count, middle) in enumerate(zip(counts, count_centres(box), strict=True)):
        painter.draw_text(str(count), middle, 25, colour, align="center", bold=row == 0)
