"""The daily code, challenges and unfinished games."""

from datetime import timedelta

import pytest

from pegwise import Rules
from pegwise.app.screens.links import follow_link
from pegwise.app.screens.new_games import start_daily
from pegwise.app.view.events import Choose, Key, Paste, Press, TypedLine
from pegwise.core.daily import daily_code
from pegwise.core.match import Rival
from pegwise.core.titles import title_of
from pegwise.formats.challenges.texts import read_challenge, write_challenge
from pegwise.wording.dates import short_date
from tests.support import TODAY, Player

AMIGA = Rules.named("amiga")
DAILY = daily_code(AMIGA, TODAY)
CHALLENGE = write_challenge(Rules.named("classic"), "3632")


def daily_detail(player):
    return player.body.daily.detail


def test_only_the_first_daily_attempt_counts(home):
    player = Player(home).choose("Today's code")
    assert player.view.title == "Today's code"
    player.guess("11111", DAILY).choose("Continue", "Back")
    player.choose("Today's code", "Replay").guess(DAILY).choose("Continue")
    assert player.score_table() == [("Player 1", 2)]
    assert "first attempt" in player.page_text


def test_a_daily_left_with_nothing_played_can_still_be_played(home):
    player = Player(home).choose("Today's code", "Leave")
    assert (player.is_at_title, player.store.unfinished_matches()) == (True, [])
    assert player.choose("Today's code").guess(DAILY).score_table() == [("Player 1", 1)]


def test_aborting_a_daily_says_that_it_forfeits_the_code_and_does(home):
    player = Player(home).choose("Today's code").guess("11111").choose("Leave")
    assert "can't count for your streak" in player.body.blocks[0]
    assert daily_detail(player.choose("Save for later")) == "Amiga · under way"
    assert daily_detail(player.choose("Today's code", "Leave", "End it")) == "Amiga · not cracked"
    share_and_review_keys = "sv"  # neither has a button here
    assert DAILY not in repr(player.choose("Today's code").type(share_and_review_keys).view)
    assert player.choose("Replay").guess(DAILY).score_table() == []


def test_todays_code_is_shared_as_marks_and_a_link_with_no_challenge(home):
    player = Player(home, site="https://example.org/p/").choose("Today's code").guess(DAILY)
    assert player.share().partition("&R-")[0].splitlines() == [
        "Pegwise amiga 1/12, daily 2026-03-29",
        "⚫⚫⚫⚫⚫",
        "Play it: https://example.org/p/#daily&day=2026-03-29",
    ]


def test_an_unfinished_daily_goes_on_rather_than_starting_again(home):
    Player(home).choose("Today's code").guess("11111")
    assert Player(home).choose("Today's code").guess(DAILY).score_table() == [("Player 1", 2)]


def test_playing_past_midnight_changes_nothing(home):
    player = Player(home).choose("Today's code").guess("11111")
    player.today += timedelta(days=1)
    player.guess(DAILY).choose("Continue", "Back", "Score table")
    assert player.body.rows[0][-1] == "29 Mar 2026"
    player.choose("Continue", "Today's code").guess(daily_code(AMIGA, player.today))
    assert player.store.records()[0].streak == 2


def test_a_past_day_does_not_count(home):
    player = Player(home, today=TODAY + timedelta(days=1))
    player.flow.do(lambda flow: start_daily(flow, AMIGA, TODAY))
    assert player.guess(DAILY).body.code == DAILY
    assert player.score_table() == []


@pytest.mark.parametrize(
    ("rival", "before", "after", "verdict"),
    [
        (Rival("Ann", 3), "Ann took 3 guesses.", "You win!", "You win this one"),
        (
            Rival("Ann", 2, hinted=True),
            "Ann took 2 guesses, with hints.",
            "It is a draw.",
            "This one is a draw",
        ),
        (Rival("Player 1", 1), "Your friend took 1 guess.", "Your friend wins.", "Your friend wins this one"),
        (Rival("Ann", 11), "Ann didn't crack it.", "You win!", "You win this one"),
    ],
)
def test_a_challenge_shows_the_senders_result_and_who_won(home, rival, before, after, verdict):
    text = write_challenge(Rules.named("classic"), "3632", rival)
    player = Player(home).send(Paste(text))
    assert player.message_text.startswith(before)
    assert f"{before} {after}" in Player(home).choose("Continue").guess("1111", "3632").message_text
    assert Player(home).send(Paste(text)).page_text.startswith(verdict)


