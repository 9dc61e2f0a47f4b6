"""What every screen has round its body: a heading, a message and buttons."""

from collections.abc import Sequence

from pegwise.app.flow.screen import BACK
from pegwise.app.view.controls import Button, Message, Weight
from pegwise.app.view.events import Key
from pegwise.app.view.views import View
from pegwise.ui.web.gestures import spot
from pegwise.ui.web.markup import Content, Html, classes, flag, picture, tag
from pegwise.ui.web.sentences import draw_sentence

_MOST_IN_A_ROW = 4  # buttons, on a phone
# Each icon is a path in a square of 24. Where room is short, a button shows only its icon.
LEFTWARDS, RIGHTWARDS = "M15 5l-7 7 7 7", "M9 5l7 7-7 7"
_ARROWS: dict[str, str] = {Key.LEFT: LEFTWARDS, Key.RIGHT: RIGHTWARDS}
_ICONS: dict[str, str] = {
    Key.ESC: LEFTWARDS,
    Key.HELP: "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18M12 11v5.5M12 7.5v.1",
    Key.BACKSPACE: "M9 5h11a1 1 0 0 1 1 1v12a1 1 0 0 1-1 1H9l-6-7zM11.5 9.5l5 5M16.5 9.5l-5 5",
}


def icon(path: str) -> Html:
    return tag("svg", "icon", tag("path", d=path), viewBox="0 0 24 24", aria_hidden="true")


def key_cap(key: str) -> Content:
    return tag("kbd", "", key, aria_hidden="true") if key else None


def draw_button(button: Button, *, is_crowded: bool = False) -> Html:
    icons = _ICONS if button.weight in (Weight.LINK, Weight.TOOL) else _ARROWS if is_crowded else {}
    path = icons.get(button.key)
    return tag(
        "button",
        classes(
            "button",
            button.weight.name.lower(),
            iconic=path,
            unready=not button.is_ready,
            back=path and button.key == Key.ESC,
        ),
        icon(path) if path else None,
        tag("span", "label", button.label),
        key_cap(button.key),
        aria_pressed=flag(button.is_on),
        data_spot=spot("key", button.key),
        data_copies=button.copies or None,
        data_opens_file=button.opens_file,
        data_prints=button.prints,
    )


def buttons_of(view: View, *weights: Weight) -> list[Button]:
    """Back stands where a phone's apps have it, at the top, except in a dialog."""
    placed = (
        button._replace(weight=Weight.LINK) if button == BACK and not view.behind else button
        for button in view.buttons
    )
    return [button for button in placed if button.weight in weights]


def draw_buttons(looks: str, buttons: Sequence[Button]) -> Content:
    is_crowded = len(buttons) > _MOST_IN_A_ROW
    drawn = (draw_button(button, is_crowded=is_crowded) for button in buttons)
    return tag("div", classes(looks, crowded=is_crowded), drawn) if buttons else None


def draw_header(view: View) -> Html:
    status = tag("p", "status", view.status) if view.status else None
    words = tag("div", "words", tag("h1", "", view.title, tabindex=-1), status)
    return tag("header", "", words, map(draw_button, buttons_of(view, Weight.LINK)))


def draw_message(message: Message, follow_ups: Sequence[Button]) -> Html:
    """It is always there, so that the page needn't shift when there is something to say."""
    tone = message.tone.name.lower() if message.words else "silent"
    dots = picture("dots", [tag("i")] * 3) if tone == "waiting" else None
    # Only a long one can need scrolling, and so a stop for the Tab key.
    stop = 0 if len(message.text) > 200 else None
    heading = message.heading and tag("strong", "", draw_sentence(message.heading))
    text = tag("p", "", dots, heading, draw_sentence(message.text), tabindex=stop)
    return tag("div", classes("message", tone, headed=heading), text, draw_buttons("follow-ups", follow_ups))


def draw_footer(view: View, palette: Content = None) -> Html:
    return tag(
        "footer",
        "",
        draw_message(view.message, buttons_of(view, Weight.FOLLOW_UP)),
        palette,
        draw_buttons("actions", buttons_of(view, Weight.TOOL) + buttons_of(view, Weight.PLAIN, Weight.MAIN)),
    )
