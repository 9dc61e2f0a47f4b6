"""The languages that the environment and the system ask for."""

import locale
import os
import re
import sys

from pegwise.wording.languages import ENGLISH, language_names
from pegwise.wording.messages import any_of, quoted

_LOCALE_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # in the order that gettext reads them


def language_in_environment() -> str:
    """Return the language that PEGWISE_LANGUAGE names, or "" if it is unset. One that we lack is English."""
    name = os.environ.get("PEGWISE_LANGUAGE", "").strip()
    if not name or _code_of(name) in language_names():
        return _code_of(name)
    cure = f"Set it to {any_of(language_names())}, or unset it."
    print(f"pegwise: PEGWISE_LANGUAGE is {quoted(name)}, so English is used. {cure}", file=sys.stderr)
    return ENGLISH


def system_language() -> str:
    """Return the first of the system's languages that we have, or else English."""
    # Windows sets none of the variables, but Python has taken the user's locale from it.
    names = next(filter(None, map(os.environ.get, _LOCALE_VARIABLES)), locale.setlocale(locale.LC_CTYPE))
    return next((code for code in map(_code_of, names.split(":")) if code in language_names()), ENGLISH)


def _code_of(name: str) -> str:
    """Return the language of a locale: `de` for `de`, `de_AT.UTF-8` or Windows's `German_Germany.1252`."""
    return locale.normalize(re.split("[-_.@]", name)[0]).partition("_")[0]
