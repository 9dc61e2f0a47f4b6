"""run.py, on a checkout that needs no download."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
# Stands in for the compiler: the library is a copy of the source.
BUILDER = """
import pathlib, shutil, sys
pathlib.Path(sys.argv[1]).mkdir(parents=True, exist_ok=True)
shutil.copy("src/pegwise/engine/kernels/kernels.c", sys.argv[1] + "/baseline.so")
"""


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    folder = tmp_path / "Zoë"
    (folder / "src/pegwise/engine/kernels").mkdir(parents=True)
    (folder / "src/pegwise/engine/kernels/kernels.c").write_text("first")
    (folder / "src/pegwise/__main__.py").write_text(
        "import csv, sys; print(sys.argv[1:], input()); sys.exit(3)"
    )
    (folder / "build_kernels.py").write_text(BUILDER)
    (folder / "pyproject.toml").write_text('build-system.requires = ["--requirement=nothing.txt"]')
    for name in ("nothing.txt", "requirements.txt"):
        (folder / name).touch()
    shutil.copy(ROOT / "run.py", folder)
    return folder


def test_it_compiles_when_the_c_changes_and_remembers_earlier_builds(checkout):
    kernels = checkout / "src/pegwise/engine/kernels"
    for source, compiles in ("first", True), ("first", False), ("second", True), ("first", False):
        (kernels / "kernels.c").write_text(source)
        done = subprocess.run(
            [sys.executable, checkout / "run.py"], input="\n", capture_output=True, text=True
        )
        assert (done.returncode, "Compiling" in done.stderr) == (3, compiles)
        assert (kernels / "built/baseline.so").read_text() == source


def test_it_sets_up_once_and_again_after_new_pins_a_failure_or_a_move(tmp_path, checkout):
    (tmp_path / "csv.py").write_text("raise SystemExit('the folder that it was started in came first')")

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


@pytest.mark.parametrize(
    ("file", "text", "cause"),
    [
        ("pyproject.toml", 'build-system.requires = ["./no-such-compiler"]', "macOS 12 or later"),
        ("build_kernels.py", "raise SystemExit(1)", "the compiler failed"),
    ],
)
def test_a_compiler_that_is_missing_or_fails_is_named_as_the_cause(checkout, file, text, cause):
    (checkout / file).write_text(text)
    done = subprocess.run([sys.executable, checkout / "run.py"], capture_output=True, text=True)
    assert (done.returncode, cause in done.stderr.splitlines()[-1]) == (2, True)


def test_the_tests_pins_include_the_games():
    game, tests = ((ROOT / f"requirements{part}.txt").read_text().splitlines() for part in ("", "-dev"))
    assert set(game) < set(tests)
