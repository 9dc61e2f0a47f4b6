"""Reads all the text that the window and the terminal draw for a view, and finds any that doesn't fit."""

import re
from contextlib import ExitStack
from types import SimpleNamespace
from typing import NamedTuple
from unittest.mock import patch

import pygame

from pegwise.app.view.controls import Form, Table, Weight
from pegwise.app.view.events import key_label
from pegwise.app.view.page import Page
from pegwise.app.view.views import View
from pegwise.ui.pointer import Pointer
from pegwise.ui.scroll import SCREENFUL, ScrollBy, ScrollState
from pegwise.ui.terminal import controls, layers, signs, text
from pegwise.ui.terminal.canvas import Canvas
from pegwise.ui.window import fonts
from pegwise.ui.window.animations import Animations
from pegwise.ui.window.painter import Painter
from pegwise.ui.window.screens import draw_view
from tests.clock import run_on_own_clock
from tests.every_screen import CHALLENGE
from tests.ui.drivers import open_terminal

_SMALLEST_READABLE = 14  # of the virtual screen's 800 units of height
_LEAST_ZOOM = 0.75
_SLACK = 2  # pixels


class Reading(NamedTuple):
    """Each line that was drawn, at any point of scrolling, and a sentence for each fault."""

    lines: list[str]
    faults: set[str]


def _words_in(line):
    return re.findall(r"[^\W\d_]{2,}", re.sub(CHALLENGE, "", line))


def _alone(view, scene=0):
    """Return a view with nothing behind it. A dialog may well hide words of the screen under it."""
    return view._replace(scene=scene, behind=view.behind and View("", Page(())))


class _Drawn(NamedTuple):
    box: pygame.Rect
    clip: pygame.Rect
    line: str = ""  # a shape or a sprite has none


