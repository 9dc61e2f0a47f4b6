"""Going down the lines once, pairing each guess with its marks. Any other line is passed over, or refused."""

import re
from dataclasses import replace
from typing import NamedTuple

from pegwise.core.errors import BadCode, BadWrittenGame
from pegwise.core.marking import MOST_TURNS
from pegwise.core.symbols import Spelling
from pegwise.formats.reader.clauses import IF_NO_TURN, Clause, Shape, WrittenTurn
from pegwise.formats.reader.codes import Code, StrangeColour, symbols_of
from pegwise.formats.reader.definitions import Definition, read_key
from pegwise.formats.reader.doubts import BadLine, on_line
from pegwise.formats.reader.lines import LONGEST_TURN, MOST_LINES, ONE_GAME, Line
from pegwise.formats.reader.marks import Marks, no_marks, read_marks
from pegwise.formats.reader.tables import Header, may_be_header, read_header, read_json
from pegwise.formats.reader.tokens import normal
from pegwise.formats.reader.vocabulary import LABELS, PLACING, VERDICTS, Sense

_MOST_PEGS = 20  # no real key has more, and each one slows the reading of every word
_LONGEST_COMMENT = 160  # characters that are looked at
_MOST_COMMENTS = 200
_ADD_GUESS = f"Put it before them, or on the line above. {IF_NO_TURN}"
_COLOURS = r"(?:[0-9]+[.)] )?(?:[A-Z\u2580-\U0001faff]{{{0}}}|(?:[a-z]{{3,}}[,:]? ){{{0}}})"  # for each hole
_SIGNED_NUMBER = re.compile(r"[0-9]{1,2}(?:[.):] |[ ,;\t]++(?=\w\w))")


class Pair(NamedTuple):
    """A guess with its marks, and their lines."""

    turn: WrittenTurn
    marks: Marks
    place: int
    last_place: int
    repeats: int | None = None  # an earlier pair, where a program lists the game so far after each guess


class Remark(NamedTuple):
    """A line that was passed over, or a comment above the turns."""

    place: int
    line: Clause
    key: list[Definition]
    pairs_above: int
    is_comment: bool = False
    gives_secret: bool = False


