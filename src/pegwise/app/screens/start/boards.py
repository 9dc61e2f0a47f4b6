"""The menu for choosing the board that the title's entries use, and the form for a board of one's own."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from pegwise.app.flow.flow import Flow
from pegwise.app.flow.forms import FormField, FormPicture, FormScreen, number_field
from pegwise.app.flow.menus import MenuScreen, Option
from pegwise.app.screens.common.board_fields import design_fields, read_design, sample_game
from pegwise.app.screens.start.setup import letters_form
from pegwise.app.view.controls import Entry, Icon
from pegwise.app.view.pictures import sample_pegs
from pegwise.app.view.views import View
from pegwise.core.errors import BadInput
from pegwise.core.rules import GUESS_LIMITS, LETTERS, NAMED, Rules, board_of, has_custom_limit
from pegwise.core.symbols import Spelling
from pegwise.core.titles import describe_size, hardness_of, title_of
from pegwise.wording.messages import _, ngettext

_BOARDS = sorted(NAMED.values(), key=lambda rules: rules.size)
_USUAL = "usual"


def board_entry(flow: Flow) -> Entry:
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
        self.flow.show(_own_board_form(self.flow, self._choose_board))

    def _show_letter_board_form(self) -> None:
        self.flow.show(letters_form(self.flow, _("A letter board"), _("Choose"), self._choose_board))


def _named_entry(key: str, rules: Rules) -> Entry:
    return Entry(key, title_of(rules), f"{hardness_of(rules)} · {describe_size(rules)}", sample_pegs(rules))


def _own_board_form(flow: Flow, use: Callable[[Rules], None]) -> FormScreen:
    """Return a form for any board and its guess limit, which passes that board to `use`."""
    usual = str(Rules.named(flow.board.name).guess_limit)

    def read_board(holes: str, symbols: str, count: str, repeats: str, limit: str) -> Rules:
        return board_of(read_design(holes, symbols, count, repeats), None if limit == usual else int(limit))

    def limit_field(limit: object) -> FormField:
        """Return the field for the number of guesses, which also takes the word `usual`."""
        field = number_field(_("Guesses"), limit, GUESS_LIMITS)
        return field._replace(
            read=lambda text: usual if text and _USUAL.startswith(text.lower()) else field.read(text),
            rebuild=follow_board,
        )

    def follow_board(texts: Sequence[str]) -> FormField:
        """Return that field with the new board's usual number, unless the player has chosen another."""
        nonlocal usual
        is_usual = texts[-1] == usual
        with suppress(BadInput, KeyError, ValueError):  # a field may be half typed
            usual = str(board_of(read_design(*texts[:-1])).guess_limit)
        return limit_field(usual if is_usual else texts[-1])

    def use_board(*texts: str) -> None:
        use(read_board(*texts))

    def draw(*texts: str) -> FormPicture:
        picture = sample_game(Spelling(rules := read_board(*texts)))
        warning = _("With this number of guesses, your games won't enter the score table.")
        return picture._replace(caption=warning) if has_custom_limit(rules) else picture

    fields, title = [*design_fields(flow.board), limit_field(flow.board.guess_limit)], _("Your own board")
    said = _("If you change the number of guesses, your games won't enter the score table.")
    return FormScreen(flow, title, fields, use_board, action=_("Choose"), spoken_tip=said, draw=draw)
