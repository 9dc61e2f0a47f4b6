"""Export and import of saved games in a browser, which has no command line and may clear what it stores."""

from collections.abc import Callable
from functools import partial

from pegwise.app.flow.dialogs import Dialog, cancel_choice
from pegwise.app.flow.flow import Flow
from pegwise.app.flow.menus import MenuScreen, Option
from pegwise.app.screens.common.items import Item
from pegwise.app.view.controls import Button, Entry, Icon, Message, Tone
from pegwise.app.view.events import Event
from pegwise.app.view.views import View
from pegwise.core.names import shown_name
from pegwise.core.players import Player
from pegwise.store import BadExport, Contents
from pegwise.wording.messages import _
from pegwise.wording.sentence import spaced

ExportFile = Callable[[str, bytes], object]  # hands a file's name and contents to the browser


class ExportImportScreen(MenuScreen):
    def __init__(self, flow: Flow, export_file: ExportFile, is_on_ios: bool) -> None:
        if is_on_ios:
            tip = _(
                "Safari and the Home Screen app keep separate games. Export in one, and import in the other."
            )
        else:
            tip = _("This browser could lose your games. Export saves a copy.")
        super().__init__(flow, _("Export and import"), tip)
        self._export_file = export_file
        self._work: Callable[[], None] | None = None  # the next step of an import
        self._is_work_announced = False

    def options(self) -> list[Option]:
        saving = _("Save all your games in one file, as a backup or for another device.")
        adding = _("Add games from a file that you exported. The games here stay too.")
        return [
            (Entry("E", _("Export"), saving, icon=Icon.OUT_OF_BOX), self._export),
            (Entry("I", _("Import"), adding, icon=Icon.INTO_BOX, opens_file=True), self._ask_for_file),
        ]

    def view(self) -> View:
        return super().view()._replace(busy=bool(self._work))

    def start_import(self, data: bytes) -> None:
        store = self.flow.store
        self._begin(_("Reading the file..."), lambda: self._ask_or_import(*store.read_export(data), {}))

    def _begin(self, doing: str, work: Callable[[], None]) -> None:
        """Say what is being done, and leave the work itself for `tick`."""
        self.message, self._work, self._is_work_announced = Message(doing), work, False

    def tick(self) -> bool:
        """Do the next step of an import, and return whether there was one."""
        # A step can take many seconds, and a browser ticks once before it draws the message about it.
        if not (self._work and self._is_work_announced):
            self._is_work_announced = True
            return False
        work, self._work, self.message = self._work, None, Message()
        try:
            work()
        except BadExport as error:
            self.show_error(error)
        return True

    def _ask_or_import(self, contents: Contents, strangers: list[Player], is_mine: dict[str, bool]) -> None:
        """Ask about the first of the file's strangers or, once all are answered for, import it."""
        if not strangers:
            doing = _("Importing. A big file can take a minute...")
            self._begin(doing, partial(self._import, contents, is_mine))
            return
        stranger, *rest = strangers

        def answer(is_yes: bool) -> None:
            self._ask_or_import(contents, rest, is_mine | {stranger.id: is_yes})

        if stranger.name:
            whose = _("This file has games that {name} played.", name=shown_name(stranger.name))
        else:
            whose = _("This file has games by somebody who gave no name.")
        text = whose, _("A friend's games go in the score tables, and don't change your own games or streak.")
        choices = (
            cancel_choice(_("Cancel")),
            # Translators: This button and "Mine" say whose some games are.
            (Button(_("A friend's"), "F"), partial(answer, False)),
            (Button(_("Mine"), "M"), partial(answer, True)),
        )
        question = _("Are these your games, or a friend's?")
        if is_mine:  # The same question again would look as if the last answer hadn't been taken.
            question = _("And what about {name}?", name=shown_name(stranger.reported_name))
        self.flow.show(Dialog(self.flow, question, text, *choices))

    def _import(self, contents: Contents, is_mine: dict[str, bool]) -> None:
        added = self.flow.store.import_contents(contents, is_mine).text
        way_back = _("To change your answer, open Settings and then Players.") if is_mine else ""
        self.message = Message(spaced(added, way_back), Tone.GOOD)

    def handle(self, event: Event) -> None:
        if not self._work:
            super().handle(event)

    def _export(self) -> None:
        self._export_file(f"pegwise-{self.flow.today()}.pegwise", self.flow.store.export())

    def _ask_for_file(self) -> None:
        # A browser inside an app may ignore the request for a file, and the page is never told.
        text = _(
            "Choose the file that you exported. If nothing opened, use Pegwise in a browser such as Chrome, "
            "not inside a chat app."
        )
        self.message = Message(text, Tone.HINT)


def export_import_item(export_file: ExportFile, is_on_ios: bool) -> Item:
    """Return the item of the settings menu that opens the screen for export and import."""
    return Item(
        lambda flow: Entry(
            "X", _("Export and import"), _("Make a backup, or move your games."), icon=Icon.SWAP
        ),
        lambda flow: ExportImportScreen(flow, export_file, is_on_ios),
    )


def offer_import(flow: Flow, export_file: ExportFile) -> None:
    """Open the import screen, for an app just added to an iPhone's Home Screen, whose storage is empty."""
    screen = ExportImportScreen(flow, export_file, is_on_ios=True)
    text = _(
        "Played in Safari before? Export your games there, and import them here. If not, go back and play."
    )
    screen.message = Message(text, Tone.HINT)
    flow.show(screen)


def report_export(flow: Flow, name: str, was_shared: bool) -> None:
    """Tell the player where an export went. A share sheet says if it took the file; a download never does."""
    if not isinstance(screen := flow.top_screen, ExportImportScreen):
        return
    if was_shared:
        text = _("{file} was passed to the app or folder that you chose.", file=name)
    else:
        text = _(
            "Look for {file} in your downloads: that file is your backup. "
            "Downloads often fail when Pegwise is opened inside a chat app.",
            file=name,
        )
    screen.message = Message(text, Tone.GOOD if was_shared else Tone.HINT)


def import_file(flow: Flow, data: bytes) -> None:
    """Import a chosen file, but only on the import screen, since an import could move on a game in play."""
    if isinstance(screen := flow.top_screen, ExportImportScreen):
        screen.start_import(data)