class _RecordingPainter(Painter):
    """A painter that lists what it draws, from back to front, and notes each text that it had to spoil."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.drawn, self.faults = [], set()

    def _record(self, box, line=""):
        if self.is_interactive:
            self.drawn.append(_Drawn(pygame.Rect(box), self.surface.get_clip(), line))

    def draw_rect(self, box, *arguments, **named):
        super().draw_rect(box, *arguments, **named)
        self._record(self.pixel_box(box))

    def draw_slab(self, box):
        super().draw_slab(box)
        self._record(self.pixel_box(box))

    def draw_sprite(self, sprite, centre):
        super().draw_sprite(sprite, centre)
        self._record(sprite.get_rect(center=self._pixel_point(centre)))

    def shrunk_to_fit(self, box, width):
        if width * _LEAST_ZOOM > box.width:
            self.faults.add("a row of buttons is too small to read")
        return super().shrunk_to_fit(box, width)

    def draw_text(self, text, *arguments, **named):
        first = len(self.drawn)
        super().draw_text(text, *arguments, **named)
        if any(each.line.endswith("…") and not text.endswith(each.line) for each in self.drawn[first:]):
            self.faults.add(f"{text!r} is cut short")

    def draw_paragraph(self, text, box, size, *arguments, **named):
        first = len(self.drawn)
        super().draw_paragraph(text, box, size, *arguments, **named)
        if self.is_interactive and not re.search(CHALLENGE, text):
            lines = [each.line for each in self.drawn[first:]]
            broken = {word for line in lines for word in _words_in(line)} - set(_words_in(text))
            self.faults |= {f"a word is broken: {lines}"} if broken else set()

    def _draw_text_line(self, line, pictures, anchor, size, colour, align, bold):
        super()._draw_text_line(line, pictures, anchor, size, colour, align, bold)
        if not line.strip():
            return
        # The box is as tall as the small letters, since an accent may reach between the line above's tails.
        width, (x, y) = fonts.width(line, self.pixels(size), bold), self._pixel_point(anchor)
        box = pygame.Rect(0, 0, width, self.pixels(size * 0.7))
        self._record(box.move_to(centery=y, **{align.replace("center", "centerx"): x}), line)
        if _words_in(line) and size < _SMALLEST_READABLE:
            self.faults.add(f"{line!r} is too small to read")


def _collisions(drawn):
    """Yield a fault for each line of words that leaves what it stands on, or runs into anything else."""
    for index, (box, clip, line) in enumerate(drawn):
        core = box.inflate(-2 * _SLACK, -_SLACK)
        if not _words_in(line):
            continue
        is_scrolled = clip.top > 0
        if not clip.contains(core.move_to(centery=clip.centery) if is_scrolled else core):
            yield f"{line!r} leaves the screen"
        core = core.clip(clip)
        touching = [at for at, other in enumerate(drawn) if core.colliderect(other.box.clip(other.clip))]
        grounds = [
            at for at in touching if at < index and not drawn[at].line and drawn[at].box.contains(core)
        ]
        for at in touching:
            if at != index and at > max(grounds, default=-1):
                yield f"{line!r} runs into {drawn[at].line or 'a shape, or out of its own'!r}"


def read_window(view, size):
    """Draw a view in a window of this size, scroll to its end, and return the `Reading`."""
    pygame.font.init()
    view, scroll, reading, surface = _alone(view), ScrollState(), Reading([], set()), pygame.Surface(size)
    while True:
        pointer = Pointer(lambda: 0, slack=0)
        draw_view(painter := _RecordingPainter(surface, view, pointer, Animations(lambda: 0), scroll), view)
        reading.lines.extend(each.line for each in painter.drawn if each.line)
        reading.faults.update(painter.faults, _collisions(painter.drawn))
        onward = ScrollBy(SCREENFUL, "text")
        if all(spot.click != onward for spot in pointer.spots):
            return reading
        scroll.handle(onward, view)


def read_terminal(views):
    """Show each view in the smallest terminal, scroll to its end, and return a `Reading` for each.

    The words on the screen must be just those that the widgets were given, each of them whole.
    """
    given = []
    make_text, draw_text = text.sentence_text, Canvas.draw_text

    def record_sentence(*arguments, **named):
        given.append((made := make_text(*arguments, **named)).plain)
        return made

    def record_drawing(canvas, x, y, line, style):
        given.append(line)
        return draw_text(canvas, x, y, line, style)

    with ExitStack() as patches:
        for module in (controls, layers, signs, text):
            patches.enter_context(patch.object(module, "sentence_text", record_sentence))
        patches.enter_context(patch.object(Canvas, "draw_text", record_drawing))
        return run_on_own_clock(_read_each(views, given))


async def _read_each(views, given):
    # This stand-in for a flow shows whichever view it is given, and ignores every event.
    flow = SimpleNamespace(view=views[0], done=False, seconds=float, tick=bool, take_clipboard=str, send=id)
    readings = []
    async with open_terminal(SimpleNamespace(flow=flow)) as driver:
        for scene, view in enumerate(views):
            flow.view = _alone(view, -scene - 2)
            given.clear()
            await driver.press_key("f1")  # any key has the view drawn again
            pages = [driver.screen()]
            while (widget := driver.app._scrollable_widget()) and widget.scroll_y < widget.max_scroll_y:
                await driver.press_key("pagedown")
                pages.append(driver.screen())
            if isinstance(view.body, Table) and not view.body.rows:
                given[:] = set(given) - {column.label for column in view.body.columns}  # it needs no headings
            given += (key_label(each.key) for each in view.buttons if each.weight is not Weight.UNSEEN)
            for field in view.body.fields if isinstance(view.body, Form) else ():
                given += field.label, field.text or field.allowed
            readings.append(_compare([line for page in pages for line in page], given))
    return readings


def _compare(lines, given):
    shown, meant = ({word for line in each for word in _words_in(line)} for each in (lines, given))
    own_ellipses = "…" in "".join(given)
    faults = {f"{line.strip()!r} is cut short" for line in lines if "…" in line and not own_ellipses}
    faults |= {f"{word!r} can't be read" for word in meant - shown}
    return Reading(
        lines, faults | {f"{word!r} is part of a word" for word in shown - meant if word.islower()}
    )
