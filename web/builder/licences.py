"""The licences of all that the site carries, as one text."""

import zipfile
from pathlib import Path

from web.builder.tools import MODULES, ROOT, WEB

_KEPT = WEB / "builder" / "licences"  # Pyodide's package comes without them
_FILES = {
    "Pegwise": ROOT / "LICENSE",
    "Pyodide, trimmed; its source is at https://github.com/pyodide/pyodide": _KEPT / "pyodide.txt",
    "Python, inside Pyodide; its standard library is trimmed and compiled": _KEPT / "python.txt",
    "The rest of what is inside Pyodide": _KEPT / "inside-pyodide.txt",
    "Idiomorph": MODULES / "idiomorph" / "LICENSE",
    "Source Sans 3": MODULES / "@fontsource-variable" / "source-sans-3" / "LICENSE",
}


def licences(numpy: Path) -> str:
    texts = {name: path.read_text("utf-8") for name, path in _FILES.items()}
    with zipfile.ZipFile(next(numpy.glob("*.whl"))) as wheel:
        for name in wheel.namelist():
            if ".dist-info/licenses/" in name and not name.endswith("/"):
                texts[f"NumPy: {name.partition('/licenses/')[2]}"] = wheel.read(name).decode()
    return (
        "\n\n".join(f"{'=' * 80}\n{name}\n{'=' * 80}\n\n{text.strip()}" for name, text in texts.items())
        + "\n"
    )
