"""The page's own rules, run under Node.js, agree with Python's."""

import json
import shutil
import subprocess
from datetime import date, timedelta
from random import Random

import pytest

from pegwise.browser.templates import named_boards
from pegwise.core.challenges import ChallengeResult
from pegwise.core.daily import daily_code
from pegwise.core.game import random_code
from pegwise.core.marking import mark
from pegwise.core.match import Rival
from pegwise.core.players import Player, player_id
from pegwise.core.rules import NAMED, Rules, could_be_secret
from pegwise.formats.challenges.links import daily_link
from pegwise.formats.challenges.tails import daily_result, write_daily_tail, write_with_tail
from pegwise.formats.challenges.texts import write_challenge
from tests.browser.tab import ROOT

pytestmark = pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
BOARDS = [*NAMED.values()]
NAMES = ["", "Kim", "Zoë", "<b>&amp; $& {name}", "名前 🙂"]
CALL_EACH = """
    const { boards, module, name, cases } = JSON.parse(await new Response(process.stdin).text());
    globalThis.BOARDS = boards;
    const rules = await import(module);
    console.log(JSON.stringify(await Promise.all(cases.map((values) => rules[name](...values)))));
"""


@pytest.fixture(scope="module")
def by_page():
    """Return a function that calls one of rules.js's functions for each case, and returns the results."""
    given = {"boards": named_boards(), "module": (ROOT / "web/app/js/rules.js").as_uri()}

    def call(name, cases):
        command = "node", "--input-type=module", "--eval", CALL_EACH
        text = json.dumps(given | {"name": name, "cases": cases})
        return json.loads(
            subprocess.run(command, input=text.encode(), capture_output=True, check=True).stdout
        )

    return call


def test_marks(by_page):
    random = Random(0)
    pairs = [
        (random_code(rules, random), "".join(random.choices(rules.symbols, k=rules.holes)))
        for rules in BOARDS * 2000
    ]
    assert by_page("mark", pairs) == [[*mark(*pair)] for pair in pairs]


def test_daily_codes(by_page):
    days = [(rules, date(2026, 1, 1) + timedelta(days=later)) for rules in BOARDS for later in range(730)]
    cases = [(rules._asdict(), day.isoformat()) for rules, day in days]
    assert by_page("dailyCode", cases) == [daily_code(*each) for each in days]


def test_random_codes_are_allowed_and_reach_every_code(by_page):
    bulls, junior = NAMED["bulls"], NAMED["junior"]
    assert all(could_be_secret(bulls, code) for code in by_page("randomCode", [[bulls._asdict()]] * 500))
    # Missing one of 64 codes in so many draws has a chance of less than one in 10**30.
    assert len(set(by_page("randomCode", [[junior._asdict()]] * 5000))) == junior.size


def random_challenge(rules, random):
    """Return a challenge's link in one of the forms that are sent, and what the page should read in it."""
    day = random.choice([None, None, date(2026, 3, random.randint(1, 31))])
    code = daily_code(rules, day) if day else random_code(rules, random)
    name, score = random.choice(NAMES), random.choice([0, random.randint(1, rules.guess_limit + 1)])
    hinted, has_tail = bool(score and random.getrandbits(1)), random.getrandbits(1)
    sender = Player(player_id(random.getrandbits(48)), name)
    if has_tail:
        miss = next(guess for guess in iter(lambda: random_code(rules, random), None) if guess != code)
        guesses = (*[miss] * (score - 1), code)[: rules.guess_limit] if score else ()
        challenge = player_id(random.getrandbits(48))
        result = ChallengeResult(challenge, rules, code, sender, score or None, hinted, guesses)
        text = write_with_tail(result, day)
    else:
        text = write_challenge(rules, code, Rival(sender.reported_name, score, hinted) if score else None)
    read = {"board": rules.name, "secret": code, "score": score, "hinted": hinted}
    return f"challenge={text}", read | {"name": name if score or has_tail else ""}


def test_challenges(by_page):
    random = Random(0)
    links, expected = zip(*(random_challenge(rules, random) for rules in BOARDS * 500), strict=True)
    assert by_page("readChallenge", [[link] for link in links]) == [*expected]


def test_a_challenge_with_one_wrong_character_is_left_to_python(by_page):
    random, damaged = Random(1), []
    for rules in BOARDS * 200:
        link, _read = random_challenge(rules, random)
        place = random.choice([place for place in range(13, len(link)) if link[place] != "-"])
        damaged.append([link[:place] + random.choice("2CDF".replace(link[place], "")) + link[place + 1 :]])
    assert by_page("readChallenge", damaged) == [None] * len(damaged)


def test_a_challenge_on_any_other_board_is_left_to_python(by_page):
    others = [
        *map(Rules.named, ("4x6", "12x26", "classic-norepeat", "4x7-colours")),
        Rules.named("classic", 7),
    ]
    links = [[f"challenge={write_challenge(rules, random_code(rules, Random(0)))}"] for rules in others]
    assert by_page("readChallenge", links) == [None] * len(links)


def test_daily_links(by_page):
    day, classic = date(2026, 3, 29), NAMED["classic"]
    dated = daily_link("", classic, day).removeprefix("#")
    tail = write_daily_tail(daily_result(classic, day, Player("0123456789ab", "Kim"), 4, False), day)
    links = ["daily", "daily=junior", dated, dated + tail, dated + tail[:-1], "dailyx"]
    on_the_day = {"board": "classic", "day": "2026-03-29"}
    expected = [{"board": "amiga"}, {"board": "junior"}, on_the_day, on_the_day, None, None]
    assert by_page("readDaily", [[link] for link in links]) == expected
