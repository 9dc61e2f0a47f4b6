"""`pegwise export` and `pegwise import`."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from pegwise.app.view.events import TypedLine
from pegwise.cli import main
from tests.store.samples import ASSISTED, fill_store, save, store_at, visible_data, won_in
from tests.support import PEGWISE_COMMAND, Player

RELEASED = Path(__file__).parents[1] / "release"


@pytest.fixture
def run(capsys, monkeypatch, tmp_path, home):
    """Return a function that runs a command, and returns its exit status and its one line of output."""
    monkeypatch.chdir(tmp_path)
    save(store_at(home), "one", won_in(3))

    def run(*arguments, device=home):
        monkeypatch.setenv("PEGWISE_HOME", str(device))
        status = main([str(argument) for argument in arguments])
        said, errors = capsys.readouterr()
        [line] = (errors if status else said).splitlines()
        return status, line

    return run


def test_games_travel_to_another_device_once(run, home):
    assert run("export", "games.pegwise") == (0, "Exported to games.pegwise. Import it on the other device.")
    assert run("import", "games.pegwise", device="other") == (0, "Added 1 game.")
    assert run("import", "games.pegwise", device="other")[1].startswith("Nothing was added")
    assert visible_data(store_at("other")) == visible_data(store_at(home))


def test_an_export_goes_down_a_pipe(home, tmp_path):
    fill_store(store_at(home))
    copy = subprocess.run([*PEGWISE_COMMAND, "export", "-"], capture_output=True, check=True).stdout
    other = os.environ | {"PEGWISE_HOME": str(tmp_path / "other")}
    done = subprocess.run([*PEGWISE_COMMAND, "import", "-"], input=copy, capture_output=True, env=other)
    assert (done.stdout.startswith(b"Added 12 games"), done.stderr) == (True, b"")


def test_an_earlier_export_is_replaced_unless_it_has_play_that_is_not_here(run, home):
    run("export", "games")
    save(store_at(home), "two", won_in(4))
    assert run("export", "games")[0] == 0
    both = Path("games").read_bytes()
    status, line = run("export", "games", device="other")
    assert (status, "Import it first" in line, Path("games").read_bytes()) == (2, True, both)
    assert run("import", "games", device="other") == (0, "Added 2 games.")
    assert run("export", "games", device="other")[0] == 0


def test_an_export_of_the_assistants_game_alone_is_kept_too(run):
    store_at("other").save_assisted_game(ASSISTED)
    assert run("export", "games", device="other")[0] == 0
    status, line = run("export", "games")
    assert (status, "Import it first" in line) == (2, True)
    assert run("import", "games") == (0, "Added 1 game for the assistant.")
    assert run("export", "games")[0] == 0


def test_a_device_with_nothing_on_it_exports_no_file(run):
    status, line = run("export", "games", device="other")
    assert (status, "nothing to export" in line, Path("games").exists()) == (2, True, False)


@pytest.mark.parametrize("release", ["v2", "v3"])
def test_an_export_that_an_earlier_release_can_read_is_kept_even_when_it_is_all_here(run, release):
    shutil.copy(RELEASED / release / "export.pegwise", "games")
    run("import", "games")
    status, line = run("export", "games")
    assert (status, "from an earlier Pegwise" in line) == (2, True)
    assert Path("games").read_bytes() == (RELEASED / release / "export.pegwise").read_bytes()


WAYS_TO_DISCARD = {
    "a note": lambda home: Player(home).choose("Continue").send(TypedLine(":notes clear")),
    "the assistant's game": lambda home: store_at(home).save_assisted_game(None),
    "a turn in the assistant": lambda home: store_at(home).save_assisted_game(ASSISTED._replace(turns=())),
}


@pytest.mark.parametrize("what", WAYS_TO_DISCARD)
def test_a_backup_is_renewed_after_something_is_thrown_away_but_another_devices_export_is_kept(
    run, home, what
):
    Player.playing(home, "classic", "3632").guess("1122").send(TypedLine(":out 5"))
    store_at(home).save_assisted_game(ASSISTED)
    run("export", "mine")
    shutil.copytree(home, "other")  # as when moving to a new computer
    store_at("other").save_settings(name="Bob")
    run("export", "theirs", device="other")
    WAYS_TO_DISCARD[what](home)
    assert (run("export", "mine")[0], run("export", "theirs")[0]) == (0, 2)


def test_a_devices_own_backup_is_kept_if_the_device_has_lost_games_since(run, home):
    run("export", "games")
    shutil.copy(home / "pegwise.db", "yesterday")
    save(store_at(home), "two", won_in(4))
    run("export", "games")
    shutil.copy("yesterday", home / "pegwise.db")
    assert "has play that isn't saved here" in run("export", "games")[1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["import", "missing"], "missing can't be read"),
        (["import", "home"], "home can't be read"),
        (["import", __file__], "not Pegwise's saved data"),
        (["--board", "classic", "export", "games"], "has no --board"),
    ],
)
def test_a_wrong_file_gets_one_line_and_makes_no_data_folder(run, arguments, cause):
    status, line = run(*arguments, device="other")
    assert (status, cause in line, Path("other").exists()) == (2, True, False)
