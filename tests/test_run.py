"""run.py, on a checkout that needs no download."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import run
from tests.sizes import sized

ROOT = Path(__file__).parents[1]
# Stands in for the compiler: the library is a copy of the source.
BUILDER = """
import pathlib, shutil, sys
pathlib.Path(sys.argv[1]).mkdir(parents=True, exist_ok=True)
shutil.copy("src/pegwise/engine/kernels/kernels.c", sys.argv[1] + "/baseline.so")
"""
# Stands in for Babel: the catalogues are copies of the translations.
CATALOGUE_BUILDER = """
import pathlib, shutil, sys
pathlib.Path("translations").mkdir(exist_ok=True)
shutil.copytree("translations", sys.argv[1])
"""
# Stands in for pip: it installs nothing, and fails if it is asked for a package that doesn't exist.
PIP = """
import pathlib, sys
wanted = pathlib.Path(sys.argv[-1]).read_text() if sys.argv[-2] == "--requirement" else sys.argv[-1]
sys.exit("no-such" in wanted)
"""


@pytest.fixture(params=sized(quick=["stand-in pip"], soak=["real pip"]))
def pip(request, tmp_path, monkeypatch):
    """Put a stand-in before the real pip, which takes seconds to install in each new environment."""
    if request.param == "stand-in pip":
        folder = tmp_path / "stand-ins"
        folder.mkdir()
        (folder / "ensurepip.py").touch()
        (folder / "pip.py").write_text(PIP)
        monkeypatch.setenv("PYTHONPATH", str(folder))


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    """Return a folder with run.py and a game that echoes its arguments and a line, then exits with 3."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    folder = tmp_path / "Zoë"
    (folder / "src/pegwise/engine/kernels").mkdir(parents=True)
    (folder / "src/pegwise/engine/kernels/kernels.c").write_text("first")
    (folder / "src/pegwise/__main__.py").write_text(
        "import csv, sys; print(sys.argv[1:], input()); sys.exit(3)"
    )
    (folder / "build_kernels.py").write_text(BUILDER)
    (folder / "build_catalogues.py").write_text(CATALOGUE_BUILDER)
    (folder / "pyproject.toml").write_text('build-system.requires = ["--requirement=nothing.txt"]')
    for name in ("nothing.txt", "requirements.txt"):
        (folder / name).touch()
    shutil.copy(ROOT / "run.py", folder)
    return folder


def run_script(checkout, *arguments, typed="\n", cwd=None):
    command = [sys.executable, checkout / "run.py", *arguments]
    return subprocess.run(command, input=typed, capture_output=True, text=True, cwd=cwd)


def test_a_new_checkout_is_set_up_with_the_real_installer_and_starts_the_game(checkout):
    done = run_script(checkout, "play", typed="typed\n")
    assert (done.returncode, done.stdout) == (3, "['play'] typed\n")


@pytest.mark.usefixtures("pip")
def test_it_compiles_when_the_c_changes_and_remembers_earlier_builds(checkout):
    kernels = checkout / "src/pegwise/engine/kernels"
    for source, compiles in ("first", True), ("first", False), ("second", True), ("first", False):
        (kernels / "kernels.c").write_text(source)
        done = run_script(checkout)
        assert (done.returncode, "Compiling" in done.stderr) == (3, compiles)
        assert (kernels / "built/baseline.so").read_text() == source


@pytest.mark.usefixtures("pip")
def test_it_compiles_the_translations_when_one_comes_changes_or_goes(checkout):
    source, compiled = checkout / "translations/it.po", checkout / "src/pegwise/wording/catalogues/it.po"
    source.parent.mkdir()
    for text in "first", "second":
        source.write_text(text)
        assert (run_script(checkout).returncode, compiled.read_text()) == (3, text)
    source.unlink()
    assert (run_script(checkout).returncode, compiled.exists()) == (3, False)


@pytest.mark.usefixtures("pip")
def test_it_sets_up_once_and_again_after_new_pins_a_failure_or_a_move(tmp_path, checkout):
    (tmp_path / "csv.py").write_text("raise SystemExit('the folder that it was started in came first')")

    def play_with_pins(pinned):
        """Return the exit status, the output, and whether the set-up ran."""
        (checkout / "requirements.txt").write_text(pinned)
        done = run_script(checkout, "play", "--board", "4x6", typed="typed\n", cwd=tmp_path)
        return done.returncode, done.stdout, "Setting Pegwise up" in done.stderr

    played = (3, "['play', '--board', '4x6'] typed\n")
    assert play_with_pins("") == (*played, True)
    assert play_with_pins("") == (*played, False)
    assert play_with_pins("./no-such-package\n") == (2, "", True)
    assert play_with_pins("") == (*played, True)
    checkout = checkout.rename(tmp_path / "moved")
    assert play_with_pins("") == (*played, True)


@pytest.mark.usefixtures("pip")
@pytest.mark.parametrize(
    ("file", "text", "cause"),
    [
        ("pyproject.toml", 'build-system.requires = ["./no-such-compiler"]', "macOS 12 or later"),
        ("build_kernels.py", "raise SystemExit(1)", "the compiler failed"),
    ],
)
def test_a_compiler_that_is_missing_or_fails_is_named_as_the_cause(checkout, file, text, cause):
    (checkout / file).write_text(text)
    done = run_script(checkout)
    assert (done.returncode, cause in done.stderr.splitlines()[-1]) == (2, True)


@pytest.mark.parametrize(
    ("arguments", "processes"),
    [
        ([], 2),
        (["tests", "--soak", "-k", "hint"], 2),
        (["--ignore=tests/core"], 2),
        (["-q", "tests/core"], 0),
        (["./tests/test_run.py::test_one"], 0),
    ],
)
def test_only_a_run_of_the_whole_suite_is_shared_between_processes(arguments, processes):
    assert f"--numprocesses={processes}" in run.pytest_command(arguments)


def test_the_tests_pins_include_the_games():
    game, tests = ((ROOT / f"requirements{part}.txt").read_text().splitlines() for part in ("", "-dev"))
    assert set(game) < set(tests)
