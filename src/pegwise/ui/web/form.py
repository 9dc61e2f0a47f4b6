"""A form as HTML."""

from collections.abc import Iterator

from pegwise.app.view.controls import Field, Form
from pegwise.app.view.events import Key
from pegwise.ui.web.board import board_picture_html
from pegwise.ui.web.controls import icon_html
from pegwise.ui.web.gestures import key_names, spot_name
from pegwise.ui.web.markup import Content, Html, aria_bool, classes, tag
from pegwise.ui.web.pegs import mark_html, peg_row_html
from pegwise.wording.messages import _

_MINUS, _PLUS = "M6 12h12", "M6 12h12M12 6v12"
_BRIEF = 20  # characters, in a row of choices that fits beside its label
_LONGEST_PLACEHOLDER = 34  # characters that fit a small phone at the usual size
_FORM_KEYS = (Key.ENTER, Key.ESC, Key.HELP, Key.QUIT)


def form_html(form: Form, screen_id: str) -> Html:
    """Return a form's picture and fields. `screen_id` starts their ids, to tell them from another form's."""
    fields = (_field_html(form, index, f"{screen_id}-{index}") for index in range(len(form.fields)))
    css = classes("form", illustrated=form.picture, tall=form.picture and len(form.fields) > 2)
    return tag("div", css, _picture_html(form), tag("div", "fields", fields))


def _picture_html(form: Form) -> Content:
    """Return the form's board and its caption. A sample game, which shows its code, also has its palette."""
    if not (board := form.picture):
        return None
    palette = peg_row_html([*board.faces.values()]) if board.code else None
    rows = tag("div", "rows", board_picture_html(board), aria_hidden="true")
    caption = tag("figcaption", "", form.caption, aria_live="polite")
    return tag("figure", classes("preview on-board", "made-up" if board.code else ""), rows, palette, caption)


def _field_html(form: Form, index: int, field_id: str) -> Html:
    """Return the form's field at `index`: its label, and its buttons or its input box."""
    field, has_focus = form.fields[index], index == form.focus
    # A stepped box is never empty, so its placeholder would never show what is allowed.
    small_print = field.detail or (field.allowed if field.is_stepped and not field.choices else "")
    detail = tag("span", "detail", small_print) if small_print else None
    if field.choices:
        buttons = tag(
            "div",
            classes("options", tallied=field.mark),
            _choices_html(field, index),
            role="group",
            aria_label=field.label,
            tabindex=-1,
            data_focus=has_focus,
        )
        is_brief = sum(len(choice.label + choice.detail) for choice in field.choices) <= _BRIEF and not detail
        words = tag("div", "words", tag("b", "", field.label), detail)
        return tag("div", classes("field", brief=is_brief), words, buttons)
    arrows = (Key.UP, Key.DOWN) * (not field.is_for_pasting) + (Key.LEFT, Key.RIGHT) * field.is_stepped
    box = tag(
        "textarea" if field.is_for_pasting else "input",
        classes(wordy=len(field.allowed) > _LONGEST_PLACEHOLDER and not field.is_for_pasting),
        id=field_id,
        placeholder=field.allowed or None,
        autocomplete="off",
        autocorrect="off",
        spellcheck="false",
        enterkeyhint="go" if index == len(form.fields) - 1 else "next",
        inputmode="none" if field.is_stepped else None,  # buttons set it, so a phone's keyboard stays down
        data_text=field.text,
        data_field=spot_name("field", index),
        data_keys=key_names(only=_FORM_KEYS + arrows),
        data_focus=has_focus and ("all" if form.selected else "end"),
    )
    return tag(
        "div",
        classes("field", stepped=field.is_stepped),
        tag("div", "words", tag("label", "", field.label, for_=field_id), detail),
        _stepper_html(field, index, box) if field.is_stepped else box,
    )


def _choices_html(field: Field, index: int) -> Iterator[Html]:
    """Yield a button for each choice. A count of marks is a row of holes, filled as far as the chosen one."""
    count = next((place for place, choice in enumerate(field.choices) if choice.is_on), 0)
    for place, (text, label, detail, is_on) in enumerate(field.choices):
        peg = mark_html(field.mark) if field.mark and 0 < place <= count else None
        words = tag("span", "label", label), detail and tag("span", "detail", " ", detail)
        spot = spot_name("value", index, text)
        yield tag("button", "", peg, words, aria_pressed=aria_bool(is_on), data_spot=spot)


def _stepper_html(field: Field, index: int, box: Html) -> Html:
    """Return a field's input box between the two buttons that step to the previous and the next value."""

    def step_button(by: int, name: str, path: str) -> Html:
        spot = spot_name("nudge", index, by)
        return tag("button", "step", icon_html(path), aria_label=name, data_spot=spot)

    # Translators: These two name the buttons that step through a field's values.
    less = step_button(-1, _("{field}: previous", field=field.label), _MINUS)
    more = step_button(1, _("{field}: next", field=field.label), _PLUS)
    return tag("div", "stepper", less, box, more)
