"""Packs Python for the browser. This file runs in Pyodide, under Node.

Compiling source is most of the time that Python takes to start, so the archives hold only bytecode.
"""

# ruff: noqa: E402
import sys

_LOADED_BY_PYODIDE = set(sys.modules)  # taken before this file's own imports

import ast
import gc
import marshal
import shutil
import zipfile
from collections.abc import Iterable, Iterator
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

gc.enable()
Member = tuple[str, bytes]  # of an archive

# Each worker gets these parts of Pegwise whole, and whatever else they import.
_GAME = ("pegwise/browser", "pegwise/app/screens/", "pegwise/formats/reader/")
_COACH = (
    "pegwise/coach/worker/browser",
    "pegwise/coach/answers/",
    "pegwise/coach/reasoning/",
    "pegwise/engine/",
)
_DESKTOP_ONLY = ("cli/", "ui/window/", "ui/terminal/", "ui/plain/", "engine/tools/", "engine/kernels/built/")
_NUMPY_LEFT_OUT = {"tests", "testing", "f2py", "random", "fft", "polynomial", "_pyinstaller"}
# The standard library imports these only once they are used, so loading Pegwise doesn't show the need.
_LATE_IMPORTS = (
    *("encodings.ascii", "encodings.cp437", "encodings.latin_1", "encodings.utf_8_sig"),
    *("encodings.unicode_escape", "encodings.raw_unicode_escape"),
    *("_colorize", "heapq", "warnings"),
)


def pack_numpy(folder: Path) -> None:
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        names = [
            name
            for name in wheel.namelist()
            if name.endswith((".py", ".so"))
            and "_tests" not in name
            and _NUMPY_LEFT_OUT.isdisjoint(name.split("/"))
        ]
        _write(folder / "numpy.zip", (_compiled(name, wheel.read(name)) for name in names))


def pack_pegwise(package: Path, kernels: Path, numpy: Path, out: Path) -> None:
    """Writes what Pyodide needs to start, the game, the coach, and a new player's previews."""
    files = dict(_members(package))
    files["pegwise/engine/kernels/built/baseline.so"] = (kernels / "baseline.so").read_bytes()
    for name, contents in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(contents)
    shutil.unpack_archive(numpy / "numpy.zip")

    game = _needed_by(_GAME, files)
    Path("/saved").mkdir()
    session = import_module("pegwise.browser").Session("/saved", "", print, print)
    (out / "previews.json").write_text(session.previews(every_board=True), "utf-8")
    game |= _library_in_use()
    coach = _needed_by(_COACH, files, "zipfile", "numpy.ma") | _library_in_use()

    # Python can start while the game is still arriving. A package can't be in two places, so goes whole.
    library = dict([_compiled("sitecustomize.py", Path("/sitecustomize.py").read_bytes())])
    for members in game, coach:
        for name in [name for name in members if _module(name).partition(".")[0] in _LOADED_BY_PYODIDE]:
            library[name] = members.pop(name)
    for name, members in (("library", library), ("game", game), ("coach", coach)):
        _write(out / f"{name}.zip", members.items())


def _needed_by(parts: tuple[str, ...], files: dict[str, bytes], *modules: str) -> dict[str, bytes]:
    """Imports those parts afresh, and gives Pegwise's files that they need."""
    for name in sys.modules.keys() - _LOADED_BY_PYODIDE:
        del sys.modules[name]
    own = [name for name in files if name.startswith(parts)]
    for module in (*_LATE_IMPORTS, *modules, *(_module(name) for name in own if name.endswith(".pyc"))):
        import_module(module)
    return {name: contents for name, contents in files.items() if name in own or _module(name) in sys.modules}


def _module(file: str) -> str:
    return file.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


def _members(package: Path) -> Iterator[Member]:
    for path in sorted(package.rglob("*")):
        name = path.relative_to(package).as_posix()
        if not name.startswith(_DESKTOP_ONLY) and path.suffix in (".py", ".txt"):
            yield _compiled(f"pegwise/{name}", path.read_bytes())


def _library_in_use() -> dict[str, bytes]:
    stock = next(path for path in sys.path if path.endswith(".zip"))
    with zipfile.ZipFile(stock) as library:
        # A stand-in has no file.
        names = (name for name in library.namelist() if hasattr(sys.modules.get(_module(name)), "__file__"))
        return dict(_compiled(name, library.read(name)) for name in names)


def _compiled(name: str, source: bytes) -> Member:
    """Without docstrings, assertions or functions' annotations. Any other kind of file stays as it is."""
    if not name.endswith(".py"):
        return name, source
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    reads_its_docstrings = name.startswith(("_pyodide/_core_docs", "numpy/"))
    code = compile(tree, name, "exec", dont_inherit=True, optimize=1 if reads_its_docstrings else 2)
    # The rest of the header describes the source, which isn't there to be checked.
    return f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def _write(path: Path, members: Iterable[Member]) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name, contents in members:
            archive.writestr(zipfile.ZipInfo(name), contents)
