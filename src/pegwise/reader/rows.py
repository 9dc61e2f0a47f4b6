"""One turn of a table, or of JSON, where labels stand apart from their values."""

import json
import re
from collections.abc import Iterator

from pegwise.core.errors import BadMark, BadWrittenGame
from pegwise.core.symbols import Spelling
from pegwise.reader.guesses import read_guess
from pegwise.reader.header import SPACES, Column, Header, cells_of, header_of
from pegwise.reader.legend import Legend
from pegwise.reader.marks import is_count, read_marks
from pegwise.reader.prompts import split_number
from pegwise.reader.text import tidy, tidy_turn
from pegwise.reader.turns import Row, read_line
from pegwise.wording.english import counted

_HEADED_NUMBER = re.compile(r"[ |]*([0-9]{1,2})[.):]?[ ,;|]")
_SPREADSHEET_NUMBER = re.compile(r"^([0-9]+)[.,]0+$")  # its .0 is not a blank
_JSON = re.compile(r'[\s\[]*\{\s*"')
_LISTS_OF_TURNS = ("turns", "moves", "guesses", "history", "rounds", "attempts", "tries", "steps", "rows")
_MOST_FIELDS = 100


def read_row(spelling: Spelling, legend: Legend, line: str, header: Header | None) -> Row:
    if header is None:
        return read_line(spelling, legend, tidy_turn(line))
    cells = cells_of(line, header.delimiter)
    if _fills_columns(header, cells):
        return _read_cells(spelling, legend, header, cells + [""] * (len(header.columns) - len(cells)))
    if not _is_in_usual_order(header):
        raise BadWrittenGame(
            f"That is {counted(len(cells), 'column')}, and the header has {len(header.columns)}. "
            "Give each row the header's columns."
        )
    line = tidy_turn(line)
    found = _HEADED_NUMBER.match(line) if header.columns[0] is Column.NUMBER else None
    row = read_line(spelling, legend, line[found.end() :] if found else line)
    return row._replace(
        number=int(found[1]) if found else row.number, marks=row.marks and row.marks.under(header.labels)
    )


def check_labels(header: Header) -> None:
    if not header.labels_marks:
        raise BadWrittenGame(
            "The header doesn't say which marks are which. Label them exact and misplaced, "
            "or say what its two numbers are, as in --marks exact,misplaced."
        )


def heads_counts(header: Header, line: str) -> bool:
    """Whether the line has a number under each label of a mark."""
    cells = cells_of(line.partition("#")[0], header.delimiter)
    return all(place < len(cells) and cells[place].strip().isdigit() for place in header.mark_places)


def is_json(line: str) -> bool:
    return _JSON.match(line) is not None


def read_json(spelling: Spelling, legend: Legend, text: str) -> Iterator[Row]:
    """The turns in an object, in a list of objects, or in the list that an object holds."""
    try:
        # As pairs, so that a label given twice isn't lost.
        value = json.loads(text.strip().rstrip(","), object_pairs_hook=tuple, parse_int=str, parse_float=str)
        objects = [list(_fields(each)) for each in _objects(value)]
    except (json.JSONDecodeError, RecursionError):
        raise BadWrittenGame(
            "That JSON is cut short or mistyped. Put each turn's object on one line."
        ) from None
    for fields in objects:
        if len(fields) > _MOST_FIELDS:
            raise BadWrittenGame(
                "That is too long to be a turn. Write one guess and its marks in each object."
            )
        names, cells = [name for name, _ in fields], [cell for _, cell in fields]
        header = header_of(spelling.rules.holes, legend, names, cells, ",")
        if not header.guess_places:
            raise BadWrittenGame('That object has no "guess". Add one, or start the line with #.')
        check_labels(header)
        yield _read_cells(spelling, legend, header, cells)


def _objects(value: object) -> list[object]:
    if isinstance(value, list):
        return value
    fields = dict(value) if isinstance(value, tuple) else {}
    lists = [each for name, each in fields.items() if name in _LISTS_OF_TURNS and isinstance(each, list)]
    # In Pegwise's own report, the guess beside the turns is advice.
    if lists and "guess" in fields and "turns" not in fields:
        raise BadWrittenGame("That object has both a guess and a list of turns. Put every turn in the list.")
    return lists[0] if lists else [value]


def _fields(value: object) -> Iterator[tuple[str, str]]:
    """An object's names and values, with those of any object inside it."""
    for name, each in value if isinstance(value, tuple) else ():
        if isinstance(each, tuple):
            yield from _fields(each)
        elif isinstance(each, list):
            yield name, ", ".join("_" if item is None else str(item) for item in each) or "none"
        else:
            yield name, "" if each is None else str(each)


def _fills_columns(header: Header, cells: list[str]) -> bool:
    is_full = len(cells) == len(header.columns)
    if header.delimiter == SPACES:
        return is_full and (Column.OTHER in header.columns or not _is_in_usual_order(header))
    return is_full or max(header.guess_places) + 1 < len(cells) < len(header.columns)


def _is_in_usual_order(header: Header) -> bool:
    """Whether a row reads like any other line: perhaps a number, then the guess, then the marks."""
    places = header.places(Column.NUMBER)[:1] + header.guess_places + header.mark_places
    return places == list(range(len(places)))


def _read_cells(spelling: Spelling, legend: Legend, header: Header, cells: list[str]) -> Row:
    def column(places: list[int]) -> list[str]:
        return [tidy_turn(cells[place]) for place in places]

    def whole_numbers(texts: list[str]) -> list[str]:
        return [_SPREADSHEET_NUMBER.sub(r"\1", text) for text in texts]

    number, written = split_number(" ".join(whole_numbers(column(header.guess_places))))
    guess = read_guess(spelling, written)
    counts = column(header.mark_places)
    if len(counts) > 1:
        counts = whole_numbers(counts)
        if any(map(is_count, counts)) and not all(map(is_count, counts)):
            raise BadMark("One of the two counts is missing. Write 0 if it is none.")
    marks = read_marks(legend, spelling.rules.holes, " " + " ".join(counts)).under(header.labels)
    headed = re.fullmatch(
        "([0-9]{1,9})[.):]?", "".join(tidy(cells[at]) for at in header.places(Column.NUMBER)[:1])
    )
    game = tuple(tidy(cells[place]).lower() for place in header.game_places)
    return Row(guess, marks, int(headed[1]) if headed else number, game=game)
