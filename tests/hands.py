"""The same hands on each real front end: events go in through the toolkit, as a player's would."""

import asyncio
from contextlib import asynccontextmanager
from random import Random

import pygame
from textual import events
from textual.geometry import Size

from pegwise.app.view.board import Board
from pegwise.app.view.events import Choose, Key
from pegwise.core.rules import Rules, code_at
from pegwise.formats.challenges.texts import write_challenge
from pegwise.ui.terminal.app import TerminalApp
from pegwise.ui.window.app import WindowApp
from tests.support import Player, keys

_NAMES = {Key.ENTER: "enter", Key.ESC: "escape", Key.QUIT: "ctrl+e"}


def _name_of(key):
    return _NAMES.get(key, key.lower()) if isinstance(key, Key) else key


class Hands:
    def __init__(self, player, app, pointer):
        self.player, self.app, self.pointer = player, app, pointer

    async def type(self, script):
        for key in keys(script):
            await self.key(_name_of(key))

    def find(self, event, nth=-1):
        """The middle of what was drawn for this event."""
        left, top, width, height = [spot.box for spot in self.spots() if spot.click == event][nth]
        return left + width // 2, top + height // 2

    def entry(self, key):
        return Choose([entry.key for entry in self.player.body.entries].index(key))

    async def click(self, target, *, right=False, pause=1.0):
        point = target if type(target) is tuple else self.find(target)
        self.player.seconds += pause
        await self.mouse(point, down=True, right=right)
        await self.mouse(point, down=False, right=right)

    async def drag(self, start, end):
        self.player.seconds += 1
        await self.mouse(start, down=True)
        await self.move(end)
        await self.mouse(end, down=False)


class WindowHands(Hands):
    sizes = ((1, 1), (3, 900), (799, 499), (800, 500), (1280, 800), (1500, 600))

    def spots(self):
        return self.pointer.spots

    def screen(self):
        self.player.seconds += 5
        self.app.draw()
        return pygame.image.tobytes(self.app.window.get_surface(), "RGB")

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, details))
        self.app.step()

    async def key(self, name, *, release=True):
        if len(name) == 1:
            self.post(pygame.TEXTINPUT, text=name)
            return
        spelt = {"enter": "return", "pageup": "page up", "pagedown": "page down"}.get(name, name)
        code = pygame.key.key_code(spelt.removeprefix("ctrl+"))
        self.strike(0, code, mod=pygame.KMOD_CTRL * name.startswith("ctrl+"), release=release)

    def strike(self, scancode, code, text="", *, mod=0, release=True):
        """A key, as SDL tells of it: its place, what the layout calls it, and the text that it types."""
        pygame.event.post(pygame.Event(pygame.KEYDOWN, scancode=scancode, key=code, mod=mod))
        if text:
            pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=text))
        if release:
            pygame.event.post(pygame.Event(pygame.KEYUP, scancode=scancode, key=code, mod=0))
        self.app.step()

    async def wheel(self, down):
        self.post(pygame.MOUSEWHEEL, x=0, y=-1 if down else 1)

    async def mouse(self, point, *, down, right=False):
        self.post(
            pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP, pos=point, button=3 if right else 1
        )

    async def move(self, point):
        self.post(pygame.MOUSEMOTION, pos=point)

    async def paste(self, text):
        pygame.scrap.put_text(text.replace("\0", ""))
        await self.key("ctrl+v")

    async def resize(self, size):
        self.app.window.minimum_size = (1, 1)
        self.app.window.size = size
        self.post(pygame.WINDOWSIZECHANGED)

    def size(self):
        return self.app.window.size


