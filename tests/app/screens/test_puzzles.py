"""Puzzles: their levels, their endings and the tally."""

import pytest

from pegwise import Rules
from pegwise.app.screens.referee import Referee
from pegwise.app.view.page import lines_of
from pegwise.coach import answers
from pegwise.core.match import Difficulty, Match, Origin
from tests.support import Player, StandInCoach

ANSWER = "21111"  # of the stand-in's puzzle


class RealCoach(StandInCoach):
    answer = staticmethod(answers.answer)


def puzzling(home, level="1"):
    return Player(home).type(f"p{level}").wait()


def labels(player):
    return [button.label for button in player.view.buttons]


def test_a_puzzle_has_its_level_one_guess_and_hints_that_are_facts(home):
    player = puzzling(home, "3")
    assert (player.view.title, player.coach.asked[0].level) == ("Hard puzzle on Amiga", Difficulty.HARD)
    assert (len(player.body.turns), player.body.columns) == (1, 2)
    player.type("??").wait().type("?").wait()
    assert [asked.facts_only for asked in player.coach.asked[1:]] == [True] * 2
    assert player.guess(ANSWER).view.message.heading == "Solved!"
    assert player.type("{Esc}").at_title
    assert player.table() == player.store.records() == []
    assert not any(player.store.tally().values())


def test_solving_adds_to_the_tally_and_leads_to_the_next_of_that_level(home):
    player = puzzling(home, "2").guess(ANSWER)
    assert "1 medium puzzle unaided" in player.says
    assert player.type("{Enter}").wait().view.title == "Medium puzzle on Amiga"
    assert "2 medium puzzles unaided" in player.guess(ANSWER).says
    details = [entry.detail for entry in Player(home).type("p").body.entries]
    assert ["2 solved" in detail for detail in details] == [False, True, False, False]


def test_a_wrong_answer_is_told_what_it_contradicts_also_after_a_resume(home):
    puzzling(home)
    player = Player(home).type("r").guess("22222")
    assert player.view.message.words == (
        "22222 doesn't fit guess 1. If it were the code, guess 1 would get no marks. "
        "It got 4 exact, 0 misplaced."
    )
    assert player.body.lit_columns == (0,)
    assert ANSWER not in repr(player.view)


def test_a_second_try_keeps_the_notes_and_is_not_counted(home):
    player = puzzling(home).type("*3*").guess("22221").type("{Enter}")
    assert (len(player.body.turns), player.body.notes.code) == (1, {"3": False})
    assert player.guess(ANSWER).view.message.heading == "Solved!"
    assert not any(player.store.tally().values())


def test_there_is_no_second_try_once_the_solution_is_seen(home):
    player = puzzling(home).guess("22222")
    assert "Try again" in labels(player)
    assert player.type("w").wait().view.title == "Solution"
    assert "Try again" not in labels(player.type("{Esc}"))
    assert player.body.code == ANSWER


def test_giving_up_goes_through_the_solution_step_by_step(home):
    player = Player(home, "classic", coach=RealCoach()).type("p1").wait()
    (saved,) = player.store.unfinished()
    secret = saved.match.game.secret
    assert not player.type("!{Enter}").body.code
    assert player.wait().view.message.heading
    while labels(player)[-1] == "Next":
        assert not player.body.code
        player.type("{Enter}")
    assert player.says.endswith(f"The code is {secret}.")
    assert labels(player.type("{Enter}"))[-1] == "Next puzzle"
    assert player.body.code == secret
    assert player.store.unfinished() == []


def test_the_code_is_shown_if_the_coach_cannot_give_the_solution(home):
    player = puzzling(home)
    player.coach.failing = True
    assert "couldn't answer" in player.type("!{Enter}").wait().says
    assert player.body.code == ANSWER


def test_a_shared_puzzle_has_its_marks_and_not_its_answer(home):
    text = puzzling(home).guess(ANSWER).type("s").flow.take_clipboard()
    assert text.endswith("\n1. 11111: 4 exact, 0 misplaced")
    assert "Easy puzzle on Amiga" in text
    assert ANSWER not in text


