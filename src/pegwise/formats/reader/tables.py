"""Reads tables and JSON, where labels stand apart from their values."""

import csv
import json
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from pegwise.core.errors import BadMark, BadWrittenGame
from pegwise.formats.reader.clauses import Clause, WrittenTurn, or_comment_out
from pegwise.formats.reader.codes import CodeReader, read_guess
from pegwise.formats.reader.lines import LONGEST_TURN, MOST_LINES, check_turn_length, not_one_game
from pegwise.formats.reader.marks import (
    Label,
    WrittenCount,
    WrittenMarks,
    label_of,
    no_marks_error,
    read_marks,
)
from pegwise.formats.reader.tokens import MOST_TOKENS, normalise, senses_of, tidy, tokenise
from pegwise.formats.reader.vocabulary import PLACING, USUAL_PEGS, VERDICTS, Sense
from pegwise.wording.messages import _, ngettext

_SPACE = " "
_MOST_COLUMNS = 100
_LONGEST_TITLE = 50
_HOLE = re.compile(r"(?:(?:hole|peg|pos|position|slot|colou?r|digit|guess|[cdghp])[ _]?)?([0-9]{1,2})|[a-l]")
_WHOLE_NUMBER = re.compile(r"^([0-9]+)[.,]0+$")  # the .0 that a spreadsheet adds is no blank
_NEVER_IN_HEADER = re.compile(r"[0-9]{4}|^[^?]*[!?]$|^\$ |\b([Tt]he|[Yy]our?)\b")
_IN_TITLES = ("mastermind", "pegwise", "club", "night", "lets")  # and in no header, in any language
_AGAINST = ("v", "vs", "versus", "against")
_IN_SENTENCES = ("and", "the", "to", "is", "are", "your")  # and in no header
_LISTS_OF_TURNS = ("turns", "moves", "guesses", "history", "rounds", "attempts", "tries", "steps", "rows")


class Header(NamedTuple):
    """A table's header: which columns hold what. Columns count from 0."""

    delimiter: str
    width: int
    guess_columns: list[list[int]]  # where the guess may be, likeliest first; any other may number the turn
    mark_columns: list[int]
    labels: tuple[Label, ...]  # of the counts, if the titles give them
    game_columns: list[int]  # that tell one game's turns from another's

    @property
    def columns_before_guess(self) -> int | None:
        """How many columns stand before the guess, or None unless the marks come straight after the guess."""
        columns = self.guess_columns[0] + self.mark_columns
        return columns[0] if columns == list(range(columns[0], columns[0] + len(columns))) else None

    def read_row(self, text: str, line: Clause, pegs: Collection[str]) -> WrittenTurn | None:
        """Return the turn in a row under this header, or None if the line is better read as ordinary text."""
        cells, is_spaced = split_cells(text, self.delimiter), self.delimiter == _SPACE
        is_sign_off = (is_spaced or len(cells) < 3) and line.has(Sense.SECRET, Sense.WIN)
        if is_sign_off or not (line.codes or line.has(Sense.COUNT, Sense.NUMBER)):
            return None
        if not is_spaced and max(self.guess_columns[0]) + 1 < len(cells) < self.width:
            cells += [""] * (self.width - len(cells))
        # With spaces between them, a guess or its marks may take several cells.
        lead = self.columns_before_guess
        may_spread = is_spaced and lead is not None and self.mark_columns[-1] == self.width - 1
        if len(cells) == self.width and not may_spread:
            return self.read_cells(line.reader, cells, pegs)
        if lead is None:
            cause = ngettext(
                "That is {count} column, and the header has {needed}.",
                "That is {count} columns, and the header has {needed}.",
                len(cells),
                needed=self.width,
            )
            raise BadWrittenGame(cause, _("Give each row the header's columns."))
        rest = Clause.parse(line.reader, self.delimiter.join(cells[lead:]), pegs)
        if not (lead and len(cells) >= self.width and rest.guess_code):
            return None
        number = _find_turn_number(cells[column] for column, *_rest in self.guess_columns if column < lead)
        return rest.as_turn(rest.guess_code)._replace(number=number)

    def read_cells(self, reader: CodeReader, cells: list[str], pegs: Collection[str]) -> WrittenTurn:
        """Return the turn in a row that has exactly one cell for each of the header's columns."""
        cells = [_WHOLE_NUMBER.sub(r"\1", cell) for cell in cells]
        candidates = [" ".join(cells[column] for column in columns) for columns in self.guess_columns]
        guess = next((written for written in candidates if len(written) >= reader.holes), candidates[0])
        candidates.remove(guess)
        counts = [cells[column] for column in self.mark_columns]
        check_turn_length(len(text := " ".join(counts)))
        if any(map(str.isdigit, counts)) and not all(counts):
            raise BadMark(_("One of the two counts is missing."), _("Write both counts, even if one is 0."))
        numbers = tuple(WrittenCount((), int(count)) for count in counts if re.fullmatch("[0-9]{1,2}", count))
        are_bare = len(numbers) == len(counts) == len(self.labels)
        marks = WrittenMarks(numbers) if are_bare else read_marks(tokenise(text, pegs), reader.holes)
        if marks is None:
            raise no_marks_error()
        owner = frozenset(f"{i}:{cells[i].lower()}" for i in self.game_columns if cells[i])
        guess = read_guess(reader.spelling, guess)
        return WrittenTurn(guess, marks.with_column_labels(self.labels), _find_turn_number(candidates), owner)


