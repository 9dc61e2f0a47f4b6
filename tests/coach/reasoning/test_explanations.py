from dataclasses import replace

import pytest

from pegwise.coach import answers, reasoning
from pegwise.coach.answers.explanations import explain
from pegwise.coach.values.cards import Card, MarkKind, Sign
from pegwise.coach.values.steps import Technique, techniques_up_to
from pegwise.core.match import Difficulty
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling
from tests.coach.answers.brute_force import is_true_of, parse_turns
from tests.coach.reasoning.checks import (
    HUGE_BOARDS,
    LISTED_BOARDS,
    check_steps,
    do_facts_follow,
    false_cards,
    random_position,
)
from tests.sizes import sized

CLASSIC = Spelling(Rules.named("classic"))


@pytest.mark.parametrize("board", LISTED_BOARDS)
def test_each_step_follows_from_only_what_it_cites(board):
    for seed in range(sized(quick=2, soak=10)):
        rules, _, turns = random_position(board, seed)
        steps = explain(Spelling(rules), turns)
        assert all(check_steps(rules, turns, steps)), seed
        for step in steps:
            assert false_cards(rules, turns, step.cards) == []
            for card in step.cards:
                assert card.signs or card.picture or card.rings
                assert {sign.turn for sign in card.signs} | dict(card.rings).keys() <= set(card.turns)
                brackets = [sign.turn for sign in card.signs if sign.is_bracket]
                badges = [
                    (sign.turn, hole) for sign in card.signs if not sign.is_bracket for hole in sign.holes
                ]
                assert (len(set(brackets)), len(set(badges))) == (len(brackets), len(badges))
                assert len(card.turns) <= 3 or step.technique is Technique.ADD_UP
            for fact in step.facts:
                assert do_facts_follow(rules, [turns[number - 1] for number in fact.turns], [], [fact])


@pytest.mark.parametrize("board", sized(quick=HUGE_BOARDS[::2], soak=HUGE_BOARDS))
def test_steps_on_boards_too_large_to_list(board):
    rules, secret, turns = random_position(board, 3)
    steps = explain(Spelling(rules), turns)
    assert False not in check_steps(rules, turns, steps)
    assert all(is_true_of(fact, secret) for step in steps for fact in step.facts)


@pytest.mark.parametrize("board", ["classic", "bulls", "amiga", "lock"])
def test_a_puzzle_is_explained_to_its_code_at_its_level_with_no_idle_step(board):
    rules = Rules.named(board)
    # Successive seeds take the levels in turn, so four seeds try them all.
    for seed in range(sized(quick=4 if rules.size < 5000 else 2, soak=12)):
        puzzle = answers.worked_puzzle(rules, None, seed)
        steps = puzzle.steps
        assert steps[-1].text.endswith(f"The code is {puzzle.answer}.")
        level = reasoning.difficulty_of(rules, puzzle.turns)
        assert level is max((step.technique.difficulty for step in steps), key=list(Difficulty).index)
        assert reasoning.can_solve(rules, puzzle.turns, techniques_up_to(level)) == (
            level is not Difficulty.FIENDISH
        )
        used = {number for step in steps for number in step.uses}
        for number, step in enumerate(steps, 1):
            assert number in used or any(getattr(fact, "holds", False) for fact in step.facts)


def test_a_technique_that_is_left_out_is_not_used():
    turns = parse_turns("1122 0 0 / 3344 0 0 / 5555 0 0")
    assert reasoning.can_solve(CLASSIC.rules, turns, [Technique.NO_MARKS, Technique.LAST_PLACE])
    assert not reasoning.can_solve(CLASSIC.rules, turns, [Technique.NO_MARKS])
    assert not reasoning.can_solve(CLASSIC.rules, turns, set(Technique) - {Technique.NO_MARKS})


@pytest.mark.parametrize("game", ["1234 3 1", "1111 0 0 / 1234 4 0"])
def test_marks_that_no_code_fits_have_no_steps(game):
    assert explain(CLASSIC, parse_turns(game)) == ()


def test_an_overlooked_fact_is_true_of_the_better_guess_only():
    amiga, turns = Spelling(Rules.named("amiga")), parse_turns("11223 0 0 / 44556 0 1 / 77884 0 0")
    assert reasoning.explain_overlooked_fact(amiga, turns[:1], "36666", "60366") == ()
    (step,) = reasoning.explain_overlooked_fact(amiga, turns, "57700", "60366")
    assert step.text == (
        "There is no cyan (7) in the code. Guess 3 earned no marks. So none of its pegs is in the code."
    )


@pytest.mark.parametrize("board", ["classic", "bulls", "5x3"])
def test_overlooked_facts_follow_from_what_they_cite(board):
    found = 0
    for seed in range(15):
        rules, secret, (*turns, (played, _)) = random_position(board, seed)
        if steps := reasoning.explain_overlooked_fact(Spelling(rules), tuple(turns), played, secret):
            found += 1
            (fact,) = steps[-1].facts
            assert not is_true_of(fact, played)
            assert all(check_steps(rules, turns, steps))
    assert found > 5


def test_a_search_is_owned_up_to():
    rules = Rules.named("amiga")
    puzzle = answers.make_puzzle(rules, Difficulty.FIENDISH, 3)
    steps = explain(Spelling(rules), puzzle.turns)
    assert any(step.technique is Technique.SEARCH and "the computer" in step.text for step in steps)
    assert steps[-1].text.endswith(f"The code is {puzzle.answer}.")
    assert all(check_steps(rules, puzzle.turns, steps))


def test_the_check_fails_a_step_that_cites_too_little():
    turns = parse_turns("1111 2 0 / 1123 2 0")
    first, second, *_ = explain(CLASSIC, turns)
    assert [*check_steps(CLASSIC.rules, turns, [first, second._replace(uses=())])] == [True, False]


@pytest.mark.parametrize(
    ("sign", "is_true"),
    [
        (Sign(1, (1, 2), MarkKind.ANY, 1), True),
        (Sign(1, (1, 2), MarkKind.MISPLACED, 1), True),
        (Sign(1, (1,), MarkKind.EXACT, 0), True),
        (Sign(1, (3,), MarkKind.ANY, 0), True),
        (Sign(1, (1,), MarkKind.ANY, 1), False),
        (Sign(1, (2,), MarkKind.ANY, 0), False),
        (Sign(1, (1, 2), MarkKind.EXACT, 1), False),
    ],
)
def test_the_check_makes_no_allowance_for_equal_pegs(sign, is_true):
    turns = parse_turns("1122 0 1 / 2222 0 0")
    assert bool(false_cards(CLASSIC.rules, turns, [Card("", signs=(sign,))])) != is_true


def test_the_check_fails_a_wrong_sign_on_every_card_of_a_supposition():
    turns = parse_turns("2412 0 1 / 6322 1 1 / 6561 3 0")
    idea, *cards = next(step for step in explain(CLASSIC, turns) if step.technique == "suppose").cards
    spoiled = [
        card._replace(
            signs=tuple(
                replace(sign, count=int(not sign.count)) if sign.supposed else sign for sign in card.signs
            )
        )
        for card in cards
    ]
    assert false_cards(CLASSIC.rules, turns, [idea, *cards]) == []
    assert false_cards(CLASSIC.rules, turns, [idea, *spoiled]) == spoiled
