"""A made-up language that is English with accents, and 40% longer. Text that bypassed it has plain vowels."""

import math
import re
import shutil

from babel.messages.pofile import read_po, write_po

import build_catalogues
from scripts.extract_messages import TEMPLATE

PSEUDO = "xx"
_ACCENTS = str.maketrans("aeiouyAEIOUY", "áéíöüýÁÉÍÖÜÝ")
_WORD_OR_SLOT = re.compile(r"\{\w+\}|[A-Za-z]{2,}|[aI]\b")


def pseudo_translation(message):
    """Return a message with its vowels accented, and with letters added until its words are 40% longer."""
    owed = 0.0

    def stretch(found):
        nonlocal owed
        if found[0].startswith("{"):
            return found[0]
        owed += 0.4 * (len(found[0]) + (found.start() > 0))
        extra = math.ceil(owed)
        owed -= extra
        return found[0].translate(_ACCENTS) + ("éñ" * extra)[:extra]

    return _WORD_OR_SLOT.sub(stretch, message)


def english_in(text):
    """Return the words of a text that no message can have given, since they have a vowel with no accent."""
    return [word for word in re.findall(r"[^\W\d_]{2,}", text) if re.search("[aeiouy]", word, re.IGNORECASE)]


def build_pseudo_language(folder):
    """Add the language as a contributor would, by one .po file, and return the folder of its catalogue."""
    with TEMPLATE.open("rb") as file:
        catalogue = read_po(file)
    for message in filter(lambda message: message.id, catalogue):
        is_plural = message.pluralizable
        message.string = (
            tuple(map(pseudo_translation, message.id)) if is_plural else pseudo_translation(message.id)
        )
    with (folder / f"{PSEUDO}.po").open("wb") as file:
        write_po(file, catalogue)
    # The readers keep tables of every language's words, which later tests would find short of the real ones.
    shutil.copytree(TEMPLATE.parent, folder, dirs_exist_ok=True)
    build_catalogues.build(folder / "catalogues", folder)
    return folder / "catalogues"
