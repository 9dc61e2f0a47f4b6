"""Draws menus: a card for each entry or setting, under any headings."""

from pygame import FRect

from pegwise.app.view.controls import Entry, FieldChoice, Menu
from pegwise.app.view.events import Choose
from pegwise.app.view.views import View
from pegwise.ui import icons
from pegwise.ui.window.board import draw_board_picture, draw_tray
from pegwise.ui.window.buttons import draw_choice
from pegwise.ui.window.drawables import (
    Drawable,
    draw_scrolling,
    lay_out_text,
    stack,
    stack_height,
    stand_abreast,
)
from pegwise.ui.window.frames import (
    FULL_WIDTH,
    WIDEST_BODY,
    body_width,
    draw_frame,
    draw_key_cap,
    tallest_body,
)
from pegwise.ui.window.painter import Painter

_LABEL_SIZE, _DETAIL_SIZE = 23, 19
_GAP, _GUTTER, _BAR_HEIGHT = 8, 24, 18  # the bar shows a menu's progress
_KEY_WIDTH, _PEG_PITCH, _VALUE_WIDTH = 54, 40, 120
_SAMPLE_WIDTH = 200  # of the pegs that stand by a setting's values
_BOARD_WIDTH = 440  # of the menu's picture


def draw_menu(painter: Painter, view: View, menu: Menu) -> None:
    """Draw a menu's whole screen. A long one has two columns if that shows it all, and otherwise scrolls."""
    has_settings = any(entry.values for entry in menu.entries)
    beside = (_BOARD_WIDTH + _GUTTER) * bool(menu.picture)
    alone = body_width(painter, view) if view.behind or has_settings else FULL_WIDTH * 0.85
    width = WIDEST_BODY if beside else alone
    rows, chosen = _lay_out_rows(painter, menu, width - beside), menu.selected
    tallest = tallest_body(painter, view, WIDEST_BODY)
    if stack_height(rows, _GAP) > tallest and not has_settings:
        narrow = _lay_out_rows(painter, menu, (WIDEST_BODY - _GUTTER) / 2)
        splits = {
            at: stand_abreast([stack(narrow[:at], _GAP), stack(narrow[at:], _GAP)], _GUTTER)
            for at in range(1, len(rows))
        }
        if fitting := [at for at, split in splits.items() if split.height <= tallest - _BAR_HEIGHT]:
            best = min(fitting, key=lambda at: (not menu.heading_over(at), splits[at].height))
            rows, chosen, width, beside = [splits[best]], 0, WIDEST_BODY, 0
    height = max(stack_height(rows, _GAP), 328 * bool(beside)) + _BAR_HEIGHT * (menu.progress is not None)
    # Room is kept for what a setting may say, so that nothing moves under the mouse.
    body = draw_frame(painter, view, width, height, message_lines=int(has_settings))
    if menu.progress is not None:
        painter.draw_rect(body.move_to(height=10), painter.scheme.hole, 5)
        painter.draw_rect(body.move_to(size=(body.width * menu.progress, 10)), painter.scheme.go, 5)
        body = FRect(body.left, body.top + _BAR_HEIGHT, body.width, body.height - _BAR_HEIGHT)
    if menu.picture and beside:
        draw_board_picture(painter, menu.picture, body.move_to(width=_BOARD_WIDTH))
    list_box = FRect(body.left + beside, body.top, width - beside, body.height)
    draw_scrolling(painter, rows, list_box, _GAP, chosen=chosen)


def _lay_out_rows(painter: Painter, menu: Menu, width: float) -> list[Drawable]:
    """Lay out each entry, with the heading that stands over it, if there is one."""
    indent, rows = min(max(map(_picture_width, menu.entries)), width * 0.21), []
    for index in range(len(menu.entries)):
        heading = lay_out_text(painter, menu.heading_over(index), width, 21, painter.scheme.soft, bold=True)
        entry = _lay_out_entry(painter, menu, index, indent, width)
        rows.append(stack([heading, entry], 3) if heading.height else entry)
    return rows


