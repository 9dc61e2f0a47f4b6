"""The `Flow`: the stack of screens, and what they share."""

import time
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date, datetime
from random import Random, SystemRandom

from pegwise.app.flow.announcer import Announcement, Announcer
from pegwise.app.flow.bookmarks import write_bookmark
from pegwise.app.flow.coach import Coach, Worker
from pegwise.app.flow.screen import NoticeScreen, Screen, back_button, continue_button
from pegwise.app.flow.settings import Settings, remember_board, remembered_board
from pegwise.app.view.board import Board
from pegwise.app.view.controls import Delivery
from pegwise.app.view.events import Event, Key, Paste, Press, TypedLine
from pegwise.app.view.page import Block, Page, Verbatim
from pegwise.app.view.views import Look, View
from pegwise.core.errors import BadInput
from pegwise.core.game import random_code
from pegwise.core.rules import AMIGA, Rules
from pegwise.formats.challenges.links import Link
from pegwise.formats.challenges.messages import find_links
from pegwise.store import Store
from pegwise.wording.languages import ENGLISH, language_in_use, language_names, use_language
from pegwise.wording.messages import _
from pegwise.wording.sentence import spaced

RETRY_SECONDS = 3
_REACTION_SECONDS = 0.7
_EMPTY_VIEW = View("Pegwise", Page(()))


class Destination:
    """Where a screen wants to go next. Only the `Wiring` knows which screen that is."""


@dataclass(frozen=True)
class Wiring:
    """The functions by which the flow opens particular screens, which it doesn't import."""

    title: "Callable[[Flow], Screen]"
    instructions: "Callable[[Flow], Screen]"
    open_links: "Callable[[Flow, list[Link]], None]"
    screen_for: "Callable[[Flow, Destination], Screen]"


def _has_editable_board(view: View) -> bool:
    return isinstance(view.body, Board) and view.body.editable


