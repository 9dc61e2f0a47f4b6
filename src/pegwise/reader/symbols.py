"""The words that can stand for a board's symbols."""

from functools import lru_cache

from pegwise.core.errors import BadCode
from pegwise.core.faces import COLOURS, INITIALS
from pegwise.core.rules import BLANK, symbol_range
from pegwise.core.symbols import Spelling
from pegwise.reader.text import tidy
from pegwise.wording.english import listed, quoted

_OTHER_COLOUR_NAMES = {"pink": "8", "_": BLANK} | dict(zip("🔴🟠🟡🟢🔵🟣🟤", "1234569", strict=True))


class StrangeColour(BadCode):
    """A word that may be a colour of someone else's board."""


class Symbols:
    """Names, initials and keys, in any case."""

    def __init__(self, spelling: Spelling) -> None:
        self.spelling = spelling
        self.meanings = _own_words(spelling) if spelling.names else _our_words(spelling)

    def is_name(self, word: str) -> bool:
        return len(word) > 1 and word.lower() in self.meanings

    def knows(self, word: str) -> bool:
        return all(part in self.meanings for part in self._parts(word))

    def length(self, word: str) -> int:
        """How many holes the word fills."""
        return len(self._parts(word))

    def keys(self, word: str) -> str:
        if not self.knows(word):
            raise self._stranger(word)
        for part in self._parts(word):
            if len(keys := self.meanings[part]) > 1:
                names = listed(map(self.spelling.name, keys), "or")
                raise BadCode(f"{quoted(part.upper())} could be {names}. Write the name in full.")
        return "".join(self.meanings[part] for part in self._parts(word))

    def _parts(self, word: str) -> list[str]:
        return [word.lower()] if self.is_name(word) else [char.lower() for char in word]

    def _stranger(self, word: str) -> BadCode:
        rules, names = self.spelling
        strays = [char for char in word if char.lower() not in self.meanings]
        is_word = word.isalpha() and not word.isupper() and (rules.colours or bool(names))
        culprit = quoted(word if is_word else strays[0])
        if names:
            return BadCode(f"{culprit} is not on this board. Use {listed(names, 'or')}.")
        if rules.colours and not strays[0].isdigit():
            return StrangeColour(
                f"{culprit} is not a colour of the {rules.name} board. Use {symbol_range(rules)}."
            )
        return BadCode(f"{culprit} is not on the {rules.name} board. Use {symbol_range(rules)}.")


@lru_cache(8)
def symbols_of(spelling: Spelling) -> Symbols:
    return Symbols(spelling)


def _our_words(spelling: Spelling) -> dict[str, str]:
    rules = spelling.rules
    words = {key.lower(): key for key in rules.symbols}
    if rules.colours:
        words |= {name: key for key, name in COLOURS.items()} | _OTHER_COLOUR_NAMES
        words |= {initial.lower(): key for initial, key in INITIALS.items()}
    return {word: key for word, key in words.items() if key in rules.symbols}


def _own_words(spelling: Spelling) -> dict[str, str]:
    """Each word, with every key that it could mean."""
    symbols = spelling.rules.symbols
    names = {tidy(name).lower() or name: key for name, key in zip(spelling.names, symbols, strict=True)}
    initials: dict[str, str] = {}
    for name, key in names.items():
        initials[name[0]] = initials.get(name[0], "") + key
    keys = {key.lower(): key for key in symbols}
    # With 012345 for 123456, a stray 6 must be a slip and not the board's own key.
    return initials | names | (keys if initials.keys().isdisjoint(keys) else {})
