"""A grid of character cells for a board to be drawn on, and the widget that shows it."""

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from pegwise.ui.looks import Colour
from pegwise.ui.pointer import Box, Hotspot, Point
from pegwise.ui.scroll import Action
from pegwise.ui.terminal.colours import DARK, peg_style, text_style
from pegwise.wording.sentence import Face

_DIMMED = text_style(DARK.edge, DARK.panel, bold=False)
_NOTE_SIGNS = {None: "  ", True: "()", False: "--"}  # these show a peg's note even without colour


class Canvas:
    """Rows of styled cells, counted from the top left corner. Every character must be one cell wide."""

    def __init__(self, width: int, height: int, mouse: Point) -> None:
        self.width, self.mouse = width, mouse
        self.spots: list[Hotspot] = []
        self.rows = [[Segment(" ", text_style(DARK.bright, DARK.night))] * width for _ in range(height)]

    def draw_text(self, x: int, y: int, text: str, style: Style) -> int:
        """Write text at (x, y), and return the next x. A style with no background keeps the one there."""
        for column, char in enumerate(text, x):
            if 0 <= y < len(self.rows) and 0 <= column < self.width:
                under = self.rows[y][column].style or Style()
                background = under.color if under.reverse else under.bgcolor
                self.rows[y][column] = Segment(char, Style.from_color(bgcolor=background) + style)
        return x + len(text)

    def draw_peg(
        self, face: Face, x: int, y: int, *, radius: int = 1, is_tile: bool = True, note: bool | None = None
    ) -> None:
        """Draw a peg with its label at (x, y), `radius` cells to each side, and the signs for its note."""
        text = face.label.join(_NOTE_SIGNS[note]).center(2 * radius + 1)
        self.draw_text(x - radius, y, text, peg_style(face, is_out=note is False, is_tile=is_tile))

    def draw_brackets(self, pair: str, x: int, y: int, radius: int, style: Style) -> None:
        """Draw the two characters of `pair`, `radius` cells to the left and to the right of (x, y)."""
        self.draw_text(x - radius, y, pair[0], style)
        self.draw_text(x + radius, y, pair[1], style)

    def fill(self, box: Box, background: Colour) -> None:
        x, y, width, height = box
        for row in range(y, y + height):
            self.draw_text(x, row, " " * width, text_style(background=background))

    def dim(self, box: Box) -> None:
        """Grey out what has been drawn in the box."""
        x, y, width, height = box
        for row in self.rows[y : y + height]:
            row[x : x + width] = Segment.apply_style(row[x : x + width], post_style=_DIMMED)

    def draw_frame(self, box: Box) -> None:
        """Draw a rounded outline along the box's edge, and clear its inside."""
        x, y, width, height = box
        inner = width - 2
        lines = f"╭{'─' * inner}╮", *[f"│{' ' * inner}│"] * (height - 2), f"╰{'─' * inner}╯"
        for row, line in enumerate(lines, y):
            self.draw_text(x, row, line, text_style(DARK.active, DARK.panel))

    def add_spot(self, box: Box, click: Action, *, symbol: str = "", hole: int | None = None) -> bool:
        """Make the box a `Hotspot`, and return whether the mouse is over it."""
        self.spots.append(spot := Hotspot(box, click, symbol, hole))
        return spot.contains(self.mouse)


class CanvasWidget(Widget):
    _canvas = Canvas(0, 0, (0, 0))

    def new_canvas(self, width: int, height: int) -> Canvas:
        """Return an empty canvas to draw on, which the widget will show in place of the last."""
        x, y = self.app.mouse_position - self.region.offset
        self._canvas = Canvas(width, height, (x, y))
        self.styles.height = height
        self.refresh()
        return self._canvas

    def render_line(self, y: int) -> Strip:
        return Strip(self._canvas.rows[y] if y < len(self._canvas.rows) else ()).simplify()

    @property
    def spots(self) -> list[Hotspot]:
        """The canvas's hotspots, moved to the screen's coordinates."""
        return [spot._replace(box=Region(*spot.box) + self.region.offset) for spot in self._canvas.spots]
