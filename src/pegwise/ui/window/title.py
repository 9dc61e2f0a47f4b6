"""The title screen."""

from pygame import FRect

from pegwise.app.view.controls import Entry
from pegwise.app.view.events import Press
from pegwise.app.view.looks import OnPegs
from pegwise.app.view.title import Title
from pegwise.app.view.views import View
from pegwise.ui import icons, paint
from pegwise.ui.window import sprites
from pegwise.ui.window.buttons import on_go
from pegwise.ui.window.days import draw_week
from pegwise.ui.window.easel import Easel
from pegwise.ui.window.frames import key_cap
from pegwise.ui.window.marks import hidden_peg
from pegwise.ui.window.motion import ARRIVAL
from pegwise.ui.window.stage import STAGE, around

_GAP = 18
_TOP = FRect(80, 22, 1120, 76)
_HERO = FRect(80, 116, 580, 440)
_DAILY = FRect(678, 116, 522, 222)
_ORIGINALS = FRect(678, 356, 522, 200)
_DOORS = FRect(80, 574, 1120, 100)
_MESSAGE = FRect(80, 678, 1120, 56)
_KEYS = FRect(80, 736, 1120, 46)


def draw_title(easel: Easel, view: View, title: Title) -> None:
    _logo(easel)
    _door(
        easel,
        title,
        title.settings,
        icons.SLIDERS,
        FRect(_TOP.right - 230, _TOP.top + 6, 230, _TOP.height - 12),
    )
    _hero(easel, title)
    _pressable(easel, title, title.daily, _DAILY)
    _words(easel, title.daily, FRect(_DAILY.left + 26, _DAILY.top + 18, _DAILY.width - 52, 104))
    draw_week(easel, title.week, FRect(_DAILY.left + 18, _DAILY.bottom - 90, _DAILY.width - 36, 68))
    for entry, box in zip(title.originals, _side_by_side(_ORIGINALS, len(title.originals)), strict=True):
        _pressable(easel, title, entry, box)
        easel.pegs(entry.picture, (box.left + 20 + 17 * len(entry.picture), box.top + 48), 34)
        _words(easel, entry, FRect(box.left + 22, box.top + 80, box.width - 36, 104))
    for entry, path, box in zip(
        title.doors, icons.DOORS, _side_by_side(_DOORS, len(title.doors)), strict=True
    ):
        _door(easel, title, entry, path, box)
    colour = paint.tone_colour(easel.scheme, view.message.tone)
    easel.paragraph(view.message.text, _MESSAGE, 23, colour, align="center")
    _amiga_keys(easel, title)


def _side_by_side(row: FRect, count: int) -> list[FRect]:
    pitch = (row.width + _GAP) / count
    return [FRect(row.left + at * pitch, row.top, pitch - _GAP, row.height) for at in range(count)]


def _pressable(easel: Easel, title: Title, entry: Entry, box: FRect) -> None:
    """A card with its key in the corner."""
    edge = easel.scheme.cursor if entry.key == title.selected else None
    easel.tile(box, easel.reacting(box, Press(entry.key), easel.scheme.panel), 22, edge)
    key_cap(
        easel, entry.key, (box.right - 32, box.centery if box.height <= _DOORS.height else box.top + 32), 30
    )


def _words(easel: Easel, entry: Entry, box: FRect) -> None:
    easel.text(entry.label, (box.left, box.top + 20), 29, easel.scheme.bright, bold=True, room=box.width)
    height = min(easel.height(entry.detail, 22, box.width), box.height - 42)
    easel.paragraph(entry.detail, FRect(box.left, box.top + 42, box.width, height), 22, easel.scheme.soft)


def _door(easel: Easel, title: Title, entry: Entry, path: str, box: FRect) -> None:
    _pressable(easel, title, entry, box)
    easel.icon(path, (box.left + 42, box.centery), min(box.height * 0.5, 42), easel.scheme.cursor, 1.9)
    easel.text(
        entry.label, (box.left + 76, box.centery), 26, easel.scheme.bright, bold=True, room=box.width - 126
    )


def _hero(easel: Easel, title: Title) -> None:
    """The hidden code, the button that starts on it, and the board's name."""
    scheme, play, board, middle = easel.scheme, title.play, title.board, _HERO.centerx
    easel.tile(_HERO, scheme.panel, 26)
    holes = len(play.picture)
    pitch = min((_HERO.width - 60) / max(holes, 1), 104)
    for hole in range(holes):
        hidden_peg(easel, (middle + (hole - (holes - 1) / 2) * pitch, _HERO.top + 88), pitch * 0.86)
    line = around((middle, _HERO.top + 186), _HERO.width - 60, 76)
    easel.paragraph(play.detail, line, 40, scheme.bright, bold=True, align="center")

    button = around((middle, _HERO.top + 286), _HERO.width - 100, 92)
    if play.key == title.selected:
        easel.panel(button.inflate(14, 14), scheme.panel, 28, scheme.cursor)
    easel.tile(button, easel.reacting(button, Press(play.key), scheme.go), 22)
    easel.text(play.label, button.center, 38, on_go(easel), align="center", bold=True)
    key = "Enter" if play.key == title.selected else play.key
    easel.text(key, (button.right - 26, button.centery + 2), 21, on_go(easel), align="midright")

    name, room = board.detail or board.label, _HERO.width - 150
    button = around((middle, _HERO.top + 384), min(easel.width(name, 24), room) + 110, 50)
    edge = scheme.cursor if board.key == title.selected else None
    easel.panel(button, easel.reacting(button, Press(board.key), scheme.panel), 14, edge)
    key_cap(easel, board.key, (button.left + 28, button.centery), 30)
    easel.text(name, (button.left + 56, button.centery), 24, scheme.soft, room=room)
    easel.icon(icons.DOWN, (button.right - 28, button.centery + 2), 20, scheme.soft)


def _amiga_keys(easel: Easel, title: Title) -> None:
    widths = [easel.width(entry.label, 22) + 84 for entry in title.amiga_keys]
    left = STAGE.centerx - sum(widths) / 2
    for entry, width in zip(title.amiga_keys, widths, strict=True):
        box = FRect(left, _KEYS.top, width, _KEYS.height)
        easel.panel(box, easel.reacting(box, Press(entry.key), easel.scheme.night))
        key_cap(easel, entry.key, (left + 34, box.centery), 30)
        easel.text(entry.label, (left + 60, box.centery), 22, easel.scheme.soft)
        left += width


def _logo(easel: Easel) -> None:
    """The name as a guess, dropped in peg by peg."""
    size = _TOP.height - 8
    for at, face in enumerate(paint.LOGO):
        drop = 30 * (1 - easel.motion.progress(ARRIVAL, 0.3, at * 0.04))
        sprite = sprites.peg(face, easel.pixels(size), easel.look, OnPegs.KEYS)
        easel.stamp(sprite, (_TOP.left + size / 2 + at * _TOP.height, _TOP.centery - drop))
