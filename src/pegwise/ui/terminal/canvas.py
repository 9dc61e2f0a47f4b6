"""A grid of character cells for a board to be drawn on, and the widget that shows it."""

from collections.abc import Callable

from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip
from textual.widget import Widget

from pegwise.ui.looks import Colour
from pegwise.ui.pointer import Box, Point, Spot
from pegwise.ui.terminal.colours import DARK, ink

_DIMMED = ink(DARK.edge, DARK.panel, bold=False)


class Canvas:
    """Every character drawn must be one cell wide. Places count from its own corner."""

    def __init__(self, width: int, height: int, mouse: Point) -> None:
        self.width, self.mouse = width, mouse
        self.spots: list[Spot] = []
        self.rows = [[Segment(" ", ink(DARK.bright, DARK.night))] * width for _ in range(height)]

    def text(self, x: int, y: int, text: str, style: Style) -> int:
        """A style with no ground keeps the one that is there. Gives the column after the text."""
        for column, char in enumerate(text, x):
            if 0 <= y < len(self.rows) and 0 <= column < self.width:
                under = self.rows[y][column].style or Style()
                ground = under.color if under.reverse else under.bgcolor
                self.rows[y][column] = Segment(char, Style.from_color(bgcolor=ground) + style)
        return x + len(text)

    def fill(self, box: Box, ground: Colour) -> None:
        x, y, width, height = box
        for row in range(y, y + height):
            self.text(x, row, " " * width, ink(ground=ground))

    def dim(self, box: Box) -> None:
        x, y, width, height = box
        for row in self.rows[y : y + height]:
            row[x : x + width] = Segment.apply_style(row[x : x + width], post_style=_DIMMED)

    def frame(self, box: Box) -> None:
        x, y, width, height = box
        inner = width - 2
        lines = f"╭{'─' * inner}╮", *[f"│{' ' * inner}│"] * (height - 2), f"╰{'─' * inner}╯"
        for row, line in enumerate(lines, y):
            self.text(x, row, line, ink(DARK.active, DARK.panel))

    def offer(self, spot: Spot) -> bool:
        """Make a spot clickable. True if the mouse is over it."""
        self.spots.append(spot)
        return spot.holds(self.mouse)


class Drawing(Widget):
    _canvas = Canvas(0, 0, (0, 0))

    def draw(self, width: int, height: int, draw: Callable[[Canvas], object]) -> None:
        x, y = self.app.mouse_position - self.region.offset
        self._canvas = Canvas(width, height, (x, y))
        draw(self._canvas)
        self.styles.height = height
        self.refresh()

    def render_line(self, y: int) -> Strip:
        return Strip(self._canvas.rows[y] if y < len(self._canvas.rows) else ()).simplify()

    @property
    def spots(self) -> list[Spot]:
        return [spot.moved(*self.region.offset) for spot in self._canvas.spots]
