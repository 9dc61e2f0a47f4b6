"""Describing the board that the assistant is to help with."""

from collections.abc import Callable
from contextlib import suppress

from pegwise.core.errors import BadBoard
from pegwise.core.rules import Rules, board_of
from pegwise.core.symbols import Spelling
from pegwise.flow.flow import Flow
from pegwise.flow.forms import FormField, FormScreen
from pegwise.screens.board_form import design_fields, read_design


def other_board_form(flow: Flow, use: Callable[[Spelling], None]) -> FormScreen:
    def submit(holes: str, symbols: str, count: str, repeats: str, names: str) -> None:
        spelling = Spelling.renamed(board_of(read_design(holes, symbols, count, repeats)), names or None)
        flow.store.remember(other_board=spelling.rules.name)
        use(spelling)

    flow.coach.warm_up()
    fields = [*design_fields(_last_board(flow)), FormField("Their names", "", allowed="optional")]
    note = "Describe the other game. You can name its symbols: RGBYKW, or red, green, blue..."
    return FormScreen(flow, "The assistant", fields, submit, note=note)


def _last_board(flow: Flow) -> Rules:
    with suppress(BadBoard):
        return Rules.named(flow.store.settings().get("other_board", ""))
    return flow.board
