#!/usr/bin/env python3
"""Start Pegwise from a checkout, setting it up in .venv on first use.

python3 run.py [ARGS]    pegwise ARGS
python3 run.py test      the tests; further arguments go to pytest
python3 run.py web       serve the web app on localhost; with --out DIR, write its files there
python3 run.py build     a wheel for each system, and the WebAssembly module, in dist/
"""

from __future__ import annotations

import contextlib
import hashlib
import importlib.util
import os
import platform
import runpy
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)
BUILDER = ROOT / "build_kernels.py"
KERNELS = ROOT / "src" / "pegwise" / "engine" / "kernels"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "pegwise"
NO_DOWNLOAD = "the step above failed. Check the network and the free space, then try again."
NO_COMPILER = (
    "the compiler could not be fetched. It needs a network, 500 MB of free space, and on a Mac, macOS 12 or "
    "later. On an older Mac, install a wheel of Pegwise instead: see docs/installing.md."
)
NOT_COMPILED = "the compiler failed, as it says above. A wheel of Pegwise needs none: see docs/installing.md."


class SetupFailed(Exception):
    """Carries the cause and the cure."""


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def setting() -> str:
    """What the environment can't outlive: its place, and the Python that it leads to."""
    return digest(os.fsencode(f"{ROOT} {os.path.realpath(PYTHON)}"))


def stamp_for(pins: Path) -> Path:
    """The file whose presence says that these pins were installed, to the end, in this setting."""
    return VENV / f"{digest(pins.read_bytes())}.{setting()}.done"


def is_ready(pins: Path) -> bool:
    return stamp_for(pins).exists() and PYTHON.exists()


@contextlib.contextmanager
def only_set_up() -> Iterator[None]:
    """Make a second copy wait, so that it doesn't clear the folder that the first is filling."""
    with (ROOT / ".venv.lock").open("w") as lock:
        if os.name != "nt":
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def installer() -> list[str | Path]:
    """A command that installs into the bare environment. Debian's Python comes without ensurepip."""
    if uv := shutil.which("uv"):
        return [uv, "pip", "install", "--compile-bytecode", "--python", PYTHON]
    if importlib.util.find_spec("ensurepip"):
        if not any(VENV.glob("[Ll]ib/**/site-packages/pip")):
            step(PYTHON, "-m", "ensurepip")
        return [PYTHON, "-m", "pip", "install", "--disable-pip-version-check"]
    if importlib.util.find_spec("pip"):
        return [sys.executable, "-m", "pip", "--python", PYTHON, "install"]
    raise SetupFailed("this Python has no pip. Install python3-venv, python3-pip or uv, then try again.")


def step(*command: str | Path, cause: str = NO_DOWNLOAD, **variables: str) -> None:
    # Standard input and output belong to the game that follows.
    environment = os.environ | variables
    if subprocess.run(
        command, stdin=subprocess.DEVNULL, stdout=sys.stderr, cwd=ROOT, env=environment
    ).returncode:
        raise SetupFailed(cause)


def set_up(pins: Path) -> None:
    print(f"Setting Pegwise up in {VENV}. This happens once.", file=sys.stderr)
    # An interrupted install can leave half a package behind, so no stamp may outlive one.
    is_sound = PYTHON.exists() and any(VENV.glob(f"*.{setting()}.done"))
    for stamp in list(VENV.glob("*.done")):
        stamp.unlink()
    if not is_sound:
        step(sys.executable, "-m", "venv", "--clear", "--without-pip", VENV)
    step(*installer(), "--requirement", pins)
    packages = next(VENV.glob("[Ll]ib/**/site-packages"))
    # In ASCII, since Python reads this file in whatever encoding the system has.
    (packages / "pegwise.pth").write_text(f"import sys; sys.path.append({str(ROOT / 'src')!a})\n")
    step(PYTHON, "-m", "compileall", "-q", ROOT / "src")
    # The tests' pins include the game's.
    for done in {pins, ROOT / "requirements.txt"}:
        stamp_for(done).touch()


