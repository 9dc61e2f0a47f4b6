"""The board as HTML, with its palette and the notebook's grid.

Each turn is a line, which the style sheet lays out as a row on a phone and as a column on a wide screen.
"""

from collections.abc import Sequence

from pegwise.app.view.board import Board, is_making_notes, mark_meanings, note_on, shows_grid
from pegwise.app.view.events import Key
from pegwise.app.view.proofs import KnownCode
from pegwise.core.marking import Earned, Mark
from pegwise.ui import icons
from pegwise.ui.paint import VERDICT_SIGNS
from pegwise.ui.web.controls import icon_html
from pegwise.ui.web.gestures import spot_name
from pegwise.ui.web.markup import Content, Html, aria_bool, classes, joined, spoken_only, tag, visual_only
from pegwise.ui.web.pegs import counts_html, mark_html, peg_html, peg_name, sentence_html, tray_html
from pegwise.ui.web.proofs import (
    badge_html,
    bracket_html,
    count_known_lines,
    known_cells_html,
    known_pegs_html,
)
from pegwise.wording.messages import _, once_per_language

_MOST_IN_A_TRAY = 8  # more marks than this are easier to read as numbers
_MOST_PINNED = 5  # lines; more would pile up on a small phone, so they scroll like any others
_MOST_ACROSS = 10  # symbols; a longer alphabet runs down the grid, where it can scroll


def stage_html(board: Board) -> Html:
    """Return the board, and the notebook's grid if it is open.

    The classes count what must stay in view, so that the style sheet can keep room for it.
    """
    pinned = _pinned_columns(board)
    css = f"stage kept-{len(pinned)} brackets-{len(board.brackets)} lists-{count_known_lines(board)}"
    drawn = _board_html(board, is_picture=False)
    return tag("div", css, drawn, _notebook_html(board) if shows_grid(board) else None)


def board_picture_html(board: Board) -> Html:
    """Return a board for any other screen: in rows, as wide as its container and as tall as it needs."""
    return _board_html(board, is_picture=True)


def _board_html(board: Board, *, is_picture: bool) -> Html:
    """Return the board: its hole numbers, a line for each guess, and the secret."""
    rules, is_proving = board.spelling.rules, bool(_cited_columns(board))
    is_long = rules.holes > _MOST_IN_A_TRAY
    up_to_draft = 0 if board.is_setting_secret or board.draft_column is None else board.draft_column + 1
    used = max(len(board.turns), up_to_draft)
    lines = [line_html(board, column) for column in range(used)], unplayed_html(board, used)
    css = classes(
        f"board holes-{rules.holes} columns-{board.columns} turns-{len(board.turns)}",
        "trays" if _has_trays(board) else "counted",
        pictured=is_picture,
        proving=is_proving,
        telling=is_proving or board.code or board.known != KnownCode(),
        tiles=not any(face.colour for face in board.faces.values()),
        long=is_long,
    )
    numbers = tag("span", "cells", (tag("span", "cell", str(hole + 1)) for hole in range(rules.holes)))
    ruler = visual_only("line ruler", visual_only("number"), numbers, _legend_html(board))
    has_key = is_long or not (is_picture or _has_trays(board))
    key = _marks_key_html(is_lettered=not (is_long or rules.colours)) if has_key else None
    face = key, ruler, tag("ol", "lines", lines), secret_html(board) if board.has_code_row else None
    if is_picture:
        return tag("div", css, tag("div", "slab on-board", face))
    slab = tag("div", "slab on-board scroller", face, tabindex=0, role="group", aria_label=_("The board"))
    return tag("div", css, slab)


def unplayed_html(board: Board, first: int) -> Content:
    """Return the rows that are still to come, from this column on, as one item of the list."""
    room = tag("span", "cells"), tag("span", "tray" if _has_trays(board) else "counts")
    rows = [
        tag("span", "line empty", tag("span", "number", str(column + 1)), room)
        for column in range(first, board.columns)
    ]
    return tag("li", f"to-come unplayed-{len(rows)}", rows, aria_hidden="true") if rows else None


def _marks_key_html(*, is_lettered: bool) -> Html:
    """Return what the black count and the white count of each row mean."""
    exact, misplaced = (mark_html(kind, is_lettered=is_lettered) for kind in ("exact", "misplaced"))
    right_hole, wrong_hole = mark_meanings()
    return visual_only("marks-key", exact, right_hole, misplaced, wrong_hole)