def _picture_width(entry: Entry) -> float:
    """Return the width that an entry's mark, pegs or icon would like."""
    if entry.values:
        return 0  # a setting's pegs stand by its values
    return 112 if entry.mark else _PEG_PITCH * (len(entry.picture) or bool(entry.icon))


def _lay_out_entry(painter: Painter, menu: Menu, index: int, indent: float, width: float) -> Drawable:
    """Lay out the menu's entry at `index`: its picture in `indent`, its words, its end and its key."""
    entry, scheme = menu.entries[index], painter.scheme
    end_width = painter.text_width(entry.action or entry.end, 22, bold=True) + 36 * bool(entry.action)
    if entry.values or entry.is_ticked:
        widest = max((painter.text_width(value, 21, bold=True) + 24 for value in entry.values), default=0)
        end_width = min(max(widest, _VALUE_WIDTH) * len(entry.values), width * 0.6) or 30
    left = 18 + indent + 14 * bool(indent)
    sample_width = _SAMPLE_WIDTH * bool(entry.values and entry.picture)
    room = width - left - sample_width - end_width - _KEY_WIDTH - 10
    label = lay_out_text(painter, entry.label, room, _LABEL_SIZE, scheme.bright, bold=True)
    detail = lay_out_text(painter, "" if entry.values else entry.detail, room, _DETAIL_SIZE, scheme.soft)
    words = stack([label, detail], -4)

    def draw_entry(row: FRect) -> None:
        edge = scheme.cursor if index == menu.selected else scheme.go if entry.action else None
        painter.draw_clickable_tile(row, Choose(index), scheme.panel, 16, edge)
        end = FRect(row.right - _KEY_WIDTH - end_width, row.centery - 21, end_width, 42)
        picture = FRect(row.left + 16, row.centery - 20, indent, 40)
        if entry.values:
            picture = FRect(end.left - 10 - _SAMPLE_WIDTH, picture.top, _SAMPLE_WIDTH, picture.height)
        _draw_picture(painter, entry, picture)
        words.draw_at(row.left + left, row.centery - words.height / 2)
        _draw_end(painter, entry, index, end)
        if entry.key:
            draw_key_cap(painter, entry.key, (row.right - 28, row.centery), 29)

    return Drawable(max(words.height + 8, 58 if len(menu.entries) > 5 else 76), draw_entry, width)


def _draw_picture(painter: Painter, entry: Entry, box: FRect) -> None:
    if entry.mark:
        draw_tray(painter, entry.mark, max(sum(entry.mark), 3), box.inflate(min(112 - box.width, 0), 0))
    elif entry.picture:
        painter.draw_peg_row(entry.picture, box.center, min(box.width / len(entry.picture), _PEG_PITCH))
    elif entry.icon:
        painter.draw_icon(icons.PATHS[entry.icon], box.center, 36, painter.scheme.cursor, 1.9)


def _draw_end(painter: Painter, entry: Entry, index: int, box: FRect) -> None:
    """Draw what stands at the end of an entry: a setting's values, a button, a tick or a tally."""
    for number, value in enumerate(entry.values):
        pitch = box.width / len(entry.values)
        place = FRect(box.left + number * pitch, box.top, pitch - 6, box.height)
        draw_choice(painter, FieldChoice(value, value, is_on=value == entry.detail), index, place)
    if entry.action:
        painter.draw_tile(box, painter.scheme.go)
        painter.draw_text(entry.action, box.center, 22, painter.text_on_go, align="center", bold=True)
    elif entry.is_ticked:
        painter.draw_icon(icons.TICK, box.center, 28, painter.scheme.good, 3.2)
    else:
        painter.draw_text(entry.end, box.midright, 22, painter.scheme.bright, align="right", bold=True)
