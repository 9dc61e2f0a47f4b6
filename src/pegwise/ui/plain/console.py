"""Prints what is new in each view, and reads a line when one is needed."""

import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from getpass import getpass

from pegwise.app.flow.announcer import title_with_status
from pegwise.app.flow.flow import Flow
from pegwise.app.flow.screen import Screen
from pegwise.app.view.board import Board
from pegwise.app.view.controls import Form, Menu
from pegwise.app.view.events import BOARD_COMMAND, Key, Press
from pegwise.app.view.views import Body, Title, View, WaitsFor
from pegwise.ui import on_stop_signal
from pegwise.ui.plain import commands, lines
from pegwise.wording.messages import _, labelled

_LONGEST_LINE = 4096
_POLL_SECONDS = 0.1
_LONGEST_REPEATED_MENU = 6  # lines


def run(flow: Flow) -> None:
    """Play in plain mode until the player quits, the input ends or a signal says to stop."""
    try:
        with on_stop_signal(_raise_interrupt):
            Console(flow).run()
    except (EOFError, KeyboardInterrupt):
        # The shell's prompt shouldn't follow ours on the same line.
        with suppress(OSError):
            if sys.stdout.isatty():
                _print_lines([""])


def _raise_interrupt() -> None:
    raise KeyboardInterrupt


def _print_lines(text: Iterable[str]) -> None:
    for line in text:
        print(lines.with_colours_named(line) if sys.stdin.isatty() else line, flush=True)


def _read_line(prompt: str, *, is_secret: bool = False) -> str:
    """Prompt for a line and return it, or raise EOFError. A terminal doesn't echo a secret."""
    at_terminal = sys.stdin.isatty()
    if is_secret and at_terminal:
        try:
            # Translators: The prompt asks for a secret code, which isn't shown as it is typed.
            return getpass(labelled(_("{prompt} (unseen)", prompt=prompt), ""), sys.stdout)
        except UnicodeDecodeError:
            return "\N{REPLACEMENT CHARACTER}"
    # A program that reads our lines would wait for ever for the end of an unfinished one.
    end = " " if at_terminal and sys.stdout.isatty() else "\n"
    print(labelled(prompt, "").rstrip(), end=end, flush=True)
    line = rest = sys.stdin.readline(_LONGEST_LINE)
    while len(rest) == _LONGEST_LINE and not rest.endswith("\n"):
        rest = sys.stdin.readline(_LONGEST_LINE)
    if not line:
        raise EOFError
    return line.lstrip("\ufeff").strip()


def _read_paste(line: str) -> str:
    """Return `line` and the lines that follow it, up to a lone full stop. A paste may have empty lines."""
    pasted = []
    while line.strip() != commands.END_OF_PASTE:
        pasted.append(line.rstrip("\r\n"))
        if not (line := sys.stdin.readline(_LONGEST_LINE)):
            break
    return "\n".join(pasted)


def _waits_for_input(view: View) -> bool:
    """Return whether plain mode stops at this view for a line. An optional choice needs a terminal."""
    return view.waits_for is WaitsFor.CHOICE or (
        view.waits_for is WaitsFor.OPTIONAL_CHOICE and sys.stdin.isatty()
    )


def _say_how_to_list_choices() -> str:
    return _("Type {command} for all the choices.", command=commands.MENU_COMMAND)


