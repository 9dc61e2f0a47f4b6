"""Every command that writes a file, against every file that it could harm."""

import csv
import re
import shutil
import sys
from pathlib import Path

import pytest

from pegwise.cli import main
from tests.store.samples import keep, store_at, won_in
from tests.support import Player, pegwise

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
    """Runs a writer on a file, and returns the exit status, what it printed and its errors."""
    monkeypatch.chdir(tmp_path)
    keep(store_at(home), "one", won_in(3))
    return lambda writer, name: (main([*WRITERS[writer], name]), *capsys.readouterr())


def files():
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
    store_at(home).export()  # the first export gives the device its id
    before = files()
    status, said, errors = write(writer, target)
    assert (status, said, errors.count("\n"), files()) == (2, "", 1, before)
    assert cause in errors


@pytest.mark.parametrize("first", WRITERS)
@pytest.mark.parametrize("second", WRITERS)
def test_a_writer_replaces_its_own_kind_of_file_and_no_other(write, first, second):
    Path("file").touch()
    assert write(first, "file")[0] == 0
    before = files()
    assert write(second, "file")[0] == (0 if first == second else 2)
    assert files() == before


@posix
@pytest.mark.parametrize(
    ("writer", "start"), [("log", '{"board"'), ("sheet", "<!"), ("table", "\ufeffplace")]
)
def test_a_writer_can_write_to_a_pipe(writer, start):
    assert pegwise(*WRITERS[writer], "/dev/stdout").stdout.startswith(start)


@pytest.mark.parametrize("writer", ["export", "sheet", "table"])
def test_a_write_that_fails_leaves_the_earlier_file_and_nothing_else(write, monkeypatch, writer):
    def full(_):
        raise OSError(28, "No space left on device")

    write(writer, "file")
    before = files()
    monkeypatch.setattr("pegwise.cli.output.os.fsync", full)
    status, _, errors = write(writer, "file")
    assert (status, "No space left" in errors, files()) == (2, True, before)


def test_a_report_that_was_saved_as_json_is_not_taken_for_a_log(write, capsys):
    main(["bench", "--board", "junior", "--json"])
    Path("report.json").write_text(capsys.readouterr().out)
    assert write("log", "report.json")[0] == 2


@pytest.mark.parametrize("name", ["lock.pdf", "lock.docx", "lock.txt"])
def test_a_sheet_is_not_written_under_the_name_of_another_kind_of_file(write, name):
    status, _, errors = write("sheet", name)
    assert (status, "End its name in .html" in errors, Path(name).exists()) == (2, True, False)
    assert write("sheet", "lock.HTML")[0] == 0


def test_a_score_table_in_a_file_has_the_mark_that_tells_a_spreadsheet_its_encoding(write, home, capsys):
    for name in ("Zoë", "=李明"):
        Player.playing(home, "classic", "3632", name).guess("3632")
    assert write("table", "scores.csv") == (0, "Wrote 3 scores to scores.csv.\n", "")
    main(WRITERS["table"])
    printed = capsys.readouterr().out
    assert Path("scores.csv").read_bytes() == b"\xef\xbb\xbf" + printed.encode()
    assert [row[1] for row in csv.reader(printed.splitlines())][:3] == ["name", "Zoë", "'=李明"]
