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
from pathlib import Path
from string import Template

from pegwise.ui.web.styles import style_sheet
from web.builder.licences import licences
from web.builder.tools import BUILT, MODULES, ROOT, WEB, digest, in_pyodide, install_modules, numpy_archive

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
    "proofs",
    "looks",
    "preferences",
)
_ICON_SIZES = (192, 512)
# Not every host knows that .mjs is JavaScript.
_VENDORED = {
    "vendor/idiomorph.js": "idiomorph/dist/idiomorph.esm.js",
    "vendor/pyodide.js": "pyodide/pyodide.mjs",
    "vendor/pyodide.asm.js": "pyodide/pyodide.asm.mjs",
    "vendor/pyodide.asm.wasm": "pyodide/pyodide.asm.wasm",
    "font.woff2": "@fontsource-variable/source-sans-3/files/source-sans-3-latin-wght-normal.woff2",
}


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
    for old in folder.iterdir():
        if _VERSION.fullmatch(old.name) and not (site / old.name).exists():
            shutil.rmtree(old)


def _sources() -> list[Path]:
    files = [path for folder in (PACKAGE, APP, WEB / "builder") for path in sorted(folder.rglob("*"))]
    written = [
        path for path in files if path.is_file() and {"__pycache__", "built"}.isdisjoint(path.parts[-2:])
    ]
    return [*written, WEB / "package-lock.json", WEB / "numpy.txt"]


def _build(site: Path, version: str, kernels: Path) -> None:
    app, numpy = site / version, numpy_archive()
    for folder in ("js", "workers"):
        shutil.copytree(APP / folder, app / folder)
    _vendor(app)
    shutil.copy(numpy / "numpy.zip", app)
    in_pyodide("pack_pegwise", PACKAGE, kernels, numpy, app)
    for archive in list(app.glob("*.zip")):
        # Not .gz: some hosts would tell the browser to unpack that, and others wouldn't.
        archive.with_suffix(".pack").write_bytes(gzip.compress(archive.read_bytes(), 6, mtime=0))
        archive.unlink()
    styles = (_read(APP / "css" / f"{name}.css") for name in _STYLES)
    _write(app / "style.css", "\n".join([*styles, style_sheet()]))

    page = Template(_read(APP / "index.html")).substitute(version=version, title=_read(app / "title.html"))
    (app / "title.html").unlink()
    _write(site / "index.html", page)
    _write(app / "page.txt", page)  # the service worker's copy; a host may redirect or rewrite an .html file
    _write(site / "licences.txt", licences(numpy))
    shutil.copy(APP / "manifest.webmanifest", site)
    _icons(site)

    files = sorted(path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file())
    files.remove("index.html")
    constants = f"const VERSION = {json.dumps(version)};\nconst FILES = {json.dumps(files)};\n"
    _write(site / "service-worker.js", constants + _read(APP / "service-worker.js"))


def _vendor(app: Path) -> None:
    (app / "vendor").mkdir()
    for name, source in _VENDORED.items():
        shutil.copyfile(MODULES / source, app / name)
    # Pyodide wants its list of packages. The site has none of them.
    lock = json.loads(_read(MODULES / "pyodide" / "pyodide-lock.json"))
    _write(app / "vendor" / "pyodide-lock.json", json.dumps(lock | {"packages": {}}))


def _icons(site: Path) -> None:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    import pygame

    shutil.copy(APP / "icon.svg", site)
    for size in _ICON_SIZES:
        pygame.image.save(
            pygame.image.load_sized_svg(APP / "icon.svg", (size, size)), site / f"icon-{size}.png"
        )


def _read(path: Path) -> str:
    return path.read_text("utf-8")


def _write(path: Path, text: str) -> None:
    path.write_text(text, "utf-8")
