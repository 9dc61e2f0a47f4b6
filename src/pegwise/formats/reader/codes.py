"""Finds a board's codes in a line, mistyped ones included, and turns them into the board's keys."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from pegwise.core.errors import BadCode
from pegwise.core.rules import BLANK, has_blanks, symbol_range
from pegwise.core.rules import read_guess as read_keys
from pegwise.core.symbols import COLOURS, INITIALS, PAINTED, Spelling, colours_by_word, words_for_and
from pegwise.formats.reader.lines import check_turn_length
from pegwise.formats.reader.tokens import EMOJI_COLOURS, PUNCTUATION, Tokens, normalise, senses_of, tidy
from pegwise.formats.reader.vocabulary import VERDICTS, Sense
from pegwise.wording.messages import _, any_of, ngettext, quoted
from pegwise.wording.sentence import spaced

_KEY_PEGS = "".join(emoji for emoji, colour in EMOJI_COLOURS.items() if colour in ("black", "white"))
_BETWEEN_SYMBOLS = PUNCTUATION + ".?!*+-\u2013№" + _KEY_PEGS
_CLOSERS = (":", "|", "]", ")", "->", "=>", "→")


class UnknownColour(BadCode):
    """A word that may be a colour of someone else's board."""


class _Chunk(NamedTuple):
    """What stands between punctuation: one symbol, several, or any other word."""

    text: str
    gap: str  # the punctuation before it, without spaces
    start: int
    end: int


class WrittenCode(NamedTuple):
    """A code as it is written, or something much like one."""

    words: tuple[str, ...]
    start: int
    end: int
    is_whole: bool  # otherwise it has a symbol too few, too many or wrong
    runs_on: bool = False  # nothing but the number of holes says where it ends


