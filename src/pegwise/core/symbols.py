"""What symbols are called and how they are shown, on our boards and on someone else's."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from pegwise.core.errors import BadCode, BadName
from pegwise.core.marking import Turn, Turns
from pegwise.core.rules import BLANK, LETTERS, Rules, as_keys
from pegwise.wording.languages import simplified, translations_of
from pegwise.wording.messages import _, any_of, ngettext, once_per_language, pgettext, quoted
from pegwise.wording.sentence import Face, Pegs, Sentence

COLOURS = {
    "1": "red",
    "2": "orange",
    "3": "yellow",
    "4": "green",
    "5": "blue",
    "6": "purple",
    "7": "cyan",
    "8": "magenta",
    "9": "brown",
    BLANK: "blank",
}
# Blue has the B, so brown takes its last letter, as black takes K in print.
INITIALS = dict(zip("ROYGBPCMN", "123456789", strict=True))
# Front ends have paint for each of these.
PAINTED = (*COLOURS.values(), "black", "white", "grey", "pink")
_SYNONYMS = {"gray": "grey", "violet": "purple", "empty": "blank"}
_COLOURS_BY_INITIAL = {initial.lower(): COLOURS[key] for initial, key in INITIALS.items()}
_COLOURS_BY_INITIAL |= {"k": "black", "w": "white"}
_LABELS = LETTERS + "0123456789"
_LONGEST_NAME = 20
_WORD = re.compile(r"[^\W\d]{3}")
_WORD_OR_KEY = re.compile(r"\([0-9]\)|([^\W\d_]+|\w)")  # a key in brackets only repeats the name before it
_RANGE = re.compile("[0-9]-[0-9]|[A-Z]-[A-Z]")


@once_per_language
def colour_names() -> dict[str, str]:
    """Return the name that a player reads for each colour in `PAINTED`, whose own names are never shown."""
    return {
        # Translators: A colour's name stands for one peg, as in "There is no red (1)". Players type it too,
        # so it must be one word without a hyphen, and no other colour's name in any of the languages.
        "red": pgettext("colour", "red"),
        "orange": pgettext("colour", "orange"),
        "yellow": pgettext("colour", "yellow"),
        "green": pgettext("colour", "green"),
        "blue": pgettext("colour", "blue"),
        "purple": pgettext("colour", "purple"),
        "cyan": pgettext("colour", "cyan"),
        "magenta": pgettext("colour", "magenta"),
        "brown": pgettext("colour", "brown"),
        "blank": pgettext("colour", "blank"),
        "black": pgettext("colour", "black"),
        "white": pgettext("colour", "white"),
        "grey": pgettext("colour", "grey"),
        "pink": pgettext("colour", "pink"),
    }


@cache
def colours_by_word() -> dict[str, str]:
    """Return the colour in `PAINTED` for each lower-case name in any language, with or without accents."""
    foreign = translations_of("colour")
    words = {form: colour for colour, name in foreign for form in (simplified(name), name.lower())}
    return words | _SYNONYMS | {colour: colour for colour in PAINTED}


@cache
def words_for_and() -> set[str]:
    """Return the word that stands before a list's last item in each language, in lower case."""
    lists = (re.sub(r"\{\w+\}", " ", template) for english, template in translations_of("list"))
    return {"and", *simplified(" ".join(lists)).split()}


