"""Shapes and clickable spots, in the units of a fixed stage that is scaled to fit the window."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise

import pygame
from pygame import FRect, Rect

from pegwise.app.view.looks import Look
from pegwise.app.view.views import View
from pegwise.ui.looks import SCHEMES, Colour
from pegwise.ui.paint import BLACK, WHITE, mix
from pegwise.ui.pointer import Box, Pointer, Spot
from pegwise.ui.scroll import Gesture, Scroll
from pegwise.ui.window import sprites
from pegwise.ui.window.motion import Motion

STAGE = FRect(0, 0, 1280, 800)
At = tuple[float, float]


def around(centre: At, width: float, height: float | None = None) -> FRect:
    box = FRect(0, 0, width, width if height is None else height)
    box.center = centre
    return box


class Stage:
    def __init__(
        self, surface: pygame.Surface, view: View, pointer: Pointer, motion: Motion, scroll: Scroll
    ) -> None:
        self.surface, self.pointer, self.motion, self.scroll = surface, pointer, motion, scroll
        self.look, self._on_pegs = Look.DARK if view.look is Look.SYSTEM else view.look, view.on_pegs
        self.scheme, self.is_retro = SCHEMES[self.look], self.look in (Look.AMIGA, Look.PSION)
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
        self.surface.fill((145, 145, 155), special_flags=pygame.BLEND_RGB_MULT)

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
        if self.pointer.is_pressing(self.place(box)):
            return mix(colour, BLACK, 0.18)
        return mix(colour, self.scheme.bright, 0.07) if hovered else colour

    def panel(self, box: FRect, colour: Colour, radius: float = 12, edge: Colour | None = None) -> None:
        """A flat patch. Its corners are square in the looks of the 1990s."""
        rect = Rect(self.place(box))
        corner = min(
            self.pixels(radius) if radius and not self.is_retro else 0, rect.width // 2, rect.height // 2
        )
        if edge:
            self._rounded(rect, edge, corner)
            thickness = self.pixels(2.5)
            rect, corner = rect.inflate(-2 * thickness, -2 * thickness), corner - thickness
        self._rounded(rect, colour, corner)

    def tile(
        self,
        box: FRect,
        colour: Colour,
        radius: float = 12,
        edge: Colour | None = None,
        *,
        sunken: bool = False,
    ) -> None:
        """A patch that stands out, such as a card or a button: bevelled on an Amiga, outlined on a Psion."""
        self.panel(box, colour, radius, edge)
        rect, line = Rect(self.place(box)), self.pixels(2)
        if self.look is Look.PSION:
            pygame.draw.rect(self.surface, self.scheme.bright, rect, self.pixels(4) if edge else line)
        elif self.look is Look.AMIGA and not edge:
            lit, shaded = (BLACK, WHITE) if sunken else (WHITE, BLACK)
            for shade, left, top in (
                (lit, rect.left, rect.top),
                (shaded, rect.right - line, rect.bottom - line),
            ):
                self.surface.fill(shade, (left, rect.top, line, rect.height))
                self.surface.fill(shade, (rect.left, top, rect.width, line))

    def veil(self, box: FRect, colour: Colour) -> None:
        """Fade what has been drawn there towards a colour."""
        rect = Rect(self.place(box))
        veil = pygame.Surface(rect.size, pygame.SRCALPHA)
        veil.fill((*colour, 165))
        self.surface.blit(veil, rect)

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

    def line(self, points: Sequence[At], colour: Colour) -> None:
        for start, end in pairwise(map(self._point, points)):
            pygame.draw.aaline(self.surface, colour, start, end, self.pixels(4))

    def icon(self, path: str, centre: At, size: float, colour: Colour, thickness: float = 2.6) -> None:
        self.stamp(sprites.icon(path, self.pixels(size), colour, thickness), centre)
