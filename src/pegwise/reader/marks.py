"""The grammar of marks: counts with their labels, or pegs. `settling` decides what they come to.

marks   = nothing | count count | (count label)+ | (label count)+ | label label count count | peg+
"""

import re
from collections import Counter
from itertools import dropwhile, groupby
from typing import NamedTuple

from pegwise.core.errors import BadMark
from pegwise.reader.asides import ASIDE, without_counters
from pegwise.reader.labels import Label
from pegwise.reader.legend import Legend
from pegwise.reader.vocabulary import (
    COUNTS,
    EMPTY_LIST,
    SENSES,
    VAGUE_WORDS,
    Sense,
    is_filler,
    sense_of,
    singular,
    words_of,
)
from pegwise.wording.english import quoted

HOW = "Write exact, then misplaced: 1 2."
NO_MARKS = "The guess has no marks. Add them after it, or 0 if it earned none."

_LEAD = re.compile(r"(?:-+>|[\s,;:|/.=>()\[\]{}*?→⇒])*")
_SCOLDING = re.compile(
    r"^(?:(?:wrong|incorrect|not quite|no)(?: answer| guess| number)?,|(?:good|nice) try[,:]"
    r"|(?:so )?(?:close|almost)!) ",
    re.IGNORECASE,
)
_TRAIL = " ,;|.!*()[]}" + ASIDE
_NEGATIVE = re.compile(r"(?:^|[ ,;:|/(=])-[0-9]")
_THIRD_SIGN = re.compile(
    r"[ (\[][*?!]+ ?[+-](?!>| ?\w)|[+-] ?[*?]+(?!\W*\w)"
)  # a peg in `*+`, not punctuation
_SENTENCE_END = re.compile(r"(?<=[^\W0-9])[.!]+ |(?<=[0-9])[.!]+ (?=[^\W0-9])")
DASHES = ("-", "\u2013", "\u2014")
_NO_COUNT = re.compile(r"\bthe [0-9]|\b[2-9] is\b", re.IGNORECASE)  # "the 2 is well placed" names a symbol
_MARK_SENSES = (Sense.EXACT, Sense.MISPLACED)


class AmbiguousMarks(BadMark):
    """Marks that different games read in different ways."""


class Tally(NamedTuple):
    label: Label  # empty beside a bare number
    number: int


class Marks(NamedTuple):
    """Marks as they are written."""

    tallies: tuple[Tally, ...]
    are_pegs: bool = False
    are_prose: bool = False  # `none is well placed` may leave the other count untold; `0 exact` doesn't

    @classmethod
    def of(cls, exact: int, misplaced: int) -> "Marks":
        return cls((Tally(("exact",), exact), Tally(("misplaced",), misplaced)))

    @property
    def are_bare(self) -> bool:
        return not any(tally.label for tally in self.tallies)

    @property
    def are_counted(self) -> bool:
        """Whether they are labelled counts, which may go on in the next line."""
        return not (self.are_pegs or self.are_bare)

    @property
    def names(self) -> set[str]:
        return {singular(word) for tally in self.tallies for word in tally.label}

    def under(self, labels: tuple[Label, ...]) -> "Marks":
        """Bare numbers take the labels of their columns."""
        if not (self.are_bare and len(labels) == len(self.tallies)):
            return self
        return Marks(
            tuple(Tally(label, tally.number) for label, tally in zip(labels, self.tallies, strict=True))
        )


def read_marks(legend: Legend, holes: int, text: str) -> Marks:
    written = _trimmed(legend, text)
    if not written:
        raise BadMark(NO_MARKS)
    marks = _read(legend, holes, written)
    if marks and marks.are_pegs and not legend.pegs and _THIRD_SIGN.search(text):
        marks, written = None, text.strip()
    if marks and (
        _are_known(legend, marks) or (legend.order and len(marks.tallies) == 2 and marks.are_counted)
    ):
        return marks
    if is_count(written):
        raise BadMark(f"{quoted(written)} is one number, and marks are two. {HOW}")
    if _NEGATIVE.search(written):
        raise BadMark(f"{quoted(written)} has a negative count. {HOW}")
    cure = HOW
    if marks and len(marks.tallies) == 2 and marks.are_counted:
        cure = "Say what its two numbers are, as in --marks exact,misplaced."
    elif not any(map(str.isdigit, written)) and len(set(words_of(" ".join(written)))) <= 3:
        cure = "Name the exact peg and then the misplaced one with --key-pegs, or write counts: 1 2."
    raise BadMark(f"{quoted(written)} after the guess can't be read as marks. {cure}")


def looks_like_marks(legend: Legend, holes: int, text: str) -> bool:
    """Whether text could be marks that this board has room for, even if their meaning is in doubt."""
    try:
        marks = _read(legend, holes, _trimmed(legend, text))
    except AmbiguousMarks:
        return True
    if not (marks and _are_known(legend, marks)):
        return False
    if marks.are_bare:
        return sum(tally.number for tally in marks.tallies) <= holes
    is_about_marks = any(legend.is_peg(name) or SENSES.get(name) is not Sense.SYMBOL for name in marks.names)
    return is_about_marks and all(tally.number <= holes for tally in marks.tallies)


def is_count(word: str) -> bool:
    return re.fullmatch(r"[1-9]?[0-9]", word) is not None


def is_mark_word(legend: Legend, word: str) -> bool:
    """Whether a word names a mark or a placing, as `cows`, `BWW` and `placed` do."""
    is_peg = word not in ("a", "out", "-") and all(map(legend.is_peg, legend.split_pegs(word)))
    return is_peg or sense_of(word) in (*_MARK_SENSES, Sense.PLACE)