class Spelling(NamedTuple):
    """How a board's symbols are typed and spoken of: by their own keys, or by a player's `names`."""

    rules: Rules
    names: tuple[str, ...] = ()  # one for each of `rules.symbols`, or none

    @classmethod
    def from_names(cls, rules: Rules, text: str | None) -> "Spelling":
        """Read a player's names for the symbols: `RGBYKW`, `red,green,blue`, `0-5`, or None for the usual."""
        if text is None:
            return cls(rules)
        names = _split_names(text, len(rules.symbols))
        if len(names) != len(rules.symbols):
            spaced = [name.strip() for name in text.split(",") if len(name.split()) > 1]
            if spaced and "," in text:
                raise BadName(
                    _("{name} is more than one word.", name=quoted(spaced[0])),
                    _("Join its words with a hyphen."),
                )
            cause = ngettext(
                "That is {count} name, and this board needs {needed}.",
                "That is {count} names, and this board needs {needed}.",
                len(names),
                needed=len(rules.symbols),
            )
            raise BadName(cause, _("Give each symbol one name, with commas between."))
        for index, name in enumerate(names):
            if len(name) > _LONGEST_NAME or not name.isprintable():
                cure = ngettext("Use up to {count} letter.", "Use up to {count} letters.", _LONGEST_NAME)
                raise BadName(_("{name} can't name a symbol.", name=quoted(name)), cure)
            if name.casefold() in map(str.casefold, names[:index]):
                raise BadName(
                    _("Two symbols are called {name}.", name=quoted(name)), _("Give each its own name.")
                )
        return cls(rules, names)

    @property
    def faces(self) -> Mapping[str, Face]:
        """The label and colour that each symbol is drawn with, by its key and in the palette's order."""
        return _faces_for(self.rules, self.names)

    def name(self, key: str) -> str:
        """Return the name of the symbol with this key: `green`, or `D`."""
        if self.names:
            return self.names[self.rules.symbols.index(key)]
        return colour_names()[COLOURS[key]] if self.rules.colours else key

    def say(self, key: str) -> Sentence:
        """Return a symbol for use in a sentence, such as `D` or, with the key that types it, `green (4)`."""
        words = f"{self.name(key)} ({key})" if self.rules.colours and not self.names else self.name(key)
        return Sentence(Pegs(words, (self.faces[key],)))

    def write(self, code: str) -> Sentence:
        """Return a whole code for use in a sentence: `1122`, `RRGG` or `red red green green`."""
        gap = " " if any(len(name) > 1 for name in self.names) else ""
        words = gap.join(map(self.name, code)) if self.names else code
        return Sentence(Pegs(words, tuple(self.faces[key] for key in code)))

    def write_turn(self, number: int, turn: Turn) -> str:
        """Return a turn as a line that the reader can read back: `1. 1122: 1 exact, 0 misplaced`."""
        return Sentence(f"{number}. ", self.write(turn.guess), f": {turn.mark}")

    def write_turns(self, turns: Turns) -> list[str]:
        return [self.write_turn(number, turn) for number, turn in enumerate(turns, 1)]


def colours_as_keys(rules: Rules, text: str) -> str:
    """Return a typed code with each colour's name as its key: `red, red and blue (5)` gives `115`.

    The error for an unknown word doesn't quote it, since the code may be a secret.
    """
    if not rules.colours or not _WORD.search(text):
        return text
    keys = {COLOURS[key]: key for key in rules.symbols}
    typed = [word for word in _WORD_OR_KEY.findall(simplified(text)) if word]
    if len(typed) > 2 and typed[-2] in words_for_and():
        del typed[-2]
    words = [colours_by_word().get(word, word) for word in typed if word != "and"]
    if any(len(word) > 1 and word not in keys for word in words):
        cure = _("Use {keys}.", keys=any_of(colour_names()[colour] for colour in keys))
        raise BadCode(_("One of those words isn't a colour on this board."), cure)
    return "".join(keys.get(word, word) for word in words)


def _split_names(text: str, wanted: int) -> tuple[str, ...]:
    """Split a text into symbols' names, writing out a range such as `0-5`. `wanted` names are needed."""
    # A hyphen can be a symbol or part of a name, so it makes a range only where the count needs one.
    parts = text.replace(",", " ").split()
    names = tuple(as_keys(parts[0]) if len(parts) == 1 else parts)
    keys = as_keys("".join(parts))
    has_ranges = _RANGE.search(keys) and (len(parts) == 1 or all(_is_key_or_range(part) for part in parts))
    if not has_ranges:
        return names
    in_full = tuple(_RANGE.sub(_expand_range, keys))
    return names if len(names) == wanted != len(in_full) else in_full


def _is_key_or_range(text: str) -> bool:
    return len(text) == 1 or _RANGE.fullmatch(as_keys(text)) is not None


def _expand_range(found: re.Match[str]) -> str:
    """Return all the characters of a matched range: `A-D` gives `ABCD`."""
    first, last = found[0].split("-")
    return "".join(map(chr, range(ord(first), ord(last) + 1)))


@lru_cache(16)
def _faces_for(rules: Rules, names: tuple[str, ...]) -> Mapping[str, Face]:
    """Return each symbol's label and colour, by its key. `names` are a player's own, if there are any."""
    if not names:
        return {key: Face(key, COLOURS[key] if rules.colours else "") for key in rules.symbols}
    return dict(zip(rules.symbols, map(Face, _choose_labels(names), _choose_colours(names)), strict=True))


def _choose_labels(names: tuple[str, ...]) -> list[str]:
    """Return a character for each name: its initial, its last letter (K for black), or any free one."""
    labels: list[str] = []
    for name in map(str.upper, names):
        wanted = name[0] + name[-1] + name + _LABELS
        labels.append(next(label for label in wanted if label in _LABELS and label not in labels))
    return labels


def _choose_colours(names: tuple[str, ...]) -> list[str]:
    """Return the colour to paint for each name, or "" for a name that is no colour that we can paint."""
    lowered = [name.lower() for name in names]
    if all(name in _COLOURS_BY_INITIAL for name in lowered):
        return [_COLOURS_BY_INITIAL[name] for name in lowered]
    return [colours_by_word().get(name, "") for name in lowered]
