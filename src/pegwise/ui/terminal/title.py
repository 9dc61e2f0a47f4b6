"""The title screen."""

from rich.cells import cell_len

from pegwise.ui import paint
from pegwise.ui.terminal.canvas import Canvas, Ink, shorten, wrap
from pegwise.ui.terminal.menu import INDENT, draw_entry, quiet_ink
from pegwise.ui.terminal.pegs import ON_TRAY, draw_peg
from pegwise.view.controls import Menu, Message, Tone
from pegwise.view.views import View

_LEADING, _OTHERS = 50, 27  # their widths
_LOGO_WIDTH, _HEAD, _FOOT = 54, 5, 2


def draw_title(canvas: Canvas, view: View, menu: Menu) -> None:
    rest, room = len(menu.entries) - menu.lead, canvas.height - _HEAD - _FOOT
    pitch = 3 if 3 * menu.lead - 1 <= room else 2
    rows = max(pitch * menu.lead - (pitch - 2), rest)
    x, y = (canvas.width - _LEADING - _OTHERS - 1) // 2, max(room - rows, 0) // 2
    _logo(canvas, (canvas.width - _LOGO_WIDTH) // 2, y)
    top, words = y + _HEAD, _LEADING - INDENT
    for place, entry in enumerate(menu.entries):
        if place < menu.lead:
            row = top + pitch * place
            draw_entry(canvas, menu, place, (x, row, _LEADING, 2), paint.PANEL)
            canvas.text(x + INDENT, row, shorten(entry.label, words), Ink(bold=True))
            canvas.text(x + INDENT, row + 1, shorten(entry.detail, words), quiet_ink(menu, place))
        else:
            left, row = x + _LEADING + 1, top + place - menu.lead
            draw_entry(canvas, menu, place, (left, row, _OTHERS, 1), paint.NIGHT)
            canvas.text(left + INDENT, row, shorten(entry.label, _OTHERS - INDENT), quiet_ink(menu, place))
    detail = menu.entries[menu.selected].detail
    is_shown = menu.selected < menu.lead and cell_len(detail) <= words
    text, tone, *_ = view.message if view.message.text else Message("" if is_shown else detail, Tone.GUIDE)
    lines = wrap(text, canvas.width - 2)
    for row, line in enumerate(lines, min(top + rows + 1, canvas.height - len(lines))):
        canvas.fill((0, row, canvas.width, 1), paint.NIGHT)
        canvas.centred(row, line, Ink(paint.TONES[tone]))


def _logo(canvas: Canvas, x: int, y: int) -> None:
    """The name as a guess, with the marks of a win."""
    for at, face in enumerate(paint.LOGO):
        draw_peg(canvas, face, x + 2 + at * 7, y + 1, reach=2, tall=True)
    for row, marks in enumerate((" ● ● ", "● ● ●", " ● ● ")):
        canvas.text(x + _LOGO_WIDTH - 5, y + row, marks, ON_TRAY)
    canvas.centred(y + 3, paint.TAGLINE, Ink(paint.SOFT))
