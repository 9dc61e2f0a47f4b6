"""The title screen."""

import math

from pygame import FRect

from pegwise.ui import paint
from pegwise.ui.looks import Colour
from pegwise.ui.window.easel import STAGE, Easel, around
from pegwise.ui.window.frames import key_cap
from pegwise.ui.window.motion import ARRIVAL
from pegwise.view.controls import Entry, Menu, Message, Tone
from pegwise.view.events import Choose
from pegwise.view.views import View

_LEADING = FRect(130, 222, 640, 498)
_OTHERS = FRect(800, 222, 350, 490)
_FOOT = FRect(130, 722, 1020, 70)
_PEG, _LEAD = 96, 5


def draw_title(easel: Easel, view: View, menu: Menu) -> None:
    _logo(easel)
    easel.text(paint.TAGLINE, (STAGE.centerx, 186), 26, easel.scheme.soft, align="center")
    described = menu.selected
    for place, entry in enumerate(menu.entries):
        leads, chosen = place < _LEAD, place == menu.selected
        if leads:
            box = _row(_LEADING, place, _LEAD, most=100, gap=8)
        else:
            box = _row(_OTHERS, place - _LEAD, len(menu.entries) - _LEAD, most=50, gap=2)
        resting = easel.scheme.active if chosen else easel.scheme.panel if leads else easel.scheme.night
        colour = easel.reacting(box, Choose(place), resting)
        described = place if colour != resting else described
        easel.panel(box, colour, 16 if leads else 10, edge=easel.scheme.cursor if chosen else None)
        (_leading_entry if leads else _other_entry)(
            easel, entry, box, easel.scheme.bright if chosen else easel.scheme.soft
        )
    detail = menu.entries[described].detail if described >= _LEAD else ""
    text, tone, *_ = view.message if view.message.text else Message(detail, Tone.GUIDE)
    if easel.width(text, 24) <= _FOOT.width:
        easel.text(text, _FOOT.center, 24, paint.tone_colour(easel.scheme, tone), align="center")
    else:
        easel.paragraph(text, _FOOT, 24, paint.tone_colour(easel.scheme, tone))


def _row(column: FRect, place: int, count: int, *, most: float, gap: float) -> FRect:
    pitch = min(column.height / count, most)
    return FRect(column.left, column.top + place * pitch, column.width, pitch - gap)


def _leading_entry(easel: Easel, entry: Entry, box: FRect, colour: Colour) -> None:
    key_cap(easel, entry.key, (box.left + 38, box.centery), 42)
    left, room = box.left + 76, box.width - 88
    easel.text(
        entry.label,
        (left, box.centery - 14 * bool(entry.detail)),
        27,
        easel.scheme.bright,
        bold=True,
        room=room,
    )
    easel.paragraph(entry.detail, FRect(left, box.centery + 1, room, box.height / 2 - 3), 21, colour)


def _other_entry(easel: Easel, entry: Entry, box: FRect, colour: Colour) -> None:
    easel.text(entry.key, (box.left + 24, box.centery), 22, easel.scheme.cursor, align="center", bold=True)
    easel.text(entry.label, (box.left + 50, box.centery), 23, colour, room=box.width - 56)


def _logo(easel: Easel) -> None:
    """The name as a guess, peg by peg, with the marks of a win."""
    tray = around((STAGE.centerx, 92), 880, 132)
    easel.panel(tray, easel.scheme.panel, 34)
    marks = FRect(tray.right - 122, tray.top + 20, 100, 92)
    easel.panel(marks, easel.scheme.tray, 18)
    for at, face in enumerate(paint.LOGO):
        centre = tray.left + 68 + at * (_PEG + 8), tray.centery
        easel.dot(centre, 34, easel.scheme.hole)
        if landed := easel.motion.progress(ARRIVAL, 0.3, at * 0.06):
            easel.peg(face, (centre[0], centre[1] - 60 * (1 - landed)), _PEG, opacity=landed)
        reach = 28 * bool(at)
        spot = (
            marks.centerx + reach * math.cos(at * math.pi / 3),
            marks.centery + reach * math.sin(at * math.pi / 3),
        )
        easel.mark(spot, 24 * easel.motion.progress(ARRIVAL, 0.12, 0.5 + at * 0.04), exact=True)
