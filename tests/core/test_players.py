"""Players' labels follow the language, and nothing else about them does."""

from gettext import NullTranslations

import pytest

from pegwise.app.flow.forms import name_field
from pegwise.core.match import Level, Match, Origin, PlayedGame
from pegwise.core.players import Player, computer_player, with_labels
from pegwise.core.rules import AMIGA
from pegwise.wording.messages import use_translations


class German(NullTranslations):
    def gettext(self, message):
        return message.replace("Player", "Spieler").replace("casual", "locker").replace("You", "Du")


@pytest.fixture(autouse=True)
def german():
    use_translations(German())
    yield
    use_translations(NullTranslations())


def test_default_names_are_shown_translated_and_reported_in_english():
    players = [*with_labels([Player("a"), Player("b", "Player 2")]), computer_player(Level.CASUAL)]
    assert [player.label for player in players] == ["Spieler 1", "Spieler 2", "Computer (locker)"]
    assert [player.reported_name for player in players] == ["Player 1", "Player 2", "Computer (casual)"]


@pytest.mark.parametrize(("others", "name"), [([], ""), ([Player("b", "Ann")], "Spieler 1")])
def test_a_nameless_guesser_is_named_unless_they_are_the_only_player(others, name):
    nameless = next(with_labels([Player("a"), *others]))
    match = Match(AMIGA, (nameless, computer_player(Level.CLUB)), Origin.PLAYERS)
    assert PlayedGame(match, 1).name == name


def test_a_form_gives_back_the_saved_name_for_a_translated_one():
    field = name_field("Name", "Player 2")
    assert (field.text, field.read(field.text)) == ("Spieler 2", "Player 2")
