"""Which languages there are, and which one is in use. build_catalogues.py makes the files that this reads."""

import json
import sys
import unicodedata
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

from pegwise.wording.messages import pgettext, use_translations

ENGLISH = "en"
# In a browser this package is inside an archive, and the files are fetched into a folder beside that.
FOLDER = Path("/catalogues") if sys.platform == "emscripten" else Path(__file__).with_name("catalogues")

_language = ENGLISH


def language_in_use() -> str:
    """Return the code of the language that messages are given in, such as `de`."""
    return _language


def use_language(code: str) -> None:
    """Give all later messages in this language, or in English if its catalogue is missing or damaged."""
    global _language
    if code == _language:
        return
    try:
        with (FOLDER / f"{code}.mo").open("rb") as file:
            translations: NullTranslations = GNUTranslations(file)
    except Exception:  # gettext raises many kinds of error for a damaged file
        code, translations = ENGLISH, NullTranslations()
    _language = code
    use_translations(translations)


def language_names() -> dict[str, str]:
    """Return what each language calls itself, by its code, with English first."""
    names = {ENGLISH: "English"} | {code: words["language"]["English"] for code, words in _index().items()}
    # Translators: Give your own language's name here, as it is written in that language.
    return names | {_language: pgettext("language", "English")}


def translations_of(context: str) -> list[tuple[str, str]]:
    """Return each message with this context in English, and then in another language, for every language.

    Text that Pegwise printed for one player may be read back for another, whatever their language. The
    contexts that are kept for that are listed in build_catalogues.py.
    """
    return [pair for words in _index().values() for pair in words.get(context, {}).items()]


def simplified(text: str) -> str:
    """Return a text in lower case and without accents, as it may be typed on a foreign keyboard."""
    letters = (unicodedata.normalize("NFD", char)[0] for char in text if not unicodedata.combining(char))
    return "".join(letters).casefold()


@cache
def _index() -> dict[str, dict[str, dict[str, str]]]:
    """Return the few translations that are at hand for all languages: by code, context and English."""
    try:
        return dict(json.loads((FOLDER / "index.json").read_bytes()))
    except (OSError, ValueError):
        return {}
