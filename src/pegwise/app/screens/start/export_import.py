"""Export and import of saved games in a browser, which has no command line and may clear what it stores."""

from collections.abc import Callable

from pegwise.app.flow.flow import Flow
from pegwise.app.flow.screen import BACK, Screen
from pegwise.app.screens.start.title import Item
from pegwise.app.view.controls import Button, Entry, Message, Tone, Weight
from pegwise.app.view.events import Key
from pegwise.app.view.page import Heading, Page
from pegwise.app.view.views import View
from pegwise.store import BadExport

ExportFile = Callable[[str, bytes], object]  # hands a file's name and contents to the browser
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
        "Pegwise on the Home Screen has its own games, apart from Safari's. To bring yours along, export "
        "them in Safari, and then import them in the Home Screen app.",
    )
)
_NEWLY_INSTALLED = Message(
    "Played in Safari before? Export your games there, and import them here. If not, go back and play.",
    Tone.HINT,
)
# A browser inside an app may ignore the request for a file, and the page is never told.
_CHOOSE_A_FILE = Message(
    "Choose the file that you exported. If nothing opened, use Pegwise in a browser such as Chrome, "
    "not inside a chat app.",
    Tone.HINT,
)


class ExportImportScreen(Screen):
    def __init__(self, flow: Flow, export_file: ExportFile) -> None:
        self.flow, self._export_file = flow, export_file

    def view(self) -> View:
        return View("Export and import", _PAGE, (BACK, _IMPORT, _EXPORT), message=self.message)

    def press(self, key: str) -> None:
        """Go back on Esc, export the saved data on Enter or Export, or ask for a file on Import."""
        self.message = Message()
        if key == Key.ESC:
            self.flow.back()
        elif key in (_EXPORT.key, Key.ENTER):
            name = f"pegwise-{self.flow.today()}.pegwise"
            try:
                self._export_file(name, self.flow.store.export())
            except BadExport as error:
                self.show_error(error)
        elif key == _IMPORT.key:
            self.message = _CHOOSE_A_FILE


def export_import_item(export_file: ExportFile) -> Item:
    """Return the item of the settings menu that opens the screen for export and import."""
    entry = Entry("X", "Export and import", "This browser may clear your games. Export makes a backup.")
    return Item(entry, lambda flow: ExportImportScreen(flow, export_file))


def offer_import(flow: Flow, export_file: ExportFile) -> None:
    """Open the import screen, for an app just added to an iPhone's Home Screen, whose storage is empty."""
    screen = ExportImportScreen(flow, export_file)
    screen.message = _NEWLY_INSTALLED
    flow.show(screen)


def report_export(flow: Flow, name: str, was_shared: bool) -> None:
    """Tell the player where an export went. A share sheet says if it took the file; a download never does."""
    if not isinstance(screen := flow.top_screen, ExportImportScreen):
        return
    if was_shared:
        screen.message = Message(f"{name} was passed to the app or folder that you chose.", Tone.GOOD)
    else:
        screen.message = Message(
            f"Look for {name} in your downloads: that file is your backup. "
            "Downloads often fail when Pegwise is opened inside a chat app.",
            Tone.HINT,
        )


def import_file(flow: Flow, data: bytes) -> None:
    """Import a chosen file, but only on the import screen, since an import could move on a game in play."""
    if isinstance(screen := flow.top_screen, ExportImportScreen):
        try:
            screen.message = Message(flow.store.import_file(data).text, Tone.GOOD)
        except BadExport as error:
            screen.show_error(error)
