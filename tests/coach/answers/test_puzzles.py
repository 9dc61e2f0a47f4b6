import pytest

from pegwise.coach import answers, reasoning
from pegwise.coach.values.puzzles import NoPuzzle
from pegwise.coach.values.questions import AskPuzzle
from pegwise.coach.values.steps import techniques_up_to
from pegwise.core.errors import BadBoard
from pegwise.core.marking import read_turns
from pegwise.core.match import Difficulty
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling
from pegwise.engine import solver
from tests.coach.answers.brute_force import codes_that_fit, parse_turns
from tests.sizes import sized

LEVELS = list(Difficulty)
BOARDS = ["classic", "4x9-norepeat", "5x3", "5x6-digits-distinct-nozero", "4x5-colours-blanks"]
BOARDS_AND_SEEDS = list(zip(BOARDS, [0, 1, -7, 2, 10**30], strict=True))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("board", "seed"), sized(quick=BOARDS_AND_SEEDS[2:], soak=BOARDS_AND_SEEDS))
def test_one_code_is_left_and_its_hardest_step_has_the_level(board, seed, level):
    rules = Rules.named(board)
    ((turns, answer),) = answers.answer(AskPuzzle(rules, seed, level))
    assert codes_that_fit(rules, read_turns(rules, turns)) == {answer}
    assert len({answer, *(turn.guess for turn in turns)}) == len(turns) + 1
    levels = [step.technique.difficulty for step in answers.explain(Spelling(rules), turns)]
    assert max(levels, key=LEVELS.index) is level


@pytest.mark.parametrize("board", ["7x10", "2x26", "12x2", "3x3-norepeat", "8x8-norepeat"])
def test_boards_of_extreme_shapes_have_easy_puzzles(board):
    rules = Rules.named(board)
    turns, answer = answers.make_puzzle(rules, Difficulty.EASY, 0)
    assert solver.some_codes_that_fit(rules, turns, 2) == ((answer,), True)
    assert reasoning.can_solve(rules, turns, techniques_up_to(Difficulty.EASY))


@pytest.mark.parametrize(
    ("board", "level", "seed", "game", "answer"),
    [
        ("amiga", "easy", 0, "86755 0 0 / 04504 1 0 / 16770 1 0 / 80253 2 0 / 54634 2 0", "14233"),
        ("amiga", "medium", 1, "01155 3 0 / 71155 3 0 / 13644 1 1 / 33205 2 0 / 08284 0 0", "53155"),
        (
            "amiga",
            "hard",
            2,
            "75178 0 2 / 84042 0 1 / 40141 0 1 / 14273 1 2 / 25324 0 2 / 70152 0 3",
            "62217",
        ),
        ("amiga", "fiendish", 3, "32301 1 1 / 22576 2 1 / 07432 2 1 / 83004 1 1", "02072"),
        ("classic", "easy", 7, "3133 0 0 / 3654 2 0 / 2355 2 0 / 2124 2 0", "2454"),
        ("classic", "fiendish", 7, "6154 1 1 / 1643 1 1 / 5633 1 1 / 1265 1 1", "4253"),
        ("bulls", "medium", 2024, "6528 0 1 / 6251 1 1 / 4603 0 1 / 7059 1 1 / 3127 0 1", "1954"),
        ("lock", "hard", 1, "330 0 2 / 907 1 1", "703"),
    ],
)
def test_a_seed_gives_the_same_puzzle_for_ever(board, level, seed, game, answer):
    assert answers.make_puzzle(Rules.named(board), Difficulty(level), seed) == (parse_turns(game), answer)


@pytest.mark.parametrize(
    ("board", "level"),
    [("lock", "fiendish"), ("4x5-norepeat", "fiendish"), ("2x26", "hard"), ("2x2", "medium")],
)
def test_a_board_can_be_too_small_for_a_level(board, level):
    rules, level = Rules.named(board), Difficulty(level)
    assert answers.make_puzzle(rules, level, 0) == NoPuzzle(level)


@pytest.mark.parametrize(
    ("board", "levels"),
    [
        ("classic", "easy medium hard fiendish"),
        ("lock", "easy medium hard easy"),
        ("2x3-norepeat", "easy easy"),
    ],
)
def test_with_no_level_the_seeds_take_those_that_the_board_has_in_turn(board, levels):
    rules = Rules.named(board)
    for seed, level in enumerate(levels.split()):
        puzzle = answers.worked_puzzle(rules, None, seed)
        assert puzzle.level == level
        assert (puzzle.turns, puzzle.answer) == answers.make_puzzle(rules, Difficulty(level), seed)


def test_a_larger_board_is_refused():
    with pytest.raises(BadBoard, match="10,000,000 codes"):
        answers.make_puzzle(Rules.named("8x8"), Difficulty.EASY, 0)
