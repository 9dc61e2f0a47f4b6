"""A card's badges and brackets as characters, on the board and in the card's key."""

from rich.style import Style
from rich.text import Text

from pegwise.app.view.board import Board
from pegwise.app.view.controls import Message
from pegwise.app.view.proofs import Badge, BadgeKind
from pegwise.ui.proof_words import say_bracket, say_known_pegs
from pegwise.ui.sizing import wrap_into_rows
from pegwise.ui.terminal.canvas import Canvas
from pegwise.ui.terminal.colours import (
    DARK,
    LETTER_STYLE,
    TRAY_STYLE,
    highlight_style,
    mark_glyph,
    text_style,
)
from pegwise.ui.terminal.layout import TerminalLayout
from pegwise.ui.terminal.text import sentence_text
from pegwise.wording.messages import _
from pegwise.wording.sentence import spaced

_BRACKET_STYLE = text_style(DARK.gold, bold=True)


def _badge_glyph(badge: Badge, is_lettered: bool) -> tuple[str, Style]:
    """Return a badge as one character and its style, with a question mark if it is only supposed."""
    glyph, style = {
        BadgeKind.EXACT: mark_glyph(True, is_lettered),
        BadgeKind.MISPLACED: mark_glyph(False, is_lettered),
        BadgeKind.MARKED: ("✓", LETTER_STYLE) if is_lettered else ("◐", TRAY_STYLE),
        BadgeKind.NOTHING: ("✗", highlight_style(DARK.bad)),
        BadgeKind.NOT_HERE: ("≠", highlight_style(DARK.gold)),
    }[badge.kind]
    return glyph + "?" * badge.is_supposed, style


def draw_signs(canvas: Canvas, board: Board, layout: TerminalLayout) -> None:
    """Draw each bracket to the left of its pegs, and each badge to the right of its peg's label."""
    for column, bracket in board.brackets.items():
        if column in layout.columns:
            line = "╎" if bracket.is_supposed else "│"
            x = layout.hole_centre(column)[0] - layout.peg_radius - 1
            levels = [layout.hole_centre(column, hole)[1] for hole in bracket.holes]
            glyphs = dict.fromkeys(levels, "├") | {levels[0]: "┌", levels[-1]: "└"}
            for y in range(levels[0], levels[-1] + 1):
                canvas.draw_text(x, y, glyphs.get(y, line), _BRACKET_STYLE)
    for (column, hole), badge in board.badges.items():
        if column in layout.columns:
            x, y = layout.hole_centre(column, hole)
            canvas.draw_text(x + layout.peg_radius, y, *_badge_glyph(badge, board.is_lettered))


def key_lines(message: Message, board: Board, room: int) -> list[Text]:
    """Return the lines under a card: its brackets in words, its key, and the code's known pegs."""
    lines = [
        Text.assemble(("├", _BRACKET_STYLE), " ", sentence_text(say_bracket(column, bracket), DARK.soft))
        for column, bracket in sorted(board.brackets.items())
    ]
    entries = [
        Text.assemble(_badge_glyph(badge, board.is_lettered), " ", sentence_text(meaning, DARK.soft))
        for badge, meaning in message.key
    ]
    lines += (
        Text("  ").join(row) for row in wrap_into_rows(entries, lambda entry: entry.cell_len + 2, room + 2)
    )
    if not board.code and (known := say_known_pegs(board)):
        lines.append(sentence_text(spaced(_("So far:"), known), DARK.soft))
    return lines
