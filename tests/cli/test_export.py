"""`pegwise export` and `pegwise import`."""

import io
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from pegwise.app.view.events import TypedLine
from pegwise.cli import main
from pegwise.store.write_queue import WriteQueue
from tests.store.samples import ASSISTED, DAY, fill_store, save, store_at, visible_data, won_in
from tests.support import PEGWISE_COMMAND, Player

RELEASED = Path(__file__).parents[1] / "release"
YOURS = "The games are saved as yours."
WAY_BACK = "To make a player a friend, start pegwise and open Settings, then Players."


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
    assert run("import", "games.pegwise", device="other") == (0, f"Added 1 game. {YOURS} {WAY_BACK}")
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
    assert run("import", "games", device="other") == (0, f"Added 2 games. {YOURS} {WAY_BACK}")
    assert run("export", "games", device="other")[0] == 0


def test_an_export_of_the_assistants_game_alone_is_kept_too(run):
    store_at("other").save_assisted_game(ASSISTED)
    assert run("export", "games", device="other")[0] == 0
    status, line = run("export", "games")
    assert (status, "Import it first" in line) == (2, True)
    assert run("import", "games", "--mine")[1].startswith("Added 1 game for the assistant.")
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
def test_a_backup_is_renewed_after_something_is_thrown_away_but_another_devices_assistant_is_kept(
    run, home, what
):
    Player.playing(home, "classic", "3632").guess("1122").send(TypedLine(":out 5"))
    store_at(home).save_assisted_game(ASSISTED)
    run("export", "mine")
    run("import", "mine", device="other")
    run("export", "theirs", device="other")
    run("import", "theirs")
    WAYS_TO_DISCARD[what](home)
    assert (run("export", "mine")[0], run("export", "theirs")[0]) == (0, 0 if what == "a note" else 2)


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


def export_from(device, name="", match_id="theirs"):
    """Save a win on another device, and write its export to a file with the device's name and `.pegwise`."""
    store = store_at(device)
    save(store, match_id, won_in(4, name=store.player_named(name)))
    Path(f"{device}.pegwise").write_bytes(store.export())
    return f"{device}.pegwise"


def labels(home):
    return [(player.label, player.is_friend) for player in store_at(home).players()]


def test_in_a_script_a_stranger_is_a_friend_until_the_file_is_imported_with_mine(run, home):
    assert run("import", file := export_from("phone")) == (
        0,
        "Added 1 game that a friend played. Saved as a friend: Your friend. "
        "If the file is from a device of yours, import it again with --mine.",
    )
    assert run("import", file, "--mine") == (0, f"{YOURS} {WAY_BACK}")
    assert [(record.player.label, record.played) for record in store_at(home).records()] == [("Ann", 2)]


@pytest.mark.parametrize(("flags", "others"), [([], []), (["--friend"], [("Ann (2)", True)])])
def test_a_player_of_the_same_name_is_the_same_player_unless_called_a_friend(run, home, flags, others):
    run("import", export_from("phone", "Ann"), *flags)
    assert labels(home) == [("Ann", False), *others]


def test_each_of_several_files_gets_a_line_and_a_bad_one_stops_no_other(run, capsys):
    files = export_from("ana", "Ana"), "missing", export_from("ben", "Ben")
    assert main(["import", *files]) == 2
    said, errors = capsys.readouterr()
    assert [line[:25] for line in said.splitlines()] == [
        "ana.pegwise: Added 1 game",
        "ben.pegwise: Added 1 game",
    ]
    assert errors.startswith("pegwise: missing can't be read")
    assert run("import", "ana.pegwise", "--mine", "--friend")[0] == 2


@pytest.fixture
def at_terminal(run, monkeypatch, capsys):
    """Return a function that runs a command as if at a terminal, and returns its status and its output."""

    def run_at_terminal(*arguments, typed=""):
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        for stream in (sys.stdin, sys.stdout, sys.stderr):
            monkeypatch.setattr(stream, "isatty", lambda: True)
        return main(list(arguments)), "".join(capsys.readouterr())

    return run_at_terminal


def test_a_terminal_is_asked_once_about_a_files_own_player_and_not_about_their_friends(at_terminal, home):
    store_at("ben").import_file(Path(export_from("cy", "Cy", "another")).read_bytes(), is_mine=False)
    file = export_from("ben", "Ben")
    status, said = at_terminal("import", file)
    assert (status, "Nothing was imported" in said, labels(home)) == (2, True, [("Ann", False)])
    status, said = at_terminal("import", file, typed="what?\nF\n")
    assert said.startswith("ben.pegwise has games that Ben played.\nAre these your games, or a friend's?")
    assert (status, said.count("Are these"), "Cy" in said) == (0, 2, False)
    assert set(labels(home)) == {("Ann", False), ("Ben", True), ("Cy", True)}
    assert "Are these" not in at_terminal("import", file)[1]
    assert YOURS in at_terminal("import", export_from("phone", match_id="third"), typed="m\n")[1]


def test_a_long_import_shows_its_progress_only_at_a_terminal(run, at_terminal):
    WriteQueue(Path("long")).write_now(
        lambda tables: [tables.save(f"{n}", won_in(1), DAY, 0) for n in range(101)]
    )
    assert main(["import", "long/pegwise.db"]) == 0
    said = at_terminal("import", "long/pegwise.db")[1]
    assert (said.count("\rReading game 100 of 101"), said.count("\rSaving game 100 of 101")) == (1, 1)