class Flow:
    """The running game. A front end calls `send` and `tick`, and draws `view` until the flow is `done`."""

    def __init__(
        self,
        store: Store,
        worker: Worker,
        wiring: Wiring,
        *,
        board: Rules | None = None,
        first_board: Rules = AMIGA,
        site: str = "",
        can_print: bool = False,
        has_looks: bool = True,
        has_sound: bool = False,
        fixed_language: str = "",
        usual_language: str = ENGLISH,
        now: Callable[[], datetime] = datetime.now,
        seconds: Callable[[], float] = time.monotonic,
        random: Random | None = None,
    ) -> None:
        """Set up with no screen open.

        `first_board` applies if no `board` is given or remembered. A `fixed_language` overrules the settings,
        and the `usual_language` applies if they name none.
        """
        self.store, self.coach, self.now, self.seconds = store, Coach(worker), now, seconds
        self.random = random or SystemRandom()
        self.chosen_board = board or remembered_board(store)
        self._default_board = first_board
        self.fixed_language, self._usual_language = fixed_language, usual_language
        self.site = site  # the web app's address, for links
        self.can_print = can_print
        self.has_looks = has_looks  # a terminal and plain mode have none
        self.has_sound = has_sound  # only the browser has
        self.view = _EMPTY_VIEW
        self.alert = ""  # a warning that is shown until the next event
        self._wiring = wiring
        self._stack: list[Screen] = []
        self._base_screens: list[Screen] = []  # the title screen, unless the flow began without one
        self._announcer = Announcer()
        self._clipboard = ""
        self._scene = 0
        self._retry_at = 0.0
        self._last_event: tuple[Screen, Event] | None = None  # an event, and the screen that it went to
        self._events_to_replay: deque[Event] = deque()
        self.load_settings()

    # For front ends.

    def begin(self, first: "Callable[[Flow], None] | None" = None, *, title: bool = True) -> None:
        """Show the title screen, then call `first`. With no `title`, leaving `first`'s screen quits."""
        if title:
            self._stack = self._base_screens = [self._wiring.title(self)]
        self.do(first or Flow.go_to_title)

    def do(self, action: "Callable[[Flow], None]") -> None:
        """Run an action from outside the screens, such as following a link, and update the view."""
        action(self)
        self._update_view()

    @property
    def done(self) -> bool:
        """Whether the player has left the last screen, so that the front end should stop."""
        return not self._stack

    def send(self, event: Event, scene: int | None = None) -> None:
        """Handle an event. If it comes with the `View.scene` of a screen that has since gone, drop it."""
        if self.done or scene not in (None, self._scene):
            return
        self._events_to_replay.clear()
        self._dispatch(event)

    def _dispatch(self, event: Event) -> None:
        """Handle an event, and update the view. Any `BadInput` becomes the top screen's message."""
        self._last_event, self.alert = (self.top_screen, event), ""
        self._announcer.note_event(event)
        self._copy_if_asked(event)
        try:
            self._handle(event)
        except BadInput as error:
            self.top_screen.show_error(error)
        self._update_view()

    def _handle(self, event: Event) -> None:
        """Handle quitting, help and pasted links here, and pass any other event to the top screen."""
        top = self.top_screen
        match event:
            case Press(Key.QUIT):
                self.quit()
            case Press(Key.ENTER) if self.seconds() < top.ignores_enter_until:
                pass
            case Press(Key.HELP | Key.TAB as key) if not (key == Key.TAB and top.takes_tab):
                if top.is_instructions:
                    self.back()
                else:
                    self.show(self._wiring.instructions(self))
            case Paste(text) | TypedLine(text) if top.takes_links and (links := find_links(text)):
                self._wiring.open_links(self, links)
            case _:
                top.handle(event)

    def tick(self, wait: float = 0) -> bool:
        """Run timers, and wait up to `wait` seconds for the coach. Return whether the view changed."""
        if self.done:
            return False
        before = self.view
        # This is a list and not a generator, so that all three calls run.
        if any([self.top_screen.tick(), self.coach.deliver_answer(wait), self._retry_saving()]):
            self._update_view()
            self._replay_while_ready()
        return self.view != before

    def replay_events(self, events: Iterable[Event]) -> None:
        """Send a bookmark's events, each as soon as the screen is no longer waiting for the coach."""
        self._events_to_replay += events
        self._update_view()
        self._replay_while_ready()

    def _replay_while_ready(self) -> None:
        """Send a bookmark's remaining events until none is left, or a screen must wait for the coach."""
        while self._events_to_replay and (not self.view.busy or _has_editable_board(self.view)):
            self._dispatch(self._events_to_replay.popleft())

    def announce(self) -> Announcement:
        """Return, in words, what is new on the screen since the last call."""
        return self._announcer.announce(self.view)

    def take_clipboard(self) -> str:
        """Return and forget the text that the player asked to copy. Follow this with `report_delivery`."""
        text, self._clipboard = self._clipboard, ""
        return text

    def report_delivery(self, text: str, delivery: Delivery) -> None:
        """Tell the player that a text was shared or copied, or else show it for copying by hand."""
        if delivery not in (Delivery.SHARED, Delivery.COPIED):
            # The text stands alone, so that it is easy to select.
            self.show(NoticeScreen(_("Text to send"), [Verbatim(text)], back_button(), self.back))
        self.top_screen.message = delivery.message
        self._update_view()

    @property
    def bookmark(self) -> str:
        """The text that leads back to the current screen after a reload."""
        return write_bookmark(self._stack) if self._stack else ""

    # For screens.

    @property
    def top_screen(self) -> Screen:
        return self._stack[-1]

    @property
    def can_go_back(self) -> bool:
        """Whether there is a screen under the top one. Otherwise, leaving that one quits."""
        return len(self._stack) > 1

    @property
    def board(self) -> Rules:
        """The board that the title screen starts games on: the player's choice, or else the default."""
        return self.chosen_board or self._default_board

    @property
    def rules_to_explain(self) -> Rules:
        """The rules for the instructions: those of the game or else of what led to it, or else `board`."""
        screens = *self._stack[len(self._screens_under_games) :], *self._stack
        return next(filter(None, (screen.rules_to_explain for screen in screens)), self.board)

    @property
    def own_instructions(self) -> tuple[Block, ...]:
        """The instructions of the topmost screen that has its own, if any does."""
        return next(filter(None, (screen.own_instructions for screen in reversed(self._stack))), ())

    @property
    def own_look(self) -> Look:
        """The look of the topmost screen that has its own, as the two original games do."""
        return next(filter(None, (screen.look for screen in reversed(self._stack))), Look.SYSTEM)

    @property
    def _screens_under_games(self) -> list[Screen]:
        """The stack as far up as the last screen that `awaits_games`, or else the title screen alone."""
        depths = (depth for depth, screen in enumerate(self._stack, 1) if screen.awaits_games)
        return self._stack[: max(depths, default=len(self._base_screens))]

    def show(self, target: Screen | Destination) -> None:
        """Open a screen on top of the current one, and note for bookmarks which event opened it."""
        screen = self._screen_for(target)
        if self._stack and self._last_event and screen.can_be_reopened:
            receiver, event = self._last_event
            if receiver is self.top_screen:
                screen.opened_by = receiver.replayable_event(event)
        self._set_stack([*self._stack, screen])

    def back(self) -> None:
        self._set_stack(self._stack[:-1])

    def replace(self, target: Screen | Destination) -> None:
        """Open a screen in place of the top one."""
        self._set_stack([*self._stack[:-1], self._screen_for(target)])

    def return_to(self, screen: Screen) -> None:
        """Close every screen above this one, and call its `on_show` even if it was on top already."""
        if self.top_screen is screen:
            screen.on_show()
        else:
            self._set_stack(self._stack[: self._stack.index(screen) + 1])

    def jump_to(self, target: Screen | Destination) -> None:
        """Open a screen in place of the current game, and of any forms and menus that only led up to it."""
        self._set_stack([*self._screens_under_games, self._screen_for(target)])

    def leave_game(self) -> None:
        """Return to the last screen that `awaits_games`, or else to the title screen."""
        self._set_stack(self._screens_under_games)

    def go_to_title(self) -> None:
        self._set_stack(self._base_screens)

    def quit(self) -> None:
        self._set_stack([])

    def ignore_late_enter(self) -> None:
        """Ignore Enter for a moment, since the player may have meant it for the screen that has just gone."""
        self.top_screen.ignores_enter_until = self.seconds() + _REACTION_SECONDS

    def copy(self, text: str) -> None:
        """Have the front end share this text or copy it, as if a button that `copies` it were pressed."""
        self._clipboard = text

    def today(self) -> date:
        return self.now().date()

    def choose_board(self, rules: Rules) -> None:
        """Make this the board that the title screen starts games on, now and on later visits."""
        self.chosen_board = rules
        remember_board(self.store, rules)

    def load_settings(self) -> None:
        """Read the settings. If that changes the language, make the title screen afresh."""
        # A friend's file must not switch on a help that would unrank this device's games.
        self.settings = Settings.read(self.store.settings(own_only=True))
        before = language_in_use()
        use_language(self.language)
        if language_in_use() != before and self._base_screens:
            self._base_screens = [self._wiring.title(self)]
            self._set_stack(self._base_screens + self._stack[1:])

    @property
    def language(self) -> str:
        """The code of the language that the player should get."""
        chosen = self.settings.language if self.settings.language in language_names() else ""
        return self.fixed_language or chosen or self._usual_language

    def new_secret(self, rules: Rules) -> str:
        return random_code(rules, self.random)

    def _screen_for(self, target: Screen | Destination) -> Screen:
        return target if isinstance(target, Screen) else self._wiring.screen_for(self, target)

    def _set_stack(self, screens: list[Screen]) -> None:
        """Change the open screens, cancel a closed one's question, and call `on_close` and `on_show`."""
        self._scene += 1
        before, self._stack = self._stack, screens
        for screen in before:
            if screen not in self._stack:
                screen.on_close()
        if self.coach.asker not in self._stack:
            self.coach.cancel()
        if self._stack:
            self.top_screen.on_show()

    def _copy_if_asked(self, event: Event) -> None:
        """If the event presses a button that shares text, keep that text for `take_clipboard`."""
        for button in self.view.buttons:
            if button.copies and event in (Press(button.key), Press(button.key.lower())):
                self._clipboard = button.copies

    def _retry_saving(self) -> bool:
        """Try again to write unsaved changes, at most every few seconds. Return whether it tried."""
        if not self.store.has_unsaved_changes or self.seconds() < self._retry_at:
            return False
        self._retry_at = self.seconds() + RETRY_SECONDS
        self.store.retry_writes()
        return True

    def _update_view(self) -> None:
        """Rebuild `view` from the top screen, with any warning about the saved data as a notice or alert."""
        # With no screen left to show it on, news stays in the store for whoever started the flow.
        for news in [] if self.done else self.store.take_news():
            if news.is_serious:
                text, over = [news.text], self.top_screen
                self.show(NoticeScreen(_("Saved data"), text, continue_button(), self.back, over))
            else:
                self.alert = news.text
        trouble = self.store.trouble and spaced(_("Nothing is being saved."), self.store.trouble)
        view = self.top_screen.view() if self._stack else _EMPTY_VIEW
        self.view = view._replace(
            alert=self.alert or trouble,
            scene=self._scene,
            look=self.own_look if self.settings.look is Look.SYSTEM else self.settings.look,
            on_pegs=self.settings.on_pegs,
        )
