"""Finds the board that a text names, or else the boards that it could be on."""

import re
from contextlib import suppress
from itertools import pairwise

from pegwise.core.designs import COUNTS, HOLES, Design, Kind
from pegwise.core.errors import BadBoard, BadInput
from pegwise.core.rules import NAMED, Rules, board_of
from pegwise.core.symbols import Spelling
from pegwise.formats.reader.doubts import Flags, on_line
from pegwise.formats.reader.lines import LONGEST_TURN, Line, split_lines
from pegwise.formats.reader.tables import detect_delimiter, split_cells
from pegwise.formats.reader.tokens import tidy
from pegwise.formats.reader.turns import TurnFinder
from pegwise.wording.messages import _

_BOARD = re.compile(r"[ ,;|]*+board ?(?P<stop>[:=])?[ ,;|-]*+(?P<name>.*?)[ ,;|.]*", re.IGNORECASE)
_JSON_BOARD = re.compile(r'"board" ?: ?"([^"]{1,60})"')
_JSON_LIMIT = re.compile(r'"guess_limit" ?: ?([0-9]{1,9})')
_LONGEST_TO_TRY = 2000  # characters of a text that is tried on other boards


def extract_board(lines: list[Line], *, is_wanted: bool) -> tuple[list[Line], Rules | None]:
    """Return the lines without those that only name the board, and that board if it `is_wanted`."""
    rest, board = [], None
    for line, below in pairwise([*lines, Line(0, "")]):
        name, is_alone = _find_board_name(line, below) if "board" in line.text.lower() else ("", False)
        rest += [] if is_alone else [line]
        if name and is_wanted:
            with on_line(line.number):
                limit = _JSON_LIMIT.search(line.text) if line.is_json else None
                board = board or Rules.named(name, int(limit[1]) if limit else None)
                if Rules.named(name).name != board.name:
                    cause = _("An earlier line names the board {board}.", board=board.name)
                    raise BadBoard(cause, _("Name only one board."))
    return rest, board


def _find_board_name(line: Line, below: Line) -> tuple[str, bool]:
    """Return the board named in a line or under its `board` cell, or "", and whether it says no more."""
    if line.is_json:
        return found[1] if (found := _JSON_BOARD.search(line.text)) else "", False
    delimiter = detect_delimiter(line.text)
    titles, row = (split_cells(text[:LONGEST_TURN].lower(), delimiter) for text in (line.text, below.text))
    found = _BOARD.fullmatch(tidy(line.text)[:100])
    named = found["name"] if found else ""
    for name in (named, dict(zip(titles, row, strict=False)).get("board", "")):
        with suppress(BadBoard):
            return Rules.named(name).name, name == named
    # On a large board of letters, BOARD is a guess.
    is_named = bool(found and found["stop"] and named and not line.text.startswith("BOARD"))
    return (named, True) if is_named else ("", False)


def possible_boards(text: str, flags: Flags) -> list[Rules]:
    """Return the boards that a text could be on, the likeliest first: named ones, and then the smallest."""
    lines, _board = extract_board(split_lines(text) if len(text) <= _LONGEST_TO_TRY else [], is_wanted=False)

    def guesses_on(rules: Rules) -> list[str]:
        """Return the text's guesses as they read on this board, or [] if the text is refused there."""
        with suppress(BadInput):
            turns = TurnFinder(Spelling(rules), flags.parse_pegs(), lines).turns
            return [turn.written.guess for turn in turns]
        return []

    found = {rules: guesses_on(rules) for rules in sorted(NAMED.values(), key=lambda rules: rules.size)}
    for kind in (Kind.DIGITS, Kind.COLOURS, Kind.LETTERS):
        for holes in HOLES:
            largest = board_of(Design(holes, kind, COUNTS[kind][-1]))
            if guesses := guesses_on(largest):
                used = max(2, *(largest.symbols.index(key) + 1 for key in "".join(guesses)))
                found |= dict.fromkeys([board_of(Design(holes, kind, used)), largest], guesses)
    most = max(map(len, found.values()))
    return [rules for rules, guesses in found.items() if len(guesses) == most > 0]
