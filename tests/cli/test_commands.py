import json
import os
import subprocess
import sys
import time
from datetime import date, datetime, timedelta, timezone

import pytest

import pegwise as library
from pegwise.cli import launch, main
from pegwise.core.daily import daily_code
from tests.cli.in_process import run_command
from tests.support import PEGWISE_COMMAND, Player, run_pegwise

FUTURE_DAY = str(date.today() + timedelta(days=2))


@pytest.mark.parametrize(
    ("arguments", "cure"),
    [
        (["--board", "chess"], "Choose amiga"),
        (["--board", "classic", "scores", "--board", "super"], "Keep one"),
        (["play", "--name", "Ann", "--name", "Bob"], "Keep one"),
        (["play", "--board", "13x6"], "2 to 12"),
        (["play", "--secret", "1239"], "--secret: One of those symbols"),
        (["play", "--name", "x" * 500], "--name: That name has 500"),
        (["play", "--secret", "12345", "--resume"], "not allowed with"),
        (["play", "--resume"], "no unfinished game"),
        (["play", "--resume", "--name", "Ann"], "Leave out"),
        (["play", "--daily", FUTURE_DAY], "hasn't come yet"),
        (["play", "--challenge", "PWA-3333"], "mistyped"),
        (["play", "--ui", "gtk"], "window"),
        (["scores", "--json", "--csv"], "not allowed with"),
        (["--ui", "plain", "scores"], "no --ui"),
        (["solve", "--json"], "Name a file"),
        (["review"], "No game has been finished"),
        (["challenge", "123"], "needs 5"),
        (["bench", "--games", "0"], "from 1 to 999999999"),
        (["bench", "--games", "100000000000"], "from 1 to 999999999"),
        (["dance\n\x1b[2J"], "pegwise --help"),
    ],
)
def test_bad_input_gets_one_line_and_saves_nothing(arguments, cure, capsys, home):
    assert main(arguments) == 2
    out, error = capsys.readouterr()
    assert (out, error.count("\n"), "\x1b" in error) == ("", 1, False)
    assert cure in error
    assert not home.exists()


def test_help_has_examples_and_version_is_the_librarys():
    assert "pegwise play --board 4x6" in run_command("--help").stdout
    assert run_command("--version").stdout == f"pegwise {library.__version__}\n"


def test_a_script_resumes_and_reviews_what_it_played_under_a_name():
    for name, guesses in ("Ann", "11111\n"), ("Bob", "22222\n"), ("Cy", "12345\n"):
        run_command("play", "--ui", "plain", "--secret", "12345", "--name", name, typed=guesses)
    run_command("play", "--ui", "plain", "--name", "ann")
    for name in ("Ann", "Bob"):
        assert (
            f"{name} has won in 2" in run_command("play", "--ui", "plain", "--resume", typed="12345\n").stdout
        )
    assert json.loads(run_command("review", "--json").stdout)["moves"][0]["guess"] == "22222"
    assert "Z: Player, Bob" in run_command("--ui", "plain").stdout
    assert "Z: Player, Cy" in run_command("--ui", "plain", typed="z\n3\n").stdout


def test_scores_and_stats_as_json(home):
    Player.playing(home, "classic", "1234").guess("1111", "1234")
    Player.playing(home, "classic", "1234", "ANN").guess("1111").choose("Leave", "End it")
    assert json.loads(run_command("--board", "Classic", "scores", "--json").stdout) == [
        {"place": 1, "name": "Ann", "score": 2.0, "games": 1, "date": "2026-03-29"}
    ]
    figures = {"played": 1, "won": 1, "mean": 2.0, "distribution": {"2": 1}, "unranked": 0, "aborted": 1}
    assert json.loads(run_command("stats", "--board", "classic", "--json").stdout) == [
        {"name": "Ann", **figures, "streak": 0}
    ]
    assert "Expert average: 4.3." in run_command("stats", "--board", "classic").stdout
    assert json.loads(run_command("stats", "--json").stdout) == []


def test_commands_use_amiga_whatever_the_title_remembers(home):
    Player(home).choose("Board", "Classic")
    assert "Board, Classic" in run_command().stdout
    assert "Amiga (Guess 1 of 12)" in run_command("play").stdout


