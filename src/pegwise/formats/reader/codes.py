"""Finding the codes of this board in a line, and the mistyped ones."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from pegwise.core.errors import BadCode
from pegwise.core.faces import COLOURS, INITIALS
from pegwise.core.rules import BLANK, has_blanks, symbol_range
from pegwise.core.rules import read_guess as read_keys
from pegwise.core.symbols import Spelling
from pegwise.formats.reader.lines import check_length
from pegwise.formats.reader.tokens import EMOJI_COLOURS, PUNCTUATION, Tokens, normal, senses_of, tidy
from pegwise.formats.reader.vocabulary import VERDICTS, Sense
from pegwise.wording.english import counted, listed, quoted

_KEY_PEGS = "".join(emoji for emoji, colour in EMOJI_COLOURS.items() if colour in ("black", "white"))
_BETWEEN_SYMBOLS = PUNCTUATION + ".?!*+-\u2013№" + _KEY_PEGS
_CLOSERS = (":", "|", "]", ")", "->", "=>", "→")


class StrangeColour(BadCode):
    """A word that may be a colour of someone else's board."""


class Chunk(NamedTuple):
    """What stands between punctuation: one symbol, several, or any other word."""

    text: str
    gap: str  # the punctuation before it, without spaces
    start: int
    end: int


class Code(NamedTuple):
    """A code as it is written, or something much like one."""

    words: tuple[str, ...]
    start: int
    end: int
    is_whole: bool  # otherwise it has a symbol too few, too many or wrong
    runs_on: bool = False  # nothing but the number of holes says where it ends


