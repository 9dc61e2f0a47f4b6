"""What is new since the last view, in words: for plain mode and for screen readers."""

from itertools import zip_longest
from typing import NamedTuple

from pegwise.app.view.board import Board, Bubble
from pegwise.app.view.controls import Form, Menu, Message, Tone
from pegwise.app.view.events import HINT, HINT_OF_A_GUESS, Event, Press, TypedLine
from pegwise.app.view.title import Title
from pegwise.app.view.views import View


class Announcement(NamedTuple):
    """What has changed on the screen, in words. A part that hasn't changed is empty."""

    alert: str
    heading: str  # on coming to another screen, page or game
    turns: tuple[str, ...]
    message: str
    bubble: tuple[str, ...] = ()

    @property
    def lines(self) -> tuple[str, ...]:
        """The parts that aren't empty, in the order in which to say them."""
        return tuple(
            line for line in (self.alert, self.heading, *self.turns, *self.bubble, self.message) if line
        )


def heading(view: View) -> str:
    return f"{view.title} ({view.status})" if view.status else view.title


def turn_lines(board: Board, first: int = 0) -> tuple[str, ...]:
    """Return a line for each of the board's turns from index `first` on, with any verdict on it."""
    lines = (board.spelling.write_turn(*each) for each in enumerate(board.turns, 1))
    judged = zip_longest(lines, board.verdicts)
    return tuple(f"{line} ({verdict})" if verdict else line for line, verdict in judged)[first:]


def _bubble_of(view: View) -> Bubble | None:
    return view.body.bubble if isinstance(view.body, Board) else None


class Announcer:
    """Compares each view with the one before, so that only what is new is printed or spoken."""

    def __init__(self) -> None:
        self._last: View | None = None
        self._message = Message()
        self._board: Board | None = None  # the latest board whose turns were announced

    def heard(self, event: Event) -> None:
        """Let the last message be announced again, if it was an error or this event is a request."""

        is_request = isinstance(event, TypedLine) or event in (Press(HINT), Press(HINT_OF_A_GUESS))
        if is_request or self._message.tone is Tone.BAD:
            self._message = Message()

    def announce(self, view: View) -> Announcement:
        """Return what is new in this view since the last call."""
        last, self._last = self._last, view
        arrived = last is None or last.scene != view.scene
        turns: tuple[str, ...] = ()
        if isinstance(view.body, Board):
            is_new, turns = self._board_news(view.body)
        else:
            changed = last is None or (last.title, last.status) != (view.title, view.status)
            is_new = arrived or changed
            if isinstance(view.body, Title | Menu):
                self._board = None
        alert = "" if last and last.alert == view.alert else view.alert
        bubble = _bubble_of(view)
        explained = bubble.lines if bubble and bubble != (last and _bubble_of(last)) else ()
        message = self._message_news(view, arrived)
        return Announcement(alert, heading(view) if is_new else "", turns, message, explained)

    def _board_news(self, board: Board) -> tuple[bool, tuple[str, ...]]:
        """Remember the board, and return whether it is a new game, and its turns not yet announced."""
        told, self._board = self._board, board
        if told and told.game == board.game and board.turns[: len(told.turns)] == told.turns:
            return False, turn_lines(board, len(told.turns))
        return True, turn_lines(board)

    def _message_news(self, view: View, arrived: bool) -> str:
        """Remember the view's message, and return its words if they are new and worth announcing."""
        message, said, self._message = view.message, self._message, view.message
        is_form_tip = isinstance(view.body, Form) and message.tone is Tone.PLAIN
        is_news = arrived or (message != said and not is_form_tip)
        return message.words if is_news and message.tone not in (Tone.GUIDE, Tone.WAITING) else ""