class CodeReader:
    """Finds and reads one board's codes, written in its symbols' names, initials or keys, in any case."""

    def __init__(self, spelling: Spelling) -> None:
        self.spelling, self.holes = spelling, spelling.rules.holes
        words = _keys_by_renamed_word(spelling) if spelling.names else _keys_by_usual_word(spelling)
        keys = {face.colour: key for key, face in spelling.faces.items()} | words
        self._keys = {emoji: keys[name] for emoji, name in EMOJI_COLOURS.items() if name in keys} | words
        # Beside words, any emoji but a coloured disc is a bullet or a mark, and not a part of the guess.
        self._bullets = EMOJI_COLOURS.keys() - {*"🔴🟠🟡🟢🔵🟣🟤", *words}
        self._has_digits = any(map(str.isdigit, self._keys))
        gap = re.escape("".join(char for char in _BETWEEN_SYMBOLS if char not in self._keys))
        names = sorted(filter(self._is_symbol_name, self._keys), key=len, reverse=True)
        whole_names = "".join(f"{re.escape(name)}(?![^{gap}])|" for name in names)
        # Marks may touch the guess where digits give way to letters, or letters to digits: `1122BW`.
        touching = rf"[0-9]{{{self.holes}}}(?=[a-z]++(?![^{gap}]))|[a-z]{{{self.holes}}}(?=[0-9][a-z ,/])"
        touching += rf"|\w++(?=[{_KEY_PEGS}])"
        self._chunk = re.compile(f"([{gap}]*+)({whole_names}{touching}|[^{gap}]++|$)", re.IGNORECASE)

    def split_chunks(self, text: str) -> list[_Chunk]:
        """Split a text at punctuation, and where marks touch a guess. The last chunk is always empty."""
        chunks: list[_Chunk] = []
        for found in self._chunk.finditer(text):
            chunk = _Chunk(found[2], found[1].replace(" ", ""), *found.span(2))
            if len(chunks) > 1 and self._ends_list(chunks[-2].text, chunks[-1].text.lower(), chunk.text):
                chunks.pop()
                chunk = chunk._replace(gap=chunks[-1].gap)
            chunks.append(chunk)
        return chunks

    def _ends_list(self, before: str, word: str, after: str) -> bool:
        """Return whether a word is an `and` between names. In `red y green` it is yellow's initial."""
        if word not in words_for_and() or not (self._is_symbol_name(before) and self._is_symbol_name(after)):
            return False
        return word not in self._keys or not (self.spelling.names or after.lower() in PAINTED)

    def to_keys(self, words: Iterable[str]) -> str:
        """Return the board's own characters for the symbols that words spell: `red`, `GB` gives `145`."""
        return "".join(self._key_of(symbol, word) for word in words for symbol in self._split_symbols(word))

    def to_guess(self, code: WrittenCode) -> str:
        """Return a written code in the board's own characters (`1145`), or refuse an illegal guess."""
        rules, keys = self.spelling.rules, self.to_keys(code.words)
        if len(keys) != rules.holes:
            may_lack_blanks = has_blanks(rules) and not self.spelling.names and len(keys) < rules.holes
            cause = ngettext(
                "The guess has {count} symbol, and this board needs {needed}.",
                "The guess has {count} symbols, and this board needs {needed}.",
                len(keys),
                needed=rules.holes,
            )
            blank = _("Type {key} for a blank.", key=BLANK) if may_lack_blanks else ""
            raise BadCode(cause, spaced(_("Write one symbol for each hole."), blank))
        return read_keys(rules, keys)

    def find_codes(self, text: str, tokens: Tokens) -> Iterator[WrittenCode]:
        """Yield everything in a line that is a code or a mistyped one, from left to right."""
        chars = list(text)
        for token in tokens:
            if token.has(Sense.ASIDE, Sense.TURN_NUMBER, Sense.PLAYER) and not token.text.isalpha():
                chars[token.start : token.end] = "…" * len(token.text)  # such a number is no part of a code
        chunks, index = self.split_chunks("".join(chars)), 0
        while chunks[index].text:
            run = self._run_of_symbols(chunks, index)
            if len(run) == 1 and abs(len(run[0].text) - self.holes) > 1:
                index += 1
                continue
            first = bisect_right(tokens, run[0].start, key=lambda token: token.end)
            before, here = tokens[max(0, first - 4) : first], tokens[first : first + 2]
            following = chunks[index + len(run)]
            if self._is_palette(run, before):
                index += len(run)
            elif (code := self._code_at_start(run, following)) and self._may_be_guess(code, before, here):
                yield code
                index += len(run) if len(run) < self.holes + 3 else len(code.words)
            else:
                index += 1

    def _run_of_symbols(self, chunks: list[_Chunk], start: int) -> list[_Chunk]:
        """Return the chunks from `start` on that are symbols in one style, with the same punctuation between.

        So `1234 0 0` is not taken for `12340` and a 0.
        """
        first = chunks[start]
        run, style = [first], self._style_of(first.text)
        for chunk in chunks[start + 1 : start + 27] if style else ():
            other = self._style_of(chunk.text)
            # Names mix with initials and keys, but a digit before them numbers the turn.
            may_mix = "name" in (style, other) and other not in ("", "group") and not first.text.isdigit()
            has_bullet = first.text in self._bullets or chunk.text in self._bullets
            is_bullet_and_word = has_bullet and first.text.isalnum() != chunk.text.isalnum()
            is_alike = (other == style or may_mix) and not is_bullet_and_word
            may_be_misspelt = style == "name" and chunk.text.isalpha() and len(run) < self.holes
            is_bracketed = is_alike and chunk.gap in ("", ",") and chunks[start + len(run) + 1].gap[:1] == "]"
            has_same_gap = len(run) == 1 or chunk.gap == run[1].gap or is_bracketed
            if not ((is_alike or may_be_misspelt) and has_same_gap):
                break
            run.append(chunk)
        return run

    def _style_of(self, word: str) -> str:
        """Return how a word writes symbols: as a "name", "initial", "key" or "group" (`11`), or else ""."""
        if self._is_symbol_name(word):
            return "name"
        if len(word) != 1:
            return "group" if 1 < len(word) < self.holes and self.spells_symbols(word) else ""
        if word.isdigit() and self._has_digits:
            return "key"
        if not self.spells_symbols(word):
            return ""
        return "key" if self.spelling.names else "initial"

    def _code_at_start(self, run: list[_Chunk], following: _Chunk) -> WrittenCode | None:
        """Return the code, whole or mistyped, that a run of symbols starts with, or None if there is none."""
        texts = tuple(chunk.text for chunk in run)
        words: list[str] = []
        symbols: list[str] = []
        for word in texts:
            if len(symbols) < self.holes:
                words.append(word)
                symbols += self._split_symbols(word) if len(run) == 1 or self.spells_symbols(word) else [word]
        runs_on = len(run) > len(words)
        # A colon or a bracket after one more symbol shows that the guess is too long. `B: 1` is a count.
        if runs_on and following.gap.startswith(_CLOSERS) and following.gap != run[1].gap:
            is_label = run[-1].text.lower() in "abwr" and following.gap == ":" and following.text.isdigit()
            if not (is_label or run[len(words)].gap + following.gap == ",)"):
                return WrittenCode(texts, run[0].start, run[-1].end, is_whole=False)
        is_whole = len(symbols) == self.holes and all(symbol in self._keys for symbol in symbols)
        if len(words) == 2 and run[1].gap not in ("", ",", ";", "-", "]["):
            return None
        # Many ordinary words are made of a board's letters, so only capitals make a mistyped code.
        if len(words) == 1:
            likely = sum(c.isdigit() or (c.isupper() and self.spells_symbols(c)) for c in words[0])
        else:
            likely = sum(symbol.isdigit() or symbol in self._keys for symbol in symbols)
        slips = 2 if self._is_symbol_name(words[0]) and len(words) == self.holes else 1
        if not (is_whole or max(2, self.holes - slips) <= likely <= len(symbols) <= self.holes + 1):
            return None
        return WrittenCode(tuple(words), run[0].start, run[len(words) - 1].end, is_whole, runs_on)

    def _may_be_guess(self, code: WrittenCode, before: Tokens, here: Tokens) -> bool:
        """Return whether a code may be meant as one, given the tokens before it and the first two from it on.

        With enough letters any word is a code, so a word must stand where a guess would.
        """
        word = code.words[0]
        if len(word) == 1 or not word.isalpha() or self._is_symbol_name(word) or not here:
            return True
        if len(here[0].text) >= len(word) and not here[0].has(Sense.UNKNOWN):  # such as `guess` or `white`
            is_before_count = senses_of(before) <= {Sense.TURN_NUMBER} and here[-1].has(Sense.COUNT)
            return is_before_count and (word.isupper() or (word.islower() and not here[0].has(*VERDICTS)))
        if word.isupper() or not before or before[-1].gap_after.strip() not in ("", ",", ".", "!"):
            return True
        is_prompt = before[-1].has(Sense.GUESS, Sense.TURN_NUMBER, Sense.COUNT, Sense.ASIDE, Sense.SECRET)
        return is_prompt or before[-1].name in ("is", "it")

    def _is_palette(self, run: list[_Chunk], before: Tokens) -> bool:
        """Return whether a run lists all the board's symbols: after `Colours:`, or by name in their order."""
        symbols = self.spelling.rules.symbols
        if len(run) <= self.holes or len(run) != len(symbols):
            return False
        keys = "".join(self._keys.get(chunk.text.lower(), "?") for chunk in run)
        has_heading = any(token.has(Sense.SYMBOL) for token in before)
        is_usual_list = keys == symbols and not (self.spelling.names or run[0].text.isdigit())
        return is_usual_list or (has_heading and sorted(keys) == sorted(symbols))

    def _is_symbol_name(self, word: str) -> bool:
        return len(word) > 1 and word.lower() in self._keys

    def spells_symbols(self, word: str) -> bool:
        """Return whether a word is a symbol's name, or is made only of symbols' keys and initials."""
        return all(symbol in self._keys for symbol in self._split_symbols(word))

    def _split_symbols(self, word: str) -> list[str]:
        """Split a word into lower-case symbols: a name such as `red` stays whole, and `RGB` makes three."""
        return [word.lower()] if self._is_symbol_name(word) else [char.lower() for char in word]

    def _key_of(self, symbol: str, word: str) -> str:
        """Return the board's character for a symbol in `word`: `red` gives `1`. Refuse an unclear one."""
        rules, names = self.spelling
        if len(keys := self._keys.get(symbol, "")) > 1:
            shared = any_of(map(self.spelling.name, keys))
            cause = _("{initial} could be {names}.", initial=quoted(symbol.upper()), names=shared)
            raise BadCode(cause, _("Write the name in full."))
        if keys:
            return keys
        is_word = word.isalpha() and not word.isupper() and (rules.colours or bool(names))
        culprit = quoted(word if is_word else symbol.upper())
        cure = _("Use {keys}.", keys=any_of(names) if names else symbol_range(rules))
        if names:
            raise BadCode(_("{symbol} is not on this board.", symbol=culprit), cure)
        is_colour = rules.colours and (word.isalpha() or symbol in EMOJI_COLOURS)
        # Translators: The board is given by the name that is typed for it, such as classic or 4x6.
        cause = _("{symbol} is not on the {board} board.", symbol=culprit, board=rules.name)
        raise (UnknownColour if is_colour else BadCode)(cause, cure)


