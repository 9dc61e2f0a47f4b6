"""What each front end really puts on the screen for a view."""

import os
import re
from types import SimpleNamespace
from typing import NamedTuple
from unittest.mock import patch

import pygame

from pegwise.ui.pointer import Pointer
from pegwise.ui.scroll import Scroll, Slide
from pegwise.ui.window import fonts, sprites
from pegwise.ui.window import screens as window_screens
from pegwise.ui.window.easel import Easel
from pegwise.ui.window.motion import Motion
from tests.clock import run_on_own_clock
from tests.hands import terminal


class Eyes:
    """`look` is the whole picture. `words` can be read, and `clicks` made, if need be after scrolling."""

    def box(self, click, nth=-1):
        return [spot.box for spot in self.spots if spot.click == click][nth]

    def _reachable(self, spots):
        """All that a click in the middle of something would do."""
        middles = [
            (left + width // 2, top + height // 2)
            for left, top, width, height in (spot.box for spot in spots)
        ]
        return [
            next(spot.click for spot in reversed(spots) if spot.holds(middle))
            for middle in middles
            if pygame.Rect((0, 0), self.size).collidepoint(middle)
        ]


class Stamp(NamedTuple):
    what: object  # a text, a peg's face, or whether a mark is exact
    box: pygame.Rect


class _Film(pygame.Surface):
    """Notes which labelled pictures land on it whole."""

    def __init__(self, size):
        super().__init__(size)
        self.labels, self.stamps = {}, []

    def blit(self, source, dest):
        inked = source.get_bounding_rect().move(dest[0], dest[1])
        if source in self.labels and self.get_clip().contains(inked):
            self.stamps.append(Stamp(self.labels[source], inked))
        return super().blit(source, dest)

    def labelling(self, module, name, argument):
        make = getattr(module, name)

        def labelled(*arguments, **named):
            picture = make(*arguments, **named)
            self.labels[picture] = arguments[argument]
            return picture

        return patch.object(module, name, labelled)


class WindowEyes(Eyes):
    size = (800, 500)

    def __init__(self, view, *, scrolls=False):
        self.view, self._scroll = view, Scroll()
        self.words, self.clicks = set(), []
        while (way := self._draw()) and scrolls:
            self._scroll.take(way, view)

    @classmethod
    def looks(cls, views):
        return [cls(view).look for view in views]

    def _draw(self):
        """Gives the way to scroll on, if there is more."""
        pygame.font.init()
        self.surface = film = _Film(self.size)
        pointer = Pointer(lambda: 0, slack=0)
        with (
            film.labelling(fonts, "render", 0),
            film.labelling(sprites, "peg", 0),
            film.labelling(sprites, "mark", 1),
        ):
            window_screens.draw(Easel(film, self.view, pointer, Motion(lambda: 0), self._scroll), self.view)
        self.texts = [stamp for stamp in film.stamps if isinstance(stamp.what, str)]
        self.words |= {word.lower() for stamp in self.texts for word in stamp.what.split()}
        self.look, self.spots = pygame.image.tobytes(film, "RGB"), pointer.spots
        self.clicks += (clicks := self._reachable(self.spots))
        return next(
            (way for way in clicks if isinstance(way, Slide) and way.pane == "text" and way.rows > 0), None
        )

    def keys_in(self, box):
        """Of the pegs there."""
        stamps = [stamp for stamp in self.surface.stamps if pygame.Rect(box).collidepoint(stamp.box.center)]
        return "".join(getattr(stamp.what, "label", "") for stamp in stamps)

    def colours_in(self, box):
        left, top, width, height = box
        return {self.surface.get_at((left + x, top + y))[:3] for x in range(width) for y in range(height)}


class TerminalEyes(Eyes):
    size, no_color = (80, 24), False

    def __init__(self, *views, scrolls=False):
        self.words, self.clicks, self._looks = set(), [], []
        with patch.dict(os.environ, {"NO_COLOR": "1"} if self.no_color else {}):
            run_on_own_clock(self._see(views, scrolls))

    @classmethod
    def looks(cls, views):
        return cls(*views)._looks

    async def _see(self, views, scrolls):
        flow = SimpleNamespace(
            view=views[0], done=False, seconds=float, tick=bool, take_clipboard=str, send=id
        )
        async with terminal(SimpleNamespace(flow=flow), self.size) as hands:
            for flow.view in views:
                await hands.key("f1")  # any key has the view drawn again
                self.look = None
                while self.look != (look := hands.cells()):
                    self.look, self.spots = look, hands.spots()
                    self.words |= set(re.findall(r"\d\.\d|\w+|[!-~]", " ".join(hands.screen()).lower()))
                    self.clicks += self._reachable(self.spots)
                    if scrolls:
                        await hands.key("pagedown")
                self.look = [[(char, _plain(style)) for char, style in row] for row in look]
                self._looks.append(self.look)

    def _cells(self, box):
        left, top, width, height = box
        return [cell for row in self.look[top : top + height] for cell in row[left : left + width]]

    def keys_in(self, box):
        return "".join(char for char, _ in self._cells(box) if char.isalnum())

    def colours_in(self, box):
        colours = [colour for _, style in self._cells(box) for colour in (style.color, style.bgcolor)]
        return {tuple(colour.get_truecolor()) for colour in colours if colour}


class NoColourEyes(TerminalEyes):
    no_color = True


def _plain(style):
    """Without what Textual notes in it for itself."""
    return style.clear_meta_and_links()
