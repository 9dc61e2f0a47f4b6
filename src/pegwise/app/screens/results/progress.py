"""The screen that shows how a player is doing on a board, and what to work on."""

from pegwise.app.flow.flow import Flow
from pegwise.app.flow.menus import Picker
from pegwise.app.flow.screen import BACK, CLOSE_KEYS, Screen
from pegwise.app.screens import destinations
from pegwise.app.screens.common.captions import is_you
from pegwise.app.screens.results.past_games import show_past_games
from pegwise.app.screens.results.progress_blocks import (
    CHARTED,
    progress_blocks,
    say_no_games,
    what_to_work_on,
)
from pegwise.app.view.controls import Button, Message, Tone, Weight
from pegwise.app.view.page import Page
from pegwise.app.view.views import View
from pegwise.coach.values.progress import costliest_weakness
from pegwise.coach.values.questions import Answer, AskPar, AskReview
from pegwise.coach.values.reviews import KNOWN_PAR, Commentary
from pegwise.core.record import Record
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling
from pegwise.core.titles import title_of
from pegwise.wording.messages import _, ngettext

_LESSON_KEY, _PRACTISE_KEY, _GAMES_KEY, _OTHERS_KEY = "L", "R", "G", "O"
_QUICK_BOARD = 10**7  # codes; beyond this a review takes seconds
_FEW_GAMES = 3  # to review on a larger board


def show_progress(flow: Flow) -> None:
    """Open the progress of whoever is playing, on the chosen board or else on the one they played last."""
    player = flow.store.player
    if records := [record for record in flow.store.records() if record.player == player]:
        flow.show(ProgressScreen(flow, flow.store.record(flow.board, player) or records[0]))
    else:
        flow.top_screen.message = Message(say_no_games())


class ProgressScreen(Screen):
    """Shows one player's record. Meanwhile the coach reviews the latest games that have no review."""

    def __init__(self, flow: Flow, record: Record) -> None:
        self.flow, self._records = flow, flow.store.records()
        self._load_record(record)

    def _load_record(self, record: Record) -> None:
        """Switch to this player's statistics on a board, and find which latest games still need a review."""
        self._record, self._par = record, KNOWN_PAR.get(record.board)
        self.rules: Rules = Rules.named(record.board)
        latest = CHARTED if self.rules.size <= _QUICK_BOARD else _FEW_GAMES
        self._unreviewed = self.flow.store.unreviewed_games(record, latest)

    def on_show(self) -> None:
        """Reload the reviews, and ask the coach for the board's par score or for the next missing review."""
        self._reviews = self.flow.store.reviews(self._record, CHARTED)
        self._weakness = costliest_weakness(self._reviews)
        is_own = self._record.player == self.flow.store.player
        self._can_practise = is_own and bool(self.flow.store.positions_to_practise(1))
        if self.flow.coach.is_answering(self):
            return
        if self._par is None:
            self.flow.coach.ask(self, AskPar(self.rules))
        elif self._unreviewed:
            game = self._unreviewed[0].game
            self.flow.coach.ask(self, AskReview(Spelling(game.rules), game.turns))

    def on_answer(self, answer: Answer) -> None:
        """Keep the board's par score or a finished review, and ask for the next thing that is missing."""
        if isinstance(answer, float):
            self._par = answer
        elif isinstance(answer, Commentary) and answer.is_finished:
            self.flow.store.save_review(self._unreviewed.pop(0), answer.summary)
        self.on_show()

    def view(self) -> View:
        name, waiting = self._record.player.label, self.flow.coach.is_answering(self)
        return View(
            _("Your progress") if is_you(name) else _("{name}'s progress", name=name),
            Page(tuple(progress_blocks(self._record, self._par, self._reviews))),
            self._buttons(),
            title_of(self.rules),
            self._current_message(),
            busy=waiting,
        )

    def _buttons(self) -> tuple[Button, ...]:
        """Return the buttons. Those for a lesson or practice wait until the coach has finished reviewing."""
        buttons = [BACK]
        if self._weakness and not self.flow.coach.is_answering(self):
            buttons.append(Button(_("Open the lesson"), _LESSON_KEY, Weight.FOLLOW_UP))
            if self._can_practise:
                buttons.append(Button(_("Practise"), _PRACTISE_KEY, Weight.FOLLOW_UP))
        if len(self._records) > 1:
            buttons.append(Button(_("Other records"), _OTHERS_KEY))
        return *buttons, Button(_("Past games"), _GAMES_KEY)

    def _current_message(self) -> Message:
        """Return how the reviewing is going, or a reply, or else advice on what to work on."""
        if self.flow.coach.is_answering(self) and self._unreviewed:
            doing = ngettext("Reviewing one game...", "Reviewing {count} games...", len(self._unreviewed))
            return self.flow.coach.waiting_message(doing)
        if self.message or not self._weakness:
            return self.message
        card = what_to_work_on(self._weakness)
        return Message(card.reason, Tone.HINT, card.heading)

    def press(self, key: str) -> None:
        """Go back on Enter or Esc, or open past games, other players' statistics, a lesson or practice."""
        self.message = Message()
        if key in CLOSE_KEYS:
            self.flow.back()
        elif key == _GAMES_KEY:
            show_past_games(self.flow)
        elif key == _OTHERS_KEY and len(self._records) > 1:
            picker = Picker(
                self.flow, _("Whose record?"), self._records, _describe_record, self._choose_record
            )
            self.flow.show(picker)
        elif key == _LESSON_KEY and self._weakness:
            self.flow.show(destinations.ToLesson(self._weakness.lesson_name))
        elif key == _PRACTISE_KEY and self._weakness:
            self.flow.show(destinations.ToPractice(self._weakness.technique))

    def _choose_record(self, record: Record) -> None:
        """Switch to the player's statistics that were chosen from the list, and close the list."""
        self.flow.coach.cancel()
        self._load_record(record)
        self.flow.back()


def _describe_record(record: Record) -> tuple[str, str]:
    board, games = title_of(Rules.named(record.board)), record.played + record.unranked
    return record.player.label, ngettext("{board}, one game", "{board}, {count} games", games, board=board)