class TerminalHands(Hands):
    sizes = ((1, 1), (79, 40), (80, 23), (80, 24), (100, 30), (81, 23), (140, 45))

    def spots(self):
        seen = sorted(self.app.screen._compositor.visible_widgets.items(), key=lambda each: each[1][0].y)
        spots = [spot.within(clip) for each, (_, clip) in seen for spot in getattr(each, "spots", ())]
        return list(filter(None, spots))

    def cells(self):
        """Each row's characters, with their styles."""
        with self.app._context():
            strips = self.app.screen._compositor.render_strips()
        return [[(char, segment.style) for segment in strip for char in segment.text] for strip in strips]

    def screen(self):
        return ["".join(char for char, _ in row) for row in self.cells()]

    async def post(self, *happenings):
        for event in happenings:
            self.app.post_message(event)
        await self.settle()

    async def settle(self):
        """Let enough time pass, on the test's own clock, for the game to tick and Textual to lay it out."""
        await asyncio.sleep(0.15)
        assert not self.app._exception

    async def type(self, script):
        """All at once, as keys typed ahead arrive."""
        names = map(_name_of, keys(script))
        await self.post(*(events.Key(name, name if len(name) == 1 else None) for name in names))

    async def key(self, name):
        await self.post(events.Key(name, name if len(name) == 1 else None))

    async def mouse(self, point, *, down, right=False):
        kind = events.MouseDown if down else events.MouseUp
        await self.post(kind(None, *point, 0, 0, 3 if right else 1, False, False, False))

    async def move(self, point):
        await self.post(events.MouseMove(None, *point, 0, 0, 0, False, False, False))

    async def wheel(self, down):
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
async def window(player):
    app = WindowApp(player.flow)
    try:
        hands = WindowHands(player, app, app.pointer)
        await hands.resize((800, 500))
        yield hands
    finally:
        app.close()


@asynccontextmanager
async def terminal(player, size=(80, 23)):
    """Run this with `run_on_own_clock`."""
    app = TerminalApp(player.flow)
    async with app.run_test(size=size):
        hands = TerminalHands(player, app, app.pointer)
        await hands.settle()
        yield hands


_KEYS = [
    *["enter"] * 8,
    "escape",
    "up",
    "down",
    "left",
    "right",
    "tab",
    "backspace",
    "delete",
    "f1",
    "f2",
    "f3",
    "f4",
    "pageup",
    "pagedown",
]
_BOARDS = [
    "amiga",
    "classic",
    "bulls",
    "lock",
    "3x2",
    "2x2-colours",
    "7x9-norepeat",
    "12x9-colours-blanks",
    "12x26",
]
_PASTES = [
    "[/x]",
    "\x1b[2J\0",
    "李明 🎉 محمد",
    "\u200d\u0301",
    "x" * 700,
    "1 2 3 4 5",
    "PWA-X",
    "r,g,b,y,k,w",
    "1122\t1 0\r\n3344\t0 1\n",
]


async def monkey(front_end, home, seed, count):
    """Random keys, clicks, drags, pastes and resizes. Gives the titles of the screens that were reached."""
    random, titles = Random(seed), set()
    while count > 0:
        player = Player(home, random.choice(_BOARDS))
        async with front_end(player) as hands:
            while count > 0 and not player.flow.done:
                count -= await _mischief(hands, random)
                player.seconds += 0.3
                titles.add(player.view.title)
                assert "damaged" not in player.view.alert
                assert "saved" not in player.view.alert
    return titles


async def _mischief(hands, random):
    """Do one thing, and say how many events it took."""

    def somewhere():
        spots = hands.spots()
        if spots and random.random() < 0.8:
            return random.choice(spots).box[:2]
        return tuple(random.randrange(side) for side in hands.size())

    roll, body = random.random(), hands.player.body
    if roll < 0.08 and isinstance(body, Board):
        rules = body.spelling.rules
        await hands.type(code_at(rules, random.randrange(rules.size)) + "{Enter}")
        return rules.holes + 1
    if roll < 0.2 and (buttons := hands.player.view.buttons) and len(key := random.choice(buttons).key) == 1:
        await hands.key(key)
    elif roll < 0.4:
        await hands.key(random.choice(_KEYS))
    elif roll < 0.65:
        await hands.key(random.choice("0123412abcdefghijklmnoprstuvwxyZ???!!**##++ éж李"))
    elif roll < 0.85:
        await hands.click(somewhere(), right=random.random() < 0.2, pause=random.random())
    elif roll < 0.87:
        await hands.wheel(down=random.random() < 0.7)
    elif roll < 0.93:
        await hands.drag(somewhere(), somewhere())
    elif roll < 0.985:
        await hands.paste(random.choice([*_PASTES, write_challenge(Rules.named("3x2"), "ABA")]))
    else:
        await hands.resize(random.choice(hands.sizes))
    return 1