code_reader_for = lru_cache(8)(CodeReader)


def read_guess(spelling: Spelling, text: str) -> str:
    """Read a lone guess, in digits, letters or names, and return it in the board's own characters."""
    check_turn_length(len(text := tidy(normalise(text))))
    reader = code_reader_for(spelling)
    return read_keys(spelling.rules, reader.to_keys(chunk.text for chunk in reader.split_chunks(text)))


def _keys_by_usual_word(spelling: Spelling) -> dict[str, str]:
    """Map each lower-case way to write a symbol to the board's character for it: `red`, `r`, `1` to `1`."""
    rules = spelling.rules
    words = {key.lower(): key for key in rules.symbols}
    if rules.colours:
        keys = {colour: key for key, colour in COLOURS.items()} | {"pink": "8"}
        words |= {word: keys[colour] for word, colour in colours_by_word().items() if colour in keys}
        words |= {initial.lower(): key for initial, key in INITIALS.items()} | {"_": BLANK}
    return {word: key for word, key in words.items() if key in rules.symbols}


def _keys_by_renamed_word(spelling: Spelling) -> dict[str, str]:
    """Map a player's own names for the symbols, and their initials, to the characters each could mean."""
    spelt = (tidy(normalise(name)).lower() or name for name in spelling.names)
    names = dict(zip(spelt, spelling.rules.symbols, strict=True))
    initials = {name[0]: "".join(names[other] for other in names if other[0] == name[0]) for name in names}
    keys = {key.lower(): key for key in spelling.rules.symbols}
    # With 012345 for 123456, a stray 6 must be a slip and not the board's own key.
    return initials | names | (keys if initials.keys().isdisjoint(keys) else {})
