"""A whole written game: running the three stages, and saying where they stopped."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial
from typing import NamedTuple

from pegwise.core.errors import BadCode, BadMark, BadWrittenGame
from pegwise.core.marking import Turn, Turns
from pegwise.core.rules import AMIGA, Rules
from pegwise.core.symbols import Spelling
from pegwise.formats.reader.boards import boards_for, without_board
from pegwise.formats.reader.clauses import Clause
from pegwise.formats.reader.codes import StrangeColour, read_guess, symbols_of
from pegwise.formats.reader.doubts import Answer, BadLine, Doubt, Flags, on_line
from pegwise.formats.reader.legend import Legend
from pegwise.formats.reader.lines import Line, check_length, is_grid, lines_of
from pegwise.formats.reader.marks import HOW, no_marks, read_marks
from pegwise.formats.reader.meaning import HOLE_BY_HOLE, Marking
from pegwise.formats.reader.order import in_order
from pegwise.formats.reader.tokens import normal
from pegwise.formats.reader.turns import Pairing
from pegwise.wording.english import listed, quoted


class WrittenGame(NamedTuple):
    spelling: Spelling
    turns: Turns
    lines: tuple[int, ...] = ()  # where each turn's guess stands, from 1
    skipped: tuple[int, ...] = ()  # the lines that were passed over: titles, prompts and sign-offs
    caveats: tuple[str, ...] = ()  # sentences that a report owes its reader


Trials = dict[Answer, WrittenGame | BadLine]  # what came of reading with each answer's flags


def read_game(
    text: str,
    board: Rules | None = None,
    *,
    symbols: str | None = None,
    marks: str | None = None,
    key_pegs: str | None = None,
    source: str = "",
) -> WrittenGame:
    """`board` wins over the game's own, the next three are the flags' values, and errors name `source`."""
    flags = Flags(marks=marks, key_pegs=key_pegs)
    with _at("--marks"):
        flags.order()
    with _at("--key-pegs"):
        flags.pegs()
    with _at(source):
        lines, named = without_board(lines_of(text), is_wanted=board is None)
    with _at("--symbols"):
        spelling = Spelling.renamed(board or named or AMIGA, symbols)
    with _at(source, other_colours="Or name your own colours with --symbols."):
        return _read(spelling, lines, flags, "" if board or named or symbols else text, named is not None)


def read_pasted_game(spelling: Spelling, text: str, flags: Flags) -> WrittenGame:
    """A game in the symbols that are in use, unless it or the flags name another board."""
    with _at("", other_colours="To name other colours, choose New game."):
        lines, named = without_board(lines_of(text), is_wanted=not flags.board)
        if chosen := Rules.named(flags.board) if flags.board else named:
            spelling = spelling if chosen.name == spelling.rules.name else Spelling(chosen)
        return _read(spelling, lines, flags, "" if chosen else text, may_be_empty=False)


def read_turn(spelling: Spelling, line: str, suggested: str | None = None) -> Turn:
    """A typed guess and its marks. Marks alone belong to the `suggested` guess."""
    check_length(len(line.strip()))
    clause = Clause.of(symbols_of(spelling), normal(line))
    code = clause.code
    if suggested and clause.has_no_guess and not (code and clause.part(code.end).tokens):
        guess, marks = suggested, read_marks(clause.tokens, spelling.rules.holes)
        if code and code.is_whole and marks and not marks.are_bare:
            raise BadMark(f"{quoted(line)} could be a guess, or marks.", "Write marks as counts: 1 2.")
    elif code:
        guess, marks, *_ = clause.turn(code)
    else:
        guess, marks = read_guess(spelling, clause.text.partition(" ")[0]), None
    if marks is None:
        raise no_marks()
    try:
        return Turn(guess, Marking(spelling.rules, Legend()).mark(marks))
    except Doubt as doubt:
        raise BadMark(doubt.cause, HOW) from None


def _read(spelling: Spelling, lines: list[Line], flags: Flags, text: str, may_be_empty: bool) -> WrittenGame:
    """Read the lines, or refuse with a cure that has been tried. Without `text`, no board is offered."""
    pairing = cache(partial(Pairing, lines=lines))

    def attempt(added: Flags) -> WrittenGame | BadLine:
        given, used = flags.plus(added), Spelling(Rules.named(added.board)) if added.board else spelling
        try:
            with on_line(0):
                return _game_of(used, pairing(used, given.pegs()), given, may_be_empty)
        except BadLine as stop:
            place, error = stop.place, stop.error
        if isinstance(error, BadCode) and text and not added.board:
            ways = (Answer(f"it is on {way.name}", Flags(board=way.name)) for way in boards_for(text, given))
            doubt = Doubt(error.cause, "Which board is it on?", tuple(ways))
            error = type(error)(error.cause, f"{error.cure} The board was taken to be {spelling.rules.name}.")
        elif isinstance(error, Doubt):
            doubt, error = error, BadMark(error.cause, "Write two counts, exact first: 1 2.")
        else:
            return BadLine(place, error)
        # Each flag is added only once, so the trials come to an end.
        trials = {way: attempt(added.plus(way.flags)) for way in doubt.answers if not added.sets(way.flags)}
        return _with_working_answers(doubt, trials, otherwise=BadLine(place, error))

    if isinstance(found := attempt(Flags()), WrittenGame):
        return found
    if is_grid(lines):
        raise BadWrittenGame("That has marks but no guesses.", "Write each guess before its marks.")
    raise found


def _with_working_answers(doubt: Doubt, trials: Trials, otherwise: BadLine) -> BadLine:
    """The doubt with only those answers that led to a game or to a new question, if any did."""
    answers, faults = [], []
    for answer, outcome in trials.items():
        match outcome:
            case BadLine(error=Doubt(question=doubt.question)):
                continue
            case BadLine(error=Doubt()) | WrittenGame():
                answers.append(answer)
            case BadLine():
                faults.append(outcome)
    if answers:
        return BadLine(otherwise.place, Doubt(doubt.cause, doubt.question, tuple(answers)))
    # The likeliest answer may have failed only for a fault further down, which is then the one to mend.
    is_further_down = faults and faults[0].place > otherwise.place > 0 and "--" not in faults[0].cause
    return faults[0] if is_further_down else otherwise


def _game_of(spelling: Spelling, pairing: Pairing, flags: Flags, may_be_empty: bool) -> WrittenGame:
    pairs, remarks = pairing.pairs, pairing.remarks
    passed = {remark.place: remark.line.text for remark in remarks if not remark.is_comment}
    if passed and not (pairs or pairing.header or may_be_empty):
        raise BadCode("No line is a turn.", "Write a guess and then its marks on each line.")
    order = in_order(pairs, remarks)
    marking = Marking(spelling.rules, Legend(flags.pegs(), remarks, pairing.strange_headers), flags.order())
    marks = marking.marks_of(pairs)
    places = tuple(pairs[at].place for at in order)
    skipped = tuple(sorted({*passed, *(pair.place for pair in pairs if pair.repeats is not None)}))
    caveats = _passed_over(passed, skipped, min(places, default=0), max(places, default=0))
    if any(marking.is_hole_by_hole(pair.marks) for pair in pairs):
        caveats.append(HOLE_BY_HOLE)
    turns = tuple(Turn(pairs[at].turn.guess, marks[at]) for at in order)
    return WrittenGame(spelling, turns, places, skipped, tuple(caveats))


def _passed_over(texts: dict[int, str], skipped: tuple[int, ...], first: int, last: int) -> list[str]:
    """Lines between the turns or just above them are quoted, since they are the likeliest to matter."""
    near = [place for place in texts if place < first][-2:] + [at for at in texts if first < at < last]
    lines = [f"Passed over line {place}: {quoted(texts[place], 70)}" for place in near]
    if rest := [place for place in skipped if place not in near]:
        lines.append(f"Passed over {'lines' if len(rest) > 1 else 'line'} {listed(rest)}.")
    return lines


@contextmanager
def _at(source: str, other_colours: str = "") -> Iterator[None]:
    """Start the cause of any error with where it is."""
    try:
        with on_line(0):
            yield
    except BadLine as stop:
        line = f"{source}, line {stop.place}" if source else f"Line {stop.place}"
        error, where = stop.error, line if stop.place else source
        cause = f"{where}: {error.cause}" if where else error.cause
        if isinstance(error, Doubt):
            raise Doubt(cause, error.question, error.answers) from None
        cure = f"{error.cure} {other_colours}" if isinstance(error, StrangeColour) else error.cure
        raise BadWrittenGame(cause, cure) from None