def _has_trays(board: Board) -> bool:
    """Return whether marks are shown as pegs, and not as counts, as on a small board of colours."""
    return board.spelling.rules.colours and board.spelling.rules.holes <= _MOST_IN_A_TRAY


def _legend_html(board: Board) -> Html:
    """Return what stands in place of marks beside the hole numbers and the secret: one of each, or a gap."""
    marks = (mark_html(kind, is_lettered=board.is_lettered) for kind in ("exact", "misplaced"))
    return visual_only("tray") if _has_trays(board) else visual_only("counts", marks)


def line_html(board: Board, column: int) -> Content:
    """Return one row of the board (a marked guess or the draft), and its marks' explanation."""
    is_played = column < len(board.turns)
    cells = _guess_html(board, column) if is_played else _draft_html(board)
    is_explained = board.bubble is not None and board.bubble.column == column
    css = classes(
        "line played" if is_played else "line draft",
        _pinned_classes(board, column),
        dimmed=column in board.dimmed_columns,
        bracketed=column in board.brackets,
        latest=column == len(board.turns) - 1,
        explained=is_explained,
        lit=column in board.lit_columns,
        chosen=column == board.chosen_column,
        won=column == board.winning_column,
    )
    number, marks = visual_only("number", str(column + 1)), _marks_html(board, column, is_explained)
    verdict = _verdict_html(board, column) if is_played and (board.is_judged or board.verdicts) else None
    line = tag("li", css, number, cells, marks, verdict, data_in_view=column == _column_to_show(board))
    return line, bubble_html(board, "li") if is_explained else None


def _marks_html(board: Board, column: int, is_explained: bool) -> Html:
    """Return a line's mark, in a button if it can be explained. The draft has a caption or Copy instead."""
    if column == board.draft_column and board.draft_caption:
        return tag("span", "draft-caption", sentence_html(board.draft_caption))
    if column == board.draft_column and column >= len(board.turns) and board.guess_to_copy:
        shown = icon_html(icons.COPY), tag("span", "", _("Copy"))
        name = _("Copy guess {guess}", guess=board.guess_to_copy)
        return tag("button", "copy-row", shown, aria_label=name, data_spot=spot_name("key", Key.LEFT))
    mark = board.turns[column].mark if column < len(board.turns) else None
    marks = mark_pegs_html(board, mark)
    if not (mark and board.explains_marks):
        return marks
    name, spot = _("What the marks of guess {guess} mean", guess=column + 1), spot_name("choice", column)
    return tag(
        "button", "explain", marks, spoken_only(name), aria_expanded=aria_bool(is_explained), data_spot=spot
    )


def mark_pegs_html(board: Board, mark: Mark | None) -> Html:
    """Return a mark as this board shows it, in a tray or as two counts. With no mark, it keeps the room."""
    if _has_trays(board):
        return tray_html(mark, board.spelling.rules.holes)
    return counts_html(*mark) if mark else visual_only("counts")


def _verdict_html(board: Board, column: int) -> Content:
    """Return the codes that a guess left, and its verdict as a word and a sign, of which one will fit."""
    if column >= len(board.verdicts):
        return visual_only("verdict", tag("span", "dots", [tag("i")] * 3))
    verdict, left = board.verdicts[column], board.codes_left[column] if column < len(board.codes_left) else ""
    invites = column == board.chosen_column and not board.has_code_row  # on a result card, into the review
    shown = (
        tag("span", "left", left),
        tag("span", "word", _("see why ›") if invites else verdict.label),
        tag("span", "sign", VERDICT_SIGNS[verdict]),
    )
    words = f"{verdict.label}, {left}" if left else verdict.label
    return spoken_only(words), visual_only(f"verdict {verdict}", shown)


def bubble_html(board: Board, element: str) -> Content:
    """Return the explanation of one guess's marks, if there is one, in an element such as `li`.

    The page has it twice: under its row for a phone, and under the board for a wide screen.
    """
    if not board.bubble:
        return None
    return tag(element, "bubble", (tag("p", "", sentence_html(line)) for line in board.bubble.lines))


def _column_to_show(board: Board) -> int:
    """Return the column that the page should keep scrolled into sight."""
    if board.bubble and board.bubble.is_asked_for:
        return board.bubble.column
    if board.chosen_column is not None:
        return board.chosen_column
    if board.lit_columns and not board.editable:
        return max(board.lit_columns)
    return len(board.turns) - 1 if board.draft_column is None else board.draft_column


