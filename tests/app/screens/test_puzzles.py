"""Puzzles: their levels, their endings and the tally."""

import pytest

from pegwise import Rules
from pegwise.app.screens.referee import Referee
from pegwise.app.screens.reopening import open_bookmark
from pegwise.app.view.events import Paste
from pegwise.app.view.page import lines_of
from pegwise.coach import answers
from pegwise.core.match import Difficulty, Match, Origin
from tests.app.real_coach import RealCoach
from tests.support import Player

ANSWER = "21111"  # of the stand-in's puzzle


def start_puzzle(home, level="Easy"):
    return Player(home).choose("Puzzles", level).wait()


def test_a_puzzle_has_its_level_one_guess_and_hints_that_are_facts(home):
    player = start_puzzle(home, "Hard")
    assert (player.view.title, player.coach.asked[0].level) == ("Hard puzzle on Amiga", Difficulty.HARD)
    assert (len(player.body.turns), player.body.columns) == (1, 2)
    player.choose("Hint", "Hint").wait().choose("Hint").wait()
    assert [asked.is_puzzle for asked in player.coach.asked[1:]] == [True] * 2
    assert player.guess(ANSWER).page_text.startswith("Solved!")
    assert "You had a hint, so it doesn't add to your count" in player.page_text
    assert player.choose("Back").view.title == "Puzzles"
    assert player.score_table() == player.store.records() == []
    assert not any(player.store.solved_puzzle_counts().values())


def test_solving_adds_to_the_tally_and_leads_to_the_next_of_that_level(home):
    player = start_puzzle(home, "Medium").guess(ANSWER)
    assert "solved 1 puzzle at this level" in player.page_text
    assert player.choose("Next puzzle").wait().view.title == "Medium puzzle on Amiga"
    assert "solved 2 puzzles at this level" in player.guess(ANSWER).page_text
    tallies = [entry.end for entry in Player(home).choose("Puzzles").body.entries]
    assert tallies == ["0 solved", "2 solved", "0 solved", "0 solved"]


def test_a_wrong_answer_is_told_what_it_contradicts_also_after_a_resume(home):
    start_puzzle(home)
    player = Player(home).choose("Continue").guess("22222")
    assert player.view.message.words == (
        "The code can't be 22222. If 22222 were the code, guess 1 would have earned no marks. "
        "But it earned four black marks."
    )
    assert player.body.lit_columns == (0,)
    assert ANSWER not in repr(player.view)


def test_a_second_try_keeps_the_notes_and_says_why_it_is_not_counted(home):
    player = start_puzzle(home).choose("Notes").type("3").choose("Close notes")
    player.guess("22221").choose("Try again")
    assert (len(player.body.turns), player.body.notes.code) == (1, {"3": False})
    assert player.guess(ANSWER).page_text.startswith("Solved!")
    assert "This wasn't your first try, so it doesn't add to your count" in player.page_text
    assert not any(player.store.solved_puzzle_counts().values())


def test_there_is_no_second_try_once_the_solution_is_seen(home):
    player = start_puzzle(home).guess("22222")
    assert "Try again" in player.button_labels
    assert player.choose("Solution").wait().view.title == "Solution"
    assert "Try again" not in player.choose("Back").button_labels
    assert player.body.code == ANSWER


def test_giving_up_goes_through_the_solution_step_by_step(home):
    player = Player(home, "classic", coach=RealCoach()).choose("Puzzles", "Easy").wait()
    (saved,) = player.store.unfinished_matches()
    secret = saved.match.game.secret
    assert not player.choose("Give up", "Show me").body.code
    assert player.wait().view.message.heading
    while player.button_labels[-1] == "Next":
        assert not player.body.code
        player.choose("Next")
    assert player.message_text.endswith(f"The code is {secret}.")
    assert player.choose("Finish").button_labels[-1] == "Next puzzle"
    assert player.body.code == secret
    assert player.store.unfinished_matches() == []


def test_the_code_is_shown_if_the_coach_cannot_give_the_solution(home):
    player = start_puzzle(home)
    player.coach.failing = True
    assert "couldn't answer" in player.choose("Give up", "Show me").wait().message_text
    assert player.body.code == ANSWER


def test_a_shared_puzzle_has_its_marks_and_not_its_answer(home):
    text = start_puzzle(home).guess(ANSWER).choose("Share").flow.take_clipboard()
    assert text.endswith("\n1. 11111: 4 exact, 0 misplaced")
    assert "Easy puzzle on Amiga" in text
    assert ANSWER not in text


def test_a_shared_puzzle_can_be_pasted_into_the_assistant(home):
    text = start_puzzle(home).guess(ANSWER).choose("Share").flow.take_clipboard()
    player = Player(home).choose("Friends", "Assistant", "Start").wait().send(Paste(text))
    assert player.choose("Use it").body.turns == (("11111", (4, 0)),)


