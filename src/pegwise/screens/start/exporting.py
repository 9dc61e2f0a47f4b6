"""Export and import, for a browser: it has no command line, and may clear what it stores."""

from collections.abc import Callable

from pegwise.flow.flow import Flow
from pegwise.flow.screen import BACK, Screen
from pegwise.screens.start.title import Item
from pegwise.store import BadExport
from pegwise.view.controls import Button, Entry, Message, Tone, Weight
from pegwise.view.events import Key
from pegwise.view.page import Heading, Page
from pegwise.view.views import View

Download = Callable[[str, bytes], object]  # takes a file's name and its contents
_EXPORT, _IMPORT = Button("Export", "E", Weight.MAIN), Button("Import", "I", opens_file=True)
_PAGE = Page(
    (
        "Your games are kept in this browser, on this device, and nowhere else. A browser may clear them "
        "when space is short, or after a long time away.",
        Heading("Export"),
        "Writes all your games, scores and progress to one file. Keep it as a backup, or take it to another "
        "device.",
        Heading("Import"),
        "Adds such a file to what is here, whether it came from a browser or from Pegwise on a computer. "
        "It takes nothing away: a game that was played in two ways is kept twice.",
        Heading("On an iPhone or iPad"),
        "Pegwise on the Home Screen has its own games, apart from Safari's. Export here before you add it, "
        "and import there.",
    )
)
_NEWLY_INSTALLED = Message(
    "Played in Safari before? Export your games there, and import them here. If not, go back and play.",
    Tone.HINT,
)


class Exporting(Screen):
    def __init__(self, flow: Flow, download: Download) -> None:
        self.flow, self._download = flow, download

    def view(self) -> View:
        return View("Export and import", _PAGE, (BACK, _IMPORT, _EXPORT), message=self.message)

    def press(self, key: str) -> None:
        self.message = Message()
        if key == Key.ESC:
            self.flow.back()
        elif key in (_EXPORT.key, Key.ENTER):
            name = f"pegwise-{self.flow.today()}.pegwise"
            try:
                self._download(name, self.flow.store.export())
                self.message = Message(f"Exported as {name}. Look in your downloads.", Tone.GOOD)
            except BadExport as error:
                self.complain(error)


def exporting_item(download: Download) -> Item:
    entry = Entry("X", "Export and import", "This browser may clear your games. Export makes a backup.")
    return Item(entry, lambda flow: Exporting(flow, download))


def offer_import(flow: Flow, download: Download) -> None:
    """An app that is added to an iPhone's Home Screen starts with empty storage of its own."""
    screen = Exporting(flow, download)
    screen.message = _NEWLY_INSTALLED
    flow.show(screen)


def import_file(flow: Flow, data: bytes) -> None:
    """The player has chosen a file. An import can move a game on, so none happens during play."""
    if isinstance(screen := flow.showing, Exporting):
        try:
            screen.message = Message(flow.store.import_file(data).text, Tone.GOOD)
        except BadExport as error:
            screen.complain(error)
