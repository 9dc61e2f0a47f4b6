"""`pegwise bench --bot`, with real programs."""

import json
import re
import signal
import socket
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from pegwise.cli import main
from pegwise.core.marking import mark
from pegwise.core.rules import Rules
from pegwise.engine.tools import bots
from tests.engine.games import all_codes
from tests.sizes import sized

MANUAL = Path(__file__).parents[2] / "docs/reference/command-line.md"
# This bot plays the codes of 2x2 in order. `act` may do something else first, or instead.
BOT = """
import json, os, pathlib, subprocess, sys, time
def hang():
    pathlib.Path(__file__).with_name("hung").touch()
    time.sleep(600)
def once():
    flag = pathlib.Path(__file__).with_suffix(".flag")
    return not flag.exists() and not flag.touch()
for line in sys.stdin:
    question = json.loads(line)
    answer = ["AA", "AB", "BA", "BB"][len(question["turns"]) % 4]
    {act}
    print(answer, flush=True)
"""


@pytest.fixture
def save_bot(tmp_path):
    """Return a function that saves a bot's program, and returns the command that runs it."""

    def save_bot(program):
        (tmp_path / "my bot.py").write_text(program)
        return f'"{sys.executable}" "{tmp_path / "my bot.py"}"'

    return save_bot


@pytest.fixture
def bench_bot(save_bot, capsys):
    """Return a function that runs `pegwise bench` on 2x2 with `BOT`, and returns what it prints."""

    def bench_bot(act, *arguments):
        assert main(["bench", "--board", "2x2", "--bot", save_bot(BOT.format(act=act)), *arguments]) == 0
        printed = capsys.readouterr().out
        return json.loads(printed) if "--json" in arguments else printed

    return bench_bot


@pytest.mark.parametrize("board", ["classic", "junior", "3x5-digits-norepeat-nozero"])
def test_the_manuals_bot_plays_as_the_first_strategy_does(save_bot, capsys, home, board):
    (program,) = re.findall(r"```python\n(.*?)```", MANUAL.read_text("utf-8"), re.S)
    assert len(program.splitlines()) <= 12
    reports = []
    for player in ["--bot", save_bot(program)], ["--strategy", "first"]:
        assert main(["bench", "--board", board, "--games", "20", "--json", *player]) == 0
        reports.append(json.loads(capsys.readouterr().out))
    assert reports[0]["distribution"] == reports[1]["distribution"]
    assert (reports[0]["won"], reports[0]["bad_answers"], "bad_answers" in reports[1]) == (20, 0, False)
    assert not home.exists()


def test_a_bot_is_sent_the_whole_position_and_why_an_answer_was_bad(bench_bot, tmp_path):
    act = "print(line, end='', file=open(__file__ + '.heard', 'a')); answer = 'AZ' if once() else answer"
    report = bench_bot(act, "--json")
    received = [json.loads(line) for line in (tmp_path / "my bot.py.heard").read_text().splitlines()]
    start = {"board": "2x2", "holes": 2, "symbols": "AB", "guess_limit": 25, "turns": []}
    start |= {"repeats": True, "guess_repeats": True, "leading_zero": True}
    assert received[:4] == [
        start,
        start | {"error": "'Z' is not on this board. Use A-B."},
        start,
        start | {"turns": [{"guess": "AA", "exact": 1, "misplaced": 0}]},
    ]
    assert (report["total"], report["won"], report["bad_answers"]) == (10, 4, 1)


def test_a_game_ends_at_the_limit_and_a_lost_one_counts_one_more(bench_bot):
    report = bench_bot("pass", "--limit", "2", "--json")
    assert (report["won"], report["distribution"]) == (2, {"1": 1, "2": 1, "3": 2})


@pytest.mark.parametrize(
    "act",
    [
        "answer = 'I would say AA'",
        "answer = ''",
        "os.write(1, bytes(range(128, 256)))",
        "os.write(1, b'x' * 300_000); continue",
    ],
)
def test_a_bot_that_babbles_loses_every_game(bench_bot, act):
    report = bench_bot(act, "--json")
    assert (report["games"], report["won"], report["total"], report["bad_answers"]) == (4, 0, 4 * 26, 12)


@pytest.mark.parametrize(
    "act",
    [
        "answer += '\\r'",
        "answer = ' '.join(answer.lower())",
        "os.write(1, f'{answer}\\nDone.\\n'.encode()); continue",
    ],
)
def test_a_windows_line_end_spaces_and_words_after_the_answer_do_no_harm(bench_bot, act):
    report = bench_bot(act, "--json")
    assert (report["total"], report["bad_answers"]) == (10, 0)


@pytest.fixture
def clock(monkeypatch, tmp_path):
    """Give the bots a clock that stands still, but leaps 100 seconds each time that the bot hangs."""
    flag, now = tmp_path / "hung", 0

    def monotonic():
        nonlocal now
        if flag.exists():
            flag.unlink()
            now += 100
        return now

    monkeypatch.setattr(bots, "time", SimpleNamespace(monotonic=monotonic))


FAULTS = [("sys.exit(3)", "ended"), ("hang()", "gave no answer in 60 s")]