def test_a_code_of_ones_own_can_be_sent(home):
    player = Player(home, "classic", site="https://example.org/").choose("Friends", "Send a code")
    assert f"https://example.org/#challenge={CHALLENGE}&R-" in player.set_secret("3632").share()
    assert (
        "no repeats" in Player(home, "lock").choose("Friends", "Send a code").set_secret("112").message_text
    )


def open_link(player, link):
    player.flow.do(lambda flow: follow_link(flow, link))
    return player


def test_a_link_opens_its_game_and_the_same_one_again(home):
    open_link(Player(home), f"#challenge={CHALLENGE}").guess("1111")
    assert len(open_link(Player(home), f"#challenge={CHALLENGE}").body.turns) == 1
    assert open_link(Player(home), "#daily=bulls").view.status == "Bulls and cows · Guess 1 of 10"


def test_a_bad_link_gets_a_message_and_the_title(home):
    player = open_link(Player(home).choose("Today's code"), f"#challenge={CHALLENGE[:-1]}7")
    assert (player.is_at_title, "mistyped" in player.message_text) == (True, True)


def paste_into_form(player, text):
    return player.choose("Friends", "Friend's challenge").send(Paste(f"example.org/#{text}")).choose("Start")


# Each way to give the game the part of a link that follows its "#".
WAYS_TO_OPEN = {
    "link": lambda player, text: open_link(player, f"https://example.org/#{text}"),
    "pasted": lambda player, text: player.send(Paste(f"Try this!\nhttps://example.org/#{text}.")),
    "typed": lambda player, text: player.send(TypedLine(f"https://example.org/#{text}".lower())),
    "form": paste_into_form,
}


@pytest.mark.parametrize("open_fragment", WAYS_TO_OPEN.values(), ids=WAYS_TO_OPEN)
def test_however_a_challenge_comes_a_begun_one_goes_on_and_a_finished_one_shows_its_result(
    home, open_fragment
):
    open_link(Player(home), f"#challenge={CHALLENGE}").guess("1111")
    player = open_fragment(Player(home), f"challenge={CHALLENGE}")
    assert (len(player.body.turns), len(player.store.unfinished_matches())) == (1, 1)
    assert player.guess("3632").score_table("classic") == []
    assert "Cracked in 2!" in open_fragment(Player(home), f"challenge={CHALLENGE}").page_text


@pytest.mark.parametrize("open_fragment", WAYS_TO_OPEN.values(), ids=WAYS_TO_OPEN)
def test_however_a_daily_link_comes_it_opens(home, open_fragment):
    assert open_fragment(Player(home), "daily=classic").view.status == "Classic · Guess 1 of 10"


def test_a_daily_shared_with_no_link_opens_too(home, tmp_path):
    friend = Player(tmp_path, "bulls").choose("Today's code").guess(daily_code(Rules.named("bulls"), TODAY))
    message = friend.choose("Share").flow.take_clipboard()
    assert Player(home).send(Paste(message)).view.status.startswith("Bulls and cows")


def test_a_replayed_challenge_is_called_one_and_carries_no_result(home):
    player = Player(home).send(Paste(CHALLENGE)).guess("1111", "3632").choose("Continue", "Replay")
    assert player.view.title == "Challenge replay"
    shared = player.guess("3632").choose("Continue").share()
    assert ("replayed" in shared, read_challenge(shared).rival) == (True, None)
    assert "Cracked in 2!" in Player(home).send(Paste(CHALLENGE)).page_text


def test_a_replay_that_was_left_goes_on_instead_of_piling_up(home):
    player = Player(home).send(Paste(CHALLENGE)).guess("3632").choose("Continue", "Replay").guess("1111")
    player.choose("Leave", "Save for later").send(Paste(CHALLENGE)).choose("Replay")
    assert (len(player.body.turns), len(player.store.unfinished_matches())) == (1, 1)


def test_another_friends_result_at_the_same_code_is_compared_with_the_first_attempt(home):
    Player(home).send(Paste(CHALLENGE)).guess("1111", "3632")
    player = Player(home).send(Paste(write_challenge(Rules.named("classic"), "3632", Rival("Cy", 1))))
    assert player.page_text.startswith("Cy wins this one")
    assert player.choose("Your game", "Send a code").body.is_setting_secret


