"""Reads a whole written game: runs the reader's stages, and says where and why they stopped."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache, partial
from itertools import combinations
from typing import NamedTuple

from pegwise.core.errors import BadCode, BadWrittenGame
from pegwise.core.marking import Turn, Turns
from pegwise.core.rules import AMIGA, Rules
from pegwise.core.symbols import Spelling
from pegwise.formats.reader.boards import extract_board, possible_boards
from pegwise.formats.reader.clauses import Clause
from pegwise.formats.reader.codes import UnknownColour, code_reader_for, read_guess
from pegwise.formats.reader.doubts import Answer, BadLine, Doubt, Flags, on_line
from pegwise.formats.reader.legend import Legend
from pegwise.formats.reader.lines import Line, check_turn_length, has_result_grid, not_one_game, split_lines
from pegwise.formats.reader.marks import no_marks_error, read_marks, unclear_marks
from pegwise.formats.reader.meaning import MarkInterpreter, hole_by_hole_caveat
from pegwise.formats.reader.tokens import normalise, senses_of
from pegwise.formats.reader.turns import FoundTurn, SkippedLine, TurnFinder
from pegwise.formats.reader.vocabulary import Sense
from pegwise.wording.messages import _, all_of, ngettext, quoted
from pegwise.wording.sentence import spaced


class WrittenGame(NamedTuple):
    spelling: Spelling
    turns: Turns
    lines: tuple[int, ...] = ()  # where each turn's guess stands, from 1
    skipped: tuple[int, ...] = ()  # the lines that were passed over: titles, prompts and sign-offs
    caveats: tuple[str, ...] = ()  # sentences that tell the player what was left out


_Outcome = WrittenGame | BadLine


def read_game(
    text: str,
    board: Rules | None = None,
    *,
    symbols: str | None = None,
    marks: str | None = None,
    key_pegs: str | None = None,
    source: str = "",
) -> WrittenGame:
    """Read a written game, or raise `BadWrittenGame` with the name of its `source` and the line at fault.

    `board` wins over any that the text names. `symbols`, `marks` and `key_pegs` are those flags' values.
    """
    flags = Flags(marks=marks, key_pegs=key_pegs)
    with _locate_errors("--marks"):
        flags.parse_order()
    with _locate_errors("--key-pegs"):
        flags.parse_pegs()
    with _locate_errors(source):
        lines, named = extract_board(split_lines(text), is_wanted=board is None)
    with _locate_errors("--symbols"):
        spelling = Spelling.from_names(board or named or AMIGA, symbols)
    with _locate_errors(source, colour_cure="Or name your own colours with --symbols."):
        boardless_text = "" if board or named or symbols else text
        return _read_or_find_cure(spelling, lines, flags, boardless_text, may_be_empty=named is not None)


def read_pasted_game(spelling: Spelling, text: str, flags: Flags) -> WrittenGame:
    """Read a game pasted into the assistant, in `spelling` unless it or a flag names another board."""
    with _locate_errors("", colour_cure=_("To name other colours, choose New game.")):
        lines, named = extract_board(split_lines(text), is_wanted=not flags.board)
        chosen = Rules.named(flags.board) if flags.board else named
        if chosen and chosen.name != spelling.rules.name:
            spelling = Spelling(chosen)
        return _read_or_find_cure(spelling, lines, flags, "" if chosen else text, may_be_empty=False)


def read_turn(spelling: Spelling, line: str, suggested: str | None = None) -> Turn:
    """Read one typed guess and its marks. Marks alone belong to the `suggested` guess."""
    check_turn_length(len(line.strip()))
    clause = Clause.parse(code_reader_for(spelling), normalise(line))
    code = clause.guess_code
    if suggested and clause.has_no_guess and not (code and clause.part(code.end).tokens):
        guess, marks = suggested, read_marks(clause.tokens, spelling.rules.holes)
        if code and code.is_whole and marks and not marks.are_bare:
            raise unclear_marks(_("{text} could be a guess, or marks.", text=quoted(line)))
    elif code:
        guess, marks, *_rest = clause.as_turn(code)
    else:
        guess, marks = read_guess(spelling, clause.text.partition(" ")[0]), None
    if marks is None:
        raise no_marks_error()
    try:
        return Turn(guess, MarkInterpreter(spelling.rules, Legend()).interpret(marks))
    except Doubt as doubt:
        raise unclear_marks(doubt.cause) from None


def _read_or_find_cure(
    spelling: Spelling, lines: list[Line], flags: Flags, boardless_text: str, may_be_empty: bool
) -> WrittenGame:
    """Read the lines as a game, or raise an error that suggests only flags that were tried and helped.

    `boardless_text` is the whole text if nobody chose its board, so that others can be tried, or else "".
    """
    find_turns = cache(partial(TurnFinder, lines=lines))

    def try_with(added: Flags) -> _Outcome:
        """Return the game, or the error, with these flags added. If ambiguous, try further flags too."""
        given, used = flags.plus(added), Spelling(Rules.named(added.board)) if added.board else spelling
        try:
            with on_line(0):
                return _build_game(used, find_turns(used, given.parse_pegs()), given, may_be_empty)
        except BadLine as failure:
            line_number, error = failure.line_number, failure.error
        if isinstance(error, BadCode) and boardless_text and not added.board:
            names = [rules.name for rules in possible_boards(boardless_text, given)]
            answers = tuple(Answer(f"it is on {name}", Flags(board=name)) for name in names)
            doubt = Doubt(error.cause, _("Which board is it on?"), answers)
            assumed = _("The board was taken to be {board}.", board=spelling.rules.name)
            error = type(error)(error.cause, spaced(error.cure, assumed))
        elif isinstance(error, Doubt):
            doubt, error = error, unclear_marks(error.cause)
        else:
            return BadLine(line_number, error)
        # Each flag is added only once, so the trials come to an end.
        untried = [answer for answer in doubt.answers if not added.overlaps(answer.flags)]
        trials = {answer: try_with(added.plus(answer.flags)) for answer in untried}
        return _keep_working_answers(doubt, trials, fallback=BadLine(line_number, error))

    if isinstance(outcome := try_with(Flags()), WrittenGame):
        return outcome
    if has_result_grid(lines):
        raise BadWrittenGame(_("That has marks but no guesses."), _("Write each guess before its marks."))
    raise outcome


def _keep_working_answers(doubt: Doubt, trials: dict[Answer, _Outcome], fallback: BadLine) -> BadLine:
    """Return the error for an ambiguous text, offering only the flags that helped, or else a plain error."""
    answers, faults = [], []
    for answer, outcome in trials.items():
        if isinstance(outcome, WrittenGame):
            answers.append(answer)
        elif not isinstance(outcome.error, Doubt):
            faults.append(outcome)
        elif outcome.error.question != doubt.question:
            answers.append(answer)
    if answers:
        return BadLine(fallback.line_number, Doubt(doubt.cause, doubt.question, tuple(answers)))
    # The likeliest answer may have failed only for a fault further down, which is then the one to mend.
    is_further_down = faults and faults[0].line_number > fallback.line_number > 0
    return faults[0] if is_further_down and "--" not in faults[0].cause else fallback


def _build_game(spelling: Spelling, finder: TurnFinder, flags: Flags, may_be_empty: bool) -> WrittenGame:
    """Make a game of the turns that were found: put them in order, interpret their marks, and add caveats."""
    found = finder.turns
    skipped_texts = {line.number: line.clause.text for line in finder.skipped if not line.is_comment}
    if skipped_texts and not (found or finder.header or may_be_empty):
        raise BadCode(_("No line is a turn."), _("Write a guess and then its marks on each line."))
    played = {index: turn for index, turn in enumerate(found) if turn.copy_of is None}
    _check_single_game(played, finder.skipped)
    order = list(played)
    if len({turn.written.number for turn in played.values()} - {None}) == len(played):
        order.sort(key=lambda index: found[index].written.number or 0)  # some apps list the newest first
    legend = Legend(flags.parse_pegs(), finder.skipped, finder.foreign_headers)
    interpreter = MarkInterpreter(spelling.rules, legend, flags.parse_order())
    marks = interpreter.interpret_all(found)
    lines = tuple(found[index].guess_line for index in order)
    copies = {turn.guess_line for turn in found if turn.copy_of is not None}
    skipped = tuple(sorted({*skipped_texts, *copies}))
    caveats = _describe_skipped(skipped_texts, skipped, lines)
    if any(interpreter.is_hole_by_hole(turn.marks) for turn in found):
        caveats.append(hole_by_hole_caveat())
    turns = tuple(Turn(found[index].written.guess, marks[index]) for index in order)
    return WrittenGame(spelling, turns, lines, skipped, tuple(caveats))


def _check_single_game(played: dict[int, FoundTurn], skipped: Sequence[SkippedLine]) -> None:
    """Refuse turns that show any sign of being from two games or two players, which would pass for one."""
    for line in filter(_separates_games, skipped):
        if later := [turn.guess_line for index, turn in played.items() if index >= line.turns_above > 0]:
            raise BadLine(later[0], not_one_game(_("A second game seems to start here.")))
    numbers = {turn.written.number for turn in played.values()} - {None}
    for earlier, turn in combinations(played.values(), 2):
        first, second = earlier.written, turn.written
        # Markdown may number every item of a list 1.
        have_one_number = first.number is not None and first.number == second.number and len(numbers) > 1
        have_other_owners = first.owner - second.owner and second.owner - first.owner
        if have_one_number or have_other_owners or "computer" in first.owner ^ second.owner:
            cause = _(
                "This guess and the one on line {line} may be from two players or two games.",
                line=earlier.guess_line,
            )
            cure = _("Keep the turns of one game, without names, and number each differently.")
            raise BadLine(turn.guess_line, BadWrittenGame(cause, cure))


def _separates_games(line: SkippedLine) -> bool:
    """Return whether a skipped line ends a game or starts one: `You win`, `The code was 3632`, `Game 2`."""
    # `game>` is only a shell's prompt, and `Not solved` is no win.
    words = line.clause.tokens
    senses = senses_of(word for word in words if word.name != "board" and ">" not in word.gap_after)
    return line.gives_secret or Sense.GAME in senses or (Sense.WIN in senses and Sense.NOT not in senses)


def _describe_skipped(texts: dict[int, str], skipped: Sequence[int], turn_lines: Sequence[int]) -> list[str]:
    """Return sentences that list the skipped lines, and quote those near the turns, which matter most."""
    first, last = min(turn_lines, default=0), max(turn_lines, default=0)
    near = [line for line in texts if line < first][-2:] + [line for line in texts if first < line < last]
    sentences: list[str] = [
        _("Passed over line {line}: {text}", line=line, text=quoted(texts[line], 70)) for line in near
    ]
    if rest := [line for line in skipped if line not in near]:
        sentences.append(
            ngettext("Passed over line {lines}.", "Passed over lines {lines}.", len(rest), lines=all_of(rest))
        )
    return sentences


@contextmanager
def _locate_errors(source: str, colour_cure: str = "") -> Iterator[None]:
    """Prefix any error in the block with its source and line. Add the advice given if a colour is unknown."""
    try:
        with on_line(0):
            yield
    except BadLine as failure:
        error, where = failure.error, source and f"{source}:"
        if number := failure.line_number:
            # Translators: A sentence about a fault in that line of a pasted game follows.
            where = f"{source}, line {number}:" if source else _("Line {line}:", line=str(number))
        cause = spaced(where, error.cause)
        if isinstance(error, Doubt):
            raise Doubt(cause, error.question, error.answers) from None
        cure = spaced(error.cure, colour_cure) if isinstance(error, UnknownColour) else error.cure
        raise BadWrittenGame(cause, cure) from None
