"""Every way of changing the assistant's game: giving marks, correcting, removing, and starting afresh."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pegwise.app.flow.dialogs import confirm
from pegwise.app.flow.flow import Flow
from pegwise.app.flow.forms import FormField, FormPicture, FormScreen, number_field
from pegwise.app.flow.menus import Picker
from pegwise.app.screens.assistant.other_board import OtherBoardScreen
from pegwise.app.screens.assistant.paste_reader import OLD_PASTE_KEY, PASTE_KEY, PasteReader
from pegwise.app.screens.assistant.slips import SlipScreen
from pegwise.app.view.board import Board
from pegwise.app.view.events import Key
from pegwise.coach.values.questions import Diagnosis
from pegwise.core.errors import BadInput
from pegwise.core.mark_names import say_mark
from pegwise.core.marking import Mark, Turn, Turns, ends_in_win, read_mark
from pegwise.core.symbols import Spelling
from pegwise.formats.reader import read_guess
from pegwise.wording.messages import _, ngettext


@dataclass(frozen=True)
class TurnEditor:
    """Opens the forms and lists that change the turns. Each ends by passing the whole game to `on_change`."""

    flow: Flow
    spelling: Spelling
    turns: Turns
    on_change: Callable[[Spelling, Turns], None]

    @property
    def paste_reader(self) -> PasteReader:
        return PasteReader(self.flow, self.spelling, self.turns, self.on_change)

    def press(self, key: str) -> None:
        """Open the form or list for correcting, removing, pasting or changing, if the key asks for it."""
        if key in (Key.CORRECT, Key.REMOVE) and not self.turns:
            raise BadInput(_("There is no turn to change yet. Enter a guess first."))
        if key == Key.CORRECT:
            self._pick_turn(_("Correct which guess?"), self.ask_for_correction)
        elif key == Key.REMOVE:
            self._pick_turn(_("Remove which guess?"), lambda index: self._set_turn(index, None))
        elif key in (PASTE_KEY, OLD_PASTE_KEY):
            self.paste_reader.show_paste_form()
        elif key == Key.CHANGE:
            self._show_change_menu()

    def _show_change_menu(self) -> None:
        changes: dict[tuple[str, str], Callable[[], None]] = {
            (_("New game"), _("on this board or another")): self._ask_for_board,
            (_("Paste a game"), _("as it was written down")): self.paste_reader.show_paste_form,
        }
        if self.turns:
            changes[_("Correct a turn"), _("its guess or its marks")] = partial(self.press, Key.CORRECT)
            changes[_("Remove a turn"), ""] = partial(self.press, Key.REMOVE)

        def close_menu_and_change(change: tuple[str, str]) -> None:
            self.flow.back()
            changes[change]()

        menu = Picker(
            self.flow, _("Change the game"), [*changes], lambda change: change, close_menu_and_change
        )
        self.flow.show(menu)

    def _ask_for_board(self) -> None:
        """Open the form for a new game's board, and ask before an unfinished game is lost."""

        def confirm_new_game(spelling: Spelling) -> None:
            begin = partial(self.on_change, spelling, ())
            if self.turns and not ends_in_win(self.turns):
                loss = ngettext(
                    "This game, with its {count} turn, will be lost.",
                    "This game, with its {count} turns, will be lost.",
                    len(self.turns),
                )
                confirm(self.flow, _("Start a new game?"), loss, (_("New game"), _("Cancel")), begin)
            else:
                begin()

        self.flow.show(OtherBoardScreen(self.flow, confirm_new_game, self.paste_reader))

    def _set_turn(self, index: int, turn: Turn | None) -> None:
        """Add or replace the turn at this index or, if `turn` is None, remove the turn there."""
        new = (turn,) if turn else ()
        self.on_change(self.spelling, self.turns[:index] + new + self.turns[index + 1 :])

    def _mark_fields(self, mark: Mark) -> list[FormField]:
        """Return a field for each kind of mark, with a button for every count."""
        rules = self.spelling.rules
        # Translators: Black, White, Exact and Misplaced each label a count of marks.
        labels = (_("Black"), _("White")) if rules.colours else (_("Exact"), _("Misplaced"))
        details = _("in the right hole"), _("in the code, but in a wrong hole")
        fields = []
        for label, detail, kind, count in zip(labels, details, Mark._fields, mark, strict=True):
            field = number_field(label, count, range(rules.holes + 1))
            fields.append(field._replace(labels=field.values, detail=detail, mark=kind))
        return fields

    def _show_turn_form(self, title: str, index: int, fields: list[FormField], guess: str = "") -> None:
        """Open a form for the turn at this index, under its row. With no `guess`, the first field has it."""
        spelling = self.spelling

        def read_turn(*texts: str) -> Turn:
            mark = read_mark(spelling.rules, int(texts[-2]), int(texts[-1]))
            return Turn(guess or read_guess(spelling, texts[0]), mark)

        def draw(*texts: str) -> FormPicture:
            turns = (*self.turns[:index], read_turn(*texts))
            return FormPicture(Board(spelling, turns, len(turns), lit_columns=(index,)))

        def set_turn(*texts: str) -> None:
            self._set_turn(index, read_turn(*texts))

        self.flow.show(FormScreen(self.flow, title, fields, set_turn, action=_("Done"), draw=draw))

    def ask_for_marks(self, guess: str) -> None:
        """Open a form for the marks that this guess got, and then add the turn."""
        title = _("Marks for {guess}", guess=self.spelling.write(guess))
        self._show_turn_form(title, len(self.turns), self._mark_fields(Mark(0, 0)), guess)

    def ask_for_correction(self, index: int) -> None:
        """Open a form in which to change the guess and the marks of the turn at this index."""

        def normalise_guess(text: str) -> str:
            return self.spelling.write(read_guess(self.spelling, text))

        guess, mark = self.turns[index]
        fields = [
            FormField(_("Guess"), self.spelling.write(guess), normalise_guess),
            *self._mark_fields(mark),
        ]
        # Translators: "Correct" is the verb. This is the title of a form that changes a guess.
        self._show_turn_form(_("Correct guess {guess}", guess=index + 1), index, fields)

    def _pick_turn(self, title: str, on_pick: Callable[[int], None]) -> None:
        """Open a list of the turns, and pass the chosen turn's index to `on_pick`."""

        def describe_turn(index: int) -> tuple[str, str]:
            guess, mark = self.turns[index]
            label = _("*Guess {guess}*, {code}", guess=index + 1, code=self.spelling.write(guess))
            return label, say_mark(self.spelling.rules, mark)

        self.flow.show(Picker(self.flow, title, range(len(self.turns)), describe_turn, on_pick))

    def offer_corrections(self, diagnosis: Diagnosis) -> None:
        """Show the marks that may have been entered wrongly or, failing that, a list of all the turns."""
        if diagnosis.suspects:
            corrections = self._set_turn, self.ask_for_correction
            self.flow.show(SlipScreen(self.flow, self.spelling, self.turns, diagnosis, *corrections))
        else:
            self.press(Key.CORRECT)