class Symbols:
    """The names, initials and keys of a board's symbols, in any case."""

    def __init__(self, spelling: Spelling) -> None:
        self.spelling, self.holes = spelling, spelling.rules.holes
        words = _own_words(spelling) if spelling.names else _our_words(spelling)
        keys = {face.colour: key for key, face in spelling.faces.items()} | words
        self._keys = {emoji: keys[name] for emoji, name in EMOJI_COLOURS.items() if name in keys} | words
        # Beside words, any emoji but a coloured disc is a bullet or a mark, and not a part of the guess.
        self._signs = EMOJI_COLOURS.keys() - {*"🔴🟠🟡🟢🔵🟣🟤", *words}
        self._has_digits = any(map(str.isdigit, self._keys))
        gap = re.escape("".join(char for char in _BETWEEN_SYMBOLS if char not in self._keys))
        names = sorted(filter(self._is_name, self._keys), key=len, reverse=True)
        whole_names = "".join(f"{re.escape(name)}(?![^{gap}])|" for name in names)
        # Marks may touch the guess where digits give way to letters, or letters to digits: `1122BW`.
        touching = rf"[0-9]{{{self.holes}}}(?=[a-z]++(?![^{gap}]))|[a-z]{{{self.holes}}}(?=[0-9][a-z ,/])"
        touching += rf"|\w++(?=[{_KEY_PEGS}])"
        self._chunk = re.compile(f"([{gap}]*+)({whole_names}{touching}|[^{gap}]++|$)", re.IGNORECASE)

    def chunks(self, text: str) -> list[Chunk]:
        found = self._chunk.finditer(text)
        return [Chunk(each[2], each[1].replace(" ", ""), *each.span(2)) for each in found]

    def keys(self, words: tuple[str, ...]) -> str:
        return "".join(self._key(word, part) for word in words for part in self._parts(word))

    def guess(self, code: Code) -> str:
        rules, keys = self.spelling.rules, self.keys(code.words)
        if len(keys) != rules.holes:
            may_lack_blanks = has_blanks(rules) and not self.spelling.names and len(keys) < rules.holes
            cause = f"The guess has {counted(len(keys), 'symbol')}, and this board has {rules.holes} holes."
            raise BadCode(cause, f"Write one for each{f', with {BLANK} for a blank' * may_lack_blanks}.")
        return read_keys(rules, keys)

    def codes_in(self, text: str, tokens: Tokens) -> Iterator[Code]:
        chars = list(text)
        for token in tokens:
            if token.has(Sense.ASIDE, Sense.TURN_NUMBER, Sense.PLAYER) and not token.text.isalpha():
                chars[token.start : token.end] = "…" * len(token.text)
        chunks, at = self.chunks("".join(chars)), 0
        while chunks[at].text:
            run = self._run(chunks, at)
            if len(run) == 1 and abs(len(run[0].text) - self.holes) > 1:
                at += 1
                continue
            place = bisect_right(tokens, run[0].start, key=lambda token: token.end)
            before, here = tokens[max(0, place - 4) : place], tokens[place : place + 2]
            if self._is_palette(run, before):
                at += len(run)
            elif (code := self._code(run, chunks[at + len(run)])) and self._may_be_guess(code, before, here):
                yield code
                at += len(run) if len(run) < self.holes + 3 else len(code.words)
            else:
                at += 1

    def _run(self, chunks: list[Chunk], at: int) -> list[Chunk]:
        """Symbols in one style with the same punctuation between. `1234 0 0` is not `12340` and a 0."""
        run, style = [chunks[at]], self._style(chunks[at].text)
        for chunk in chunks[at + 1 : at + 27] if style else ():
            other = self._style(chunk.text)
            # Names mix with initials and keys, but a digit before them numbers the turn.
            is_mixed = "name" in (style, other) and other not in ("", "group") and not run[0].text.isdigit()
            is_odd = {run[0].text, chunk.text} & self._signs and run[0].text.isalnum() != chunk.text.isalnum()
            is_alike = (other == style or is_mixed) and not is_odd
            is_stray = style == "name" and chunk.text.isalpha() and len(run) < self.holes
            is_bracketed = is_alike and chunk.gap in ("", ",") and chunks[at + len(run) + 1].gap[:1] == "]"
            if not (is_alike or is_stray) or not (len(run) == 1 or chunk.gap == run[1].gap or is_bracketed):
                break
            run.append(chunk)
        return run

    def _style(self, word: str) -> str:
        if self._is_name(word):
            return "name"
        if len(word) != 1:
            return "group" if 1 < len(word) < self.holes and self.knows(word) else ""
        if word.isdigit() and self._has_digits:
            return "key"
        return "" if not self.knows(word) else "key" if self.spelling.names else "initial"

    def _code(self, run: list[Chunk], following: Chunk) -> Code | None:
        """The code that a run of symbols starts with."""
        taken: list[str] = []
        parts: list[str] = []
        for chunk in run:
            if len(parts) < self.holes:
                taken.append(chunk.text)
                parts += self._parts(chunk.text) if len(run) == 1 or self.knows(chunk.text) else [chunk.text]
        runs_on = len(run) > len(taken)
        # A colon or a bracket after one more symbol shows that the guess is too long. `B: 1` is a count.
        if runs_on and following.gap.startswith(_CLOSERS) and following.gap != run[1].gap:
            is_label = run[-1].text.lower() in "abwr" and following.gap == ":" and following.text.isdigit()
            if not (is_label or run[len(taken)].gap + following.gap == ",)"):
                return Code(tuple(chunk.text for chunk in run), run[0].start, run[-1].end, is_whole=False)
        is_whole = len(parts) == self.holes and all(part in self._keys for part in parts)
        if len(taken) == 2 and run[1].gap not in ("", ",", ";", "-", "]["):
            return None
        # Many ordinary words are made of a board's letters, so only capitals make a mistyped code.
        if len(taken) == 1:
            likely = sum(char.isdigit() or (char.isupper() and self.knows(char)) for char in taken[0])
        else:
            likely = sum(part.isdigit() or part in self._keys for part in parts)
        fewest = max(2, self.holes - (2 if self._is_name(taken[0]) and len(taken) == self.holes else 1))
        if not (is_whole or fewest <= likely <= len(parts) <= self.holes + 1):
            return None
        return Code(tuple(taken), run[0].start, run[len(taken) - 1].end, is_whole, runs_on)

    def _may_be_guess(self, code: Code, before: Tokens, here: Tokens) -> bool:
        """With enough letters any word is a code, so a word must stand where a guess would."""
        word = code.words[0]
        if len(word) == 1 or not word.isalpha() or self._is_name(word) or not here:
            return True
        if len(here[0].text) >= len(word) and not here[0].has(Sense.UNKNOWN):  # such as `guess` or `white`
            is_before_count = senses_of(before) <= {Sense.TURN_NUMBER} and here[-1].has(Sense.COUNT)
            return is_before_count and (word.isupper() or (word.islower() and not here[0].has(*VERDICTS)))
        if word.isupper() or not before or before[-1].stop.strip() not in ("", ",", ".", "!"):
            return True
        is_prompt = before[-1].has(Sense.GUESS, Sense.TURN_NUMBER, Sense.COUNT, Sense.ASIDE, Sense.SECRET)
        return is_prompt or before[-1].name in ("is", "it")

    def _is_palette(self, run: list[Chunk], before: Tokens) -> bool:
        """Whether it is a list of all the symbols: under a heading, or by our names in the board's order."""
        symbols = self.spelling.rules.symbols
        if len(run) <= self.holes or len(run) != len(symbols):
            return False
        keys = "".join(self._keys.get(chunk.text.lower(), "?") for chunk in run)
        is_headed = any(token.has(Sense.SYMBOL) for token in before)
        is_ours = keys == symbols and not (self.spelling.names or run[0].text.isdigit())
        return is_ours or (is_headed and sorted(keys) == sorted(symbols))

    def _is_name(self, word: str) -> bool:
        return len(word) > 1 and word.lower() in self._keys

    def knows(self, word: str) -> bool:
        return all(part in self._keys for part in self._parts(word))

    def _parts(self, word: str) -> list[str]:
        return [word.lower()] if self._is_name(word) else [char.lower() for char in word]

    def _key(self, word: str, part: str) -> str:
        rules, names = self.spelling
        if len(keys := self._keys.get(part, "")) > 1:
            shared = listed(map(self.spelling.name, keys), "or")
            raise BadCode(f"{quoted(part.upper())} could be {shared}.", "Write the name in full.")
        if keys:
            return keys
        is_word = word.isalpha() and not word.isupper() and (rules.colours or bool(names))
        culprit = quoted(word if is_word else part.upper())
        if names:
            raise BadCode(f"{culprit} is not on this board.", f"Use {listed(names, 'or')}.")
        is_colour = rules.colours and (word.isalpha() or part in EMOJI_COLOURS)
        error, where = (StrangeColour, "a colour of") if is_colour else (BadCode, "on")
        raise error(f"{culprit} is not {where} the {rules.name} board.", f"Use {symbol_range(rules)}.")