def _find_turn_number(cells: Iterable[str]) -> int | None:
    """Return the number in the first cell that holds only a turn's number, such as `3` or `3.`, or None."""
    numbers = (re.fullmatch("([0-9]{1,2})[.):]?", cell) for cell in cells)
    return next((int(found[1]) for found in numbers if found), None)


def detect_delimiter(line: str) -> str:
    """Return the commonest of tab, bar, semicolon and comma in a line, or a space if it has none of them."""
    return max("\t|;,", key=line.count) if any(char in line for char in "\t|;,") else _SPACE


def split_cells(line: str, delimiter: str) -> list[str]:
    if delimiter == _SPACE:
        return line.split()
    rows = csv.reader([line.strip(" |")], delimiter=delimiter, skipinitialspace=True)
    return [tidy(cell).removeprefix("=") for cell in next(rows)]


def read_header(text: str, line: Clause, next_text: str, pegs: Collection[str]) -> Header | None:
    """Return a line as a table's header, if it can be nothing else or has counts below it. Otherwise None."""
    if len(line.tokens) > MOST_TOKENS or not line.has(Sense.GUESS, Sense.CODE, *VERDICTS):
        return None
    delimiter = detect_delimiter(text)
    titles = _split_spaced_titles(text, line) if delimiter == _SPACE else split_cells(text, delimiter)
    header = _assign_columns(titles, delimiter, line.reader.holes, pegs)
    has_value = re.search(r"[:=] ?[0-9]", text)
    if header is None or has_value or (line.codes and len(header.guess_columns[0]) == 1):
        return None
    below, names_guess = split_cells(next_text[:LONGEST_TURN], delimiter), line.has(Sense.GUESS)
    is_over_counts = all(i < len(below) and below[i][:1].isdigit() for i in header.mark_columns)
    if line.codes and is_over_counts and delimiter == _SPACE and not (names_guess or line.has(Sense.EXACT)):
        # Translators: The slots hold the English words that a table's header must have.
        cure = _("Label the marks {exact} and {misplaced}.", exact="exact", misplaced="misplaced")
        raise BadWrittenGame(_("That could be a header or a turn."), cure)
    senses = line.senses | {USUAL_PEGS.get(word.name) for label in header.labels for word in label}
    if len(header.labels) == 1 and is_over_counts and Sense.MISPLACED in senses:
        raise BadMark(
            _("That header has no column for the exact marks."), _("Give each count its own column.")
        )
    # `1,2,3,4,black,white` could be a turn, and `Guess: | white` one that has lost its guess.
    if line.codes or line.has(Sense.COUNT) or len(header.labels) == 1 or ":" in text:
        return header if is_over_counts else None
    is_labelled = sum(bool(senses_of(label) & VERDICTS) for label in header.labels) > 1
    looks_like_table = is_labelled if delimiter == _SPACE else len(below) > 1
    is_unmistakable = names_guess and (looks_like_table or not line.has(Sense.UNKNOWN))
    if is_unmistakable:
        return header
    has_title_word = any(word.name in _IN_TITLES for word in line.tokens)
    is_title = delimiter == _SPACE and has_title_word and not is_labelled
    if is_title or not is_over_counts or len(below) != header.width:
        return None
    # A title may have a word for each cell of `1122 1 0`, but with its word for a guess over a count.
    guess_cells = ("".join(below[column] for column in columns) for columns in header.guess_columns)
    return header if delimiter != _SPACE or any(len(cell) > 1 for cell in guess_cells) else None


