"""Every command that writes a file, against every file that it could harm."""

import csv
import os
import re
import shutil
import sys
from pathlib import Path

import pytest

from pegwise.cli import main
from pegwise.coach import answers
from tests.sizes import sized
from tests.store.samples import save, store_at, won_in
from tests.support import Player, run_pegwise

RELEASED = Path(__file__).parents[1] / "release"
WRITERS = {
    "export": ["export"],
    "log": ["bench", "--board", "junior", "--log"],
    "sheet": ["puzzle", "--board", "junior", "--seed", "1", "--sheet"],
    "table": ["scores", "--board", "classic", "--csv"],
}
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs links and devices")


@pytest.fixture
def write(capsys, monkeypatch, tmp_path, home):
    """Return a function that runs a writer on a file, and returns its exit status, output and errors."""
    monkeypatch.chdir(tmp_path)
    save(store_at(home), "one", won_in(3))
    return lambda writer, name: (main([*WRITERS[writer], name]), *capsys.readouterr())


def file_contents():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def test_no_command_writes_a_file_by_itself():
    commands = (Path(__file__).parents[2] / "src/pegwise/cli").rglob("*.py")
    writing = re.compile(r"\.write_(text|bytes)\(|open\((.*, )?\"[wax]")
    assert [path.name for path in commands if writing.search(path.read_text("utf-8"))] == ["output.py"]


@posix
@pytest.mark.parametrize("writer", WRITERS)
@pytest.mark.parametrize(
    ("target", "cause"),
    [
        ("essay.html", "isn't an earlier"),
        ("home/pegwise.db", "its own data"),
        ("home/pegwise.db-journal", "its own data"),
        ("other/pegwise.db", "its own data"),
        ("other/moved", "isn't an earlier"),
        ("link", "its own data"),
        ("twin", "its own data"),
        ("home", "is a folder"),
        ("", "is a folder"),
        ("new/", "is a folder"),
        ("nowhere/games", "can't be written"),
        ("essay.html/games", "can't be written"),
    ],
)
def test_a_writer_destroys_nothing(write, home, writer, target, cause):
    Path("other").mkdir()
    shutil.copy(RELEASED / "v2/pegwise.db", "other")
    shutil.copy(home / "pegwise.db", "other/moved")
    Path("essay.html").write_text("<p>My own page")
    Path("link").symlink_to("home/pegwise.db")
    Path("twin").hardlink_to("home/pegwise.db")
    before = file_contents()
    status, said, errors = write(writer, target)
    assert (status, said, errors.count("\n"), file_contents()) == (2, "", 1, before)
    assert cause in errors


@pytest.mark.parametrize("first", WRITERS)
@pytest.mark.parametrize("second", WRITERS)
def test_a_writer_replaces_its_own_kind_of_file_and_no_other(write, first, second):
    Path("file").touch()
    assert write(first, "file")[0] == 0
    before = Path("file").read_bytes()
    assert write(second, "file")[0] == (0 if first == second else 2)
    assert Path("file").read_bytes() == before


@pytest.mark.parametrize("writer", ["export", "log", "table"])
def test_an_earlier_file_that_somebody_has_added_to_is_kept(write, writer):
    write(writer, "file")
    with Path("file").open("a") as file:
        file.write("Remember the prize for Zoe\n")
    assert write(writer, "file")[0] == 2


def test_a_file_that_appears_during_the_work_is_kept(write, monkeypatch):
    def made_meanwhile(*arguments, make=answers.worked_puzzle):
        Path("late.html").write_text("mine")
        return make(*arguments)

    monkeypatch.setattr(answers, "worked_puzzle", made_meanwhile)
    assert (write("sheet", "late.html")[0], Path("late.html").read_text()) == (2, "mine")


def test_forgetting_the_board_does_not_empty_a_score_table(write, capsys):
    write("table", "scores.csv")
    before = file_contents()
    assert (main(["scores", "--csv", "scores.csv"]), file_contents()) == (2, before)
    assert "no scores on amiga" in capsys.readouterr().err


@posix
@pytest.mark.parametrize("writer", sized(quick=["log", "table"], soak=["log", "sheet", "table"]))
def test_a_writer_can_write_to_a_pipe(home, writer):
    start = {"log": "{", "sheet": "<!", "table": "\ufeffplace"}[writer]
    save(store_at(home), "one", won_in(3))
    assert run_pegwise(*WRITERS[writer], "/dev/stdout").stdout.startswith(start)


@posix
def test_an_export_that_would_be_no_backup_is_refused(write):
    os.mkfifo("pipe")
    assert (write("export", "pipe")[0], Path("pipe").is_fifo()) == (2, True)


def test_an_export_that_fails_leaves_the_earlier_one_and_nothing_else(write, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    write("export", "file")
    before = file_contents()
    monkeypatch.setattr("pegwise.cli.output.os.fsync", full)
    status, _, errors = write("export", "file")
    assert (status, "No space left" in errors, file_contents()) == (2, True, before)


def test_a_report_that_was_saved_as_json_is_not_taken_for_a_log(write, capsys):
    main(["bench", "--board", "junior", "--json"])
    Path("report.json").write_text(capsys.readouterr().out)
    assert write("log", "report.json")[0] == 2


@pytest.mark.parametrize(("writer", "ending"), [("sheet", ".html"), ("table", ".csv")])
@pytest.mark.parametrize("name", ["lock.pdf", "lock.xlsx"])
def test_nothing_is_written_under_the_name_of_another_kind_of_file(write, writer, ending, name):
    status, _, errors = write(writer, name)
    assert (status, f"End its name in {ending}." in errors, Path(name).exists()) == (2, True, False)
    assert write(writer, f"lock{ending.upper()}")[0] == 0


def test_a_score_table_in_a_file_has_the_mark_that_tells_a_spreadsheet_its_encoding(write, home, capsys):
    for name in ("Zoë", "=李明"):
        Player.playing(home, "classic", "3632", name).guess("3632")
    assert write("table", "scores.csv") == (0, "Wrote 3 scores on classic to scores.csv.\n", "")
    main(WRITERS["table"])
    printed = capsys.readouterr().out
    assert Path("scores.csv").read_bytes() == b"\xef\xbb\xbf" + printed.encode()
    assert [row[1] for row in csv.reader(printed.splitlines())][:3] == ["name", "Zoë", "'=李明"]


@pytest.mark.parametrize("writer", ["log", "sheet"])
def test_a_dash_is_standard_output_and_gets_what_a_file_would(write, writer):
    status, printed, _report = write(writer, "-")
    assert (status, Path("-").exists()) == (0, False)
    write(writer, "file")
    assert printed == Path("file").read_text("utf-8")
    assert main([*WRITERS[writer], "-", "--json"]) == 2
