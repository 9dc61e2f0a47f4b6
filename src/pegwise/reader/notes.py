"""Telling a title, a prompt or a sign-off, which is passed over, from a mistyped turn, which must not be."""

import re
from enum import Enum, auto

from pegwise.core.symbols import Spelling
from pegwise.reader.asides import ASIDE, YEAR, secret_start, takes_back, without_counters, without_headings
from pegwise.reader.codes import Sighting, codes_in
from pegwise.reader.guesses import opening_words
from pegwise.reader.keys import read_key
from pegwise.reader.legend import Legend
from pegwise.reader.marks import is_count, is_mark_word, looks_like_marks
from pegwise.reader.prompts import after_prompts
from pegwise.reader.symbols import symbols_of
from pegwise.reader.text import LONGEST_TURN
from pegwise.reader.vocabulary import (
    COUNTS,
    RULE_WORDS,
    Sense,
    has_number,
    is_filler,
    is_known,
    sense_of,
    words_of,
)

_LONGEST_MARKS = 80  # characters
_YEAR_OF_TITLE = re.compile(rf"^{YEAR}(?=(?: [^\W0-9]{{3,}}){{2}}|(?: [A-Z][a-z]{{2,}}))")
_PALETTE = re.compile(
    r"\b(?:colou?rs|symbols|digits|letters|numbers|choices|options)\b(?:[^:]{0,20}:| are\b| from\b)",
    re.IGNORECASE,
)
_DECLINING = re.compile(r"\? no$", re.IGNORECASE)  # an answer, and not a count
_NAMED_SYMBOL = re.compile(r"\b(\w) ?[=:-] ?[^\W0-9]{3,}")
_EXAMPLE = re.compile(
    r"\((?:e\.?g|ex|for example|example|like)\b[^()]{0,60}\)|\b(?:e\.g\.?|such as),? \w+\.?$", re.IGNORECASE
)


class Stage(Enum):
    """Where a line stands. The nearer to a turn, the less is passed over."""

    OUTSIDE = auto()  # above the first turn, or below a win
    IN_GAME = auto()
    IN_MARKS = auto()  # in a table, or below one labelled count, where the other may stand


def is_note(spelling: Spelling, legend: Legend, line: str, stage: Stage) -> bool:
    """Whether a tidy line that isn't a turn holds nothing that could be part of one."""
    text = _without_asides(spelling, line)
    prompted = after_prompts(spelling, text)
    words = [word for word in words_of(_DECLINING.sub("?", prompted)) if word != ASIDE]
    has_numbers, has_counts = any(map(str.isdigit, words)), has_number(words)
    if stage is Stage.IN_MARKS and (has_numbers or any(_could_mark(legend, word) for word in words)):
        return False
    if stage is not Stage.OUTSIDE and takes_back(line):
        return False
    if any(_holds_code(spelling, legend, *each) for each in {(text, Stage.OUTSIDE), (prompted, stage)}):
        return False
    if stage is Stage.IN_GAME and has_counts and any(is_mark_word(legend, word) for word in words):
        return False
    if stage is Stage.OUTSIDE and not has_numbers and _is_key(spelling, line, has_counts):
        return True
    if words and spelling.rules.holes == 2 and re.match("[0-9]{2}[.):]", text):
        return False  # its turn number may be a guess
    opening = _YEAR_OF_TITLE.sub(ASIDE, prompted) if stage is Stage.OUTSIDE else prompted
    if sum(map(str.isdigit, opening)) > spelling.rules.holes and not any(map(str.isalpha, opening)):
        return False
    return not (
        _starts_like_a_guess(spelling, opening) or _ends_like_marks(spelling, legend, prompted, stage)
    )


def gives_secret(spelling: Spelling, line: str) -> bool:
    return _without_secret(spelling, line) != line


def _is_key(spelling: Spelling, line: str, has_counts: bool) -> bool:
    """`Pico: one digit is misplaced` is a key, but `A B: one is misplaced` is more like a turn."""
    key = read_key(line[:LONGEST_TURN])
    if not (key and all(entry.is_clear for entry in key)):
        return False
    names_symbol = any(symbols_of(spelling).knows(entry.name) for entry in key)
    is_described = any(map(sense_of, words_of(line[:LONGEST_TURN])))
    return "=" in line or (is_described and not (names_symbol and (has_counts or spelling.rules.holes <= 3)))


def _without_asides(spelling: Spelling, line: str) -> str:
    text = without_counters(without_headings(_EXAMPLE.sub(ASIDE, _without_secret(spelling, line))))
    return _without_palette(spelling, text).rstrip(" ,;|")