def _guess_html(board: Board, column: int) -> Content:
    """Return a played guess's pegs, and the same in words for a screen reader."""
    turn = board.turns[column]
    earned: Sequence[Earned | None] = board.earned[column] if board.earned else [None] * len(turn.guess)
    cells = (
        played_peg_html(board, key, earned[hole], place=(column, hole)) for hole, key in enumerate(turn.guess)
    )
    words = spoken_only(board.spelling.write_turn(column + 1, turn))
    if column in board.clickable_columns:
        current = "true" if column == _column_to_show(board) else None
        words = tag("button", "cover", words, data_spot=spot_name("choice", column), aria_current=current)
    bracket = board.brackets.get(column)
    return words, visual_only("cells", cells, bracket_html(bracket) if bracket else None)


def played_peg_html(
    board: Board, key: str, earned: Earned | None = None, place: tuple[int, int] | None = None
) -> Html:
    """Return a peg in its cell. With its `place`, a column and a hole, it has a card's ring and badge too."""
    badge = board.badges.get(place) if place else None
    return tag(
        "span",
        classes("cell", lit=place in board.lit_pegs, signed=badge or earned not in (None, Earned.NOTHING)),
        peg_html(board.faces[key], earned, struck=note_on(board, key) is False),
        badge_html(badge, is_lettered=board.is_lettered) if badge else None,
        data_spot=spot_name("peg", key) if board.editable else None,
    )


def _draft_html(board: Board) -> Html:
    """Return the guess or secret being entered."""
    return tag("span", "cells", holes_html(board), role="group", aria_label=board.prompt or _("Next guess"))


def holes_html(board: Board) -> Html:
    return Html(joined(_hole_html(board, hole, key) for hole, key in enumerate(board.draft)))


def _hole_name(hole: str, peg: str) -> str:
    """Return what a screen reader calls a hole of the draft, given its number and any peg's name."""
    return _("Hole {hole}: {peg}", hole=hole, peg=peg) if peg else _("Hole {hole}: empty", hole=hole)


def _hole_html(board: Board, hole: int, key: str) -> Html:
    """Return a hole of the draft as a button. `key` is its symbol, or empty."""
    is_held = key and note_on(board, key, hole)
    name = _hole_name(str(hole + 1), peg_name(board.faces[key]) if key else "")
    if is_held:
        # Translators: A screen reader says this of a peg that the player's notes keep in its hole.
        name += ", " + _("held")
    peg = None
    if key:
        # The id makes each new peg a new element, which plays its animation of dropping in.
        peg = tag("span", "placed", peg_html(board.faces[key]), id=f"placed-{hole}-{key}")
    elif board.picked:
        peg = tag("span", "ghost", peg_html(board.faces[board.picked]))
    return tag(
        "button",
        classes("cell hole", cursor=hole == board.cursor, held=is_held),
        peg,
        id=f"hole-{hole}",
        aria_label=name,
        aria_current="true" if hole == board.cursor else None,
        disabled=not board.editable,
        data_spot=spot_name("hole", hole),
    )


def secret_html(board: Board) -> Html:
    """Return the secret's line: what is known of it, its pegs once they may be seen, or its draft."""
    cells: Content
    if board.is_setting_secret:
        cells = _draft_html(board)
    elif board.code:
        pegs = (tag("span", "cell", peg_html(board.faces[key])) for key in board.code)
        words = _("The code: {code}", code=board.spelling.write(board.code))
        cells = spoken_only(words), visual_only("cells", pegs)
    else:
        cells = known_cells_html(board), known_pegs_html(board)
    css = classes("line code", draft=board.is_setting_secret, shown=board.code)
    label = visual_only("number")
    return tag("div", css, label, cells, _legend_html(board), data_in_view=board.is_setting_secret)


def palette_html(board: Board) -> Html:
    """Return the buttons for the symbols to pick from."""
    rules = board.spelling.rules
    # From these classes, echo.js knows what a click does and when Done is ready.
    css = classes(
        f"palette symbols-{len(board.faces)}",
        writing=is_making_notes(board),
        picks=board.picks,
        gaps=board.plays_gaps,
        tentative=board.may_doubt_gaps,
        distinct=not (rules.repeats if board.is_setting_secret else rules.guess_repeats),
    )
    symbols = (symbol_html(board, key) for key in board.faces)
    # It fills the slots of these to rename a hole.
    names = {"data_filled": _hole_name("{hole}", "{peg}"), "data_empty": _hole_name("{hole}", "")}
    # Translators: This is the row of pegs to pick from.
    return tag("div", css, symbols, role="group", aria_label=_("Palette"), **names)


