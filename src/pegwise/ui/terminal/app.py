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

from pegwise.app.flow.flow import Flow
from pegwise.app.view.controls import Delivery
from pegwise.app.view.events import Key, Paste, Press
from pegwise.app.view.page import Page
from pegwise.app.view.views import View
from pegwise.ui import CannotOpen, has_terminal, on_stop_signal
from pegwise.ui.pointer import Pointer
from pegwise.ui.scroll import Action, ScrollBy, ScrollState, scroll_for_page_key
from pegwise.ui.terminal.canvas import CanvasWidget
from pegwise.ui.terminal.colours import THEME
from pegwise.ui.terminal.keyboard import key_action
from pegwise.ui.terminal.layers import Layer
from pegwise.wording.messages import _

_SMALLEST, _LARGEST = Size(80, 23), Size(112, 34)
_TICK_SECONDS = 0.08
_SECONDS_TO_STOP = 3
_LEFT_BUTTON, _RIGHT_BUTTON = 1, 3


def check() -> None:
    """Raise CannotOpen unless the terminal UI can run here."""
    if not has_terminal():
        raise CannotOpen("The terminal UI needs a terminal for input, output and errors.", "Use --ui plain.")


def run(flow: Flow) -> None:
    """Play in the terminal until the player quits or a signal says to stop."""
    app = TerminalApp(flow)
    # Textual waits for ever to finish writing to a terminal that has gone away.
    watchdog = threading.Timer(_SECONDS_TO_STOP, _force_exit, [flow])

    def stop_or_force_exit() -> None:
        app.stop()
        watchdog.start()

    try:
        with on_stop_signal(stop_or_force_exit):
            asyncio.run(app.run_async())
    finally:
        watchdog.cancel()
    if app.return_code:
        raise SystemExit(app.return_code)


def _force_exit(flow: Flow) -> None:
    """Close the saved data and end the process, without waiting for Textual."""
    flow.store.close()
    os._exit(0)


