"""Prints what is new in each view, and reads a line when one is needed."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from getpass import getpass

from pegwise.app.flow.announcer import heading, turn_lines
from pegwise.app.flow.flow import Flow
from pegwise.app.view.board import Board
from pegwise.app.view.controls import Form, Menu
from pegwise.app.view.events import BOARD, Key, Press
from pegwise.app.view.title import Title
from pegwise.app.view.views import Body, Pace, View
from pegwise.ui import on_stop_signal
from pegwise.ui.plain import lines, typed

_LONGEST_LINE = 4096
_POLL_SECONDS = 0.1


def run(flow: Flow) -> None:
    try:
        with on_stop_signal(_interrupt):
            Console(flow).run()
    except (EOFError, KeyboardInterrupt):
        # The shell's prompt shouldn't follow ours on the same line.
        with suppress(OSError):
            if sys.stdout.isatty():
                say([""])


def _interrupt() -> None:
    raise KeyboardInterrupt


def say(text: Iterable[str]) -> None:
    for line in text:
        print(line, flush=True)


def read_line(prompt: str, *, unseen: bool = False) -> str:
    at_terminal = sys.stdin.isatty()
    if unseen and at_terminal:
        try:
            return getpass(f"{prompt} (unseen): ", sys.stdout)
        except UnicodeDecodeError:
            return "\N{REPLACEMENT CHARACTER}"
    # A program that reads our lines would wait for ever for the end of an unfinished one.
    print(f"{prompt}:", end=" " if at_terminal and sys.stdout.isatty() else "\n", flush=True)
    line = rest = sys.stdin.readline(_LONGEST_LINE)
    while len(rest) == _LONGEST_LINE and not rest.endswith("\n"):
        rest = sys.stdin.readline(_LONGEST_LINE)
    if not line:
        raise EOFError
    return line.lstrip("\ufeff").strip()


def _with_the_rest(line: str) -> str:
    """A paste may have empty lines in it, so a full stop ends it."""
    pasted = []
    while line.strip() != typed.END_OF_PASTE:
        pasted.append(line.rstrip("\r\n"))
        if not (line := sys.stdin.readline(_LONGEST_LINE)):
            break
    return "\n".join(pasted)


def _stops_at(view: View) -> bool:
    return view.pace is Pace.CHOICE or (view.pace is Pace.OFFER and sys.stdin.isatty())


def _explains(body: Body) -> bool:
    """A script is spared what a beginner is told unasked."""
    return isinstance(body, Board) and bool(body.bubble and (body.bubble.is_asked_for or sys.stdin.isatty()))


class Console:
    def __init__(self, flow: Flow) -> None:
        self._flow = flow
        self._printed: Body | None = None
        self._choices: list[str] = []

    def run(self) -> None:
        while not self._flow.done:
            view = self._flow.view
            # Only a board that is being played on is worth printing while it is still changing.
            unsettled = view.busy and (not isinstance(view.body, Board) or view.pace is Pace.OFFER)
            if not unsettled and view.pace is not Pace.CURTAIN:
                say(self._news(view))
            if not _stops_at(view) and not unsettled:
                self._flow.send(Press(Key.ENTER))
            elif view.busy:
                self._flow.tick(_POLL_SECONDS)
            else:
                self._ask(view)

    def _news(self, view: View) -> Iterator[str]:
        alert, new_heading, turns, message, bubble = self._flow.announce()
        body, printed, self._printed = view.body, self._printed, view.body
        is_new = bool(new_heading) or (body != printed and not isinstance(body, Board | Form))
        details, said = (
            [*(lines.body_lines(view) if is_new else ()), *turns, *(bubble if _explains(body) else ())],
            [message] if message else [],
        )
        yield from [alert] if alert else ()
        yield from ("", heading(view)) if is_new else ()
        # A menu's message says what is being chosen, so it comes first.
        yield from said + details if isinstance(body, Title | Menu) else details + said
        if (is_new or turns or message) and not _stops_at(view):
            yield from view.extra
        if _stops_at(view) and not view.busy:
            offered, self._choices = self._choices, typed.choices(view)
            yield from self._choices if is_new or self._choices != offered else ()

    def _ask(self, view: View) -> None:
        body = view.body
        prompt, unseen = typed.prompt(view), isinstance(body, Board) and body.is_setting
        line = read_line(prompt, unseen=unseen)
        if isinstance(body, Form) and body.is_for_pasting and not line.startswith(":"):
            line = _with_the_rest(line)
        while not (line or isinstance(body, Form) or typed.goes_on_at_enter(view)):
            line = read_line(prompt, unseen=unseen)
        if isinstance(body, Board) and line.lower() == BOARD:
            say((heading(view), *lines.board_introduction(view, body), *turn_lines(body)))
        else:
            self._flow.send(typed.event_for(view, line))
            say(self._flow.take_clipboard().splitlines())
