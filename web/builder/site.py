"""Puts the site together.

Each version is in a folder named after its contents, so no cache, a host's or a browser's, can mix two
versions. Only the page and the service worker, which name that folder, change outside it.
"""

import gzip
import json
import os
import posixpath
import re
import shutil
import sys
import zipfile
from base64 import b64encode
from hashlib import sha256
from html import escape
from pathlib import Path
from string import Template

from pegwise.cli.language import language_in_environment
from pegwise.ui.web.styles import style_sheet
from pegwise.wording import languages
from web.builder.tools import (
    BUILT,
    MODULES,
    ROOT,
    WEB,
    bundle,
    digest,
    install_modules,
    numpy_folder,
    run_in_pyodide,
)

APP = WEB / "app"
PACKAGE = ROOT / "src" / "pegwise"
_VERSION = re.compile("app-[0-9a-f]{12}")
_STYLES = (
    "theme",
    "pegs",
    "screens",
    "menus",
    "title",
    "forms",
    "tables",
    "pages",
    "results",
    "charts",
    "days",
    "progress",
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
    "coach-card",
    "making-room",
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
_LICENCES = WEB / "builder" / "licences"  # Pyodide's npm package has no licence files
_LICENCE_FILES = {
    "Pegwise": ROOT / "LICENSE",
    "Pyodide, trimmed; its source is at https://github.com/pyodide/pyodide": _LICENCES / "pyodide.txt",
    "Python, inside Pyodide; its standard library is trimmed and compiled": _LICENCES / "python.txt",
    "The rest of what is inside Pyodide": _LICENCES / "inside-pyodide.txt",
    "Idiomorph": MODULES / "idiomorph" / "LICENSE",
    "Source Sans 3": MODULES / "@fontsource-variable" / "source-sans-3" / "LICENSE",
}


def built_site(kernels: Path) -> Path:
    """Return the folder that holds the site, building it first if any of its sources has changed."""
    fixed_language = language_in_environment()
    site, version = (
        BUILT / "site",
        f"app-{digest([*_source_files(), kernels / 'baseline.so'], fixed_language)}",
    )
    if not (site / version).is_dir():
        print("Building the web app. The first time, this takes a minute or two.", file=sys.stderr)
        install_modules()
        # The site is built to one side, so that a build that is cut short leaves nothing that looks whole.
        draft = BUILT / "draft"
        shutil.rmtree(draft, ignore_errors=True)
        _build(draft, version, kernels, fixed_language)
        shutil.rmtree(site, ignore_errors=True)
        draft.rename(site)
    return site


def write_out(site: Path, folder: Path) -> None:
    """Copy the built site to a folder. Older versions there are removed, and anything else stays."""
    shutil.copytree(site, folder, dirs_exist_ok=True)
    # Some chats show a link's picture only if the page gives its whole address.
    picture = posixpath.join(os.environ.get("PEGWISE_URL", "").strip(), "picture.png")
    _write(folder / "index.html", _read(site / "index.html").replace('"picture.png"', f'"{escape(picture)}"'))
    for old in folder.iterdir():
        if _VERSION.fullmatch(old.name) and not (site / old.name).exists():
            shutil.rmtree(old)


def _source_files() -> list[Path]:
    """Return every file that the site is made from, apart from the compiled kernels."""
    files = [path for folder in (PACKAGE, APP, WEB / "builder") for path in sorted(folder.rglob("*"))]
    written = [
        path for path in files if path.is_file() and {"__pycache__", "built"}.isdisjoint(path.parts[-2:])
    ]
    return [*written, WEB / "package.json", WEB / "package-lock.json", WEB / "numpy.txt"]


def _build(site: Path, version: str, kernels: Path, fixed_language: str) -> None:
    """Write the whole site into the folder `site`, with the app in a subfolder named `version`."""
    app, numpy = site / version, numpy_folder()
    app.mkdir(parents=True)
    for name, source in _VENDORED.items():
        shutil.copyfile(MODULES / source, app / name)
    (app / "empty.txt").touch()  # workers/python.js gives this to Pyodide in place of its standard library
    shutil.copy(numpy / "numpy.zip", app)
    run_in_pyodide("pack_pegwise", PACKAGE, kernels, numpy, languages.FOLDER, app)
    _bundle_scripts_and_styles(app, fixed_language)
    for archive in [
        *app.glob("*.zip"),
        *(Path(shutil.copy(mo, app)) for mo in languages.FOLDER.glob("*.mo")),
    ]:
        # Not .gz: some hosts would tell the browser to unpack that, and others wouldn't.
        archive.with_suffix(".pack").write_bytes(gzip.compress(archive.read_bytes(), mtime=0))
        archive.unlink()

    first = _read_and_delete(app / "first.js").strip()
    page = Template(_read(APP / "index.html")).substitute(
        version=version,
        first=first,
        first_hash=b64encode(sha256(first.encode()).digest()).decode(),
        failed=_read_and_delete(app / "failed.html"),
    )
    _write(site / "index.html", page)
    _write(app / "page.txt", page)  # the service worker's copy; a host may redirect or rewrite an .html file
    _write(site / "licences.txt", _licences_text(numpy))
    for name in ("manifest.webmanifest", "icon.svg"):
        shutil.copy(APP / name, site)
    _render_pictures(site)

    files: dict[str, list[str]] = {code: [] for code in languages.language_names()}
    for path in sorted(site.rglob("*.*")):
        files.get(path.stem, files[languages.ENGLISH]).append(path.relative_to(site).as_posix())
    files[languages.ENGLISH].remove("index.html")
    constants = f"const VERSION = {json.dumps(version)};\nconst FILES = {json.dumps(files)};\n"
    _write(site / "service-worker.js", constants + _read(APP / "service-worker.js"))


def _bundle_scripts_and_styles(app: Path, fixed_language: str) -> None:
    """Write the app's minified scripts and style sheet. web/app/messages.d.ts describes the constants."""
    constants = {
        "VERSION": app.name,
        "BOARDS": json.loads(_read_and_delete(app / "boards.json")),
        "LANGUAGES": list(languages.language_names()),
        "LANGUAGE_INDEX": _read(languages.FOLDER / "index.json"),
        "FIXED_LANGUAGE": fixed_language,
        "BYTES_BEFORE_PLAY": sum((app / name).stat().st_size for name in _FETCHED_BEFORE_PLAY),
        "PYODIDE_INFO": json.loads(_read(MODULES / "pyodide" / "pyodide-lock.json"))["info"],
        "OLDEST_BROWSERS": json.loads(_read(WEB / "package.json"))["oldestBrowsers"],
    }
    _write(app / "constants.json", json.dumps(constants))
    styles = (_read(APP / "css" / f"{name}.css") for name in _STYLES)
    _write(app / "style.css", "\n".join([*styles, style_sheet()]))
    bundle(app)
    (app / "constants.json").unlink()


def _render_pictures(site: Path) -> None:
    """Render the site's icons and its link preview from SVG to PNG."""
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    import pygame

    for name, (source, size) in _PICTURES.items():
        pygame.image.save(pygame.image.load_sized_svg(APP / source, size), site / name)


def _licences_text(numpy: Path) -> str:
    """Return the text of licences.txt. `numpy` is the folder that holds NumPy's wheel."""
    texts = {name: path.read_text("utf-8") for name, path in _LICENCE_FILES.items()}
    with zipfile.ZipFile(next(numpy.glob("*.whl"))) as wheel:
        for name in wheel.namelist():
            if ".dist-info/licenses/" in name and not name.endswith("/"):
                texts[f"NumPy: {name.partition('/licenses/')[2]}"] = wheel.read(name).decode()
    rule = "=" * 80
    return "\n".join(f"{rule}\n{name}\n{rule}\n\n{text.strip()}\n" for name, text in texts.items())


def _read_and_delete(path: Path) -> str:
    text = _read(path)
    path.unlink()
    return text


def _read(path: Path) -> str:
    return path.read_text("utf-8")


def _write(path: Path, text: str) -> None:
    path.write_text(text, "utf-8")