def test_pasting_a_challenge_keeps_the_game_in_hand_and_a_mistyped_one_is_refused(home):
    player = Player.playing(home, "amiga", "12344").guess("11111")
    assert "mistyped" in player.send(Paste(CHALLENGE[:-1] + "7")).message_text
    assert player.send(Paste(CHALLENGE)).view.title == "Challenge"
    assert [saved.match.rules.name for saved in player.store.unfinished_matches()] == ["classic", "amiga"]


def test_unfinished_games_are_all_kept_and_listed_latest_first(home):
    assert "R" not in [entry.key for entry in Player(home).body.entries]
    players = [Player.playing(home, f"4x{n}", "ABAB").guess("AAAA") for n in range(2, 14)]
    players[3].guess("BBBB")
    player = Player(home).choose("Continue")
    latest = [title_of(players[n].flow.board) for n in (3, 11, 10)]
    assert [entry.label.rpartition(",")[0] for entry in player.body.entries[:3]] == latest
    assert player.choose("More").type("2").body.spelling.rules.name == "4x2"


def test_an_unfinished_game_is_discarded_only_after_a_question(home):
    Player.playing(home, "amiga", "12344").guess("11111")
    Player.playing(home, "classic", "1234").guess("1111")
    player = Player(home).choose("Continue", "Discard one", "Classic, guess 2 of 10", "Keep it")
    assert len(player.body.entries) == 2
    player.choose("Discard one", "Classic, guess 2 of 10", "Discard")
    assert [entry.detail for entry in player.body.entries] == ["Ann, 29 Mar 2026"]
    assert player.choose("Discard one", "Amiga, guess 2 of 12", "Discard").is_at_title


def test_a_title_left_open_overnight_offers_the_new_daily(home):
    Player(home).choose("Today's code").guess(DAILY)
    player = Player(home).wait()
    player.today += timedelta(days=1)
    assert daily_detail(player.wait()) == "Amiga · 1 day running"


def test_a_daily_finished_days_late_promises_no_streak(home):
    Player(home).choose("Today's code").guess("11111")
    player = Player(home, today=TODAY + timedelta(days=3)).choose("Continue").guess(DAILY)
    assert "running" not in player.choose("Continue").page_text


def test_the_warning_before_a_hint_at_the_daily_names_the_streak(home):
    assert "or count for your streak" in Player(home).choose("Today's code", "Hint").message_text


def test_a_typed_abort_before_the_first_guess_only_leaves(home):
    player = Player(home).choose("Today's code").send(Press(Key.ABORT))
    assert (player.is_at_title, player.store.records()) == (True, [])
    assert player.choose("Today's code").body.turns == ()


def test_a_typed_guess_does_not_replay_a_finished_daily(home):
    Player(home).choose("Today's code").guess(DAILY)
    assert "isn't a choice" in Player(home).choose("Today's code").send(TypedLine("11111")).message_text


def test_the_calendar_opens_a_past_day_which_does_not_count_for_the_streak(home):
    player = Player(home).choose("Progress", "Calendar", "Earlier")
    assert (player.view.title, len(player.body.days)) == ("February 2026", 28)
    player.choose("Later").send(TypedLine("28")).guess(daily_code(AMIGA, TODAY - timedelta(days=1)))
    assert "running" not in player.choose("Continue").page_text
    assert player.choose("Back").view.title == "March 2026"
    assert [entry.detail for entry in player.body.entries[-2:]] == ["played later", "not played"]


def test_the_calendar_has_the_whole_month_on_its_first_day_but_opens_no_day_to_come(home):
    player = Player(home, today=TODAY.replace(day=1)).choose("Progress")
    assert player.send(Choose(1)).view.title == "Your progress"
    assert [day.is_to_come for day in player.choose("Calendar").body.days] == [False] + [True] * 30
    assert player.send(Choose(1)).view.title == "March 2026"
    assert player.choose("Back").send(Choose(0)).view.title == "Today's code"


def test_a_daily_that_runs_past_midnight_shows_its_date_and_leads_to_todays(home):
    player = Player(home, "classic").choose("Today's code").guess("1111")
    player.today += timedelta(days=1)
    assert short_date(TODAY) in player.guess("2222").view.status
    player.guess(daily_code(Rules.named("classic"), TODAY)).wait().choose("Today's code")
    assert (player.view.title, player.body.turns) == ("Today's code", ())
