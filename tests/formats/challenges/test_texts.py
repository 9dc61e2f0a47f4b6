import string
from random import Random

import pytest

from pegwise import Rules
from pegwise.core.errors import BadBoard, BadChallenge
from pegwise.core.match import Rival
from pegwise.core.rules import code_at
from pegwise.formats.challenges.links import Link, challenge_link, daily_link
from pegwise.formats.challenges.messages import find_links, read_link, read_whole_challenge
from pegwise.formats.challenges.texts import find_challenge, read_challenge, write_challenge
from tests.core.test_designs import every_design
from tests.sizes import sized

# Texts that have been sent must go on working: these must never change.
PINNED = [
    ("amiga", "10203", "PWA-3TNK-KCWH-FRV"),
    ("amiga", "11111", "PWA-43DN-6JW9-7RV"),
    ("classic", "3632", "PWA-4JMY-YK49-N"),
    ("bulls", "0427", "PWA-6PE4-H6NR-7C"),
    ("super-norepeat", "81726", "PWA-AH9X-RK72-FE"),
    ("3x2", "AAA", "PWA-4M7C-9XN6"),
    ("12x26", "PEGWISEPEGWI", "PWA-XEXH-A772-DJJP-DJ3H-NVV"),
    ("12x26-norepeat", "ZYXWVUTSRQPO", "PWA-3RMN-KYXE-M2ND-MHVR-XKR"),
]
PINNED_B = [
    ("lock", 10, "042", None, "PWB-CTFR-C99M-X6E"),
    ("classic", 6, "3632", None, "PWB-49EP-9PNM-WDT"),
    ("amiga", 12, "10203", Rival("Ann", 5, False), "PWB-7DMJ-34E6-D9W4-DE79-ER2"),
    ("amiga-norepeat", 12, "10234", None, "PWB-CE9E-9X6K-WY9X"),
    ("bulls-nozero", 10, "1027", Rival("李明", 11, True), "PWB-642F-AXXW-DV6H-964T-V6ER-DHNN"),
]
TEXTS = [pinned[-1] for pinned in PINNED + PINNED_B]


@pytest.mark.parametrize(("board", "code", "text"), PINNED)
def test_challenge_texts_never_change(board, code, text):
    assert write_challenge(Rules.named(board), code) == text
    assert read_challenge(text) == (Rules.named(board), code, None)


def test_every_letter_board_goes_there_and_back_with_no_look_alikes():
    random = Random(1)
    for length in range(3, 13):
        for letters in sized(quick=(2, length, 26), soak=range(2, 27)):
            for ending in ["", "-norepeat"][: 1 + (letters >= length)]:
                rules = Rules.named(f"{length}x{letters}{ending}")
                for index in (0, rules.size - 1, random.randrange(rules.size)):
                    text = write_challenge(rules, code_at(rules, index))
                    assert read_challenge(text) == (rules, code_at(rules, index), None)
                    assert not set(text) & set("0OQ1ILZ5SG8BU")


@pytest.mark.parametrize("text", sized(quick=[TEXTS[2], TEXTS[-3]], soak=TEXTS))
def test_every_single_slip_is_refused(text):
    bare = text.replace("-", "")
    keys = string.ascii_uppercase + string.digits
    slips = set()
    for index in range(len(bare)):
        slips |= {bare[:index] + key + bare[index + 1 :] for key in [*keys, ""]}
        slips |= {bare[:index] + key + bare[index:] for key in keys}
        slips.add(bare[:index] + bare[index : index + 2][::-1] + bare[index + 2 :])
    for slip in slips - {bare}:
        with pytest.raises(BadChallenge):
            read_challenge(slip)


def test_case_and_stray_spaces_do_not_matter():
    assert read_challenge(f"  {' '.join(TEXTS[2].lower())}\n") == read_challenge(TEXTS[2])


def test_a_challenge_is_found_in_a_message_and_a_guess_is_not_taken_for_one():
    assert find_challenge(f"Pegwise classic 4/10\n⚫⚫➖➖\nChallenge: {TEXTS[2]}. Have fun!") == TEXTS[2]
    assert find_challenge("PWABCDEFGHIJ") is None


@pytest.mark.parametrize(("board", "limit", "code", "rival", "text"), PINNED_B)
def test_version_b_texts_never_change(board, limit, code, rival, text):
    challenge = Rules.named(board)._replace(guess_limit=limit), code, rival
    assert (write_challenge(*challenge), read_challenge(text)) == (text, challenge)


def test_every_board_goes_there_and_back_with_any_limit_and_result():
    random = Random(2)
    names = ["A", "Zoë", "<b>=1</b>", "محمد", "👩\u200d🚀", "\U00020000" * 20]
    for _, usual in list(every_design())[:: sized(quick=7, soak=1)]:
        rules = usual._replace(guess_limit=random.randint(1, 25))
        rival = Rival(random.choice(names), random.randint(1, rules.guess_limit + 1), random.random() < 0.5)
        challenge = rules, code_at(rules, random.randrange(rules.size)), random.choice([rival, None])
        assert read_challenge(write_challenge(*challenge)) == challenge


def test_a_name_that_would_steer_a_terminal_is_refused(monkeypatch):
    with monkeypatch.context() as forger:
        forger.setattr("pegwise.formats.challenges.texts.read_name", str)
        text = write_challenge(Rules.named("lock"), "042", Rival("\x1b[2J", 3))
    with pytest.raises(BadChallenge):
        read_challenge(text)


@pytest.mark.parametrize("text", [TEXTS[2], TEXTS[-1]])
@pytest.mark.parametrize(
    "message",
    [
        lambda text: f"Beat that! {challenge_link('https://pwa-games.example/pegwise/#daily', text)}.",
        lambda text: f"https://mail.example/?to=https%3A%2F%2Fhost%2F%23challenge%3D{text}&from=x",
        lambda text: f"Try {text.replace('-', chr(0x2011))} - it's hard",
        lambda text: "Try " + text.replace("-", "-\n") + " today",
        lambda text: f"Try {text.replace('-', '').lower()}!",
    ],
)
def test_a_challenge_survives_its_journey(message, text):
    assert read_challenge(message(text)) == read_challenge(text)
    assert find_links(message(text)) == [read_whole_challenge(text)]


def test_a_mistyped_challenge_in_a_link_is_called_mistyped():
    with pytest.raises(BadChallenge, match="Check each character"):
        read_challenge(challenge_link("https://pwa-games.example/", TEXTS[-1][:-2]))


def test_links_open_what_they_were_made_for():
    site, amiga, lock = "https://host/folder/", Rules.named("amiga"), Rules.named("lock")
    assert [daily_link(site, amiga), daily_link(site, lock)] == [f"{site}#daily", f"{site}#daily=lock"]
    assert [read_link("#daily"), read_link("daily=lock.")] == [Link(amiga), Link(lock)]
    assert read_link(challenge_link(site, TEXTS[-1])) == read_whole_challenge(TEXTS[-1])
    assert read_link(site) is read_link("#top") is None
    with pytest.raises(BadBoard):
        read_link("#daily=chess")
