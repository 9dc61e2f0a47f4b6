"""The daily code, challenges, the record, and unfinished games."""

from datetime import timedelta

import pytest

from pegwise import Rules
from pegwise.challenges.texts import read_challenge, write_challenge
from pegwise.core.daily import daily_code
from pegwise.core.match import Rival
from pegwise.screens.links import follow_link, return_to
from pegwise.screens.new_games import open_daily, start_daily
from pegwise.view.events import Key, Line, Paste, Press
from tests.support import TODAY, Player

AMIGA = Rules.named("amiga")
DAILY = daily_code(AMIGA, TODAY)
CHALLENGE = write_challenge(Rules.named("classic"), "3632")


def daily_detail(player):
    return next(entry.detail for entry in player.body.entries if entry.key == "D")


def test_only_the_first_daily_attempt_counts_whatever_the_name(home):
    player = Player(home).type("d")
    assert "2026-03-29" in player.view.title
    player.guess("11111", DAILY).type("{Enter}" * 3 + "1Bob{Enter}{Esc}dr").guess(DAILY).type("{Enter}")
    assert player.table() == [("Player 1", 2)]
    assert "first attempt" in player.says


def test_a_daily_left_with_nothing_played_can_still_be_played(home):
    player = Player(home).type("d{Esc}")
    assert (player.at_title, player.store.unfinished()) == (True, [])
    assert player.type("{Enter}").guess(DAILY).table() == [("Player 1", 1)]


def test_aborting_a_daily_says_that_it_forfeits_the_day_and_does(home):
    player = Player(home).type("d").guess("11111").type("{Esc}")
    assert "forfeits the day" in player.body.blocks[0]
    assert daily_detail(player.type("{Enter}")) == "Under way, at guess 2."
    assert daily_detail(player.type("d{Esc}x")) == "Forfeited."
    assert DAILY not in repr(player.type("dsv").view)
    assert player.type("r").guess(DAILY).table() == []


def test_a_finished_daily_shows_how_it_went_then_and_whenever_it_is_opened(home):
    yesterday = TODAY - timedelta(days=1)
    Player(home, today=yesterday).type("d").guess(daily_code(AMIGA, yesterday))
    assert daily_detail(Player(home)) == "Today's code is waiting. Streak: 1 day."
    player = Player(home).type("d").guess("11111", DAILY)
    assert player.says.endswith("That is 2 days running!")
    for result in (player.type("{Enter}").wait().body, Player(home).type("d").wait().body):
        assert dict(result.blocks[0].rows) == {
            "Result": "Cracked in 2 guesses",
            "Par": "5.0 guesses; you were 3.0 under",
            "Streak": "2 days",
            "Next code": "in 5 hours 30 minutes",
        }
    assert daily_detail(Player(home)) == "Cracked in 2 guesses. Streak: 2 days."


def test_a_script_can_play_a_finished_daily_again(home):
    Player(home).type("d").guess(DAILY)
    assert len(Player(home).type("d").send(Line("11111")).body.turns) == 1


def test_todays_code_is_shared_as_marks_and_a_link_with_no_challenge(home):
    player = Player(home, site="https://example.org/p/").type("d").guess(DAILY).type("sc")
    assert player.flow.take_clipboard().splitlines() == [
        "Pegwise amiga 1/12, daily 2026-03-29",
        "⚫⚫⚫⚫⚫",
        "Play it: https://example.org/p/#daily",
    ]


def test_an_unfinished_daily_goes_on_rather_than_starting_again(home):
    Player(home).type("d").guess("11111")
    assert Player(home).type("d").guess(DAILY).table() == [("Player 1", 2)]


def test_playing_past_midnight_changes_nothing(home):
    player = Player(home).type("d").guess("11111")
    player.today += timedelta(days=1)
    assert player.guess(DAILY).type("{Enter}{Enter}").body.rows[0][-1] == "2026-03-29"
    player.type("{Enter}d").guess(daily_code(AMIGA, player.today))
    assert player.store.records()[0].streak == 2


def test_a_past_day_does_not_count(home):
    player = Player(home, today=TODAY + timedelta(days=1))
    player.flow.do(lambda flow: start_daily(flow, AMIGA, TODAY))
    assert player.guess(DAILY).body.code == DAILY
    assert player.table() == []


def test_a_finished_game_can_be_shared_without_spoiling_it(home):
    player = Player.playing(home, "classic", "3632").guess("1323", "3632").type("sc")
    signed = write_challenge(Rules.named("classic"), "3632", Rival("Ann", 2))
    assert player.flow.take_clipboard() == f"Pegwise classic 2/10\n⚪⚪⚪➖\n⚫⚫⚫⚫\nChallenge: {signed}"
    assert signed in repr(player.body)
    assert read_challenge(player.type("nZoë{Enter}o").flow.take_clipboard()).rival == Rival("Zoë", 2)


