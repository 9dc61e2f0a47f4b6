"""Textual's widgets, each kept level with a part of the view.

They hold no state of their own: keys and clicks go to the flow, which may change the whole screen before the
next key is read. Each tells where it can be clicked by its `spots`, in the screen's cells.
"""

from collections.abc import Sequence
from itertools import accumulate, groupby, pairwise

from rich.cells import cell_len
from rich.table import Column as GridColumn
from rich.table import Table as Grid
from rich.text import Text
from textual import widgets
from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup, VerticalScroll
from textual.widgets.input import Selection

from pegwise.app.view.controls import Button, Entry, Field, Form, Menu, Table, Weight
from pegwise.app.view.events import Choose, Event, MoveCaret, Nudge, Press
from pegwise.ui.fitting import in_rows, on_one_line
from pegwise.ui.pointer import Spot
from pegwise.ui.terminal.colours import DARK, ink
from pegwise.ui.terminal.words import sentence

_SWITCHES = {None: "", False: "□ ", True: "■ "}
_ON_THE_LEFT = (Weight.FOLLOW_UP, Weight.TOOL)


class Pressable(widgets.Button, can_focus=False):
    def __init__(self, label: Text, event: Event, classes: str = "plain") -> None:
        super().__init__(label, classes=classes, compact=True)
        self._event = event

    @property
    def spots(self) -> list[Spot]:
        return [Spot(self.region, self._event)]


def _label(button: Button) -> Text:
    label = Text(_SWITCHES[button.is_on] + button.label, ink(bold=True))
    return label.append(f" {button.key}".rstrip(), ink(bold=False))


def _looks(button: Button) -> str:
    return "on" if button.is_on else button.weight.name.lower() if button.is_ready else "unready"


class Buttons(VerticalGroup):
    """In as few rows as they fit."""

    _rows: Sequence[Sequence[Button]] = ()

    async def show(self, buttons: Sequence[Button], room: int) -> None:
        ordered = sorted(buttons, key=lambda button: button.weight not in _ON_THE_LEFT)
        if (rows := in_rows(ordered, lambda button: _label(button).cell_len + 3, room + 1)) != self._rows:
            self._rows = rows
            await self.recompose()

    def compose(self) -> ComposeResult:
        for row in self._rows:
            with HorizontalGroup():
                for side, is_left in (("left", True), ("right", False)):
                    with HorizontalGroup(classes=side):
                        for button in row:
                            if (button.weight in _ON_THE_LEFT) == is_left:
                                looks = _looks(button)
                                yield Pressable(_label(button), Press(button.key), looks)


def _detail(entry: Entry) -> str:
    """A setting shows all its values, with the present one in brackets."""
    values = (f"[{value}]" if value == entry.detail else value for value in entry.values)
    return " ".join(values) or entry.detail


class Entries(widgets.OptionList, can_focus=False):
    _menu: Menu | None = None

    def show(self, menu: Menu) -> None:
        if menu != self._menu:
            labels = min(max(cell_len(entry.label) for entry in menu.entries), 38)
            keys, rows = max(len(entry.key) for entry in menu.entries) + 2, []
            for place, entry in enumerate(menu.entries):
                row = Grid.grid(GridColumn(width=keys), GridColumn(width=labels), "", padding=(0, 2))
                row.add_row(
                    sentence(("› " if place == menu.selected else "  ") + entry.key, DARK.gold, bold=True),
                    sentence(entry.label, bold=True),
                    sentence(_detail(entry)),
                )
                rows.append(row)
            self.set_options(rows)
        self._menu, self.highlighted = menu, menu.selected

    @property
    def spots(self) -> list[Spot]:
        x, top, width, height = self.scrollable_content_region
        places = [self.screen.get_style_at(x, y).meta.get("option") for y in range(top, top + height)]
        return [
            Spot((x, top + places.index(place), width, len(list(lines))), Choose(place))
            for place, lines in groupby(places)
            if place is not None
        ]


class TextBox(widgets.Input):
    def __init__(self, field: Field, place: int) -> None:
        super().__init__(placeholder=field.allowed, select_on_focus=False, compact=True)
        self._place, self._steps, self.cursor_blink = place, field.steps, False

    @property
    def spots(self) -> list[Spot]:
        spots = [Spot(self.region, Choose(self._place))]
        if self.has_focus and self.value and not self._steps:
            x, y, width, _ = self.content_region
            edges = [*accumulate(map(cell_len, self.value), initial=x - self.scroll_offset.x), x + width]
            spots += [
                Spot((near, y, far - near, 1), MoveCaret(at))
                for at, (near, far) in enumerate(pairwise(edges))
            ]
        return spots


class Fields(VerticalScroll, can_focus=False):
    _fields: Sequence[Field] = ()  # without their texts

    async def show(self, form: Form) -> None:
        if (fields := [field._replace(text="") for field in form.fields]) != self._fields:
            self._fields = fields
            await self.recompose()
        boxes = list(self.query(TextBox))
        for box, field in zip(boxes, form.fields, strict=True):
            box.value = on_one_line(field.text)
        focused = boxes[form.focus]
        focused.selection = Selection(0 if form.selected else form.caret, form.caret)
        self.screen.set_focus(focused)

    def compose(self) -> ComposeResult:
        labels = max((cell_len(field.label) for field in self._fields), default=0) + 2
        for place, field in enumerate(self._fields):
            with HorizontalGroup(classes="stepped" if field.steps else ""):
                yield widgets.Label(Text(field.label.ljust(labels)))
                if field.steps:
                    yield Pressable(Text("‹"), Nudge(place, -1))
                yield TextBox(field, place)
                if field.steps:
                    yield Pressable(Text("›"), Nudge(place, 1))
                    yield widgets.Label(sentence(field.allowed, DARK.soft), classes="allowed")


class Rows(widgets.DataTable[Text], can_focus=False):
    _table: Table | None = None

    def show(self, table: Table) -> None:
        if table == self._table:
            return
        self._table, self.show_cursor = table, False

        def cells(texts: Sequence[str]) -> list[Text]:
            row = [sentence(text) for text in texts]
            for cell, column in zip(row, table.columns, strict=True):
                cell.justify = "right" if column.numeric else "left"
            return row

        self.clear(columns=True)
        self.add_columns(" ", *cells([column.label for column in table.columns]))
        for number, texts in enumerate(table.rows):
            row = [Text("›" if number in table.highlighted else " "), *cells(texts)]
            for cell in row if number in table.highlighted else ():
                cell.style = ink(DARK.gold, bold=True)
            self.add_row(*row)
        self.move_cursor(row=min(table.highlighted, default=0))
