"""Real processes on real files: killed, racing, and unable to write."""

import ctypes
import json
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import product
from pathlib import Path
from random import Random

import pytest

from pegwise import Rules
from pegwise.store import Store
from tests.cli.in_process import run_command
from tests.processes import PipedGame, answered_guesses, kill_and_check
from tests.sizes import sized
from tests.store.samples import (
    all_results,
    fill_store,
    store_at,
    visible_data,
)
from tests.support import Player, run_pegwise

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's signals and limits")
PLAY = ("play", "--board", "classic", "--name", "Ann", "--secret", "3632")


@pytest.mark.parametrize("how", ["SIGKILL", "SIGTERM", "SIGHUP"])
def test_a_kill_at_any_moment_loses_no_answered_guess_and_no_score(home, how):
    random = Random(how)
    for _ in range(sized(quick=1, soak=3)):
        kill_and_check(home, getattr(signal, how), random.uniform(0, 0.3))


# Runs a command, and kills it at a statement of its write to the data file. With no cache, the file is
# half-written by then.
KILLED_WRITING = """
import os, signal, sys
from pegwise import cli
from pegwise.store import data_file, sql

def connect(path, timeout):
    db, statements = sql.connect(path, timeout), []
    def trace(statement):
        statements.append(statement)
        if statements[0] == "BEGIN IMMEDIATE" and sys.argv[1] in (statement, str(len(statements))):
            os.kill(os.getpid(), signal.SIGKILL)
    db.execute("PRAGMA cache_size = 0")
    db.set_trace_callback(trace)
    return db

data_file.connect = connect
cli.main(sys.argv[2:])
"""


@pytest.mark.parametrize(
    ("work", "statement"),
    sized(
        quick=[("upgrade v1", "45"), ("upgrade v2", "COMMIT"), ("upgrade v3", "300"), ("import v2", "110")],
        soak=list(
            product(["upgrade v1", "upgrade v2", "upgrade v3", "import v2"], ["12", "45", "110", "COMMIT"])
        ),
    ),
)
def test_a_kill_during_an_upgrade_or_an_import_loses_nothing(home, tmp_path, work, statement):
    released = Path(__file__).parents[1] / "release" / work[-2:] / "pegwise.db"
    if "import" in work:
        command = ["import", released, "--mine"]
        fill_store(store_at(home))
    else:
        command = ["scores"]
        home.mkdir()
        shutil.copy(released, home)
    before = visible_data(store_at(shutil.copytree(home, tmp_path / "spared")))
    done = subprocess.run([sys.executable, "-c", KILLED_WRITING, statement, *command])
    assert done.returncode == -signal.SIGKILL
    store = store_at(home)
    assert (visible_data(store), store.take_news()) == (before, [])


def test_every_score_arrives_from_copies_that_start_together(home):
    def play(name):
        copy = PipedGame("--board", "3x2")
        used = [len(copy.play_3x2(name)) for _ in range(2)]
        assert copy.finish() == (0, "")
        return [(name, guesses) for guesses in used]

    names = sized(quick="ABC", soak="ABCDE")
    with ThreadPoolExecutor(len(names)) as pool:
        played = [game for games in pool.map(play, names) for game in games]
    table = json.loads(run_command("scores", "--board", "3x2", "--json").stdout)
    assert sorted((line["name"], line["score"]) for line in table) == sorted(played)


def test_the_copy_that_falls_behind_is_told_catches_up_and_shows_no_code(home):
    run_command(*PLAY[:-1], "5566", typed="1122\n" * 8)
    first, second = PipedGame("play", "--resume"), PipedGame("play", "--resume")
    first.read(), second.read()
    first.say("1234")
    said = second.say("5566")
    assert "Another copy" in said
    assert answered_guesses(said) == ["1234"]
    assert "5566" not in said
    assert "won in 10" in second.say("5566")
    assert "Another copy" in first.say("1111")
    for copy in (first, second):
        assert copy.finish() == (0, "")


def test_two_first_attempts_at_the_daily_are_one_game(home):
    first, second = PipedGame("play", "--daily"), PipedGame("play", "--daily")
    first.read(), second.read()
    first.say("11111")
    assert answered_guesses(second.say("22222")) == ["11111"]
    first.finish(), second.finish()
    assert len(Store(home).unfinished_matches()) == 1


