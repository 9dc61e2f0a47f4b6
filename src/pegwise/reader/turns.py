"""One turn on one line.

turn = prompt* guess (marks | win)?
"""

import re
from contextlib import suppress
from typing import NamedTuple

from pegwise.core.errors import BadCode, BadInput, BadMark
from pegwise.core.marking import Turn
from pegwise.core.symbols import Spelling
from pegwise.reader.asides import ASIDE, win_start, without_counters, without_headings
from pegwise.reader.codes import codes_in
from pegwise.reader.cures import without_flags
from pegwise.reader.guesses import Word, opening_words, read_guess, split_guess
from pegwise.reader.legend import Legend
from pegwise.reader.marks import DASHES, NO_MARKS, Marks, is_mark_word, looks_like_marks, read_marks
from pegwise.reader.prompts import Start, split_number, starts
from pegwise.reader.settling import settle
from pegwise.reader.symbols import symbols_of
from pegwise.reader.text import tidy_turn
from pegwise.reader.vocabulary import PROMPT_WORDS, VAGUE_WORDS, has_number, is_filler, is_known, words_of
from pegwise.wording.english import quoted

_DOUBTS = VAGUE_WORDS.union(
    ("not", "never", "nearly", "didnt", "havent", "isnt", "if", "when", "but", "false")
)


class Row(NamedTuple):
    """A turn as it is written."""

    guess: str
    marks: Marks | None  # None while they may be on the next line
    number: int | None = None
    speaker: frozenset[str] = frozenset()
    may_be_short: bool = False  # `1 2 3 1 0` may be `1231` with no marks, or `123` with 1 exact
    game: tuple[str, ...] = ()  # its game, player or secret, where a column or a prompt gives them


@without_flags({})
def read_turn(spelling: Spelling, line: str, suggested: str | None = None) -> Turn:
    """A typed guess and its marks. Marks alone belong to the `suggested` guess."""
    line, legend, rules = tidy_turn(line), Legend(), spelling.rules
    try:
        guess, marks, *_ = read_line(spelling, legend, line)
        if marks is None:
            raise BadMark(NO_MARKS)
    except BadCode:
        if suggested is None or not _are_meant_as_marks(spelling, line):
            raise
        guess, marks = suggested, read_marks(legend, rules.holes, f" {line}")
    except BadMark:
        if suggested is None or not looks_like_marks(legend, rules.holes, f" {line}"):
            raise
        # On a board of two holes `1 0` is both, and a guess alone is of no use.
        if not (marks := read_marks(legend, rules.holes, f" {line}")).are_bare:
            raise BadMark(f"{quoted(line)} could be a guess, or marks. Write marks as counts: 1 2.") from None
        guess = suggested
    return Turn(guess, settle(rules, legend, marks))


def read_line(spelling: Spelling, legend: Legend, line: str) -> Row:
    """The guess that a tidy line holds after the shortest prompt that works, and any marks."""
    errors: list[BadInput] = []
    for start in starts(spelling, line):
        try:
            return _read_from(spelling, legend, start)
        except BadInput as error:
            errors.append(error)
    # Marks at fault beside a good guess say more than a failure to find a guess.
    raise next((error for error in reversed(errors) if isinstance(error, BadMark)), errors[-1])


def read_answer(spelling: Spelling, legend: Legend, guess: str, text: str) -> Marks:
    """What a guess got: marks, or words that say that it won."""
    holes = spelling.rules.holes
    if not (win := win_start(text)) or not _is_only_praise(spelling, legend, guess, text[win.end() :]):
        return read_marks(legend, holes, text)
    before = text[: win.start()]
    if _is_only_praise(spelling, legend, guess, before):
        return Marks.of(holes, 0)
    return read_marks(legend, holes, before)


def is_turn(spelling: Spelling, legend: Legend, line: str) -> bool:
    with suppress(BadInput):
        return read_line(spelling, legend, tidy_turn(line)).marks is not None
    return False


