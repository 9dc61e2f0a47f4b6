from pegwise.flow.flow import Flow
from pegwise.flow.screen import Screen
from pegwise.screens.start.title import Item
from pegwise.screens.wiring import EXIT, wiring
from pegwise.store import Store
from pegwise.view.controls import Entry
from pegwise.view.events import Key, Press
from pegwise.view.page import Page
from pegwise.view.views import View
from tests.support import StandInCoach


class About(Screen):
    def __init__(self, flow):
        self.flow = flow

    def view(self):
        return View("About", Page(("Mastermind, with a coach.",)))

    def press(self, key):
        self.flow.back()


def test_a_new_screen_needs_one_line_of_wiring(home):
    flow = Flow(Store(home), StandInCoach(), wiring([Item(Entry("Z", "About"), About), EXIT]))
    flow.begin()
    titles = []
    for key in ("z", Key.ESC):
        flow.send(Press(key))
        titles.append(flow.view.title)
    assert titles == ["About", "Pegwise"]
