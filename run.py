#!/usr/bin/env python3
"""Start Pegwise from a checkout, setting it up in .venv on first use.

python3 run.py [ARGS]    pegwise ARGS
python3 run.py test      the tests; further arguments go to pytest, and --soak runs the long checks in full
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
KERNEL_BUILDER = ROOT / "build_kernels.py"
KERNELS = ROOT / "src" / "pegwise" / "engine" / "kernels"
CATALOGUE_BUILDER = ROOT / "build_catalogues.py"
CATALOGUES = ROOT / "src" / "pegwise" / "wording" / "catalogues"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "pegwise"
NO_DOWNLOAD = "the step above failed. Check the network and the free space, then try again."
NO_COMPILER = (
    "the compiler could not be fetched. It needs a network, 500 MB of free space, and on a Mac, macOS 12 or "
    "later. On an older Mac, install a wheel of Pegwise instead: see docs/installing.md."
)
NOT_COMPILED = "the compiler failed, as it says above. A wheel of Pegwise needs none: see docs/installing.md."


class SetupFailed(Exception):
    """A step of the set-up has failed. The message says why, and what to do about it."""


def short_hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def environment_id() -> str:
    """Return a hash of the checkout's path and of its Python. If either changes, .venv is made again."""
    return short_hash(os.fsencode(f"{ROOT} {os.path.realpath(PYTHON)}"))


def stamp_for(pins: Path) -> Path:
    """Return the file whose presence says that all of this requirements file is installed in .venv."""
    return VENV / f"{short_hash(pins.read_bytes())}.{environment_id()}.done"


def is_set_up(pins: Path) -> bool:
    return stamp_for(pins).exists() and PYTHON.exists()


@contextlib.contextmanager
def set_up_lock() -> Iterator[None]:
    """Make any other run.py wait, so that it doesn't clear the folder that this one is filling."""
    with (ROOT / ".venv.lock").open("w") as lock:
        if os.name != "nt":
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def install_command() -> list[str | Path]:
    """Return the start of a command that installs packages in .venv, first giving .venv a pip if need be."""
    if uv := shutil.which("uv"):
        return [uv, "pip", "install", "--compile-bytecode", "--python", PYTHON]
    if importlib.util.find_spec("ensurepip"):
        if not any(VENV.glob("[Ll]ib/**/site-packages/pip")):
            run_step(PYTHON, "-m", "ensurepip")
        return [PYTHON, "-m", "pip", "install", "--disable-pip-version-check"]
    # Debian's Python comes without ensurepip.
    if importlib.util.find_spec("pip"):
        return [sys.executable, "-m", "pip", "--python", PYTHON, "install"]
    raise SetupFailed("this Python has no pip. Install python3-venv, python3-pip or uv, then try again.")


def run_step(*command: str | Path, cause: str = NO_DOWNLOAD, **variables: str) -> None:
    """Run a command with these extra environment variables, and raise SetupFailed(cause) if it fails."""
    environment = os.environ | variables
    # Standard input and output belong to the game that follows.
    result = subprocess.run(command, stdin=subprocess.DEVNULL, stdout=sys.stderr, cwd=ROOT, env=environment)
    if result.returncode:
        raise SetupFailed(cause)


def set_up(pins: Path) -> None:
    """Install this requirements file in .venv, which is made afresh unless it is known to be sound."""
    print(f"Setting Pegwise up in {VENV}. This happens once.", file=sys.stderr)
    # An interrupted install can leave half a package behind, so no stamp may outlive one.
    is_sound = PYTHON.exists() and any(VENV.glob(f"*.{environment_id()}.done"))
    for stamp in list(VENV.glob("*.done")):
        stamp.unlink()
    if not is_sound:
        run_step(sys.executable, "-m", "venv", "--clear", "--without-pip", VENV)
    run_step(*install_command(), "--requirement", pins)
    packages = next(VENV.glob("[Ll]ib/**/site-packages"))
    # In ASCII, since Python reads this file in whatever encoding the system has.
    (packages / "pegwise.pth").write_text(f"import sys; sys.path.append({str(ROOT / 'src')!a})\n")
    run_step(PYTHON, "-m", "compileall", "-q", ROOT / "src")
    # The tests' pins include the game's.
    for installed in {pins, ROOT / "requirements.txt"}:
        stamp_for(installed).touch()


@contextlib.contextmanager
def temporary_build_tools() -> Iterator[str]:
    """Install the build requirements in a folder, and yield it. The compiler is large, so it isn't kept."""
    import tomllib  # an older Python must get as far as being told that it is too old

    requirements = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["build-system"]["requires"]
    with tempfile.TemporaryDirectory() as tools:
        run_step(*install_command(), "--quiet", "--target", tools, *requirements, cause=NO_COMPILER)
        yield tools


def kernels_id(*options: str) -> str:
    """Return a hash of all that the compiled kernels depend on: sources, system and build options."""
    sources = b"".join(path.read_bytes() for path in [KERNEL_BUILDER, *sorted(KERNELS.glob("*.[ch]"))])
    return short_hash(sources + f"{sys.platform} {platform.machine()} {options}".encode())