class TerminalApp(App[None], inherit_bindings=False):
    """The Textual app that shows a flow and sends the player's input to it."""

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
        # Assigning the theme would have Textual parse its styles, and draw the first screen, a second time.
        self.set_reactive(App.theme, THEME.name)
        self.stylesheet.set_variables(self.get_css_variables())
        self.animation_level = "none"
        self.flow, self.pointer = flow, Pointer(flow.seconds, slack=0)
        self._scroll = ScrollState()
        self._layers: list[Layer] = []  # the dialogs' come last
        self._built_structure: object = None
        self._is_stale = self._stopping = False

    def stop(self) -> None:
        """Ask the app to exit at its next tick. A signal handler may call this."""
        self._stopping = True

    def on_mount(self) -> None:
        self.set_interval(_TICK_SECONDS, self._tick)
        self._request_redraw()

    def on_resize(self) -> None:
        self._request_redraw()

    async def on_event(self, event: events.Event) -> None:
        """Send keys, pastes and clicks straight to the flow, and leave other events to Textual."""
        match event:
            case events.Key():
                self._perform(key_action(event, self.flow.view))
            case events.Paste():
                # A terminal pastes each line's end as the Enter key.
                self._perform(Paste(event.text.replace("\r\n", "\n").replace("\r", "\n")))
            case events.MouseDown() | events.MouseUp() if not self._is_for_textual(event):
                self._handle_mouse_button(event)
            case events.MouseMove() if not event.is_forwarded:
                await super().on_event(event)
                self._handle_mouse_move(event)
            case _:
                await super().on_event(event)

    @property
    def _is_big_enough(self) -> bool:
        return self.size.width >= _SMALLEST.width and self.size.height >= _SMALLEST.height

    def _perform(self, action: Action | None) -> None:
        """Scroll, or send the action's event to the flow, and then copy any text that the flow has shared."""
        # Nobody should play a move that they can't see.
        if action is None or not (self._is_big_enough or action == Press(Key.QUIT)):
            return
        scroll = scroll_for_page_key(action, self.flow.view)
        if isinstance(scroll, ScrollBy) and not scroll.pane and (widget := self._scrollable_widget()):
            screenful = widget.scrollable_content_region.height - 1
            rows = max(-screenful, min(scroll.rows, screenful))
            widget.scroll_relative(y=rows, animate=False, immediate=True)
        elif event := self._scroll.handle(action, self.flow.view):
            self.flow.send(event)
        if text := self.flow.take_clipboard():
            self.copy_to_clipboard(text)
            self.flow.report_delivery(text, Delivery.UNKNOWN)
        self._request_redraw()

    def _scrollable_widget(self) -> Widget | None:
        """Return the body or else the message, whichever has more text than fits, or None."""
        widgets = self.screen.query("#body, #message")
        return next((widget for widget in widgets if widget.show_vertical_scrollbar), None)

    def _widget_under(self, event: events.MouseEvent) -> Widget | None:
        try:
            return self.get_widget_at(event.x, event.y)[0]
        except NoWidget:
            return None

    def _is_for_textual(self, event: events.MouseEvent) -> bool:
        """Return whether a mouse event is on a scroll bar, or is one that Textual is already passing on."""
        return event.is_forwarded or isinstance(self.mouse_captured or self._widget_under(event), ScrollBar)

    def _handle_mouse_button(self, event: events.MouseEvent) -> None:
        # What was clicked belongs to a screen that has gone, if the widgets have yet to catch up.
        is_current = self._built_structure == self._structure()
        self.pointer.spots = getattr(self._widget_under(event), "spots", []) if is_current else []
        point, view = (event.x, event.y), self.flow.view
        if isinstance(event, events.MouseUp):
            self._perform(self.pointer.release(point, view) if event.button != _RIGHT_BUTTON else None)
        elif event.button in (_LEFT_BUTTON, _RIGHT_BUTTON):
            # Ctrl-click is the right button on a Mac.
            self._perform(self.pointer.press(point, view, right=event.button == _RIGHT_BUTTON or event.ctrl))
        self._request_redraw()

    def _handle_mouse_move(self, event: events.MouseMove) -> None:
        before, widget = self.pointer.hovered, self._widget_under(event)
        self.pointer.point = event.x, event.y
        self.pointer.spots = widget.spots if isinstance(widget, CanvasWidget) else []
        if self.pointer.hovered != before or self.pointer.dragged_symbol(self.flow.view):
            self._request_redraw()

    def _tick(self) -> None:
        if self._stopping:
            self.exit()
        elif self.flow.tick():
            self._request_redraw()

    def _request_redraw(self) -> None:
        """Redraw once the input that is waiting has been read, or exit if the flow is done."""
        if self.flow.done:
            self.exit()
        elif not self._is_stale:
            self._is_stale = True
            self.call_later(self._redraw)

    def _views_to_show(self) -> list[View]:
        """Return the screen and its dialogs from back to front, or a notice if the terminal is too small."""
        if not self._is_big_enough:
            needs, has = (f"{size.width}x{size.height}" for size in (_SMALLEST, self.size))
            # Translators: The sizes are like 80x23.
            text = _(
                "This terminal is too small: {size}. Enlarge it to {needed}, or quit with {key}.",
                size=has,
                needed=needs,
                key=Key.QUIT,
            )
            return [View("", Page((text,)))]
        views = [self.flow.view]
        while behind := views[0].behind:
            views.insert(0, behind)
        return views

    def _structure(self) -> object:
        """Return a value that changes whenever the widgets must be made anew, and not only updated."""
        return self.flow.view.scene, [type(view.body) for view in self._views_to_show()]

    async def _redraw(self) -> None:
        """Bring the widgets up to date with the flow's view."""
        self._is_stale, views = False, self._views_to_show()
        if self.flow.done:
            return
        self._scroll.begin_frame(self.flow.view)
        size = Size(*map(min, self.size, _LARGEST))
        with self.batch_update():
            if self._built_structure != (structure := self._structure()):
                self._built_structure = structure
                await self._rebuild_layers(views)
            for layer, view in zip(self._layers, views, strict=True):
                await layer.show(view, size, self.pointer.dragged_symbol(view))

    async def _rebuild_layers(self, views: list[View]) -> None:
        """Replace all the widgets with a new layer for each view. A dialog's is on a modal screen."""
        while len(self.screen_stack) > 1:
            await self.pop_screen()
        await self.screen.remove_children(Layer)
        # Only the front layer can be scrolled.
        self._layers = [Layer(view, self._scroll if view is views[-1] else ScrollState()) for view in views]
        for layer, view in zip(self._layers, views, strict=True):
            if view.behind:
                await self.push_screen(ModalScreen())
            await self.screen.mount(layer)
