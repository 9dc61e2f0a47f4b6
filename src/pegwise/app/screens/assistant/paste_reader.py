"""Reads a pasted game: asks the player about any doubt in it, and shows how it was read."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from pegwise.app.flow.dialogs import Dialog, cancel_choice
from pegwise.app.flow.flow import Flow
from pegwise.app.flow.forms import FormField, FormScreen
from pegwise.app.flow.menus import Picker
from pegwise.app.view.controls import Button, Weight
from pegwise.app.view.events import Key
from pegwise.app.view.page import Pairs
from pegwise.core.designs import MOST_GUESSES
from pegwise.core.errors import BadInput, BadWrittenGame
from pegwise.core.mark_names import say_mark
from pegwise.core.marking import Turns
from pegwise.core.rules import NAMED, Rules
from pegwise.core.symbols import Spelling
from pegwise.core.titles import describe_size, title_of
from pegwise.formats.reader import Doubt, Flags, WrittenGame, possible_boards, read_pasted_game
from pegwise.wording.messages import _, labelled, ngettext
from pegwise.wording.sentence import Sentence, spaced

PASTE_KEY = "/"
OLD_PASTE_KEY = "&"  # it still works, but on a French keyboard that key types the peg 1


def paste_button() -> Button:
    return Button(_("Paste a game"), PASTE_KEY, Weight.FOLLOW_UP)


class _Reading(NamedTuple):
    """One way to read a pasted text, as a menu offers it."""

    label: str
    detail: str
    flags: Flags


def _board_detail(rules: Rules) -> str:
    """Return what a board's title doesn't say: whether it has repeats and, for a named board, its size."""
    repeats = _("repeats allowed") if rules.repeats else _("no repeats in the code")
    return f"{describe_size(rules)}, {repeats}" if rules.name in NAMED else repeats


@dataclass(frozen=True)
class PasteReader:
    """Turns pasted text into a game for `on_change`. Back from any of its questions leads to the paste."""

    flow: Flow
    spelling: Spelling
    turns: Turns  # the turns that the assistant has now
    on_change: Callable[[Spelling, Turns], None]

    def show_paste_form(self) -> None:
        # Translators: Keep "1122 1 0" as it is, here and in the tip. It is what a player would type.
        field = FormField(_("Game"), "", allowed=_("such as 1122 1 0"), is_for_pasting=True)
        tip = _("Put each guess on its own line. 1122 1 0 means that 1122 got 1 black mark and 0 white.")
        self.flow.show(
            FormScreen(self.flow, paste_button().label, [field], self.read, action=_("Next"), tip=tip)
        )

    def read(self, text: str) -> None:
        """Read a pasted game, and ask the player to settle or confirm it. May raise `BadInput`."""
        self._read_with_flags(text, Flags(), is_chosen=False)

    def _parse(self, text: str, flags: Flags) -> WrittenGame | Doubt:
        """Return the game in the text or, if it is ambiguous, a `Doubt`. Raise for no turns, or too many."""
        try:
            game = read_pasted_game(self.spelling, text, flags)
        except Doubt as doubt:
            return doubt
        if not game.turns:
            raise BadWrittenGame(_("No line is a turn."), _("Write a guess and then its marks on each line."))
        if len(game.turns) > MOST_GUESSES:
            cause = ngettext(
                "That is more than {count} turn.", "That is more than {count} turns.", MOST_GUESSES
            )
            # Translators: "pegwise solve" is a command. Keep it as it is.
            raise BadWrittenGame(cause, _("For a longer game, use pegwise solve."))
        return game

    def _read_with_flags(self, text: str, flags: Flags, *, is_chosen: bool) -> None:
        """Ask about any ambiguity, or confirm the game. On an empty board, use a chosen reading at once."""
        game = self._parse(text, flags)
        if isinstance(game, Doubt):
            self._ask_about_doubt(game, text, flags)
        elif is_chosen and not self.turns:
            self.on_change(game.spelling, game.turns)
        else:
            self._confirm_game(game, text, flags)

    def _ask_about_doubt(self, doubt: Doubt, text: str, flags: Flags) -> None:
        """Open a menu of the different ways to read an ambiguous pasted game, each with its first turn."""
        if boards := [Rules.named(more.board) for _words, more in doubt.answers if more.board]:
            self._ask_for_board(text, flags, boards)
            return
        readings: dict[object, _Reading] = {}
        for words, more in doubt.answers:
            game = self._parse(text, settled := flags.plus(more))
            if isinstance(game, Doubt):
                readings[settled] = _Reading(words, "", settled)
            else:
                guess, mark = game.turns[0]
                first = labelled(game.spelling.write(guess), say_mark(game.spelling.rules, mark))
                readings.setdefault(game.turns, _Reading(words, first, settled))
        self._show_readings(doubt.question, doubt.cause, text, [*readings.values()])

    def _ask_for_board(self, text: str, flags: Flags, boards: Sequence[Rules]) -> None:
        readings = [_Reading(title_of(b), _board_detail(b), flags._replace(board=b.name)) for b in boards]
        self._show_readings(
            _("Which board is it on?"), _("The game could be on any of these boards."), text, readings
        )

    def _show_readings(self, question: str, tip: str, text: str, readings: Sequence[_Reading]) -> None:
        """Open a menu of ways to read the text, and go on reading in the way that is chosen."""

        def use_reading(reading: _Reading) -> None:
            self._read_with_flags(text, reading.flags, is_chosen=True)

        with suppress(BadInput):
            if isinstance(game := self._parse(text, readings[0].flags), WrittenGame):
                tip = spaced(tip, *game.caveats[:3])
        self.flow.show(Picker(self.flow, question, readings, attrgetter("label", "detail"), use_reading, tip))

    def _confirm_game(self, game: WrittenGame, text: str, flags: Flags) -> None:
        """Show the game as it was read, and ask whether to use it, add its turns, or change its board."""
        spelling, turns = game.spelling, game.turns
        rows = tuple(
            (Sentence(f"{number}. ", spelling.write(guess)), say_mark(spelling.rules, mark))
            for number, (guess, mark) in enumerate(turns, 1)
        )
        choices = [cancel_choice(_("Cancel"))]
        if others := [rules for rules in possible_boards(text, flags) if rules.name != spelling.rules.name]:
            choices.append((Button(_("Other board"), "B"), partial(self._ask_for_board, text, flags, others)))
        if self.turns and spelling == self.spelling and len(self.turns + turns) <= MOST_GUESSES:
            # Translators: This adds a pasted game's turns to those that are on the board.
            choices.append((Button(_("Add"), "A"), partial(self.on_change, spelling, self.turns + turns)))
        use = (
            ngettext("Replace {count} turn", "Replace {count} turns", len(self.turns))
            if self.turns
            # Translators: This accepts a pasted game.
            else _("Use it")
        )
        choices.append((Button(use, Key.ENTER, Weight.MAIN), partial(self.on_change, spelling, turns)))
        board = _("Board: {board}", board=title_of(spelling.rules))
        self.flow.show(
            Dialog(self.flow, _("Is this the game?"), (board, Pairs(rows), *game.caveats), *choices)
        )
