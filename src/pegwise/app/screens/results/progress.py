"""The screen that shows how a player is doing on a board, with the calendar and what to work on."""

from collections.abc import Iterator
from itertools import islice

from pegwise.app.flow.flow import Flow
from pegwise.app.flow.menus import Picker
from pegwise.app.flow.screen import CLOSE_KEYS, Screen, back_button
from pegwise.app.screens import destinations
from pegwise.app.screens.common.after_game import review_button
from pegwise.app.screens.common.daily_outcomes import days_of_month
from pegwise.app.screens.new_games import open_daily, start_solo
from pegwise.app.screens.results.past_games import show_past_games
from pegwise.app.screens.results.progress_blocks import (
    CHARTED,
    good_guesses_blocks,
    guesses_blocks,
    headline_figures,
    say_streaks,
    what_to_work_on,
)
from pegwise.app.screens.results.scores import ScoresScreen
from pegwise.app.view.controls import Button, Message, Weight
from pegwise.app.view.events import Choose, Event
from pegwise.app.view.page import Block, Month, Page, Section
from pegwise.app.view.views import View
from pegwise.coach.values.progress import costliest_weakness
from pegwise.coach.values.questions import Answer, AskPar, AskReview
from pegwise.coach.values.reviews import KNOWN_PAR, Commentary
from pegwise.core.record import Record
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling
from pegwise.core.titles import title_of
from pegwise.wording.dates import month_name
from pegwise.wording.messages import _, ngettext

_LESSON_KEY, _PRACTISE_KEY, _OTHERS_KEY, _SCORES_KEY, _CALENDAR_KEY, _PLAY_KEY = "LROSYP"
_GAMES_KEY, _OTHER_GAMES_KEY = "U", "G"  # both open the past games
_QUICK_BOARD = 10**7  # codes; beyond this a review takes seconds
_FEW_GAMES = 3  # to review on a larger board


