"""A form."""

from pegwise.app.view.controls import Field, Form
from pegwise.app.view.events import Key
from pegwise.ui.web.controls import LEFTWARDS, RIGHTWARDS, icon
from pegwise.ui.web.gestures import key_names, spot
from pegwise.ui.web.markup import Html, classes, tag

_FORM_KEYS = (Key.ENTER, Key.ESC, Key.HELP, Key.QUIT)
_SHORT_RANGE = 16  # characters, as in "usual or 1-25". A longer list of values has long values in it
_STEPS = ((-1, "Previous", LEFTWARDS), (1, "Next", RIGHTWARDS))


def draw_form(form: Form, name: str) -> Html:
    """`name` tells its fields from those of any form behind it."""
    return tag("div", "form", (_field(form, place, f"{name}-{place}") for place in range(len(form.fields))))


def _field(form: Form, place: int, name: str) -> Html:
    field, has_focus = form.fields[place], place == form.focus
    allowed = tag("span", "allowed", field.allowed, id=f"{name}-allowed") if field.allowed else None
    arrows = (Key.UP, Key.DOWN) * (not field.is_for_pasting) + (Key.LEFT, Key.RIGHT) * field.steps
    box = tag(
        "textarea" if field.is_for_pasting else "input",
        id=name,
        aria_describedby=allowed and f"{name}-allowed",
        autocomplete="off",
        autocorrect="off",
        spellcheck="false",
        enterkeyhint="go" if place == len(form.fields) - 1 else "next",
        inputmode="none" if field.steps else None,  # its buttons do, so a phone's keyboard stays down
        data_text=field.text,
        data_field=spot("field", place),
        data_keys=key_names(only=_FORM_KEYS + arrows),
        data_focus=has_focus and ("all" if form.selected else "end"),
    )
    return tag(
        "div",
        classes("field", stepped=field.steps, wordy=len(field.allowed) > _SHORT_RANGE),
        tag("div", "words", tag("label", "", field.label, for_=name), allowed),
        _stepper(field, place, box) if field.steps else box,
    )


def _stepper(field: Field, place: int, box: Html) -> Html:
    less, more = (
        tag(
            "button",
            "step",
            icon(path),
            aria_label=f"{field.label}: {word.lower()}",
            data_spot=spot("nudge", place, by),
        )
        for by, word, path in _STEPS
    )
    return tag("div", "stepper", less, box, more)
