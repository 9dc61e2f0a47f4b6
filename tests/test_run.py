"""run.py, on a checkout that needs no download."""

import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_it_sets_up_once_and_again_after_new_pins_a_failure_or_a_move(tmp_path):
    checkout = tmp_path / "Zoë"
    package = checkout / "src" / "pegwise"
    package.mkdir(parents=True)
    (package / "__main__.py").write_text("import csv, sys; print(sys.argv[1:], input()); sys.exit(3)")
    (tmp_path / "csv.py").write_text("raise SystemExit('the folder that it was started in came first')")
    shutil.copy(ROOT / "run.py", checkout)

    def run(pinned):
        (checkout / "requirements.txt").write_text(pinned)
        command = [sys.executable, checkout / "run.py", "play", "--board", "4x6"]
        done = subprocess.run(command, input="typed\n", capture_output=True, text=True, cwd=tmp_path)
        return done.returncode, done.stdout, "Setting Pegwise up" in done.stderr

    played = (3, "['play', '--board', '4x6'] typed\n")
    assert run("") == (*played, True)
    assert run("") == (*played, False)
    assert run("./no-such-package\n") == (2, "", True)
    assert run("") == (*played, True)
    checkout = checkout.rename(tmp_path / "moved")
    assert run("") == (*played, True)


def test_the_tests_pins_include_the_games():
    game, tests = ((ROOT / f"requirements{part}.txt").read_text().splitlines() for part in ("", "-dev"))
    assert set(game) < set(tests)