def _read_from(spelling: Spelling, legend: Legend, start: Start) -> Row:
    words = opening_words(spelling, start.rest)
    if words and _only_looks_like_a_guess(spelling, legend, words, start.rest):
        raise BadCode(f"{quoted(start.rest.strip())} doesn't start with a guess. Write the guess first.")
    guess, rest = split_guess(spelling, start.rest)
    after = words_of(without_counters(rest), {*DASHES, *legend.pegs})
    if all(is_filler(word) or word in (ASIDE, ".") for word in after):
        return Row(guess, None, start.number, start.speaker)
    marks = read_answer(spelling, legend, guess, rest)
    # With no change of punctuation after a guess, only the count of its symbols says where it ends.
    gap = re.split(r"\w", rest, maxsplit=1)[0].replace(" ", "")
    runs_on = gap == (words[-1].gap if len(words) > 1 else "")
    if len(words) > 1 and (runs_on or not gap or re.match(r", \w+\]", rest)):
        _refuse_extra_symbol(spelling, words[-1].gap, rest)
    if runs_on and marks.are_pegs and not legend.pegs and not words[-1].text.isdigit():
        _refuse_red_symbols(spelling, marks, rest)
    ends_in_count = words[-1].text in map(str, range(spelling.rules.holes + 1))
    return Row(guess, marks, start.number, start.speaker, runs_on and ends_in_count and after == ["0"])


def _only_looks_like_a_guess(spelling: Spelling, legend: Legend, words: list[Word], text: str) -> bool:
    """With enough letters `Guess` and `cows` are guesses, and with two holes so are `1. 2` and `5 | 0`."""
    first = words[0].text
    if len(words) > 1:
        return split_number(text)[0] is not None or (
            len(words) == 2 and words[1].gap not in ("", ",", ";", "-")
        )
    if len(first) == 1 or not is_known(first) or symbols_of(spelling).is_name(first):
        return False
    if is_filler(first.lower()) or first.lower() in PROMPT_WORDS:
        return first.istitle() or (first.islower() and (text[0] == " " or text[words[0].end :][:1] != " "))
    return first.istitle() or looks_like_marks(legend, spelling.rules.holes, text)


def _refuse_extra_symbol(spelling: Spelling, gap: str, text: str) -> None:
    """In `1 2 3 4 1: black` the colon shows that the guess has five symbols. In `B: 1` it follows a label."""
    found = re.match(r"\W*(\w+) ?(:(?= )|[|\]]|->|=>) ?(.?)", text)
    if not (found and found[2] != gap and symbols_of(spelling).knows(found[1])):
        return
    if not (found[1].isalpha() and found[3].isdigit()):
        raise BadCode(f"The guess has more than {spelling.rules.holes} symbols. Write one for each hole.")


def _refuse_red_symbols(spelling: Spelling, marks: Marks, text: str) -> None:
    first = text.lstrip(" ,;|").replace(",", " ").split()[0]
    if marks.names & {"r", "red"} and symbols_of(spelling).knows(first):
        raise BadMark(
            f"{quoted(first)} could be part of the guess, or marks. "
            "Put a colon before the marks, or add --key-pegs red,white."
        )


def _is_only_praise(spelling: Spelling, legend: Legend, guess: str, text: str) -> bool:
    """Whether words around a win have no marks in them, no doubts, and no code but the guess."""
    text = without_counters(without_headings(text))
    if whole := next(
        (code for code in codes_in(spelling, text) if _spells(spelling, text, code[:2], guess)), None
    ):
        text = text[: whole.start] + text[whole.end :]
    words = words_of(text, "" if text.strip(" +-") else "-")
    has_marks = has_number(words) or any(word == "-" or is_mark_word(legend, word) for word in words)
    has_code = any(code.is_whole and not text[code.start].islower() for code in codes_in(spelling, text))
    return not (has_marks or has_code or _DOUBTS.intersection(words))


def _spells(spelling: Spelling, text: str, span: tuple[int, ...], guess: str) -> bool:
    with suppress(BadInput):
        return read_guess(spelling, text[slice(*span)]) == guess
    return False


def _are_meant_as_marks(spelling: Spelling, line: str) -> bool:
    are_counts = re.fullmatch(r"[0-9]{1,2}(?:\W+[0-9])?", line) is not None
    return are_counts or len(line) < 3 or looks_like_marks(Legend(), spelling.rules.holes, f" {line}")