@pytest.mark.usefixtures("clock")
@pytest.mark.parametrize(("act", "why"), FAULTS)
def test_a_bot_that_dies_or_hangs_loses_that_game_and_is_started_again(bench_bot, act, why):
    lines = bench_bot(f"question['turns'] and once() and {act}").splitlines()
    assert lines[2:4] == ["It won 3 within 25 guesses.", f"It lost 1 game because it {why}."]


@pytest.mark.usefixtures("clock")
@pytest.mark.parametrize(("act", "why"), [*FAULTS, ("print('Usage: bot FILE'); sys.exit(1)", "ended")])
def test_a_bot_that_has_never_made_a_guess_stops_the_run(save_bot, capsys, tmp_path, act, why):
    bot = save_bot(BOT.format(act=f"print('started', file=open(__file__ + '.starts', 'a')); {act}"))
    assert main(["bench", "--board", "2x2", "--bot", bot]) == 2
    output, errors = capsys.readouterr()
    assert (output, errors.count("\n"), f"{why} at its first guess" in errors) == ("", 1, True)
    assert (tmp_path / "my bot.py.starts").read_text() == "started\n"


@pytest.mark.usefixtures("clock")
@pytest.mark.parametrize("taskkill", [["-c", "exit(1)"], None], ids=["fails", "is missing"])
def test_a_hung_bot_is_ended_on_windows_even_if_taskkill_does_not_work(bench_bot, monkeypatch, taskkill):
    stand_in = [sys.executable, *taskkill] if taskkill else ["no-such-program"]
    monkeypatch.setattr(bots, "_kill_process_tree", lambda pid: subprocess.run(stand_in))
    assert "It lost 1 game" in bench_bot("question['turns'] and once() and hang()")


def test_a_bot_may_say_goodbye_when_its_input_ends(save_bot, tmp_path, monkeypatch):
    monkeypatch.setattr(bots.Bot.close, "__defaults__", (60,))
    program = BOT.format(act="pass") + "print('Goodbye', flush=True)\nonce()\n"
    assert main(["bench", "--board", "2x2", "--bot", save_bot(program)]) == 0
    assert (tmp_path / "my bot.flag").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize("ending", [None, signal.SIGINT, signal.SIGTERM])
def test_no_process_is_left_behind(save_bot, ending):
    """The bot's child holds a connection, which closes only when the child ends."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        connect = f"held = socket.create_connection({server.getsockname()})"
        child = f"import socket, time; {connect}; print(flush=True); time.sleep(600)"
        start = f"subprocess.Popen([sys.executable, '-c', {child!r}], stdout=subprocess.PIPE)"
        # If no signal is coming, the bot plays on once its child has connected, and the run ends by itself.
        act = f"once() and {start}.{'wait' if ending else 'stdout.readline'}()"
        arguments = ["--board=2x2", "--timeout=600", "--bot", save_bot(BOT.format(act=act))]
        with subprocess.Popen(
            [sys.executable, "-m", "pegwise", "bench", *arguments],
            stdout=subprocess.DEVNULL,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as run:
            server.settimeout(60)
            with server.accept()[0] as held:
                held.settimeout(60)
                if ending:
                    run.send_signal(ending)
                assert held.recv(1) == b""
        assert run.returncode == (128 + ending if ending else 0)


def test_the_log_has_every_game(bench_bot, tmp_path):
    log = tmp_path / "games.jsonl"
    bench_bot("pass", "--limit", "3", "--log", str(log))
    games = [json.loads(line) for line in log.read_text().splitlines()]
    assert [(game["secret"], game["won"]) for game in games] == [
        (code, code != "BB") for code in all_codes(Rules.named("2x2"))
    ]
    assert games[-1]["turns"] == [
        {"guess": guess, **mark("BB", guess)._asdict()} for guess in ("AA", "AB", "BA")
    ]


def test_a_line_of_the_log_is_reviewed_under_the_limit_that_it_was_played_with(tmp_path, capsys):
    log, game = tmp_path / "games.jsonl", tmp_path / "game.json"
    games = sized(quick="2", soak="12")
    assert main(["bench", "--board", "lock", "--limit", "5", "--games", games, "--log", str(log)]) == 0
    won = [line for line in log.read_text().splitlines() if json.loads(line)["won"]]
    assert won
    for line in won:
        game.write_text(line)
        capsys.readouterr()
        assert main(["review", str(game), "--json"]) == 0
        moves = json.loads(capsys.readouterr().out)["moves"]
        assert [move["best"] for move in moves] == [turn["guess"] for turn in json.loads(line)["turns"]]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--bot", "no-such-bot"], "can't be started"),
        (["--bot", ""], "can't be started"),
        (["--bot", "no-such-bot 'unclosed"], "can't be started"),
        (["--bot", "bot", "--strategy", "knuth"], "not allowed with"),
        (["--bot", "bot", "--timeout", "nan"], "not a time"),
        (["--timeout", "5"], "Give --bot too"),
    ],
)
def test_a_run_that_is_refused_gets_one_line_and_spares_the_last_log(capsys, tmp_path, arguments, cause):
    main(["bench", "--board", "2x2", "--log", str(log := tmp_path / "games.jsonl")])
    earlier = log.read_text()
    assert main(["bench", "--board", "2x2", "--log", str(log), *arguments]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert (cause in line, log.read_text()) == (True, earlier)
