"""A view as widgets: its heading, its body, its message and its buttons."""

from rich.console import RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Container, HorizontalGroup, VerticalGroup, VerticalScroll
from textual.geometry import Size
from textual.widget import Widget
from textual.widgets import Static

from pegwise.app.view.board import Board, shows_grid
from pegwise.app.view.controls import Button, Form, Menu, Message, Table, Weight
from pegwise.app.view.page import Page
from pegwise.app.view.views import Title, View
from pegwise.ui import paint
from pegwise.ui.scroll import ScrollState
from pegwise.ui.terminal.board import draw_board, draw_grid, draw_palette, grid_width, needs_row_for_key
from pegwise.ui.terminal.canvas import CanvasWidget
from pegwise.ui.terminal.controls import ButtonRows, FormWidget, MenuWidget, TableWidget
from pegwise.ui.terminal.layout import TerminalLayout, board_height
from pegwise.ui.terminal.signs import key_lines
from pegwise.ui.terminal.text import message_text, page_text, sentence_text
from pegwise.wording.dates import short_weekday
from pegwise.wording.messages import _, labelled
from pegwise.wording.sentence import Pegs, Sentence

_ROWS_BELOW_BOARD = 8  # rows that a board leaves for the rest, before it spreads its holes out
_SIDE_WIDTH = 40  # of a card that stands beside its board, as in styles.tcss
_DIALOG_WIDTH = 64  # the width inside a dialog's frame


class ScrollingText(VerticalScroll, can_focus=False):
    """Text that scrolls, and starts again at its top when its subject changes."""

    _subject: object = None

    def compose(self) -> ComposeResult:
        yield Static()

    def show(self, text: RenderableType, subject: object) -> None:
        """Replace the text, and scroll back to the top if `subject` differs from the last call's."""
        self.query_one(Static).update(text)
        if subject != self._subject:
            self._subject = subject
            self.scroll_home(animate=False)


class Layer(VerticalGroup):
    """The widgets of one screen or dialog. They last as long as that screen, and so stay scrolled."""

    def __init__(self, view: View, scroll: ScrollState) -> None:
        super().__init__(classes=type(view.body).__name__.lower())
        self._body, self._scroll = view.body, scroll

    def compose(self) -> ComposeResult:
        yield HorizontalGroup(Static(id="title"), Static(id="status"), id="heading")
        parts = _BODY_WIDGETS.get(type(self._body), CanvasWidget)(id="body"), ScrollingText(id="message")
        yield from [Container(*parts, id="play")] if isinstance(self._body, Board) else parts
        yield ButtonRows(id="upper")
        yield CanvasWidget(id="palette")
        yield ButtonRows(id="lower")
        yield Static(id="alert")

    async def show(self, view: View, size: Size, dragged: str) -> None:
        """Update every widget from the view. `dragged` is the symbol that the mouse is carrying, if any."""
        if isinstance(view.body, Title):
            view = _with_title_extras(view, view.body)
        for name, text in (("title", view.title_with_scores), ("status", view.status), ("alert", view.alert)):
            label = self.query_one(f"#{name}", Static)
            label.display = bool(text)
            label.update(sentence_text(text))
        room = _DIALOG_WIDTH if view.behind else size.width - 2
        heading_width = sum(sentence_text(text).cell_len for text in (view.title_with_scores, view.status))
        self.set_class(heading_width + 2 > room - 2 * bool(view.behind), "long-heading")
        upper_weights = (Weight.FOLLOW_UP, Weight.LINK) if isinstance(view.body, Board) else ()
        shown = [button for button in view.buttons if button.weight is not Weight.UNSEEN]
        for name, is_upper in (("#upper", True), ("#lower", False)):
            buttons = [button for button in shown if (button.weight in upper_weights) == is_upper]
            await self.query_one(name, ButtonRows).show(buttons, room)
        message = message_text(view.message)
        match view.body:
            case Board() as board:
                message = self._show_board(board, view.message, size, dragged)
            case Page() as page:
                self.query_one("#body", ScrollingText).show(page_text(page), (view.title, view.status))
            case (Menu() as menu) | Title(menu=menu):
                self.query_one(MenuWidget).show(menu)
            case Table() as table:
                self.query_one(TableWidget).show(table)
            case Form() as form:
                await self.query_one(FormWidget).show(form)
        self.query_one("#message", ScrollingText).show(message, message)

    def _show_board(self, board: Board, message: Message, size: Size, dragged: str) -> Text:
        """Draw the board, its grid, any dragged peg and the palette, and return the text that goes with them.

        The board closes up to make room for a long text. If that isn't enough, a card stands beside it.
        """
        below, beside = (_text_with_board(message, board, width - 2) for width in (size.width, _SIDE_WIDTH))
        button_rows = sum(len(group.rows) for group in self.query(ButtonRows))
        room = size.height - 1 - self.has_class("long-heading") - button_rows - board.editable
        free = room - len(below.wrap(self.app.console, size.width - 2))
        is_roomy = 2 * board.spelling.rules.holes + 4 <= size.height - _ROWS_BELOW_BOARD
        row_height = 2 if is_roomy and board_height(board, 2) <= free else 1
        height = board_height(board, row_height)
        lost_below, lost_beside = height - free, len(beside.wrap(self.app.console, _SIDE_WIDTH - 2)) - room
        is_beside = lost_below > max(lost_beside, 0) and bool(message.heading) and not shows_grid(board)
        self.set_class(is_beside, "beside")
        width = size.width - _SIDE_WIDTH * is_beside
        notebook_width = grid_width(width, board) if shows_grid(board) else 0
        layout = TerminalLayout.fit(board, width - notebook_width, row_height, self._scroll)
        height += needs_row_for_key(board, layout)
        canvas = self.query_one("#body", CanvasWidget).new_canvas(width, height)
        draw_board(canvas, board, layout)
        if notebook_width:
            draw_grid(canvas, board, layout)
        if face := board.faces.get(dragged):
            canvas.draw_peg(face, *canvas.mouse)
        # Only a terminal with rows to spare keeps the palette apart from the buttons.
        rows = 2 if size.height - layout.height >= _ROWS_BELOW_BOARD and height < free else 1
        palette = self.query_one("#palette", CanvasWidget)
        palette.display = board.editable
        draw_palette(palette.new_canvas(size.width, rows), board)
        return beside if is_beside else below


def _text_with_board(message: Message, board: Board, room: int) -> Text:
    """Return a board's message, followed by a card's key and by any explanation of a guess's marks."""
    bubble = map(sentence_text, board.bubble.lines if board.bubble else ())
    return Text("\n").join(filter(None, (message_text(message), *key_lines(message, board, room), *bubble)))


def _with_title_extras(view: View, title: Title) -> View:
    """Return the title screen's view with the logo as heading, the week's results and the Amiga's keys."""
    week = ", ".join(labelled(short_weekday(day.date), day.words) for day in title.week if day.outcome)
    daily = title.daily._replace(detail=f"{title.daily.detail}\n{week}".strip())
    tagline = _("Crack the code. Then see how well you did.")
    return view._replace(
        title=Sentence(" ").join(Sentence(Pegs(f" {face.label} ", (face,))) for face in paint.LOGO),
        status=_("{name} is playing", name=title.player.detail) if title.player else tagline,
        body=title._replace(daily=daily),
        buttons=tuple(Button(entry.label, entry.key, Weight.LINK) for entry in title.amiga_keys),
    )


_BODY_WIDGETS: dict[type, type[Widget]] = {
    Title: MenuWidget,
    Menu: MenuWidget,
    Form: FormWidget,
    Table: TableWidget,
    Page: ScrollingText,
}
