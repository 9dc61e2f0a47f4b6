"""Keys, on any layout. A terminal tells what a key types but not where it is, so layouts are listed here."""

import locale

from textual import events

from pegwise.app.view.events import Key, Press
from pegwise.app.view.views import View
from pegwise.ui.keys import is_in_text_field, named_key_action
from pegwise.ui.scroll import Action

# These give what the American layout has in the same places.
_RUSSIAN = str.maketrans("йцукенгшщзфывапролдячсмитьі№", "qwertyuiopasdfghjklzxcvbnms#")
_GREEK = str.maketrans("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm")
# Every layout has these signs, so only the player's language can tell that something else is meant.
_BY_LANGUAGE = {
    "fr_FR": str.maketrans("&é\"'(-è_çà", "1234567890"),
    "el_GR": str.maketrans(";", "q"),
}
# Under the kitty protocol, these can come with a name and no text.
_TEXT_BY_KEY_NAME = {"space": " ", "add": "+", "multiply": "*"}


def key_action(event: events.Key, view: View) -> Action | None:
    """Return what a key press does on this view, whatever the keyboard's layout, or None."""
    chord = _as_latin(event.key) if "ctrl+" in event.key else event.key
    if chord == "ctrl+c":
        return Press(Key.QUIT)
    if named := named_key_action(chord):
        return named
    char = event.character if event.is_printable else _TEXT_BY_KEY_NAME.get(chord.removeprefix("shift+"))
    if not char:
        return None
    return Press(char if is_in_text_field(view) else _as_latin(char))


def _as_latin(text: str) -> str:
    """Return what the same keys type on an American keyboard, for Russian, Greek or French text."""
    local = _BY_LANGUAGE.get(locale.setlocale(locale.LC_CTYPE).partition(".")[0], {})
    latin = text.lower().translate(_RUSSIAN | _GREEK | local)
    return text if latin == text.lower() else latin
