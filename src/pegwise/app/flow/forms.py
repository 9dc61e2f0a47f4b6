"""Forms: a few fields, checked one at a time and then together."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from pegwise.app.flow.flow import Flow
from pegwise.app.flow.screen import ARROW_STEPS, Screen, back_button
from pegwise.app.view.board import Board
from pegwise.app.view.controls import Button, Field, FieldChoice, Form, Message, Tone, Weight
from pegwise.app.view.events import Choose, Event, Key, MoveCaret, Nudge, Paste, Press, SetField, TypedLine
from pegwise.app.view.views import View
from pegwise.core.errors import BadInput
from pegwise.core.names import read_name, shown_name, strip_invisible
from pegwise.wording.languages import simplified
from pegwise.wording.messages import _, any_of, quoted

# This leaves room for 26 symbols' names, and for a name that is then refused with its true length.
_LONGEST_TEXT = 600
_LONGEST_PASTE = 200_000  # has room for the messages of 300 pupils
_MOST_NUMBER_BUTTONS = 5
SUBMIT = ""  # the button that accepts every field at once has no key


class FormField(NamedTuple):
    """A field to fill in. `read` returns its text in standard form, or raises `BadInput`."""

    label: str
    text: str
    read: Callable[[str], str] = str.strip
    allowed: str = ""
    values: tuple[str, ...] = ()  # what the arrows step through; the same in every language
    is_for_pasting: bool = False
    rebuild: "Callable[[Sequence[str]], FormField] | None" = None  # from all the fields' texts
    labels: tuple[str, ...] = ()  # one for each value, if the values are offered as buttons
    details: tuple[str, ...] = ()  # one for each label, or none
    detail: str = ""
    mark: str = ""

    def standard_form(self, text: str) -> str | None:
        """Return what `read` makes of the text, or None if it refuses it."""
        with suppress(BadInput):
            return self.read(text)
        return None

    def shown_with(self, text: str, *, is_being_typed: bool) -> Field:
        """Return the field as a front end draws it, with this text in it. A value is shown as its label."""
        chosen, details = self.labels and self.standard_form(text), self.details or [""] * len(self.labels)
        choices = tuple(
            FieldChoice(value, label, detail, value == chosen)
            for value, label, detail in zip(self.values, self.labels, details, strict=False)
        )
        if not is_being_typed:
            text = next((choice.label for choice in choices if choice.text == text), text)
        field = Field(self.label, text, self.allowed, bool(self.values), self.is_for_pasting)
        return field._replace(choices=choices, detail=self.detail, mark=self.mark)


class FormPicture(NamedTuple):
    """The board that a form's answers make, and a line about it."""

    board: Board | None = None
    caption: str = ""


def name_field(label: str, remembered: str, player: int = 0) -> FormField:
    """Return a field for a name. It starts empty for a player who gave none, and may be left so."""
    shown = "" if remembered == read_name("", player) else shown_name(remembered)
    return FormField(label, shown, lambda text: read_name(remembered if text == shown else text, player))


def _refusal(label: str, text: str, cure: str) -> BadInput:
    # Translators: The label is that of a form's field, such as "Holes", and the text is what was typed there.
    return BadInput(_("{label} can't be {text}.", label=label, text=quoted(text)), cure)


def number_field(label: str, remembered: object, numbers: range) -> FormField:
    """Return a field for one of these numbers, which starts at `remembered` if that is among them."""
    values, low, high = tuple(map(str, numbers)), numbers[0], numbers[-1]

    def read(text: str) -> str:
        """Return the number without spaces or leading zeros, or raise `BadInput` if it is out of range."""
        if (number := text.strip().lstrip("0") or text.strip()[:1]) not in values:
            raise _refusal(label, text, _("Give a number from {low} to {high}.", low=low, high=high))
        return number

    text = str(remembered) if str(remembered) in values else values[0]
    labels = values if len(values) <= _MOST_NUMBER_BUTTONS else ()
    return FormField(label, text, read, f"{low}-{high}", values, labels=labels)


