"""What may stand before a guess: turn numbers, and words such as `Enter your guess (1-6):`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pegwise.core.symbols import Spelling
from pegwise.reader.asides import ASIDE, without_counters, without_headings
from pegwise.reader.codes import codes_in
from pegwise.reader.symbols import symbols_of
from pegwise.reader.text import LONGEST_TURN
from pegwise.reader.vocabulary import (
    FILLERS,
    GUESSING_VERBS,
    MARKS_WORDS,
    PEGS,
    PROMPT_WORDS,
    TURN_WORDS,
    UNPLAYED_WORDS,
    Sense,
    any_of,
    has_number,
    is_known,
    sense_of,
    singular,
    words_of,
)

_FLAGS = re.IGNORECASE | re.VERBOSE
_PICTURES = "\U0001f300-\U0001f533\U0001f900-\U0001f9ff"  # the emoji that aren't coloured discs
_DECORATION = rf"[\ ,;|*•>(\[{{=\u2013\u2014{_PICTURES}-]*"
_TURN_NUMBER = re.compile(
    rf"""{_DECORATION} (?P<word>{any_of(TURN_WORDS)}\ ?(?:no\.?|number)?\ ?[\#(]?\ ?)?
    (?P<number>[0-9]{{1,2}}) (?:\ ?(?:/|of|out\ of)\ ?[0-9]{{1,2}})?
    (?: \ ?(?P<stop>[.):\]>]) (?![0-9](?P=stop)|\ ?\[[0-9]\])    # 1.1.2.2 and [1][2] are guesses
      | (?:st|nd|rd|th)\b
      | (?(word) (?:\ [-=\u2013\u2014]\ |\b(?!\W*[0-9]\b)) | (?!))  # and so is the end of "Guess 1 1 2 2"
    )""",
    _FLAGS,
)
_WORD = re.compile(
    rf"""{_DECORATION} (?: {any_of(PROMPT_WORDS | FILLERS - MARKS_WORDS | {"is", "was"})}
    | (?:[^\W0-9]+\ )?{any_of(GUESSING_VERBS)} | i(?:ll)?\ (?:guess|try) ) \b""",
    _FLAGS,
)
_QUESTION = re.compile(
    r"(?:(?<=[Pp]layer )[0-9](?!\w| [a-z]+s\b)"
    r"|[^0-9:?>=(\[]|\([^()]*\)|\[[^\[\]]*\]|[0-9]-[0-9]|[0-9]+ [a-z]+s\b)+[:?>=]"
)
_LETTERED = re.compile(r"[A-Za-z]\) ")
_NAME = re.compile(r"player ?[0-9]\b|[^\W0-9_]+")
_SIGN = re.compile(rf"[ \[(]*(?:[:?$!❯]|{ASIDE}[ .,\])]*)")
_VERDICTS = (Sense.EXACT, Sense.MISPLACED, Sense.RIGHT, Sense.WRONG)
_NOBODY = ("secret", "hidden", "here")
_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_NEVER_IN_PROMPTS = (
    UNPLAYED_WORDS | (MARKS_WORDS - TURN_WORDS - {"pegs"}) | {peg for peg in PEGS if len(peg) > 1}
)


class Start(NamedTuple):
    """A point of a line at which the guess may start."""

    rest: str
    number: int | None = None  # of the turn
    speaker: frozenset[str] = frozenset()  # the prompt's unknown words, which may name a player


def starts(spelling: Spelling, line: str) -> Iterator[Start]:
    """The whole of a tidy line, and then what follows each longer prompt."""
    yield Start(line)
    rest, number, speaker = without_counters(without_headings(line)), None, frozenset[str]()
    if lettered := _LETTERED.match(rest):
        rest = rest[lettered.end() :]
        yield Start(rest)
    is_asking = False  # whether a word so far, such as "guess", makes a prompt of what follows
    while found := _TURN_NUMBER.match(rest) or _sign(spelling, rest) or _words(spelling, rest, is_asking):
        words = _words_in(found[0])
        if number is None and found.re is _TURN_NUMBER:
            number = int(found["number"])
        is_asking = found[0][-1] not in ":?>=" and (is_asking or _asks(words))
        speaker |= {word for word in words if not is_known(word) and word not in _NOBODY and len(word) > 2}
        rest = rest[found.end() :]
        yield Start(rest, number, speaker)
    # A bare number can only be told from the guess where that is one word. It may be any column.
    found = re.match(rf"[ |]*[0-9]{{1,2}}[ ,;|]+(?=(\w{{{spelling.rules.holes}}})\b)", line)
    if found and spelling.rules.holes > 2 and not is_known(found[1]):
        yield Start(line[found.end() :])


def after_prompts(spelling: Spelling, line: str) -> str:
    return [*starts(spelling, line[:LONGEST_TURN])][-1].rest + line[LONGEST_TURN:]


def split_number(line: str) -> tuple[int | None, str]:
    """The turn number that a tidy line starts with, if any, and the rest of the line."""
    found = _TURN_NUMBER.match(line)
    return (int(found["number"]), line[found.end() :]) if found else (None, line)


def _sign(spelling: Spelling, text: str) -> re.Match[str] | None:
    found = _SIGN.match(text)
    return found if found and not any(map(symbols_of(spelling).knows, found[0].strip())) else None


def _words(spelling: Spelling, text: str, is_asking: bool) -> re.Match[str] | None:
    """One word that prompts use, or any words up to a colon if one of them asks for a guess."""
    if (word := _WORD.match(text)) and _could_prompt(spelling, word[0]):
        return word
    found = _QUESTION.match(text)
    if not (found and _could_prompt(spelling, found[0])):
        return None
    is_shell = re.fullmatch(r" ?[^\W0-9]{3,}>", found[0]) is not None
    return found if is_asking or is_shell or _asks(_words_in(found[0])) else None


def _could_prompt(spelling: Spelling, text: str) -> bool:
    """Passing over a prompt must never lose a part of a guess, or of marks."""
    words = _words_in(text)
    is_other = any(word in _NEVER_IN_PROMPTS or symbols_of(spelling).is_name(word) for word in words)
    said = words_of(bare := _BRACKETS.sub("", text))
    has_marks = has_number(said) and any(sense_of(word) in _VERDICTS for word in said)
    return not (is_other or has_marks) and not any(codes_in(spelling, bare))


def _asks(words: list[str]) -> bool:
    return any(word in PROMPT_WORDS or word in GUESSING_VERBS for word in words)


def _words_in(text: str) -> list[str]:
    return [singular(word) for word in _NAME.findall(_BRACKETS.sub("", text).lower())]
