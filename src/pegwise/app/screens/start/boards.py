"""The menu for choosing the board that the title's entries use."""

from collections.abc import Callable
from functools import partial

from pegwise.app.flow.flow import Flow
from pegwise.app.flow.menus import MenuScreen, Option
from pegwise.app.flow.screen import BACK
from pegwise.app.screens.start.setup import letters_form, own_board_form
from pegwise.app.view.controls import Entry
from pegwise.app.view.views import View
from pegwise.core.rules import NAMED, Rules, has_custom_limit
from pegwise.core.symbols import Spelling
from pegwise.core.titles import describe_size, hardness_of, title_of
from pegwise.wording.english import guesses
from pegwise.wording.sentence import Face

# A board's key is its place among the named boards, but the list puts the easiest first.
_BOARDS = sorted(enumerate(NAMED.values(), 1), key=lambda board: board[1].size)


def sample_pegs(rules: Rules) -> tuple[Face, ...]:
    """Return pegs that picture a board: one for each hole, spread from its first symbol to its last."""
    faces = list(Spelling(rules).faces.values())
    return tuple(faces[hole * (len(faces) - 1) // (rules.holes - 1)] for hole in range(rules.holes))


def board_entry(flow: Flow) -> Entry:
    """Return the title screen's Board entry, which describes the chosen board."""
    rules = flow.board
    parts = [title_of(rules), *([describe_size(rules)] if rules.name in NAMED else [])]
    limit = [guesses(rules.guess_limit)] if has_custom_limit(rules) else []
    return Entry("B", "Board", " · ".join(parts + limit))


class BoardMenuScreen(MenuScreen):
    """A menu of the named boards, and of forms for any other. `then` is called after the choice."""

    def __init__(self, flow: Flow, then: Callable[[Flow], None] = Flow.go_to_title) -> None:
        """Set up the menu of boards. `then` is called once a board has been chosen."""
        super().__init__(flow)
        self._then = then
        self.selected = [*(rules for _, rules in _BOARDS), flow.board].index(flow.board)

    def options(self) -> list[Option]:
        return [
            *((_named_entry(str(key), rules), partial(self._choose_board, rules)) for key, rules in _BOARDS),
            (Entry("O", "Your own board", "Any holes, symbols and rules"), self._show_own_board_form),
            (Entry("L", "Letter board", "Any length and number of letters"), self._show_letter_board_form),
        ]

    def view(self) -> View:
        return View("Choose a board", self.menu(), (BACK,), f"Now: {title_of(self.flow.board)}", self.message)

    def _choose_board(self, rules: Rules) -> None:
        self.flow.choose_board(rules)
        self._then(self.flow)

    def _show_own_board_form(self) -> None:
        self.flow.show(own_board_form(self.flow, self._choose_board))

    def _show_letter_board_form(self) -> None:
        self.flow.show(letters_form(self.flow, "A letter board", "Choose", self._choose_board))


def _named_entry(key: str, rules: Rules) -> Entry:
    """Return the menu's entry for one of the named boards."""
    return Entry(key, title_of(rules), f"{hardness_of(rules)} · {describe_size(rules)}", sample_pegs(rules))
