"""A few words over another screen, which only need to be read."""

from collections.abc import Callable

from pegwise.app.flow.screen import CONTINUE, LEAVING, Screen
from pegwise.app.view.page import Page
from pegwise.app.view.views import Pace, View


class Notice(Screen):
    can_be_reopened = False

    def __init__(self, over: Screen, title: str, text: str, close: Callable[[], None]) -> None:
        self._view = View(title, Page((text,)), (CONTINUE,), pace=Pace.GLANCE)
        self._over, self._close = over, close

    def view(self) -> View:
        return self._view._replace(behind=self._over.view())

    def press(self, key: str) -> None:
        if key in LEAVING:
            self._close()
