from pegwise.app.flow.flow import Flow
from pegwise.app.flow.screen import Screen
from pegwise.app.screens.common.items import Item
from pegwise.app.screens.wiring import EXIT, build_wiring
from pegwise.app.view.controls import Entry
from pegwise.app.view.events import Key, Press
from pegwise.app.view.page import Page
from pegwise.app.view.views import View
from pegwise.store import Store
from tests.stand_in_coach import StandInCoach


class About(Screen):
    def __init__(self, flow):
        self.flow = flow

    def view(self):
        return View("About", Page(("Mastermind, with a coach.",)))

    def press(self, key):
        self.flow.back()


def test_a_new_screen_needs_one_line_of_wiring(home):
    flow = Flow(Store(home), StandInCoach(), build_wiring([Item(Entry("Z", "About"), About), EXIT]))
    flow.begin()
    titles = []
    for key in ("z", Key.ESC):
        flow.send(Press(key))
        titles.append(flow.view.title)
    assert titles == ["About", "Pegwise"]