class Console:
    """Plain mode's loop. It remembers what it has printed, so that it prints only what is new."""

    def __init__(self, flow: Flow) -> None:
        self._flow = flow
        self._printed: Body | None = None
        self._button_lines: list[str] = []
        # The lines printed so far, for each menu by its title, and for each result by its screen.
        self._heard: defaultdict[str | Screen, set[str]] = defaultdict(set)
        self._explained_marks: set[str] = set()

    def run(self) -> None:
        """Print each view and act on each typed line, until the flow is done."""
        while not self._flow.done:
            view = self._flow.view
            # Only a board that is being played on is worth printing while it is still changing.
            is_changing = view.busy and (
                not isinstance(view.body, Board) or view.waits_for is WaitsFor.OPTIONAL_CHOICE
            )
            if not is_changing and view.waits_for is not WaitsFor.HAND_OVER:
                _print_lines(self._new_lines(view))
            if not _waits_for_input(view) and not is_changing:
                self._flow.send(Press(Key.ENTER))
            elif view.busy:
                self._flow.tick(_POLL_SECONDS)
            else:
                self._read_and_send(view)

    def _new_lines(self, view: View) -> Iterator[str]:
        """Yield the lines to print for what has changed since the last view, and remember this one."""
        alert, new_heading, turns, message, bubble = self._flow.announce()
        body, printed, self._printed = view.body, self._printed, view.body
        is_new = bool(new_heading) or (body != printed and not isinstance(body, Board | Form))
        is_back_at_result = self._flow.top_screen in self._heard
        details = [*self._unheard_body_lines(view), *turns] if is_new else [*turns]
        if bubble and isinstance(body, Board) and self._should_print_bubble(body):
            details += bubble
        said = [message] if message else []
        yield from [alert] if alert else ()
        yield from ("", title_with_status(view)) if is_new else ()
        # A menu's message says what is being chosen, so it comes first.
        yield from said + details if isinstance(body, Title | Menu) else details + said
        if (is_new or turns or message) and not sys.stdin.isatty():
            yield from view.printed_lines
        if _waits_for_input(view) and not view.busy:
            offered, self._button_lines = self._button_lines, self._choice_lines(view)
            if is_new and is_back_at_result:
                yield _say_how_to_list_choices()
            elif is_new or self._button_lines != offered:
                yield from self._button_lines

    def _should_print_bubble(self, board: Board) -> bool:
        """Return whether to explain a guess's marks: if asked or, at a terminal, once for each kind."""
        assert board.bubble
        mark = board.turns[board.bubble.column].mark
        kinds = {kind for kind, count in mark._asdict().items() if count} or {"none"}
        is_news = not kinds <= self._explained_marks
        self._explained_marks |= kinds
        return board.bubble.is_asked_for or (is_news and sys.stdin.isatty())

    def _choice_lines(self, view: View) -> list[str]:
        """Return what to type for each button, and what Enter does on a result that has no button for it."""
        choices = commands.button_lines(view)
        if view.waits_for is WaitsFor.OPTIONAL_CHOICE and all(each.key != Key.ENTER for each in view.buttons):
            choices.append(commands.key_line(Key.ENTER, _("Back") if self._flow.can_go_back else _("Exit")))
        return choices

    def _unheard_body_lines(self, view: View) -> list[str]:
        """Return a body's lines. At a terminal, a result or long menu seen before gives only its changes."""
        whole, is_result = [*lines.body_lines(view)], view.waits_for is WaitsFor.OPTIONAL_CHOICE
        is_long_menu = len(commands.listed_entries(view.body)) > _LONGEST_REPEATED_MENU
        if not ((is_result or is_long_menu) and sys.stdin.isatty()):
            return whole
        place = self._flow.top_screen if is_result else view.title
        new = [line for line in whole if line not in self._heard[place]]
        self._heard[place] = set(whole)
        return new if is_result or new == whole else [*new, _say_how_to_list_choices()]

    def _read_and_send(self, view: View) -> None:
        """Prompt for a line, and send its event to the flow. `:board` and `:menu` print those again."""
        body = view.body
        prompt, is_secret = commands.prompt_for(view), isinstance(body, Board) and body.is_setting_secret
        line = _read_line(prompt, is_secret=is_secret)
        if isinstance(body, Form) and body.is_for_pasting and not line.startswith(":"):
            line = _read_paste(line)
        while not (line or isinstance(body, Form) or commands.accepts_empty_line(view)):
            line = _read_line(prompt, is_secret=is_secret)
        if isinstance(body, Board) and line.lower() == BOARD_COMMAND:
            _print_lines(lines.whole_board(view, body))
        elif line.lower() == commands.MENU_COMMAND and not isinstance(body, Board | Form):
            _print_lines([*lines.body_lines(view), *self._choice_lines(view)])
        else:
            self._flow.send(commands.event_for(view, line))
            _print_lines(self._flow.take_clipboard().splitlines())
