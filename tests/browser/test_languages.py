"""A browser fetches only its own language, paints first in it, and keeps it offline."""

import gzip

import pytest

from tests.browser.host import EVERY_FILE, OFFLINE_COPY
from tests.browser.previews import close_with_previews, guess_on_preview, let_game_start, open_preview
from tests.browser.tab import challenge_link
from tests.sizes import sized

pytestmark = pytest.mark.xdist_group("browser")
GAME = challenge_link("classic", "1234")
DAMAGED = {"cut short": gzip.compress(b"{"), "not packed": b"{", "missing": None}


def language_of(tab):
    return tab.page.locator("html").get_attribute("lang")


def languages_fetched(host):
    return {file for file in host.asked_for if file.partition(".")[0] in ("en", "de", "es", "fr")}


@pytest.mark.parametrize("locale", ["fr-CA"])
def test_the_first_marks_are_in_the_browsers_language_and_python_takes_them_over_unchanged(host, new_tab):
    tab = guess_on_preview(open_preview(host, new_tab(), GAME), "1243")
    early = tab.title, tab.turns, tab.find(".stage .bubble").inner_text()
    assert (language_of(tab), tab.button("Valider").count()) == ("fr", 1)
    assert "fiches noires" in early[2]
    let_game_start(host, tab)
    assert (tab.title, tab.turns, tab.find(".stage .bubble").inner_text()) == early
    assert languages_fetched(host) == {"fr.json", "fr.pack"}


@pytest.mark.parametrize("locale", ["ja"])
def test_a_language_chosen_in_settings_applies_at_once_to_the_coach_and_to_the_next_visit(host, new_tab):
    host.lost = (OFFLINE_COPY,)
    tab = new_tab().open()
    assert (language_of(tab), languages_fetched(host)) == ("en", {"en.json"})
    assert (tab.choose("Settings", "Deutsch").title, language_of(tab)) == ("Optionen", "de")
    tab.wait("document.querySelector('#failed button').textContent === 'Noch einmal'")
    tab.choose("Zurück").follow(GAME).guess("1122", "1344").type("???").wait_for_coach()
    assert "Versuch" in tab.message
    close_with_previews(tab)

    host.asked_for.clear()
    tab = open_preview(host, new_tab())
    assert (language_of(tab), tab.button("Optionen").count()) == ("de", 1)
    assert let_game_start(host, tab).button("Optionen").count() == 1
    assert languages_fetched(host) == {"de.json", "de.pack"}


@pytest.mark.parametrize("locale", ["de-AT"])
def test_the_offline_copy_has_its_own_language_and_gives_english_for_another(host, new_tab):
    host.lost = ()
    host.replace_coach("")  # the offline copy needs the file, but nothing here needs the coach
    tab = new_tab().open().wait("navigator.serviceWorker.controller")
    assert languages_fetched(host) == {"de.json", "de.pack", "en.json"}
    host.lost = EVERY_FILE
    tab.page.reload()
    assert tab.settle().choose("Optionen").title == "Optionen"
    assert (tab.choose("Español").title, language_of(tab)) == ("Settings", "en")
    assert tab.choose("Deutsch").title == "Optionen"


@pytest.mark.parametrize("locale", ["de"])
@pytest.mark.parametrize("damage", sized(quick=["cut short"], soak=[*DAMAGED]))
def test_a_missing_or_damaged_language_gives_english(host, new_tab, damage):
    for file in host.version_folder.glob("de.*"):
        file.write_bytes(DAMAGED[damage]) if DAMAGED[damage] else file.unlink()
    tab = guess_on_preview(open_preview(host, new_tab(), GAME), "1243")
    assert let_game_start(host, tab).turns == ["1. 1243: 2 exact, 2 misplaced"]
    assert language_of(tab) == "en"


@pytest.mark.parametrize("locale", ["de"])
def test_a_failed_download_says_so_in_the_players_language(host, new_tab):
    tab = new_tab()
    for lost, label in (("page.js",), "Noch einmal"), ((".json",), "Try again"):
        host.lost = lost
        tab.page.goto(tab.address)
        tab.page.get_by_role("button", name=label).wait_for()
    assert language_of(tab) == "en"