@pytest.mark.parametrize(
    ("rival", "before", "after"),
    [
        (Rival("Ann", 3), "Ann took 3 guesses.", "You win!"),
        (Rival("Ann", 2, hinted=True), "Ann took 2 guesses, with hints.", "It is a draw."),
        (Rival("Player 1", 1), "Your friend took 1 guess.", "Your friend wins."),
        (Rival("Ann", 11), "Ann didn't crack it.", "You win!"),
    ],
)
def test_a_challenge_shows_the_senders_result_and_who_won(home, rival, before, after):
    player = Player(home).send(Paste(write_challenge(Rules.named("classic"), "3632", rival)))
    assert player.says == before
    assert Player(home).type("r").guess("1111", "3632").says.endswith(f"{before} {after}")


def test_a_code_of_ones_own_can_be_sent(home):
    player = Player(home, "classic", site="https://example.org/").type("m").guess("3632").type("c")
    assert player.flow.take_clipboard().endswith(f"https://example.org/#challenge={CHALLENGE}")
    assert "no repeats" in Player(home, "lock").type("m").guess("112").says


def follow(player, link):
    player.flow.do(lambda flow: follow_link(flow, link))
    return player


def test_a_link_opens_its_game_and_the_same_one_again(home):
    follow(Player(home), f"#challenge={CHALLENGE}").guess("1111")
    assert len(follow(Player(home), f"#challenge={CHALLENGE}").body.turns) == 1
    assert follow(Player(home), "#daily=bulls").view.title == "Daily code of 2026-03-29 on bulls"


def test_a_bad_link_gets_a_message_and_the_title(home):
    player = follow(Player(home).type("d"), f"#challenge={CHALLENGE[:-1]}7")
    assert (player.at_title, "mistyped" in player.says) == (True, True)


@pytest.mark.parametrize("keys", ["d", "1{Enter}11111{Enter}{F1}", "s"])
def test_a_bookmark_leads_back_to_the_game_in_play(home, keys):
    before, after = Player(home).type(keys), Player(home)
    after.flow.do(lambda flow: return_to(flow, before.flow.bookmark))
    assert after.view.title == {"d": before.view.title, "s": "Pegwise"}.get(keys, "Pegwise on amiga")


def test_a_challenge_is_played_however_it_comes_and_is_not_ranked(home):
    pasted = Player(home).send(Paste(f"Try this!\nChallenge: {CHALLENGE}"))
    typed = Player(home).send(Line(CHALLENGE.lower()))
    by_form = Player(home).type("f").send(Paste(CHALLENGE)).type("{Enter}")
    for player in (pasted, typed, by_form):
        assert player.guess("3632").body.code == "3632"
        assert player.table("classic") == []


def test_pasting_a_challenge_keeps_the_game_in_hand_and_a_mistyped_one_is_refused(home):
    player = Player.playing(home, "amiga", "12344").guess("11111")
    assert "mistyped" in player.send(Paste(CHALLENGE[:-1] + "7")).says
    assert player.send(Paste(CHALLENGE)).view.title == "Challenge on classic"
    assert [saved.match.rules.name for saved in player.store.unfinished()] == ["classic", "amiga"]


def test_unfinished_games_are_all_kept_and_listed_latest_first(home):
    assert "R" not in [entry.key for entry in Player(home).body.entries]
    players = [Player.playing(home, "amiga", "12344", f"P{n}").guess("11111") for n in range(12)]
    players[3].guess("22222")
    player = Player(home).type("r")
    assert [entry.label for entry in player.body.entries[:3]] == ["P3", "P11", "P10"]
    assert player.type("{Right}2").view.status == "P0, guess 2 of 12"


def test_an_unfinished_game_is_discarded_only_after_a_question(home):
    for name in ("Ann", "Bob"):
        Player.playing(home, "amiga", "12344", name).guess("11111")
    player = Player(home).type("rx1{Esc}")
    assert len(player.body.entries) == 2
    assert [entry.label for entry in player.type("x1{Enter}").body.entries] == ["Ann"]
    assert player.type("x1{Enter}").at_title


def test_a_typed_abort_counts_even_before_the_first_guess(home):
    player = Player(home).type("d").send(Press(Key.ABORT))
    assert (daily_detail(player), player.store.records()[0].aborted) == ("Forfeited.", 1)


def test_a_script_replays_a_finished_daily_under_the_name_that_it_gave(home):
    Player(home).type("d").guess(DAILY)
    player = Player(home)
    player.flow.do(lambda flow: open_daily(flow, AMIGA, "Bob"))
    assert player.send(Line(DAILY)).says.startswith("Bob has won in 1.")


def test_a_title_left_open_overnight_offers_the_new_daily(home):
    Player(home).type("d").guess(DAILY)
    player = Player(home).wait()
    player.today += timedelta(days=1)
    assert daily_detail(player.wait()) == "Today's code is waiting. Streak: 1 day."


def test_a_daily_finished_days_late_promises_no_streak(home):
    Player(home).type("d").guess("11111")
    player = Player(home, today=TODAY + timedelta(days=3)).type("r").guess(DAILY)
    assert player.says == f"Player 1 has won in 2. The code was {DAILY}."


def test_the_warning_before_a_hint_at_the_daily_names_the_streak(home):
    assert "won't count for your streak" in Player(home).type("d?").says
