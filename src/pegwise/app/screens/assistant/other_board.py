"""The form that describes the board on which the assistant's game is played."""

from collections.abc import Callable
from contextlib import suppress

from pegwise.app.flow.flow import Flow
from pegwise.app.flow.forms import FormField, FormPicture, FormScreen
from pegwise.app.screens.assistant.paste_reader import PasteReader, paste_button
from pegwise.app.screens.common.board_fields import design_fields, read_design, sample_game
from pegwise.app.view.controls import Button
from pegwise.app.view.events import Event, Key, Paste, Press, SetField
from pegwise.app.view.views import View
from pegwise.core.errors import BadInput
from pegwise.core.rules import Rules, board_of
from pegwise.core.symbols import Spelling
from pegwise.wording.messages import _

_PASTE_IN_FORM = Key.CHANGE  # the usual key would be typed into a field


def last_spelling(flow: Flow) -> Spelling:
    """Return the board and symbols' names that were last described, or else the chosen board."""
    last = flow.store.settings()
    with suppress(BadInput):
        return Spelling.from_names(Rules.named(last.get("other_board", "")), last.get("other_names"))
    return Spelling(flow.board)


class OtherBoardScreen(FormScreen):
    """A form for the other board. It also takes a pasted game, whose board is found from its guesses."""

    def __init__(self, flow: Flow, start: Callable[[Spelling], None], paste_reader: PasteReader) -> None:
        def remember_and_start(holes: str, symbols: str, count: str, repeats: str, names: str) -> None:
            rules = board_of(read_design(holes, symbols, count, repeats))
            spelling = Spelling.from_names(rules, names or None)
            flow.store.save_settings(other_board=spelling.rules.name, other_names=names)
            start(spelling)

        def draw(holes: str, symbols: str, count: str, repeats: str, names: str) -> FormPicture:
            spelling = Spelling(board_of(read_design(holes, symbols, count, repeats)))
            with suppress(BadInput):  # the names may be half typed
                spelling = Spelling.from_names(spelling.rules, names or None)
            return sample_game(spelling)._replace(caption=_("Set this up like your own game."))

        flow.coach.warm_up()
        rules, names = last_spelling(flow)
        example = _("optional, such as red, green, blue")
        fields = [*design_fields(rules), FormField(_("Peg names"), ", ".join(names), allowed=example)]
        # Translators: Keep RGBYKW, which is an example of one letter for each colour.
        said = _("Describe the other game. You can name its pegs, like RGBYKW.")
        super().__init__(flow, _("The assistant"), fields, remember_and_start, spoken_tip=said, draw=draw)
        self._paste_reader = paste_reader

    def view(self) -> View:
        view = super().view()
        back, start = view.buttons
        return view._replace(buttons=(back, Button(paste_button().label, _PASTE_IN_FORM), start))

    def handle(self, event: Event) -> None:
        """Read a pasted game, or ask for one, and leave any other event to the form."""
        match event:
            case Press(key) if key == _PASTE_IN_FORM:
                self._paste_reader.show_paste_form()
            # A paste lands in the first field, whose own text is only ever a number.
            case Paste(text) | SetField(0, text) if self._focus == 0 and len(text.split()) > 1:
                self._paste_reader.read(text)
            case _:
                super().handle(event)
