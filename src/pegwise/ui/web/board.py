"""The board. Each turn is a line, which the style sheet lays as a row on a phone and a column when wide."""

from collections.abc import Sequence

from pegwise.app.view.board import EXACT_ROW, MISPLACED_ROW, Board
from pegwise.app.view.events import Key
from pegwise.coach.values.reviews import Verdict
from pegwise.core.marking import Earned
from pegwise.ui import icons
from pegwise.ui.paint import VERDICT_SIGNS
from pegwise.ui.web import proofs
from pegwise.ui.web.controls import icon
from pegwise.ui.web.gestures import spot
from pegwise.ui.web.markup import Content, Html, classes, flag, picture, spoken, tag
from pegwise.ui.web.pegs import counts, name_of, peg, tray
from pegwise.ui.web.sentences import draw_sentence

_MOST_IN_A_TRAY = 8  # more marks than this are easier to read as numbers


def draw_board(board: Board) -> Html:
    rules = board.spelling.rules
    lines = [_line(board, column) for column in range(board.columns)]
    looks = classes(
        f"board holes-{rules.holes} columns-{board.columns} turns-{len(board.turns)}",
        "trays" if _has_trays(board) else "counted",
        proofs.board_looks(board),
        tiles=not any(face.colour for face in board.faces.values()),
        long=rules.holes > _MOST_IN_A_TRAY,
        setting=board.is_setting,
    )
    frame = tag("div", "frame", _hole_numbers(board), tag("ol", "lines", lines), _code(board))
    return tag("div", looks, tag("div", "scroller", frame, tabindex=0, role="group", aria_label="Board"))


def _has_trays(board: Board) -> bool:
    return board.spelling.rules.colours and board.spelling.rules.holes <= _MOST_IN_A_TRAY


def _hole_numbers(board: Board) -> Html:
    numbers = (tag("span", "cell", str(hole + 1)) for hole in range(board.spelling.rules.holes))
    return picture("line ruler", _number(""), tag("span", "cells", numbers), _legend(board))


def _legend(board: Board) -> Html:
    return picture("tray") if _has_trays(board) else counts(EXACT_ROW, MISPLACED_ROW)


def _number(text: str) -> Html:
    return picture("number", text)


def _line(board: Board, column: int) -> Content:
    is_played, is_draft = column < len(board.turns), column == board.draft_column
    is_latest = column == len(board.turns) - 1
    mark = board.turns[column].mark if is_played else None
    if _has_trays(board):
        marks = tray(mark, board.spelling.rules.holes)
    else:
        marks = counts(*mark) if mark else picture("counts")
    is_explained = board.bubble is not None and board.bubble.column == column
    if is_played and board.explains_marks:
        name, state = f"What the marks of guess {column + 1} mean", flag(is_explained)
        marks = tag(
            "button", "explain", marks, spoken(name), aria_expanded=state, data_spot=spot("choice", column)
        )
    elif is_draft and board.guess_to_copy:
        marks = _copy_button(board)
    looks = classes(
        "line",
        "played" if is_played else "draft" if is_draft else "empty",
        proofs.row_looks(board, column),
        latest=is_latest,
        explained=is_explained,
        lit=column in board.lit_columns,
        chosen=column == board.chosen_column,
        won=column == board.winning_column,
    )
    line = tag(
        "li",
        looks,
        _number(str(column + 1)),
        _guess(board, column) if is_played else _draft(board) if is_draft else tag("span", "cells"),
        marks,
        map(_verdict, board.verdicts[column : column + 1]),
        aria_hidden=None if is_played or is_draft else "true",
        data_in_view=column == _column_to_show(board),
    )
    return line, draw_bubble(board, "li") if is_explained else None


def _verdict(verdict: Verdict) -> Content:
    """Its word, or its sign where there is no room."""
    shown = tag("span", "word", verdict), tag("span", "sign", VERDICT_SIGNS[verdict])
    return spoken(verdict), picture(f"verdict {verdict}", shown)


def _copy_button(board: Board) -> Html:
    words = tag("span", "", "Copy", spoken(f" guess {board.guess_to_copy}"))
    return tag("button", "copy-row", icon(icons.COPY), words, data_spot=spot("key", Key.LEFT))