ENDINGS = {
    "solved": lambda player: player.guess("3632"),
    "missed": lambda player: player.guess("1111").choose("Solution"),
    "given up": lambda player: player.choose("Give up", "Show me"),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_puzzle_saved_with_no_level_ends_well(home, ending):
    rules = Rules.named("classic")._replace(guess_limit=2)
    match = (
        Match(rules, (Player(home).store.player_named("Ann"),), Origin.PUZZLE)
        .with_secret("3632")
        .with_guess("3633")
    )
    Player(home).flow.do(lambda flow: Referee(flow, match).start())
    player = Player(home).choose("Continue")
    assert player.view.title == "Puzzle on Classic"
    if ENDINGS[ending](player).wait().view.title == "Solution":
        player.choose("Finish")
    assert "3632" in (player.page_text if ending == "solved" else player.message_text)
    assert player.choose("Next puzzle: Easy").wait().view.title == "Easy puzzle on Classic"


def test_a_board_that_is_too_small_for_a_level_says_so(home):
    player = Player(home, "junior", coach=RealCoach()).choose("Puzzles")
    assert player.body.entries[3].detail == "Not on a board this small."
    assert "This board is too small for the Fiendish level" in player.choose("Fiendish").wait().message_text
    assert (player.view.title, player.view.status) == ("Puzzles", "Junior")


def test_a_board_found_to_have_none_of_a_level_says_so(home):
    player = Player(home, "2x2", coach=RealCoach()).choose("Puzzles", "Medium").wait()
    assert "too small for the Medium level" in player.body.blocks[0]
    assert player.type("{Enter}").view.title == "Puzzles"


def test_a_large_board_says_that_it_has_no_puzzles(home):
    player = Player(home, "8x8").choose("Puzzles")
    assert player.is_at_title
    assert "10,000,000" in player.message_text


def test_the_instructions_give_the_boards_guess_limit_and_not_the_puzzles(home):
    player = start_puzzle(home)
    assert "in 12 guesses" in player.choose("Instructions").body.blocks[0]
    player.choose("Back", "Give up", "Show me").wait()
    assert player.view.title == "Solution"
    assert "in 12 guesses" in player.type("{F1}").body.blocks[0]


def test_empty_holes_are_played_as_blanks_only_after_a_warning_each_time(home):
    player = start_puzzle(home).type("2111")
    for _ in range(2):
        assert player.choose("Done").body.blocks == (
            "Your answer would be 21110. If it is wrong, this puzzle won't count as solved.",
        )
        assert player.choose("Go back").draft_text == "2111."
    assert player.choose("Done", "Play it").body.turns[-1].guess == "21110"


def play_puzzles(home, level, outcomes):
    """Play a puzzle for each word of `outcomes`, and return the level offered after each, as words."""
    player, levels = Player(home, "classic", coach=RealCoach()).choose("Puzzles", level).wait(), []
    for outcome in outcomes.split():
        secret = player.store.unfinished_matches()[0].match.game.secret
        match outcome:
            case "solved":
                player.guess(secret)
            case "hinted":
                player.choose("Hint").wait().choose("Hint").wait().guess(secret)
            case "retried":
                player.guess("1111" if secret != "1111" else "2222").choose("Try again").guess(secret)
            case "abandoned":
                player.choose("Give up", "Show me").wait().choose("Back")
        levels.append(player.choose_main_button().wait().view.title.split()[0])
    return " ".join(levels)


@pytest.mark.parametrize(
    ("level", "outcomes", "levels"),
    [
        ("Easy", "solved solved solved solved solved solved", "Easy Easy Medium Medium Medium Hard"),
        ("Medium", "solved solved hinted solved solved solved", "Medium Medium Medium Medium Medium Hard"),
        ("Hard", "retried abandoned retried hinted abandoned abandoned", "Hard Medium Medium Easy Easy Easy"),
        ("Fiendish", "solved solved solved", "Fiendish Fiendish Fiendish"),
    ],
)
def test_the_next_puzzle_follows_the_player(home, level, outcomes, levels):
    assert play_puzzles(home, level, outcomes) == levels


def test_the_list_of_levels_offers_the_players_own_on_each_board(home):
    play_puzzles(home, "Easy", "solved solved solved")
    assert [entry.label for entry in Player(home, "lock").choose("Puzzles").body.entries if entry.action] == [
        "Easy"
    ]
    player = Player(home, "classic").choose("Puzzles")
    tallies = [(entry.end, entry.action) for entry in player.body.entries[:2]]
    assert tallies == [("3 solved", ""), ("0 solved", "Start")]
    assert player.type("{Enter}").wait().view.title == "Medium puzzle on Classic"


def test_a_front_end_that_can_print_makes_a_sheet_of_the_commands_puzzles(home):
    player = Player(home, "lock", coach=RealCoach())
    assert player.choose("Puzzles").type("s").view.title == "Puzzles"  # the sheet's key does nothing yet
    player.flow.can_print = True
    (sheet,) = player.type("s").choose("Medium").wait().body.blocks
    first = sheet.puzzles[0].seed
    assert sheet.puzzles == tuple(
        answers.worked_puzzle(Rules.named("lock"), Difficulty.MEDIUM, first + n) for n in range(6)
    )
    assert "Puzzle 6:" in lines_of(sheet)
    assert player.view.buttons[-1].prints
    assert player.type("{Enter}").message_text.startswith("If nothing opened")
    reloaded = Player(home, coach=RealCoach())
    reloaded.flow.do(lambda flow: open_bookmark(flow, player.flow.bookmark))
    assert reloaded.wait().body.blocks == (sheet,)
