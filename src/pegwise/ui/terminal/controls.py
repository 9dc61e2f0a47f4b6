"""The widgets for buttons, menus, forms and tables. Each one's `show` updates it from a part of the view.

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
from pegwise.app.view.events import Choose, Event, MoveCaret, Nudge, Press, key_label
from pegwise.ui.pointer import Hotspot
from pegwise.ui.sizing import on_one_line, wrap_buttons
from pegwise.ui.terminal.colours import DARK, text_style
from pegwise.ui.terminal.text import sentence_text
from pegwise.wording.messages import labelled
from pegwise.wording.sentence import spaced

_SWITCH_SIGNS = {None: "", False: "□ ", True: "■ "}
_ON_THE_LEFT = (Weight.FOLLOW_UP, Weight.TOOL)


class ButtonWidget(widgets.Static):
    """A one-line button that stands for an event. Textual's own has a long style sheet, slow to parse."""

    def __init__(self, label: Text, event: Event, classes: str = "plain") -> None:
        super().__init__(label, classes=classes)
        self._event = event

    @property
    def spots(self) -> list[Hotspot]:
        return [Hotspot(self.region, self._event)]


def _button_text(button: Button) -> Text:
    """Return a button's label followed by its key, with a box in front if the button is a switch."""
    label = sentence_text(_SWITCH_SIGNS[button.is_on] + button.label, bold=True)
    return label.append(f" {key_label(button.key)}".rstrip(), text_style(bold=False))


def _button_widget(button: Button) -> ButtonWidget:
    """Return the widget for a button, with the class in styles.tcss that colours it."""
    css = button.weight.name.lower() if button.is_ready else "unready"
    return ButtonWidget(_button_text(button), Press(button.key), "on" if button.is_on else css)


class ButtonRows(VerticalGroup):
    """A group of buttons, in as few rows as they fit."""

    rows: Sequence[Sequence[Button]] = ()

    async def show(self, buttons: Sequence[Button], room: int) -> None:
        """Wrap the buttons into rows `room` cells wide, and rebuild the widgets if the rows have changed."""
        ordered = sorted(buttons, key=lambda button: button.weight not in _ON_THE_LEFT)
        rows = wrap_buttons(ordered, lambda button: _button_text(button).cell_len + 3, room + 1)
        if rows != self.rows:
            self.rows = rows
            await self.recompose()

    def compose(self) -> ComposeResult:
        """Yield a widget for each button, with follow-ups and tools on the left of their row."""
        for row in self.rows:
            left = [_button_widget(button) for button in row if button.weight in _ON_THE_LEFT]
            right = [_button_widget(button) for button in row if button.weight not in _ON_THE_LEFT]
            sides = HorizontalGroup(*left, classes="left"), HorizontalGroup(*right, classes="right")
            yield HorizontalGroup(*sides)


def _entry_detail(entry: Entry) -> str:
    """Return a menu entry's detail or, for a setting, all its values with the present one in brackets."""
    values = (f"[{value}]" if value == entry.detail else value for value in entry.values)
    return " ".join(values) or spaced(entry.detail, entry.end and f"({entry.end})")


class MenuWidget(widgets.OptionList, can_focus=False):
    _menu: Menu | None = None

    def show(self, menu: Menu) -> None:
        """List the menu's entries with their keys and details, and highlight the selected one."""
        if menu != self._menu:
            labels = (text for entry in menu.entries for text in (entry.label, entry.section))
            label_width = min(max(map(cell_len, labels)), 38)
            key_width, rows = max(len(entry.key) for entry in menu.entries) + 2, []
            for index, entry in enumerate(menu.entries):
                columns = GridColumn(width=key_width), GridColumn(width=label_width), ""
                row = Grid.grid(*columns, padding=(0, 2))
                pointer = "› " if index == menu.selected else "  "
                if heading := menu.heading_over(index):
                    row.add_row("", sentence_text(heading, DARK.gold), "")
                row.add_row(
                    sentence_text(pointer + entry.key, DARK.gold, bold=True),
                    sentence_text(entry.label, bold=True),
                    sentence_text(_entry_detail(entry)),
                )
                rows.append(row)
            self.set_options(rows)
        self._menu, self.highlighted = menu, menu.selected

    @property
    def spots(self) -> list[Hotspot]:
        """A hotspot for each entry that is in sight."""
        x, top, width, height = self.scrollable_content_region
        options = [self.screen.get_style_at(x, y).meta.get("option") for y in range(top, top + height)]
        return [
            Hotspot((x, top + options.index(index), width, len(list(lines))), Choose(index))
            for index, lines in groupby(options)
            if index is not None
        ]


