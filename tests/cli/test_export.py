"""`pegwise export` and `pegwise import`."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from pegwise.cli import main
from tests.store.samples import ASSISTED, everything, fill, keep, store_at, won_in
from tests.support import COMMAND

RELEASED = Path(__file__).parents[1] / "release/v2"


@pytest.fixture
def run(capsys, monkeypatch, tmp_path, home):
    """Gives the exit status, and the one line that was printed."""
    monkeypatch.chdir(tmp_path)
    keep(store_at(home), "one", won_in(3))

    def run(*arguments, on=home):
        monkeypatch.setenv("PEGWISE_HOME", str(on))
        status = main([str(argument) for argument in arguments])
        said, errors = capsys.readouterr()
        [line] = (errors if status else said).splitlines()
        return status, line

    return run


def test_games_travel_to_another_device_once(run, home):
    assert run("export", "games.pegwise") == (0, "Exported to games.pegwise. Import it on the other device.")
    assert run("import", "games.pegwise", on="other") == (0, "Added 1 game.")
    assert run("import", "games.pegwise", on="other")[1].startswith("Nothing was added")
    assert everything(store_at("other")) == everything(store_at(home))


def test_an_export_goes_down_a_pipe(home, tmp_path):
    fill(store_at(home))
    copy = subprocess.run([*COMMAND, "export", "-"], capture_output=True, check=True).stdout
    other = os.environ | {"PEGWISE_HOME": str(tmp_path / "other")}
    done = subprocess.run([*COMMAND, "import", "-"], input=copy, capture_output=True, env=other)
    assert (done.stdout.startswith(b"Added 12 games"), done.stderr) == (True, b"")


def test_an_earlier_export_is_replaced_unless_it_has_play_that_is_not_here(run, home):
    run("export", "games")
    keep(store_at(home), "two", won_in(4))
    assert run("export", "games")[0] == 0
    both = Path("games").read_bytes()
    status, line = run("export", "games", on="other")
    assert (status, "Import it first" in line, Path("games").read_bytes()) == (2, True, both)
    assert run("import", "games", on="other") == (0, "Added 2 games.")
    assert run("export", "games", on="other")[0] == 0


def test_an_export_of_the_assistants_game_alone_is_kept_too(run):
    store_at("other").keep_assisted_game(ASSISTED)
    assert run("export", "games", on="other")[0] == 0
    status, line = run("export", "games")
    assert (status, "Import it first" in line) == (2, True)
    assert run("import", "games") == (0, "Added 1 game for the assistant.")
    assert run("export", "games")[0] == 0


def test_a_device_with_nothing_on_it_exports_no_file(run):
    status, line = run("export", "games", on="other")
    assert (status, "nothing to export" in line, Path("games").exists()) == (2, True, False)


def test_an_export_of_version_2_is_replaced_once_it_is_all_here(run):
    shutil.copy(RELEASED / "export.pegwise", "games")
    assert run("export", "games")[0] == 2
    run("import", "games")
    assert run("export", "games")[0] == 0


@pytest.mark.skipif(sys.platform == "win32", reason="makes links")
@pytest.mark.parametrize(
    ("target", "cause"),
    [
        ("essay.txt", "isn't an earlier export"),
        ("home/pegwise.db", "its own data"),
        ("home/pegwise.db-journal", "its own data"),
        ("other/pegwise.db", "its own data"),
        ("other/moved.db", "isn't an earlier export"),
        ("link", "its own data"),
        ("twin", "its own data"),
        ("home", "is a folder"),
        ("nowhere/games", "can't be written"),
        ("essay.txt/games", "can't be written"),
    ],
)
def test_export_destroys_nothing(run, tmp_path, home, target, cause):
    def files():
        return {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

    # Data files, of this format and the last, with nothing in them that isn't here.
    run("import", RELEASED / "pegwise.db")
    Path("other").mkdir()
    shutil.copy(RELEASED / "pegwise.db", "other")
    shutil.copy(home / "pegwise.db", "other/moved.db")
    Path("essay.txt").write_text("mine")
    Path("link").symlink_to("home/pegwise.db")
    Path("twin").hardlink_to("home/pegwise.db")
    before = files()
    status, line = run("export", target)
    assert (status, cause in line, files()) == (2, True, before)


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
    status, line = run(*arguments, on="other")
    assert (status, cause in line, Path("other").exists()) == (2, True, False)