def draw_bubble(board: Board, name: str) -> Content:
    """It is drawn twice: under its row for a phone, and under the board for a wide screen."""
    if not board.bubble:
        return None
    return tag(name, "bubble", (tag("p", "", draw_sentence(line)) for line in board.bubble.lines))


def _column_to_show(board: Board) -> int:
    if board.bubble and board.bubble.is_asked_for:
        return board.bubble.column
    if board.chosen_column is not None:
        return board.chosen_column
    if board.lit_columns and not board.editable:
        return max(board.lit_columns)
    return len(board.turns) - 1 if board.draft_column is None else board.draft_column


def _guess(board: Board, column: int) -> Content:
    turn = board.turns[column]
    earned: Sequence[Earned | None] = board.earned[column] if board.earned else [None] * len(turn.guess)
    cells = (
        tag(
            "span",
            "cell lit" if (column, hole) in board.lit_pegs else "cell",
            peg(board.faces[key], earned[hole], struck=_is_out(board, key)),
            proofs.draw_sign(board, column, hole),
            data_spot=spot("peg", key) if board.editable else None,
        )
        for hole, key in enumerate(turn.guess)
    )
    words = spoken(board.spelling.write_turn(column + 1, turn))
    if column in board.clickable_columns:
        current = "true" if column == _column_to_show(board) else None
        words = tag("button", "cover", words, data_spot=spot("choice", column), aria_current=current)
    return words, picture("cells", cells)


def _is_out(board: Board, key: str) -> bool:
    return board.notes is not None and board.notes.code.get(key) is False


def _draft(board: Board) -> Html:
    holes = (_hole(board, hole, key) for hole, key in enumerate(board.draft))
    return tag("span", "cells", holes, role="group", aria_label=board.prompt or "The next guess")


def _hole(board: Board, hole: int, key: str) -> Html:
    is_held = bool(key and board.notes and board.notes.holes[hole].get(key))
    name = f"Hole {hole + 1}: {name_of(board.faces[key]) if key else 'empty'}{', held' if is_held else ''}"
    # Its id makes each new peg a new element, and so it drops in.
    placed = key and tag("span", "placed", peg(board.faces[key]), id=f"placed-{hole}-{key}")
    ghost = not key and board.picked and tag("span", "ghost", peg(board.faces[board.picked]))
    return tag(
        "button",
        classes("cell hole", cursor=hole == board.cursor, held=is_held),
        placed or ghost or None,
        proofs.draw_ghost(board, hole),
        id=f"hole-{hole}",
        aria_label=name,
        aria_current="true" if hole == board.cursor else None,
        disabled=not board.editable,
        data_spot=spot("hole", hole),
    )


def _code(board: Board) -> Html:
    cells: Content
    if board.is_setting:
        cells = _draft(board)
    elif board.code:
        pegs = (tag("span", "cell", peg(board.faces[key])) for key in board.code)
        cells = spoken(f"The code: {board.spelling.write(board.code)}"), picture("cells", pegs)
    else:
        cells = picture("cells", [tag("span", "cell", "?")] * board.spelling.rules.holes)
    looks = classes("line code", draft=board.is_setting, shown=board.code)
    return tag("div", looks, _number("code"), cells, _legend(board), data_in_view=board.is_setting)


def draw_palette(board: Board) -> Html:
    notes = board.notes
    looks = classes(f"palette symbols-{len(board.faces)}", writing=notes and notes.is_writing)
    symbols = (_symbol(board, key) for key in board.faces)
    return tag("div", looks, symbols, role="group", aria_label="Palette")


def _symbol(board: Board, key: str) -> Html:
    face, note = board.faces[key], board.notes.code.get(key) if board.notes else None
    return tag(
        "button",
        classes("symbol", picked=key == board.picked, ringed=note),
        peg(face, struck=note is False),
        id=f"symbol-{key}",
        aria_label=name_of(face) + {True: ", noted as in", False: ", crossed out", None: ""}[note],
        aria_current="true" if key == board.picked else None,
        data_spot=spot("symbol", key),
    )
