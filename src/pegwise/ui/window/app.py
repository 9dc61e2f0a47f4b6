"""Opens the window, forwards its events, and redraws when something has changed."""

import os
from contextlib import closing, suppress

import pygame

from pegwise.app.flow.clipboard import Delivery
from pegwise.app.flow.flow import Flow
from pegwise.app.view.events import Key, Paste, Press
from pegwise.ui import CannotOpen, has_display, on_stop_signal
from pegwise.ui.pointer import NOWHERE, Point, Pointer
from pegwise.ui.scroll import WHEEL_ROWS, Gesture, Scroll, Slide
from pegwise.ui.window import sprites
from pegwise.ui.window.easel import Easel
from pegwise.ui.window.keyboard import PASTE, Keyboard
from pegwise.ui.window.motion import Motion
from pegwise.ui.window.screens import draw
from pegwise.ui.window.stage import STAGE

SMALLEST = (800, 500)
_FRAME_MS, _IDLE_MS = 8, 20
_OTHER_WAYS = "Use --ui terminal or --ui plain."
_INVISIBLE_DRIVERS = ("offscreen", "dummy")
_REDRAW = (pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED)


def run(flow: Flow) -> None:
    with closing(WindowApp(flow)) as app, on_stop_signal(app.stop):
        while not flow.done:
            pygame.time.wait(_FRAME_MS if app.step() else _IDLE_MS)


def check() -> None:
    """With no display, SDL would carry on where nobody can see it: only do that if asked to."""
    asked, cause = "SDL_VIDEODRIVER" in os.environ, "there is no display"
    try:
        if asked or has_display():
            # Not pygame.init(): that starts the mixer too, which is slow and complains without a sound card.
            pygame.display.init()
            if asked or pygame.display.get_driver() not in _INVISIBLE_DRIVERS:
                return
    except pygame.error as error:
        cause = str(error)
    raise CannotOpen(f"No window can open: {cause}.", _OTHER_WAYS)


def _open_window() -> pygame.Window:
    pygame.display.init()
    desktop = pygame.display.get_desktop_sizes()[0]
    share = min(desktop[0] / STAGE.width, desktop[1] / STAGE.height)
    scale = max(min(share * 0.9, 1), share * 0.6, SMALLEST[0] / STAGE.width)
    size = round(STAGE.width * scale), round(STAGE.height * scale)
    try:
        window = pygame.Window("Pegwise", size, resizable=True, allow_high_dpi=True)
        window.get_surface()
    except pygame.error as error:
        raise CannotOpen(f"No window can open: {error}.", _OTHER_WAYS) from None
    pygame.font.init()
    window.minimum_size = SMALLEST
    window.set_icon(sprites.emblem(64))
    pygame.key.set_repeat(350, 45)
    pygame.key.start_text_input()
    return window


def _put_on_clipboard(text: str) -> Delivery:
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return Delivery.FAILED
    return Delivery.COPIED


def _clipboard() -> str:
    with suppress(pygame.error, UnicodeError):
        return pygame.scrap.get_text()
    return ""


class WindowApp:
    def __init__(self, flow: Flow) -> None:
        self.flow = flow
        self.window = _open_window()
        self.pointer = Pointer(flow.seconds, slack=8)
        self._motion = Motion(flow.seconds)
        self._scroll = Scroll()
        self._keyboard = Keyboard()
        self._looks_stale = self._spots_stale = True
        self._stopping = False

    def close(self) -> None:
        self.window.destroy()
        pygame.display.quit()

    def stop(self) -> None:
        self._stopping = True

    def step(self) -> bool:
        """Handle what has happened, and draw if need be. True if it drew."""
        for event in pygame.event.get():
            self._handle(event)
        if self._stopping:
            self._send(Press(Key.QUIT))
        self._spots_stale |= self.flow.tick()
        if self.flow.done or not (self._spots_stale or self._looks_stale or self._motion.running):
            return False
        self.draw()
        self.window.flip()
        return True

    def draw(self) -> None:
        self._motion.watch(self.flow.view)
        draw(
            Easel(self.window.get_surface(), self.flow.view, self.pointer, self._motion, self._scroll),
            self.flow.view,
        )
        self._looks_stale = self._spots_stale = False

    def _send(self, gesture: Gesture | None) -> None:
        if gesture is None:
            return
        if event := self._scroll.take(gesture, self.flow.view):
            self.flow.send(Paste(_clipboard()) if event == Press(PASTE.key) else event)
        self._spots_stale = True
        if text := self.flow.take_clipboard():
            self.flow.report_delivery(text, _put_on_clipboard(text))

    def _handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.stop()
            case pygame.KEYDOWN:
                self._send(self._keyboard.down(event))
            case pygame.KEYUP:
                self._keyboard.up(event)
            case pygame.TEXTINPUT:
                for char in event.text:
                    self._send(self._keyboard.typed(char, self.flow.view))
            case pygame.MOUSEWHEEL:
                self._send(Slide(WHEEL_ROWS * (event.x - event.y)))
            case pygame.MOUSEMOTION:
                self._move(self._pixel(event.pos))
            case pygame.WINDOWLEAVE:
                self._move(NOWHERE)
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                self._click(event)
            case pygame.WINDOWSIZECHANGED:
                sprites.forget()
                self._spots_stale = True
            case _:
                self._spots_stale |= event.type in _REDRAW

    def _move(self, point: Point) -> None:
        before, self.pointer.point = self.pointer.hovered, point
        self._looks_stale |= self.pointer.hovered != before or bool(self.pointer.dragged(self.flow.view))

    def _click(self, event: pygame.Event) -> None:
        if self._spots_stale and not self.flow.done:
            # Earlier events of this frame may have changed what lies under the mouse.
            self.draw()
        point, view = self._pixel(event.pos), self.flow.view
        if event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._send(self.pointer.release(point, view))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button in (
            pygame.BUTTON_LEFT,
            pygame.BUTTON_RIGHT,
        ):
            self._send(self.pointer.press(point, view, right=event.button == pygame.BUTTON_RIGHT))
        self._looks_stale = True

    def _pixel(self, position: tuple[int, int]) -> Point:
        """On a high-density screen, the mouse is measured in coarser units than the picture."""
        density = self.window.get_surface().width / max(self.window.size[0], 1)
        return int(position[0] * density), int(position[1] * density)
