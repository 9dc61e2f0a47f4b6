"""Steps for playing on the page while Python is held back."""

from tests.browser.host import GAME_CODE
from tests.support import parse_keys


def open_preview(host, tab, link="", without=GAME_CODE):
    """Load the page, but hold back a file that the game needs, so that only a preview is showing."""
    host.hold_back(without)
    tab.page.goto(tab.address + link)
    return tab.wait_for_element("main[data-waiting], .live")


def let_game_start(host, tab):
    assert tab.page.locator("main").get_attribute("aria-busy") == "true"
    host.release()
    return tab.settle()


def wait_for_previews(tab):
    """Wait until the page has kept previews of all that was done."""
    return tab.wait("localStorage['pegwise previews are current'] === 'true'")


def close_with_previews(tab):
    wait_for_previews(tab).close()


def tap_preview(tab, *labels):
    """Tap each button in turn, without waiting for an answer from the game."""
    for label in labels:
        tab.button(label).tap()
    return tab


def guess_on_preview(tab, *guesses):
    """Type each guess and Enter, without waiting for an answer from the game."""
    tab.wait_for_element(".live .hole")
    for key in parse_keys("".join(guess + "{Enter}" for guess in guesses)):
        tab.page.keyboard.press(str(key))
    return tab
