"""Which language a player gets on a computer, and that scripts keep their English."""

import json
import os
import shutil

import pytest

from pegwise.cli.language import system_language
from pegwise.wording import languages
from pegwise.wording.languages import language_in_use, use_language
from pegwise.wording.messages import _
from tests.cli.in_process import run_command
from tests.processes import TerminalGame
from tests.store.samples import ASSISTED, store_at
from tests.support import Player, run_pegwise

GAME = "play", "--board", "classic", "--secret", "1234"
needs_a_terminal = pytest.mark.skipif(os.name == "nt", reason="Windows has no pseudo-terminals")


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "de_DE.UTF-8", "LC_MESSAGES": "fr_CA"}, "fr"),
        ({"LANG": "ca_ES.UTF-8", "LANGUAGE": "ca:es:fr"}, "es"),
        ({"LANG": "de_DE.UTF-8", "LANGUAGE": "en_GB:de"}, "en"),
        ({"LANG": "de_DE.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "ja_JP.UTF-8"}, "en"),
        ({}, "fr"),
    ],
)
def test_the_systems_language_is_its_first_that_we_have(monkeypatch, variables, language):
    monkeypatch.setattr(os, "environ", variables)
    monkeypatch.setattr("locale.setlocale", lambda category: "French_France.1252")  # as on Windows
    assert system_language() == language


def test_settings_change_the_language_at_once_and_outlast_the_systems(home):
    player = Player(home, language="fr").choose("Réglages", "Langue", "Language")
    assert player.view.title == "Optionen"
    assert player.choose("Zurück").body.play.label == "Spielen"
    assert Player(home, language="es").body.play.label == "Spielen"


def test_a_language_that_another_copy_chose_comes_whole_with_the_next_setting(home):
    other = Player(home).choose("Settings")
    Player(home).store.save_settings(language="de")
    assert other.choose("Look", "Zurück").body.settings.label == "Optionen"


def test_a_pipe_stays_english_whatever_the_system_and_the_settings_say(home):
    Player(home).choose("Settings", "Language")
    output = run_pegwise(*GAME, typed="1243\n", LANGUAGE="fr").stdout
    assert "1243: 2 exact, 2 misplaced" in output
    assert "Language" not in run_pegwise(typed="E\n").stdout


def test_pegwise_language_applies_to_a_pipe_and_to_its_coach(home):
    Player(home, language="es").choose("Ajustes", "Idioma")
    output = run_pegwise(*GAME, typed="1122\n1344\n?\n?\n?\n", PEGWISE_LANGUAGE="de").stdout
    assert "1 Treffer" in output
    assert "fünf Marken" in output
    assert "marks" not in output.replace(":marks", "")


@needs_a_terminal
@pytest.mark.parametrize("front_end", ["plain", "terminal"])
def test_a_terminal_follows_the_system(front_end):
    game = TerminalGame("--ui", front_end, LANGUAGE="de").expect("Spielen")
    assert game.type("q\n").finish()[0] == 0


@needs_a_terminal
def test_the_warning_that_the_assistants_game_would_be_replaced_is_translated(home):
    store_at(home).save_assisted_game(ASSISTED)
    game = TerminalGame("solve", "--board", "junior", LANGUAGE="de").expect("ersetzt")
    assert game.type(":quit\n").finish()[0] == 0


@pytest.mark.parametrize(
    "command",
    [
        ("solve", "-", "--steps"),
        ("review", "-", "--json"),
        ("puzzle", "--seed", "1"),
        ("play", "--board", "x"),
    ],
)
def test_commands_stay_english(command):
    arguments, game = (*command, *["--board", "classic"] * ("--board" not in command)), "1122 1 0\n1344 4 0\n"
    english, german = (run_command(*arguments, typed=game, PEGWISE_LANGUAGE=code) for code in ("en", "de"))
    assert english.stdout + english.stderr
    assert (german.stdout, german.stderr) == (english.stdout, english.stderr)


def test_a_printed_sheet_is_translated_and_the_report_beside_it_is_not(tmp_path):
    sheet, options = tmp_path / "sheet.html", ("puzzle", "--board", "classic", "--seed", "1", "--json")
    report = run_command(*options, "--sheet", str(sheet), PEGWISE_LANGUAGE="de").stdout
    assert json.loads(report) == json.loads(run_command(*options).stdout)
    html = sheet.read_text("utf-8")
    assert '<html lang="de">' in html
    assert "Lösungen" in html
    assert "earned" not in html
    assert run_command(*options, "--sheet", str(sheet)).returncode == 0
    assert "earned" in sheet.read_text("utf-8")


def test_an_unknown_language_gives_english_and_one_line_that_lists_the_others():
    done = run_pegwise(*GAME, typed="1234\n", PEGWISE_LANGUAGE="klingon")
    assert (done.returncode, "You have won" in done.stdout) == (0, True)
    assert done.stderr.count("\n") == 1
    assert "'klingon'" in done.stderr
    assert "de, es" in done.stderr


@pytest.mark.parametrize(
    "damage", [lambda whole: b"", lambda whole: whole[:5000], lambda whole: whole[::-1], None]
)
def test_a_missing_or_damaged_catalogue_gives_english(tmp_path, monkeypatch, damage):
    folder = shutil.copytree(languages.FOLDER, tmp_path / "catalogues")
    monkeypatch.setattr(languages, "FOLDER", folder)
    german = folder / "de.mo"
    german.write_bytes(damage(german.read_bytes())) if damage else german.unlink()
    use_language("fr")
    use_language("de")
    assert (language_in_use(), _("Settings")) == ("en", "Settings")
