"""Views as lines of text."""

from collections.abc import Iterable, Iterator
from typing import assert_never

from pegwise.app.flow.announcer import title_with_status, turn_lines
from pegwise.app.view.board import Board
from pegwise.app.view.controls import Entry, Form, Menu, Table
from pegwise.app.view.page import Block, Distribution, Page, lines_of
from pegwise.app.view.views import Title, View
from pegwise.core.rules import symbol_range
from pegwise.core.symbols import colour_names
from pegwise.ui.plain.commands import key_line, listed_commands, listed_entries
from pegwise.ui.proof_words import say_known_holes, say_known_pegs
from pegwise.ui.text_table import table_lines
from pegwise.wording.messages import _, all_of, labelled, ngettext
from pegwise.wording.sentence import Pegs, parts_of, spaced, words_of


def body_lines(view: View) -> Iterator[str]:
    """Yield a view's body as text. A board gives only its introduction, and a form nothing."""
    match view.body:
        case Title() | Menu():
            yield from _entry_lines(listed_entries(view.body))
        case Table() as table:
            yield from table_lines(table)
        case Page(blocks):
            for block in blocks:
                yield from _block_lines(block)
        case Board() as board:
            yield from board_introduction(view, board) if board.editable else ()
        case Form():
            pass
        case _:
            assert_never(view.body)


def _block_lines(block: Block) -> Iterable[str]:
    """Return a block of a page as lines. A chart gives its figures, since bars can't be listened to."""
    match block:
        case Table():
            return table_lines(block)
        case Distribution(label, bars):
            return [label, *(f"  {labelled(bar.label, bar.text)}" for bar in bars if bar.text)]
        case _:
            return lines_of(block)


def _entry_lines(entries: Iterable[Entry]) -> Iterator[str]:
    """Yield a line for each menu entry: its key, label, detail and tally, under any heading."""
    section = ""
    for entry in entries:
        if entry.section and entry.section != section:
            yield (section := entry.section)
        yield key_line(entry.key, _with_detail(entry)) + (f" ({entry.end})" if entry.end else "")


def _with_detail(entry: Entry) -> str:
    """Return an entry's label and its detail, which may be a phrase, a statement or a question."""
    if entry.detail.endswith("?"):
        # Translators: This joins a menu's entry and a whole question. A full stop may serve you better.
        return _("{label}, {question}", label=entry.label, question=entry.detail)
    return (". " if entry.detail.endswith(".") else ", ").join(filter(None, (entry.label, entry.detail)))


def board_introduction(view: View, board: Board) -> Iterator[str]:
    """Yield two lines, which give the board's rules and the commands that can be typed."""
    spelling, rules = board.spelling, board.spelling.rules
    symbols = (
        all_of(map(spelling.say, rules.symbols)) if rules.colours or spelling.names else symbol_range(rules)
    )
    if rules.repeats:
        holes = ngettext("{count} hole, with repeats.", "{count} holes, with repeats.", rules.holes)
    elif rules.guess_repeats:
        holes = ngettext(
            "{count} hole, without repeats in the code.",
            "{count} holes, without repeats in the code.",
            rules.holes,
        )
    else:
        holes = ngettext("{count} hole, without repeats.", "{count} holes, without repeats.", rules.holes)
    zero = "" if rules.leading_zero else _("The code doesn't start with 0.")
    yield spaced(holes, _("The symbols are {symbols}.", symbols=symbols), zero)
    yield _("You can also type {commands}.", commands=listed_commands(view, board))


def whole_board(view: View, board: Board) -> Iterator[str]:
    """Yield a board's title, its introduction, its guesses, and what has been proved of its hidden code."""
    yield title_with_status(view)
    yield from board_introduction(view, board)
    yield from turn_lines(board)
    if board.draft_caption:
        yield _("A better guess: {guess}", guess=board.spelling.write("".join(board.draft)))
    if not board.code and (known := spaced(say_known_holes(board), say_known_pegs(board))):
        yield known


def with_colours_named(line: str) -> str:
    """Return a line with the colours' names after each code of digits: `112 (red, red, orange)`."""
    said = ""
    for part in parts_of(line):
        said += words_of(part)
        if isinstance(part, Pegs) and part.words.isdigit() and all(face.colour for face in part.faces):
            said += f" ({', '.join(colour_names()[face.colour] for face in part.faces)})"
    return said
