"""What the site is made from and made with, fetched on first need."""

import hashlib
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

WEB = Path(__file__).resolve().parents[1]
ROOT = WEB.parent
MODULES = WEB / "node_modules"
BUILT = WEB / "dist"
_PYODIDE_PLATFORM = ("--python-version", "3.14", "--platform", "pyemscripten_2026_0_wasm32")


class BuildFailed(Exception):
    """Carries the cause and the cure."""


def digest(files: Iterable[Path]) -> str:
    total = hashlib.sha256()
    for file in files:
        total.update(file.name.encode() + hashlib.sha256(file.read_bytes()).digest())
    return total.hexdigest()[:12]


def step(*command: str | Path) -> None:
    if subprocess.run(command, stdin=subprocess.DEVNULL, stdout=sys.stderr, cwd=WEB).returncode:
        raise BuildFailed("The step above failed. Check the network and the free space, then try again.")


def node_program(name: str) -> str:
    if not (found := shutil.which(name)):
        raise BuildFailed(
            "Building the web app needs Node.js 20 or later, with npm. Install them from nodejs.org or with "
            "your system's package manager, then try again."
        )
    return found


def install_modules() -> None:
    stamp = MODULES / f"{digest([WEB / 'package-lock.json'])}.done"
    if not stamp.exists():
        step(node_program("npm"), "ci", "--omit=dev", "--ignore-scripts", "--loglevel=error")
        stamp.touch()


def in_pyodide(job: str, *paths: Path) -> None:
    """Run a function of archives.py. Only the Python that will run the bytecode can write it."""
    step(node_program("node"), WEB / "builder" / "pyodide.js", job, *paths)


def bundle(folder: Path) -> None:
    step(node_program("node"), WEB / "builder" / "bundle.js", folder)


def numpy_archive() -> Path:
    """It is slow to make and seldom changes, so it is kept from one build to the next."""
    pins = WEB / "numpy.txt"
    folder = BUILT / f"numpy-{digest([pins, WEB / 'package-lock.json', WEB / 'builder' / 'archives.py'])}"
    if not (folder / "done").exists():
        for old in BUILT.glob("numpy-*"):
            shutil.rmtree(old)
        download = (sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check")
        step(*download, "--no-deps", *_PYODIDE_PLATFORM, "--requirement", pins, "--dest", folder)
        in_pyodide("pack_numpy", folder)
        (folder / "done").touch()
    return folder
