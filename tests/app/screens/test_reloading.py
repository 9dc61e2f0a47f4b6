"""A reload returns to the screen that the player was on."""

import pytest

from pegwise.app.flow.clipboard import Delivery
from pegwise.app.screens.links import return_to
from pegwise.app.view.board import Board
from pegwise.app.view.events import Paste
from pegwise.core.match import Rival
from pegwise.core.rules import AMIGA
from pegwise.formats.challenges.texts import write_challenge
from tests.support import MATCH, Player

WON = "g11111{Enter}22222{Enter}12344{Enter}{Enter}"
SET = "2Ann{Enter}Bob{Enter}1{Enter}"
WAYS = {
    "a door": "o",
    "a door, by the arrows": "{Up}{Enter}",
    "a form behind a door": "o{Down}{Enter}",
    "the calendar, a month back": "y{Left}",
    "a game with no guess": "g",
    "a daily with half a guess": "d1{Down}3",
    "a game with half a guess": "g11111{Enter}{Right}23",
    "the instructions over a game": "g11111{Enter}{F1}",
    "the result card": WON,
    "its board": WON + "b",
    "its review": WON + "v",
    "a forfeited daily": "d11111{Enter}{Esc}xd",
    "a code to send": "m12345{Enter}",
    "a match before its first code": SET,
    "the hand-over": SET + "12345{Enter}",
    "after the hand-over": SET + "12345{Enter}{Enter}",
    "a match's finished board": SET + "12345{Enter}{Enter}12345{Enter}",
    "a match's last board": MATCH.removesuffix("{Enter}" * 3),
    "a match's result": MATCH.removesuffix("{Enter}" * 2),
    "a match's score table": MATCH.removesuffix("{Enter}"),
    "another board's scores": WON + "{Enter}b2g1234{Enter}{Esc}{Enter}s{Right}",
    "a puzzle's wrong answer": "p1 55555{Enter}",
    "a solution": "p1 55555{Enter}w ",
    "a lesson": "nc{Right}",
}


def seen(player):
    view = player.wait().view._replace(scene=0)
    return view._replace(body=view.body._replace(game="", cursor=0)) if isinstance(view.body, Board) else view


def reloaded(home, bookmark):
    player = Player(home, secret="12344")
    player.flow.do(lambda flow: return_to(flow, bookmark))
    return player


@pytest.mark.parametrize("way", WAYS)
def test_a_reload_shows_the_same_screen_and_changes_no_game(home, way):
    player = Player(home, secret="12344")
    for keys in WAYS[way].split(" "):  # a space waits for the coach
        player.type(keys).wait()
    before, games = seen(player), (player.store.unfinished(), player.store.results())
    after = reloaded(home, player.flow.bookmark)
    assert not player.at_title
    assert seen(after) == before
    assert (after.store.unfinished(), after.store.results()) == games


def test_a_question_is_not_asked_again_and_so_is_never_answered_by_accident(home):
    player = Player(home, secret="12344").type("g11111{Enter}11111{Enter}")
    after = reloaded(home, player.flow.bookmark)
    assert (player.view.title, after.column, len(after.body.turns)) == ("The same guess again?", "11111", 1)


@pytest.mark.parametrize(
    "bookmark", ["", "0123abc", '[["match", "nowhere"], ["Press", "g"]]', '[[], ["Nod"]]']
)
def test_another_versions_bookmark_leads_to_the_title(home, bookmark):
    assert reloaded(home, bookmark).at_title


def test_a_reload_shares_nothing_again(home):
    player = Player(home, secret="12344").type(WON + "s")
    player.flow.report_delivery(player.flow.take_clipboard(), Delivery.FAILED)
    after = reloaded(home, player.flow.bookmark).wait()
    assert ("Cracked in 3!" in after.reads, after.flow.take_clipboard()) == (True, "")


def test_a_reload_keeps_the_friend_whose_link_was_opened_last(home):
    player = Player(home).send(Paste(write_challenge(AMIGA, "12344", Rival("Bo", 5)))).guess("11111", "12344")
    player.send(Paste(write_challenge(AMIGA, "12344", Rival("Cy", 1))))
    assert "Cy took 1 guess. Cy wins." in reloaded(home, player.flow.bookmark).reads.splitlines()