class Pairing:
    def __init__(self, spelling: Spelling, pegs: tuple[str, ...], lines: list[Line]) -> None:
        self._rules, self._symbols, self._pegs = spelling.rules, symbols_of(spelling), set(pegs)
        self.pairs: list[Pair] = []
        self.remarks: list[Remark] = []
        self.header: Header | None = None
        self.strange_headers: list[int] = []  # lines of unknown words above the first bare counts
        self._shapes: set[Shape] = set()  # of the turns, as far as the ends of their guesses
        self._waiting: tuple[WrittenTurn, int] | None = None  # a guess that has no marks yet, and its line
        self._passed: list[Remark] = []  # since the last guess
        texts = [line.text for line in reversed(lines) if line.text]
        for self._line in lines:
            with on_line(self._line.place):
                if self._line.text:
                    texts.pop()
                    self._read_line(self._line.text, texts[-1] if texts else "")
                else:
                    self._read_comment(self._line.comment)
        self._check_no_turn_is_lost()
        self._check_not_waiting()

    @property
    def _is_in_game(self) -> bool:
        """Between the first turn and a win, less is passed over."""
        return bool(self._waiting or (self.pairs and not self.pairs[-1].marks.claims_win))

    @property
    def _is_half_marked(self) -> bool:
        """Whether the line above gave one labelled count, so that this one may give the other."""
        marks = self.pairs[-1].marks if self.pairs and not self._passed else Marks()
        return marks.are_labelled and len(marks.tallies) == 1 and marks.tallies[0].number < self._rules.holes

    def _clause(self, text: str) -> Clause:
        return Clause.of(self._symbols, text, self._pegs)

    def _read_comment(self, comment: str) -> None:
        """A comment is never obeyed, but one above the turns may put their usual meaning in doubt."""
        text = normal(comment.partition("#")[0][:_LONGEST_COMMENT])
        if _SIGNED_NUMBER.match(text) and self.header and self.header.lead:
            self._read_line(text, "")
        elif _SIGNED_NUMBER.match(text) and self._clause(text).codes:
            raise BadWrittenGame("That could be a turn or a comment.", "Start it with '1.', or with '# '.")
        elif not self.pairs and len(self.remarks) < _MOST_COMMENTS:
            line = self._clause(text)
            self.remarks.append(Remark(self._line.place, line, read_key(line.tokens), 0, is_comment=True))

    def _read_line(self, text: str, below: str) -> None:
        if self._line.is_json:
            turns, notes = read_json(self._symbols, text, self._pegs, is_first=not self.pairs)
            if notes:
                self._pass_over(self._clause(normal(notes[:LONGEST_TURN])))
            for turn in turns:
                self._add(turn)
            return
        line = self._clause(text)
        if not self._waiting and (header := read_header(text, line, below, self._pegs)):
            self.header = header
        elif self.header and (row := self.header.read_row(text, line, self._pegs)):
            self._add(row)
        elif not self._read_marks_below(line):
            for clause in line.split():
                self._read_clause(clause, below)

    def _read_marks_below(self, line: Clause) -> bool:
        """Marks for the guess above, or the rest of them: `Bulls: 1` and then `Cows: 2`."""
        if len(line.text) > LONGEST_TURN or not (self._waiting or self.pairs):
            return False
        turn, place = self._waiting or (self.pairs[-1].turn, 0)
        rest = line.without(turn.guess)
        if not rest.has_no_guess or (rest.codes and rest.part(0, rest.codes[0].start).has(Sense.GUESS)):
            return False
        if self._waiting:
            may_be_other = rest.codes or not rest.has(Sense.COUNT, Sense.PEG, Sense.SIGN)
            if marks := rest.marks() if may_be_other else read_marks(rest.tokens, self._symbols.holes):
                self._waiting = None
                self._add(turn._replace(marks=marks), place)
            return marks is not None
        more, last = rest.marks(), self.pairs[-1]
        if more and more.claims_win and not more.tallies:
            self.pairs[-1] = last._replace(marks=last.marks._replace(claims_win=True))
            self._pass_over(line)
            return True
        has_room = last.marks.are_labelled and len(last.marks.tallies) < (3 if rest.has(*LABELS) else 2)
        is_count = more and more.are_plain and more.are_labelled and len(more.tallies) == 1
        if not (more and is_count and has_room and rest is line and not self._passed):
            return False
        marks = last.marks._replace(tallies=last.marks.tallies + more.tallies)
        self.pairs[-1] = last._replace(marks=marks, last_place=self._line.place)
        return True

    def _read_clause(self, clause: Clause, below: str) -> None:
        if (code := clause.code) is None:
            self._check_last_turn_stands(clause)
            self._pass_over(clause)
            return
        before, after = clause.part(0, code.start), clause.part(code.end)
        has_marks = before.gives_marks or replace(after, tokens=after.tokens[:1]).may_be_marks
        if before.announces_secret and not has_marks:
            self._check_not_waiting()
            self._pass_over(clause, gives_secret=True)
        elif self._is_unplayed(clause, code, below):
            self._pass_over(clause)
        elif self._is_half_marked and before.gives_marks and before.has(Sense.GUESS):
            raise BadWrittenGame("These marks may be for the guess above.", "Put them on their own line.")
        else:
            self._add(clause.turn(code))
            self._shapes.add(clause.part(0, code.end).shape)

    def _is_unplayed(self, clause: Clause, code: Code, below: str) -> bool:
        """Whether a code is in an example, a rule or a title, or is a guess that the program rejected."""
        before, is_unmarked = clause.part(0, code.start), not clause.part(code.end).may_be_marks
        is_rule = before.has(Sense.RULE) and not (self._is_in_game or before.has(Sense.GUESS))
        is_example = before.has(Sense.EXAMPLE) and (is_unmarked or clause.codes[1:] or before.has(Sense.RULE))
        if is_rule or is_example:
            return True
        if not is_unmarked or before.gives_marks:
            return False
        answer = self._clause(below[:LONGEST_TURN])
        if answer.has(Sense.REJECTED) and not answer.has(Sense.PEG, *PLACING):
            return True
        is_answered = answer.has_no_guess and (marks := answer.marks()) and marks.are_plain
        return not (self._is_in_game or is_answered) and clause.may_be_title(code)

    def _check_last_turn_stands(self, clause: Clause) -> None:
        """Refuse a line in the game that may take back the turn above, or has a count that may be a mark."""
        is_next = bool(self.pairs) and not (self._passed or clause.has(Sense.RULE))
        if self._is_in_game and (clause.has(Sense.UNDO) or (is_next and clause.has(Sense.REJECTED))):
            raise BadWrittenGame("That may take back a turn.", f"Delete both if it does. {IF_NO_TURN}")
        counts = {each.name for each in clause.tokens if each.has(Sense.COUNT)}
        is_mark = (counts and clause.has(*LABELS)) or (counts - {"0"} and self._is_half_marked)
        if self._is_in_game and is_mark and not clause.has(Sense.RULE, Sense.REJECTED):
            raise BadCode(f"These marks have no guess on the {self._rules.name} board.", _ADD_GUESS)

    def _check_no_turn_is_lost(self) -> None:
        """Refuse a line that was passed over but may be a turn. Only now can it be compared with them all."""
        labels = {label for pair in self.pairs for label in pair.marks.labels}
        labels |= {()} if self.header else set()  # its rows have bare counts
        for place, line, key, above, is_comment, _ in self.remarks:
            is_between = 0 < above < len(self.pairs)
            # `Pico: one is misplaced` is a key, but `A B: one is misplaced` is more like a turn.
            is_lettered = any(len(each.name) == 1 for each in key) and "=" not in line.text
            is_key = all(each.is_clear for each in key) and not (is_lettered and line.has(Sense.COUNT))
            if is_comment or (key and is_key and not is_between):
                continue
            is_row = is_between and self.header and line.has(Sense.COUNT) and not line.has(Sense.RULE)
            if is_row or line.may_be_turn(self._shapes, labels, is_inside=is_between or not self.pairs):
                is_strange = self._rules.colours and re.match(_COLOURS.format(self._rules.holes), line.text)
                cause = f"These marks have no guess on the {self._rules.name} board."
                raise BadLine(place, (StrangeColour if is_strange else BadCode)(cause, _ADD_GUESS))

    def _pass_over(self, clause: Clause, *, gives_secret: bool = False) -> None:
        key = read_key(clause.tokens) if clause.has(*VERDICTS) else []
        self.remarks.append(Remark(self._line.place, clause, key, len(self.pairs), gives_secret=gives_secret))
        self._passed.append(self.remarks[-1])
        if not self.pairs:
            self._pegs.update([each.name for each in key if each.is_clear][: _MOST_PEGS - len(self._pegs)])

    def _check_not_waiting(self) -> None:
        if self._waiting:
            raise BadLine(self._waiting[1], no_marks(IF_NO_TURN))

    def _add(self, turn: WrittenTurn, place: int = 0) -> None:
        """`place` is the line of the guess, if that isn't this one."""
        if not (place or self.header or any(pair.marks.are_bare for pair in self.pairs)):
            self.strange_headers += [each.place for each in self._passed[-2:] if may_be_header(each.line)]
        for _, heading, *_ in reversed(self._passed[-2:]):
            if heading.has(Sense.TURN, Sense.GUESS, Sense.PLAYER) and len(heading.tokens) < 7 and not place:
                owner = turn.owner or (heading.owner if len(heading.tokens) < 4 else frozenset())
                number = heading.number if turn.number is None else turn.number
                turn = turn._replace(number=number, owner=owner)
        self._passed = []
        played = [(at, pair.turn) for at, pair in enumerate(self.pairs) if pair.repeats is None]
        repeats = None
        for number, (at, earlier) in enumerate(played, 1):
            is_listed = self._waiting or turn.number == (earlier.number or number)
            if turn.marks and turn.guess == earlier.guess and is_listed:
                repeats = at
        if repeats is None:
            self._check_not_waiting()
        if turn.marks is None:
            self._waiting = turn, self._line.place
            return
        marks = turn.marks.under(self.header.labels if self.header else ())
        self.pairs.append(Pair(turn, marks, place or self._line.place, self._line.place, repeats))
        if len(played) + (repeats is None) > MOST_TURNS or len(self.pairs) > MOST_LINES:
            raise BadWrittenGame(f"That is more than {MOST_TURNS} turns.", ONE_GAME)
