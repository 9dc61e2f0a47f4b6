"""What every screen has round its body: a heading, a message and buttons."""

from collections.abc import Sequence

from pegwise.app.flow.screen import back_button
from pegwise.app.view.board import Board
from pegwise.app.view.controls import Button, Message, Side, Weight
from pegwise.app.view.events import Key, key_label
from pegwise.app.view.views import View
from pegwise.ui import icons
from pegwise.ui.web.gestures import spot_name
from pegwise.ui.web.markup import Content, Html, aria_bool, classes, tag, visual_only
from pegwise.ui.web.pegs import sentence_html
from pegwise.ui.web.proofs import key_html, picture_html

_MOST_IN_A_ROW = 4  # buttons, on a phone
# Where room is short, a button shows only its icon.
_ICONS: dict[str, str] = {
    Key.ESC: icons.LEFT,
    Key.HELP: "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18M12 11v5.5M12 7.5v.1",
    Key.BACKSPACE: "M9 5h11a1 1 0 0 1 1 1v12a1 1 0 0 1-1 1H9l-6-7zM11.5 9.5l5 5M16.5 9.5l-5 5",
}


def icon_html(svg_path: str) -> Html:
    return tag("svg", "icon", tag("path", d=svg_path), viewBox="0 0 24 24", aria_hidden="true")


def key_cap_html(key: str) -> Content:
    """Return a small picture of a keyboard key, or None if `key` is empty."""
    return tag("kbd", "", key_label(key), aria_hidden="true") if key else None


def _button_html(button: Button) -> Html:
    path = _ICONS.get(button.key) if button.weight in (Weight.LINK, Weight.TOOL) else None
    is_back = path and button.key == Key.ESC
    return tag(
        "button",
        classes("button", button.weight.name.lower(), iconic=path, unready=not button.is_ready, back=is_back),
        icon_html(path) if path else None,
        tag("span", "label", sentence_html(button.label)),
        key_cap_html(button.key),
        aria_pressed=aria_bool(button.is_on),
        data_spot=spot_name("key", button.key),
        data_copies=button.copies or None,
        data_opens_file=button.opens_file,
        data_prints=button.prints,
        hidden=button.weight is Weight.UNSEEN,
    )


def _buttons_of(view: View, *weights: Weight) -> list[Button]:
    """Return the view's buttons of these kinds. Outside a dialog, Back counts as a link, at the top."""
    placed = (
        button._replace(weight=Weight.LINK) if button == back_button() and not view.behind else button
        for button in view.buttons
    )
    return [button for button in placed if button.weight in weights]


def _button_row_html(css: str, buttons: Sequence[Button]) -> Content:
    """Return the buttons in a row with the classes `css`, or None if there are no buttons."""
    css = classes(css, crowded=len(buttons) > _MOST_IN_A_ROW)
    return tag("div", css, map(_button_html, buttons)) if buttons else None


def header_html(view: View) -> Html:
    """Return the top of a screen: its title, its status and its link buttons."""
    status = tag("p", "status", view.status) if view.status else None
    words = tag("div", "words", tag("h1", "", view.title, tabindex=-1), status)
    links = map(_button_html, _buttons_of(view, Weight.LINK, Weight.UNSEEN))
    return tag("header", "", words, _scoreboard_html(view.scoreboard), links)


def _scoreboard_html(sides: Sequence[Side]) -> Content:
    """Return a match's two names and totals, or None outside a match."""
    drawn = (
        tag("p", "side in-turn" if is_lit else "side", tag("span", "", name), " ", tag("b", "", str(total)))
        for name, total, is_lit in sides
    )
    return tag("div", "scoreboard", drawn) if sides else None


def message_html(view: View) -> Html:
    """Return the message and its follow-up buttons. An empty one keeps its room, so the page never shifts."""
    message = view.message
    tone = message.tone.name.lower() if message.text or message.heading else "silent"
    if message.heading:
        is_lettered = isinstance(view.body, Board) and view.body.is_lettered
        text = _card_html(message, is_lettered=is_lettered)
    else:
        dots = visual_only("dots", [tag("i")] * 3) if tone == "waiting" else None
        # Only a long message can need scrolling, and so a stop for the Tab key.
        tabindex = 0 if len(message.text) > 200 else None
        tip = message.mouse_tip and tag("span", "with-mouse", " ", message.mouse_tip)
        text = tag("p", "", dots, sentence_html(message.text), tip, tabindex=tabindex)
    buttons = _button_row_html("follow-ups", _buttons_of(view, Weight.FOLLOW_UP))
    return tag("div", classes("message", tone, headed=message.heading), text, buttons)


def _card_html(message: Message, *, is_lettered: bool) -> Html:
    """Return all of a card but its buttons. It scrolls if the board leaves it too little room."""
    return tag(
        "div",
        "card-text",
        tag("strong", "", sentence_html(message.heading)),
        message.earlier and tag("p", "earlier", sentence_html(message.earlier)),
        picture_html(message.picture),
        message.text and tag("p", "", sentence_html(message.text)),
        key_html(message.key, is_lettered=is_lettered),
        tabindex=0,
    )


def footer_html(view: View, palette: Content = None) -> Html:
    """Return the bottom of a screen: its message, any palette and its buttons."""
    actions = _buttons_of(view, Weight.TOOL) + _buttons_of(view, Weight.PLAIN, Weight.MAIN)
    return tag("footer", "", message_html(view), palette, _button_row_html("actions", actions))
