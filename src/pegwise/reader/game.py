"""A whole written game: its board, and its turns in order."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import islice, pairwise
from typing import NamedTuple

from pegwise.core.errors import BadBoard, BadInput, BadWrittenGame
from pegwise.core.marking import Turns
from pegwise.core.rules import AMIGA, Rules
from pegwise.core.symbols import Spelling
from pegwise.reader.cures import WHEN_PASTED, without_flags
from pegwise.reader.legend import Legend, read_key_pegs, read_order
from pegwise.reader.marks import looks_like_marks
from pegwise.reader.reader import BadLine, Reader, on_line
from pegwise.reader.rows import is_json
from pegwise.reader.text import LONGEST_TURN, MOST_LINES, is_blank, lines_of, tidy
from pegwise.wording.english import listed

_BOARD = re.compile(r"[ ,;|]*board ?(?P<stop>[:=])?[ ,;|]*(?P<name>.*?)[ ,;|.]*", re.IGNORECASE)
_JSON_BOARD = re.compile(r'"board" ?: ?"([^"]{1,60})"')
_SPREAD_JSON = re.compile(r'\s*(?:\[\s*\{|\{)\s*\n\s*"')


class WrittenGame(NamedTuple):
    spelling: Spelling
    turns: Turns
    lines: tuple[int, ...] = ()  # where each turn's guess stands, from 1
    skipped: tuple[int, ...] = ()  # the lines that were passed over: titles, prompts and sign-offs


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
    with _at("--marks"):
        order = () if marks is None else read_order(marks)
    with _at("--key-pegs"):
        pegs = None if key_pegs is None else read_key_pegs(key_pegs)
    with _at(source):
        lines = _numbered(text)
        rules = board or _named_board(lines) or AMIGA
    with _at("--symbols"):
        spelling = Spelling.renamed(rules, symbols)
    with _at(source):
        return _read(spelling, Legend(order, pegs), lines, is_board_chosen=board is not None)


def read_pasted_game(spelling: Spelling, text: str) -> WrittenGame:
    """A game in the symbols that are in use, unless it names another board."""
    with without_flags(WHEN_PASTED), _at(""):
        lines = _numbered(text)
        if (named := _named_board(lines)) and named.name != spelling.rules.name:
            spelling = Spelling(named)
        return _read(spelling, Legend(), lines, is_board_chosen=True)


def passed_over(lines: tuple[int, ...]) -> str:
    return f"Passed over: {'lines' if len(lines) > 1 else 'line'} {listed(lines)}."


def _read(spelling: Spelling, legend: Legend, lines: dict[int, str], is_board_chosen: bool) -> WrittenGame:
    body = [(place, line) for place, line in lines.items() if is_json(line) or _board_name(line) is None]
    names_board = len(body) < len(lines)
    reader = Reader(spelling, legend, is_board_chosen or names_board)
    for (place, line), (_, below) in pairwise([*body, (0, "")]):
        with on_line(place):
            reader.read(place, line, below)
    if reader.skipped and not (reader.written or reader.header or names_board):
        raise BadWrittenGame("No line is a turn. Write a guess and then its marks on each line.")
    turns = list(reader.turns())
    # Some apps list the newest turn first. Where every turn has its own number, the numbers decide.
    if len({written.row.number for written, _ in turns} - {None}) == len(turns):
        turns.sort(key=lambda pair: pair[0].row.number or 0)
    return WrittenGame(
        spelling,
        tuple(turn for _, turn in turns),
        tuple(written.line for written, _ in turns),
        tuple(reader.skipped),
    )


@contextmanager
def _at(source: str) -> Iterator[None]:
    try:
        yield
    except BadLine as error:
        raise BadWrittenGame(f"{source + ', line' if source else 'Line'} {error.place}: {error}") from None
    except BadInput as error:
        raise BadWrittenGame(f"{source}: {error}" if source else str(error)) from None


def _numbered(text: str) -> dict[int, str]:
    """The lines that aren't empty. JSON that is spread over many counts as one."""
    lines = lines_of(text)
    if _SPREAD_JSON.match("\n".join(lines[:9])[:LONGEST_TURN]):
        lines = [" ".join(lines)]
    filled = ((place, line) for place, line in enumerate(lines, 1) if line and not is_blank(line))
    numbered = dict(islice(filled, MOST_LINES + 1))
    if len(numbered) > MOST_LINES:
        raise BadWrittenGame(f"That is more than {MOST_LINES:,} lines. Give one game at a time.")
    return numbered


def _board_name(line: str) -> str | None:
    if "board" not in line.lower():
        return None
    if is_json(line):
        return found[1] if (found := _JSON_BOARD.search(line)) else None
    if not (found := _BOARD.fullmatch(tidy(line.partition("#")[0])[:LONGEST_TURN])):
        return None
    with suppress(BadBoard):
        return Rules.named(found["name"]).name
    # On a large letter board, BOARD is a guess.
    is_marked = looks_like_marks(Legend(), len("board"), found["name"])
    return found["name"] if found["stop"] and found["name"] and not is_marked else None


def _named_board(lines: dict[int, str]) -> Rules | None:
    first = None
    for place, line in lines.items():
        if (name := _board_name(line)) is not None:
            with on_line(place):
                first = first or Rules.named(name)
                if Rules.named(name) != first:
                    raise BadBoard(f"An earlier line says that the board is {first.name}. Keep one of them.")
    return first
