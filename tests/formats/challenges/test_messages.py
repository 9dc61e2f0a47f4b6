"""Tails, and finding links in messages and chats."""

from datetime import date
from random import Random
from urllib.parse import quote

import pytest

from pegwise import BadInput, Rules
from pegwise.core.challenges import ChallengeResult
from pegwise.core.game import random_code
from pegwise.core.match import Rival
from pegwise.core.players import Player
from pegwise.formats.challenges.links import Link, challenge_link, daily_link
from pegwise.formats.challenges.messages import find_links, read_link
from pegwise.formats.challenges.results import group_results, read_chat
from pegwise.formats.challenges.tails import daily_result, write_daily_tail, write_with_tail
from pegwise.formats.challenges.texts import read_challenge, write_challenge
from tests.core.test_designs import every_design
from tests.sizes import sized

CLASSIC, DAY, SITE = Rules.named("classic"), date(2026, 3, 29), "https://pwa-games.example/"
KIM = Player("0123456789ab", "Kim")
PLAYED = ChallengeResult("ba9876543210", CLASSIC, "3632", KIM, 3, False, ("1122", "3345", "3632"))
SET = PLAYED._replace(score=None, guesses=())
DAILY = daily_result(CLASSIC, DAY, KIM, 4, True)
# Links that have been sent must go on working: these must never change.
PINNED = {
    "#challenge=PWB-4JJK-K43V-EEYT-EJM6-Y4&R-1GYQMX2L-GC6VFVB5-MM0SKXYN-8JBV1": Link(CLASSIC, PLAYED),
    "#challenge=PWA-4JMY-YK49-N&R-5QQ4LRS8-VKW2W5QP-96YN88HR-SZLVJ": Link(CLASSIC, SET),
    "#daily=classic&day=2026-03-29&R-GJQ54YNM-WDYQDD15-C4Z3": Link(CLASSIC, DAILY, DAY),
}


def test_links_with_tails_never_change():
    written = [challenge_link("", write_with_tail(each)) for each in (PLAYED, SET)]
    assert [*written, daily_link("", CLASSIC, DAY) + write_daily_tail(DAILY, DAY)] == [*PINNED]
    assert [(read_link(text), read_link(text).result.player.name) for text in PINNED] == [
        (link, "Kim") for link in PINNED.values()
    ]
    assert read_challenge(written[0]) == (CLASSIC, "3632", Rival("Kim", 3))


def test_a_lost_game_on_any_board_goes_there_and_back():
    random = Random(3)
    for rules in [Rules.named("12x26"), *[rules for _, rules in every_design()][:: sized(quick=41, soak=1)]]:
        code = random_code(rules, random)
        misses = (guess for _ in range(999) if (guess := random_code(rules, random)) != code)
        guesses = tuple(next(misses, "") for _ in range(rules.guess_limit))
        lost = ChallengeResult("f" * 12, rules, code, Player("0" * 12), len(guesses) + 1, True, guesses)
        assert not all(guesses) or find_links(write_with_tail(lost)) == [Link(rules, lost)]


@pytest.mark.parametrize("text", PINNED)
def test_a_slip_in_a_tail_is_noticed(text):
    for index in range(text.index("&R-") + 3, len(text)):
        slips = (
            text[:index],
            text[:index] + text[index + 1 :],
            text[:index] + "Q7"[text[index] == "Q"] + text[index + 1 :],
        )
        for slip in slips if text[index] != "-" else ():
            with pytest.raises(BadInput, match="cut short or mistyped"):
                read_link(slip)


@pytest.mark.parametrize(("text", "link"), PINNED.items())
def test_a_link_survives_its_journey(text, link):
    whole = SITE + text
    journeys = [
        f"Beat that! {whole}.\nBye",
        f"{whole}&utm_source=chat&ref=x",
        f"{whole}?fbclid=Iw",
        f"https://mail.example/?to={quote(whole, safe='')}&from=x",
        whole.replace("&", "&amp;"),
        whole.replace("=", "=3D"),
        whole.lower(),
        whole.replace("-", "\u2011"),
        whole.replace("-", "-\r\n"),
        *(f"> {whole[:cut]}\n> {whole[cut:]}\n> Bye" for cut in range(len(SITE), len(whole))),
    ]
    assert [journey for journey in journeys if find_links(journey) != [link]] == []


def table(*messages):
    sightings, damaged = read_chat("\n".join(messages))
    return [
        [(each.player.name, each.score) for each in group.results] for group in group_results(sightings)
    ], [each.line for each in damaged]


def old_message(name, marks, speaker="Pupil"):
    text = write_challenge(CLASSIC, "3632", Rival(name, 2))
    return f"[29/03/2026, 10:15] {speaker}: Pegwise classic 2/10\n{marks}\n⚫⚫⚫⚫\nChallenge: {text}"


def test_repeats_are_dropped_and_pupils_who_look_alike_are_not():
    twin = PLAYED._replace(player=Player("00000000000c", "Kim"))
    new = [write_with_tail(each) for each in (SET, PLAYED, twin, PLAYED)]
    sam, nameless = old_message("Sam", "⚪➖➖➖"), old_message("", "⚪➖➖➖", "Al")
    repeats = new[1].partition("&")[0], sam.replace("\n", "\n> "), sam.split()[-1], nameless.split()[-1]
    others = old_message("Sam", "⚫➖➖➖"), old_message("", "⚪➖➖➖", "Bo")
    assert table(*new, sam, nameless, *repeats, *others) == (
        [[("", 2), ("", 2), ("Sam", 2), ("Sam", 2), ("Kim", 3), ("Kim", 3)]],
        [],
    )


def test_two_challenges_with_one_code_stay_apart_and_an_old_text_joins_the_one_before_it():
    other = write_with_tail(PLAYED._replace(challenge="1" * 12))
    found, _damaged = table(write_with_tail(PLAYED), other, old_message("Sam", "⚪➖➖➖"))
    assert found == [[("Kim", 3)], [("Sam", 2), ("Kim", 3)]]


def test_a_daily_without_a_tail_takes_its_name_from_the_chat():
    game = "Pegwise classic 1/10, daily 2026-03-29{}\n⚫⚫⚫⚫"
    signed = f"Pegwise classic 4/10, daily 2026-03-29, with hints\nPlay it: {SITE}{[*PINNED][2]}"
    ann, bob = (
        f"29/03/2026, 10:15 - Ann: {game.format('')}",
        f"Bob: {game.format('')}\nPlay it: #daily=classic",
    )
    found = table(ann, bob, f"> {game.format('')}", f"Cy: {game.format(', replayed')}", signed)
    assert found == ([[("Ann", 1), ("Bob", 1), ("Kim", 4)]], [])


def test_each_damaged_line_is_named_and_ordinary_words_are_not():
    text = write_with_tail(PLAYED)
    lines = "pwned! Is it a PWA? PWA-based", text[:-1], SITE, text[:12], "Hi", "x#challenge=4JJK", text
    assert table(*lines) == ([[("Kim", 3)]], [2, 4, 6])


def test_a_damaged_result_comes_with_the_start_of_its_message():
    cut = write_with_tail(PLAYED)[:-1]
    chat = f"Hi\n[10:15] Al\x1b\u202e: Pegwise classic 3/10\n⚫⚫⚫⚫\nChallenge: {cut}\n[10:16] Bo: {cut}"
    assert read_chat(chat)[1] == [
        (4, "[10:15] Al: Pegwise classic 3/10"),
        (5, f"[10:16] Bo: {cut}"[:48] + "..."),
    ]