@pytest.mark.parametrize("ending", ["3632{Enter}", "1111{Enter}w", "!{Enter}"])
def test_a_puzzle_saved_with_no_level_ends_well(home, ending):
    rules = Rules.named("classic")._replace(guess_limit=2)
    match = Match(rules, ("Ann",), Origin.PUZZLE).with_secret("3632").with_guess("3633")
    Player(home).flow.do(lambda flow: Referee(flow, match).start())
    player = Player(home).type("r")
    assert player.view.title == "Puzzle on Classic"
    if player.type(ending).wait().view.title == "Solution":
        player.type("{Enter}")
    assert player.body.code == "3632"
    assert player.type("{Enter}").wait().view.title == "Easy puzzle on Classic"


def test_a_board_that_is_too_small_for_a_level_says_so(home):
    player = Player(home, "junior", coach=RealCoach()).type("p")
    assert player.body.entries[3].detail == "Not on a board this small."
    assert "This board is too small for fiendish puzzles" in player.type("4").wait().says
    assert (player.view.title, player.view.status) == ("Puzzles", "Junior")


def test_a_board_found_to_have_none_of_a_level_says_so(home):
    player = Player(home, "2x2", coach=RealCoach()).type("p2").wait()
    assert "too small for medium puzzles" in player.body.blocks[0]
    assert player.type("{Enter}").view.title == "Puzzles"


def test_a_large_board_says_that_it_has_no_puzzles(home):
    player = Player(home, "8x8").type("p")
    assert player.at_title
    assert "10,000,000" in player.says


def test_the_instructions_give_the_boards_guess_limit_and_not_the_puzzles(home):
    player = puzzling(home)
    assert "in 12 guesses" in player.type("{F1}").body.blocks[0]
    player.type("{Esc}!{Enter}").wait()
    assert player.view.title == "Solution"
    assert "in 12 guesses" in player.type("{F1}").body.blocks[0]


def test_empty_holes_are_played_as_blanks_only_after_a_warning_each_time(home):
    player = puzzling(home).type("2111")
    for _ in range(2):
        assert player.type("{Enter}").body.blocks == (
            "Your answer would be 21110. If it is wrong, this puzzle won't count as solved.",
        )
        assert player.type("{Esc}").column == "2111."
    assert player.type("{Enter}{Enter}").body.turns[-1].guess == "21110"


def played_in_turn(home, level, outcomes):
    """The next level after each puzzle: solved, hinted, wrong and then right, or given up."""
    player, levels = Player(home, "classic", coach=RealCoach()).type(f"p{level}").wait(), ""
    for outcome in outcomes:
        secret = player.store.unfinished()[0].match.game.secret
        if outcome == "h":
            player.type("?").wait().type("?").wait()
        elif outcome == "w":
            player.guess("1111" if secret != "1111" else "2222").type("{Enter}")
        if outcome == "g":
            player.type("!{Enter}").wait().type("{Esc}")
        else:
            player.guess(secret)
        levels += player.type("{Enter}").wait().view.title[0]
    return levels


@pytest.mark.parametrize(
    ("level", "outcomes", "levels"),
    [(1, "ssssss", "EEMMMH"), (2, "sshsss", "MMMMMH"), (3, "wgwhgg", "HMMEEE"), (4, "sss", "FFF")],
)
def test_the_next_puzzle_follows_the_player(home, level, outcomes, levels):
    assert played_in_turn(home, level, outcomes) == levels


def test_the_list_of_levels_offers_the_players_own_on_each_board(home):
    played_in_turn(home, 1, "sss")
    assert labels(Player(home, "lock").type("p"))[-1] == "Next puzzle: easy"
    assert Player(home, "classic").type("pn").wait().view.title == "Medium puzzle on Classic"


def test_a_front_end_that_can_print_makes_a_sheet_of_the_commands_puzzles(home):
    player = Player(home, "lock", coach=RealCoach())
    assert player.type("ps").view.title == "Puzzles"
    player.flow.can_print = True
    (sheet,) = player.type("s2").wait().body.blocks
    first = sheet.puzzles[0].seed
    assert sheet.puzzles == tuple(
        answers.worked_puzzle(Rules.named("lock"), Difficulty.MEDIUM, first + n) for n in range(6)
    )
    assert "Puzzle 6:" in lines_of(sheet)
    assert player.view.buttons[-1].prints
