"""One widget that shows the flow's view and forwards keys, clicks and pastes.

Menus and forms aren't Textual widgets, because their state is the flow's, shared with the window.
"""

import asyncio
import os
import threading
from typing import ClassVar

from rich.console import Console
from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.strip import Strip
from textual.widget import Widget

from pegwise.flow.clipboard import Delivery
from pegwise.flow.flow import Flow
from pegwise.ui import CannotOpen, has_terminal, on_stop_signal
from pegwise.ui.pointer import Pointer
from pegwise.ui.scroll import WHEEL_ROWS, Gesture, Scroll, Slide
from pegwise.ui.terminal.canvas import Canvas
from pegwise.ui.terminal.keyboard import key_meaning
from pegwise.ui.terminal.screens import draw
from pegwise.ui.terminal.shades import Shades
from pegwise.view.events import Key, Paste, Press

_TICK_SECONDS = 0.08
_SECONDS_TO_STOP = 3
_LEFT, _RIGHT = 1, 3


def check() -> None:
    if not has_terminal():
        raise CannotOpen("The terminal UI needs a full terminal for input and output.", "Use --ui plain.")


def run(flow: Flow) -> None:
    app = Pegwise(flow)
    # Textual waits for ever to finish writing to a terminal that has gone away.
    watchdog = threading.Timer(_SECONDS_TO_STOP, _leave_at_once, [flow])

    def stop() -> None:
        app.stop()
        watchdog.start()

    try:
        with on_stop_signal(stop):
            asyncio.run(app.run_async())
    finally:
        watchdog.cancel()
    if app.return_code:
        raise SystemExit(app.return_code)


def _leave_at_once(flow: Flow) -> None:
    flow.store.close()
    os._exit(0)


class Display(Widget, can_focus=True):
    ALLOW_SELECT = False

    def __init__(self, flow: Flow, shades: Shades) -> None:
        super().__init__()
        self.flow = flow
        self.pointer = Pointer(flow.seconds, slack=0)
        self._scroll, self._shades = Scroll(), shades
        self._canvas: Canvas | None = None

    @property
    def canvas(self) -> Canvas:
        """The view as cells, drawn again only after a change."""
        if self._canvas is None or self._canvas.size != self.size:
            self._canvas = Canvas(self.size.width, self.size.height, self.pointer, self._scroll, self._shades)
            draw(self._canvas, self.flow.view)
        return self._canvas

    def render_line(self, y: int) -> Strip:
        return Strip(self.canvas.segments(y), self.size.width)

    def redraw(self) -> None:
        if self.flow.done:
            self.app.exit()
        else:
            self._canvas = None
            self.refresh()

    def send(self, gesture: Gesture | None) -> None:
        # Nobody should play a move that they can't see.
        can_send = self.canvas.fits or gesture == Press(Key.QUIT)
        if gesture and can_send and (event := self._scroll.take(gesture, self.flow.view)):
            self.flow.send(event)
        if text := self.flow.take_clipboard():
            self.app.copy_to_clipboard(text)
            self.flow.report_delivery(text, Delivery.UNKNOWN)
        self.redraw()

    def on_key(self, event: events.Key) -> None:
        event.stop()
        self.send(key_meaning(event, self.flow.view))

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        # A terminal pastes each line's end as the Enter key.
        self.send(Paste(event.text.replace("\r\n", "\n").replace("\r", "\n")))

    def on_mouse_scroll_up(self) -> None:
        self.send(Slide(-WHEEL_ROWS))

    def on_mouse_scroll_down(self) -> None:
        self.send(Slide(WHEEL_ROWS))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        before, self.pointer.point = self.pointer.hovered, (event.x, event.y)
        if self.pointer.hovered != before or self.pointer.dragged(self.flow.view):
            self.redraw()

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if event.button in (_LEFT, _RIGHT) and self.canvas.fits:
            # Ctrl-click is the right button on a Mac.
            right = event.button == _RIGHT or event.ctrl
            self.send(self.pointer.press((event.x, event.y), self.flow.view, right=right))

    def on_mouse_up(self, event: events.MouseUp) -> None:
        if event.button != _RIGHT and self.canvas.fits:
            self.send(self.pointer.release((event.x, event.y), self.flow.view))


class Pegwise(App[None], inherit_bindings=False):
    TITLE = "Pegwise"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True)]

    def __init__(self, flow: Flow) -> None:
        colourful = not os.environ.get("NO_COLOR")
        # Without colour, Textual must leave the terminal's own background and text alone.
        super().__init__(ansi_color=not colourful)
        shades = Shades.ALL if self.console.color_system == "truecolor" else Shades.FEW
        if colourful and shades is Shades.FEW:
            # Sixteen colours can't tell the pegs apart, and terminals that claim no more do show 256.
            self.console = Console(
                color_system="256", file=self.console.file, force_terminal=True, legacy_windows=False
            )
        self.board = Display(flow, shades if colourful else Shades.NONE)
        self._stopping = False

    def compose(self) -> ComposeResult:
        yield self.board

    def on_mount(self) -> None:
        self.set_interval(_TICK_SECONDS, self._tick)

    def stop(self) -> None:
        self._stopping = True

    def _tick(self) -> None:
        if self._stopping:
            self.exit()
        elif self.board.flow.tick():
            self.board.redraw()
