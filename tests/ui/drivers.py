"""Drivers for the real window and terminal UI. Input goes in through the toolkit, as a player's does."""

import asyncio
from contextlib import asynccontextmanager

import pygame
from textual import events
from textual.geometry import Region, Size

from pegwise.app.view.events import Choose, Key
from pegwise.ui.terminal.app import TerminalApp
from pegwise.ui.window.app import WindowApp
from tests.support import parse_keys

_TOOLKIT_NAMES = {Key.ENTER: "enter", Key.ESC: "escape", Key.QUIT: "ctrl+e"}


def _toolkit_name(key):
    return _TOOLKIT_NAMES.get(key, key.lower()) if isinstance(key, Key) else key


class Driver:
    """What the drivers of both front ends can do. A `point` is in pixels or in cells."""

    def __init__(self, player, app, pointer):
        self.player, self.app, self.pointer = player, app, pointer

    async def type(self, script):
        for key in parse_keys(script):
            await self.press_key(_toolkit_name(key))

    def centre_of(self, event, nth=-1):
        """Return the centre of the `nth` place where a click sends this event."""
        left, top, width, height = [spot.box for spot in self.spots() if spot.click == event][nth]
        return left + width // 2, top + height // 2

    async def choose(self, label, *, pause=1.0):
        """Click the button or entry that has this label."""
        event = self.player.events_by_label()[label]
        if not any(spot.click == event for spot in self.spots()):
            # The terminal draws the title as a menu, whose entries are chosen by their places.
            event = Choose([entry.label for entry in self.player.body.entries].index(label))
        await self.click(event, pause=pause)

    async def click(self, target, *, right=False, pause=1.0):
        """Click a point, or the place that sends an event, `pause` seconds after the last click."""
        point = target if type(target) is tuple else self.centre_of(target)
        self.player.seconds += pause
        await self.use_button(point, down=True, right=right)
        await self.use_button(point, down=False, right=right)

    async def drag(self, start, end):
        self.player.seconds += 1
        await self.use_button(start, down=True)
        await self.move_mouse(end)
        await self.use_button(end, down=False)


class WindowDriver(Driver):
    awkward_sizes = ((1, 1), (3, 900), (799, 499), (800, 500), (1280, 800), (1500, 600))

    def spots(self):
        """Return the places that can be clicked."""
        return self.pointer.spots

    def screen(self):
        """Return the window's pixels, once any animation has ended."""
        self.player.seconds += 5
        self.app.draw()
        return pygame.image.tobytes(self.app.window.get_surface(), "RGB")

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, details))
        self.app.step()

    async def press_key(self, name, *, release=True):
        if len(name) == 1:
            self.post(pygame.TEXTINPUT, text=name)
            return
        sdl_name = {"enter": "return", "pageup": "page up", "pagedown": "page down"}.get(name, name)
        code = pygame.key.key_code(sdl_name.removeprefix("ctrl+"))
        self.strike_key(0, code, mod=pygame.KMOD_CTRL * name.startswith("ctrl+"), release=release)

    def strike_key(self, scancode, code, text="", *, mod=0, release=True):
        """Press a key as SDL reports it: its place, what the layout calls it, and the text that it types."""
        pygame.event.post(pygame.Event(pygame.KEYDOWN, scancode=scancode, key=code, mod=mod))
        if text:
            pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=text))
        if release:
            pygame.event.post(pygame.Event(pygame.KEYUP, scancode=scancode, key=code, mod=0))
        self.app.step()

    async def turn_wheel(self, down):
        self.post(pygame.MOUSEWHEEL, x=0, y=-1 if down else 1)

    async def use_button(self, point, *, down, right=False):
        self.post(
            pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP, pos=point, button=3 if right else 1
        )

    async def move_mouse(self, point):
        self.post(pygame.MOUSEMOTION, pos=point)

    async def paste(self, text):
        pygame.scrap.put_text(text.replace("\0", ""))
        await self.press_key("ctrl+v")

    async def resize(self, size):
        self.app.window.minimum_size = (1, 1)
        self.app.window.size = size
        self.post(pygame.WINDOWSIZECHANGED)

    def size(self):
        return self.app.window.size


def _cells_of(segment):
    # Textual keeps data of its own in a style, which differs from run to run.
    style = segment.style and segment.style.clear_meta_and_links()
    return [(char, style) for char in segment.text]


class TerminalDriver(Driver):
    awkward_sizes = ((1, 1), (79, 40), (80, 23), (80, 24), (100, 30), (81, 23), (140, 45))

    def spots(self):
        """Return the places that can be clicked, from the top of the screen down."""
        visible = self.app.screen._compositor.visible_widgets  # each widget's region, and its clip
        widgets = sorted(visible, key=lambda widget: visible[widget][0].y)
        spots = [
            spot._replace(box=Region(*spot.box).intersection(visible[widget][1]))
            for widget in widgets
            for spot in getattr(widget, "spots", ())
        ]
        return [spot for spot in spots if spot.box.area]

    def cells(self):
        """Return each row's characters, with their styles."""
        with self.app._context():
            strips = self.app.screen._compositor.render_strips()
        return [[cell for segment in strip for cell in _cells_of(segment)] for strip in strips]

    def screen(self):
        """Return the terminal's lines of text."""
        return ["".join(char for char, _ in row) for row in self.cells()]

    async def post(self, *messages):
        for event in messages:
            self.app.post_message(event)
        await self.settle()

    async def settle(self):
        """Let enough time pass, on the test's own clock, for the game to tick and Textual to lay it out."""
        await asyncio.sleep(0.15)
        assert not self.app._exception

    async def type(self, script):
        """Send all the keys at once, as keys that are typed ahead arrive."""
        names = map(_toolkit_name, parse_keys(script))
        await self.post(*(events.Key(name, name if len(name) == 1 else None) for name in names))

    async def press_key(self, name):
        await self.post(events.Key(name, name if len(name) == 1 else None))

    async def use_button(self, point, *, down, right=False):
        kind = events.MouseDown if down else events.MouseUp
        await self.post(kind(None, *point, 0, 0, 3 if right else 1, False, False, False))

    async def move_mouse(self, point):
        await self.post(events.MouseMove(None, *point, 0, 0, 0, False, False, False))

    async def turn_wheel(self, down):
        kind = events.MouseScrollDown if down else events.MouseScrollUp
        await self.post(kind(None, 40, 10, 0, 0, 0, False, False, False))

    async def paste(self, text):
        await self.post(events.Paste(text))

    async def resize(self, size):
        self.app._driver._size = size = Size(*size)
        await self.post(events.Resize(size, size))

    def size(self):
        return self.app.size


@asynccontextmanager
async def open_window(player):
    """Show the player's game in the smallest window allowed, and yield its driver."""
    app = WindowApp(player.flow)
    try:
        driver = WindowDriver(player, app, app.pointer)
        await driver.resize((800, 500))
        yield driver
    finally:
        app.close()


@asynccontextmanager
async def open_terminal(player, size=(80, 23)):
    """Show the player's game in the terminal UI, and yield its driver. Use `run_on_own_clock`."""
    app = TerminalApp(player.flow)
    async with app.run_test(size=size):
        driver = TerminalDriver(player, app, app.pointer)
        await driver.settle()
        yield driver