def test_resume_looks_at_every_board_unless_one_is_named(home):
    Player.playing(home, "classic", "1234").guess("1111")
    Player.playing(home, "4x6", "ABCD").guess("AAAA")
    assert "AAAA" in run_command("play", "--resume").stdout
    assert "1111" in run_command("play", "--resume", "--board", "classic").stdout


def test_a_challenge_goes_from_one_command_to_the_other():
    [text] = run_command("challenge", "abcd", "--board", "4x6").stdout.splitlines()
    assert "won in 1" in run_command("play", "--challenge", text.lower(), typed="abcd\n").stdout
    assert "Leave --board out" in run_command("play", "--challenge", text, "--board", "amiga").stderr


def test_a_past_days_code_can_be_played():
    code = daily_code(library.Rules.named("amiga"), date(2024, 3, 10))
    said = run_command("play", "--daily", "2024-03-10", typed=f"{code}\n").stdout
    assert "Past daily (Amiga · 10 Mar 2024" in said
    assert "won in 1" in said


# At any moment, the date in one of these is not the date in Greenwich.
@pytest.fixture(params=[14, -12])
def local_zone(request, monkeypatch):
    """Put this process, and any that it starts, in a time zone far from Greenwich, and yield that zone."""
    with monkeypatch.context() as patch:
        patch.setenv("TZ", f"XXX{-request.param}")
        time.tzset()
        yield timezone(timedelta(hours=request.param))
    time.tzset()


@pytest.mark.skipif(os.name == "nt", reason="sets the time zone through TZ")
def test_the_daily_code_is_that_of_the_local_date(local_zone):
    before = datetime.now(local_zone).date()
    said = run_command("play", "--daily", typed="11111\n:abort\n").stdout
    said += run_command("play", "--daily").stdout
    assert any(f"{day.day} {day:%B})" in said for day in (before, datetime.now(local_zone).date()))


@pytest.mark.parametrize(
    ("piped", "display", "terminal", "first"),
    [
        (True, True, True, "plain"),
        (False, True, True, "window"),
        (False, False, True, "terminal"),
        (False, False, False, "plain"),
    ],
)
def test_the_default_front_end(monkeypatch, piped, display, terminal, first):
    for name, value in (("_input_is_piped", piped), ("has_display", display), ("has_terminal", terminal)):
        monkeypatch.setattr(launch, name, lambda value=value: value)
    assert launch._likely_front_ends()[0] == first


def test_pegwise_ui_is_the_default_and_the_flag_wins():
    assert "needs a terminal" in run_pegwise(PEGWISE_UI="terminal").stderr
    assert "PEGWISE_UI is 'gtk'" in run_command(PEGWISE_UI="gtk").stderr
    assert run_command("--ui", "plain", PEGWISE_UI="gtk").returncode == 0


def test_a_closed_pipe_and_bytes_that_are_not_text_give_no_traceback():
    reading, writing = os.pipe()
    os.close(reading)
    closed = subprocess.run([*PEGWISE_COMMAND, "play"], input=b"", stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    noise = subprocess.run([*PEGWISE_COMMAND, "play"], input=b"\xff\xfe\0\n", capture_output=True)
    assert [(done.returncode, done.stderr) for done in (closed, noise)] == [(0, b"")] * 2


def test_importing_the_library_and_plain_play_load_nothing_heavy():
    script = (
        "import sys, pegwise.cli; pegwise.cli.main(['play']); "
        "sys.exit(len({'numpy', 'pygame', 'textual', 'pegwise.formats.reader'} & set(sys.modules)))"
    )
    done = subprocess.run([sys.executable, "-c", script], input=b"11111\n", capture_output=True)
    assert (done.returncode, b"1. 11111:" in done.stdout) == (0, True)


def test_pipes_carry_utf_8_whatever_the_locale(home):
    Player.playing(home, "amiga", "12344", "李明").guess("12344")
    ascii_only = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0", "PYTHONIOENCODING": ""}
    assert "李明" in run_pegwise("scores", "--csv", **ascii_only).stdout


def test_challenge_prints_a_link_when_it_knows_the_site_and_play_takes_it(monkeypatch):
    monkeypatch.setenv("PEGWISE_URL", "https://host/folder/")
    link = run_pegwise("challenge", "3632", "--board", "classic").stdout
    assert link == "https://host/folder/#challenge=PWA-4JMY-YK49-N\n"
    assert "4 exact" in run_pegwise("play", "--challenge", link, typed="3632\n").stdout