def may_be_foreign_header(line: Clause) -> bool:
    """Return whether a line's unknown words may label the counts below, as `Tirada Picas Fijas` does.

    A date, a cheer, a question, a command and an English title label nothing.
    """
    words = [token for token in line.tokens if not token.has(Sense.COUNT, Sense.ASIDE)]
    unknown = [word for word in words if word.has(Sense.UNKNOWN) and word.name not in _IN_TITLES]
    if not 1 < len(unknown) <= MOST_TOKENS or _NEVER_IN_HEADER.search(line.text):
        return False
    has_two_names = [word.text.islower() for word in words] == [False, True, False]
    is_joined = has_two_names and (words[1].has(Sense.FILLER) or words[1].name in _AGAINST)
    if is_joined and words[0].gap_after == " ":  # `Ann vs Bob`
        return False
    ends_in_unknown = unknown[-2:] == words[-2:] and not (line.has(Sense.FILLER) and " " in line.text)
    return ends_in_unknown or (2 * len(unknown) > len(words) and not line.has(Sense.GAME))


def _assign_columns(
    titles: Sequence[str], delimiter: str, holes: int, pegs: Collection[str]
) -> Header | None:
    """Work out from their titles which columns hold the guess and the marks. Return None if none do."""
    hole_columns = _find_hole_columns(titles, holes)
    if any(title.isdigit() for column, title in enumerate(titles) if column not in hole_columns):
        return None
    words = [tokenise(title[:_LONGEST_TITLE], pegs) for title in titles[:_MOST_COLUMNS]]
    free = {column: senses_of(tokens) for column, tokens in enumerate(words) if column not in hole_columns}

    def claim_columns(*senses: Sense) -> list[int]:
        """Return the free columns whose titles have any of these senses, and count them as taken."""
        return [column for column in list(free) if not free[column].isdisjoint(senses) and free.pop(column)]

    marks, vague_marks = claim_columns(Sense.PEG, *PLACING), claim_columns(*VERDICTS)
    marks += vague_marks if len(marks) < 2 else []
    guesses = sorted(claim_columns(Sense.GUESS), key=lambda column: titles[column].lower() != "guess")
    both_marks, games = claim_columns(Sense.MARKS), claim_columns(Sense.GAME, Sense.SECRET, Sense.PLAYER)
    guesses += claim_columns(Sense.CODE)
    numbers, unknown = claim_columns(Sense.TURN, Sense.NUMBERING), claim_columns(Sense.UNKNOWN, Sense.VAGUE)
    if not (guesses or hole_columns) and len(marks) > 1:
        guesses, unknown = unknown[:1] or numbers[-1:], unknown[1:]
    guess_columns = [hole_columns] if hole_columns else []
    for first in guesses:
        spans_holes = titles[first + 1 : first + holes] == [""] * (holes - 1)  # `Guess,,,,Black,White`
        guess_columns.append(list(range(first, first + holes)) if spans_holes else [first])
    if not guess_columns:
        return None
    guess_columns += [[column] for column in numbers]
    verdicts = [word for column in marks for word in words[column] if word.senses & VERDICTS]
    labels: list[Label] = []
    if len(marks) == 1 and len(verdicts) == 2 and not senses_of(verdicts) & {Sense.RIGHT, Sense.PLACE}:
        labels = [(word,) for word in verdicts]  # `white/black`
    elif len(marks) < 2 and len(both_marks) == 1:
        marks = both_marks
    else:
        spare = both_marks + sorted(unknown, key=lambda column: column < guess_columns[0][0])
        marks = sorted(marks + spare[: max(0, 2 - len(marks))])
        if len(marks) < 2 and not verdicts:
            return None
        for title in (words[column] for column in marks):
            labels.append(label_of(title) or tuple(word.with_only(Sense.UNKNOWN) for word in title))
    return Header(delimiter, len(titles), guess_columns, marks, tuple(labels), games)


