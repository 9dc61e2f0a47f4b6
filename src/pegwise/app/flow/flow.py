"""The stack of screens, and what they share."""

import time
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date, datetime
from random import Random, SystemRandom

from pegwise.app.flow.announcer import Announcement, Announcer
from pegwise.app.flow.asking import Coach, Worker
from pegwise.app.flow.bookmarks import write_bookmark
from pegwise.app.flow.clipboard import Delivery, copy_by_hand_view
from pegwise.app.flow.remembered import remember_board, remembered_board
from pegwise.app.flow.screen import CONTINUE, NoticeScreen, Screen
from pegwise.app.flow.settings import Settings
from pegwise.app.view.board import Board
from pegwise.app.view.events import Event, Key, Paste, Press, TypedLine
from pegwise.app.view.page import Block, Page
from pegwise.app.view.views import Pace, View
from pegwise.core.errors import BadInput
from pegwise.core.game import random_code
from pegwise.core.rules import AMIGA, Rules
from pegwise.formats.challenges.links import Link, find_link
from pegwise.store import Store

RETRY_SECONDS = 3
_FAREWELL = View("Pegwise", Page(()))


class Destination:
    """Where a screen wants to go next. Only the `Wiring` knows which screen that is."""


@dataclass(frozen=True)
class Wiring:
    """The little that the flow must know of particular screens."""

    title: "Callable[[Flow], Screen]"
    instructions: "Callable[[Flow], Screen]"
    open_link: "Callable[[Flow, Link], None]"
    screen_for: "Callable[[Flow, Destination], Screen]"


def _takes_pegs(view: View) -> bool:
    return isinstance(view.body, Board) and view.body.editable