def symbol_html(board: Board, key: str) -> Html:
    """Return the palette's button for one symbol, showing any note on that symbol."""
    face, note = board.faces[key], note_on(board, key)
    name = peg_name(face)
    return tag(
        "button",
        classes("symbol", picked=key == board.picked, ringed=note),
        peg_html(face, struck=note is False),
        id=f"symbol-{key}",
        aria_label=name if note is None else f"{name}, {_note_names()[note]}",
        data_name=None if note is None else name,  # for echo.js
        aria_current="true" if key == board.picked else None,
        data_spot=spot_name("symbol", key),
    )


@once_per_language
def _note_names() -> dict[bool | None, str]:
    # Translators: A screen reader says one of these after a peg's name, to tell the player's note on it.
    return {True: _("noted as in"), False: _("crossed out"), None: _("no note")}


def _cited_columns(board: Board) -> set[int]:
    """Return the columns that a card lights or draws on."""
    signed = (column for column, _hole in (*board.badges, *board.lit_pegs))
    return {*board.lit_columns, *board.brackets, *signed}


def _pinned_columns(board: Board) -> list[int]:
    """Return the columns that stay in view with a card: those that it cites, and the draft or chosen guess.

    If those are too many, a column that has signs but isn't lit is left to scroll.
    """
    own = {column for column in (board.draft_column, board.chosen_column) if column is not None}
    for cited in _cited_columns(board), set(board.lit_columns):
        if cited and len(cited | own) <= _MOST_PINNED:
            return sorted(cited | own)
    return []


def _pinned_classes(board: Board, column: int) -> str:
    """Return the CSS classes that count the pinned rows, and their brackets, above and below a pinned row."""
    pinned = _pinned_columns(board)
    if column not in pinned:
        return ""
    place = pinned.index(column)
    return "kept " + " ".join(
        f"{side}-{len(others)} brackets-{side}-{len(board.brackets.keys() & others)}"
        for side, others in (("above", pinned[:place]), ("below", pinned[place + 1 :]))
    )


def _notebook_html(board: Board) -> Html:
    """Return the notebook's grid as a table, with a button for each symbol in each hole."""
    is_across = len(board.faces) <= _MOST_ACROSS
    hole_scope, symbol_scope = ("row", "col") if is_across else ("col", "row")
    rows = [[tag("td"), *(_symbol_heading_html(board, key, symbol_scope) for key in board.faces)]]
    for hole in range(board.spelling.rules.holes):
        name = spoken_only(_("Hole {hole}", hole=hole + 1))
        heading = tag("th", "", name, visual_only("", str(hole + 1)), scope=hole_scope)
        rows.append([heading, *(_square_html(board, key, hole) for key in board.faces)])
    head, *body = (tag("tr", "", row) for row in (rows if is_across else zip(*rows, strict=True)))
    table = tag("table", "", tag("thead", "", head), tag("tbody", "", body))
    return tag("section", classes("notebook", down=not is_across), table, aria_label=_("The notebook"))


def _symbol_heading_html(board: Board, key: str, scope: str) -> Html:
    """Return a symbol's heading in the grid, which is also the button for its note on the whole code."""
    face, note = board.faces[key], note_on(board, key)
    button = tag(
        "button",
        classes("square", ringed=note),
        peg_html(face, struck=note is False),
        # Translators: The note is "noted as in", "crossed out" or "no note".
        aria_label=_("{peg} in the code: {note}", peg=peg_name(face), note=_note_names()[note]),
        data_spot=spot_name("note", key),
    )
    return tag("th", "", button, scope=scope)


def _square_html(board: Board, key: str, hole: int) -> Html:
    """Return the grid's cell for one symbol in one hole: a button that shows the note."""
    face, note = board.faces[key], note_on(board, key, hole)
    button = tag(
        "button",
        classes("square", crossed=note is False, moot=note is None and note_on(board, key) is False),
        peg_html(face) if note else None,
        # Translators: The note is "noted as in", "crossed out" or "no note".
        aria_label=_(
            "{peg} in hole {hole}: {note}", peg=peg_name(face), hole=hole + 1, note=_note_names()[note]
        ),
        data_spot=spot_name("note", key, hole),
    )
    return tag("td", "", button)
