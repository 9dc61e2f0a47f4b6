"""One tab's game, as web/app/workers/game.js drives it."""

import json
import shutil
import traceback
from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import Protocol

from pegwise.app.flow.flow import Flow
from pegwise.app.screens.links import follow_link
from pegwise.app.screens.play.journal import JournalEntry, adopt
from pegwise.app.screens.reopening import open_bookmark
from pegwise.app.screens.start.export_import import (
    export_import_item,
    import_file,
    offer_import,
    report_export,
)
from pegwise.app.screens.start.players import introduce_players
from pegwise.app.screens.wiring import build_wiring
from pegwise.app.view.controls import Delivery
from pegwise.app.view.views import Title
from pegwise.browser.previews import Previews
from pegwise.coach.worker.browser import WebWorker
from pegwise.core.rules import NAMED
from pegwise.store import LARGEST_EXPORT, Store
from pegwise.ui.web.app import WebApp
from pegwise.ui.web.gestures import Gesture
from pegwise.wording.languages import ENGLISH, language_in_use
from pegwise.wording.messages import _


class JavaScriptBytes(Protocol):
    """A JavaScript `Uint8Array`, as Pyodide hands it to Python."""

    def to_bytes(self) -> bytes: ...


class Session:
    """One tab's game. Its saved data is in `folder`, which the caller fills first and stores afterwards."""

    largest_file = LARGEST_EXPORT

    def __init__(
        self,
        folder: str,
        site: str,
        post_to_coach: Callable[[bytes], object],
        export_file: Callable[[str, bytes], object],
        is_on_ios: bool = False,
        fixed_language: str = "",
        usual_language: str = ENGLISH,
    ) -> None:
        """Open the saved data in `folder`, and show the title screen. `site` is the address for links."""
        self.coach = WebWorker(post_to_coach)
        self._folder, self._export_file = folder, export_file
        self._languages = fixed_language, usual_language
        self._adopting_at: datetime | None = None
        self._store = Store(folder, today=lambda: self._now().date())
        screens = build_wiring(settings=[export_import_item(export_file, is_on_ios)])
        self._flow = Flow(
            self._store,
            self.coach,
            screens,
            first_board=NAMED["classic"],
            site=site,
            can_print=True,
            has_sound=True,
            fixed_language=fixed_language,
            usual_language=usual_language,
            now=self._now,
        )
        self._app, self._previews = WebApp(self._flow), Previews()
        self._flow.begin()
        self._flow.do(introduce_players)

    @property
    def writes(self) -> int:
        """The number of writes to the saved data so far, which tells the caller when to store its files."""
        return self._store.write_count

    @property
    def is_busy(self) -> bool:
        """Whether the screen will change by itself, as it does while the coach is working."""
        return self._flow.view.busy

    @property
    def language(self) -> str:
        """The language that is in use, whose catalogue the coach needs too."""
        return language_in_use()

    @property
    def wanted_language(self) -> str:
        """The language whose catalogue the caller should fetch, and then call `change_language`."""
        return self._flow.language

    def change_language(self) -> None:
        self._flow.do(Flow.load_settings)

    def return_to(self, bookmark: str) -> None:
        """Reopen the screen that a frame's `bookmark` names, after a reload."""
        self._flow.do(lambda flow: open_bookmark(flow, bookmark))
        if isinstance(self._flow.view.body, Title):
            self._flow.do(introduce_players)

    def follow_link(self, fragment: str) -> None:
        """Open what a link leads to, such as a challenge, given the link's part after the #."""
        self._flow.do(lambda flow: follow_link(flow, fragment))

    def adopt(self, entry: str) -> None:
        """Open a game that the page has marked by itself, given as a `JournalEntry` in JSON, and save it."""
        try:
            fields = json.loads(entry)
            game = JournalEntry(*(fields[name] for name in JournalEntry._fields))
            # A daily counts for the streak if it was begun on its own day, however late Python comes.
            self._adopting_at = datetime.fromisoformat(game.day)
            adopt(self._flow, game)
        except Exception:
            # The page's storage may hold anything, and a crash here would come again on every visit.
            traceback.print_exc()
        self._adopting_at = None
        self._flow.do(lambda _: None)

    def offer_import(self) -> None:
        """Offer to import saved games from an exported file."""
        self._flow.do(partial(offer_import, export_file=self._export_file))

    def handle(self, gesture: str) -> None:
        """Act on a `Gesture` that is given as JSON."""
        self._app.handle(Gesture(**json.loads(gesture)))

    def import_file(self, data: JavaScriptBytes) -> None:
        """Import saved games from the bytes of a file that the player chose."""
        self._flow.do(partial(import_file, data=data.to_bytes()))

    def report_delivery(self, text: str, delivery: str) -> None:
        """Tell the player how sharing `text` went. `delivery` is the name of a `Delivery`."""
        self._flow.report_delivery(text, Delivery[delivery])

    def report_export(self, name: str, was_shared: bool) -> None:
        """Tell the player whether the exported file `name` was shared or sent to be downloaded."""
        self._flow.do(partial(report_export, name=name, was_shared=was_shared))

    def receive_coach_reply(self, reply: JavaScriptBytes) -> None:
        self.coach.receive(reply.to_bytes())

    def report_storage(self, trouble: str) -> None:
        """Set the alert that says why the browser can't save. An empty `trouble` clears the alert."""
        self._store.storage_trouble = {
            "": "",
            "full": _("The browser's storage is full."),
            "blocked": _("The browser blocks storage for this page."),
            "insecure": _("This page's address doesn't start with https."),
        }[trouble]
        self._flow.do(lambda _flow: None)

    def tick(self) -> bool:
        """Let the flow take in the coach's answers and the passing time. Return whether the view changed."""
        return self._flow.tick()

    def frame(self) -> str:
        """Return the `Frame` for the present view, as JSON."""
        return json.dumps(self._app.build_frame()._asdict())

    def previews(self) -> str:
        """Return, as JSON, the frames that the next visit may begin with, while Python starts."""
        # This works on a copy of the saved data, since opening a screen can change it.
        folder = shutil.copytree(self._folder, f"{self._folder}-copy")
        trial = Session(folder, self._flow.site, lambda _: None, self._export_file, False, *self._languages)
        try:
            return json.dumps(self._previews.draw(trial._flow))
        finally:
            trial._store.close()
            shutil.rmtree(folder)

    def _now(self) -> datetime:
        return self._adopting_at or datetime.now()
