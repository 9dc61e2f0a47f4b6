"""Draws shapes and records hotspots, on a virtual screen of 1280 by 800 that is scaled to fit the window."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise

import pygame
from pygame import FRect, Rect, Surface

from pegwise.app.view.views import Look, View
from pegwise.ui.looks import BOARD_SCHEMES, SCHEMES, Colour
from pegwise.ui.paint import BLACK, WHITE, mix
from pegwise.ui.pointer import Box, Hotspot, Pointer
from pegwise.ui.scroll import Action, ScrollState
from pegwise.ui.window import sprites
from pegwise.ui.window.animations import Animations

VIRTUAL_SCREEN = FRect(0, 0, 1280, 800)
Coords = tuple[float, float]
_BANDS = 16  # the steps in which a board's face shades from top to bottom


def centred_box(centre: Coords, width: float, height: float | None = None) -> FRect:
    """Return a box with this centre. It is square unless a height is given."""
    box = FRect(0, 0, width, width if height is None else height)
    box.center = centre
    return box


def offset_in_row(index: int, count: int, pitch: float) -> float:
    """Return how far item number `index` is from the middle of a row of `count` items, `pitch` apart."""
    return (index - (count - 1) / 2) * pitch


def split_row(row: FRect, count: int, gap: float) -> list[FRect]:
    """Split a box into `count` equal boxes side by side, `gap` apart."""
    pitch = (row.width + gap) / count
    return [FRect(row.left + index * pitch, row.top, pitch - gap, row.height) for index in range(count)]


class ShapePainter:
    """Draws shapes on one frame, in the view's look. Places and sizes are in the virtual screen's units."""

    def __init__(
        self, surface: Surface, view: View, pointer: Pointer, animations: Animations, scroll: ScrollState
    ) -> None:
        self.surface, self.pointer, self.animations, self.scroll = surface, pointer, animations, scroll
        self._on_pegs = view.on_pegs
        self._set_style(Look.DARK if view.look is Look.SYSTEM else view.look, is_on_board=False)
        self.is_interactive = True  # false while drawing what lies behind a dialog
        self.fit_to_window(0)
        pointer.spots = []

    def _set_style(self, look: Look, is_on_board: bool) -> None:
        self.look, self._is_on_board = look, is_on_board
        self.scheme = (BOARD_SCHEMES if is_on_board else SCHEMES)[look]
        self.is_retro = look in (Look.AMIGA, Look.PSION)
        # The colour for text on `scheme.go`, the main button's colour. The Psion's screen has no white.
        self.text_on_go = self.scheme.field if look is Look.PSION else WHITE

    @contextmanager
    def styled(self, look: Look | None = None, *, on_board: bool = False) -> Iterator[None]:
        """Draw the block in another look, or in the colours of the board and all that stands on it."""
        before = self.look, self._is_on_board
        self._set_style(look or self.look, on_board)
        yield
        self._set_style(*before)

    def fit_to_window(self, room_above: float) -> None:
        """Scale and centre the virtual screen, with some free room above it, where y is negative."""
        size, height = self.surface.size, VIRTUAL_SCREEN.height + room_above
        self._scale = max(min(size[0] / VIRTUAL_SCREEN.width, size[1] / height), 0.05)
        self._left = (size[0] - VIRTUAL_SCREEN.width * self._scale) / 2
        self._top = (size[1] - height * self._scale) / 2 + room_above * self._scale

    @contextmanager
    def zoomed(self, factor: float, centre: Coords) -> Iterator[None]:
        """Draw the block `factor` times as large, with its origin at `centre`."""
        before = self._scale, self._left, self._top
        self._left, self._top = self._pixel_point(centre)
        self._scale *= factor
        yield
        self._scale, self._left, self._top = before

    @contextmanager
    def shrunk_to_fit(self, box: FRect, width: float) -> Iterator[FRect]:
        """Draw the block smaller if it needs more `width` than the box has. Yield the box to draw it in."""
        if width <= box.width:
            yield box
        else:
            with self.zoomed(box.width / width, box.center):
                yield centred_box((0, 0), width, box.height)

    @contextmanager
    def behind_dialog(self) -> Iterator[None]:
        """Dim what is drawn during the block, and keep it from being clicked or scrolled."""
        before = self.is_interactive, self.scroll
        self.is_interactive, self.scroll = False, ScrollState()
        yield
        self.is_interactive, self.scroll = before
        self.surface.fill((145, 145, 155), special_flags=pygame.BLEND_RGB_MULT)

    @contextmanager
    def clipped_to(self, box: FRect) -> Iterator[None]:
        """Confine the drawing and the hotspots of the block to the box."""
        self.surface.set_clip(self.pixel_box(box))
        yield
        self.surface.set_clip(None)

    def pixels(self, length: float) -> int:
        """Convert a length on the virtual screen to a number of pixels, 1 at least."""
        return max(round(length * self._scale), 1)

    def pixel_box(self, box: FRect) -> Box:
        (x, y, width, height), scale = box, self._scale
        x, y = self._left + x * scale, self._top + y * scale
        left, top = round(x), round(y)
        return left, top, round(x + width * scale) - left, round(y + height * scale) - top

    def _pixel_point(self, point: Coords) -> tuple[int, int]:
        return round(self._left + point[0] * self._scale), round(self._top + point[1] * self._scale)

    def add_spot(self, box: FRect, click: Action, *, symbol: str = "", hole: int | None = None) -> bool:
        """Make the visible part of a box a `Hotspot`, and return whether the mouse is over that part."""
        visible = self.surface.get_clip().clip(self.pixel_box(box))
        if not (self.is_interactive and visible):
            return False
        self.pointer.spots.append(Hotspot((visible.x, visible.y, visible.w, visible.h), click, symbol, hole))
        return visible.collidepoint(self.pointer.point)

    def make_clickable(self, box: FRect, click: Action, colour: Colour) -> Colour:
        """Make a box clickable, and return `colour` as the mouse's hovering or pressing changes it."""
        if not self.add_spot(box, click):
            return colour
        is_pressed = self.pointer.is_pressing(self.pixel_box(box))
        return mix(colour, BLACK, 0.18) if is_pressed else mix(colour, self.scheme.bright, 0.07)

    def draw_rect(self, box: FRect, colour: Colour, radius: float = 12, edge: Colour | None = None) -> None:
        """Draw a flat rectangle, outlined in any `edge` colour. The retro looks have square corners."""
        rect = Rect(self.pixel_box(box))
        corner = self.pixels(radius) if radius and not self.is_retro else 0
        corner = min(corner, rect.width // 2, rect.height // 2)
        if edge:
            self._fill_rounded(rect, edge, corner)
            thickness = self.pixels(2.5)
            rect, corner = rect.inflate(-2 * thickness, -2 * thickness), corner - thickness
        self._fill_rounded(rect, colour, corner)

    def draw_tile(
        self, box: FRect, colour: Colour, radius: float = 12, edge: Colour | None = None, sunken: bool = False
    ) -> None:
        """Draw a rectangle that stands out, as a button does: bevelled on an Amiga, outlined on a Psion."""
        if not (self.is_retro or edge):
            # A shadow lies under a raised tile's foot, and inside a sunken one's top.
            shadow = mix(colour, BLACK, 0.3) if sunken else mix(self.scheme.night, BLACK, 0.13)
            strip = FRect(box.topleft, (box.width, min(2 * radius + 4, box.height)))
            self.draw_rect(strip if sunken else strip.move_to(bottom=box.bottom + 2), shadow, radius)
            box = FRect(box.left, box.top + 2.5, box.width, box.height - 2.5) if sunken else box
        self.draw_rect(box, colour, radius, edge)
        rect, line = Rect(self.pixel_box(box)), self.pixels(2)
        if self.look is Look.PSION:
            pygame.draw.rect(self.surface, self.scheme.bright, rect, self.pixels(4) if edge else line)
        elif self.look is Look.AMIGA and not edge:
            top_left, bottom_right = (BLACK, WHITE) if sunken else (WHITE, BLACK)
            self.surface.fill(top_left, (rect.left, rect.top, line, rect.height))
            self.surface.fill(top_left, (rect.left, rect.top, rect.width, line))
            self.surface.fill(bottom_right, (rect.right - line, rect.top, line, rect.height))
            self.surface.fill(bottom_right, (rect.left, rect.bottom - line, rect.width, line))

    def draw_card(self, box: FRect, edge: Colour | None = None) -> None:
        self.draw_tile(box, self.scheme.panel, 18, edge)

    def draw_clickable_tile(
        self, box: FRect, click: Action, colour: Colour, radius: float = 12, edge: Colour | None = None
    ) -> None:
        self.draw_tile(box, self.make_clickable(box, click, colour), radius, edge)

    def draw_slab(self, box: FRect) -> None:
        """Draw the body of a board: a thick slab whose face is lit from above."""
        scheme, radius = BOARD_SCHEMES[self.look], min(20, box.height / 4)
        if self.is_retro:
            self.draw_tile(box, scheme.panel, sunken=True)
            return
        top = FRect(box.topleft, (box.width, 2 * radius))
        self.draw_rect(top.move_to(bottom=box.bottom + 3), mix(scheme.hole, BLACK, 0.4), radius)
        self.draw_rect(top.move_to(bottom=box.bottom - 2), scheme.night, radius)
        self.draw_rect(top, mix(scheme.panel, WHITE, 0.18), radius)
        self.draw_rect(top.move(0, 2), scheme.panel, radius)
        height = (box.height - 2 * radius) / _BANDS
        for band in range(_BANDS):
            strip = FRect(box.left, box.top + radius + band * height, box.width, height + 1)
            self.surface.fill(mix(scheme.panel, scheme.night, band / (_BANDS - 1)), self.pixel_box(strip))

    def _fill_rounded(self, rect: Rect, colour: Colour, corner: int) -> None:
        """Fill a rectangle that is given in pixels, with smooth corners of the radius `corner`."""
        corner = max(corner, 0)
        if corner:
            disc = sprites.disc(2 * corner, colour)
            for left in (rect.left, rect.right - 2 * corner):
                for top in (rect.top, rect.bottom - 2 * corner):
                    self.surface.blit(disc, (left, top))
        self.surface.fill(colour, rect.inflate(0, -2 * corner))
        for top in (rect.top, rect.bottom - corner):
            self.surface.fill(colour, (rect.left + corner, top, rect.width - 2 * corner, corner))

    def draw_sprite(self, sprite: Surface, centre: Coords) -> None:
        self.surface.blit(sprite, sprite.get_rect(center=self._pixel_point(centre)))

    def draw_dot(self, centre: Coords, size: float, colour: Colour) -> None:
        self.draw_sprite(sprites.disc(self.pixels(size), colour), centre)

    def draw_line(self, points: Sequence[Coords], colour: Colour) -> None:
        for start, end in pairwise(map(self._pixel_point, points)):
            pygame.draw.aaline(self.surface, colour, start, end, self.pixels(4))

    def draw_icon(self, path: str, centre: Coords, size: float, colour: Colour, stroke: float = 2.6) -> None:
        self.draw_sprite(sprites.icon(path, self.pixels(size), colour, stroke), centre)