@contextlib.contextmanager
def build_tools() -> Iterator[str]:
    """A folder to import the build requirements from. The compiler is large, so it isn't kept."""
    import tomllib  # an older Python must get as far as being told that it is too old

    requirements = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["build-system"]["requires"]
    with tempfile.TemporaryDirectory() as tools:
        step(*installer(), "--quiet", "--target", tools, *requirements, cause=NO_COMPILER)
        yield tools


def kernels_name(*options: str) -> str:
    """It changes with anything that the compiled kernels depend on."""
    sources = b"".join(path.read_bytes() for path in [BUILDER, *sorted(KERNELS.glob("*.[ch]"))])
    return digest(sources + f"{sys.platform} {platform.machine()} {options}".encode())


def compiled_kernels(*options: str) -> Path:
    """The folder that build_kernels.py fills, given these options. Every checkout and branch shares it."""
    folder = CACHE / kernels_name(*options)
    if not (folder / "done").exists():
        print("Compiling the engine's kernels. This takes under a minute.", file=sys.stderr)
        with build_tools() as tools:
            step(PYTHON, BUILDER, folder, *options, cause=NOT_COMPILED, PYTHONPATH=tools)
        (folder / "done").touch()
    return folder


def has_kernels(testing: bool) -> bool:
    """The tests' builds include the game's."""
    choices = [("--checked",)] if testing else [("--checked",), ()]
    return any((KERNELS / "built" / f"{kernels_name(*options)}.done").exists() for options in choices)


def install_kernels(testing: bool) -> None:
    options, built = ["--checked"] if testing else [], KERNELS / "built"
    compiled = compiled_kernels(*options)
    shutil.rmtree(built, ignore_errors=True)
    shutil.copytree(compiled, built, dirs_exist_ok=True, ignore=shutil.ignore_patterns("done"))
    (built / f"{kernels_name(*options)}.done").touch()


def build_everything() -> None:
    builder = runpy.run_path(str(BUILDER))
    with build_tools() as tools:
        for target in builder["WHEEL_TAGS"]:
            hatch = (PYTHON, "-m", "hatchling", "build", "--target", "wheel")
            step(*hatch, cause=NOT_COMPILED, PYTHONPATH=tools, PEGWISE_TARGET=target)
        target = builder["WEBASSEMBLY"]
        step(
            PYTHON, BUILDER, ROOT / "dist" / target, "--target", target, cause=NOT_COMPILED, PYTHONPATH=tools
        )


def prepare_web_builder() -> list[str]:
    """The command that builds and serves the web app."""
    kernels = compiled_kernels("--target", runpy.run_path(str(BUILDER))["WEBASSEMBLY"])
    # It fetches NumPy for the browser with pip, which uv leaves out of an environment.
    if not any(VENV.glob("[Ll]ib/**/site-packages/pip")):
        step(*installer(), "pip")
    os.environ["PYTHONPATH"] = str(ROOT)
    return [str(PYTHON), "-P", "-m", "web.builder", "--kernels", str(kernels)]


def hand_over(command: list[str]) -> int:
    if os.name != "nt":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    return subprocess.run(command).returncode


def main(arguments: list[str]) -> int:
    testing = arguments[:1] == ["test"]
    pins = ROOT / ("requirements-dev.txt" if testing else "requirements.txt")
    try:
        if sys.version_info < OLDEST_PYTHON:
            raise SetupFailed("it needs Python 3.11 or later. Run this file with a newer Python.")
        if not (is_ready(pins) and has_kernels(testing)):
            with only_set_up():
                if not is_ready(pins):
                    set_up(pins)
                if not has_kernels(testing):
                    install_kernels(testing)
        if arguments == ["build"]:
            build_everything()
            return 0
        if arguments[:1] == ["web"]:
            return hand_over([*prepare_web_builder(), *arguments[1:]])
    except (SetupFailed, OSError) as error:
        print(f"Pegwise could not be set up: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("\nSet-up was interrupted. Run the same command to start it again.", file=sys.stderr)
        return 130
    if testing:
        os.chdir(ROOT)
        # The browser's tests are one group, so that the site is built once.
        sharing = ["--numprocesses=2", "--dist=loadgroup"]
        return hand_over([str(PYTHON), "-m", "pytest", *sharing, *arguments[1:]])
    # -P keeps a stray csv.py in the player's folder from being imported.
    return hand_over([str(PYTHON), "-P", "-m", "pegwise", *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
