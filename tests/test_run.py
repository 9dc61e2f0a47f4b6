"""run.py, on a checkout that needs no download."""

import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_it_sets_up_once_again_when_the_pins_change_and_again_after_a_failure(tmp_path):
    package, pins = tmp_path / "src" / "pegwise", tmp_path / "requirements.txt"
    package.mkdir(parents=True)
    (package / "__main__.py").write_text("import sys; print(sys.argv[1:], input()); sys.exit(3)")
    shutil.copy(ROOT / "run.py", tmp_path)

    def run(pinned):
        pins.write_text(pinned)
        command = [sys.executable, tmp_path / "run.py", "play", "--board", "4x6"]
        done = subprocess.run(command, input="typed\n", capture_output=True, text=True)
        return done.returncode, done.stdout, "Setting Pegwise up" in done.stderr

    played = (3, "['play', '--board', '4x6'] typed\n")
    assert run("") == (*played, True)
    assert run("") == (*played, False)
    assert run("./no-such-package\n") == (2, "", True)
    assert run("") == (*played, True)


def test_the_tests_pins_include_the_games():
    game, tests = ((ROOT / f"requirements{part}.txt").read_text().splitlines() for part in ("", "-dev"))
    assert set(game) < set(tests)
