"""The review of a finished game, a guess at a time."""

import math
from typing import TYPE_CHECKING

from pegwise.core.advice import Move, Review
from pegwise.core.marking import earnings
from pegwise.core.match import Played
from pegwise.core.questions import Answer, AskReview
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling
from pegwise.flow.editor import board_of
from pegwise.flow.events import Choose, Event, Key
from pegwise.flow.screen import BACK, LEAVING, Screen
from pegwise.flow.share import SHARE, Share, share_lines
from pegwise.flow.views import Button, Note, Pace, ReviewedBoard, View

if TYPE_CHECKING:
    from pegwise.flow.flow import Flow

REVIEW = Button("Review", "V")
_FEWEST_COLUMNS = 10  # unplayed ones beyond these would only make the pegs smaller
_STEPS: dict[str, int] = {Key.LEFT: -1, Key.UP: -1, Key.RIGHT: 1, Key.DOWN: 1}


def brief(codes: int) -> str:
    """`256`, `4.1k`, `59k`, `2.8M`, `4e16`."""
    for limit, unit in ((10**3, ""), (10**6, "k"), (10**9, "M")):
        if codes < limit * 0.9995:
            scaled = codes * 1000 / limit
            return f"{scaled:.1f}{unit}" if unit and scaled < 9.95 else f"{scaled:.0f}{unit}"
    return f"{codes:.0e}".replace("e+0", "e").replace("e+", "e")


def _spoken(codes: int) -> str:
    return f"{codes:,}" if codes < 10**9 else f"{codes:.1e}".replace("e+0", "e").replace("e+", "e")


def _note(rules: Rules, number: int, move: Move) -> Note:
    about = "" if move.is_exact else "about "
    heading = (
        f"Guess {number}: {move.verdict}. Codes: {about}{_spoken(move.before)} to {_spoken(move.after)}. "
        f"Cost {move.loss:.2f}, luck {move.luck:+z.2f}."
    )
    before, after = (math.log(max(codes, 1)) / math.log(rules.size) for codes in (move.before, move.after))
    return Note(move.verdict, heading, move.text, before, after, brief(move.after))


class Reviewing(Screen):
    def __init__(self, flow: "Flow", played: Played) -> None:
        super().__init__(flow)
        self._played = played
        self._game = game = played.game
        self._story = ""
        self._notes: tuple[Note, ...] = ()
        self._selected = 0
        self._board = board_of(Spelling(game.rules), game.turns)._replace(
            columns=max(len(game.turns), _FEWEST_COLUMNS),
            code=game.secret,
            earned=tuple(earnings(game.secret, turn.guess) for turn in game.turns),
        )

    @property
    def rules(self) -> Rules:
        return self._game.rules

    def entered(self) -> None:
        if not (self._story or self.flow.is_waiting(self)):
            self.flow.ask(self, AskReview(Spelling(self.rules), self._game.turns))

    def answered(self, answer: Answer) -> None:
        assert isinstance(answer, Review)
        self._story = answer.story
        self._notes = tuple(_note(self.rules, number, move) for number, move in enumerate(answer.moves, 1))

    def view(self) -> View:
        waiting = self.flow.is_waiting(self)
        progress = f"Looking at guess {len(self._notes) + 1} of {len(self._game.turns)}..."
        story = self.flow.thinking(progress).text if waiting else self._story or self.message.text
        board = self._board._replace(lit=(self._selected + 1,))
        return View(
            "Review",
            ReviewedBoard(board, story, self._notes, self._selected),
            (Button("Earlier", Key.LEFT), Button("Later", Key.RIGHT), SHARE, BACK),
            f"{self._played.match.players[self._played.player]} on {self.rules.name}",
            pace=Pace.GLANCE,
            busy=waiting,
            extra=share_lines(self._played),
        )

    def handle(self, event: Event) -> None:
        if isinstance(event, Choose):
            self._select(event.place)
        else:
            super().handle(event)

    def press(self, key: str) -> None:
        if key in LEAVING:
            self.flow.back()
        elif key == SHARE.key:
            self.flow.show(Share(self.flow, self._played))
        elif key in _STEPS:
            self._select(self._selected + _STEPS[key])

    def _select(self, turn: int) -> None:
        self._selected = max(0, min(turn, len(self._game.turns) - 1))