def _trimmed(legend: Legend, text: str) -> str:
    # A dash that joins the guess to a count is no sign: 1122-1-2.
    text = without_counters(re.sub(r"^-(?=[0-9])", "", re.sub(EMPTY_LIST, "none", text)))
    if set(legend.pegs) & set("*.!?") and set(words_of(" ".join(text), legend.pegs)) <= set(legend.pegs):
        return text.strip()
    text = _SCOLDING.sub("", _LEAD.sub("", text, count=1)).rstrip(_TRAIL)
    # In "Not quite! 1 bull, 2 cows. Keep going." one sentence has the marks.
    sentences = _SENTENCE_END.split(text)
    telling = [each for each in sentences if not _is_chatter(legend, each)]
    return " ".join(telling).strip(_TRAIL) if telling and len(sentences) > 1 else text


def _is_chatter(legend: Legend, sentence: str) -> bool:
    words = [word for word in words_of(sentence) if word != ASIDE]
    has_count = any(not word.isalpha() or word in COUNTS or word in VAGUE_WORDS for word in words)
    return not (has_count or any(is_mark_word(legend, word) for word in words))


def _read(legend: Legend, holes: int, text: str) -> Marks | None:
    if signs := _signs(legend, text):
        return signs
    if _NO_COUNT.search(text):
        return None
    if "-" not in legend.pegs and (
        _NEGATIVE.search(text) or re.search(r"[^\W0-9]-+$|^[+-]+ ?[\u2013\u2014]", text)
    ):
        return None
    # Dots pad the holes that have no peg, but between numbers they make a fraction.
    padding = " ." if "." in legend.pegs else " "
    written = words_of(re.sub(r"(?<![0-9])\.|\.(?![0-9])", padding, text), legend.pegs)
    words = [word for word in written if legend.is_peg(word) or not (is_filler(word) or word == ASIDE)]
    words = [*dropwhile(lambda word: SENSES.get(word) is Sense.VERB, words)]  # "There are 2 cows"
    counts = COUNTS | {"all": holes}
    items = [int(word) if is_count(word) else counts.get(word, word) for word in words]
    if written[-1:] == ["no"] and set(words) == {"no"}:  # the answer to some other question
        return None
    if items == [0]:
        return Marks.of(0, 0)
    if not any(isinstance(item, int) for item in items):
        # "Close!" and "Perfect match!" are remarks, and not one peg.
        is_word = len(words) == 1 and words[0] in SENSES and not legend.is_peg(words[0])
        is_remark = is_word and text not in (*words, "Exact", "Misplaced")
        return None if "and" in written or is_remark else _pegs(legend, words)
    # Neither "0 of 4" nor "2 none" is two marks.
    is_bare = all(isinstance(item, int) for item in items)
    is_odd = "of" in written[1:-1] or len(set(map(is_count, words))) > 1
    marks = None if is_bare and is_odd else _counted(items)
    if marks and len(marks.tallies) == 1 and (len(written) > 3 or not any(map(is_count, words))):
        return marks._replace(are_prose=True)
    return marks


def _signs(legend: Legend, text: str) -> Marks | None:
    """`+--`, or `+1 -2`. Elsewhere a dash is punctuation."""
    if text in DASHES and "-" not in legend.pegs:
        raise AmbiguousMarks("A lone '-' could be no marks, or one misplaced. Write 0 0 or 0 1.")
    if re.fullmatch(r"- [+ -]+", text) or (text.startswith("- ") and legend.pegs.get("-") in _MARK_SENSES):
        raise AmbiguousMarks(f"The first dash of {quoted(text)} could be a mark, or not. {HOW}")
    if (found := re.match(r"(\w+) ?[:=] ?(?=[+-])", text)) and is_filler(found[1].lower()):
        return _signs(legend, text[found.end() :])
    if re.fullmatch(r"[+-][+ ,-]*", text):
        return _pegs(legend, re.findall("[+-]", text))
    counts = re.fullmatch(r"\+([0-9]{1,2})[ ,]*-([0-9]{1,2})", text)
    return Marks((Tally(("+",), int(counts[1])), Tally(("-",), int(counts[2])))) if counts else None


def _counted(items: list[int | str]) -> Marks | None:
    """`1 2`, `1A2B`, `exact: 1`, `one is well placed`, or `black/white: 1/2`."""
    numbers = [item for item in items if isinstance(item, int)]
    runs = groupby(items, key=lambda item: isinstance(item, int))
    labels = [tuple(map(str, run)) for are_numbers, run in runs if not are_numbers]
    shape = re.sub("w+", "w", "".join("n" if isinstance(item, int) else "w" for item in items))
    if shape == "nn":
        labels = [(), ()]
    elif shape == "wnn" and len(labels[0]) == 2:
        labels = [(word,) for word in labels[0]]
    elif not re.fullmatch("(?:nw){1,3}|(?:wn){1,3}", shape):
        return None
    return Marks(tuple(map(Tally, labels, numbers)))


def _pegs(legend: Legend, words: list[str]) -> Marks | None:
    """`BWW`, `Fermi Pico` or `black white white`. A plural, as in `Bulls Cows`, is no peg."""
    if words == ["bagels"]:
        words = ["bagel"]
    pegs = Counter(peg for word in words for peg in legend.split_pegs(word))
    is_peg = [
        peg == singular(peg) and (legend.is_peg(peg) or SENSES.get(peg) in _MARK_SENSES) for peg in pegs
    ]
    if not (pegs and all(is_peg)):
        return None
    return Marks(tuple(Tally((peg,), number) for peg, number in pegs.items()), are_pegs=True)


def _are_known(legend: Legend, marks: Marks) -> bool:
    return all(name in SENSES or legend.is_peg(name) for name in marks.names)
