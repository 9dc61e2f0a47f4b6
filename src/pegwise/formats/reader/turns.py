"""Goes down the lines once, pairing each guess with its marks. Any other line is skipped, or refused."""

import re
from dataclasses import replace
from typing import NamedTuple

from pegwise.core.errors import BadCode, BadWrittenGame
from pegwise.core.marking import MOST_TURNS
from pegwise.core.symbols import Spelling
from pegwise.formats.reader.clauses import CasePattern, Clause, WrittenTurn, or_comment_out
from pegwise.formats.reader.codes import UnknownColour, WrittenCode, code_reader_for
from pegwise.formats.reader.doubts import BadLine, on_line
from pegwise.formats.reader.lines import LONGEST_TURN, MOST_LINES, Line, not_one_game
from pegwise.formats.reader.marks import WrittenMarks, no_marks_error, read_marks
from pegwise.formats.reader.peg_definitions import PegDefinition, read_peg_definitions
from pegwise.formats.reader.tables import Header, may_be_foreign_header, read_header, read_json
from pegwise.formats.reader.tokens import normalise
from pegwise.formats.reader.vocabulary import LABELS, PLACING, VERDICTS, Sense
from pegwise.wording.messages import _, ngettext

_MOST_PEGS = 20  # no real game defines more, and each one slows the reading of every word
_LONGEST_COMMENT = 160  # characters that are looked at
_MOST_COMMENTS = 200
# With the number of holes filled in, this matches a capital, an emoji or a word for each hole.
_LIKE_COLOURS = r"(?:[0-9]+[.)] )?(?:[A-Z\u2580-\U0001faff]{{{0}}}|(?:[a-z]{{3,}}[,:]? ){{{0}}})"
_NUMBER_AFTER_HASH = re.compile(r"[0-9]{1,2}(?:[.):] |[ ,;\t]++(?=\w\w))")


class FoundTurn(NamedTuple):
    """A guess with its marks, and the numbers of the lines where the guess is and where the marks end."""

    written: WrittenTurn
    marks: WrittenMarks
    guess_line: int
    marks_line: int
    copy_of: int | None = None  # an earlier turn's index, where a program lists the game after each guess


class SkippedLine(NamedTuple):
    """A line that is not a turn, or a comment above the turns."""

    number: int
    clause: Clause
    definitions: list[PegDefinition]
    turns_above: int
    is_comment: bool = False
    gives_secret: bool = False


