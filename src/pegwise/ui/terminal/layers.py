"""A view as widgets: its heading, its body, its message and its buttons."""

from functools import partial

from rich.console import RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup, VerticalScroll
from textual.geometry import Size
from textual.widget import Widget
from textual.widgets import Static

from pegwise.app.view.board import Board
from pegwise.app.view.controls import Button, Form, Menu, Table, Weight
from pegwise.app.view.page import Page
from pegwise.app.view.title import Title
from pegwise.app.view.views import View
from pegwise.ui import paint
from pegwise.ui.notebook import has_grid
from pegwise.ui.scroll import Scroll
from pegwise.ui.terminal.board import draw_board, draw_palette
from pegwise.ui.terminal.canvas import Canvas, Drawing
from pegwise.ui.terminal.controls import Buttons, Entries, Fields, Rows
from pegwise.ui.terminal.grid import draw_grid, grid_width
from pegwise.ui.terminal.layout import TerminalLayout
from pegwise.ui.terminal.pegs import draw_peg
from pegwise.ui.terminal.words import message_text, page_text, sentence
from pegwise.wording.sentence import Pegs, Sentence

_BELOW = 8  # rows that a board leaves for the rest, before it spreads its holes out
_DIALOG = 64  # the width inside a dialog's frame


class Reading(VerticalScroll, can_focus=False):
    """Text that scrolls, and starts again at its top when its subject changes."""

    _subject: object = None

    def compose(self) -> ComposeResult:
        yield Static()

    def show(self, text: RenderableType, subject: object) -> None:
        self.query_one(Static).update(text)
        if subject != self._subject:
            self._subject = subject
            self.scroll_home(animate=False)


class Layer(VerticalGroup):
    """It lasts as long as the flow's screen does, so that what is scrolled stays so."""

    def __init__(self, view: View, scroll: Scroll) -> None:
        super().__init__(classes=type(view.body).__name__.lower())
        self._body, self._scroll = view.body, scroll

    def compose(self) -> ComposeResult:
        yield HorizontalGroup(Static(id="title"), Static(id="status"), id="heading")
        yield _WIDGETS.get(type(self._body), Drawing)(id="body")
        yield Reading(id="message")
        yield Buttons(id="upper")
        yield Drawing(id="palette")
        yield Buttons(id="lower")
        yield Static(id="alert")

    async def show(self, view: View, size: Size, dragged: str) -> None:
        """`dragged` is the symbol that the mouse is carrying, if any."""
        if isinstance(view.body, Title):
            view = _under_the_logo(view, view.body)
        for name, text in (("title", view.title), ("status", view.status), ("alert", view.alert)):
            label = self.query_one(f"#{name}", Static)
            label.display = bool(text)
            label.update(sentence(text))
        says = message_text(view.message)
        match view.body:
            case Board() as board:
                self._play(board, size, dragged)
                bubble = map(sentence, board.bubble.lines if board.bubble else ())
                says = Text("\n").join(filter(None, (says, *bubble)))
            case Page() as page:
                self.query_one("#body", Reading).show(page_text(page), (view.title, view.status))
            case Menu() as menu:
                self.query_one(Entries).show(menu)
            case Table() as table:
                self.query_one(Rows).show(table)
            case Form() as form:
                await self.query_one(Fields).show(form)
            case Title() as title:
                self.query_one(Entries).show(title.menu)
        self.query_one("#message", Reading).show(says, says)
        above = (Weight.FOLLOW_UP, Weight.LINK) if isinstance(view.body, Board) else ()
        for name, is_upper in (("#upper", True), ("#lower", False)):
            buttons = [button for button in view.buttons if (button.weight in above) == is_upper]
            await self.query_one(name, Buttons).show(buttons, _DIALOG if view.behind else size.width - 2)

    def _play(self, board: Board, size: Size, dragged: str) -> None:
        beside = grid_width(size.width, board) if has_grid(board) else 0
        layout = TerminalLayout.fit(board, size.width - beside, size.height - _BELOW, self._scroll)

        def draw(canvas: Canvas) -> None:
            draw_board(canvas, board, layout)
            if beside:
                draw_grid(canvas, board, layout)
            if face := board.faces.get(dragged):
                draw_peg(canvas, face, *canvas.mouse)

        self.query_one("#body", Drawing).draw(size.width, layout.floor + 3 if beside else layout.bottom, draw)
        # Only a terminal with rows to spare keeps the palette apart from the buttons.
        rows = 2 if size.height - layout.bottom >= _BELOW else 1
        palette = self.query_one("#palette", Drawing)
        palette.display = board.editable
        palette.draw(size.width, rows, partial(draw_palette, board=board))


def _under_the_logo(view: View, title: Title) -> View:
    """The title has the name in pegs for its heading, and the Amiga's five keys for its buttons."""
    week = ", ".join(f"{day.date:%a} {day.words}" for day in title.week if day.outcome)
    daily = title.daily._replace(detail=f"{title.daily.detail}\n{week}".strip())
    return view._replace(
        title=Sentence(" ").join(Sentence(Pegs(f" {face.label} ", (face,))) for face in paint.LOGO),
        status=paint.TAGLINE,
        body=title._replace(daily=daily),
        buttons=tuple(Button(entry.label, entry.key, Weight.LINK) for entry in title.amiga_keys),
    )


_WIDGETS: dict[type, type[Widget]] = {Title: Entries, Menu: Entries, Form: Fields, Table: Rows, Page: Reading}
