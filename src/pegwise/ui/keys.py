"""What keys mean, by the names that pygame and Textual both give them."""

import sys

from pegwise.app.view.controls import Form
from pegwise.app.view.events import Key, MoveCaret, Press
from pegwise.app.view.views import View
from pegwise.ui.scroll import SCREENFUL, Action, ScrollBy

_KEYS = {key.lower(): key for key in Key} | {
    "return": Key.ENTER,
    "escape": Key.ESC,
    "shift+tab": Key.UP,
    "ctrl+h": Key.BACKSPACE,
    "ctrl+i": Key.HELP,
    "ctrl+e": Key.QUIT,
}
_ACTIONS: dict[str, Action] = {
    **{name: Press(key) for name, key in _KEYS.items()},
    "home": MoveCaret(0),
    "end": MoveCaret(sys.maxsize),
    "pageup": ScrollBy(-SCREENFUL),
    "pagedown": ScrollBy(SCREENFUL),
}


def named_key_action(chord: str) -> Action | None:
    """Return the action of a special key such as `shift+tab`, ignoring a modifier that adds nothing."""
    return _ACTIONS.get(chord) or _ACTIONS.get(chord.rpartition("+")[2])


def is_in_text_field(view: View) -> bool:
    """Return whether a text field has the focus. Anywhere else, keys stand for Latin letters and digits."""
    return isinstance(view.body, Form) and not view.body.fields[view.body.focus].is_stepped
