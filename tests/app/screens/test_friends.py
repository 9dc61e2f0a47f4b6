"""Results that come back from friends, the running score, and a class's results in the app."""

from datetime import timedelta

import pytest

from pegwise import Rules
from pegwise.app.screens import new_games
from pegwise.app.screens.links import follow_link
from pegwise.app.screens.reopening import open_bookmark
from pegwise.app.view.events import Paste
from pegwise.core.daily import daily_code
from pegwise.core.match import Rival
from pegwise.formats.challenges.messages import find_links
from pegwise.formats.challenges.texts import write_challenge
from pegwise.ui.text_table import aligned_lines
from tests.cli.in_process import run_in_process
from tests.support import TODAY, Player

SITE = "https://example.org/"
CLASSIC = Rules.named("classic")
MISSES = ["1111", "2222", "4444", "5555"]


@pytest.fixture
def phone(tmp_path):
    """Return a function that starts the game on a device of its own, where every new code is 3632."""
    return lambda name, **options: Player(tmp_path / name, "classic", secret="3632", site=SITE, **options)


def crack(player, guesses, code="3632"):
    return player.guess(*MISSES[: guesses - 1], code).choose("Continue")


share = Player.share


def follow(player, message):
    player.flow.do(lambda flow: follow_link(flow, message.split()[-1]))
    return player


def reply(player, message, guesses, name="", code="3632"):
    return share(crack(follow(player, message), guesses, code), name, "Send your result")


def friends(player):
    player.flow.do(lambda flow: flow.go_to_title())
    entries = player.choose("Friends").body.entries
    return [(entry.label, entry.detail) for entry in entries if entry.picture]


def test_share_a_game_and_the_friend_wins_and_shares_back(phone):
    sam, kim = phone("sam"), phone("kim")
    follow(sam, reply(kim, share(crack(sam.choose("Play"), 3), "Sam"), 2, "Kim"))
    assert sam.view.title == "You and Kim"
    assert sam.page_text.splitlines()[:3] == ["Kim wins this one", "The code: 3632", "Kim leads, 1 to 0"]
    boards = [(game.caption, [turn.guess for turn in game.board.turns]) for game in sam.body.blocks[1].games]
    assert boards == [("You: 3", ["1111", "2222", "3632"]), ("Kim: 2", ["1111", "3632"])]
    assert (sam.store.unfinished_matches(), sam.store.past_game_count()) == ([], 1)
    assert "You win this one\n" in kim.page_text
    assert "Send your result" not in kim.button_labels
    reloaded = phone("sam")
    reloaded.flow.do(lambda flow: open_bookmark(flow, sam.flow.bookmark))
    assert reloaded.page_text == sam.page_text


def test_a_match_at_one_code_keeps_its_challenges_apart_and_counts_each_once(phone):
    first, second = sam, kim = phone("sam"), phone("kim")
    sam.choose("Play")
    for sent, answered in (2, 3), (2, 4), (4, 3):
        message = reply(second, share(crack(first, sent)), answered)
        follow(follow(first, message), message)
        first, second = second.choose("Send another"), first
    assert friends(sam) == [("Your friend", "Your friend leads, 2 to 1")]
    assert friends(kim) == [("Your friend", "You lead, 2 to 1")]
    assert kim.choose("Your friend").choose_by_detail("You: 2").page_text.startswith("You win this one")


def test_a_friends_guesses_stay_hidden_until_you_have_finished(phone):
    message = share(crack(phone("sam").choose("Play"), 3), "Sam")
    kim = follow(phone("kim"), message)
    seen = [kim.view, kim.guess("6666").choose("Leave", "End it").view, follow(kim, message).view]
    assert friends(kim) == [("Sam", "Cracked the last code in 3 · your turn")]
    seen += kim.choose("Sam").view, kim.choose("Your turn").view
    assert not [view for view in seen if "2222" in repr(view) or "3632" in repr(view)]
    crack(kim.choose("Replay"), 1)
    assert (kim.page_text.splitlines()[0], friends(kim)) == (
        "Sam cracked it in 3",
        [("Sam", "Cracked the last code in 3")],
    )


