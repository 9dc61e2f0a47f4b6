"""The title, and what is behind its doors."""

from datetime import timedelta

import pytest

from pegwise import Rules
from pegwise.app.flow.flow import Flow
from pegwise.app.screens.reopening import open_bookmark
from pegwise.app.screens.wiring import build_wiring
from pegwise.app.view.events import Press, SetField
from pegwise.app.view.views import Look
from pegwise.core.daily import daily_code
from pegwise.store import Store
from pegwise.wording import languages
from tests.stand_in_coach import StandInCoach
from tests.support import TODAY, Player

CLASSIC = Rules.named("classic")
TITLES_BY_KEY = {
    "d": "Today's code",
    "1": "The Amiga game",
    "l": "The Psion game",
    "n": "Learn",
    "2": "Two players: Amiga",
    "c": "Play the computer: Amiga",
    "m": "Send a code",
    "f": "A friend's challenge",
    "b": "Choose a board",
    "s": "Score table",
    "S": "Score table",
    "i": "How to play: Amiga",
}


def test_it_has_ten_things_to_press_and_few_words(home):
    Player.playing(home, "amiga", "12344").guess("11111")
    for title in (Player(home / "new").body, Player(home).body):
        shown = [title.play, title.board, title.daily, *title.originals]
        words = " ".join([*(entry.label for entry in title.entries), *(entry.detail for entry in shown)])
        assert len({entry.key for entry in title.entries if entry != title.player}) == 10
        assert len(words.split()) + len(title.week) <= 50


def test_play_starts_at_once_and_becomes_continue(home):
    player = Player(home, "classic").choose("Play")
    assert (player.view.title, player.view.status) == ("Classic", "Guess 1 of 10")
    player.guess("1111").choose("Leave", "Save for later")
    assert (player.body.play.label, player.body.board.label) == ("Continue", "New game")
    assert len(player.choose("Continue").body.turns) == 1
    assert player.choose("Leave", "Save for later", "New game", "Junior").view.title == "Junior"


@pytest.mark.parametrize("key", TITLES_BY_KEY)
def test_a_released_key_works_wherever_its_entry_went(home, key):
    assert Player(home).type(key).view.title == TITLES_BY_KEY[key]


def test_every_key_is_in_the_flat_list_once_and_q_exits(home):
    Player.playing(home, "classic", "1234").guess("1234").choose("Play again").guess("1111")
    keys = [entry.key for entry in Player(home).body.listed_entries]
    assert len(set(keys)) == len(keys)
    assert set(keys) >= set("12SIQRLBCDPFATVMN")
    assert Player(home).type("q").flow.done


def test_the_arrows_go_round_what_is_in_sight(home):
    assert Player(home).type("{Up}{Enter}").view.title == "Settings"
    assert Player(home).type("{Down}" * 7 + "{Enter}1").view.title == "Friends"


def test_the_amigas_keys_play_the_amiga_until_a_board_is_chosen(home):
    def title_opened_by(key):
        flow = Flow(Store(home), StandInCoach(), build_wiring(), first_board=CLASSIC)
        flow.begin()
        flow.send(Press(key))
        return flow.view.title

    assert [title_opened_by(key) for key in "1g1k"] == [
        "The Amiga game",
        "Classic",
        "One player: Classic",
        "Amiga game",
    ]


def test_it_shows_the_empty_board_and_then_the_game_in_progress_but_never_the_code(home):
    player = Player(home, "classic", secret="3632")
    assert (player.body.picture.spelling.rules, player.body.picture.turns) == (CLASSIC, ())
    picture = player.choose("Play").guess("1122").choose("Leave", "Save for later").body.picture
    assert ([turn.guess for turn in picture.turns], picture.draft_column, picture.code) == (["1122"], 1, "")


@pytest.mark.parametrize(
    ("steps", "secret", "look"),
    [(("Amiga game", "One player"), "12345", Look.AMIGA), (("Psion game",), "ABCD", Look.PSION)],
)
def test_an_original_has_its_own_look_from_its_set_up_to_its_result(home, steps, secret, look):
    player = Player(home, secret=secret).choose(*steps)
    assert player.view.look is look
    bookmark = player.choose("Start").flow.bookmark
    player.flow.do(lambda flow: open_bookmark(flow, bookmark))
    assert player.view.look is look
    assert player.guess(secret[::-1]).choose("Leave", "Save for later").view.look is Look.SYSTEM
    player = Player(home).choose("Continue")
    assert player.view.look is player.guess(secret).choose("Continue").view.look is look


def test_a_chosen_look_wins_and_play_and_the_daily_are_not_the_amiga_game(home):
    player = Player(home).choose("Amiga game", "Two players", "Start")
    assert player.view.look is Look.AMIGA
    assert Player(home).choose("Today's code").view.look is Look.SYSTEM
    assert Player(home).type("g").view.look is Look.SYSTEM
    assert Player(home).choose("Settings", "Look", "Back", "Amiga game").view.look is Look.LIGHT


def test_a_front_end_with_no_looks_has_no_settings_for_them_and_the_other_keys_stay(home):
    flow = Flow(Store(home), StandInCoach(), build_wiring(), has_looks=False)
    flow.begin()
    flow.send(Press("e"))
    assert [entry.key for entry in flow.view.body.entries] == ["L", "3", "4", "5", "P"]
    flow.send(SetField(2, "On"))
    assert flow.settings.counts_codes


def test_a_daily_won_on_any_board_shows_in_the_week(home):
    yesterday = TODAY - timedelta(days=1)
    Player(home, "classic", today=yesterday).choose("Today's code").guess(daily_code(CLASSIC, yesterday))
    week = Player(home, "amiga").body.week
    assert [(day.weekday_initial, day.words, day.is_today) for day in week[-2:]] == [
        ("S", "won", False),
        ("S", "not played", True),
    ]


def test_settings_say_why_a_chosen_language_is_not_in_use(home, monkeypatch):
    monkeypatch.setattr(languages, "_index", lambda: {"it": {"language": {"English": "Italiano"}}})
    player = Player(home).choose("Settings", "Language")
    assert player.message_text.startswith("Italiano couldn't be loaded")
    assert player.choose("Language").message_text == ""
