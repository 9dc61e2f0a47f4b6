"""Each language in translations/ has every message, no other, and none whose slots or shape differ."""

import re
from collections import Counter

import pytest
from babel.messages import Catalog
from babel.messages.pofile import read_po

from scripts.extract_messages import TEMPLATE

LANGUAGES = {"de", "es", "fr", *(po.stem for po in TEMPLATE.parent.glob("*.po"))}
COUNTS = {"{count}", "{number}"}
LIST = re.compile(r"\w+(,\w+){6,}")  # of months, days or numbers


def read(path):
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def forms_of(text):
    return [text] if isinstance(text, str) else [*text]


def slots_in(*texts):
    return set(re.findall(r"\{[^{}]*\}|[{}]", "".join(texts)))


def fault_in(message, form):
    """Return what is wrong with one form of a message's translation, if anything is."""
    english = forms_of(message.id)
    if not form or message.fuzzy:
        return "missing"
    # A form may give its count in digits, in words, or not at all. It may omit what an English form omits.
    allowed = slots_in(*english) | (COUNTS if message.pluralizable else set())
    needed = set.intersection(*map(slots_in, english)) - (COUNTS if message.pluralizable else set())
    if not needed <= slots_in(form) <= allowed:
        return "slots differ"
    if form.count("*") % 2 or (("*" in form) != ("*" in english[-1]) and not message.pluralizable):
        return "asterisks differ"
    if LIST.fullmatch(english[0]) and form.count(",") != english[0].count(","):
        return "list's length differs"
    return None


def by_english(catalogue):
    return {(message.context, *forms_of(message.id)): message for message in catalogue if message.id}


def faults_in(catalogue, template):
    wanted, found = by_english(template), by_english(catalogue)
    faults = dict.fromkeys(wanted.keys() - found.keys(), "missing")
    faults |= dict.fromkeys([*(found.keys() - wanted.keys()), *catalogue.obsolete], "stale")
    for key in wanted.keys() & found.keys():
        forms = forms_of(found[key].string)
        faults[key] = next(filter(None, (fault_in(found[key], form) for form in forms)), None)
        if not faults[key] and slots_in(key[-1]) & COUNTS and not slots_in(*forms) & COUNTS:
            faults[key] = "slots differ"
    return {key: fault for key, fault in faults.items() if fault}


@pytest.mark.parametrize(
    ("english", "german", "faults"),
    [
        ("No {peg}.", {"No {peg}.": "Kein {peg}."}, []),
        ("No {peg}.", {}, ["missing"]),
        ("No {peg}.", {"No {peg}.": ""}, ["missing"]),
        ("No {peg}.", {"No {peg}.": "Kein {peg}.", "Gone": "Weg"}, ["stale"]),
        ("No {peg}.", {"No {peg}.": "Kein {Stift}."}, ["slots differ"]),
        ("No {peg}.", {"No {peg}.": "Keiner."}, ["slots differ"]),
        ("No {peg}.", {"No {peg}.": "Kein {peg}}."}, ["slots differ"]),
        ("In *hole 1*.", {"In *hole 1*.": "In *Loch 1."}, ["asterisks differ"]),
        ("M,T,W,T,F,S,S", {"M,T,W,T,F,S,S": "M,D,M,D,F,S"}, ["list's length differs"]),
        (("A code", "{count} codes"), {("A code", "{count} codes"): ("{count} Code", "{number} Codes")}, []),
        (("A code", "{count} codes"), {("A code", "{count} codes"): ("Ein Code", "")}, ["missing"]),
        (("A code", "{count} codes"), {("A code", "{count} codes"): ("Code", "Codes")}, ["slots differ"]),
    ],
)
def test_a_faulty_catalogue_is_caught(english, german, faults):
    template, catalogue = Catalog(), Catalog("de")
    template.add(english)
    for message, translation in german.items():
        catalogue.add(message, translation)
    assert [*faults_in(catalogue, template).values()] == faults


@pytest.mark.parametrize("code", sorted(LANGUAGES))
def test_the_catalogue_is_whole(code):
    faults = faults_in(read(TEMPLATE.with_name(f"{code}.po")), read(TEMPLATE))
    assert faults == {}, f"{dict(Counter(faults.values()))}: see Languages in CONTRIBUTING.md"