def compile_kernels_if_needed(*options: str) -> Path:
    """Return the folder of kernels built with these options, from a cache that every checkout shares."""
    folder = CACHE / kernels_id(*options)
    if not (folder / "done").exists():
        print("Compiling the engine's kernels. This takes under a minute.", file=sys.stderr)
        with temporary_build_tools() as tools:
            run_step(PYTHON, KERNEL_BUILDER, folder, *options, cause=NOT_COMPILED, PYTHONPATH=tools)
        (folder / "done").touch()
    return folder


def has_kernels(testing: bool) -> bool:
    """Say whether the checkout's compiled kernels are up to date. The tests' builds include the game's."""
    choices = [("--checked",)] if testing else [("--checked",), ()]
    return any((KERNELS / "built" / f"{kernels_id(*options)}.done").exists() for options in choices)


def install_kernels(testing: bool) -> None:
    """Copy compiled kernels into the checkout. The tests need the checked builds as well."""
    options = ["--checked"] if testing else []
    built = KERNELS / "built"
    compiled = compile_kernels_if_needed(*options)
    shutil.rmtree(built, ignore_errors=True)
    shutil.copytree(compiled, built, dirs_exist_ok=True, ignore=shutil.ignore_patterns("done"))
    (built / f"{kernels_id(*options)}.done").touch()


def catalogues_stamp() -> Path:
    """Return the file whose presence says that the translations, as they now are, have been compiled."""
    sources = [CATALOGUE_BUILDER, *sorted(ROOT.glob("translations/*.po"))]
    return (
        CATALOGUES
        / f"{short_hash(b''.join(path.name.encode() + path.read_bytes() for path in sources))}.done"
    )


def compile_catalogues() -> None:
    shutil.rmtree(CATALOGUES, ignore_errors=True)
    run_step(
        PYTHON,
        CATALOGUE_BUILDER,
        CATALOGUES,
        cause="the translations could not be compiled, as it says above.",
    )
    catalogues_stamp().touch()


def set_up_what_is_missing(pins: Path, testing: bool) -> None:
    if not is_set_up(pins):
        set_up(pins)
    if not has_kernels(testing):
        install_kernels(testing)
    if not catalogues_stamp().exists():
        compile_catalogues()


def build_everything() -> None:
    """Build a wheel for each system, and the WebAssembly module, in dist/."""
    builder = runpy.run_path(str(KERNEL_BUILDER))
    with temporary_build_tools() as tools:
        for target in builder["WHEEL_TAGS"]:
            hatch = (PYTHON, "-m", "hatchling", "build", "--target", "wheel")
            run_step(*hatch, cause=NOT_COMPILED, PYTHONPATH=tools, PEGWISE_TARGET=target)
        target = builder["WEBASSEMBLY"]
        compile_module = (PYTHON, KERNEL_BUILDER, ROOT / "dist" / target, "--target", target)
        run_step(*compile_module, cause=NOT_COMPILED, PYTHONPATH=tools)


def prepare_web_builder() -> list[str]:
    """Compile the kernels for the browser, and return the command that builds and serves the web app."""
    kernels = compile_kernels_if_needed("--target", runpy.run_path(str(KERNEL_BUILDER))["WEBASSEMBLY"])
    # The builder fetches NumPy for the browser with pip, which uv leaves out of an environment.
    if not any(VENV.glob("[Ll]ib/**/site-packages/pip")):
        run_step(*install_command(), "pip")
    os.environ["PYTHONPATH"] = str(ROOT)
    return [str(PYTHON), "-P", "-m", "web.builder", "--kernels", str(kernels)]


def pytest_command(arguments: list[str]) -> list[str]:
    """Return the command that runs the tests: in two processes, unless a path inside tests/ is named.

    Starting those processes takes longer than running most folders does. For a slow folder, add -n2.
    """
    names_a_path = any(ROOT / "tests" in (ROOT / argument).parents for argument in arguments)
    processes = 0 if names_a_path else 2
    # The browser's tests are one group, so that they share one build of the site and one Chromium.
    return [str(PYTHON), "-m", "pytest", f"--numprocesses={processes}", "--dist=loadgroup", *arguments]


def hand_over_to(command: list[str]) -> int:
    """Replace this process with the command. Windows can't, so there run it and return its exit status."""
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
        if not (is_set_up(pins) and has_kernels(testing) and catalogues_stamp().exists()):
            with set_up_lock():
                set_up_what_is_missing(pins, testing)
        if arguments == ["build"]:
            build_everything()
            return 0
        if arguments[:1] == ["web"]:
            return hand_over_to([*prepare_web_builder(), *arguments[1:]])
    except (SetupFailed, OSError) as error:
        print(f"Pegwise could not be set up: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("\nSet-up was interrupted. Run the same command to start it again.", file=sys.stderr)
        return 130
    if testing:
        os.chdir(ROOT)
        return hand_over_to(pytest_command(arguments[1:]))
    # -P keeps a stray csv.py in the player's folder from being imported.
    return hand_over_to([str(PYTHON), "-P", "-m", "pegwise", *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
