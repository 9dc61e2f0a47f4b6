"""Python takes over the games that the page has marked, and tells the page which it may mark."""

import json
from datetime import date, timedelta

import pytest

from pegwise.browser.session import Session
from pegwise.core.daily import daily_code
from pegwise.core.match import Origin
from pegwise.core.rules import NAMED
from pegwise.formats.challenges.texts import write_challenge
from pegwise.store import Store

CLASSIC = NAMED["classic"]
CHALLENGE = f"challenge={write_challenge(CLASSIC, '1234')}"


@pytest.fixture
def session(home):
    home.mkdir(exist_ok=True)
    return Session(str(home), "", print, print)


def adopt(session, *guesses, **fields):
    """Give the session a journal entry, and return the heading that it then shows."""
    entry = {"board": "classic", "secret": "1234", "link": "", "match_id": "a" * 24, "played": 0}
    session.adopt(json.dumps(entry | {"day": str(date.today()), "guesses": guesses} | fields))
    return json.loads(session.frame())["name"]


def open_games(home):
    return [[turn.guess for turn in saved.match.game.turns] for saved in Store(home).unfinished_matches()]


@pytest.mark.parametrize("link", ["", CHALLENGE])
def test_each_guess_is_played_once_however_often_it_is_adopted(home, session, link):
    for guesses in (), ("1122",), ("1122", "3344"), ("1122",):
        adopt(session, *guesses, link=link)
    adopt(Session(str(home), "", print, print), "1122", "3344", link=link)
    assert open_games(home) == [["1122", "3344"]]


def test_a_game_from_play_enters_the_score_table(home, session):
    adopt(session, "1122", "1234")
    assert [score.total for score in Store(home).score_table(CLASSIC)] == [2]


def test_guesses_that_the_page_did_not_know_of_still_count(home, session):
    adopt(session, "1122", "3344", link=CHALLENGE)
    adopt(session, "5566", link=CHALLENGE, played=1)
    assert open_games(home) == [["1122", "3344", "5566"]]


def test_a_finished_challenge_takes_no_more_guesses(home, session):
    adopt(session, "1122", "3344", "1234", link=CHALLENGE)
    adopt(session, "1234", link=CHALLENGE)
    assert [len(match.game.turns) for match in Store(home).ended_matches(9)] == [3]


@pytest.mark.parametrize(("days_late", "origin"), [(0, Origin.DAILY), (1, Origin.DAILY_REPLAY)])
def test_a_daily_counts_if_the_page_opened_it_on_its_day(home, session, days_late, origin):
    day = date.today() - timedelta(days=3)
    code, link = daily_code(CLASSIC, day), f"daily=classic&day={day}"
    adopt(session, code, secret=code, link=link, day=str(day + timedelta(days=days_late)))
    assert [saved.match.origin for saved in Store(home).daily_attempts(day, day)] == [origin]
    assert Store(home).streaks()[1] == (origin is Origin.DAILY)


@pytest.mark.parametrize(
    "damage", [{"board": "none"}, {"secret": "99"}, {"day": 7}, {"link": 5}, {"guesses": [None]}]
)
def test_a_damaged_entry_saves_nothing_and_the_game_goes_on(home, session, damage):
    adopt(session, "1122", **damage)
    session.adopt("[]")
    adopt(session, "3344", link=CHALLENGE)
    assert open_games(home) == [["3344"]]


def test_a_preview_has_the_secret_only_of_a_saved_game(session):
    assert json.loads(session.previews())["frames"]["key:G"]["early"]["secret"] == ""
    adopt(session, "1122")
    early = json.loads(session.previews())["frames"]["key:R"]["early"]
    assert (early["secret"], early["match_id"], early["played"]) == ("1234", "a" * 24, 1)
    assert early["statuses"] == [f"Guess {number} of 10" for number in range(3, 11)]


def test_the_page_is_told_of_every_code_that_it_must_not_start_again(session):
    today = date.today()
    adopt(session, "1234", link=CHALLENGE)
    adopt(session, "6543", secret="6543", match_id="b" * 24)  # a friend may send this one back
    code = daily_code(CLASSIC, today)
    adopt(session, code, secret=code, link=f"daily=classic&day={today}")
    previews = json.loads(session.previews())
    codes = {f"challenge classic {each}" for each in ("1234", "6543", code)}
    assert set(previews["known"]) == {*codes, f"daily classic {today}"}
    assert set(previews["known"]) & set(previews["frames"]) == {f"daily classic {today}"}
    assert previews["frames"][f"daily classic {today}"]["early"] is None


def test_the_empty_boards_are_drawn_again_only_when_they_would_differ(session):
    def empty_board():
        return json.loads(session.previews())["frames"]["daily classic"]

    first = empty_board()
    adopt(session, "1122")
    assert empty_board() == first  # a new drawing would have a new match's id
    adopt(session, "1234")
    assert (first["early"]["explains_marks"], empty_board()["early"]["explains_marks"]) == (True, False)


def test_the_rest_of_a_game_that_is_no_longer_saved_is_no_new_game(home, session):
    adopt(session, "1234", played=3)
    assert Store(home).score_table(CLASSIC) == []


@pytest.mark.parametrize("help_", ["warns", "counts_codes"])
def test_the_page_marks_nothing_for_a_player_who_wants_help_with_each_guess(home, session, help_):
    Store(home).save_settings(**{help_: "on"})
    assert not any(frame["early"] for frame in json.loads(session.previews())["frames"].values())
