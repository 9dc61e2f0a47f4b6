"""What stands round a screen's body: the heading over a board, and the card that holds anything else."""

from functools import partial

from pygame import FRect

from pegwise.app.view.controls import Message, Tone, Weight
from pegwise.app.view.views import View
from pegwise.ui import paint
from pegwise.ui.fitting import in_rows
from pegwise.ui.looks import Colour
from pegwise.ui.window.buttons import GAP, Style, draw_buttons, draw_links, on_go
from pegwise.ui.window.easel import LEADING, Easel
from pegwise.ui.window.scrolling import Sketch, stacked, words
from pegwise.ui.window.stage import STAGE, around

CARD, _DIALOG = 1000, 680  # the width of a body
_HEADING = FRect(40, 6, 1210, 62)
_PADDING = 36
MESSAGE = 23  # the size of its text
_TITLE, _BUTTONS = 84, 58
_STYLE = Style(20)


def _title_bar(easel: Easel, box: FRect) -> tuple[Colour, Colour]:
    """Only the looks of the 1990s have one. Gives the colours for a title and a status there."""
    if not easel.is_retro:
        return easel.scheme.bright, easel.scheme.soft
    easel.tile(box, easel.scheme.go)
    return on_go(easel), on_go(easel)


def heading(easel: Easel, view: View) -> None:
    """The title, the status and the links."""
    strong, quiet = _title_bar(easel, _HEADING.inflate(22, 0).move(-5, 0))
    links = [button for button in view.buttons if button.weight is Weight.LINK]
    room = draw_links(easel, links, _HEADING) - _HEADING.left - 20
    title, status = easel.width(view.title, 31, bold=True) + 24, easel.width(view.status, 24)
    if title + status <= room:
        easel.text(view.title, _HEADING.midleft, 31, strong, bold=True)
        easel.text(view.status, (_HEADING.left + title, _HEADING.centery + 3), 24, quiet)
    else:
        easel.text(view.title, (_HEADING.left, _HEADING.top + 15), 27, strong, bold=True, room=room)
        easel.text(view.status, (_HEADING.left, _HEADING.bottom - 14), 22, quiet, room=room)


def message_words(easel: Easel, message: Message, width: float) -> Sketch:
    """Its tone colours its heading or, if it has none, its text."""
    plain = easel.scheme.bright
    colour = plain if message.tone is Tone.HINT else paint.tone_colour(easel.scheme, message.tone)
    if message.heading:
        lead = words(easel, message.heading, width, MESSAGE + 3, colour, bold=True)
        return stacked([lead, words(easel, message.text, width, MESSAGE, plain)])
    is_loud = message.tone in (Tone.GOOD, Tone.BAD)
    return words(easel, message.text, width, MESSAGE + 2 * is_loud, colour, bold=is_loud)


def key_cap(easel: Easel, key: str, centre: tuple[float, float], size: float) -> None:
    easel.tile(around(centre, size), easel.scheme.raised, size / 4)
    easel.text(key, centre, size * 0.62, easel.scheme.cursor, align="center", bold=True)


def card_width(easel: Easel, view: View) -> float:
    """A dialog is narrow, unless its title or its buttons need more."""
    if not view.behind:
        return CARD
    title = easel.width(view.title, 36, bold=True) + easel.width(view.status, 23) + 24
    return min(max(_DIALOG, title, _STYLE.row_width(easel, view.buttons)), CARD)


def card(easel: Easel, view: View, width: float, height: float, *, message_lines: int = 0) -> FRect:
    """Draws the frame, title, message and buttons round a body, and gives as much of its place as fits."""
    said = message_words(easel, view.message, width)
    rows = in_rows(view.buttons, partial(_STYLE.width, easel), width + GAP)
    message = max(said.height, message_lines * (MESSAGE + 2) * LEADING) + 24
    trim = _TITLE + message + len(rows) * (_BUTTONS + GAP) + 16
    height = min(height, STAGE.height - 24 - trim)
    frame = around(STAGE.center, width + 2 * _PADDING, height + trim)
    easel.tile(frame, easel.scheme.panel, 24)
    strong, quiet = _title_bar(easel, FRect(frame.topleft, (frame.width, _TITLE - 16)))
    body = FRect(frame.left + _PADDING, frame.top + _TITLE, width, height)
    middle, status = frame.top + _TITLE * (0.4 if easel.is_retro else 0.54), easel.width(view.status, 23)
    easel.text(view.title, (body.left, middle), 34, strong, bold=True, room=width - status - 20)
    easel.text(view.status, (body.right, middle + 3), 23, quiet, align="midright")
    said.draw(FRect(body.left, body.bottom + (message - said.height) / 2, width, said.height))
    for number, row in enumerate(rows):
        top = body.bottom + message + number * (_BUTTONS + GAP)
        draw_buttons(easel, row, FRect(body.left, top, width, _BUTTONS), _STYLE)
    return body
