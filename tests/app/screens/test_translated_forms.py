"""Forms and menus in another language: what is shown changes, and what is typed or saved doesn't."""

from gettext import NullTranslations

import pytest

from pegwise.app.flow.forms import choice_field
from pegwise.app.view.events import Nudge, SetField, TypedLine
from pegwise.wording.messages import use_translations
from tests.support import Player

GERMAN = {"Letters": "Buchstaben", "Digits": "Ziffern", "Exit": "Beenden", "Puzzles": "Rätsel"}


class German(NullTranslations):
    def gettext(self, message):
        return GERMAN.get(message, message)


@pytest.fixture
def player(home):
    """Somebody who began in English, and has changed the language."""
    player = Player(home, "classic")
    use_translations(German())
    player.flow.begin()
    yield player
    use_translations(NullTranslations())


def test_a_new_title_screen_is_in_the_new_language(player):
    assert {"Beenden", "Rätsel"} <= {entry.label for entry in player.body.listed_entries}


@pytest.mark.parametrize("answer", ["letters", "let", "Buchstaben", "buch"])
def test_a_choice_is_typed_in_english_or_as_it_is_shown(player, answer):
    player.choose("Board", "Your own board").send(TypedLine("4"), TypedLine(answer))
    assert player.body.fields[1].text == "Buchstaben"
    assert player.choose("Choose").flow.board.symbols == "ABCDEF"


def test_a_choice_is_stepped_and_clicked_by_its_value(player):
    form = player.choose("Board", "Your own board").send(Nudge(1, -1)).body
    assert (form.fields[1].text, form.caret) == ("Buchstaben", len("Buchstaben"))
    digits = next(choice for choice in form.fields[1].choices if choice.label == "Ziffern")
    assert player.send(SetField(1, digits.text)).choose("Choose").flow.board.symbols == "012345"


def test_an_empty_name_stays_empty_in_its_field_and_is_saved_in_english(player):
    player.choose("Two players").type("{Enter}{Enter}")
    assert [field.text for field in player.body.fields[:2]] == ["", ""]
    assert player.choose("Start").store.settings()["second_name"] == "Player 2"


@pytest.mark.parametrize("answer", ["Sí", "si", "SI", "yes"])
def test_a_choice_may_be_typed_without_its_accents(answer):
    assert choice_field("Repetir", "no", {"no": "No", "yes": "Sí"}).read(answer) == "yes"