def test_your_own_link_is_not_a_friend_even_when_a_reply_quotes_it(phone):
    sam = phone("sam")
    message = share(crack(sam.choose("Play"), 3), "Sam")
    assert follow(sam, message).message_text == "That is your own link. Send it to a friend."
    assert "own link" in follow(sam, message.partition("&")[0]).message_text
    assert friends(sam) == []
    sam.send(Paste(f"{message}\n{reply(phone('kim'), message, 3, 'Kim')}"))
    assert (sam.view.title, sam.page_text.splitlines()[0]) == ("You and Kim", "This one is a draw")
    assert (follow(sam, message).body.blocks[0], sam.message_text) == (
        "That is your own link. Send it to a friend.",
        "",
    )


def test_two_players_of_one_device_may_challenge_each_other(phone):
    family = phone("family")
    message = share(crack(family.choose("Play"), 3), "Ann")
    family.flow.do(lambda flow: new_games.play_as(flow, "Ben"))
    answer = reply(family, message, 2)
    family.flow.do(lambda flow: new_games.play_as(flow, "Ann"))
    assert follow(family, answer).page_text.startswith("Ben wins this one")


def test_the_name_is_asked_for_once_before_anything_is_sent_and_may_be_declined(phone):
    sam = crack(phone("sam").choose("Play"), 1).choose("Share")
    assert (sam.view.title, sam.flow.take_clipboard()) == ("What is your name?", "")
    sending = sam.view.buttons[-1].copies
    assert sam.choose("Share").flow.take_clipboard() == sending != ""
    assert crack(phone("sam").choose("Play"), 1).choose("Share").flow.take_clipboard()


def test_the_first_share_holds_the_name_as_it_is_typed_and_nothing_if_the_name_will_be_refused(phone):
    sam = phone("sam")
    sam.store.switch_to(sam.store.player_named("Kim"))
    sam.store.switch_to(sam.store.player_named(""))
    crack(sam.choose("Play"), 1).choose("Share")
    for refused in "kim", "S" * 21:
        assert sam.fill_in({"Name": refused}).view.buttons[-1].copies == ""
        assert (sam.choose("Share").view.title, sam.flow.take_clipboard()) == ("What is your name?", "")
    sending = sam.fill_in({"Name": "Sam"}).view.buttons[-1].copies
    assert sam.choose("Share").flow.take_clipboard() == sending == sam.share()


def test_a_script_that_sets_a_code_is_asked_nothing(home):
    lines = run_in_process("--ui", "plain", "--board", "classic", typed="M\n3632\nQ\n").stdout.splitlines()
    assert [line for line in lines if line.endswith(":")] == ["Choose:", "Your code:", "Choose:"]


def test_a_reply_to_a_code_that_you_set_is_not_a_game_and_shows_hints(phone):
    teacher = phone("teacher").choose("Friends", "Send a code").set_secret("3632")
    message = share(teacher, "Ms Lee")
    pupil = follow(phone("pupil"), message).choose("Hint")
    assert 'will say "with hints"' in pupil.message_text
    pupil.choose("Give me a hint").wait()
    answer = share(pupil.guess("1111", "3632").choose("Continue"), "Ravi", "Send your result")
    assert friends(pupil) == [("Ms Lee", "Sent you a code")]
    assert "Ravi cracked it in 2\n" in follow(teacher, answer).page_text
    assert "Ravi: 2, with hints" in teacher.page_text
    assert friends(teacher) == [("Ravi", "Cracked the last code in 2, with hints")]


@pytest.mark.parametrize("was_shared_here", [True, False])
def test_a_reply_from_an_earlier_version_is_known_by_its_code(phone, was_shared_here):
    sam = crack(phone("sam").choose("Play"), 3)
    if was_shared_here:
        share(sam, "Sam")
    for used in 2, 2, 4:
        sam.send(Paste(write_challenge(CLASSIC, "3632", Rival("Player 1", used))))
    assert sam.page_text.splitlines()[-5:] == [
        "  This result came without its guesses.",
        "Everyone who played",
        *("Your friend, 2", "You, 3", "Your friend (2), 4"),
    ]


def test_open_yesterdays_shared_daily(phone):
    code = daily_code(CLASSIC, TODAY)
    message = share(crack(phone("sam").choose("Today's code"), 3, code), "Sam")
    assert ("PW" not in message.split("&")[0], find_links(message)[0].result.guesses) == (True, ())
    kim = follow(phone("kim", today=TODAY + timedelta(days=1)), message)
    assert (kim.view.title, kim.message_text) == ("Past daily", "Sam took 3 guesses.")
    assert crack(kim, 2, code).page_text.startswith("You win this one")
    assert kim.score_table("classic") == []