def choice_field(label: str, remembered: str, choices: Mapping[str, str]) -> FormField:
    """Return a field for one of the `choices`, which are labels by value. A player may type either."""
    values, labels = tuple(choices), tuple(choices.values())
    allowed = any_of(labels)

    def read(text: str) -> str:
        """Return the value whose name or label starts so. `col` is `colours`, not `colours and blanks`."""
        start = " ".join(simplified(text).split())
        for names in (values, [" ".join(simplified(name).split()) for name in labels]):
            matches = sorted(name for name in names if name.startswith(start))
            if matches and all(name.startswith(matches[0]) for name in matches):
                return values[names.index(matches[0])]
        raise _refusal(label, text, _("Choose {choices}.", choices=allowed))

    text = remembered if remembered in values else values[0]
    return FormField(label, text, read, allowed, values, labels=labels)


def _visible_with_layout(text: str) -> str:
    """Return the text without invisible characters, but with the line breaks and tabs of a pasted game."""
    return "\n".join("\t".join(map(strip_invisible, line.split("\t"))) for line in text.splitlines())


class FormScreen(Screen):
    """A form. Enter moves to the next field, and from the last calls `submit` with each field's text."""

    takes_tab = True

    def __init__(
        self,
        flow: Flow,
        title: str,
        fields: list[FormField],
        submit: Callable[..., object],
        *,
        action: str = "",
        tip: str = "",
        spoken_tip: str = "",
        over: Screen | None = None,
        draw: Callable[..., FormPicture] = lambda *texts: FormPicture(),
    ) -> None:
        """Set up a form. `action` labels its submit button in place of Start, and `over` shows behind it.

        `draw` takes the same texts as `submit`, whenever they change. Both may raise `BadInput`.
        `spoken_tip` tells a listener what the picture and the buttons show.
        """
        self.flow = flow
        self._title, self._fields, self._submit = title, fields, submit
        self._action, self._tip, self._over = action or _("Start"), Message(tip, shown=spoken_tip), over
        self._texts = [field.text for field in fields]
        self._first_texts = tuple(self._texts)
        self._draw, self._picture = draw, FormPicture()
        self._focus_field(0)
        self._redraw()

    def view(self) -> View:
        shown = tuple(
            field.shown_with(text, is_being_typed=index == self._focus and not self._is_selected)
            for index, (field, text) in enumerate(zip(self._fields, self._texts, strict=True))
        )
        caret = len(shown[self._focus].text) if self._is_selected else self._caret
        return View(
            self._title,
            Form(shown, self._focus, self._is_selected, caret, *self._picture),
            (back_button(), Button(self._action, SUBMIT, Weight.MAIN)),
            message=self.message or self._tip,
            behind=self._over.view() if self._over else None,
        )

    def events_to_restore(self) -> list[Event]:
        """Return the events that make the player's choices again, or none if free text was typed.

        Free text stays out of bookmarks, and the choices alone would be answers that the player never gave.
        """
        answers = zip(self._fields, self._texts, self._first_texts, strict=True)
        changed = [field for field, text, first_text in answers if text != first_text]
        if not changed or not all(field.values for field in changed):
            return []
        # Every choice is set, since one can change those after it.
        choices = [
            SetField(index, text) for index, text in enumerate(self._texts) if self._fields[index].values
        ]
        return [*choices, Choose(self._focus)]

    def handle(self, event: Event) -> None:
        """Apply typing, a paste or a click to the fields. A typed line answers the focused field."""
        self.message = Message()
        match event:
            case Press(text) if len(text) == 1:
                field, before = self._fields[self._focus], self._text_around_caret[0]
                # Buttons don't show what was typed, so a key that starts another answer replaces the last.
                if field.labels and not field.standard_form(before + text) and field.standard_form(text):
                    self._set_text("")
                self._insert_text(text)
            case Paste(text):
                self._insert_text(text)
            case TypedLine(text):
                typed = _visible_with_layout(text) if text.strip() else self._texts[self._focus]
                self._accept_and_advance(typed)
            case SetField(field, text):
                self._focus_field(field)
                self._set_text("")
                self._insert_text(text)
                if text in self._fields[self._focus].values:
                    self._rebuild_dependent_fields()
            case Choose(field):
                self._focus_field(field)
            case MoveCaret(position):
                self._move_caret(position)
            case Nudge(field, by):
                self._focus_field(field)
                self._step_value(by)
            case _:
                super().handle(event)
        self._redraw()

    def _redraw(self) -> None:
        """Update the picture, unless a field is half typed. If the answers clash, the caption says how."""
        texts = list(map(FormField.standard_form, self._fields, self._texts))
        try:
            self._picture = self._picture if None in texts else self._draw(*texts)
        except BadInput as error:
            self._picture = self._picture._replace(caption=str(error))

    def press(self, key: str) -> None:
        before, after = self._text_around_caret
        if key == Key.ENTER:
            self._accept_and_advance(self._texts[self._focus])
        elif key == SUBMIT:
            self._check_and_submit()
        elif key == Key.ESC:
            self.flow.back()
        elif key in (Key.UP, Key.DOWN, Key.TAB):
            self._focus_field(self._focus + ARROW_STEPS.get(key, 1))
        elif key in (Key.LEFT, Key.RIGHT):
            self._step_value(ARROW_STEPS[key])
        elif key == Key.BACKSPACE:
            self._set_text_around_caret(before[:-1], after)
        elif key == Key.DELETE:
            self._set_text_around_caret(before, after[1:])

    @property
    def _text_around_caret(self) -> tuple[str, str]:
        """The focused field's text before the caret and after it. Both are empty if it is all selected."""
        text = "" if self._is_selected else self._texts[self._focus]
        return text[: self._caret], text[self._caret :]

    def _set_text(self, text: str, *, selected: bool = False) -> None:
        """Replace the focused field's text, and put the caret at its end."""
        self._texts[self._focus], self._caret, self._is_selected = text, len(text), selected

    def _set_text_around_caret(self, before: str, after: str) -> None:
        self._set_text(before + after)
        self._caret = len(before)

    def _insert_text(self, text: str) -> None:
        """Insert text at the caret, or in place of the selection, unless that would be too long."""
        is_for_pasting, (before, after) = self._fields[self._focus].is_for_pasting, self._text_around_caret
        if len(before + text + after) > (_LONGEST_PASTE if is_for_pasting else _LONGEST_TEXT):
            self.message = Message(_("That is too long for this field. Give something shorter."), Tone.BAD)
        elif shown := (_visible_with_layout(text) if is_for_pasting else strip_invisible(text)):
            self._set_text_around_caret(before + shown, after)

    def _focus_field(self, index: int) -> None:
        """Move the focus to this field, wrapping round at the ends, and select its text."""
        self._focus = index % len(self._fields)
        self._set_text(self._texts[self._focus], selected=True)

    def _move_caret(self, position: int) -> None:
        self._caret, self._is_selected = max(0, min(position, len(self._texts[self._focus]))), False

    def _step_value(self, by: int) -> None:
        """Step the focused field through its values or, if it is free text, move its caret."""
        field, text = self._fields[self._focus], self._texts[self._focus]
        if not field.values:
            # As in any text box, an arrow leaves a selection by its nearer end.
            self._move_caret(self._caret + by * (len(text) if self._is_selected else 1))
            return
        index = field.values.index(field.standard_form(text) or field.text)
        count = len(field.values)
        # Numbers stop at their ends, and other choices go round.
        index = max(0, min(index + by, count - 1)) if field.values[0].isdigit() else (index + by) % count
        self._set_text(field.values[index], selected=True)
        self._rebuild_dependent_fields()

    def _rebuild_dependent_fields(self) -> None:
        for index, field in enumerate(self._fields):
            if field.rebuild and index != self._focus:
                self._fields[index] = fitted = field.rebuild(self._texts)._replace(rebuild=field.rebuild)
                self._texts[index] = fitted.text

    def _try_to_accept(self, text: str) -> bool:
        """Put the text in the focused field if it is valid, or show why not. Return whether it is."""
        try:
            value = self._fields[self._focus].read(text)
        except BadInput as error:
            self.show_error(error)
            self._focus_field(self._focus)
            return False
        self._set_text(value if text.strip() else "")  # what is saved for an empty name isn't translated
        return True

    def _accept_and_advance(self, text: str) -> None:
        """Accept the text for the focused field, and go to the next field or, from the last, submit."""
        if not self._try_to_accept(text):
            return
        if self._focus + 1 < len(self._fields):
            self._rebuild_dependent_fields()
            self._focus_field(self._focus + 1)
        else:
            self._check_and_submit()

    def _check_and_submit(self) -> None:
        """Check every field and submit the form, or stop at the first error and show it."""
        for field, text in enumerate(self._texts):
            self._focus_field(field)
            if not self._try_to_accept(text):
                return
        try:
            self._submit(*map(FormField.standard_form, self._fields, self._texts))
        except BadInput:
            self._focus_field(0)
            raise
