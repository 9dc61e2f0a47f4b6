"""Drawing in the units of a fixed stage, which is scaled to fit the window. Nothing is ever stretched."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise

import pygame
from pygame import FRect, Rect

from pegwise.ui.looks import SCHEMES, Colour
from pegwise.ui.paint import BLACK, WHITE, mix
from pegwise.ui.pointer import Box, Pointer, Spot
from pegwise.ui.scroll import Gesture, Scroll
from pegwise.ui.window import fonts, sprites
from pegwise.ui.window.motion import Motion
from pegwise.view.looks import Look
from pegwise.view.views import View
from pegwise.wording.sentence import Face, MarkPegs, Pegs, parts_of, words_of

STAGE = FRect(0, 0, 1280, 800)
LEADING = 1.28
_SMALLEST_TEXT = 12
_ALIGNMENTS = {"midleft": 0, "center": 0.5, "midright": 1}
At = tuple[float, float]


def around(centre: At, width: float, height: float | None = None) -> FRect:
    box = FRect(0, 0, width, width if height is None else height)
    box.center = centre
    return box


class Easel:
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

    def peg_sprite(self, face: Face, size: float, *, is_out: bool = False) -> pygame.Surface:
        return sprites.peg(face, self.pixels(size), self.look, self._on_pegs, is_out)

    def peg(
        self,
        face: Face,
        centre: At,
        size: float,
        *,
        grown: float = 1,
        opacity: float = 1,
        is_out: bool = False,
    ) -> None:
        sprite = self.peg_sprite(face, size, is_out=is_out)
        if grown != 1 or opacity != 1:
            sprite = pygame.transform.smoothscale_by(sprite, max(grown, 0))
            sprite.set_alpha(round(255 * opacity))
        self.stamp(sprite, centre)

    def pegs(self, faces: Sequence[Face], centre: At, pitch: float) -> None:
        for at, face in enumerate(faces):
            self.peg(face, (centre[0] + (at - (len(faces) - 1) / 2) * pitch, centre[1]), pitch * 0.9)

    def ring(self, face: Face, centre: At, size: float, colour: Colour) -> None:
        """In the shape of the face's peg. `size` is the ring's own."""
        thickness = self.pixels(max(size / 18, 2.5))
        self.stamp(
            sprites.ring(
                self.pixels(size), colour, thickness, bool(face.colour) and self.look is not Look.PSION
            ),
            centre,
        )

    def no_mark(self, centre: At, size: float) -> None:
        """A faint dash, since any dot could be taken for a black mark."""
        self.panel(around(centre, size * 0.42, max(size * 0.1, 2)), mix(self.scheme.tray, BLACK, 0.25), 0)

    def mark(self, centre: At, size: float, *, exact: bool) -> None:
        self.stamp(sprites.mark(self.pixels(size), exact, self.look), centre)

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
        """One line, cut short if it needs more than `room`. `align` is midleft, center or midright."""
        line, pictures = _laid_out(text)
        line = fonts.shorten(line, self.pixels(size), self.pixels(room), bold)
        self._line(line, iter(pictures), at, size, colour, align, bold)

    def _line(
        self,
        line: str,
        pictures: Iterator[Face | bool],
        at: At,
        size: float,
        colour: Colour,
        align: str,
        bold: bool,
    ) -> None:
        points, (x, y) = self.pixels(size), self._point(at)
        x -= round(fonts.width(line, points, bold) * _ALIGNMENTS[align])
        pitch = fonts.width(fonts.PICTURE, points)
        for number, run in enumerate(line.split(fonts.PICTURE)):
            if number:
                if isinstance(picture := next(pictures), Face):
                    sprite = self.peg_sprite(picture, size * 1.12)
                else:
                    sprite = sprites.mark(self.pixels(size * 0.85), picture, self.look)
                self.surface.blit(sprite, sprite.get_rect(center=(x + pitch // 2, y)))
                x += pitch
            words = fonts.render(run, points, colour, bold)
            self.surface.blit(words, words.get_rect(midleft=(x, y)))
            x += words.width

    def width(self, text: str, size: float, *, bold: bool = False) -> float:
        return fonts.width(_laid_out(text)[0], self.pixels(size), bold) / self._scale

    def _wrap(self, text: str, size: float, room: float, bold: bool) -> tuple[str, ...]:
        return fonts.wrap(_laid_out(text)[0], self.pixels(size), self.pixels(room), bold)

    def height(self, text: str, size: float, room: float, *, bold: bool = False) -> float:
        """Of a paragraph."""
        return len(self._wrap(text, size, room, bold)) * size * LEADING

    def paragraph(
        self,
        text: str,
        box: FRect,
        size: float,
        colour: Colour,
        *,
        bold: bool = False,
        align: str = "midleft",
    ) -> None:
        """Wrapped, centred from top to bottom, and set smaller if it wouldn't fit."""
        while self.height(text, size, box.width, bold=bold) > box.height + 1 and size > _SMALLEST_TEXT:
            size -= 1
        lines, pictures = self._wrap(text, size, box.width, bold), iter(_laid_out(text)[1])
        for row, line in enumerate(lines):
            at = (
                box.left + box.width * _ALIGNMENTS[align],
                box.centery + (row - (len(lines) - 1) / 2) * size * LEADING,
            )
            self._line(line, pictures, at, size, colour, align, bold)


def _laid_out(text: str) -> tuple[str, list[Face | bool]]:
    """A sentence with `PICTURE` for each peg or mark, and those in order. A mark is True if it is exact."""
    line, pictures = "", list[Face | bool]()
    for part in parts_of(text):
        match part:
            case Pegs(_, faces):
                line += fonts.PICTURE * len(faces)
                pictures += faces
            case MarkPegs(words, exact, misplaced) if exact or misplaced:
                # Marks that have no words of their own stand before the words that explain them.
                line += fonts.PICTURE * (exact + misplaced) + " " * (not words)
                pictures += [True] * exact + [False] * misplaced
            case _:
                line += words_of(part).replace(fonts.PICTURE, "")
    return line, pictures
