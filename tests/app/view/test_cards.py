from xml.etree import ElementTree

from pegwise.app.flow.announcer import Announcer
from pegwise.app.flow.entry.editor import shown_board
from pegwise.app.view.cards import card_message, with_card
from pegwise.app.view.views import View
from pegwise.coach.values.cards import Card, Ghost, Sign, SignedPeg
from pegwise.core.marking import Mark, Turn
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling
from pegwise.ui.web.screens import draw
from pegwise.wording.sentence import worded

SPELLING = Spelling(Rules.named("classic"))
TURNS = (Turn("1111", Mark(2, 0)), Turn("1123", Mark(2, 0)), Turn("4611", Mark(0, 3)))
CARD = Card(
    worded("No {}", SPELLING.say("2")),
    "The reason.",
    turns=(1, 2),
    signs=(SignedPeg(2, 1, Sign.TICK), SignedPeg(2, 3, Sign.CROSS)),
    ghosts=(Ghost(2, "1"),),
    shown="What is drawn.",
)
VIEW = View("A game", with_card(shown_board(SPELLING, TURNS), CARD), message=card_message(CARD))


def having(element, looks):
    return [each for each in element.iter() if looks in each.get("class", "").split()]


def test_a_reader_who_cannot_see_the_board_hears_the_whole_card():
    assert Announcer().announce(VIEW).message == "No orange (2). The reason. What is drawn."


def test_the_browser_draws_each_sign_on_its_peg_and_the_ghost_in_its_hole():
    markup = draw(VIEW)
    for flag in ("hidden", "disabled", "data-in-view"):
        markup = markup.replace(f" {flag} ", " ").replace(f" {flag}>", ">")
    page = ElementTree.fromstring(f"<main>{markup}</main>")
    first, second, third, draft = page.findall(".//li")[:4]
    assert [bool(having(row, "dimmed")) for row in (first, second, third)] == [False, False, True]
    signs = [[sign.get("class") for sign in having(cell, "proof-sign")] for cell in having(second, "cell")]
    assert signs == [["proof-sign tick"], [], ["proof-sign cross"], []]
    assert ["".join(hole.itertext()) for hole in having(draft, "hole")] == ["", "1", "", ""]
    assert having(page.find(".//strong"), "orange")
