"""Whole messages with named slots, which a translator can reorder. CONTRIBUTING.md says how to write one."""

from gettext import NullTranslations
from string import Formatter

from pegwise.wording.sentence import Part, Sentence, worded

_translations = NullTranslations()


def use_translations(translations: NullTranslations) -> None:
    """Take all later messages from this catalogue. A message that it lacks stays in English."""
    global _translations
    _translations = translations


def _(message: str, /, **slots: Part | int) -> Sentence:
    """Translate a message and fill its slots. Pegs and marks in a slot can still be drawn.

    >>> _("There is no {peg} in hole {hole}.", peg="red", hole=2)
    'There is no red in hole 2.'
    """
    return _fill_slots(_translations.gettext(message), slots)


def ngettext(singular: str, plural: str, count: int, /, **slots: Part | int) -> Sentence:
    """Translate the form of a message that suits `count`, and fill its slots, of which `{count}` is one.

    >>> ngettext("One code is left.", "{count} codes are left.", 1296)
    '1,296 codes are left.'
    """
    return _fill_slots(_translations.ngettext(singular, plural, count), slots | {"count": count})


def _fill_slots(template: str, slots: dict[str, Part | int]) -> Sentence:
    """Put a value in place of each `{name}`. Unlike `str.format`, this keeps the pegs and marks in it."""
    values = (slots[name] for _text, name, *_rest in Formatter().parse(template) if name is not None)
    return worded(template, *(_format_number(value) if isinstance(value, int) else value for value in values))


def _format_number(number: int) -> str:
    # Translators: This is the sign between thousands, as in 1,296.
    return f"{number:,}".replace(",", _translations.pgettext("thousands separator", ","))
