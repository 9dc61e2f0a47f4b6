import doctest
from gettext import GNUTranslations, NullTranslations
from io import BytesIO

import pytest
from babel.messages import Catalog
from babel.messages.mofile import write_mo

from pegwise.wording import messages
from pegwise.wording.messages import _, all_of, any_of, ngettext, use_translations
from pegwise.wording.sentence import Face, MarkPegs, Pegs, Reference, Sentence

RED = Pegs("red (1)", (Face("1", "red"),))


@pytest.fixture
def french():
    """Use a small catalogue, compiled as a real one is."""
    catalogue, compiled = Catalog("fr"), BytesIO()
    catalogue.add("There is no {peg} in hole {hole}.", "Le trou {hole} n'a pas de {peg}.")
    catalogue.add(
        ("One code", "{count} codes"), ("{count} seul code", "{count} de codes", "{count} codes en tout")
    )
    catalogue.add("{name} wins.", "{nom} gagne.")
    catalogue.add(",", " ", context="thousands separator")
    write_mo(compiled, catalogue)
    use_translations(GNUTranslations(BytesIO(compiled.getvalue())))
    yield
    use_translations(NullTranslations())


def test_the_docstrings_examples_run():
    assert doctest.testmod(messages) == (0, 2)


def test_slots_keep_their_pegs_marks_and_references():
    guess, marks = Reference("Guess 2"), MarkPegs("one black", 1, 0)
    said = _("{guess} got {marks} for {peg}.", guess=guess, marks=marks, peg=Sentence("its ", RED))
    assert said == "Guess 2 got one black for its red (1)."
    assert said.parts == (guess, " got ", marks, " for its ", RED, ".")


def test_words_between_asterisks_are_a_reference():
    assert _("*Guess {turn}* has {peg}.", turn=2, peg=RED).parts == (Reference("Guess 2"), " has ", RED, ".")


def test_lists_and_counts_in_words():
    assert [all_of([1]), all_of([1, 2, 4]), any_of("AB")] == ["1", "1, 2 and 4", "A or B"]
    assert [ngettext("one mark", "{number} marks", count) for count in (1, 12, 13)] == [
        "one mark",
        "twelve marks",
        "13 marks",
    ]


def test_a_players_text_in_a_slot_stays_text():
    assert _("{name} won in {turns}.", name="{turns} *%s*", turns=4) == "{turns} *%s* won in 4."


def test_a_slot_may_have_any_name():
    assert _("It said {message}.", message="no") == "It said no."


def test_a_translation_may_put_the_slots_in_another_order(french):
    said = _("There is no {peg} in hole {hole}.", peg=RED, hole=2)
    assert said.parts == ("Le trou 2 n'a pas de ", RED, ".")


def test_a_message_with_no_translation_stays_in_english(french):
    assert _("Well done, {name}.", name="Zoë") == "Well done, Zoë."


def test_a_translation_with_a_spoilt_slot_gives_the_english(french):
    assert _("{name} wins.", name="Zoë") == "Zoë wins."


def test_in_english_only_one_is_singular():
    said = [ngettext("One code", "{count} codes", count) for count in (0, 1, 1296)]
    assert said == ["0 codes", "One code", "1,296 codes"]


def test_plurals_and_numbers_follow_the_catalogues_language(french):
    said = [ngettext("One code", "{count} codes", count) for count in (0, 1, 1296)]
    assert said == ["0 seul code", "1 seul code", "1 296 codes en tout"]
