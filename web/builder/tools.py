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
    """The site can't be built or served. The message gives the cause and the cure."""


def digest(files: Iterable[Path], options: str = "") -> str:
    """Return a short hash of the files' names and contents, and of any options."""
    total = hashlib.sha256(options.encode())
    for file in files:
        total.update(file.name.encode() + hashlib.sha256(file.read_bytes()).digest())
    return total.hexdigest()[:12]


def _run_step(*command: str | Path) -> None:
    """Run a command in the web folder, and raise BuildFailed if it fails."""
    if subprocess.run(command, stdin=subprocess.DEVNULL, stdout=sys.stderr, cwd=WEB).returncode:
        raise BuildFailed("The step above failed. Check the network and the free space, then try again.")


def _find_node_program(name: str) -> str:
    """Return the path of `node` or `npm`, or raise BuildFailed with how to install them."""
    if not (found := shutil.which(name)):
        raise BuildFailed(
            "Building the web app needs Node.js 20 or later, with npm. Install them from nodejs.org or with "
            "your system's package manager, then try again."
        )
    return found


def install_modules() -> None:
    """Install the npm packages that the build needs, unless this lock file's are installed already."""
    stamp = MODULES / f"{digest([WEB / 'package-lock.json'])}.done"
    if not stamp.exists():
        _run_step(_find_node_program("npm"), "ci", "--omit=dev", "--ignore-scripts", "--loglevel=error")
        stamp.touch()


def run_in_pyodide(job: str, *paths: Path) -> None:
    """Run the function `job` of archives.py in Pyodide. Only the Python that runs bytecode can write it."""
    _run_step(_find_node_program("node"), WEB / "builder" / "pyodide.js", job, *paths)


def bundle(folder: Path) -> None:
    """Bundle and minify the scripts and the style sheet into the folder, with bundle.js."""
    _run_step(_find_node_program("node"), WEB / "builder" / "bundle.js", folder)


def numpy_folder() -> Path:
    """Return the folder with NumPy's wheel and numpy.zip. These are slow to make, so builds share them."""
    pins = WEB / "numpy.txt"
    folder = BUILT / f"numpy-{digest([pins, WEB / 'package-lock.json', WEB / 'builder' / 'archives.py'])}"
    if not (folder / "done").exists():
        for old in BUILT.glob("numpy-*"):
            shutil.rmtree(old)
        download = (sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check")
        _run_step(*download, "--no-deps", *_PYODIDE_PLATFORM, "--requirement", pins, "--dest", folder)
        run_in_pyodide("pack_numpy", folder)
        (folder / "done").touch()
    return folder