class TextBox(widgets.Input):
    """The box that shows one field of a form."""

    def __init__(self, field: Field, index: int) -> None:
        super().__init__(placeholder=field.allowed, select_on_focus=False, compact=True)
        self._index, self._steps, self.cursor_blink = index, field.is_stepped, False

    @property
    def spots(self) -> list[Hotspot]:
        """A hotspot that focuses the field and, once it is focused, one on each character for the caret."""
        spots = [Hotspot(self.region, Choose(self._index))]
        if self.has_focus and self.value and not self._steps:
            x, y, width, _ = self.content_region
            edges = [*accumulate(map(cell_len, self.value), initial=x - self.scroll_offset.x), x + width]
            spots += [
                Hotspot((left, y, right - left, 1), MoveCaret(caret))
                for caret, (left, right) in enumerate(pairwise(edges))
            ]
        return spots


class FormWidget(VerticalScroll, can_focus=False):
    _fields: Sequence[Field] = ()  # without their texts

    async def show(self, form: Form) -> None:
        """Update each field's text, the focus and the selection, rebuilding the rows if the fields differ."""
        if (fields := [field._replace(text="", choices=()) for field in form.fields]) != self._fields:
            self._fields = fields
            await self.recompose()
        boxes = list(self.query(TextBox))
        for box, field in zip(boxes, form.fields, strict=True):
            box.value = on_one_line(field.text)
        chosen = (choice for field in form.fields for choice in field.choices if choice.is_on)
        notes = [*(labelled(choice.label, choice.detail) for choice in chosen if choice.detail), form.caption]
        self.query_one(".caption", widgets.Label).update(sentence_text("\n".join(notes), DARK.soft))
        focused = boxes[form.focus]
        focused.selection = Selection(0 if form.selected else form.caret, form.caret)
        self.screen.set_focus(focused)

    def compose(self) -> ComposeResult:
        """Yield a row for each field: its label, its box, and any arrows. The caption comes last."""
        label_width = max((cell_len(field.label) for field in self._fields), default=0) + 2
        for index, field in enumerate(self._fields):
            with HorizontalGroup(classes="stepped" if field.is_stepped else ""):
                yield widgets.Label(Text(field.label.ljust(label_width)))
                if field.is_stepped:
                    yield ButtonWidget(Text("‹"), Nudge(index, -1))
                yield TextBox(field, index)
                if field.is_stepped:
                    yield ButtonWidget(Text("›"), Nudge(index, 1))
                    remark = spaced(field.allowed, field.detail and f"({field.detail})")
                    yield widgets.Label(sentence_text(remark, DARK.soft), classes="allowed")
        yield widgets.Label(classes="caption", shrink=True)


class TableWidget(widgets.DataTable[Text], can_focus=False):
    _table: Table | None = None

    def show(self, table: Table) -> None:
        """Fill the widget from the table, if that has changed, and scroll to its first highlighted row."""
        if table == self._table:
            return
        self._table, self.show_cursor, self.show_header = table, False, bool(table.rows)

        def justified_cells(texts: Sequence[str]) -> list[Text]:
            row = [sentence_text(text) for text in texts]
            for cell, column in zip(row, table.columns, strict=True):
                cell.justify = "right" if column.numeric else "left"
            return row

        self.clear(columns=True)
        self.add_columns(" ", *justified_cells([column.label for column in table.columns]))
        for number, texts in enumerate(table.rows):
            row = [Text("›" if number in table.highlighted else " "), *justified_cells(texts)]
            for cell in row if number in table.highlighted else ():
                cell.style = text_style(DARK.gold, bold=True)
            self.add_row(*row)
        self.move_cursor(row=min(table.highlighted, default=0))
