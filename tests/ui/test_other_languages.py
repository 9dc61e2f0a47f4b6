"""What the front ends must do for any language: draw its letters, keep its spaces, and escape its words."""

import re
from gettext import NullTranslations
from html import unescape

import pygame
import pytest
from rich.console import Console

from pegwise.browser.templates import draw_templates
from pegwise.core.marking import Mark
from pegwise.ui.terminal.text import sentence_text
from pegwise.ui.web.markup import joined
from pegwise.ui.web.pegs import sentence_html
from pegwise.ui.web.screens import view_html
from pegwise.ui.window import fonts
from pegwise.wording.sentence import Face, Pegs, Sentence
from tests.ui.sample_views import game_view

FRENCH = "Il reste 1\xa0296 codes\xa0: lequel\xa0?"


class Backwards(NullTranslations):
    """A language whose words are the English ones in reverse order."""

    def gettext(self, message):
        return message if "*" in message else " ".join(reversed(message.split(" ")))


@pytest.mark.parametrize("room", range(8, 30))
def test_a_line_never_breaks_at_a_no_break_space(room):
    pygame.font.init()
    in_terminal = [line.plain for line in sentence_text(FRENCH).wrap(Console(), room)]
    for lines in in_terminal, fonts.wrap(FRENCH, 20, 10 * room):
        assert re.findall("[^ ]+", " ".join(lines)) == FRENCH.split(" ")


def test_a_french_colon_stays_with_the_peg_before_it():
    html = joined(sentence_html(Sentence(Pegs("rouge", (Face("1", "red"),)), "\xa0: non")))
    assert re.fullmatch('<span class="unbroken">.*\xa0:</span> non', html)


@pytest.mark.parametrize("bold", [False, True])
def test_the_windows_own_font_has_the_letters_of_every_language(bold):
    pygame.font.init()
    letters = "äöüßÄÖÜáéíñóú¿¡àâçèêëîïôùûœÉÀÇ«»„“’"
    assert [
        letter for letter in letters if not fonts._has_glyph(fonts._bundled_font_file(bold), letter)
    ] == []
    assert fonts.width(letters, 20, bold) == fonts.render(letters, 20, (0, 0, 0), bold).width


def test_the_palette_carries_the_words_for_a_holes_name(monkeypatch):
    monkeypatch.setattr("pegwise.wording.messages._translations", Backwards())
    html = view_html(game_view("classic", 2))
    assert 'data-filled="{peg} {hole}: Hole" data-empty="empty {hole}: Hole"' in html
    assert re.search(r'id="hole-3" aria-label="(empty|\w+ \d) 4: Hole"', html)


def test_templates_take_a_mark_whose_words_must_be_escaped(monkeypatch):
    monkeypatch.setattr(Mark, "__str__", lambda mark: f"{mark.exact} c'est <bon>, {mark.misplaced} non")
    templates = draw_templates()["classic"]
    words = templates["marks"]["1,2"]["words"]
    assert "{words}" in templates["rows"][0]
    assert words != unescape(words) == "1 c'est <bon>, 2 non"
