"""The review of a finished game, a guess at a time."""

from functools import partial

from pegwise.advice.questions import Answer, AskReview
from pegwise.advice.reviews import Commentary, Fault
from pegwise.core.marking import Turns, ends_in_win
from pegwise.core.match import Played
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling
from pegwise.flow.entry.editor import lit
from pegwise.flow.flow import Flow
from pegwise.flow.screen import BACK, LEAVING, Screen
from pegwise.screens import destinations
from pegwise.screens.results.review_codes import EARLIER, LATER, CodesLeft
from pegwise.screens.results.reviewed_board import bare_board, reviewed_board
from pegwise.screens.sharing import share_button, shared
from pegwise.view.controls import Button, Entry, Weight
from pegwise.view.events import Choose, Event, Key
from pegwise.view.page import Heading, Pairs
from pegwise.view.review import ReviewedBoard
from pegwise.view.views import Pace, View

_STEPS: dict[str, int] = {Key.LEFT: -1, Key.UP: -1, Key.RIGHT: 1, Key.DOWN: 1}
_TRY = "T"
_CODES = Button("Codes left", "C")
_SHOW = Button("Show better guesses", Key.ENTER, Weight.MAIN)
_GUIDE = (
    Heading("Reading a review"),
    "Each guess is judged by what was known when it was made, and never by how it turned out.",
    Pairs(
        (
            ("Codes", "How many codes fitted the marks before the guess, and how many after it."),
            ("Groups", "Codes that would give a guess the same marks. Smaller groups leave less to do."),
            ("Par", "The guesses that the best play needs on average."),
            ("Cost", "How many more guesses this one needs than the best, on average."),
            ("Luck", "The guesses that its marks saved (+) or lost (-), against average marks."),
            ("Probe", "A guess that can't be the code, played for what its marks will tell."),
        )
    ),
    "After a poor guess the better one is hidden at first, so that you can try to find it yourself.",
)


def last_game_entry(flow: Flow) -> Entry | None:
    return Entry("V", "Review last game", "What each guess was worth.") if flow.store.has_finished() else None


def review_last_game(flow: Flow) -> Screen | None:
    last = flow.store.last_finished()
    return review_of_played(flow, last) if last else None


def review_of_played(flow: Flow, played: Played) -> Screen:
    return Reviewing(flow, Spelling(played.game.rules), played.game.turns, played)


class Reviewing(Screen):
    """A game from another board has no `played`, and so can't be kept or shared."""

    guide = _GUIDE

    def __init__(self, flow: Flow, spelling: Spelling, turns: Turns, played: Played | None = None) -> None:
        self.flow = flow
        self._spelling, self._turns, self._played = spelling, turns, played
        self._secret = played.game.secret if played else turns[-1].guess if ends_in_win(turns) else ""
        self._commentary: Commentary | None = None
        self._selected = 0
        self._revealed: set[int] = set()  # turns, from 0, whose better guess may be seen

    @property
    def rules(self) -> Rules:
        return self._spelling.rules

    def entered(self) -> None:
        is_finished = self._commentary and self._commentary.is_finished
        if not (is_finished or self.flow.coach.is_answering(self)):
            player = self._played.name if self._played else ""
            self.flow.coach.ask(self, AskReview(self._spelling, self._turns, player))

    def answered(self, answer: Answer) -> None:
        assert isinstance(answer, Commentary)
        self._commentary = answer
        if answer.is_finished and self._played:
            self.flow.store.keep_review(self._played, answer.summary)

    def view(self) -> View:
        buttons = [EARLIER, LATER, _CODES]
        if (at := self._to_try()) is not None:
            buttons.append(Button(f"Try guess {at + 1} again", _TRY))
        buttons += [share_button(self.flow, self._played), BACK] if self._played else [BACK]
        return View(
            "Review",
            self._board(),
            (*buttons, _SHOW) if self._hidden() else tuple(buttons),
            pace=Pace.OFFER,
            busy=self.flow.coach.is_answering(self),
            extra=shared(self.flow, self._played).lines if self._played and not self._hidden() else (),
        )

    def _board(self) -> ReviewedBoard:
        commentary, at = self._commentary, self._selected
        game = self._spelling, self._turns, self._secret
        shown = reviewed_board(*game, commentary, self._hidden()) if commentary else bare_board(*game)
        if self.flow.coach.is_answering(self):
            progress = f"Looking at guess {len(shown.comments) + 1} of {len(self._turns)}..."
            shown = shown._replace(story=self.flow.coach.thinking(progress).text)
        elif not (commentary and commentary.is_finished):
            shown = shown._replace(story=self.message.text)
        fault = commentary.critiques[at].fault if commentary and at < len(shown.comments) else Fault()
        return shown._replace(board=lit(shown.board, (*fault.turns, at + 1), fault.pegs), selected=at)

    def _mistakes(self) -> list[int]:
        return [mistake.turn - 1 for mistake in self._commentary.mistakes] if self._commentary else []

    def _hidden(self) -> list[int]:
        return [at for at in self._mistakes() if at not in self._revealed]

    def _to_try(self) -> int | None:
        """The nearest mistake from the selected guess on. Those still hidden come first."""
        mistakes = self._hidden() or self._mistakes()
        return min(mistakes, key=lambda at: (at < self._selected, at), default=None)

    def handle(self, event: Event) -> None:
        if isinstance(event, Choose):
            self._select(event.place)
        else:
            super().handle(event)

    def press(self, key: str) -> None:
        commentary = self._commentary
        if key == _SHOW.key and self._hidden():
            self._selected = self._to_try() or 0
            self._revealed = set(range(len(self._turns)))
        elif key in LEAVING:
            self.flow.back()
        elif key == _CODES.key and commentary and self._selected < len(commentary.critiques):
            self.flow.show(CodesLeft(self.flow, self._spelling, commentary, self._selected))
        elif key == _TRY and (at := self._to_try()) is not None:
            self._try_again(at)
        elif key in _STEPS:
            self._select(self._selected + _STEPS[key])

    def _select(self, turn: int) -> None:
        self._selected = max(0, min(turn, len(self._turns) - 1))

    def _try_again(self, at: int) -> None:
        self._selected, guess = at, self._turns[at].guess
        opening = (
            f"Find a better guess than {self._spelling.write(guess)}. "
            "Go by the marks alone: knowing the code won't help."
        )
        title, then = f"Guess {at + 1} again", partial(self._tried, at)
        self.flow.show(
            destinations.Exercise(
                self._spelling, self._turns[:at], title, opening, then, played=guess, onward="Continue"
            )
        )

    def _tried(self, at: int) -> None:
        self._revealed.add(at)
        self.flow.back()
