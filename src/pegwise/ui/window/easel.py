"""Pegs, marks and text on the stage."""

from collections.abc import Iterator, Sequence

import pygame
from pygame import FRect

from pegwise.app.view.looks import Look
from pegwise.ui.looks import Colour
from pegwise.ui.paint import BLACK, mix
from pegwise.ui.window import fonts, sprites
from pegwise.ui.window.stage import STAGE, At, Stage, around
from pegwise.wording.sentence import Face, MarkPegs, Pegs, parts_of, words_of

LEADING = 1.28
_SMALLEST_TEXT = 12
_ALIGNMENTS = {"midleft": 0, "center": 0.5, "midright": 1}


class Easel(Stage):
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
        if opacity != 1:
            sprite = sprites.faded(sprite, opacity)
        self.stamp(sprite if grown == 1 else pygame.transform.smoothscale_by(sprite, grown), centre)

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
