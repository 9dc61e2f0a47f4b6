"""Taking a game's lines in order. Each is read, passed over as a note, or refused."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from pegwise.core.errors import BadCode, BadInput, BadMark, BadWrittenGame
from pegwise.core.marking import MOST_TURNS, Mark, Turn
from pegwise.core.rules import AMIGA
from pegwise.core.symbols import Spelling
from pegwise.reader.asides import ends_game, takes_back, whose
from pegwise.reader.codes import codes_in
from pegwise.reader.comments import may_be_header, refuse_signed_turn, without_comment
from pegwise.reader.header import SPACES, Header, cells_of, delimiter_of, read_header
from pegwise.reader.legend import Legend
from pegwise.reader.marks import NO_MARKS, Marks, looks_like_marks, read_marks
from pegwise.reader.notes import Stage, gives_secret, is_note
from pegwise.reader.prompts import after_prompts, split_number
from pegwise.reader.rows import check_labels, heads_counts, is_json, read_json, read_row
from pegwise.reader.settling import settle
from pegwise.reader.symbols import StrangeColour
from pegwise.reader.text import LONGEST_TURN, is_blank, tidy, tidy_turn
from pegwise.reader.turns import Row, is_turn, read_answer
from pegwise.reader.vocabulary import is_filler, is_known, may_speak_of_marks, words_of

MOST_TEXT = 100_000  # characters outside comments and JSON: the closest reading is of prose

_IF_NOTE = " If the line is a note, start it with #."


class BadLine(BadWrittenGame):
    def __init__(self, place: int, cause: object) -> None:
        super().__init__(str(cause))
        self.place = place


class Written(NamedTuple):
    row: Row
    line: int  # of its guess
    last_line: int  # of its marks


@contextmanager
def on_line(place: int) -> Iterator[None]:
    try:
        yield
    except BadLine:
        raise
    except BadInput as error:
        raise BadLine(place, error) from None


class Reader:
    def __init__(self, spelling: Spelling, legend: Legend, is_board_chosen: bool) -> None:
        self.spelling, self.legend, self.holes = spelling, legend, spelling.rules.holes
        self.is_board_chosen = is_board_chosen
        self.header: Header | None = None
        self.written: list[Written] = []
        self.skipped: list[int] = []
        self.notes: list[str] = []  # since the last turn
        self._room = MOST_TEXT

    def read(self, place: int, line: str, below: str) -> None:
        """Take a line that isn't empty. `below` is the next such line."""
        if is_json(line):
            for row in read_json(self.spelling, self.legend, line):
                self._add(place, row)
        elif is_blank(text := without_comment(line, self.header)):
            self._read_comment(place, line)
        else:
            self._room -= len(text.strip(" \t,;"))
            if self._room < 0:
                raise BadWrittenGame(f"That is over {MOST_TEXT:,} characters. Give one game at a time.")
            if not (self._read_marks(place, text) or self._read_header(text, below)):
                self._read_turn(place, text)

    def turns(self) -> Iterator[tuple[Written, Turn]]:
        """Marks are settled last, since any turn's may show what a name in another's means."""
        every = [each.row.marks for each in self.written if each.row.marks]
        for each in self.written:
            with on_line(each.last_line):
                if (marks := each.row.marks) is None:
                    raise BadMark(NO_MARKS)
                if each.row.may_be_short and any(other.are_bare for other in every):
                    raise BadMark("That may be a short guess and two counts. Write both counts: 0 0.")
                company = {
                    name for other in every if other.are_pegs == marks.are_pegs for name in other.names
                }
                mark = settle(self.spelling.rules, self.legend, marks, company)
            yield each, Turn(each.row.guess, mark)

    @property
    def _waiting(self) -> Written | None:
        """The last guess, if its marks are still to come."""
        return self.written[-1] if self.written and self.written[-1].row.marks is None else None

    @property
    def _stage(self) -> Stage:
        if self.header:
            return Stage.IN_MARKS
        marks = self.written[-1].row.marks if self.written else None
        if not self.written or self._settled(marks) == (self.holes, 0):
            return Stage.OUTSIDE
        is_half = marks and marks.are_counted and len(marks.tallies) == 1 and not self.notes
        return Stage.IN_MARKS if is_half else Stage.IN_GAME

    def _settled(self, marks: Marks | None) -> Marks | Mark | None:
        """What marks come to, if that is clear without the other turns."""
        with suppress(BadInput):
            return marks and settle(self.spelling.rules, self.legend, marks)
        return marks

    def _read_comment(self, place: int, line: str) -> None:
        """A comment is never obeyed, but one above the turns may put their usual meaning in doubt."""
        refuse_signed_turn(self.spelling, self.legend, line)
        if self.written or self.header:
            return
        header = read_header(self.spelling, self.legend, line) if may_be_header(line) else None
        if header and header.labels_marks:
            self.header = header
            return
        if not may_speak_of_marks(line):
            return
        remark = tidy(line.partition("#")[2][:LONGEST_TURN])
        self.legend.take_key(place, remark, obey=False)
        if sum(word.isalpha() and not is_known(word) for word in words_of(remark)) <= 1:
            self.legend.take_order(place, remark)

    def _read_marks(self, place: int, line: str) -> bool:
        """Marks for the guess above, or the rest of them: `Bulls: 1` and then `Cows: 2`."""
        if not self.written or self.notes or is_turn(self.spelling, self.legend, line):
            return False
        row, first, _ = self.written[-1]
        try:
            marks = self._marks_below(row, " " + tidy_turn(line))
        except BadInput:
            return False
        if row.marks:
            are_whole = row.marks == Marks.of(0, 0) or marks == Marks.of(self.holes, 0)
            if are_whole or not (row.marks.are_counted and marks.are_counted):
                return False
            marks = Marks(row.marks.tallies + marks.tallies)
        if len(marks.tallies) > 3:
            return False
        labelled = marks.under(self.header.labels) if self.header else marks
        self.written[-1] = Written(row._replace(marks=labelled), first, place)
        return True

    def _marks_below(self, row: Row, text: str) -> Marks:
        """They may repeat their turn's number. A prompt shows that `Guess: BBBB` is no marks."""
        number, rest = split_number(text)
        if number is not None and number == row.number and rest.strip():
            text = rest
        if re.match(r"\W*(?:\w+ )*guess\b", text, re.IGNORECASE) and any(codes_in(self.spelling, text)):
            raise BadMark(NO_MARKS)
        if row.marks and not looks_like_marks(self.legend, self.holes, text):
            raise BadMark(NO_MARKS)
        return read_answer(self.spelling, self.legend, row.guess, text)

    def _read_header(self, line: str, below: str) -> bool:
        header = read_header(self.spelling, self.legend, line, below)
        if header is None or self._is_turn_after_all(header, line, below):
            return False
        check_labels(header)
        self.header = header
        return True

    def _is_turn_after_all(self, header: Header, line: str, below: str) -> bool:
        """`1,2,3,4,black,white` reads both ways. It is a header if counts stand below its marks."""
        is_named = "guess" in header.titles
        if (is_named and header.delimiter != SPACES) or not is_turn(self.spelling, self.legend, line):
            return False
        if not (header.labels_marks and heads_counts(header, below)) or split_number(tidy(line))[0]:
            return True
        if header.delimiter == SPACES and not is_named and "exact" not in header.titles:
            raise BadWrittenGame(
                "That could be a header or a turn. Label the marks exact and misplaced, or count them."
            )
        return False

    def _read_turn(self, place: int, line: str) -> None:
        try:
            row = read_row(self.spelling, self.legend, line, self.header)
            if row.marks is None and gives_secret(self.spelling, tidy(line)):
                raise BadCode("That gives the secret beside something else. Start the line with #.")
        except BadInput as error:
            self._pass_over(place, tidy(line), error)
            return
        if self.notes and not (self.written or self.header) and _could_head(self.notes[-1], line):
            self.legend.order_doubted_on = self.skipped[-1]
        if self._is_recap(row):
            self.skipped.append(place)
        else:
            self._add(place, row if self.header else row._replace(game=whose(self.notes, tidy(line))))

    def _add(self, place: int, row: Row) -> None:
        if waiting := self._waiting:
            # Many programs repeat the guess beside its marks.
            if row.marks is None or row.guess != waiting.row.guess:
                raise BadLine(waiting.line, NO_MARKS)
            self.written[-1] = Written(waiting.row._replace(marks=row.marks), waiting.line, place)
        else:
            self._refuse_second_game(row)
            self.written.append(Written(row, place, place))
        self.notes = []
        if len(self.written) > MOST_TURNS:
            raise BadWrittenGame(f"That is more than {MOST_TURNS} turns. Give a file that holds one game.")

    def _is_recap(self, row: Row) -> bool:
        """Some programs list the game so far after each guess. A guess played twice has a new number."""
        waiting = self._waiting
        return any(
            (waiting and waiting.row.guess != row.guess)
            or (row.number == number and other.number in (None, number))
            for number, (other, *_) in enumerate(self.written, 1)
            if other.marks
            and other.guess == row.guess
            and self._settled(other.marks) == self._settled(row.marks)
        )

    def _refuse_second_game(self, row: Row) -> None:
        """Turns at two codes would be taken for one game's. So would `Your guess` and `Computer's guess`."""
        if self.written and any(ends_game(note) or gives_secret(self.spelling, note) for note in self.notes):
            raise BadWrittenGame("A second game seems to start above this turn. Give one game at a time.")
        for other, line, _ in self.written:
            differs = any(len({*pair} - {""}) > 1 for pair in zip(other.game, row.game, strict=False))
            if differs or (other.speaker != row.speaker and max(len(other.speaker), len(row.speaker)) == 1):
                raise BadWrittenGame(
                    f"This guess and the one on line {line} may be from two players or two games. "
                    "Keep the turns at one code, without the names."
                )

    def _pass_over(self, place: int, line: str, error: BadInput) -> None:
        """Skip a line that isn't a turn if it is a note, and otherwise say what is wrong with it."""
        stage = self._stage
        if waiting := self._waiting:
            if not all(map(is_filler, words_of(line, "-"))):
                raise self._why_no_marks(waiting, line, error)
        elif is_note(self.spelling, self.legend, line, stage):
            self.notes.append(line)
        else:
            raise BadWrittenGame(self._cause_and_cure(line, error))
        self.skipped.append(place)
        if may_speak_of_marks(line):
            self.legend.take_key(place, line, obey=not self.written)
            if not self.written:
                self.legend.take_order(place, line)

    def _why_no_marks(self, waiting: Written, line: str, error: BadInput) -> BadInput:
        if not any(codes_in(self.spelling, line)) and not is_note(
            self.spelling, self.legend, line, Stage.IN_MARKS
        ):
            try:
                read_marks(self.legend, self.holes, f" {line[:LONGEST_TURN]}")
            except BadMark as fault:
                return fault
        return BadLine(waiting.line, NO_MARKS)

    def _cause_and_cure(self, line: str, error: BadInput) -> str:
        if self.written and takes_back(line):
            return f"That may take back a turn. Delete both if it does.{_IF_NOTE}"
        if isinstance(error, BadCode) and not self.header:
            rest = after_prompts(self.spelling, line)
            codes = list(codes_in(self.spelling, rest))
            if looks_like_marks(self.legend, self.holes, f" {line[:LONGEST_TURN]}"):
                return f"These marks have no guess. Put it before them, or on the line above.{_IF_NOTE}"
            if any(code.is_whole and any(map(str.isalnum, rest[: code.start])) for code in codes[:2]):
                return f"Something stands before the guess. Leave only a turn number, such as '3.'.{_IF_NOTE}"
        cause = str(error)
        if isinstance(error, StrangeColour):
            cause += " Or name your own colours with --symbols."
        if isinstance(error, BadCode) and not self.is_board_chosen:
            return f"{cause} If the board isn't {AMIGA.name}, name it with --board."
        return cause + _IF_NOTE if re.match(r"[^\W0-9]{3}", line) else cause


def _could_head(note: str, row: str) -> bool:
    """Whether a title is really a header in words that we don't know: it has a label for each cell."""
    delimiter = delimiter_of(row)
    # A note is tidy, so its tabs have become spaces.
    titles = cells_of(note, SPACES if delimiter == "\t" else delimiter)
    if len(titles) != len(cells_of(row, delimiter)) or not all(
        re.search(r"[^\W0-9]", each) for each in titles[-2:]
    ):
        return False
    words = words_of(note)
    is_sentence = any(is_filler(word) and word != "guess" for word in words)
    return len(titles) > 2 and (delimiter != SPACES or ("guess" in words and not is_sentence))
