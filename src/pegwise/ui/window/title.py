"""Draws the title screen."""

from functools import partial

from pygame import FRect

from pegwise.app.view.controls import Entry, Icon
from pegwise.app.view.events import Key, Press, key_label
from pegwise.app.view.views import Look, OnPegs, Title, View
from pegwise.ui import icons, paint
from pegwise.ui.window import sprites
from pegwise.ui.window.animations import ARRIVAL
from pegwise.ui.window.board import draw_board_picture
from pegwise.ui.window.days import draw_week
from pegwise.ui.window.frames import draw_key_cap
from pegwise.ui.window.painter import Painter
from pegwise.ui.window.shapes import split_row

_GAP = 16
_TOP = FRect(60, 20, 1160, 68)
_SETTINGS = FRect(1000, 24, 220, 60)
_PLAYER = FRect(768, 24, 216, 60)
_BOARD = FRect(60, 104, 692, 492)
_PLAY, _OTHER = FRect(80, 512, 270, 66), FRect(364, 512, 368, 66)
_DAILY = FRect(768, 104, 452, 204)
_ORIGINAL = FRect(768, 324, 452, 128)
_SECTIONS = FRect(60, 614, 1160, 80)
_MESSAGE = FRect(60, 698, 1160, 44)
_KEYS = FRect(60, 742, 1160, 46)


def draw_title(painter: Painter, view: View, title: Title) -> None:
    """Draw the title screen: the logo, the board, the daily code, the original games and the rest."""
    _draw_logo(painter)
    _draw_icon_entry(painter, title, title.settings, Icon.SLIDERS, _SETTINGS)
    if player := title.player:
        _draw_icon_entry(painter, title, player._replace(label=player.detail), Icon.PERSON, _PLAYER)
    _draw_board(painter, title)
    _draw_card(painter, title, title.daily, _DAILY)
    draw_week(painter, title.week, FRect(_DAILY.left + 14, _DAILY.bottom - 82, _DAILY.width - 28, 62))
    for index, (entry, look) in enumerate(zip(title.originals, (Look.AMIGA, Look.PSION), strict=True)):
        box = _ORIGINAL.move(0, index * (_ORIGINAL.height + _GAP))
        with painter.styled(look):
            _draw_card(painter, title, entry, box)
            centre = box.right - 18 - 18 * len(entry.picture), box.bottom - 30
            painter.draw_peg_row(entry.picture, centre, 36)
    for entry, box in zip(title.sections, split_row(_SECTIONS, len(title.sections), _GAP), strict=True):
        _draw_icon_entry(painter, title, entry, entry.icon or Icon.BOOK, box)
    colour = paint.tone_colour(painter.scheme, view.message.tone)
    painter.draw_paragraph(view.message.text, _MESSAGE, 23, colour, align="center")
    _draw_amiga_keys(painter, title)


def _draw_entry_tile(painter: Painter, title: Title, entry: Entry, box: FRect) -> None:
    """Draw the clickable background of one of the title screen's entries, with its key at the right."""
    edge = painter.scheme.cursor if entry.key == title.selected else None
    painter.draw_clickable_tile(box, Press(entry.key), painter.scheme.panel, 18, edge)
    level = box.centery if box.height <= _SECTIONS.height else box.top + 34
    draw_key_cap(painter, entry.key, (box.right - 30, level), 29)


def _draw_card(painter: Painter, title: Title, entry: Entry, box: FRect) -> None:
    """Draw one of the title screen's entries as a large tile, with its label over its detail."""
    scheme, left = painter.scheme, box.left + 24
    _draw_entry_tile(painter, title, entry, box)
    painter.draw_text(
        entry.label, (left, box.top + 34), 28, scheme.bright, bold=True, room=box.width - 84, may_break=True
    )
    room = box.width - 48 - 36 * len(entry.picture)
    height = min(painter.paragraph_height(entry.detail, 21, room), 58)
    painter.draw_paragraph(entry.detail, FRect(left, box.top + 56, room, height), 21, scheme.soft)


def _draw_icon_entry(painter: Painter, title: Title, entry: Entry, icon: Icon, box: FRect) -> None:
    """Draw one of the title screen's entries as a tile with an icon and a label."""
    scheme, x, y = painter.scheme, box.left, box.centery
    _draw_entry_tile(painter, title, entry, box)
    painter.draw_icon(icons.PATHS[icon], (x + 36, y), box.height * 0.48, scheme.cursor, 1.9)
    painter.draw_text(
        entry.label, (x + 66, y), 24, scheme.bright, bold=True, room=box.width - 114, may_break=True
    )


def _draw_board(painter: Painter, title: Title) -> None:
    """Draw the game in progress or the empty board, over the buttons that play it and choose another."""
    play, other = title.play, title.board
    painter.draw_slab(_BOARD)
    if title.picture:
        # Guesses still to come fill out the board.
        columns = max(title.picture.columns, title.picture.spelling.rules.guess_limit)
        above = _BOARD.move_to(height=366).move(0, 4)
        draw_board_picture(painter, title.picture._replace(columns=columns), above, has_slab=False)
    with painter.styled(on_board=True):
        scheme, centre = painter.scheme, (_BOARD.centerx, _PLAY.top - 25)
        painter.draw_text(play.detail, centre, 22, scheme.soft, align="center", room=_BOARD.width - 40)
        for entry, box in ((play, _PLAY), (other, _OTHER)):
            if entry.key == title.selected:
                painter.draw_rect(box.inflate(12, 12), scheme.night, 22, scheme.cursor)
        key = key_label(Key.ENTER) if play.key == title.selected else play.key
        play_room = _PLAY.width - 2 * (painter.text_width(key, 19) + 16)
        painter.draw_clickable_tile(_PLAY, Press(play.key), scheme.go, 16)
        write, (x, y) = partial(painter.draw_text, colour=painter.text_on_go, align="center"), _PLAY.center
        if painter.text_width(play.label, 30, bold=True) <= play_room:
            write(play.label, (x, y), 30, bold=True)
            write(key, (_PLAY.right - 14, y + 2), 19, align="right")
        else:
            write(play.label, (x, y - 11), 28, bold=True, room=_PLAY.width - 28)
            write(key, (x, y + 17), 19)
        painter.draw_clickable_tile(_OTHER, Press(other.key), scheme.raised, 16)
        words = FRect(_OTHER.left + 14, _OTHER.top + 4, _OTHER.width - 62, _OTHER.height - 8)
        text, size = (other.detail, 19) if other.detail else (other.label, 24)
        painter.draw_paragraph(text, words, size, scheme.bright, bold=True, align="center")
        draw_key_cap(painter, other.key, (_OTHER.right - 28, _OTHER.centery), 29)


def _draw_amiga_keys(painter: Painter, title: Title) -> None:
    """Draw the row of the Amiga game's menu keys, which can be clicked, at the foot of the title screen."""
    widths = [painter.text_width(entry.label, 22) + 84 for entry in title.amiga_keys]
    with painter.shrunk_to_fit(_KEYS, sum(widths)) as row:
        left = row.centerx - sum(widths) / 2
        for entry, width in zip(title.amiga_keys, widths, strict=True):
            box = FRect(left, row.top, width, row.height)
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