class TurnFinder:
    """Sorts a text's lines into `turns` and `skipped` lines."""

    def __init__(self, spelling: Spelling, pegs: tuple[str, ...], lines: list[Line]) -> None:
        """Read all the lines, raising `BadLine` at the first fault. `pegs` are the names from --key-pegs."""
        self._rules, self._reader, self._pegs = spelling.rules, code_reader_for(spelling), set(pegs)
        self.turns: list[FoundTurn] = []
        self.skipped: list[SkippedLine] = []
        self.header: Header | None = None
        self.foreign_headers: list[int] = []  # line numbers, of unknown words above the first bare counts
        self._patterns: set[CasePattern] = set()  # of the turns, as far as the ends of their guesses
        self._waiting: tuple[WrittenTurn, int] | None = None  # a guess that has no marks yet, and its line
        self._just_skipped: list[SkippedLine] = []  # since the last guess
        unread = [line.text for line in reversed(lines) if line.text]
        for self._line in lines:
            with on_line(self._line.number):
                if self._line.text:
                    unread.pop()
                    self._read_line(self._line.text, unread[-1] if unread else "")
                else:
                    self._read_comment(self._line.comment)
        self._check_no_turn_was_skipped()
        self._check_last_guess_has_marks()

    @property
    def _is_in_game(self) -> bool:
        """Whether reading is between the first guess and a win, where fewer lines may be skipped."""
        return bool(self._waiting or (self.turns and not self.turns[-1].marks.claims_win))

    @property
    def _is_half_marked(self) -> bool:
        """Whether the line above gave one labelled count, so that this line may give the other."""
        marks = self.turns[-1].marks if self.turns and not self._just_skipped else WrittenMarks()
        return marks.are_labelled and len(marks.counts) == 1 and marks.counts[0].number < self._rules.holes

    def _parse_clause(self, text: str) -> Clause:
        return Clause.parse(self._reader, text, self._pegs)

    def _read_comment(self, comment: str) -> None:
        """Read a line that starts with #. It is a comment, unless it is a table's row: `#2,3456,0,1`."""
        text = normalise(comment.partition("#")[0][:_LONGEST_COMMENT])
        if _NUMBER_AFTER_HASH.match(text) and self.header and self.header.columns_before_guess:
            self._read_line(text, "")
        elif _NUMBER_AFTER_HASH.match(text) and self._parse_clause(text).codes:
            raise BadWrittenGame(
                _("That could be a turn or a comment."), _("Start a turn with '1.', and a comment with '# '.")
            )
        elif not self.turns and len(self.skipped) < _MOST_COMMENTS:
            # A comment is never obeyed, but one above the turns may put their usual meaning in doubt.
            clause = self._parse_clause(text)
            definitions = read_peg_definitions(clause.tokens)
            self.skipped.append(SkippedLine(self._line.number, clause, definitions, 0, is_comment=True))

    def _read_line(self, text: str, next_text: str) -> None:
        """Read a line as JSON, a header, a table's row, the marks of the guess above, or else as clauses."""
        if self._line.is_json:
            turns, notes = read_json(self._reader, text, self._pegs, is_first=not self.turns)
            if notes:
                self._skip(self._parse_clause(normalise(notes[:LONGEST_TURN])))
            for turn in turns:
                self._add_turn(turn)
            return
        line = self._parse_clause(text)
        if not self._waiting and (header := read_header(text, line, next_text, self._pegs)):
            self.header = header
        elif self.header and (row := self.header.read_row(text, line, self._pegs)):
            self._add_turn(row)
        elif not self._attach_marks(line):
            for clause in line.split_turns():
                self._read_clause(clause, next_text)

    def _attach_marks(self, line: Clause) -> bool:
        """Give a line's marks to the guess above, and return whether the line was used in that way."""
        if len(line.text) > LONGEST_TURN or not (self._waiting or self.turns):
            return False
        turn, guess_line = self._waiting or (self.turns[-1].written, 0)
        rest = line.without_guess(turn.guess)
        if not rest.has_no_guess or (rest.codes and rest.part(0, rest.codes[0].start).has(Sense.GUESS)):
            return False
        if self._waiting:
            # Garbled marks are refused only if the line can be nothing else.
            may_be_other = rest.codes or not rest.has(Sense.COUNT, Sense.PEG, Sense.SIGN)
            if marks := rest.as_marks() if may_be_other else read_marks(rest.tokens, self._rules.holes):
                self._waiting = None
                self._add_turn(turn._replace(marks=marks), guess_line)
            return marks is not None
        more, last = rest.as_marks(), self.turns[-1]
        if more and more.claims_win and not more.counts:
            self.turns[-1] = last._replace(marks=last.marks._replace(claims_win=True))
            self._skip(line)
            return True
        # Each count may have its own line: `Bulls: 1` and then `Cows: 2`.
        has_room = last.marks.are_labelled and len(last.marks.counts) < (3 if rest.has(*LABELS) else 2)
        is_one_count = more and more.are_unmistakable and more.are_labelled and len(more.counts) == 1
        if not (more and is_one_count and has_room and rest is line and not self._just_skipped):
            return False
        marks = last.marks._replace(counts=last.marks.counts + more.counts)
        self.turns[-1] = last._replace(marks=marks, marks_line=self._line.number)
        return True

    def _read_clause(self, clause: Clause, next_text: str) -> None:
        """Add the clause's turn, or skip the clause if it has no guess that was played."""
        if (code := clause.guess_code) is None:
            self._check_safe_to_skip(clause)
            self._skip(clause)
            return
        before, after = clause.part(0, code.start), clause.part(code.end)
        has_marks = before.gives_marks or replace(after, tokens=after.tokens[:1]).may_be_marks
        if before.announces_secret and not has_marks:
            self._check_last_guess_has_marks()
            self._skip(clause, gives_secret=True)
        elif self._is_unplayed(clause, code, next_text):
            self._skip(clause)
        elif self._is_half_marked and before.gives_marks and before.has(Sense.GUESS):
            raise BadWrittenGame(
                _("These marks may be for the guess above."), _("Put them on their own line.")
            )
        else:
            self._add_turn(clause.as_turn(code))
            self._patterns.add(clause.part(0, code.end).case_pattern)

    def _is_unplayed(self, clause: Clause, code: WrittenCode, next_text: str) -> bool:
        """Return whether a code is in an example, a rule or a title, or is a guess that was rejected."""
        before, is_unmarked = clause.part(0, code.start), not clause.part(code.end).may_be_marks
        is_rule = before.has(Sense.RULE) and not (self._is_in_game or before.has(Sense.GUESS))
        is_example = before.has(Sense.EXAMPLE) and (is_unmarked or clause.codes[1:] or before.has(Sense.RULE))
        if is_rule or is_example:
            return True
        if not is_unmarked or before.gives_marks:
            return False
        reply = self._parse_clause(next_text[:LONGEST_TURN])
        if reply.has(Sense.REJECTED) and not reply.has(Sense.PEG, *PLACING):
            return True
        is_marked_below = reply.has_no_guess and (marks := reply.as_marks()) and marks.are_unmistakable
        return not (self._is_in_game or is_marked_below) and clause.may_be_title(code)

    def _check_safe_to_skip(self, clause: Clause) -> None:
        """Refuse a line in the game that may take back the turn above, or has a count that may be a mark."""
        if not self._is_in_game:
            return
        follows_turn = bool(self.turns) and not (self._just_skipped or clause.has(Sense.RULE))
        if clause.has(Sense.UNDO) or (follows_turn and clause.has(Sense.REJECTED)):
            raise BadWrittenGame(
                _("This line may take back a turn."),
                or_comment_out(_("If so, delete the line and the turn.")),
            )
        counts = {token.name for token in clause.tokens if token.has(Sense.COUNT)}
        is_mark = (counts and clause.has(*LABELS)) or (counts - {"0"} and self._is_half_marked)
        if is_mark and not clause.has(Sense.RULE, Sense.REJECTED):
            raise self._no_guess_error(BadCode)

    def _check_no_turn_was_skipped(self) -> None:
        """Refuse a skipped line that may be a turn. This runs last, to compare each with all the turns."""
        labels = {label for turn in self.turns for label in turn.marks.labels}
        if self.header:
            labels.add(())  # its rows have bare counts
        for number, line, definitions, turns_above, is_comment, _gives_secret in self.skipped:
            is_between = 0 < turns_above < len(self.turns)
            # `Pico: one is misplaced` is a definition, but `A B: one is misplaced` is more like a turn.
            is_lettered = any(len(peg.name) == 1 for peg in definitions) and "=" not in line.text
            is_like_turn = is_between or (is_lettered and line.has(Sense.COUNT))
            if is_comment or (definitions and all(peg.is_clear for peg in definitions) and not is_like_turn):
                continue
            is_row = is_between and self.header and line.has(Sense.COUNT) and not line.has(Sense.RULE)
            if is_row or line.may_be_damaged_turn(self._patterns, labels, is_between or not self.turns):
                unknown = self._rules.colours and re.match(_LIKE_COLOURS.format(self._rules.holes), line.text)
                raise BadLine(number, self._no_guess_error(UnknownColour if unknown else BadCode))

    def _no_guess_error(self, kind: type[BadCode]) -> BadCode:
        cure = or_comment_out(_("Write each guess before its marks."))
        # Translators: The board is given by the name that is typed for it, such as classic or 4x6.
        return kind(_("These marks have no guess on the {board} board.", board=self._rules.name), cure)

    def _check_last_guess_has_marks(self) -> None:
        if self._waiting:
            raise BadLine(self._waiting[1], no_marks_error(or_comment_out()))

    def _skip(self, clause: Clause, *, gives_secret: bool = False) -> None:
        """Record a clause as skipped. If it is above the turns, learn the names of pegs that it defines."""
        defined = read_peg_definitions(clause.tokens) if clause.has(*VERDICTS) else []
        skipped = SkippedLine(self._line.number, clause, defined, len(self.turns), gives_secret=gives_secret)
        self.skipped.append(skipped)
        self._just_skipped.append(skipped)
        if not self.turns:
            self._pegs.update([peg.name for peg in defined if peg.is_clear][: _MOST_PEGS - len(self._pegs)])

    def _add_turn(self, turn: WrittenTurn, guess_line: int = 0) -> None:
        """Add a turn, or hold its guess until marks come. Give `guess_line` if the guess was further up."""
        if not guess_line:
            above = self._just_skipped[-2:]
            if not (self.header or any(found.marks.are_bare for found in self.turns)):
                self.foreign_headers += [line.number for line in above if may_be_foreign_header(line.clause)]
            for line in reversed(above):
                turn = _apply_heading(turn, line.clause)
        self._just_skipped = []
        played = [(index, found.written) for index, found in enumerate(self.turns) if found.copy_of is None]
        copy_of = None
        for number, (index, earlier) in enumerate(played, 1):
            is_listed_again = self._waiting or turn.number == (earlier.number or number)
            if turn.marks and turn.guess == earlier.guess and is_listed_again:
                copy_of = index
        if copy_of is None:
            self._check_last_guess_has_marks()
        if turn.marks is None:
            self._waiting = turn, self._line.number
            return
        marks = turn.marks.with_column_labels(self.header.labels if self.header else ())
        self.turns.append(FoundTurn(turn, marks, guess_line or self._line.number, self._line.number, copy_of))
        if len(played) + (copy_of is None) > MOST_TURNS or len(self.turns) > MOST_LINES:
            raise not_one_game(
                ngettext("That is more than {count} turn.", "That is more than {count} turns.", MOST_TURNS)
            )


def _apply_heading(turn: WrittenTurn, heading: Clause) -> WrittenTurn:
    """Fill in a turn's missing number and owner from a heading such as `Round 2` or `Ann's turn`."""
    if not heading.has(Sense.TURN, Sense.GUESS, Sense.PLAYER) or len(heading.tokens) >= 7:
        return turn
    owner = turn.owner or (heading.owner if len(heading.tokens) < 4 else frozenset())
    return turn._replace(number=heading.turn_number if turn.number is None else turn.number, owner=owner)