def _split_spaced_titles(text: str, line: Clause) -> list[str]:
    """Split a header into titles at wide gaps, or else at spaces, keeping `White pegs` as one title."""
    if len(wide := re.split(" {2,}", text.strip())) > 2:
        return wide
    if any(token.name in _IN_SENTENCES or ":" in token.gap_after for token in line.tokens):
        return []
    starts = [0]
    for word in line.tokens[1:]:
        continues_title = word.has(Sense.PLACE, Sense.SYMBOL) or word.name in ("pegs", "matches", "№")
        if " " in word.gap_before and not continues_title:
            starts.append(word.start)
    return [line.text[start:end].strip() for start, end in zip(starts, [*starts[1:], None], strict=True)]


def _find_hole_columns(titles: Sequence[str], holes: int) -> list[int]:
    """Return the column of each hole, from titles such as `p1,p2,p3` or `A,B,C`, or [] if there are none."""
    columns: dict[int, int] = {}
    for column, title in enumerate(titles):
        if found := _HOLE.fullmatch(title.lower()):
            columns.setdefault(int(found[1]) if found[1] else ord(found[0]) - ord("a") + 1, column)
    numbers = range(1, holes + 1)
    has_room_for_marks = sum(title.lower() != "guess" for title in titles) > holes
    return [columns[hole] for hole in numbers] if has_room_for_marks and columns.keys() >= {*numbers} else []


def read_json(reader: CodeReader, text: str, pegs: set[str], is_first: bool) -> tuple[list[WrittenTurn], str]:
    """Return the turns in a line of JSON, and any words beside them that may label their counts."""
    try:
        # An object is loaded as a tuple of pairs, so that a name given twice isn't lost.
        value = json.loads(text.strip().rstrip(","), object_pairs_hook=tuple, parse_int=str, parse_float=str)
        items = _find_turn_items(value, is_first)
        others = _flatten_fields(value) if any(isinstance(item, list) for item in items) else ()
        notes = [cell for key, cell in others if key not in _LISTS_OF_TURNS and re.search(r"\D[ ,/]\D", cell)]
        return [_read_json_turn(reader, item, pegs) for item in items[: MOST_LINES + 1]], ", ".join(notes)
    except (json.JSONDecodeError, RecursionError):
        raise BadWrittenGame(
            _("That JSON is cut short or mistyped."), _("Put each object on one line.")
        ) from None


def _read_json_turn(reader: CodeReader, item: object, pegs: Collection[str]) -> WrittenTurn:
    """Read one turn from JSON: an object as if it were a table's row, and anything else as a line of text."""
    fields = list(islice(_flatten_fields(item), _MOST_COLUMNS))
    if header := _assign_columns([name for name, _cell in fields], ",", reader.holes, pegs):
        cells = [tidy(normalise(cell[: LONGEST_TURN + 1])) for _name, cell in fields]
        return header.read_cells(reader, cells, pegs)
    check_turn_length(len(text := "" if fields else json.dumps(item, ensure_ascii=False)))
    line = Clause.parse(reader, normalise(text), pegs)
    if line.guess_code and (turn := line.as_turn(line.guess_code)).marks:
        return turn
    raise BadWrittenGame(_("A turn in that JSON lacks its guess or its marks."), or_comment_out())


def _find_turn_items(value: object, is_first: bool) -> list[object]:
    """Return the JSON values that are each one turn: a list's items, an object's list, or the value alone."""
    if isinstance(value, list):
        return value
    fields = dict(value) if isinstance(value, tuple) else {}
    lists = [field for name, field in fields.items() if name in _LISTS_OF_TURNS and isinstance(field, list)]
    # In Pegwise's own report, the guess beside the turns is advice.
    if lists and "guess" in fields and "turns" not in fields:
        raise BadWrittenGame(
            _("That has both a guess and a list of turns."), _("Put every turn in the list.")
        )
    if lists and not is_first:
        raise not_one_game(_("A second game seems to start here."))
    return lists[0] if lists else [value]


def _flatten_fields(value: object) -> Iterator[tuple[str, str]]:
    """Yield a JSON object's names with their values as text, and those of any object inside it."""
    for name, field in value if isinstance(value, tuple) else ():
        if isinstance(field, tuple):
            yield from _flatten_fields(field)
        elif isinstance(field, list):
            yield name, ", ".join("_" if item is None else str(item) for item in field) or "none"
        else:
            yield name, "" if field is None else str(field)
