"""Lists the source's messages in translations/messages.pot: python -m scripts.extract_messages"""

from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

ROOT = Path(__file__).parents[1]
TEMPLATE = ROOT / "translations" / "messages.pot"


def write_template(source: Path, template: Path) -> None:
    """Write each message under `source` to a .pot file, with its files' names and its translators' notes."""
    catalogue = Catalog()
    found = extract_from_dir(source, comment_tags=["Translators:"], strip_comment_tags=True)
    for file, _line, message, notes, context in found:
        catalogue.add(message, locations=[(file, None)], auto_comments=notes, context=context)
    # A header's date and line numbers would change the file when no message has changed.
    with template.open("wb") as out:
        write_po(out, catalogue, omit_header=True, include_lineno=False, sort_by_file=True, width=110)


if __name__ == "__main__":
    write_template(ROOT / "src" / "pegwise", TEMPLATE)
