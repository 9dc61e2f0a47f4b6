"""The form that describes the board that the assistant is to help with."""

from collections.abc import Callable
from contextlib import suppress

from pegwise.app.flow.flow import Flow
from pegwise.app.flow.forms import FormField, FormScreen
from pegwise.app.screens.assistant.paste_reader import PASTE, PasteReader
from pegwise.app.screens.common.board_fields import design_fields, read_design
from pegwise.app.view.controls import Button
from pegwise.app.view.events import Event, Key, Paste, Press, SetField
from pegwise.app.view.views import View
from pegwise.core.errors import BadInput
from pegwise.core.rules import Rules, board_of
from pegwise.core.symbols import Spelling

_PASTE = Button(PASTE.label, Key.CHANGE)  # the usual key would be typed into a field here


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

        flow.coach.warm_up()
        rules, names = last_spelling(flow)
        fields = [*design_fields(rules), FormField("Their names", ", ".join(names), allowed="optional")]
        tip = "Describe the other game, or paste it. Name its symbols like RGBYKW, or red, green, blue..."
        super().__init__(flow, "The assistant", fields, remember_and_start, tip=tip)
        self._paste_reader = paste_reader

    def view(self) -> View:
        view = super().view()
        back, start = view.buttons
        return view._replace(buttons=(back, _PASTE, start))

    def handle(self, event: Event) -> None:
        """Read a pasted game, or ask for one, and leave any other event to the form."""
        match event:
            case Press(_PASTE.key):
                self._paste_reader.show_paste_form()
            # A paste lands in the first field, whose own text is only ever a number.
            case Paste(text) | SetField(0, text) if self._focus == 0 and len(text.split()) > 1:
                try:
                    self._paste_reader.read(text)
                except BadInput as error:
                    self.show_error(error)
            case _:
                super().handle(event)