class ProgressScreen(Screen):
    """Shows one player's record and calendar. Meanwhile the coach reviews the games that have no review."""

    address, awaits_games = ("progress",), True

    def __init__(self, flow: Flow) -> None:
        """Open the record of whoever is playing, on the chosen board or else on the one they played last."""
        self.flow, player = flow, flow.store.player
        own = [record for record in flow.store.records() if record.player == player]
        empty = Record(flow.board.name, player, 0, 0, (), {}, 0, 0, 0, 0)
        self._load_record(flow.store.record(flow.board, player) or next(iter(own), empty))

    def _load_record(self, record: Record) -> None:
        """Switch to this player's statistics on a board."""
        self._record, self._par = record, KNOWN_PAR.get(record.board)
        self.rules: Rules = Rules.named(record.board)

    def on_show(self) -> None:
        """Reload the record, to which a game may have been added, and find the games that need a review."""
        store = self.flow.store
        self._records = store.records()
        self._record = store.record(self.rules, self._record.player) or self._record
        if not self.flow.coach.is_answering(self):
            latest = CHARTED if self.rules.size <= _QUICK_BOARD else _FEW_GAMES
            self._unreviewed = store.unreviewed_games(self._record, latest)
        self._update_reviews()

    def _update_reviews(self) -> None:
        """Reload the reviews, and ask the coach for the board's par score or for the next missing review."""
        self._reviews = self.flow.store.reviews(self._record, CHARTED)
        self._weakness = costliest_weakness(self._reviews)
        self._is_own = self._record.player == self.flow.store.player
        self._can_practise = self._is_own and bool(self.flow.store.positions_to_practise(1))
        self._has_games = self.flow.store.has_finished_game()
        self._days = days_of_month(self.flow, self.rules)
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
        self._update_reviews()

    def view(self) -> View:
        player, waiting = self._record.player, self.flow.coach.is_answering(self)
        page, message = Page(tuple(filter(None, self._blocks()))), self.message
        if waiting and self._unreviewed:
            doing = ngettext("Reviewing one game...", "Reviewing {count} games...", len(self._unreviewed))
            message = self.flow.coach.waiting_message(doing)
        return View(
            _("Your progress") if player.is_you else _("{name}'s progress", name=player.label),
            page,
            (back_button(), *page.links, *self._buttons()),
            title_of(self.rules),
            message,
            busy=waiting,
        )

    def _blocks(self) -> Iterator[Block]:
        """Yield the figures, their chart, the player's calendar, what to work on, and the good guesses."""
        record = self._record
        yield headline_figures(record, self._par)
        yield from islice(guesses_blocks(record), 3)  # the title, the chart and one note
        if self._is_own:
            earlier = Button(_("Calendar"), _CALENDAR_KEY, Weight.IN_BODY)
            yield Section(_("Daily codes in {month}", month=month_name(self._days[0].date)), (earlier,))
            yield Month(self._days, _CALENDAR_KEY)
            yield say_streaks(record) or _("There is a new code every day.")
        if self._weakness and not self.flow.coach.is_answering(self):
            card = what_to_work_on(self._weakness)
            lesson = Button(_("Lesson"), _LESSON_KEY, Weight.IN_BODY)
            practise = Button(_("Practise"), _PRACTISE_KEY, Weight.IN_BODY)
            yield Section(card.heading, (lesson, practise) if self._can_practise else (lesson,))
            yield card.reason
        yield from good_guesses_blocks(self._reviews)

    def _buttons(self) -> Iterator[Button]:
        if self._has_other_records:
            yield Button(_("Other records"), _OTHERS_KEY, Weight.LINK)
        yield Button(_("Score table"), _SCORES_KEY)
        if self._has_games:
            yield Button(_("Past games"), _GAMES_KEY)
            yield Button(_("Review last game"), review_button().key, Weight.IN_BODY)
        else:
            yield Button(_("Play"), _PLAY_KEY, Weight.MAIN)

    @property
    def _has_other_records(self) -> bool:
        shown = self._record.board, self._record.player
        return any((record.board, record.player) != shown for record in self._records)

    def handle(self, event: Event) -> None:
        """Open the daily code of a day that was clicked, and handle other events as usual."""
        if (
            isinstance(event, Choose)
            and 0 <= event.index < len(self._days)
            and not self._days[event.index].is_to_come
        ):
            open_daily(self.flow, self.rules, day=self._days[event.index].date)
        else:
            super().handle(event)

    def press(self, key: str) -> None:
        """Go back on Enter or Esc, or open what a button's key leads to."""
        self.message, flow = Message(), self.flow
        if key in CLOSE_KEYS:
            flow.back()
        elif key in (_GAMES_KEY, _OTHER_GAMES_KEY):
            show_past_games(flow)
        elif key == _SCORES_KEY:
            flow.show(ScoresScreen(flow, self.rules))
        elif key == _CALENDAR_KEY:
            flow.show(destinations.ToCalendar(self.rules))
        elif key == review_button().key and (last := flow.store.last_finished_game()):
            flow.show(destinations.ToReview(last))
        elif key == _PLAY_KEY and not self._has_games:
            start_solo(flow, flow.board)
        elif key == _OTHERS_KEY and self._has_other_records:
            # Translators: A record is one player's statistics on one board, and not a best score.
            flow.show(Picker(flow, _("Whose record?"), self._records, _describe_record, self._choose_record))
        elif key == _LESSON_KEY and self._weakness:
            flow.show(destinations.ToLesson(self._weakness.lesson_name))
        elif key == _PRACTISE_KEY and self._weakness:
            flow.show(destinations.ToPractice(self._weakness.technique))

    def _choose_record(self, record: Record) -> None:
        """Switch to the player's statistics that were chosen from the list, and close the list."""
        self.flow.coach.cancel()
        self._load_record(record)
        self.flow.back()


def _describe_record(record: Record) -> tuple[str, str]:
    board, games = title_of(Rules.named(record.board)), record.played + record.unranked
    return record.player.label, ngettext("{board}, one game", "{board}, {count} games", games, board=board)
