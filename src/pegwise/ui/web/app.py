"""Stands between the flow and the page: gestures go in, and frames come out."""

from typing import NamedTuple

from pegwise.app.flow.flow import Flow
from pegwise.app.view.board import Board, is_making_notes
from pegwise.app.view.controls import Form
from pegwise.app.view.views import Title, View
from pegwise.ui.web.gestures import Gesture, GestureReader
from pegwise.ui.web.screens import view_html
from pegwise.wording.languages import language_in_use


class Frame(NamedTuple):
    """All that the page needs to show a view. JavaScript reads these fields by name."""

    html: str
    scene: int  # changes when the screen does
    news: tuple[str, ...]  # what is new, for a screen reader to say
    name: str  # the title of the browser's tab
    is_home: bool  # this is the title screen, where Back leaves the app
    bookmark: str  # where a reload returns to
    copied: str  # what the last gesture shared, if anything
    outline: str  # the same for any two frames on which a gesture means the same
    turn: str  # names the game and its turn while a board takes pegs, and else is empty
    look: str  # a `Look`
    chosen_look: str  # the `Look` of the settings, in which the next visit begins
    pegs: str  # an `OnPegs`
    has_sound: bool
    language: str  # the one that the frame is written in
    chosen_language: str  # that of the settings, if they name one, in which the next visit begins


class WebApp:
    """Shows a flow in a web page, and sends the page's gestures to that flow."""

    def __init__(self, flow: Flow) -> None:
        self._flow = flow
        self._gestures = GestureReader()

    def handle(self, gesture: Gesture) -> None:
        """Send a gesture's event to the flow, unless the gesture was made on a screen that has gone."""
        if gesture.outline and gesture.outline != _outline_of(self._flow.view):
            return
        if isinstance(form := self._flow.view.body, Form) and not form.fields[form.focus].is_stepped:
            gesture = gesture._replace(code="")  # a name takes the layout's own text, wherever its keys are
        if event := self._gestures.event_of(gesture):
            self._flow.send(event, gesture.scene)
        # A page can't close itself, so quitting leads to the title.
        if self._flow.done:
            self._flow.begin()

    def build_frame(self) -> Frame:
        """Return the frame for the present view, taking the flow's pending announcements and shared text."""
        flow, view = self._flow, self._flow.view
        name = view.title if "Pegwise" in view.title else f"{view.title} - Pegwise"
        return Frame(
            html=view_html(view),
            scene=view.scene,
            news=flow.announce().lines,
            name=name,
            is_home=isinstance(view.body, Title),
            bookmark=flow.bookmark,
            copied=flow.take_clipboard(),
            outline=_outline_of(view),
            turn=_turn_of(view),
            look=view.look,
            chosen_look=flow.settings.look,
            pegs=view.on_pegs,
            has_sound=flow.settings.sound,
            language=language_in_use(),
            chosen_language=flow.settings.language,
        )


def _turn_of(view: View) -> str:
    board = view.body
    return (
        f"{board.game}/{len(board.turns)}" if isinstance(board, Board) and not is_making_notes(board) else ""
    )


def _outline_of(view: View) -> str:
    """Return a short name that is the same for any two views on which a gesture means the same thing."""
    if isinstance(board := view.body, Board) and board.editable:
        return f"{'setting' if board.is_setting_secret else 'cracking'} {board.spelling.rules.name}"
    return view.title
