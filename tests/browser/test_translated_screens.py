"""Every screen of the web app in another language: no English is left, and no text is cut off.

The game runs in this process, and the browser only lays out its frames with the site's styles and font.
"""

import re
from functools import cache
from html.parser import HTMLParser
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pytest

from pegwise.app.screens.start.export_import import offer_import, report_export
from pegwise.app.view.page import PuzzleSheet
from pegwise.browser.page_words import page_dialogs, page_words
from pegwise.browser.templates import draw_templates
from pegwise.ui.web.app import WebApp
from pegwise.ui.web.puzzle_sheet import sheet_as_file
from pegwise.ui.web.styles import puzzle_sheet_styles
from pegwise.wording.languages import ENGLISH, language_names, use_language
from pegwise.wording.messages import _
from tests.browser.tab import styled_tab
from tests.every_screen import NAMES, Tourist, bypassed, every_screen
from tests.pseudo_language import PSEUDO
from tests.sizes import sized

pytestmark = pytest.mark.xdist_group("browser")
SMALLEST = 320, 568
PAPER = 688, 1017  # A4, inside its margins
# With the look "system", each screen has its own: the Amiga's menu has the Amiga's, for example.
LAYOUTS = sized(
    quick=[(SMALLEST, "system")],
    soak=[(size, "system") for size in (SMALLEST, (360, 640), (844, 390), (1280, 800))]
    + [(SMALLEST, look) for look in ("amiga", "psion")],
)
LANGUAGES = sized(quick=[PSEUDO], soak=[PSEUDO, *sorted(language_names().keys() - {ENGLISH})])
FIND_CUT_OFF = Path(__file__).with_name("cut_off.js").read_text("utf-8")
# All the frames go in one call, so that the browser never stops to paint one.
CHECK_FRAMES = f"""async ([frames, language, names]) => {{
    const findCutOff = {FIND_CUT_OFF}
    document.documentElement.lang = language;
    await document.fonts.load('1em "Source Sans 3"');
    return frames.map(([html, look]) => {{
        document.documentElement.dataset.look = look;
        document.querySelector("main").innerHTML = html;
        document.querySelector("dialog")?.showModal();
        return findCutOff(names);
    }});
}}"""
SLOT = re.compile(r"\{\w+\}")  # the page's scripts fill these
LABELS = {"aria-label", "placeholder", "title", "alt", "data-name", "data-filled", "data-empty"}


class Stop(NamedTuple):
    name: str
    html: str
    look: str = "system"
    other_texts: tuple[str, ...] = ()  # the tab's title, and what a screen reader is told
    sheet: str = ""  # any sheet of puzzles, as a file


def browsers_own_screens(folder, language):
    """Yield a name and a player for each screen that the other front ends lack."""
    player = Tourist(folder, "classic", "3632", language=language)
    player.flow.has_sound = True
    yield "settings with sound", player.choose("Settings")
    yield "offer to import", player.do(lambda flow: offer_import(flow, lambda name, data: None))
    yield "choosing a file", player.choose("Import")
    for was_shared in True, False:
        report_export(player.flow, "2026", was_shared)
        yield f"export, shared: {was_shared}", player.do(lambda flow: None)
    player.store.storage_trouble = _("The browser blocks storage for this page.")
    yield "title with an alert", player.go_to_title()
    yield "game with an alert", player.choose("Play")
    player = Tourist(folder / "letters", "bulls", language=language)
    player.flow.can_print = True
    yield "sheet of digits", player.choose("Puzzles", "Print a sheet", "Easy").wait()


@cache
def stops_in(language):
    stops = []
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        for tour in every_screen, browsers_own_screens:
            for name, player in tour(Path(folder, tour.__name__), language):
                frame = WebApp(player.flow).build_frame()
                blocks = getattr(player.body, "blocks", ())
                sheets = [block for block in blocks if isinstance(block, PuzzleSheet)]
                sheet = "".join(sheet_as_file(each, puzzle_sheet_styles()) for each in sheets)
                stops.append(Stop(name, frame.html, frame.look, (frame.name, *frame.news), sheet))
    return stops + [Stop("the page's dialog", dialog) for dialog in page_dialogs()]


def texts_of(html):
    """Return all that can be seen or heard of some HTML."""
    texts, parser = [], HTMLParser()
    parser.handle_data = lambda text: parser.lasttag == "style" or texts.append(text)
    parser.handle_starttag = lambda tag, pairs: texts.extend(text for name, text in pairs if name in LABELS)
    parser.feed(html)
    parser.close()
    return texts


def leaves_of(tree):
    if isinstance(tree, str):
        return [tree]
    branches = tree.values() if isinstance(tree, dict) else tree
    return [leaf for branch in branches for leaf in leaves_of(branch)]


def test_no_english_is_seen_or_heard(pseudo):
    use_language(pseudo)
    places = dict.fromkeys(page_words().values(), "the page's words")
    for html in set(leaves_of(draw_templates())):
        places |= dict.fromkeys(texts_of(html), "templates")
    for stop in stops_in(pseudo):
        places |= dict.fromkeys([*texts_of(stop.html + stop.sheet), *stop.other_texts], stop.name)
    found = {word: f"{places[text]}: {text}" for text in places for word in bypassed([SLOT.sub("", text)])}
    assert not found, "\n".join(f"{word!r} in {place}" for word, place in found.items())


@pytest.fixture(params=LANGUAGES)
def language(request):
    return request.getfixturevalue("pseudo") if request.param == PSEUDO else request.param


@pytest.fixture
def tab(browser, site):
    with styled_tab(browser, site) as tab:
        yield tab


@pytest.mark.parametrize(("size", "look"), LAYOUTS, ids=str)
def test_no_text_is_cut_off(tab, language, size, look):
    stops = stops_in(language)
    frames = [(stop.html, stop.look if look == "system" else look) for stop in stops]
    found = tab.resize(*size).page.evaluate(CHECK_FRAMES, [frames, language, NAMES])
    faults = {fault: stop.name for stop, lines in zip(stops, found, strict=True) for fault in lines}
    assert not faults, "\n".join(f"{name}: {fault}" for fault, name in faults.items())


def test_no_text_is_cut_off_on_paper(tab, language):
    page = tab.resize(*PAPER).page
    page.emulate_media(media="print")
    sheets = [stop.sheet for stop in stops_in(language) if stop.sheet]
    assert sheets
    for sheet in sheets:
        page.set_content(sheet)
        assert page.evaluate(FIND_CUT_OFF, NAMES) == []
