"""A header row, which says what each column of the rows below it holds."""

import csv
import re
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from pegwise.core.symbols import Spelling
from pegwise.reader.codes import codes_in
from pegwise.reader.labels import MARKS, Label, Meaning
from pegwise.reader.legend import Legend
from pegwise.reader.marks import is_count, is_mark_word
from pegwise.reader.text import LONGEST_TURN, tidy
from pegwise.reader.vocabulary import (
    GAME_WORDS,
    MARKS_WORDS,
    TURN_WORDS,
    is_filler,
    sense_of,
    words_of,
)

SPACES = " "
_DELIMITERS = "\t;|,"
_NUMBER_WORDS = {*TURN_WORDS, "#", "n", "no", "nr", "num", "number", "id", "index"} - MARKS_WORDS - {"guess"}
_GUESS_WORDS = {"guess", "guesses", "code", "combination", "colours", "colors"}
_GUESS_IF_ALONE = ("try", "attempt", "move", "number")
_SENTENCE_WORDS = {"the", "and", "your", "my", "you", "to", "of", "is", "are", "with"}
_BOLD = re.compile(r"^\*\*(.+)\*\*$")
_HOLE = re.compile(r"(?:hole|peg|pos|position|slot|colou?r|digit|letter|guess|[hpcgsd])? ?([0-9]{1,2})")
_SPACED_LABEL = re.compile(
    r"(?:hole|peg|pos|position|slot) [0-9]+|(?:right|wrong|correct|well|wrongly|in) \w+"
    r"|\S+(?: (?:pegs|no\b\.?|number))?(?: \([^()]*\))?",
    re.IGNORECASE,
)


class Column(Enum):
    NUMBER = auto()
    GUESS = auto()
    HOLE = auto()
    COUNT = auto()  # one of the two numbers
    MARKS = auto()  # both
    OTHER = auto()  # notes, dates and so on


class Header(NamedTuple):
    delimiter: str
    titles: tuple[str, ...]  # of the columns, in lower case
    columns: tuple[Column, ...]
    labels: tuple[Label, ...]  # of the numbers in the marks, if it gives them

    def places(self, *kinds: Column) -> list[int]:
        return [place for place, column in enumerate(self.columns) if column in kinds]

    @property
    def guess_places(self) -> list[int]:
        """Where the guess stands, hole by hole."""
        return sorted(self.places(Column.GUESS, Column.HOLE), key=lambda at: _hole_number(self.titles[at]))

    @property
    def mark_places(self) -> list[int]:
        return self.places(Column.COUNT, Column.MARKS)

    @property
    def game_places(self) -> list[int]:
        """The columns that say which game a row belongs to."""
        named = [set(title.split()) - _NUMBER_WORDS - {"code", "name"} for title in self.titles]
        return [place for place, words in enumerate(named) if words and words <= GAME_WORDS]

    @property
    def labels_marks(self) -> bool:
        return Column.MARKS in self.columns or self.columns.count(Column.COUNT) == 2


def read_header(spelling: Spelling, legend: Legend, line: str, below: str = "") -> Header | None:
    """The header that a line is, if it labels the guess and its marks, or is a row that labels the guess."""
    if len(line) > LONGEST_TURN:
        return None
    delimiter = delimiter_of(line)
    cells = _SPACED_LABEL.findall(line) if delimiter == SPACES else cells_of(line, delimiter)
    values = cells_of(below[:LONGEST_TURN], delimiter)
    # With only spaces to go by, a shorter line isn't a row of this table.
    is_above_row = delimiter != SPACES or len(values) >= len(cells)
    header = header_of(spelling.rules.holes, legend, cells, values if is_above_row else [], delimiter)
    others = [cells[place] for place in header.places(Column.OTHER, Column.COUNT, Column.MARKS)]
    # "Guess = 1427 Bulls = 0 Cows = 0" has all the labels, but is a turn.
    has_values = any(re.search(r"(?:^|[:=])\W*[0-9]", cell) for cell in others)
    if has_values or not header.guess_places or any(codes_in(spelling, " ".join(others).replace("_", " "))):
        return None
    if delimiter == SPACES:
        is_sentence = _SENTENCE_WORDS.intersection(header.titles) or (
            Column.OTHER in header.columns and Column.COUNT not in header.columns
        )
        # "3 2 1: Fermi Pico" has a label for each hole, and one for each mark.
        is_turn_like = all(len(header.titles[place]) == 1 for place in header.guess_places) and (
            ":" in line or (Column.OTHER in header.columns and "guess" not in header.titles)
        )
        return header if header.labels_marks and not (is_sentence or is_turn_like) else None
    is_row = "guess" in header.titles and sum(map(bool, header.titles)) > 2
    return header if header.labels_marks or is_row else None


def header_of(
    holes: int, legend: Legend, cells: Sequence[str], values: Sequence[str], delimiter: str
) -> Header:
    """`values` are those of the first row."""
    titles = [" ".join(words_of(_BOLD.sub(r"\1", tidy(cell)))).removesuffix(" .") for cell in cells]
    columns = _with_guess(titles, [_column(legend, title) for title in titles], holes)
    free = [place for place, column in enumerate(columns) if column in (Column.OTHER, Column.MARKS)]
    labels = {place: _label(legend, titles[place]) for place in free if titles[place]}
    marks = [place for place in labels if columns[place] is Column.MARKS]
    numbers = [place for place in labels if place < len(values) and is_count(tidy(values[place]))]
    counts = _count_places(legend, labels, marks, numbers)
    if counts:
        columns = [
            Column.COUNT if place in counts else Column.OTHER if place in free else column
            for place, column in enumerate(columns)
        ]
        return Header(delimiter, tuple(titles), tuple(columns), tuple(labels[place] for place in counts))
    pairs = [_pair(legend, cells[place]) for place in free if columns[place] is Column.MARKS]
    return Header(delimiter, tuple(titles), tuple(columns), pairs[0] if pairs else ())


