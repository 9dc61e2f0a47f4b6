"""Each player's record, and the games behind it."""

from collections.abc import Sequence
from typing import overload

from pegwise.advice.progress import most_missed
from pegwise.advice.questions import Answer, AskPar, AskReview
from pegwise.advice.reviews import Commentary
from pegwise.core.record import Record, Result, Standing
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling
from pegwise.flow.flow import Flow
from pegwise.flow.menus import Picker
from pegwise.flow.screen import BACK, LEAVING, Screen
from pegwise.screens import destinations
from pegwise.screens.results.record_blocks import CHARTED, NO_RECORD, record_blocks
from pegwise.store import Store
from pegwise.view.controls import Button, Message, Weight
from pegwise.view.page import Page
from pegwise.view.views import Pace, View
from pegwise.wording.english import counted

_GAMES = Button("Finished games", "G", Weight.MAIN)
_LESSON = "L"
_QUICK_BOARD = 10**7  # codes; beyond this a review takes seconds
_FEW_GAMES = 3
_Numbered = tuple[int, Result]


def show_records(flow: Flow) -> None:
    found = flow.store.records()

    def show(record: Record) -> None:
        flow.show(RecordPage(flow, record))

    if len(found) > 1:
        flow.show(Picker(flow, "Whose record?", found, _describe_record, show))
    elif found:
        show(found[0])
    else:
        flow.showing.message = Message(NO_RECORD)


def _describe_record(record: Record) -> tuple[str, str]:
    mean = "" if record.mean is None else f", mean {record.mean:.2f}"
    return record.name, f"{record.board}, {record.played:,} played{mean}"


def _describe_result(numbered: _Numbered) -> tuple[str, str]:
    number, result = numbered
    outcome = f"won in {result.score}" if result.won else "lost"
    daily = ", daily" if result.daily else ""
    unranked = "" if result.standing is Standing.RANKED else ", unranked"
    return f"Game {number:,}, {outcome}", f"{result.day}{daily}{unranked}"


class _FinishedGames(Sequence[_Numbered]):
    """The latest first. There may be very many, so only the page that is asked for is read."""

    def __init__(self, store: Store, record: Record) -> None:
        self._store, self._record = store, record

    def __len__(self) -> int:
        return self._record.finished

    @overload
    def __getitem__(self, places: int) -> _Numbered: ...

    @overload
    def __getitem__(self, places: slice) -> list[_Numbered]: ...

    def __getitem__(self, places: int | slice) -> _Numbered | list[_Numbered]:
        if isinstance(places, int):
            return self[places : places + 1][0]
        start, stop, _ = places.indices(len(self))
        results = self._store.finished_games(self._record, stop - start, skip=start)
        return [(len(self) - place, result) for place, result in enumerate(results, start)]


class RecordPage(Screen):
    """While it is open, the coach reviews the latest games that have no review, for the chart."""

    def __init__(self, flow: Flow, record: Record) -> None:
        self.flow = flow
        self._record = record
        self._par: float | None = None
        self._unreviewed = flow.store.unreviewed(
            record, CHARTED if self.rules.size <= _QUICK_BOARD else _FEW_GAMES
        )

    @property
    def rules(self) -> Rules:
        return Rules.named(self._record.board)

    def entered(self) -> None:
        if self.flow.coach.is_answering(self):
            return
        if self._par is None and self._record.played:
            self.flow.coach.ask(self, AskPar(self.rules))
        elif self._unreviewed:
            game = self._unreviewed[0].game
            self.flow.coach.ask(self, AskReview(Spelling(game.rules), game.turns))

    def answered(self, answer: Answer) -> None:
        if isinstance(answer, float):
            self._par = answer
        elif isinstance(answer, Commentary) and answer.is_finished:
            self.flow.store.keep_review(self._unreviewed.pop(0), answer.summary)
        self.entered()

    def view(self) -> View:
        record, waiting = self._record, self.flow.coach.is_answering(self)
        message = self.message
        if waiting and self._unreviewed:
            message = self.flow.coach.thinking(f"Reviewing {counted(len(self._unreviewed), 'game')}...")
        reviews = self.flow.store.reviews(record, CHARTED)
        lesson = [Button(f"Lesson: {missed[0].label}", _LESSON)] if (missed := most_missed(reviews)) else []
        return View(
            f"The record of {record.name}",
            Page(record_blocks(record, self._par, reviews)),
            (BACK, *lesson, _GAMES) if record.finished else (BACK,),
            record.board,
            message,
            Pace.CHOICE if record.finished else Pace.GLANCE,
            busy=waiting,
        )

    def press(self, key: str) -> None:
        self.message = Message()
        if key in LEAVING:
            self.flow.back()
        elif key == _LESSON and (missed := most_missed(self.flow.store.reviews(self._record, CHARTED))):
            self.flow.show(destinations.Lesson(missed[0].value))
        elif key == _GAMES.key and (games := _FinishedGames(self.flow.store, self._record))[:1]:
            self.flow.show(Picker(self.flow, "Review which game?", games, _describe_result, self._review))

    def _review(self, numbered: _Numbered) -> None:
        if played := self.flow.store.finished_game(numbered[1]):
            self.flow.show(destinations.Review(played))
        else:
            self.flow.alert = "That game's moves can't be read, so it has no review."