def _without_palette(spelling: Spelling, text: str) -> str:
    """A list of all the symbols is longer than a code, and has no symbol twice."""
    holes, count = spelling.rules.holes, len(spelling.rules.symbols)
    if palette := _PALETTE.search(text):
        listed = [
            word for word in re.findall(r"\w+", text[palette.end() :].lower()) if word not in ("and", "or")
        ]
        listed = list(listed[0]) if len(listed) == 1 else listed
        if len(set(listed)) == len(listed) == count > holes:
            return text[: palette.end()]
    if len(set(_NAMED_SYMBOL.findall(text))) > holes:  # "1 = red, 2 = orange"
        return _NAMED_SYMBOL.sub(ASIDE, text)
    # With no heading only colours will do: a turn's guess and marks may use up the digits, or the letters.
    if spelling.names or not spelling.rules.colours:
        return text
    meanings = symbols_of(spelling).meanings
    names = meanings.keys() & re.findall(r"\b[a-z]+\b", text.lower())
    if len({meanings[name] for name in names}) == count > holes + 1:
        for name in names:
            text = re.sub(rf"\b{name}\b", ASIDE, text, count=1, flags=re.IGNORECASE)
    return text


def _without_secret(spelling: Spelling, line: str) -> str:
    """Only a secret that ends its sentence is taken out: `Answer: 1122 1 0` may be a turn."""
    if not (found := secret_start(line)):
        return line
    rest = line[found.end() :]
    words = opening_words(spelling, rest[:LONGEST_TURN])
    symbols = symbols_of(spelling)
    is_code = sum(symbols.length(word.text) for word in words) == spelling.rules.holes
    if not (is_code and all(symbols.knows(word.text) for word in words)):
        return line
    after = rest[words[-1].end :]
    ends_sentence = re.match(r"[ )\]*]*(?:$|[.,;!]+ ?(?:$|[^\W0-9]{2}))", after)
    return line[: found.start()] + ASIDE + after if ends_sentence else line


def _holds_code(spelling: Spelling, legend: Legend, text: str, stage: Stage) -> bool:
    """In a game any code counts. Outside one, it must have something like marks beside it."""
    holes = spelling.rules.holes
    codes = list(codes_in(spelling, text))
    if stage is not Stage.OUTSIDE and not all(text[start:end].islower() for start, end, _ in codes):
        return True
    # Capitals may be a guess in someone else's symbols.
    capitals = re.finditer(rf"\b[A-Z]{{{holes}}}(?=\W+[0-9])", text)
    for code in codes + [Sighting(*found.span(), is_whole=False) for found in capitals]:
        after = words_of(text[code.end : code.end + _LONGEST_MARKS])
        counts = sum(is_count(word) and int(word) <= holes for word in after)
        if counts >= (1 if code.is_whole else 2) or any(_could_mark(legend, word) for word in after):
            return True
        before = words_of(text[max(0, code.start - _LONGEST_MARKS) : code.start])
        has_count = any(is_count(word) or word in COUNTS for word in before)
        if has_count and any(_gives_verdict(legend, word) for word in before):
            return True
    return False


def _could_mark(legend: Legend, word: str) -> bool:
    is_sign = not word.isalnum() and word not in (ASIDE, ".", "*")
    return is_sign or word in COUNTS or _gives_verdict(legend, word)


def _gives_verdict(legend: Legend, word: str) -> bool:
    return is_mark_word(legend, word) or sense_of(word) in (Sense.RIGHT, Sense.WRONG, Sense.TOTAL)


def _starts_like_a_guess(spelling: Spelling, line: str) -> bool:
    """Whether it opens with a guess, give or take one symbol."""
    symbols, holes = symbols_of(spelling), spelling.rules.holes
    fewest, line = max(holes - 1, 2), line[:LONGEST_TURN]
    if sum(map(symbols.is_name, re.findall(r"\w+", line)[:holes])) >= fewest:
        return True
    words = [word.text for word in opening_words(spelling, line)]
    if not words or (len(words[0]) > 1 and is_known(words[0])):
        return False
    # Some names are nearly guesses: Bob is blue, orange, blue.
    if any(word.istitle() and word.isalpha() and symbols.length(word) > 1 for word in words):
        return len(words) == 1 and len(words[0]) == holes and symbols.knows(words[0])
    keys = "".join(word for word in words if (len(word) == 1) == (len(words[0]) == 1))
    known = sum(symbols.knows(char) or char.isdigit() for char in keys)
    return fewest <= known <= len(keys) <= holes + 1


def _ends_like_marks(spelling: Spelling, legend: Legend, line: str, stage: Stage) -> bool:
    holes = spelling.rules.holes
    if line.lstrip().startswith("--") or line.endswith("---"):  # decoration, as in `--- My game ---`
        line = line.strip("- ")
    if len(line) <= LONGEST_TURN and looks_like_marks(legend, holes, f" {line}"):
        return True
    for start in re.compile(r"(?<=[ ,;:|>)\]])\S").finditer(line, max(0, len(line) - _LONGEST_MARKS)):
        before, marks = line[: start.start()][-LONGEST_TURN:], line[start.start() :]
        if not looks_like_marks(legend, holes, f" {marks}"):
            continue
        # Prose may end so too: "Welcome to Bagels", or "You win when you have 4 bulls".
        words = words_of(before)
        is_rule = stage is Stage.OUTSIDE and not RULE_WORDS.isdisjoint(words)
        return not is_rule and (has_number(words + words_of(marks)) or not any(map(is_filler, words)))
    return False
