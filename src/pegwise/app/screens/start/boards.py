"""The menu for choosing the board that the title's entries use."""

from collections.abc import Callable
from functools import partial

from pegwise.app.flow.flow import Flow
from pegwise.app.flow.forms import FormScreen, choice_field
from pegwise.app.flow.menus import MenuScreen, Option
from pegwise.app.flow.screen import BACK
from pegwise.app.screens.common.board_fields import design_fields, read_design
from pegwise.app.screens.start.setup import letters_form
from pegwise.app.view.controls import Entry, Icon
from pegwise.app.view.pictures import sample_pegs
from pegwise.app.view.views import View
from pegwise.core.rules import GUESS_LIMITS, LETTERS, NAMED, Rules, board_of, has_custom_limit
from pegwise.core.titles import describe_size, hardness_of, title_of
from pegwise.wording.english import guesses
from pegwise.wording.messages import _

_USUAL = "usual"
_BOARDS = sorted(NAMED.values(), key=lambda rules: rules.size)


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
        self.selected = self._chosen = [*_BOARDS, flow.board].index(flow.board)

    def options(self) -> list[Option]:
        own = Entry(
            "O", _("Your own board"), _("Any size, with colours, digits or letters"), icon=Icon.SLIDERS
        )
        options: list[Option] = [
            (_named_entry(key, rules), partial(self._choose_board, rules))
            for key, rules in zip(LETTERS, _BOARDS, strict=False)
        ]
        options.append((own, self._show_own_board_form))
        entry, action = options[self._chosen]
        options[self._chosen] = entry._replace(end=_("chosen"), is_ticked=True), action
        return options

    def unlisted_keys(self) -> dict[str, Callable[[], object]]:
        """Return the keys of earlier releases: each named board's number, and L for a letter board."""
        numbered = enumerate(NAMED.values(), 1)
        digits = {str(number): partial(self._choose_board, rules) for number, rules in numbered}
        return {**digits, "L": self._show_letter_board_form}

    def view(self) -> View:
        status = _("Now: {board}", board=title_of(self.flow.board))
        return View(_("Choose a board"), self.menu(), (BACK,), status, self.message)

    def _choose_board(self, rules: Rules) -> None:
        self.flow.choose_board(rules)
        self._then(self.flow)

    def _show_own_board_form(self) -> None:
        def choose_own_board(holes: str, symbols: str, count: str, repeats: str, limit: str) -> None:
            design = read_design(holes, symbols, count, repeats)
            self._choose_board(board_of(design, None if limit == _USUAL else int(limit)))

        board, limits = self.flow.board, (_USUAL, *map(str, GUESS_LIMITS))
        current = str(board.guess_limit) if has_custom_limit(board) else _USUAL
        limit = choice_field("Guesses", current, limits, f"{_USUAL} or {limits[1]}-{limits[-1]}")
        tip = "If you change the number of guesses, your games won't enter the score table."
        fields = [*design_fields(board), limit]
        form = FormScreen(self.flow, "Your own board", fields, choose_own_board, action="Choose", tip=tip)
        self.flow.show(form)

    def _show_letter_board_form(self) -> None:
        self.flow.show(letters_form(self.flow, "A letter board", "Choose", self._choose_board))


def _named_entry(key: str, rules: Rules) -> Entry:
    """Return the menu's entry for one of the named boards."""
    return Entry(key, title_of(rules), f"{hardness_of(rules)} · {describe_size(rules)}", sample_pegs(rules))
