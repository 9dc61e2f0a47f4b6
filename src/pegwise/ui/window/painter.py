"""Draws pegs, marks and text."""

from collections.abc import Iterator, Sequence

import pygame
from pygame import FRect

from pegwise.app.view.board import EXACT_ROW, MISPLACED_ROW
from pegwise.app.view.views import Look
from pegwise.ui.looks import Colour
from pegwise.ui.sizing import parts_with_gaps
from pegwise.ui.window import fonts, sprites
from pegwise.ui.window.shapes import VIRTUAL_SCREEN, Coords, ShapePainter, centred_box, offset_in_row
from pegwise.wording.sentence import Face, MarkLetter, MarkPegs, Pegs, Sentence, words_of

LINE_SPACING = 1.28
_SMALLEST_TEXT = 12
_LEAST_SHARE = 0.7  # of its size, to which a line shrinks before it is cut short
_SMALLEST_JAGGED = 20  # pixels: smaller text is smoothed even in the retro looks, so that it can be read
_ALIGNMENTS = {"left": 0, "center": 0.5, "right": 1}
_Picture = Face | MarkLetter | bool  # a black mark is True, and a white one False


class Painter(ShapePainter):
    """Draws one frame of the window: all the shapes of `ShapePainter`, and pegs, marks and text too."""

    def peg_sprite(self, face: Face, size: float, *, is_out: bool = False) -> pygame.Surface:
        """Return the picture of a peg in the present look, faint and struck through if it `is_out`."""
        return sprites.peg(face, self.pixels(size), self.look, self._on_pegs, is_out, self._is_on_board)

    def draw_peg(
        self,
        face: Face,
        centre: Coords,
        size: float,
        *,
        scale: float = 1,
        opacity: float = 1,
        is_out: bool = False,
    ) -> None:
        """Draw a peg. `scale` resizes it during an animation, without making a sprite for each size."""
        sprite = self.peg_sprite(face, size, is_out=is_out)
        if opacity != 1:
            sprite = sprites.faded(sprite, opacity)
        self.draw_sprite(sprite if scale == 1 else pygame.transform.smoothscale_by(sprite, scale), centre)

    def draw_hole(self, face: Face, centre: Coords, size: float) -> None:
        """Draw an empty hole, round or square to take the face's peg."""
        self.draw_sprite(sprites.hole(self.pixels(size), self.look, bool(face.colour)), centre)

    def draw_peg_row(self, faces: Sequence[Face], centre: Coords, pitch: float) -> None:
        """Draw pegs side by side round a centre, `pitch` apart."""
        for index, face in enumerate(faces):
            self.draw_peg(face, (centre[0] + offset_in_row(index, len(faces), pitch), centre[1]), pitch * 0.9)

    def draw_ring(self, face: Face, centre: Coords, size: float, colour: Colour) -> None:
        """Draw an outline `size` across, round or square to match the face's peg."""
        thickness = self.pixels(max(size / 18, 2.5))
        if self.look is Look.PSION or (self.is_retro and not face.colour):
            pygame.draw.rect(self.surface, colour, self.pixel_box(centred_box(centre, size)), thickness)
        else:
            self.draw_sprite(sprites.ring(self.pixels(size), colour, thickness, bool(face.colour)), centre)

    def draw_mark(self, centre: Coords, size: float, *, exact: bool, is_lettered: bool = False) -> None:
        """Draw one mark: black if `exact` and white if not, or on a letter board an O or an X."""
        self.draw_sprite(self._mark_sprite(size, exact, is_lettered), centre)

    def _mark_sprite(self, size: float, exact: bool, is_lettered: bool) -> pygame.Surface:
        if is_lettered:
            return sprites.mark_letters(EXACT_ROW if exact else MISPLACED_ROW, self.pixels(size), self.look)
        return sprites.mark(self.pixels(size), exact, self.look)

    def draw_text(
        self,
        text: str,
        anchor: Coords,
        size: float,
        colour: Colour,
        *,
        align: str = "left",
        bold: bool = False,
        room: float = VIRTUAL_SCREEN.width,
        may_break: bool = False,
    ) -> None:
        """Draw one line, shrunk and then cut short to fit in `room`. `align` is left, center or right.

        A line that `may_break` becomes two, where that saves it from being cut short.
        """
        line, pictures = _split_pictures(text)
        smallest = max(size * _LEAST_SHARE, _SMALLEST_TEXT)
        while fonts.width(line, self.pixels(size), bold) > self.pixels(room) and size > smallest:
            size -= 1
        lines = self._wrap(text, size, room, bold) if may_break else ()
        if len(lines) != 2 or " ".join(lines) != line:
            lines = (fonts.shorten(line, self.pixels(size), self.pixels(room), bold),)
        remaining = iter(pictures)
        for row, line in enumerate(lines):
            y = anchor[1] + offset_in_row(row, len(lines), size)
            self._draw_text_line(line, remaining, (anchor[0], y), size, colour, align, bold)

    def _draw_text_line(
        self,
        line: str,
        pictures: Iterator[_Picture],
        anchor: Coords,
        size: float,
        colour: Colour,
        align: str,
        bold: bool,
    ) -> None:
        """Draw one line of text, with the next of `pictures` in place of each `fonts.PICTURE`."""
        font_size, (x, y) = self.pixels(size), self._pixel_point(anchor)
        x -= round(fonts.width(line, font_size, bold) * _ALIGNMENTS[align])
        is_smooth = not self.is_retro or font_size < _SMALLEST_JAGGED
        for number, run in enumerate(line.split(fonts.PICTURE)):
            if number:
                pitch = fonts.width(fonts.PICTURE, font_size)
                if isinstance(picture := next(pictures), Face):
                    sprite = self.peg_sprite(picture, size * 1.12)
                elif isinstance(picture, MarkLetter):
                    sprite = self._mark_sprite(size, picture.is_exact, is_lettered=True)
                else:
                    sprite = self._mark_sprite(size * 0.85, picture, is_lettered=False)
                    if self.look is Look.DARK:
                        # Without a piece of the tray behind it, a black mark would look like a white ring.
                        tray = sprites.disc(pitch, self.scheme.tray)
                        self.surface.blit(tray, tray.get_rect(center=(x + pitch // 2, y)))
                self.surface.blit(sprite, sprite.get_rect(center=(x + pitch // 2, y)))
                x += pitch
            words = fonts.render(run, font_size, colour, bold, is_smooth)
            self.surface.blit(words, words.get_rect(midleft=(x, y)))
            x += words.width

    def text_width(self, text: str, size: float, *, bold: bool = False) -> float:
        return fonts.width(_split_pictures(text)[0], self.pixels(size), bold) / self._scale

    def _wrap(self, text: str, size: float, room: float, bold: bool) -> tuple[str, ...]:
        return fonts.wrap(_split_pictures(text)[0], self.pixels(size), self.pixels(room), bold)

    def paragraph_height(self, text: str, size: float, room: float, *, bold: bool = False) -> float:
        return len(self._wrap(text, size, room, bold)) * size * LINE_SPACING

    def draw_paragraph(
        self, text: str, box: FRect, size: float, colour: Colour, *, bold: bool = False, align: str = "left"
    ) -> None:
        """Draw text wrapped in a box and centred from top to bottom, in smaller type if it wouldn't fit."""
        tallest = box.height + 1
        while self.paragraph_height(text, size, box.width, bold=bold) > tallest and size > _SMALLEST_TEXT:
            size -= 1
        lines, pictures = self._wrap(text, size, box.width, bold), iter(_split_pictures(text)[1])
        x = box.left + box.width * _ALIGNMENTS[align]
        for row, line in enumerate(lines):
            y = box.centery + offset_in_row(row, len(lines), size) * LINE_SPACING
            self._draw_text_line(line, pictures, (x, y), size, colour, align, bold)


def _split_pictures(text: str) -> tuple[str, list[_Picture]]:
    """Return a sentence with `PICTURE` for each peg or mark, and those pegs and marks in order."""
    if not isinstance(text, Sentence):
        return text.replace(fonts.PICTURE, ""), []
    line, pictures = "", list[_Picture]()
    for part in parts_with_gaps(text, fonts.NO_BREAK):
        match part:
            case Pegs(_, faces):
                line += fonts.PICTURE * len(faces)
                pictures += faces
            case MarkPegs(_, exact, misplaced) if exact or misplaced:
                line += fonts.PICTURE * (exact + misplaced)
                pictures += [True] * exact + [False] * misplaced
            case MarkLetter():
                line += fonts.PICTURE
                pictures.append(part)
            case _:
                line += words_of(part).replace(fonts.PICTURE, "")
    return line, pictures
