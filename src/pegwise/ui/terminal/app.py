"""Shows the flow's view, and forwards keys, clicks and pastes.

Input goes straight to the flow, in the order that it came, and the widgets catch up afterwards. Left to
Textual, keys typed ahead would go to whichever widget still had the focus.
"""

import asyncio
import os
import threading

from rich.console import Console
from textual import events
from textual.app import App
from textual.errors import NoWidget
from textual.geometry import Size
from textual.screen import ModalScreen
from textual.scrollbar import ScrollBar
from textual.widget import Widget

from pegwise.app.flow.clipboard import Delivery
from pegwise.app.flow.flow import Flow
from pegwise.app.view.events import Key, Paste, Press
from pegwise.app.view.page import Page
from pegwise.app.view.views import View
from pegwise.ui import CannotOpen, has_terminal, on_stop_signal
from pegwise.ui.pointer import Pointer
from pegwise.ui.scroll import Gesture, Scroll, Slide, as_read
from pegwise.ui.terminal.canvas import Drawing
from pegwise.ui.terminal.colours import THEME
from pegwise.ui.terminal.keyboard import key_meaning
from pegwise.ui.terminal.layers import Layer

SMALLEST, _LARGEST = Size(80, 23), Size(112, 34)
_TICK_SECONDS = 0.08
_SECONDS_TO_STOP = 3
_LEFT, _RIGHT = 1, 3


def check() -> None:
    if not has_terminal():
        raise CannotOpen("The terminal UI needs a terminal for input, output and errors.", "Use --ui plain.")


def run(flow: Flow) -> None:
    app = TerminalApp(flow)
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


class TerminalApp(App[None], inherit_bindings=False):
    TITLE = "Pegwise"
    CSS_PATH = "styles.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self, flow: Flow) -> None:
        # Without colour, Textual must leave the terminal's own background and text alone.
        super().__init__(ansi_color=bool(os.environ.get("NO_COLOR")))
        if self.console.color_system != "truecolor":
            # Sixteen colours can't tell the pegs apart, and terminals that claim no more do show 256.
            self.console = Console(
                color_system="256", file=self.console.file, force_terminal=True, legacy_windows=False
            )
        self.register_theme(THEME)
        self.theme, self.animation_level = THEME.name, "none"
        self.flow, self.pointer = flow, Pointer(flow.seconds, slack=0)
        self._scroll = Scroll()
        self._layers: list[Layer] = []  # the dialogs' come last
        self._built_for: object = None
        self._is_stale = self._stopping = False

    def stop(self) -> None:
        self._stopping = True

    def on_mount(self) -> None:
        self.set_interval(_TICK_SECONDS, self._tick)
        self._changed()

    def on_resize(self) -> None:
        self._changed()

    async def on_event(self, event: events.Event) -> None:
        match event:
            case events.Key():
                self._send(key_meaning(event, self.flow.view))
            case events.Paste():
                # A terminal pastes each line's end as the Enter key.
                self._send(Paste(event.text.replace("\r\n", "\n").replace("\r", "\n")))
            case events.MouseDown() | events.MouseUp() if not self._is_on_scroll_bar(event):
                self._click(event)
            case events.MouseMove() if not event.is_forwarded:
                await super().on_event(event)
                self._hover(event)
            case _:
                await super().on_event(event)

    @property
    def _fits(self) -> bool:
        return self.size.width >= SMALLEST.width and self.size.height >= SMALLEST.height

    def _send(self, gesture: Gesture | None) -> None:
        # Nobody should play a move that they can't see.
        if gesture is None or not (self._fits or gesture == Press(Key.QUIT)):
            return
        slide = as_read(gesture, self.flow.view)
        if isinstance(slide, Slide) and not slide.pane and (overfull := self._overfull()):
            page = overfull.scrollable_content_region.height - 1
            overfull.scroll_relative(y=max(-page, min(slide.rows, page)), animate=False, immediate=True)
        elif event := self._scroll.take(gesture, self.flow.view):
            self.flow.send(event)
        if text := self.flow.take_clipboard():
            self.copy_to_clipboard(text)
            self.flow.report_delivery(text, Delivery.UNKNOWN)
        self._changed()

    def _overfull(self) -> Widget | None:
        return next(
            (each for each in self.screen.query("#body, #message") if each.show_vertical_scrollbar), None
        )

    def _widget_under(self, event: events.MouseEvent) -> Widget | None:
        try:
            return self.get_widget_at(event.x, event.y)[0]
        except NoWidget:
            return None

    def _is_on_scroll_bar(self, event: events.MouseEvent) -> bool:
        return event.is_forwarded or isinstance(self.mouse_captured or self._widget_under(event), ScrollBar)

    def _click(self, event: events.MouseEvent) -> None:
        # What was clicked belongs to a screen that has gone, if the widgets have yet to catch up.
        is_current = self._built_for == self._shape()
        self.pointer.spots = getattr(self._widget_under(event), "spots", []) if is_current else []
        point, view = (event.x, event.y), self.flow.view
        if isinstance(event, events.MouseUp):
            self._send(self.pointer.release(point, view) if event.button != _RIGHT else None)
        elif event.button in (_LEFT, _RIGHT):
            # Ctrl-click is the right button on a Mac.
            self._send(self.pointer.press(point, view, right=event.button == _RIGHT or event.ctrl))
        self._changed()

    def _hover(self, event: events.MouseMove) -> None:
        before, widget = self.pointer.hovered, self._widget_under(event)
        self.pointer.point = event.x, event.y
        self.pointer.spots = widget.spots if isinstance(widget, Drawing) else []
        if self.pointer.hovered != before or self.pointer.dragged(self.flow.view):
            self._changed()

    def _tick(self) -> None:
        if self._stopping:
            self.exit()
        elif self.flow.tick():
            self._changed()

    def _changed(self) -> None:
        """The widgets catch up once the input that is waiting has been read."""
        if self.flow.done:
            self.exit()
        elif not self._is_stale:
            self._is_stale = True
            self.call_later(self._show)

    def _views(self) -> list[View]:
        """What to show, from the back to the front."""
        if not self._fits:
            needs, has = (f"{size.width}x{size.height}" for size in (SMALLEST, self.size))
            text = f"This terminal is too small: {has}. Enlarge it to {needs}, or quit with {Key.QUIT}."
            return [View("", Page((text,)))]
        views = [self.flow.view]
        while behind := views[0].behind:
            views.insert(0, behind)
        return views

    def _shape(self) -> object:
        """The widgets are made anew when this changes."""
        return self.flow.view.scene, [type(view.body) for view in self._views()]

    async def _show(self) -> None:
        self._is_stale, views = False, self._views()
        if self.flow.done:
            return
        self._scroll.begin(self.flow.view)
        stage = Size(*map(min, self.size, _LARGEST))
        with self.batch_update():
            if self._built_for != (shape := self._shape()):
                self._built_for = shape
                await self._build(views)
            for layer, view in zip(self._layers, views, strict=True):
                await layer.show(view, stage, self.pointer.dragged(view))

    async def _build(self, views: list[View]) -> None:
        while len(self.screen_stack) > 1:
            await self.pop_screen()
        await self.screen.remove_children(Layer)
        self._layers = [Layer(view, self._scroll) for view in views]
        for layer, view in zip(self._layers, views, strict=True):
            if view.behind:
                await self.push_screen(ModalScreen())
            await self.screen.mount(layer)
