"""Puts the site together.

All that changes from one version to the next is in a folder named after its contents, so no cache,
a host's or a browser's, can mix two versions.
"""

import gzip
import json
import os
import re
import shutil
import sys
from base64 import b64encode
from hashlib import sha256
from html import escape
from pathlib import Path
from string import Template
from urllib.parse import urljoin

from pegwise.ui.web.styles import style_sheet
from web.builder.licences import licences
from web.builder.tools import (
    BUILT,
    MODULES,
    ROOT,
    WEB,
    bundle,
    digest,
    in_pyodide,
    install_modules,
    numpy_archive,
)

APP = WEB / "app"
PACKAGE = ROOT / "src" / "pegwise"
_VERSION = re.compile("app-[0-9a-f]{12}")
_STYLES = (
    "theme",
    "pegs",
    "screens",
    "cards",
    "title",
    "forms",
    "tables",
    "pages",
    "results",
    "days",
    "board",
    "explaining",
    "palette",
    "notebook",
    "review",
    "sideways",
    "tablet",
    "wide",
    "wide-board",
    "proofs",
    "looks",
    "loading",
    "preferences",
)
_PICTURES = {
    "icon-192.png": ("icon.svg", (192, 192)),
    "icon-512.png": ("icon.svg", (512, 512)),
    "picture.png": ("picture.svg", (1200, 630)),
}
_VENDORED = {
    "pyodide.asm.js": "pyodide/pyodide.asm.mjs",  # not every host knows that .mjs is JavaScript
    "pyodide.asm.wasm": "pyodide/pyodide.asm.wasm",
    "font.woff2": "@fontsource-variable/source-sans-3/files/source-sans-3-latin-wght-normal.woff2",
}
_FETCHED_BEFORE_PLAY = ("pyodide.asm.wasm", "library.zip", "game.zip")


def built_site(kernels: Path) -> Path:
    """The folder that holds the site, built first if anything that it is made from has changed."""
    site, version = BUILT / "site", f"app-{digest([*_sources(), kernels / 'baseline.so'])}"
    if not (site / version).is_dir():
        print("Building the web app. The first time, this takes a minute or two.", file=sys.stderr)
        install_modules()
        # Made to one side, so that a build that is cut short leaves nothing that looks whole.
        draft = BUILT / "draft"
        shutil.rmtree(draft, ignore_errors=True)
        _build(draft, version, kernels)
        shutil.rmtree(site, ignore_errors=True)
        draft.rename(site)
    return site


def write_out(site: Path, folder: Path) -> None:
    """Older versions are cleared away, and anything else that is there stays."""
    shutil.copytree(site, folder, dirs_exist_ok=True)
    # Some chats show a link's picture only if the page gives its whole address.
    picture = urljoin(os.environ.get("PEGWISE_URL", "").strip(), "picture.png")
    _write(folder / "index.html", _read(site / "index.html").replace('"picture.png"', f'"{escape(picture)}"'))
    for old in folder.iterdir():
        if _VERSION.fullmatch(old.name) and not (site / old.name).exists():
            shutil.rmtree(old)


def _sources() -> list[Path]:
    files = [path for folder in (PACKAGE, APP, WEB / "builder") for path in sorted(folder.rglob("*"))]
    written = [
        path for path in files if path.is_file() and {"__pycache__", "built"}.isdisjoint(path.parts[-2:])
    ]
    return [*written, WEB / "package.json", WEB / "package-lock.json", WEB / "numpy.txt"]


def _build(site: Path, version: str, kernels: Path) -> None:
    app, numpy = site / version, numpy_archive()
    app.mkdir(parents=True)
    for name, source in _VENDORED.items():
        shutil.copyfile(MODULES / source, app / name)
    (app / "empty.txt").touch()  # workers/python.js gives this to Pyodide in place of its standard library
    shutil.copy(numpy / "numpy.zip", app)
    in_pyodide("pack_pegwise", PACKAGE, kernels, numpy, app)
    _scripts_and_styles(app)
    for archive in list(app.glob("*.zip")):
        # Not .gz: some hosts would tell the browser to unpack that, and others wouldn't.
        archive.with_suffix(".pack").write_bytes(gzip.compress(archive.read_bytes(), mtime=0))
        archive.unlink()

    first = _take(app / "first.js").strip()
    page = Template(_read(APP / "index.html")).substitute(
        version=version, first=first, first_hash=b64encode(sha256(first.encode()).digest()).decode()
    )
    _write(site / "index.html", page)
    _write(app / "page.txt", page)  # the service worker's copy; a host may redirect or rewrite an .html file
    _write(site / "licences.txt", licences(numpy))
    for name in ("manifest.webmanifest", "icon.svg"):
        shutil.copy(APP / name, site)
    _pictures(site)

    files = sorted(path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file())
    files.remove("index.html")
    constants = f"const VERSION = {json.dumps(version)};\nconst FILES = {json.dumps(files)};\n"
    _write(site / "service-worker.js", constants + _read(APP / "service-worker.js"))


def _scripts_and_styles(app: Path) -> None:
    """web/app/messages.d.ts says what the constants are."""
    constants = {
        "VERSION": app.name,
        "PREVIEWS": json.loads(_take(app / "previews.json")),
        "BYTES_BEFORE_PLAY": sum((app / name).stat().st_size for name in _FETCHED_BEFORE_PLAY),
        "PYODIDE_INFO": json.loads(_read(MODULES / "pyodide" / "pyodide-lock.json"))["info"],
        "OLDEST_BROWSERS": json.loads(_read(WEB / "package.json"))["oldestBrowsers"],
    }
    _write(app / "constants.json", json.dumps(constants))
    styles = (_read(APP / "css" / f"{name}.css") for name in _STYLES)
    _write(app / "style.css", "\n".join([*styles, style_sheet()]))
    bundle(app)
    (app / "constants.json").unlink()


def _pictures(site: Path) -> None:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    import pygame

    for name, (source, size) in _PICTURES.items():
        pygame.image.save(pygame.image.load_sized_svg(APP / source, size), site / name)


def _take(path: Path) -> str:
    """A file that only the build needs."""
    text = _read(path)
    path.unlink()
    return text


def _read(path: Path) -> str:
    return path.read_text("utf-8")


def _write(path: Path, text: str) -> None:
    path.write_text(text, "utf-8")