symbols_of = lru_cache(8)(Symbols)


def read_guess(spelling: Spelling, text: str) -> str:
    """A guess alone, in keys, initials or names."""
    check_length(len(text := tidy(normal(text))))
    symbols = symbols_of(spelling)
    return read_keys(spelling.rules, symbols.keys(tuple(chunk.text for chunk in symbols.chunks(text))))


def _our_words(spelling: Spelling) -> dict[str, str]:
    rules = spelling.rules
    words = {key.lower(): key for key in rules.symbols}
    if rules.colours:
        words |= {name: key for key, name in COLOURS.items()} | {"pink": "8", "_": BLANK}
        words |= {initial.lower(): key for initial, key in INITIALS.items()}
    return {word: key for word, key in words.items() if key in rules.symbols}


def _own_words(spelling: Spelling) -> dict[str, str]:
    """Each word, with every key that it could mean."""
    spelt = (tidy(normal(name)).lower() or name for name in spelling.names)
    names = dict(zip(spelt, spelling.rules.symbols, strict=True))
    initials = {name[0]: "".join(names[other] for other in names if other[0] == name[0]) for name in names}
    keys = {key.lower(): key for key in spelling.rules.symbols}
    # With 012345 for 123456, a stray 6 must be a slip and not the board's own key.
    return initials | names | (keys if initials.keys().isdisjoint(keys) else {})
