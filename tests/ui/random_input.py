"""Random input for the window and the terminal UI."""

import itertools
from random import Random

from pegwise.app.view.board import Board
from pegwise.core.rules import Rules, code_at
from pegwise.formats.challenges.texts import write_challenge
from tests.support import Player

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


async def send_random_input(open_front_end, home, seed, count, enough_screens=None, *, watch=id, **options):
    """Send `count` random keys, clicks, drags, pastes and resizes. Return the titles of the screens seen.

    It stops early once it has seen `enough_screens`. `watch` is given the driver after each act, and the
    `options` go to each `Player`.
    """
    random, seeds, titles = Random(seed), itertools.count(seed), set()
    while count > 0:
        player = Player(home, random.choice(_BOARDS), seeds=seeds, **options)
        async with open_front_end(player) as driver:
            while count > 0 and not player.flow.done:
                count -= await _act_at_random(driver, random)
                player.seconds += 0.3
                watch(driver)
                titles.add(player.view.title)
                assert "damaged" not in player.view.alert
                assert "saved" not in player.view.alert
                if len(titles) == enough_screens:
                    return titles
    return titles


async def _act_at_random(driver, random):
    """Do one thing at random, and return how many events it took."""

    def random_point():
        spots = driver.spots()
        if spots and random.random() < 0.8:
            return random.choice(spots).box[:2]
        return tuple(random.randrange(side) for side in driver.size())

    roll, body = random.random(), driver.player.body
    if roll < 0.08 and isinstance(body, Board):
        rules = body.spelling.rules
        await driver.type(code_at(rules, random.randrange(rules.size)) + "{Enter}")
        return rules.holes + 1
    if roll < 0.2 and (buttons := driver.player.view.buttons) and len(key := random.choice(buttons).key) == 1:
        await driver.press_key(key)
    elif roll < 0.4:
        await driver.press_key(random.choice(_KEYS))
    elif roll < 0.65:
        await driver.press_key(random.choice("0123412abcdefghijklmnoprstuvwxyZ???!!**##++ éж李"))
    elif roll < 0.85:
        await driver.click(random_point(), right=random.random() < 0.2, pause=random.random())
    elif roll < 0.87:
        await driver.turn_wheel(down=random.random() < 0.7)
    elif roll < 0.93:
        await driver.drag(random_point(), random_point())
    elif roll < 0.985:
        await driver.paste(random.choice([*_PASTES, write_challenge(Rules.named("3x2"), "ABA")]))
    else:
        await driver.resize(random.choice(driver.awkward_sizes))
    return 1
