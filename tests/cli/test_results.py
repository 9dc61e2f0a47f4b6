"""`pegwise results`."""

import json

import pytest

from pegwise.core.players import Player
from pegwise.formats.challenges.tails import write_with_tail
from tests.cli.in_process import run_command
from tests.formats.challenges.test_messages import PLAYED

ZOE = PLAYED._replace(player=Player("00000000000c", "=Zoë"), score=1, hinted=True, guesses=("3632",))
KIMS, ZOES = write_with_tail(PLAYED), write_with_tail(ZOE)
CHAT = f"10:15 - Kim: {KIMS}\r\nOops {ZOES[:-2]}\r\n{ZOES}\r\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "cp1252"])
def test_a_chat_is_read_in_any_encoding_and_its_damaged_line_is_named(home, tmp_path, encoding):
    (chat := tmp_path / "chat.txt").write_bytes(CHAT.encode(encoding))
    done = run_command("results", str(chat), "-", "--json", typed=write_with_tail(PLAYED))
    assert json.loads(done.stdout) == [
        {"challenge": "ba9876543210", "board": "classic", "name": "=Zoë", "score": 1, "hinted": True},
        {"challenge": "ba9876543210", "board": "classic", "name": "Kim", "score": 3, "hinted": False},
    ]
    assert (done.returncode, done.stderr.count("\n"), "chat.txt: The result on line 2" in done.stderr) == (
        0,
        1,
        True,
    )
    assert not (home / "pegwise.db").exists()


def test_the_table_does_not_give_the_code():
    assert run_command("results", "-", typed=CHAT).stdout.splitlines() == [
        "Classic, challenge ba98: 2 results",
        "Name               Guesses",
        "=Zoë · with hints        1",
        "Kim                      3",
    ]


def test_a_csv_file_keeps_names_as_text_and_replaces_only_an_earlier_one(tmp_path):
    sheet = tmp_path / "class.csv"
    statuses = [
        run_command("results", "-", "--csv", str(sheet), typed=text).returncode for text in (CHAT, CHAT, "Hi")
    ]
    assert (statuses, sheet.read_text("utf-8-sig").splitlines()[1]) == (
        [0, 0, 2],
        "ba9876543210,classic,'=Zoë,1,yes",
    )
    sheet.write_text(CHAT)
    assert "isn't an earlier table" in run_command("results", str(sheet), "--csv", str(sheet)).stderr
