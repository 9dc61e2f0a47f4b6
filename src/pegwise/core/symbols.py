"""What symbols are called, on our boards and on someone else's."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from pegwise.core.errors import BadName
from pegwise.core.faces import COLOURS, faces_for
from pegwise.core.marking import Turn
from pegwise.core.rules import Rules, as_keys
from pegwise.wording.english import counted, quoted
from pegwise.wording.sentence import Face, Pegs, Sentence

LONGEST_NAME = 20
_RANGE = re.compile("[0-9]-[0-9]|[A-Z]-[A-Z]")


class Spelling(NamedTuple):
    """How a board's symbols are typed and spoken of: by their own keys, or by a player's `names`."""

    rules: Rules
    names: tuple[str, ...] = ()  # one for each of `rules.symbols`, or none

    @classmethod
    def renamed(cls, rules: Rules, text: str | None) -> "Spelling":
        """From `RGBYKW`, `red,green,blue,yellow,black,white` or `0-5`. No text renames nothing."""
        if text is None:
            return cls(rules)
        names = _names_in(text, len(rules.symbols))
        if len(names) != len(rules.symbols):
            spaced = [name.strip() for name in text.split(",") if len(name.split()) > 1]
            if spaced and "," in text:
                raise BadName(f"{quoted(spaced[0])} is more than one word.", "Join its words with a hyphen.")
            raise BadName(
                f"That is {counted(len(names), 'name')} for {len(rules.symbols)} symbols.",
                "Give each symbol one name, with commas between.",
            )
        for place, name in enumerate(names):
            if len(name) > LONGEST_NAME or not name.isprintable():
                raise BadName(f"{quoted(name)} can't name a symbol.", f"Use up to {LONGEST_NAME} letters.")
            if name.casefold() in map(str.casefold, names[:place]):
                raise BadName(f"Two symbols are called {quoted(name)}.", "Give each its own name.")
        return cls(rules, names)

    @property
    def faces(self) -> Mapping[str, Face]:
        return faces_for(*self)

    def name(self, key: str) -> str:
        """The symbol in a word: `green`, or `D`."""
        if self.names:
            return self.names[self.rules.symbols.index(key)]
        return COLOURS[key] if self.rules.colours else key

    def say(self, key: str) -> Sentence:
        """The symbol in a sentence. Our colours come with their key: colour is never the only signal."""
        words = f"{self.name(key)} ({key})" if self.rules.colours and not self.names else self.name(key)
        return Sentence(Pegs(words, (self.faces[key],)))

    def write(self, code: str) -> Sentence:
        """A whole code in a sentence: `1122`, `RRGG` or `red red green green`."""
        gap = " " if any(len(name) > 1 for name in self.names) else ""
        words = gap.join(map(self.name, code)) if self.names else code
        return Sentence(Pegs(words, tuple(self.faces[key] for key in code)))

    def write_turn(self, number: int, turn: Turn) -> str:
        """A line that reads back as the same turn."""
        return f"{number}. {self.write(turn.guess)}: {turn.mark}"


def _names_in(text: str, wanted: int) -> tuple[str, ...]:
    """A hyphen can be a symbol or part of a name, so it makes a range only where the count needs one."""
    parts = text.replace(",", " ").split()
    names = tuple(as_keys(parts[0]) if len(parts) == 1 else parts)
    keys = as_keys("".join(parts))
    has_ranges = _RANGE.search(keys) and (len(parts) == 1 or all(_is_key_or_range(part) for part in parts))
    if not has_ranges:
        return names
    in_full = tuple(_RANGE.sub(lambda ends: _between(ends[0][0], ends[0][-1]), keys))
    return names if len(names) == wanted != len(in_full) else in_full


def _is_key_or_range(text: str) -> bool:
    return len(text) == 1 or _RANGE.fullmatch(as_keys(text)) is not None


def _between(first: str, last: str) -> str:
    return "".join(map(chr, range(ord(first), ord(last) + 1)))
