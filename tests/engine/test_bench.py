import json
import operator
import os
import signal
import subprocess
import sys
from collections import Counter
from functools import partial

import pytest

from pegwise.cli import main
from pegwise.core.rules import Rules
from pegwise.engine.kernels.calls import BUILD
from pegwise.engine.tools.parallel import CorePool
from pegwise.engine.tools.selfplay import play_each_secret, play_whole_board
from tests.engine.games import all_codes
from tests.sizes import sized


def run_bench(capsys, *arguments):
    """Run `pegwise bench`, and return what it prints, parsed if that is JSON."""
    assert main(["bench", *arguments]) == 0
    printed = capsys.readouterr()
    assert not printed.err
    return json.loads(printed.out) if "--json" in arguments else printed.out


@pytest.mark.parametrize(
    ("strategy", "board", "total", "worst"),
    [
        ("first", "classic", 7471, 9),
        ("first", "bulls", 28024, 9),
        ("knuth", "classic", 5801, 5),
        ("knuth", "bulls", 27139, 7),
        ("parts", "classic", 5668, 6),
        ("parts", "bulls", 26751, 8),
        *sized(
            quick=[],
            soak=[
                ("knuth", "super", 183775, 7),
                ("knuth", "amiga", 351385, 8),
                ("parts", "super", 181834, 8),
                ("parts", "amiga", 348597, 8),
            ],
        ),
    ],
)
def test_a_published_strategy_reaches_its_published_total(capsys, strategy, board, total, worst):
    report = run_bench(capsys, "--board", board, "--strategy", strategy, "--json")
    assert (report["games"], report["total"], report["worst"]) == (Rules.named(board).size, total, worst)


def test_the_report_has_every_field(capsys):
    report = run_bench(capsys, "--board", "3x2", "--json")
    assert report.pop("seconds") > 0
    assert report == {
        "board": "3x2",
        "strategy": "best",
        "games": 8,
        "total": 18,
        "mean": 2.25,
        "worst": 3,
        "won": 8,
        "kernels": BUILD,
        "distribution": {"1": 1, "2": 4, "3": 3},
    }


def test_the_text_has_a_histogram(capsys):
    lines = run_bench(capsys, "--board", "classic", "--strategy", "knuth").splitlines()
    assert lines[1] == "5,801 guesses in all: mean 4.4761, worst 5."
    assert lines[2] == "It won 1,296 within 10 guesses."
    assert [line.split()[:2] for line in lines[5:]] == [
        ["1", "1"],
        ["2", "6"],
        ["3", "62"],
        ["4", "533"],
        ["5", "694"],
    ]
    assert [line.count("#") for line in lines[5:]] == [1, 1, 4, 31, 40]


def test_games_past_the_limit_are_played_out_and_not_won(capsys):
    report = run_bench(capsys, "--board", "classic", "--strategy", "knuth", "--limit", "4", "--json")
    assert (report["total"], report["won"]) == (5801, 1 + 6 + 62 + 533)


def test_the_seed_picks_the_games(capsys):
    def distribution(seed):
        return run_bench(capsys, "--board", "bulls", "--games", "40", "--seed", seed, "--json")[
            "distribution"
        ]

    assert sum(distribution("1").values()) == 40
    assert distribution("1") == distribution("1") != distribution("2")


@pytest.mark.parametrize("strategy", ["first", "knuth", "parts", "best"])
@pytest.mark.parametrize("board", ["3x5", "3x5-digits-distinct-nozero"])
def test_playing_all_at_once_is_playing_each_in_turn(strategy, board):
    rules = Rules.named(board)
    one_by_one = Counter(
        len(turns) for _, turns in play_each_secret(rules, strategy, all_codes(rules), CorePool(1))
    )
    assert sum(play_whole_board(rules, strategy, CorePool(1)), Counter()) == one_by_one


@pytest.mark.parametrize(
    ("arguments", "cure"), [([], "--games"), (["--strategy", "knuth", "--games", "1"], "--strategy best")]
)
def test_a_board_too_large_to_list_is_refused(capsys, arguments, cure):
    assert main(["bench", "--board", "12x26", *arguments]) == 2
    assert cure in capsys.readouterr().err


def test_other_processes_play_the_same_games_and_pass_their_errors_back():
    rules = Rules.named("classic")
    with CorePool(2, share_after=0) as pool:
        assert os.getpid() not in pool.run([os.getpid] * 4)
        shared = sum(play_whole_board(rules, "knuth", pool), Counter())
        with pytest.raises(ZeroDivisionError):
            list(pool.run([partial(operator.truediv, 1, 0)]))
    assert shared == sum(play_whole_board(rules, "knuth", CorePool(1)), Counter())


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_progress_shows_on_a_terminal_and_ctrl_c_ends_a_long_run():
    ours, theirs = os.openpty()
    command = [sys.executable, "-m", "pegwise", "bench", "--board", "12x3", "--strategy", "parts"]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=theirs,
        env=os.environ | {"TERM": "xterm"},
        # A test run in the background would pass on its deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:
        os.close(theirs)
        try:
            shown = b""
            while shown.count(b"Playing") < 5:
                shown += os.read(ours, 4096)
            run.send_signal(signal.SIGINT)
            assert run.communicate(timeout=60)[0] == b""
            assert run.returncode == 130
        finally:
            run.kill()
            os.close(ours)
