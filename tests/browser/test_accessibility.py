"""Every screen fits, has buttons large enough to press, and passes axe's checks.

This file's name sorts first, so that in a full run the tours see the screens of a player who is new.
"""

from itertools import islice

import pytest

from pegwise.app.view.views import Look
from tests.browser.tab import ROOT
from tests.browser.tour import TOURS, first_screens, game_and_review
from tests.sizes import sized

pytestmark = pytest.mark.xdist_group("browser")
LOOKS = [look for look in Look if look is not Look.SYSTEM]
WIDTHS = {"phone": 320, "desktop": 1280}
DESKTOP_TOURS = sized(quick=(first_screens, game_and_review), soak=TOURS)
MOST_SCREENS = {"phone": None, "desktop": sized(quick=3, soak=None)}  # of each tour; None is all of them
AXE = ROOT / "web" / "node_modules" / "axe-core" / "axe.min.js"
# A look changes only the styles, so after the first, axe runs only the rules that depend on them.
FIND_VIOLATIONS = """async ([look, isFirst]) => {
    document.documentElement.dataset.look = look;
    const runOnly = isFirst ? undefined : ["color-contrast", "scrollable-region-focusable", "target-size"];
    const {violations} = await axe.run({resultTypes: ["violations"], runOnly});
    return violations.map(({id, nodes}) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}"""
# Returns the controls that are too small to press, and the parts of the page that scroll sideways.
FIND_MISFITS = """() => {
    const shown = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.offsetWidth);
    const isSmall = (each) => Math.min(each.offsetWidth, each.offsetHeight) < 24;
    const scrolls = (each) => each.scrollWidth > each.clientWidth + 1;
    return [
        ...shown(".live :is(button, input)").filter(isSmall),
        ...shown("html, .live :is(.screen, .body, .scroller, .notebook, .commentary)").filter(scrolls),
    ].map((each) => each.cloneNode().outerHTML);
}"""


@pytest.mark.parametrize(
    ("device", "tour"), [("phone", tour) for tour in TOURS] + [("desktop", tour) for tour in DESKTOP_TOURS]
)
def test_every_screen_fits_and_axe_finds_nothing_in_any_look(request, device, tour):
    """The soak sees each screen in every look. Otherwise the screens take the looks in turn."""
    tab, faults = request.getfixturevalue(device), []
    tab.resize(WIDTHS[device], tab.page.viewport_size["height"])
    if not tab.page.evaluate("'axe' in window"):
        tab.page.evaluate(AXE.read_text("utf-8"))
    first_turn = TOURS.index(tour) + list(WIDTHS).index(device)
    for turn, screen in enumerate(islice(tour(tab), MOST_SCREENS[device]), first_turn):
        looks = sized(quick=[LOOKS[turn % len(LOOKS)]], soak=LOOKS)
        for look in looks:
            violations = tab.page.evaluate(FIND_VIOLATIONS, [look, look is looks[0]])
            faults += [f"{screen}, {look}: {fault}" for fault in violations + tab.page.evaluate(FIND_MISFITS)]
    assert not faults, "\n".join(faults)
