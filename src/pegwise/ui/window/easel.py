"""Drawing in the units of a fixed stage, which is scaled to fit the window. Nothing is ever stretched."""

from collections.abc import Iterator
from contextlib import contextmanager

import pygame
from pygame import FRect, Rect

from pegwise.ui.paint import Colour, reacting
from pegwise.ui.pointer import Box, Pointer, Spot
from pegwise.ui.scroll import Gesture, Scroll
from pegwise.ui.window import fonts, sprites
from pegwise.ui.window.motion import Motion
from pegwise.wording.sentence import Face

STAGE = FRect(0, 0, 1280, 800)
LEADING = 1.28
At = tuple[float, float]


def around(centre: At, width: float, height: float | None = None) -> FRect:
    box = FRect(0, 0, width, width if height is None else height)
    box.center = centre
    return box


class Easel:
    def __init__(self, surface: pygame.Surface, pointer: Pointer, motion: Motion, scroll: Scroll) -> None:
        self.surface, self.pointer, self.motion, self.scroll = surface, pointer, motion, scroll
        self.live = True  # false while drawing what lies behind a dialog
        self.leave_above(0)
        pointer.spots = []

    def leave_above(self, height: float) -> None:
        """Fit the stage to the window with this much free above it, where places are negative."""
        size, tall = self.surface.size, STAGE.height + height
        self._scale = max(min(size[0] / STAGE.width, size[1] / tall), 0.05)
        self._left = (size[0] - STAGE.width * self._scale) / 2
        self._top = (size[1] - tall * self._scale) / 2 + height * self._scale

    @contextmanager
    def behind_dialog(self) -> Iterator[None]:
        """What is drawn meanwhile is dimmed, and can't be clicked or scrolled."""
        before = self.live, self.scroll
        self.live, self.scroll = False, Scroll()
        yield
        self.live, self.scroll = before
        self.surface.fill((96, 96, 110), special_flags=pygame.BLEND_RGB_MULT)

    @contextmanager
    def only_in(self, box: FRect) -> Iterator[None]:
        self.surface.set_clip(self.place(box))
        yield
        self.surface.set_clip(None)

    def pixels(self, length: float) -> int:
        return max(round(length * self._scale), 1)

    def place(self, box: FRect) -> Box:
        left, top = self._point(box.topleft)
        right, bottom = self._point(box.bottomright)
        return left, top, right - left, bottom - top

    def _point(self, at: At) -> tuple[int, int]:
        return round(self._left + at[0] * self._scale), round(self._top + at[1] * self._scale)

    def offer(self, spot: Spot) -> bool:
        """Make a spot clickable. True if the mouse is over it."""
        clip = self.surface.get_clip()
        if not (self.live and (seen := spot.within((clip.left, clip.top, clip.width, clip.height)))):
            return False
        self.pointer.spots.append(seen)
        return seen.holds(self.pointer.point)

    def reacting(self, box: FRect, click: Gesture, colour: Colour) -> Colour:
        """Make a box clickable, and give its colour as hovering and pressing change it."""
        hovered = self.offer(Spot(self.place(box), click))
        return reacting(colour, hovered=hovered, pressed=self.pointer.is_pressing(self.place(box)))

    def panel(self, box: FRect, colour: Colour, radius: float = 12, edge: Colour | None = None) -> None:
        rect = Rect(self.place(box))
        corner = min(self.pixels(radius) if radius else 0, rect.width // 2, rect.height // 2)
        if edge:
            self._rounded(rect, edge, corner)
            thickness = self.pixels(2.5)
            rect, corner = rect.inflate(-2 * thickness, -2 * thickness), corner - thickness
        self._rounded(rect, colour, corner)

    def _rounded(self, rect: Rect, colour: Colour, corner: int) -> None:
        corner = max(corner, 0)
        if corner:
            disc = sprites.disc(2 * corner, colour)
            for left in (rect.left, rect.right - 2 * corner):
                for top in (rect.top, rect.bottom - 2 * corner):
                    self.surface.blit(disc, (left, top))
        self.surface.fill(colour, rect.inflate(0, -2 * corner))
        for top in (rect.top, rect.bottom - corner):
            self.surface.fill(colour, (rect.left + corner, top, rect.width - 2 * corner, corner))

    def stamp(self, sprite: pygame.Surface, centre: At) -> None:
        self.surface.blit(sprite, sprite.get_rect(center=self._point(centre)))

    def dot(self, centre: At, size: float, colour: Colour) -> None:
        self.stamp(sprites.disc(self.pixels(size), colour), centre)

    def peg(self, face: Face, centre: At, size: float, *, grown: float = 1, opacity: float = 1) -> None:
        sprite = sprites.peg(face, self.pixels(size))
        if grown != 1 or opacity != 1:
            sprite = pygame.transform.smoothscale_by(sprite, max(grown, 0))
            sprite.set_alpha(round(255 * opacity))
        self.stamp(sprite, centre)

    def noted_peg(self, face: Face, centre: At, size: float, *, is_out: bool) -> None:
        if is_out:
            self.stamp(sprites.struck_peg(face, self.pixels(size)), centre)
        else:
            self.peg(face, centre, size)

    def ring(self, face: Face, centre: At, size: float, colour: Colour) -> None:
        """In the shape of the face's peg. `size` is the ring's own."""
        thickness = self.pixels(max(size / 18, 2.5))
        self.stamp(sprites.ring(self.pixels(size), colour, thickness, bool(face.colour)), centre)

    def no_mark(self, centre: At, size: float, colour: Colour) -> None:
        """A dash, since any dot could be taken for a black mark."""
        self.panel(around(centre, size * 0.42, max(size * 0.1, 2)), colour, 0)

    def mark(self, centre: At, size: float, *, exact: bool) -> None:
        self.stamp(sprites.mark(self.pixels(size), exact), centre)

    def text(
        self,
        text: str,
        at: At,
        size: float,
        colour: Colour,
        *,
        align: str = "midleft",
        bold: bool = False,
        room: float = STAGE.width,
    ) -> None:
        """One line, cut short if it needs more than `room`. `align` names the point of it that is `at`."""
        points = self.pixels(size)
        line = fonts.render(fonts.shorten(text, points, self.pixels(room), bold), points, colour, bold)
        self.surface.blit(line, line.get_rect(**{align: self._point(at)}))

    def width(self, text: str, size: float, *, bold: bool = False) -> float:
        return fonts.width(text, self.pixels(size), bold) / self._scale

    def wrap(self, text: str, size: float, room: float, *, bold: bool = False) -> tuple[str, ...]:
        return fonts.wrap(text, self.pixels(size), self.pixels(room), bold)

    def height(self, text: str, size: float, room: float, *, bold: bool = False) -> float:
        """Of a paragraph."""
        return len(self.wrap(text, size, room, bold=bold)) * size * LEADING

    def paragraph(self, text: str, box: FRect, size: float, colour: Colour, *, bold: bool = False) -> None:
        """Wrapped, centred from top to bottom, and set smaller if it wouldn't fit."""
        while len(lines := self.wrap(text, size, box.width, bold=bold)) * size * LEADING > box.height + 1:
            if (size := size - 1) < 12:
                break
        for row, line in enumerate(lines):
            middle = box.centery + (row - (len(lines) - 1) / 2) * size * LEADING
            self.text(line, (box.left, middle), size, colour, bold=bold)
