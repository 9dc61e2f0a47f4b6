"""What is new since the last view, in words: for plain mode and for screen readers."""

from itertools import zip_longest
from typing import NamedTuple

from pegwise.app.view.board import Board, Bubble
from pegwise.app.view.controls import Form, Menu, Message, Tone
from pegwise.app.view.events import GUESS_HINT_KEY, HINT_KEY, Event, Press, TypedLine
from pegwise.app.view.views import Title, View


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
        return tuple(filter(None, (self.alert, self.heading, *self.turns, *self.bubble, self.message)))


def title_with_status(view: View) -> str:
    return f"{view.title_with_scores} ({view.status})" if view.status else view.title_with_scores


def turn_lines(board: Board, first: int = 0) -> tuple[str, ...]:
    """Return a line for each of the board's turns from index `first` on, with any verdict and codes left."""
    lines = board.spelling.write_turns(board.turns)
    judged = zip_longest(lines, (verdict.label for verdict in board.verdicts), board.codes_left)
    remarked = ((line, ", ".join(filter(None, remarks))) for line, *remarks in judged)
    return tuple(line + f" ({remarks})" if remarks else line for line, remarks in remarked)[first:]


def _bubble_of(view: View) -> Bubble | None:
    return view.body.bubble if isinstance(view.body, Board) else None


class Announcer:
    """Compares each view with the one before, so that only what is new is printed or spoken."""

    def __init__(self) -> None:
        self._last_view: View | None = None
        self._last_message = Message()
        self._last_board: Board | None = None  # the latest board whose turns were announced

    def note_event(self, event: Event) -> None:
        """Let the last message be announced again, after an error, a typed line or a hint key."""
        is_request = isinstance(event, TypedLine) or event in (Press(HINT_KEY), Press(GUESS_HINT_KEY))
        if is_request or self._last_message.tone is Tone.BAD:
            self._last_message = Message()

    def announce(self, view: View) -> Announcement:
        """Remember the view, and return in words what is new in it since the last call."""
        last, self._last_view = self._last_view, view
        is_new_scene = last is None or last.scene != view.scene
        turns: tuple[str, ...] = ()
        if isinstance(view.body, Board):
            is_new, turns = self._take_new_turns(view.body)
        else:
            changed = last is None or (last.title, last.status) != (view.title, view.status)
            is_new = is_new_scene or changed
            if isinstance(view.body, Title | Menu):
                self._last_board = None
        alert = "" if last and last.alert == view.alert else view.alert
        bubble = _bubble_of(view)
        explained = bubble.lines if bubble and bubble != (last and _bubble_of(last)) else ()
        message = self._take_new_message(view, is_new_scene)
        return Announcement(alert, title_with_status(view) if is_new else "", turns, message, explained)

    def _take_new_turns(self, board: Board) -> tuple[bool, tuple[str, ...]]:
        """Remember the board, and return whether it is a new game, and its turns not yet announced."""
        last, self._last_board = self._last_board, board
        if last and last.game == board.game and board.turns[: len(last.turns)] == last.turns:
            return False, turn_lines(board, len(last.turns))
        return True, turn_lines(board)

    def _take_new_message(self, view: View, is_new_scene: bool) -> str:
        """Remember the view's message, and return its words if they are new and worth announcing."""
        message, last, self._last_message = view.message, self._last_message, view.message
        is_form_tip = isinstance(view.body, Form) and message.tone is Tone.PLAIN
        is_news = is_new_scene or (message != last and not is_form_tip)
        return message.words if is_news and message.tone not in (Tone.GUIDE, Tone.WAITING) else ""
