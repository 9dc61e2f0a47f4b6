"""Compiles each language in translations/ for the game: python build_catalogues.py FOLDER

A language's code is its file's name. Beside the catalogues goes an index, which every player has: it holds
the few messages that must be known in all languages at once.
"""

import json
import sys
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po

TRANSLATIONS = Path(__file__).resolve().parent / "translations"
# Settings lists every language's name, and the readers accept what Pegwise prints in any language.
INDEXED_CONTEXTS = ("language", "colour", "list", "mark", "headline")


def build(folder: Path, translations: Path = TRANSLATIONS) -> list[Path]:
    """Write a .mo file for each .po file, and their index, to the folder. Return the files."""
    folder.mkdir(parents=True, exist_ok=True)
    index: dict[str, dict[str, dict[str, str]]] = {}
    for source in sorted(translations.glob("*.po")):
        try:
            with source.open("rb") as po:
                catalogue = read_po(po, abort_invalid=True)
        except (PoFileError, ValueError) as error:
            print(f"{source.name} is damaged, so its language is left out: {error}", file=sys.stderr)
            continue
        with (folder / f"{source.stem}.mo").open("wb") as mo:
            write_mo(mo, catalogue)
        words = index[source.stem] = {"language": {"English": source.stem}}
        for message in catalogue:
            if message.context in INDEXED_CONTEXTS and message.string and not message.fuzzy:
                words.setdefault(message.context, {})[str(message.id)] = str(message.string)
    (folder / "index.json").write_text(json.dumps(index, ensure_ascii=False, separators=(",", ":")), "utf-8")
    return [folder / "index.json", *(folder / f"{code}.mo" for code in index)]


if __name__ == "__main__":
    build(Path(sys.argv[1]))