class Flow:
    """A front end calls `send` for each event and `tick` now and then, and draws `view` until `done`."""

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
        now: Callable[[], datetime] = datetime.now,
        seconds: Callable[[], float] = time.monotonic,
        random: Random | None = None,
    ) -> None:
        self.store, self.coach, self.now, self.seconds = store, Coach(worker), now, seconds
        self.random = random or SystemRandom()
        self.chosen_board = board or remembered_board(store)
        self._first_board = first_board
        self.read_settings()
        self.site = site  # the web app's address, for links
        self.can_print = can_print
        self.view = _FAREWELL
        self.alert = ""  # a warning that is shown until the next event
        self._wiring = wiring
        self._stack: list[Screen] = []
        self._title: Screen | None = None
        self._announcer = Announcer()
        self._clipboard = ""
        self._scene = 0
        self._retry_at = 0.0
        self._latest: tuple[Screen, Event] | None = None  # an event, and the screen that it went to
        self._to_retrace: deque[Event] = deque()

    # For front ends.

    def begin(self, first: "Callable[[Flow], None] | None" = None, *, title: bool = True) -> None:
        """Open on the title, or on whatever `first` shows. Without the title, leaving that ends the flow."""
        if title:
            self._title = self._wiring.title(self)
            self._stack = [self._title]
        self.do(first or Flow._arrive)

    def do(self, act: "Callable[[Flow], None]") -> None:
        """Do something that comes from outside the screens, such as following a link."""
        act(self)
        self._refresh()

    @property
    def done(self) -> bool:
        return not self._stack

    def send(self, event: Event, scene: int | None = None) -> None:
        """Give the `scene` that the player was looking at, if the flow may have moved on since."""
        if self.done or scene not in (None, self._scene):
            return
        self._to_retrace.clear()
        self._handle(event)

    def _handle(self, event: Event) -> None:
        top, self.alert = self.showing, ""
        self._latest = top, event
        self._announcer.heard(event)
        self._copy(event)
        match event:
            case Press(Key.QUIT):
                self.quit()
            case Press(Key.HELP | Key.TAB as key) if not (key == Key.TAB and top.takes_tab):
                if top.is_instructions:
                    self.back()
                else:
                    self.show(self._wiring.instructions(self))
            case Paste(text) | TypedLine(text) if top.takes_links and self._opens_link(text):
                pass
            case _:
                top.handle(event)
        self._refresh()

    def tick(self, wait: float = 0) -> bool:
        """Take in the coach's answers, waiting up to `wait` seconds for one. True if the view changed."""
        if self.done:
            return False
        before = self.view
        # This is a list and not a generator, so that all three calls run.
        if any([self.showing.tick(), self.coach.listen(wait), self._retry_saving()]):
            self._refresh()
            self._send_bookmarked()
        return self.view != before

    def replay_events(self, events: Iterable[Event]) -> None:
        """Send a bookmark's events, each once the coach has given the screen what it was waiting for."""
        self._to_retrace += events
        self._refresh()
        self._send_bookmarked()

    def _send_bookmarked(self) -> None:
        while self._to_retrace and (not self.view.busy or _takes_pegs(self.view)):
            self._handle(self._to_retrace.popleft())

    def announce(self) -> Announcement:
        """What is new since this was last called."""
        return self._announcer.announce(self.view)

    def take_clipboard(self) -> str:
        """Text that the player has asked to copy, once. Say how that went with `report_delivery`."""
        text, self._clipboard = self._clipboard, ""
        return text

    def report_delivery(self, text: str, delivery: Delivery) -> None:
        if delivery.has_arrived:
            self.showing.message = delivery.value
        else:
            self.show(NoticeScreen(copy_by_hand_view(text, delivery), self.back))
        self._refresh()

    @property
    def bookmark(self) -> str:
        """What leads back to this screen after a reload."""
        return write_bookmark(self._stack) if self._stack else ""

    # For screens.

    @property
    def showing(self) -> Screen:
        return self._stack[-1]

    @property
    def board(self) -> Rules:
        """The board that the title's entries use."""
        return self.chosen_board or self._first_board

    @property
    def board_at_hand(self) -> Rules:
        return next(filter(None, (screen.rules_to_explain for screen in self._stack)), self.board)

    @property
    def guide_at_hand(self) -> tuple[Block, ...]:
        return next((screen.guide for screen in reversed(self._stack) if screen.guide), ())

    def show(self, place: Screen | Destination) -> None:
        """Open a screen on top of the one that is showing."""
        screen = self._screen_for(place)
        if self._stack and self._latest and self._latest[0] is self.showing and screen.can_be_reopened:
            screen.opened_by = self.showing.repeatable(self._latest[1])
        self._stack.append(screen)
        self._arrive()

    def back(self) -> None:
        self._stack.pop()
        self._arrive()

    def replace(self, place: Screen | Destination) -> None:
        """Open a screen in place of the one that is showing."""
        self._stack[-1] = self._screen_for(place)
        self._arrive()

    def return_to(self, screen: Screen) -> None:
        if self.showing is screen:
            screen.entered()
        else:
            del self._stack[self._stack.index(screen) + 1 :]
            self._arrive()

    def go(self, place: Screen | Destination) -> None:
        """Leave everything for this screen, from which the way back is to the title."""
        screen = self._screen_for(place)
        self._stack = [self._title, screen] if self._title else [screen]
        self._arrive()

    def go_to_title(self) -> None:
        self._stack = [self._title] if self._title else []
        self._arrive()

    def quit(self) -> None:
        self._stack.clear()
        self._arrive()

    def today(self) -> date:
        return self.now().date()

    def choose_board(self, rules: Rules) -> None:
        self.chosen_board = rules
        remember_board(self.store, rules)

    def read_settings(self) -> None:
        # A friend's file must not switch on a help that would unrank this device's games.
        self.settings = Settings.read(self.store.settings(own_only=True))

    def new_secret(self, rules: Rules) -> str:
        return random_code(rules, self.random)

    def _opens_link(self, text: str) -> bool:
        """Open the challenge or daily code in the text. True if it has one, even a damaged one."""
        try:
            link = find_link(text)
        except BadInput as error:
            self.showing.complain(error)
            return True
        if link:
            self._wiring.open_link(self, link)
        return link is not None

    def _screen_for(self, place: Screen | Destination) -> Screen:
        return place if isinstance(place, Screen) else self._wiring.screen_for(self, place)

    def _arrive(self) -> None:
        self._scene += 1
        if self.coach.asker not in self._stack:
            self.coach.cancel()
        if self._stack:
            self.showing.entered()

    def _copy(self, event: Event) -> None:
        for button in self.view.buttons:
            if button.copies and event in (Press(button.key), Press(button.key.lower())):
                self._clipboard = button.copies

    def _retry_saving(self) -> bool:
        if not self.store.has_unsaved or self.seconds() < self._retry_at:
            return False
        self._retry_at = self.seconds() + RETRY_SECONDS
        self.store.retry()
        return True

    def _refresh(self) -> None:
        # With no screen left to show it on, news stays in the store for whoever started the flow.
        for news in [] if self.done else self.store.take_news():
            if news.grave:
                notice = View("Saved data", Page((news.text,)), (CONTINUE,), pace=Pace.GLANCE)
                self.show(NoticeScreen(notice, self.back, over=self.showing))
            else:
                self.alert = news.text
        trouble = self.store.trouble and f"Nothing is being saved: {self.store.trouble}."
        view = self.showing.view() if self._stack else _FAREWELL
        self.view = view._replace(
            alert=self.alert or trouble,
            scene=self._scene,
            look=self.settings.look,
            on_pegs=self.settings.on_pegs,
        )
