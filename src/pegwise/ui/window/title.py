"""Draws the title screen."""

from pygame import FRect

from pegwise.app.view.controls import Entry
from pegwise.app.view.events import Press
from pegwise.app.view.views import OnPegs, Title, View
from pegwise.ui import icons, paint
from pegwise.ui.window import sprites
from pegwise.ui.window.animations import ARRIVAL
from pegwise.ui.window.frames import draw_key_cap
from pegwise.ui.window.menu import draw_week
from pegwise.ui.window.painter import Painter
from pegwise.ui.window.shapes import VIRTUAL_SCREEN, centred_box, offset_in_row

_GAP = 18
_TOP = FRect(80, 22, 1120, 76)
_SETTINGS = FRect(970, 28, 230, 64)
_PLAYER = FRect(678, 28, 274, 64)
_PLAY_PANEL = FRect(80, 116, 580, 440)
_DAILY = FRect(678, 116, 522, 222)
_ORIGINALS = FRect(678, 356, 522, 200)
_SECTIONS = FRect(80, 574, 1120, 100)
_MESSAGE = FRect(80, 678, 1120, 56)
_KEYS = FRect(80, 736, 1120, 46)


def draw_title(painter: Painter, view: View, title: Title) -> None:
    """Draw the title screen: the logo, Play, the daily code, the original games and the other entries."""
    _draw_logo(painter)
    _draw_icon_entry(painter, title, title.settings, icons.SLIDERS, _SETTINGS)
    if player := title.player:
        _draw_icon_entry(painter, title, player._replace(label=player.detail), icons.DOWN, _PLAYER)
    _draw_play_panel(painter, title)
    _draw_entry_tile(painter, title, title.daily, _DAILY)
    daily_text = FRect(_DAILY.left + 26, _DAILY.top + 18, _DAILY.width - 52, 104)
    _draw_label_and_detail(painter, title.daily, daily_text)
    draw_week(painter, title.week, FRect(_DAILY.left + 18, _DAILY.bottom - 90, _DAILY.width - 36, 68))
    for entry, box in zip(title.originals, _split_row(_ORIGINALS, len(title.originals)), strict=True):
        _draw_entry_tile(painter, title, entry, box)
        painter.draw_peg_row(entry.picture, (box.left + 20 + 17 * len(entry.picture), box.top + 48), 34)
        _draw_label_and_detail(painter, entry, FRect(box.left + 22, box.top + 80, box.width - 36, 104))
    boxes = _split_row(_SECTIONS, len(title.sections))
    for entry, path, box in zip(title.sections, icons.SECTIONS, boxes, strict=True):
        _draw_icon_entry(painter, title, entry, path, box)
    colour = paint.tone_colour(painter.scheme, view.message.tone)
    painter.draw_paragraph(view.message.text, _MESSAGE, 23, colour, align="center")
    _draw_amiga_keys(painter, title)


def _split_row(row: FRect, count: int) -> list[FRect]:
    """Split a box into `count` equal boxes side by side, with gaps between them."""
    pitch = (row.width + _GAP) / count
    return [FRect(row.left + index * pitch, row.top, pitch - _GAP, row.height) for index in range(count)]


def _draw_entry_tile(painter: Painter, title: Title, entry: Entry, box: FRect) -> None:
    """Draw the clickable background of one of the title screen's entries, with its key at the right."""
    edge = painter.scheme.cursor if entry.key == title.selected else None
    painter.draw_tile(box, painter.make_clickable(box, Press(entry.key), painter.scheme.panel), 22, edge)
    key_y = box.centery if box.height <= _SECTIONS.height else box.top + 32
    draw_key_cap(painter, entry.key, (box.right - 32, key_y), 30)


def _draw_label_and_detail(painter: Painter, entry: Entry, box: FRect) -> None:
    scheme = painter.scheme
    painter.draw_text(entry.label, (box.left, box.top + 20), 29, scheme.bright, bold=True, room=box.width)
    height = min(painter.paragraph_height(entry.detail, 22, box.width), box.height - 42)
    painter.draw_paragraph(entry.detail, FRect(box.left, box.top + 42, box.width, height), 22, scheme.soft)