def test_a_daily_from_a_time_zone_ahead_is_never_spoiled_or_played_early(phone):
    code = daily_code(CLASSIC, TODAY)
    sam = crack(phone("sam").choose("Today's code"), 3, code)
    early = follow(phone("early", today=TODAY - timedelta(days=1)), share(sam, "Sam"))
    assert (early.is_at_title, early.store.unfinished_matches()) == (True, [])
    assert early.message_text.startswith("That is the code for 29 Mar 2026, which hasn't come here yet.")
    sam.today += timedelta(days=1)
    sam.flow.do(lambda flow: None)
    kim = follow(phone("kim"), share(sam))
    assert (kim.view.title, crack(kim, 2, code).score_table("classic")[0][1]) == ("Today's code", 2)


def test_a_paste_gives_the_commands_table_and_keeps_the_results_for_your_own_challenge(phone):
    teacher = phone("teacher")
    message = share(crack(teacher.choose("Play"), 3), "Ms Lee")
    pupils = ("Sam", 4), ("", 2), ("Sam", 4)
    answers = [reply(phone(f"pupil {n}"), message, used, name) for n, (name, used) in enumerate(pupils)]
    stranger = share(crack(phone("other").choose("Play"), 1), "Zed")
    chat = "\n".join([*answers, answers[0], answers[1][:-3], stranger])
    friends(teacher)
    teacher.choose("Paste results").fill_in({"Messages": chat}).choose("Show results")
    damaged, heading, table, *_others = teacher.body.blocks
    assert table.rows == (("Your friend", "2"), ("Ms Lee", "3"), ("Sam", "4"), ("Sam (2)", "4"))
    printed = run_in_process("results", "-", typed=chat)
    assert damaged in printed.stderr
    assert damaged.endswith("Its message starts: Pegwise classic 2/10")
    pasted = table._replace(rows=(table.rows[0], *table.rows[2:]))
    assert printed.stdout.split("\n\n")[0].splitlines()[1:] == [*aligned_lines(pasted)]
    assert heading.title.endswith(": 4 results")
    reloaded = phone("teacher")
    reloaded.flow.do(lambda flow: open_bookmark(flow, teacher.flow.bookmark))
    assert reloaded.body == teacher.body
    assert sorted(label for label, _score in friends(teacher)) == ["Sam", "Sam (2)", "Your friend"]


def set_code(teacher):
    return share(teacher.choose("Friends", "Send a code").set_secret("3632"), "Ms Lee")


def test_a_pupil_is_told_who_set_the_code_and_how_to_hand_in(phone):
    pupil = follow(phone("pupil"), set_code(phone("teacher")))
    assert pupil.message_text.startswith("Ms Lee sent this code.")
    assert [*crack(pupil, 2).button_labels][-2:] == ["Send a code", "Send your result"]


def test_a_late_result_and_your_own_link_both_show_everyone(phone):
    teacher = phone("teacher")
    message = set_code(teacher)
    assert follow(teacher, message).view.title == "Send your code"
    for name, used in ("Noor", 4), ("", 3), ("", 2):
        answer = reply(phone(f"pupil {used}"), message, used, name)
        friends(teacher)
        teacher.choose("Paste results").fill_in({"Messages": answer}).choose("Show results")
    everyone = teacher.body.blocks
    assert everyone[1].rows == (("Your friend (2)", "2"), ("Your friend", "3"), ("Noor", "4"))
    assert (follow(teacher, message).body.blocks, teacher.message_text) == (everyone, "")


def test_friends_invites_a_first_friend_and_keeps_a_crowd_behind_one_entry(phone):
    teacher = phone("teacher")
    first = teacher.choose("Friends").body.entries[0]
    assert (first.section, first.label, first.action) == ("Your friends", "Send a code", "Invite")
    message = set_code(teacher.choose("Back"))
    for name in "Ann", "Bob", "Cat", "Dev":
        follow(teacher, reply(phone(name), message, 2, name))
    assert [name for name, _score in friends(teacher)] == ["Dev", "Cat", "Bob"]
    assert not any(entry.action for entry in teacher.body.entries)
    assert teacher.choose("All your friends", "Ann", "Back", "Back").view.title == "Friends"
