"""Turns what is done to the page into events.

A spot is something that can be clicked. Its element's `data-spot` attribute names it, as in `hole:2`.
"""

from typing import NamedTuple

from pegwise.app.view.events import (
    HINT_KEY,
    NEXT_CARD_KEY,
    Choose,
    Clear,
    Event,
    Fill,
    Jot,
    Key,
    Nudge,
    Paste,
    Pick,
    Place,
    Press,
    SetField,
    Swap,
    Tap,
)

_BROWSER_NAMES = {Key.ESC: "Escape"} | {key: f"Arrow{key}" for key in (Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT)}
_NAMED_KEYS = {_BROWSER_NAMES.get(key, key.value): key for key in Key if key.isalnum() and key != Key.TAB}
_CHORDS = {"Ctrl-KeyE": Key.QUIT, "Ctrl-KeyH": Key.BACKSPACE, "Ctrl-KeyI": Key.HELP}
# Held down, these would run through screen after screen, or past a warning.
_NO_REPEAT = (Key.ENTER, Key.ESC, Key.HELP, HINT_KEY)


class Gesture(NamedTuple):
    """One thing that the player did to the page, as web/app/js/input.js reports it."""

    kind: str  # tap, click, right-click, drag, key, paste, focus, input or back
    spot: str = ""
    target: str = ""  # the spot where a drag ended
    text: str = ""  # what was typed or pasted, or a key's name
    code: str = ""  # where the key is on the keyboard, whatever the layout
    shift: bool = False
    again: bool = False  # a key that is held down, or the second half of a double click
    scene: int | None = None  # the `View.scene` on the page. A key has none, so that typing can run ahead
    outline: str = ""  # in place of a scene, the `Frame.outline` of a preview shown while Python started


def spot_name(kind: str, *details: object) -> str:
    """Return the `data-spot` value for something that can be clicked, such as `hole:2`."""
    return ":".join(map(str, (kind, *details)))


def key_names(*, only: tuple[Key, ...] = (), without: tuple[Key, ...] = ()) -> str:
    """Return a `data-keys` value: the browser's names for the special keys to leave to the game."""
    keys = _NAMED_KEYS | _CHORDS
    return " ".join(name for name, key in keys.items() if key in (only or Key) and key not in without)


class GestureReader:
    """Turns gestures into events. It remembers the last click, to guard against double clicks."""

    def __init__(self) -> None:
        self._clicked_scene: int | None = None

    def event_of(self, gesture: Gesture) -> Event | None:
        """Return the event that a gesture stands for, or None if the gesture should do nothing."""
        match gesture.kind, gesture.spot.split(":"), gesture.target.split(":"):
            case "key", _, _:
                key = _key_of(gesture)
                return None if not key or (gesture.again and key in _NO_REPEAT) else Press(key)
            case "back", _, _:
                return Press(Key.ESC)
            case "paste", _, _:
                return Paste(gesture.text)
            case "focus", ["field", field], _:
                return Choose(int(field))
            case "input", ["field", field], _:
                return SetField(int(field), gesture.text)
            case "right-click", ["hole", hole], _:
                return Clear(int(hole))
            case "drag", ["symbol" | "peg", symbol], ["hole", hole]:
                return Place(int(hole), symbol)
            case "drag", ["hole", one], ["hole", other]:
                return Swap(int(one), int(other))
            case "tap" | "click", _, _:
                return self._guarded_click_event(gesture)
            case _:
                return None

    def _guarded_click_event(self, gesture: Gesture) -> Event | None:
        """Return a click's event, unless a double click would act on a screen or warning not yet seen."""
        event = _click_event(gesture.spot, by_mouse=gesture.kind == "click")
        if gesture.again and gesture.scene != self._clicked_scene:
            return None
        # A hint's card moves the buttons about, so what lies under the finger afterwards is like a new scene.
        self._clicked_scene = None if event in (Press(HINT_KEY), Press(NEXT_CARD_KEY)) else gesture.scene
        return event


def _click_event(spot: str, *, by_mouse: bool) -> Event | None:
    """Return the event for a click or a tap on the named spot, or None if there is none."""
    match spot.split(":"):
        case ["key", *key]:
            return Press(":".join(key))
        case ["choice", number]:
            return Choose(int(number))
        case ["value", entry, *value]:
            return SetField(int(entry), ":".join(value))
        case ["nudge", field, by]:
            return Nudge(int(field), int(by))
        case ["symbol" | "peg", symbol]:
            return Pick(symbol) if by_mouse else Fill(symbol)
        case ["hole", hole]:
            return Place(int(hole)) if by_mouse else Tap(int(hole))
        case ["note", symbol, *holes]:
            return Jot(symbol, *map(int, holes))
        case ["background"] if by_mouse:  # a finger touches the background by accident
            return Press(Key.ENTER)
    return None


def _key_of(gesture: Gesture) -> str:
    """Return the game's key for a key press, or "". On a non-Latin layout, the key's position decides."""
    text, row, label = gesture.text, gesture.code[:-1], gesture.code[-1:]
    if text in _CHORDS:
        return _CHORDS[text]
    if row == "Numpad" or (row == "Digit" and not gesture.shift and text != HINT_KEY):
        return label
    if row == "Key" and text.isalpha() and not text.isascii():
        return label
    return text if len(text) == 1 else _NAMED_KEYS.get(text, "")