def _draw_icon_entry(painter: Painter, title: Title, entry: Entry, path: str, box: FRect) -> None:
    """Draw one of the title screen's entries as a tile with an icon and a label. `path` is the icon."""
    scheme, x, y = painter.scheme, box.left, box.centery
    _draw_entry_tile(painter, title, entry, box)
    painter.draw_icon(path, (x + 42, y), min(box.height * 0.5, 42), scheme.cursor, 1.9)
    painter.draw_text(entry.label, (x + 76, y), 26, scheme.bright, bold=True, room=box.width - 126)


def _draw_play_panel(painter: Painter, title: Title) -> None:
    """Draw the title screen's main panel: a covered secret, the Play button and the board's name."""
    scheme, play, board, middle = painter.scheme, title.play, title.board, _PLAY_PANEL.centerx
    painter.draw_tile(_PLAY_PANEL, scheme.panel, 26)
    holes = len(play.picture)
    pitch = min((_PLAY_PANEL.width - 60) / max(holes, 1), 104)
    for hole in range(holes):
        centre = middle + offset_in_row(hole, holes, pitch), _PLAY_PANEL.top + 88
        painter.draw_hidden_peg(centre, pitch * 0.86)
    line = centred_box((middle, _PLAY_PANEL.top + 186), _PLAY_PANEL.width - 60, 76)
    painter.draw_paragraph(play.detail, line, 40, scheme.bright, bold=True, align="center")

    button = centred_box((middle, _PLAY_PANEL.top + 286), _PLAY_PANEL.width - 100, 92)
    if play.key == title.selected:
        painter.draw_rect(button.inflate(14, 14), scheme.panel, 28, scheme.cursor)
    painter.draw_tile(button, painter.make_clickable(button, Press(play.key), scheme.go), 22)
    painter.draw_text(play.label, button.center, 38, painter.text_on_go, align="center", bold=True)
    key = "Enter" if play.key == title.selected else play.key
    painter.draw_text(key, (button.right - 26, button.centery + 2), 21, painter.text_on_go, align="right")

    name, room = board.detail or board.label, _PLAY_PANEL.width - 150
    button = centred_box((middle, _PLAY_PANEL.top + 384), min(painter.text_width(name, 24), room) + 110, 50)
    edge = scheme.cursor if board.key == title.selected else None
    painter.draw_rect(button, painter.make_clickable(button, Press(board.key), scheme.panel), 14, edge)
    draw_key_cap(painter, board.key, (button.left + 28, button.centery), 30)
    painter.draw_text(name, (button.left + 56, button.centery), 24, scheme.soft, room=room)
    painter.draw_icon(icons.DOWN, (button.right - 28, button.centery + 2), 20, scheme.soft)


def _draw_amiga_keys(painter: Painter, title: Title) -> None:
    """Draw the row of the Amiga game's menu keys, which can be clicked, at the foot of the title screen."""
    widths = [painter.text_width(entry.label, 22) + 84 for entry in title.amiga_keys]
    left = VIRTUAL_SCREEN.centerx - sum(widths) / 2
    for entry, width in zip(title.amiga_keys, widths, strict=True):
        box = FRect(left, _KEYS.top, width, _KEYS.height)
        painter.draw_rect(box, painter.make_clickable(box, Press(entry.key), painter.scheme.night))
        draw_key_cap(painter, entry.key, (left + 34, box.centery), 30)
        painter.draw_text(entry.label, (left + 60, box.centery), 22, painter.scheme.soft)
        left += width


def _draw_logo(painter: Painter) -> None:
    """Draw the game's name as a row of pegs, which drop in one by one."""
    size = _TOP.height - 8
    for index, face in enumerate(paint.LOGO):
        drop = 30 * (1 - painter.animations.progress(ARRIVAL, 0.3, index * 0.04))
        sprite = sprites.peg(face, painter.pixels(size), painter.look, OnPegs.KEYS)
        painter.draw_sprite(sprite, (_TOP.left + size / 2 + index * _TOP.height, _TOP.centery - drop))