def delimiter_of(line: str) -> str:
    line = re.sub(r"\([^()]*\)", "", line)
    return max(_DELIMITERS, key=line.count) if set(line) & set(_DELIMITERS) else SPACES


def cells_of(line: str, delimiter: str) -> list[str]:
    if delimiter == SPACES:
        return line.split()
    try:
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:  # a cell past the module's limit on size
        cells = line.split(delimiter)
    while cells and not cells[-1].strip():
        cells.pop()
    return cells


def _column(legend: Legend, title: str) -> Column:
    words = title.split()
    if _HOLE.fullmatch(title):
        return Column.HOLE
    if words and words[-1] in _NUMBER_WORDS and _NUMBER_WORDS.issuperset(set(words) - {"guess"}):
        return Column.NUMBER
    label = _label(legend, title)
    if (
        len(label) > 1
        and all(is_mark_word(legend, word) for word in label)
        and not legend.meaning(label, label)
    ):
        return Column.MARKS  # "black/white"
    if legend.meaning(label):
        return Column.OTHER
    if MARKS_WORDS.intersection(words):
        return Column.MARKS
    return Column.GUESS if _GUESS_WORDS.intersection(words[-1:]) else Column.OTHER


def _label(legend: Legend, title: str) -> Label:
    """The words of a title that bear on a mark. Beside a peg's name, as in `bulls earned`, no others do."""
    words = [word for word in title.split() if legend.is_peg(word) or not is_filler(word)] or title.split()
    if any(len(word) > 1 and is_mark_word(legend, word) and not sense_of(word) for word in words):
        words = [word for word in words if sense_of(word) or legend.is_peg(word)]
    return tuple(word for word in words if len(words) == 1 or word not in ("n", "#", "no"))


def _pair(legend: Legend, cell: str) -> tuple[Label, ...]:
    """The two labels in a title such as `Result (cows/bulls)`."""
    halves = [_label(legend, " ".join(words_of(half))) for half in re.split("[/,]", tidy(cell))]
    if len(halves) == 1:
        halves = [(word,) for word in halves[0] if not is_filler(word)]
    return tuple(halves) if len(halves) == 2 else ()


def _count_places(
    legend: Legend, labels: dict[int, Label], marks: list[int], numbers: list[int]
) -> list[int]:
    """Which columns count marks: the plainest two, or else all that may. None, if one column has both."""
    company = {word for label in labels.values() for word in label}
    meanings = {place: legend.meaning(label, company) for place, label in labels.items()}
    known = [place for place in labels if meanings[place]]
    plain = [place for place in known if meanings[place] in MARKS]
    worded = [place for place in plain if len(labels[place][0]) > 1]
    for places in (worded, plain):
        if sorted(str(meanings[place]) for place in places) == [*MARKS]:
            return places
    if len(marks) == 1 and not worded:
        return []
    if len(known) > 2:
        known = [place for place in known if meanings[place] is not Meaning.ABSENT]
    # Two columns of numbers under unknown labels are refused, unless a flag says what they are.
    either = sorted({*known, *numbers})
    return either if len(known) < len(either) == 2 and (legend.order or known or marks) else known


def _hole_number(title: str) -> int:
    found = _HOLE.fullmatch(title)
    return int(found[1]) if found else 0


def _with_guess(titles: list[str], columns: list[Column], holes: int) -> list[Column]:
    """Settle which columns hold the guess, from the company that each keeps."""
    for start in range(len(titles)):
        run = titles[start : start + holes]
        is_merged = columns[start] is Column.GUESS and run[1:] == [""] * (holes - 1)
        # With two holes, A and B beside a guess are its marks.
        is_lettered = run == list("abcdefghijkl"[:holes]) and (holes > 2 or Column.GUESS not in columns)
        if is_merged or is_lettered:
            columns[start : start + holes] = [Column.HOLE] * holes
    numbers = sorted(
        _hole_number(title) for title, kind in zip(titles, columns, strict=True) if kind is Column.HOLE
    )
    # On a board of two holes, "Result: 1 2" is marks.
    are_marks = any(map(str.isdigit, titles)) and (holes == 2 or not any(numbers)) and "guess" not in titles
    if numbers in ([0] * holes, [*range(holes)], [*range(1, holes + 1)]) and not are_marks:
        return [Column.NUMBER if column is Column.GUESS else column for column in columns]
    # Beside the guess, a column called "code" holds the secret.
    strays = (Column.HOLE, Column.GUESS) if "guess" in titles else (Column.HOLE,)
    columns = [
        Column.OTHER if column in strays and title != "guess" else column
        for title, column in zip(titles, columns, strict=True)
    ]
    attempts = [place for place, title in enumerate(titles) if title in _GUESS_IF_ALONE]
    if Column.GUESS not in columns and attempts:
        columns[attempts[-1]] = Column.GUESS
    return columns
