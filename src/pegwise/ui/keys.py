"""What keys mean, by the names that pygame and Textual both give them."""

import sys

from pegwise.app.view.controls import Form
from pegwise.app.view.events import Key, MoveCaret, Press
from pegwise.app.view.views import View
from pegwise.ui.scroll import SCREENFUL, Gesture, Slide

_KEYS = {key.lower(): key for key in Key} | {
    "return": Key.ENTER,
    "escape": Key.ESC,
    "shift+tab": Key.UP,
    "ctrl+h": Key.BACKSPACE,
    "ctrl+i": Key.HELP,
    "ctrl+e": Key.QUIT,
}
_MEANINGS: dict[str, Gesture] = {
    **{name: Press(key) for name, key in _KEYS.items()},
    "home": MoveCaret(0),
    "end": MoveCaret(sys.maxsize),
    "pageup": Slide(-SCREENFUL),
    "pagedown": Slide(SCREENFUL),
}


def meaning(chord: str) -> Gesture | None:
    """Of a key that types nothing, such as `shift+tab`. Modifiers that give it no meaning are ignored."""
    return _MEANINGS.get(chord) or _MEANINGS.get(chord.rpartition("+")[2])


def takes_text(view: View) -> bool:
    """Whether keys type their layout's own text. Anywhere else they stand for Latin letters and digits."""
    return isinstance(view.body, Form) and not view.body.fields[view.body.focus].steps