def obey_permissions():
    """Make this process obey `chmod`, which root ignores unless it gives up the right to."""
    drop_from_bounding_set, dac_override = 24, 1
    if os.geteuid() == 0 and ctypes.CDLL(None).prctl(drop_from_bounding_set, dac_override, 0, 0, 0):
        raise OSError("can't give up CAP_DAC_OVERRIDE")


@pytest.fixture(params=["read-only", "disk is full", "locked"])
def trouble(request, home):
    """Yield a reason that saving can fail, and a function that turns it on and off for a running game."""
    import resource

    Player.playing(home, "3x2", "AAB", "Earlier").guess("AAB")
    with closing(sqlite3.connect(home / "pegwise.db", isolation_level=None)) as other:

        def switch(copy, on):
            if request.param == "read-only":
                home.chmod(0o555 if on else 0o755)
            elif request.param == "locked":
                other.execute("BEGIN IMMEDIATE" if on else "ROLLBACK")
            else:
                limits = (0 if on else resource.RLIM_INFINITY, resource.RLIM_INFINITY)
                resource.prlimit(copy.process.pid, resource.RLIMIT_FSIZE, limits)

        yield request.param, switch


def test_play_goes_on_with_a_reason_and_all_is_saved_once_it_can_be(home, trouble):
    cause, switch = trouble
    copy = PipedGame("--board", "3x2", preexec_fn=obey_permissions)
    copy.read()
    switch(copy, True)
    copy.play_3x2("Ann")
    assert "Nothing is being saved" in copy.output
    assert cause in copy.output
    table = copy.output.rpartition("Score table (3 letters, A-B)")[2]
    assert "Earlier" in table
    assert "Ann" in table
    assert len(all_results(Store(home))) == 1
    switch(copy, False)
    assert copy.finish() == (0, "")
    assert {score.player.name for score in Store(home).score_table(Rules.named("3x2"))} == {"Earlier", "Ann"}


def test_a_data_folder_that_is_a_file_is_left_alone_until_it_is_gone(home):
    home.write_text("mine")
    copy = PipedGame(*PLAY)
    assert answered_guesses(copy.say("1122")) == ["1122"]
    assert "PEGWISE_HOME" in copy.output
    assert home.read_text() == "mine"
    home.unlink()
    copy.say("1344")
    assert copy.finish() == (0, "")
    assert answered_guesses(run_command("play", "--resume").stdout) == ["1122", "1344"]


def test_leaving_unsaved_says_so_and_is_no_error(home):
    home.write_text("mine")
    done = run_command(*PLAY, typed="1122\n")
    assert (done.returncode, len(done.stderr.splitlines())) == (0, 1)
    assert "not saved" in done.stderr


def test_a_corrupt_file_is_set_aside_once_however_many_copies_find_it(home):
    home.mkdir()
    (home / "pegwise.db").write_bytes(garbage := Random(1).randbytes(9000))
    with ThreadPoolExecutor(4) as pool:
        said = "".join(pool.map(lambda _: run_pegwise(*PLAY, typed="1122\n").stdout, range(4)))
    [aside] = home.glob("pegwise-corrupt-*.db")
    assert aside.read_bytes() == garbage
    assert str(aside) in said
    assert len(Store(home).unfinished_matches()) == 4


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("PRAGMA user_version = 99", "newer Pegwise"),
        ("PRAGMA application_id = 7", "another program"),
        ("PRAGMA application_id = 0; PRAGMA user_version = 0; PRAGMA journal_mode = WAL", "another program"),
    ],
)
def test_a_newer_or_foreign_file_stays_byte_for_byte(home, change, cause):
    run_command(*PLAY, typed="1122\n")
    with closing(sqlite3.connect(home / "pegwise.db")) as db:
        db.executescript(change)
    before = {path: path.read_bytes() for path in home.iterdir()}
    played, listed = run_command(*PLAY, typed="3632\n"), run_command("scores")
    assert (played.returncode, answered_guesses(played.stdout)) == (0, ["3632"])
    assert cause in played.stdout
    assert (listed.returncode, cause in listed.stderr) == (2, True)
    assert {path: path.read_bytes() for path in home.iterdir()} == before
