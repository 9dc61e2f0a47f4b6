"""What each front end really puts on the screen for a view."""

import os
import re
from types import SimpleNamespace
from typing import NamedTuple
from unittest.mock import patch

import pygame

from pegwise.ui.pointer import Pointer
from pegwise.ui.scroll import ScrollBy, ScrollState
from pegwise.ui.window import fonts, sprites
from pegwise.ui.window import screens as window_screens
from pegwise.ui.window.animations import Animations
from pegwise.ui.window.painter import Painter
from tests.clock import run_on_own_clock
from tests.ui.drivers import open_terminal


class Screenshot:
    """A view as a front end draws it.

    `picture` is the whole screen, and `spots` are its clickable places. `words` are the words that can be
    read, and `clicks` the events that can be clicked. With `scrolls`, both include all that scrolling shows.
    """

    def box_of(self, click, nth=-1):
        """Return the box of the `nth` place where a click sends this event."""
        return [spot.box for spot in self.spots if spot.click == click][nth]

    def _reachable_clicks(self, spots):
        """Return the event that a click in the middle of each spot would really send."""
        middles = [
            (left + width // 2, top + height // 2)
            for left, top, width, height in (spot.box for spot in spots)
        ]
        return [
            next(spot.click for spot in reversed(spots) if spot.contains(middle))
            for middle in middles
            if pygame.Rect((0, 0), self.size).collidepoint(middle)
        ]


class DrawnItem(NamedTuple):
    """A text, a peg, a badge or a mark that was drawn in the window."""

    what: object  # a text, a peg's face, a badge's kind, or whether a mark is exact
    box: pygame.Rect


class _RecordingSurface(pygame.Surface):
    """A surface that lists in `items` each labelled picture that is drawn on it without being clipped."""

    def __init__(self, size):
        super().__init__(size)
        self.labels, self.items = {}, []

    def blit(self, source, dest):
        inked = source.get_bounding_rect().move(dest[0], dest[1])
        if source in self.labels and self.get_clip().contains(inked):
            self.items.append(DrawnItem(self.labels[source], inked))
        return super().blit(source, dest)

    def label_results_of(self, module, name, position):
        """Patch a function so that each picture it makes is labelled with its argument at `position`."""
        make = getattr(module, name)

        def labelled(*arguments, **named):
            picture = make(*arguments, **named)
            self.labels[picture] = arguments[position]
            return picture

        return patch.object(module, name, labelled)


class WindowScreenshot(Screenshot):
    size = (800, 500)

    def __init__(self, view, *, scrolls=False):
        self.view, self._scroll = view, ScrollState()
        self.words, self.clicks = set(), []
        while (slide := self._draw()) and scrolls:
            self._scroll.handle(slide, view)

    @classmethod
    def pictures_of(cls, views):
        """Return a picture of each view."""
        return [cls(view).picture for view in views]

    def _draw(self):
        """Draw the view. Return the `ScrollBy` that scrolls its text further, or None at the end."""
        pygame.font.init()
        self.surface = surface = _RecordingSurface(self.size)
        pointer = Pointer(lambda: 0, slack=0)
        with (
            surface.label_results_of(fonts, "render", 0),
            surface.label_results_of(sprites, "peg", 0),
            surface.label_results_of(sprites, "mark", 1),
            surface.label_results_of(sprites, "badge", 0),
        ):
            window_screens.draw_view(
                Painter(surface, self.view, pointer, Animations(lambda: 0), self._scroll), self.view
            )
        self.texts = [item for item in surface.items if type(item.what) is str]
        self.words |= {word.lower() for item in self.texts for word in item.what.split()}
        self.picture, self.spots = pygame.image.tobytes(surface, "RGB"), pointer.spots
        self.clicks += (clicks := self._reachable_clicks(self.spots))
        slides = [click for click in clicks if isinstance(click, ScrollBy)]
        return next((slide for slide in slides if slide.pane == "text" and slide.rows > 0), None)

    def keys_in(self, box):
        """Return the keys of the pegs that are drawn in the box."""
        items = [item for item in self.surface.items if pygame.Rect(box).collidepoint(item.box.center)]
        return "".join(getattr(item.what, "label", "") for item in items)

    def colours_in(self, box):
        left, top, width, height = box
        return {self.surface.get_at((left + x, top + y))[:3] for x in range(width) for y in range(height)}


class TerminalScreenshot(Screenshot):
    size, no_color = (80, 24), False

    def __init__(self, *views, scrolls=False):
        self.words, self.clicks, self._pictures = set(), [], []
        with patch.dict(os.environ, {"NO_COLOR": "1"} if self.no_color else {}):
            run_on_own_clock(self._show(views, scrolls))

    @classmethod
    def pictures_of(cls, views):
        """Return a picture of each view. One terminal shows them all, since starting one is slow."""
        return cls(*views)._pictures

    async def _show(self, views, scrolls):
        # This stand-in for a flow shows whichever view it is given, and ignores every event.
        flow = SimpleNamespace(
            view=views[0], done=False, seconds=float, tick=bool, take_clipboard=str, send=id
        )
        async with open_terminal(SimpleNamespace(flow=flow), self.size) as driver:
            for flow.view in views:
                await driver.press_key("f1")  # any key has the view drawn again
                self._read(driver)
                while scrolls and await self._scroll_down(driver):
                    self._read(driver)
                self._pictures.append(self.picture)

    def _read(self, driver):
        self.picture, self.spots = driver.cells(), driver.spots()
        text = " ".join("".join(char for char, _ in row) for row in self.picture)
        self.words |= set(re.findall(r"\d\.\d|\w+|[!-~]", text.lower()))
        self.clicks += self._reachable_clicks(self.spots)

    async def _scroll_down(self, driver):
        """Press Page Down, and return whether that changed the picture."""
        await driver.press_key("pagedown")
        return driver.cells() != self.picture

    def _cells(self, box):
        left, top, width, height = box
        return [cell for row in self.picture[top : top + height] for cell in row[left : left + width]]

    def keys_in(self, box):
        return "".join(char for char, _ in self._cells(box) if char.isalnum())

    def colours_in(self, box):
        colours = [colour for _, style in self._cells(box) for colour in (style.color, style.bgcolor)]
        return {tuple(colour.get_truecolor()) for colour in colours if colour}


class NoColourScreenshot(TerminalScreenshot):
    no_color = True
