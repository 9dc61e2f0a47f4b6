"""A grid of character cells for a board to be drawn on, and the widget that shows it."""

from collections.abc import Callable

from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip
from textual.widget import Widget

from pegwise.ui.looks import Colour
from pegwise.ui.pointer import Box, Hotspot, Point
from pegwise.ui.terminal.colours import DARK, text_style

_DIMMED = text_style(DARK.edge, DARK.panel, bold=False)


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

    def fill(self, box: Box, background: Colour) -> None:
        """Clear the box to a background colour."""
        x, y, width, height = box
        for row in range(y, y + height):
            self.draw_text(x, row, " " * width, text_style(background=background))

    def dim(self, box: Box) -> None:
        """Grey out what has been drawn in the box."""
        x, y, width, height = box
        for row in self.rows[y : y + height]:
            row[x : x + width] = Segment.apply_style(row[x : x + width], post_style=_DIMMED)

    def draw_frame(self, box: Box) -> None:
        """Draw a rounded outline round the box, and clear its inside."""
        x, y, width, height = box
        inner = width - 2
        lines = f"╭{'─' * inner}╮", *[f"│{' ' * inner}│"] * (height - 2), f"╰{'─' * inner}╯"
        for row, line in enumerate(lines, y):
            self.draw_text(x, row, line, text_style(DARK.active, DARK.panel))

    def add_spot(self, spot: Hotspot) -> bool:
        """Make a hotspot clickable, and return whether the mouse is over it."""
        self.spots.append(spot)
        return spot.contains(self.mouse)


class CanvasWidget(Widget):
    _canvas = Canvas(0, 0, (0, 0))

    def draw(self, width: int, height: int, draw: Callable[[Canvas], object]) -> None:
        """Show a new canvas of this size, after calling `draw` to fill it."""
        x, y = self.app.mouse_position - self.region.offset
        self._canvas = Canvas(width, height, (x, y))
        draw(self._canvas)
        self.styles.height = height
        self.refresh()

    def render_line(self, y: int) -> Strip:
        """Return one row of the canvas, for Textual to show."""
        return Strip(self._canvas.rows[y] if y < len(self._canvas.rows) else ()).simplify()

    @property
    def spots(self) -> list[Hotspot]:
        """The canvas's hotspots, moved to the screen's coordinates."""
        return [spot.moved_by(*self.region.offset) for spot in self._canvas.spots]
