"""Whole messages with named slots, which a translator can reorder. CONTRIBUTING.md says how to write one."""

from collections.abc import Callable, Iterable
from functools import cache
from gettext import NullTranslations
from string import Formatter
from typing import TypeVar

from pegwise.wording.sentence import Part, Reference, Sentence

T = TypeVar("T")

_translations = NullTranslations()


def use_translations(translations: NullTranslations) -> None:
    """Take all later messages from this catalogue. A message that it lacks stays in English."""
    global _translations
    _translations = translations


def once_per_language(build: Callable[[], T]) -> Callable[[], T]:
    """Decorate a function that builds a table of messages, so that it runs once for each catalogue."""
    build_for = cache(lambda _catalogue: build())
    return lambda: build_for(_translations)


def _(message: str, /, **slots: Part | int) -> Sentence:
    """Translate a message and fill its slots. Pegs and marks in a slot can still be drawn.

    Words between asterisks name guesses or holes by number, and become a `Reference`.

    >>> _("There is no {peg} in *hole {hole}*.", peg="red", hole=2)
    'There is no red in hole 2.'
    """
    return _fill_or_fall_back(_translations.gettext(message), message, slots)


def pgettext(context: str, message: str, /, **slots: Part | int) -> Sentence:
    """Do as `_` does, for a short message whose translation depends on the `context` in which it stands."""
    return _fill_or_fall_back(_translations.pgettext(context, message), message, slots)


def ngettext(singular: str, plural: str, count: int, /, **slots: Part | int) -> Sentence:
    """Translate the form of a message that suits `count`, and fill its slots.

    The slot `{count}` holds the count in digits, and `{number}` holds it in words.

    >>> ngettext("One code is left.", "{count} codes are left.", 1296)
    '1,296 codes are left.'
    """
    counts: dict[str, Part | int] = {"count": count, "number": in_words(count)}
    english = singular if count == 1 else plural
    return _fill_or_fall_back(_translations.ngettext(singular, plural, count), english, counts | slots)


def in_english(label: str) -> str:
    """Return the English for a label that is one message without slots, and any other text as it is."""
    return label.english if isinstance(label, Sentence) and label.english else label


def in_words(number: int) -> str:
    """Spell out a number up to twelve, so that it isn't taken for a peg. A larger one is given in digits."""
    # Translators: These fill {number}, so "one" is needed only in a singular form. Keep the commas, unspaced.
    names = _translations.gettext("zero,one,two,three,four,five,six,seven,eight,nine,ten,eleven,twelve")
    return dict(enumerate(names.split(","))).get(number) or in_digits(number)


def in_digits(number: int) -> str:
    """Format a whole number with the language's sign between thousands: `1,296`."""
    # Translators: This is the sign between thousands, as in 1,296.
    return f"{number:,}".replace(",", _translations.pgettext("thousands separator", ","))


def all_of(items: Iterable[str | int]) -> Sentence:
    """Join one or more items with commas and a final "and": `1, 2 and 4`."""
    most, last = _split_list(items)
    return pgettext("list", "{most} and {last}", most=most, last=last) if most else last


def any_of(items: Iterable[str | int]) -> Sentence:
    """Join one or more items with commas and a final "or": `1, 2 or 4`."""
    most, last = _split_list(items)
    return _("{most} or {last}", most=most, last=last) if most else last


def none_of(items: Iterable[str | int]) -> Sentence:
    """Do as `any_of` does, for a list that follows a negation. Some languages have another word for that."""
    most, last = _split_list(items)
    # Translators: This joins pegs in "There is no red or blue", and in the other sentences that deny them.
    return pgettext("after a negation", "{most} or {last}", most=most, last=last) if most else last


def labelled(label: str, value: str | int) -> Sentence:
    """Put a value after its label and a colon: `Board: Classic`."""
    return _("{label}: {value}", label=label, value=value)


def quoted(text: str, longest: int = 24) -> str:
    """Put a user's input in quotes, cut short and made printable, to repeat it in a one-line message."""
    shown = "".join(char if char.isprintable() else "?" for char in text[:longest])
    shown += "..." if len(text) > longest else ""
    # Translators: These are the quotation marks round something that the player typed.
    return _("'{text}'", text=shown)


def _split_list(items: Iterable[str | int]) -> tuple[Sentence, Sentence]:
    """Return all but the last of the items, with commas between them, and then the last."""
    *most, last = (Sentence(item if isinstance(item, str) else str(item)) for item in items)
    return Sentence(", ").join(most), last


def _fill_or_fall_back(translation: str, english: str, slots: dict[str, Part | int]) -> Sentence:
    """Fill a translation's slots, or the English message's if a slip in the translation has spoilt one."""
    try:
        sentence = _fill_slots(translation, slots)
    except (KeyError, ValueError):
        sentence = _fill_slots(english, slots)
    sentence.english = "" if slots else english
    return sentence


def _fill_slots(template: str, slots: dict[str, Part | int]) -> Sentence:
    """Put a value in place of each `{name}`. Unlike `str.format`, this keeps the pegs and marks in it."""
    filled: list[Part] = []
    for index, piece in enumerate(template.split("*")):
        parts: list[Part] = []
        for text, name, *_rest in Formatter().parse(piece):
            value = slots[name] if name else ""
            parts += text, in_digits(value) if isinstance(value, int) else value
        filled += [Reference(str(Sentence(*parts)))] if index % 2 else parts
    return Sentence(*filled)
