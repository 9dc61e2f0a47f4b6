"""Templates: the pieces of each named board from which the page draws a guess before Python has started.

Each piece is drawn as in a real game, and then has a `{slot}` put in place of what will differ. What fills
a slot is HTML too, so words are escaped.
"""

from itertools import product

from pegwise.app.flow.entry.editor import DraftEditor
from pegwise.app.screens.common import captions
from pegwise.app.screens.play.early_game import daily_headings, early_messages, greetings, near_miss
from pegwise.app.screens.play.mark_explainer import explain_mark
from pegwise.app.view.board import Board, Bubble, Notes
from pegwise.app.view.page import Page
from pegwise.app.view.pictures import read_only_board
from pegwise.app.view.views import View
from pegwise.core.marking import Mark, Turn, mark
from pegwise.core.rules import NAMED, Rules, code_at
from pegwise.core.symbols import Spelling
from pegwise.formats.challenges.texts import decoding_constants
from pegwise.ui.web import board as drawing
from pegwise.ui.web.controls import footer_html, message_html
from pegwise.ui.web.markup import joined


def named_boards() -> dict[str, object]:
    """Return each named board's rules, and the numbers that decode its challenges."""
    return {
        name: {"rules": rules._asdict(), "challenges": decoding_constants(rules)}
        for name, rules in NAMED.items()
    }


def draw_templates() -> dict[str, dict[str, object]]:
    """Return each named board's templates. `BoardTemplates` in web/app/messages.d.ts lists them."""
    return {name: _templates_of(rules) for name, rules in NAMED.items()}


def _templates_of(rules: Rules) -> dict[str, object]:
    secret = code_at(rules, rules.size - 1)
    guess = near_miss(rules, secret)
    turn = Turn(guess, mark(secret, guess))
    boards = [_board_after(rules, (turn,) * count) for count in range(rules.guess_limit + 1)]
    crossed_out = boards[0]._replace(notes=Notes(dict.fromkeys(rules.symbols, False), ()))
    views = {name: View("", Page(()), message=message) for name, message in early_messages(rules).items()}
    counts = product(range(rules.holes + 1), repeat=2)
    return {
        "rows": [_row_template(boards[-1], column) for column in range(rules.guess_limit)],
        "drafts": [_draft_template(board) for board in boards[:-1]],
        "unplayed": [joined(drawing.unplayed_html(boards[0], first)) for first in range(len(boards))],
        "marks": {f"{e},{m}": _mark_pieces(boards[0], Mark(e, m)) for e, m in counts if e + m <= rules.holes},
        "pegs": {key: drawing.played_peg_html(boards[0], key) for key in rules.symbols},
        "crossed_out": {key: drawing.symbol_html(crossed_out, key) for key in rules.symbols},
        "code": _code_template(read_only_board(Spelling(rules), (), secret)),
        "messages": {name: message_html(view) for name, view in views.items()},
        "endings": {name: footer_html(views[name]) for name in ("won", "lost")},
        "daily_headings": daily_headings(rules),
        "greetings": {"named": greetings(rules, "{name}"), "unnamed": greetings(rules, "")},
    }


def _board_after(rules: Rules, turns: tuple[Turn, ...]) -> Board:
    prompt = captions.guess_prompt(rules, len(turns))
    return DraftEditor(Spelling(rules)).board(turns, prompt)._replace(explains_marks=True)


def _with_slots(html: str, **parts: str) -> str:
    """Return the HTML with `{name}` in place of each of its named parts."""
    for name, part in parts.items():
        before, after = html.split(part)
        html = f"{before}{{{name}}}{after}"
    return html


def _row_template(board: Board, column: int) -> str:
    guess, earned = board.turns[column]
    return _with_slots(
        joined(drawing.line_html(board, column)),
        pegs=joined(drawing.played_peg_html(board, key) for key in guess),
        marks=drawing.mark_pegs_html(board, earned),
        words=joined(str(earned)),
        guess=guess,
    )


def _draft_template(board: Board) -> str:
    return _with_slots(joined(drawing.line_html(board, len(board.turns))), holes=drawing.holes_html(board))


def _code_template(board: Board) -> str:
    pegs = joined(drawing.played_peg_html(board, key) for key in board.code)
    return _with_slots(drawing.secret_html(board), pegs=pegs, guess=board.code)


def _mark_pieces(board: Board, earned: Mark) -> dict[str, str]:
    """Return a mark as pegs, in words, and explained in the two bubbles."""
    explained = board._replace(bubble=Bubble(0, explain_mark(board.spelling.rules, earned), False))
    return {
        "marks": drawing.mark_pegs_html(board, earned),
        "words": joined(str(earned)),
        "bubble": joined(drawing.bubble_html(explained, "li")),
        "wide_bubble": joined(drawing.bubble_html(explained, "div")),
    }
