"""What a card's HTML says. tests/browser/test_cards.py has where it is drawn."""

import re

from pegwise.ui.web.screens import view_html
from tests.browser.sample_cards import fullest_card_view


def test_a_screen_reader_is_told_what_is_known_of_the_code():
    code_row = view_html(fullest_card_view("classic")).partition('class="line code"')[2]
    assert re.search('class="spoken">(.*?)<', code_row)[1] == (
        "Hole 2 is red (1). Suppose that hole 3 is orange (2). The code also has two orange (2) pegs. "
        "The code has no yellow (3), blue (5) or purple (6)."
    )


def test_every_mark_of_a_letter_board_has_its_letter_and_no_mark_of_a_colour_board_has():
    def marks(board):
        found = re.findall(
            '<i class="mark (exact|misplaced).*?>(.*?)</i>', view_html(fullest_card_view(board))
        )
        return {(kind, re.sub("<.*?>", "", letter)) for kind, letter in found}

    assert marks("5x8") == {("exact", "O"), ("misplaced", "X")}
    assert marks("classic") == marks("10x6-colours") == {("exact", ""), ("misplaced", "")}
