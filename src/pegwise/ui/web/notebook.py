"""The notebook's grid of holes by symbols. A symbol's heading is its square for the whole code."""

from pegwise.app.view.board import Board, Notes
from pegwise.ui.web.gestures import spot
from pegwise.ui.web.markup import Html, classes, spoken, tag
from pegwise.ui.web.pegs import name_of, peg

_MOST_ACROSS = 10  # symbols; a longer alphabet runs down the grid, where it can scroll
_SAID = {True: "in", False: "crossed out", None: "no note"}


def draw_notebook(board: Board, notes: Notes) -> Html:
    is_across = len(board.faces) <= _MOST_ACROSS
    hole_scope, symbol_scope = ("row", "col") if is_across else ("col", "row")
    rows = [[tag("td"), *(_symbol(board, notes, key, symbol_scope) for key in board.faces)]]
    for hole in range(len(notes.holes)):
        heading = tag("th", "", spoken("Hole "), str(hole + 1), scope=hole_scope)
        rows.append([heading, *(_square(board, notes, key, hole) for key in board.faces)])
    head, *body = (tag("tr", "", row) for row in (rows if is_across else zip(*rows, strict=True)))
    table = tag("table", "", tag("thead", "", head), tag("tbody", "", body))
    return tag("section", classes("notebook", down=not is_across), table, aria_label="Notebook")


def _symbol(board: Board, notes: Notes, key: str, scope: str) -> Html:
    face, note = board.faces[key], notes.code.get(key)
    button = tag(
        "button",
        classes("square", ringed=note),
        peg(face, struck=note is False),
        aria_label=f"{name_of(face)} in the code: {_SAID[note]}",
        data_spot=spot("note", key),
    )
    return tag("th", "", button, scope=scope)


def _square(board: Board, notes: Notes, key: str, hole: int) -> Html:
    face, note = board.faces[key], notes.holes[hole].get(key)
    button = tag(
        "button",
        classes("square", crossed=note is False, moot=note is None and notes.code.get(key) is False),
        peg(face) if note else None,
        aria_label=f"{name_of(face)} in hole {hole + 1}: {_SAID[note]}",
        data_spot=spot("note", key, hole),
    )
    return tag("td", "", button)
