"""Packs Python for the browser. This file runs in Pyodide, under Node.

Compiling source is most of the time that Python takes to start, so the archives hold only bytecode.
"""

# ruff: noqa: E402
import sys

_LOADED_BY_PYODIDE = set(sys.modules)  # taken before this file's own imports

import ast
import gc
import json
import marshal
import shutil
import zipfile
from collections.abc import Iterable, Iterator
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

gc.enable()
Member = tuple[str, bytes]  # a file in an archive: its name and contents

# Each worker gets these parts of Pegwise whole, and whatever else they import.
_GAME = ("pegwise/browser/session", "pegwise/app/screens/", "pegwise/formats/reader/")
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
    *("_colorize", "heapq", "struct", "warnings"),
)


def pack_numpy(folder: Path) -> None:
    """Compile the needed parts of the NumPy wheel in `folder` into numpy.zip, in the same folder."""
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        names = [
            name
            for name in wheel.namelist()
            if name.endswith((".py", ".so"))
            and "_tests" not in name
            and _NUMPY_LEFT_OUT.isdisjoint(name.split("/"))
        ]
        _write_zip(folder / "numpy.zip", (_compile_file(name, wheel.read(name)) for name in names))


def pack_pegwise(package: Path, kernels: Path, numpy: Path, catalogues: Path, out: Path) -> None:
    """Write the archives of Python's start, the game and the coach, and what the page draws with."""
    files = dict(_compile_package(package))
    files["pegwise/engine/kernels/built/baseline.so"] = (kernels / "baseline.so").read_bytes()
    for name, contents in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(contents)
    shutil.unpack_archive(numpy / "numpy.zip")

    game = _files_needed_by(_GAME, files)
    _draw_for_the_page(catalogues, out)
    game |= _compile_imported_stdlib()
    coach = _files_needed_by(_COACH, files, "zipfile", "numpy.ma") | _compile_imported_stdlib()

    # Python can start while the game is still arriving. A package can't be split, so all of it moves.
    library = dict([_compile_file("sitecustomize.py", Path("/sitecustomize.py").read_bytes())])
    for members in game, coach:
        for name in [name for name in members if _module_name(name).partition(".")[0] in _LOADED_BY_PYODIDE]:
            library[name] = members.pop(name)
    for name, members in (("library", library), ("game", game), ("coach", coach)):
        _write_zip(out / f"{name}.zip", members.items())


def _draw_for_the_page(catalogues: Path, out: Path) -> None:
    """Write the named boards, the page's fallback dialog, and a file for each language."""
    from pegwise.browser import page_words, session, templates
    from pegwise.wording import languages

    _write_json(out / "boards.json", templates.named_boards())
    (out / "failed.html").write_text(page_words.failed_dialog(), "utf-8")
    shutil.copytree(catalogues, languages.FOLDER)
    for code in languages.language_names():
        Path("/saved", code).mkdir(parents=True)
        new_player = session.Session(f"/saved/{code}", "", print, print, usual_language=code)
        by_board = templates.draw_templates()
        language = {
            "code": code,
            "words": page_words.page_words(),
            "dialogs": "".join(page_words.page_dialogs()),
            "previews": json.loads(new_player.previews()),
            # The boards' templates of one kind are alike, so side by side they compress to half the size.
            "templates": {
                kind: {board: drawn[kind] for board, drawn in by_board.items()} for kind in by_board["amiga"]
            },
        }
        _write_json(out / f"{code}.json", language)


def _write_json(path: Path, value: object) -> None:
    path.write_text(json.dumps(value, ensure_ascii=False, separators=(",", ":")), "utf-8")


def _files_needed_by(parts: tuple[str, ...], files: dict[str, bytes], *modules: str) -> dict[str, bytes]:
    """Import these parts of Pegwise and any other `modules` afresh, and return the `files` that they need."""
    for name in sys.modules.keys() - _LOADED_BY_PYODIDE:
        del sys.modules[name]
    own = [name for name in files if name.startswith(parts)]
    for module in (*_LATE_IMPORTS, *modules, *(_module_name(name) for name in own if name.endswith(".pyc"))):
        import_module(module)
    return {
        name: contents for name, contents in files.items() if name in own or _module_name(name) in sys.modules
    }


def _module_name(file: str) -> str:
    """Return the dotted name of the module at a path inside an archive."""
    return file.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


def _compile_package(package: Path) -> Iterator[Member]:
    """Yield each file of Pegwise that a browser can use, with Python source compiled to bytecode."""
    for path in sorted(package.rglob("*")):
        name = path.relative_to(package).as_posix()
        if not name.startswith(_DESKTOP_ONLY) and path.suffix in (".py", ".txt"):
            yield _compile_file(f"pegwise/{name}", path.read_bytes())


def _compile_imported_stdlib() -> dict[str, bytes]:
    """Return the bytecode of each standard library module that has been imported, by its file name."""
    stock = next(path for path in sys.path if path.endswith(".zip"))
    with zipfile.ZipFile(stock) as library:
        # A stub module from sitecustomize.py has no file.
        names = (
            name for name in library.namelist() if hasattr(sys.modules.get(_module_name(name)), "__file__")
        )
        return dict(_compile_file(name, library.read(name)) for name in names)


def _compile_file(name: str, source: bytes) -> Member:
    """Compile a .py file without docstrings, assertions or annotations of functions. Leave other files."""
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


def _write_zip(path: Path, members: Iterable[Member]) -> None:
    """Write the members to an uncompressed zip file with no dates, so that a build is repeatable."""
    with zipfile.ZipFile(path, "w") as archive:
        for name, contents in members:
            archive.writestr(zipfile.ZipInfo(name), contents)
