"""The menu for choosing the board that the title's entries use."""

from collections.abc import Callable
from functools import partial

from pegwise.app.flow.flow import Flow
from pegwise.app.flow.menus import MenuScreen, Option
from pegwise.app.screens.start.setup import letters_form, own_board_form
from pegwise.app.view.controls import Entry, Icon
from pegwise.app.view.pictures import sample_pegs
from pegwise.app.view.views import View
from pegwise.core.rules import LETTERS, NAMED, Rules, has_custom_limit
from pegwise.core.titles import describe_size, hardness_of, title_of
from pegwise.wording.messages import _, ngettext

_BOARDS = sorted(NAMED.values(), key=lambda rules: rules.size)


def board_entry(flow: Flow) -> Entry:
    """Return the title screen's Board entry, which describes the chosen board."""
    rules = flow.board
    parts = [title_of(rules), *([describe_size(rules)] if rules.name in NAMED else [])]
    if has_custom_limit(rules):
        parts.append(ngettext("{count} guess", "{count} guesses", rules.guess_limit))
    return Entry("B", _("Board"), " · ".join(parts))


class BoardMenuScreen(MenuScreen):
    """A menu of the named boards, and of forms for any other. `then` is called after the choice."""

    def __init__(self, flow: Flow, then: Callable[[Flow], None] = Flow.go_to_title) -> None:
        super().__init__(flow, _("Choose a board"))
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
        # Translators: This is said of the board that is in use.
        options[self._chosen] = entry._replace(end=_("chosen"), is_ticked=True), action
        return options

    def unlisted_keys(self) -> dict[str, Callable[[], object]]:
        """Return the keys of earlier releases: each named board's number, and L for a letter board."""
        numbered = enumerate(NAMED.values(), 1)
        digits = {str(number): partial(self._choose_board, rules) for number, rules in numbered}
        return {**digits, "L": self._show_letter_board_form}

    def view(self) -> View:
        return super().view()._replace(status=_("Now: {board}", board=title_of(self.flow.board)))

    def _choose_board(self, rules: Rules) -> None:
        self.flow.choose_board(rules)
        self._then(self.flow)

    def _show_own_board_form(self) -> None:
        self.flow.show(own_board_form(self.flow, self._choose_board))

    def _show_letter_board_form(self) -> None:
        self.flow.show(letters_form(self.flow, _("A letter board"), _("Choose"), self._choose_board))


def _named_entry(key: str, rules: Rules) -> Entry:
    """Return the menu's entry for one of the named boards."""
    return Entry(key, title_of(rules), f"{hardness_of(rules)} · {describe_size(rules)}", sample_pegs(rules))
