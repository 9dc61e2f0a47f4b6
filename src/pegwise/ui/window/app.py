"""Opens the window, forwards its events, and redraws when something has changed."""

import os
from contextlib import closing, suppress

import pygame

from pegwise.app.flow.flow import Flow
from pegwise.app.view.controls import Delivery
from pegwise.app.view.events import Key, Paste, Press
from pegwise.ui import CannotOpen, has_display, on_stop_signal
from pegwise.ui.pointer import NOWHERE, Point, Pointer
from pegwise.ui.scroll import WHEEL_ROWS, Action, ScrollBy, ScrollState
from pegwise.ui.window import sprites
from pegwise.ui.window.animations import Animations
from pegwise.ui.window.keyboard import PASTE_KEY, Keyboard
from pegwise.ui.window.painter import Painter
from pegwise.ui.window.screens import draw_view
from pegwise.ui.window.shapes import VIRTUAL_SCREEN

_SMALLEST = (800, 500)
_FRAME_MS, _IDLE_MS = 8, 20
_USE_ANOTHER_UI = "Use --ui terminal or --ui plain."
_INVISIBLE_DRIVERS = ("offscreen", "dummy")
_REDRAW_EVENTS = (pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED)


def run(flow: Flow) -> None:
    """Play in a window until the player quits or a signal says to stop."""
    with closing(WindowApp(flow)) as app, on_stop_signal(app.stop):
        while not flow.done:
            pygame.time.wait(_FRAME_MS if app.step() else _IDLE_MS)


def check() -> None:
    """Raise CannotOpen unless a window can be seen. An invisible SDL driver is used only if asked for."""
    asked, cause = "SDL_VIDEODRIVER" in os.environ, "there is no display"
    try:
        if asked or has_display():
            # Not pygame.init(): that starts the mixer too, which is slow and complains without a sound card.
            pygame.display.init()
            if asked or pygame.display.get_driver() not in _INVISIBLE_DRIVERS:
                return
    except pygame.error as error:
        cause = str(error)
    raise CannotOpen(f"No window can open: {cause}.", _USE_ANOTHER_UI)


def _open_window() -> pygame.Window:
    """Open a resizable window of a size that suits the desktop, and start reading the keyboard."""
    pygame.display.init()
    desktop = pygame.display.get_desktop_sizes()[0]
    share = min(desktop[0] / VIRTUAL_SCREEN.width, desktop[1] / VIRTUAL_SCREEN.height)
    scale = max(min(share * 0.9, 1), share * 0.6, _SMALLEST[0] / VIRTUAL_SCREEN.width)
    size = round(VIRTUAL_SCREEN.width * scale), round(VIRTUAL_SCREEN.height * scale)
    try:
        window = pygame.Window("Pegwise", size, resizable=True, allow_high_dpi=True)
        window.get_surface()
    except pygame.error as error:
        raise CannotOpen(f"No window can open: {error}.", _USE_ANOTHER_UI) from None
    pygame.font.init()
    window.minimum_size = _SMALLEST
    window.set_icon(sprites.app_icon(64))
    pygame.key.set_repeat(350, 45)
    pygame.key.start_text_input()
    return window


def _put_on_clipboard(text: str) -> Delivery:
    """Copy text to the system's clipboard, and return whether that worked as a `Delivery`."""
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return Delivery.FAILED
    return Delivery.COPIED


def _read_clipboard() -> str:
    """Return the text on the system's clipboard, or an empty string if it can't be read."""
    with suppress(pygame.error, UnicodeError):
        return pygame.scrap.get_text()
    return ""


class WindowApp:
    """The pygame window that shows a flow and sends the player's input to it."""

    def __init__(self, flow: Flow) -> None:
        self.flow = flow
        self.window = _open_window()
        self.pointer = Pointer(flow.seconds, slack=8)
        self._animations = Animations(flow.seconds)
        self._scroll = ScrollState()
        self._keyboard = Keyboard()
        self._is_stale = True
        self._stopping = False

    def close(self) -> None:
        self.window.destroy()
        pygame.display.quit()

    def stop(self) -> None:
        """Ask the app to quit at its next step. A signal handler may call this."""
        self._stopping = True

    def step(self) -> bool:
        """Handle the waiting input, and redraw the window if anything has changed. Return whether it drew."""
        for event in pygame.event.get():
            self._handle_event(event)
        if self._stopping:
            self._perform(Press(Key.QUIT))
        self._is_stale |= self.flow.tick()
        if self.flow.done or not (self._is_stale or self._animations.is_running):
            return False
        self.draw()
        self.window.flip()
        return True

    def draw(self) -> None:
        """Draw the flow's view on the window's surface, which also records where the hotspots are."""
        view = self.flow.view
        self._animations.begin_frame(view)
        painter = Painter(self.window.get_surface(), view, self.pointer, self._animations, self._scroll)
        draw_view(painter, view)
        self._is_stale = False

    def _perform(self, action: Action | None) -> None:
        """Scroll, or send the action's event to the flow, and then copy any text that the flow has shared."""
        if action is None:
            return
        if event := self._scroll.handle(action, self.flow.view):
            self.flow.send(Paste(_read_clipboard()) if event == Press(PASTE_KEY) else event)
        self._is_stale = True
        if text := self.flow.take_clipboard():
            self.flow.report_delivery(text, _put_on_clipboard(text))

    def _handle_event(self, event: pygame.Event) -> None:
        """Act on one of pygame's events, from the keyboard, the mouse or the window."""
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.stop()
            case pygame.KEYDOWN:
                self._perform(self._keyboard.key_down(event))
            case pygame.KEYUP:
                self._keyboard.key_up(event)
            case pygame.TEXTINPUT:
                for char in event.text:
                    self._perform(self._keyboard.text_typed(char, self.flow.view))
            case pygame.MOUSEWHEEL:
                self._perform(ScrollBy(WHEEL_ROWS * (event.x - event.y)))
            case pygame.MOUSEMOTION:
                self._handle_mouse_move(self._to_pixel(event.pos))
            case pygame.WINDOWLEAVE:
                self._handle_mouse_move(NOWHERE)
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                self._handle_mouse_button(event)
            case pygame.WINDOWSIZECHANGED:
                sprites.clear_caches()
                self._is_stale = True
            case _:
                self._is_stale |= event.type in _REDRAW_EVENTS

    def _handle_mouse_move(self, point: Point) -> None:
        before, self.pointer.point = self.pointer.hovered, point
        if self.pointer.hovered != before or self.pointer.dragged_symbol(self.flow.view):
            self._is_stale = True

    def _handle_mouse_button(self, event: pygame.Event) -> None:
        if self._is_stale and not self.flow.done:
            # Earlier events of this frame may have changed what lies under the mouse.
            self.draw()
        point, view = self._to_pixel(event.pos), self.flow.view
        is_left, is_right = event.button == pygame.BUTTON_LEFT, event.button == pygame.BUTTON_RIGHT
        if event.type == pygame.MOUSEBUTTONUP and is_left:
            self._perform(self.pointer.release(point, view))
        elif event.type == pygame.MOUSEBUTTONDOWN and (is_left or is_right):
            self._perform(self.pointer.press(point, view, right=is_right))
        self._is_stale = True

    def _to_pixel(self, position: tuple[int, int]) -> Point:
        """Convert a mouse position to a pixel. On a high-density screen, the mouse has coarser units."""
        density = self.window.get_surface().width / max(self.window.size[0], 1)
        return int(position[0] * density), int(position[1] * density)
