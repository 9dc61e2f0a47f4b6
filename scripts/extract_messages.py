"""Brings translations/ up to date with the source's messages: python -m scripts.extract_messages"""

from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).parents[1]
TEMPLATE = ROOT / "translations" / "messages.pot"
# The engine's tools speak only English.
_FILES = [("engine/**", "ignore"), ("**.py", "python")]


def write_template(source: Path, template: Path) -> None:
    """Write each message under `source` to a .pot file, with its files' names and its translators' notes."""
    catalogue = Catalog()
    found = extract_from_dir(source, _FILES, comment_tags=["Translators:"], strip_comment_tags=True)
    for file, _line, message, notes, context in found:
        catalogue.add(message, locations=[(file, None)], auto_comments=notes, context=context)
    # A header's date and line numbers would change the file when no message has changed.
    with template.open("wb") as out:
        write_po(out, catalogue, omit_header=True, include_lineno=False, sort_by_file=True, width=110)


def update_language(template: Path, language: Path) -> int:
    """Give a .po file the template's messages, drop its stale ones, and return how many are untranslated."""
    with template.open("rb") as pot, language.open("rb") as po:
        messages, catalogue = read_po(pot), read_po(po)
    catalogue.update(messages, no_fuzzy_matching=True, update_creation_date=False)
    with language.open("wb") as out:
        write_po(out, catalogue, ignore_obsolete=True, include_lineno=False, width=110)
    forms = (message.string if message.pluralizable else [message.string] for message in catalogue)
    return sum(not all(strings) for strings in forms)


if __name__ == "__main__":
    write_template(ROOT / "src" / "pegwise", TEMPLATE)
    for language in sorted(TEMPLATE.parent.glob("*.po")):
        print(f"{language.name}: {update_language(TEMPLATE, language)} to translate")
