"""A form as HTML."""

from pegwise.app.view.controls import Field, Form
from pegwise.app.view.events import Key
from pegwise.ui import icons
from pegwise.ui.web.controls import icon_html
from pegwise.ui.web.gestures import key_names, spot_name
from pegwise.ui.web.markup import Html, classes, tag

_FORM_KEYS = (Key.ENTER, Key.ESC, Key.HELP, Key.QUIT)
_SHORT_RANGE = 16  # characters, as in "usual or 1-25". A longer list of values has long values in it


def form_html(form: Form, screen_id: str) -> Html:
    """Return a form's fields. `screen_id` starts their ids, to tell them from any form's behind it."""
    fields = (_field_html(form, index, f"{screen_id}-{index}") for index in range(len(form.fields)))
    return tag("div", "form", fields)


def _field_html(form: Form, index: int, field_id: str) -> Html:
    """Return the form's field at `index`: its label, what it allows and its input box."""
    field, has_focus = form.fields[index], index == form.focus
    allowed = tag("span", "allowed", field.allowed, id=f"{field_id}-allowed") if field.allowed else None
    arrows = (Key.UP, Key.DOWN) * (not field.is_for_pasting) + (Key.LEFT, Key.RIGHT) * field.is_stepped
    box = tag(
        "textarea" if field.is_for_pasting else "input",
        id=field_id,
        aria_describedby=allowed and f"{field_id}-allowed",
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
        classes("field", stepped=field.is_stepped, wordy=len(field.allowed) > _SHORT_RANGE),
        tag("div", "words", tag("label", "", field.label, for_=field_id), allowed),
        _stepper_html(field, index, box) if field.is_stepped else box,
    )


def _stepper_html(field: Field, index: int, box: Html) -> Html:
    """Return a field's input box between the two buttons that step to the previous and the next value."""

    def step_button(by: int, word: str, path: str) -> Html:
        spot = spot_name("nudge", index, by)
        return tag("button", "step", icon_html(path), aria_label=f"{field.label}: {word}", data_spot=spot)

    less, more = step_button(-1, "previous", icons.LEFT), step_button(1, "next", icons.RIGHT)
    return tag("div", "stepper", less, box, more)
