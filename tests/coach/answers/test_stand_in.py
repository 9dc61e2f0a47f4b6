"""The screens are tested with a stand-in coach, which must answer in the same kinds as the real one."""

from typing import get_args

import pytest

from pegwise.coach import answers
from pegwise.coach.values import questions as q
from pegwise.core.match import Difficulty, Level
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling
from tests.coach.answers.brute_force import parse_turns
from tests.stand_in_coach import StandInCoach

CLASSIC = Rules.named("classic")
SPELLING, TURNS = Spelling(CLASSIC), parse_turns("1234 1 1 / 1235 0 1")
QUESTIONS = [
    q.AskHint(CLASSIC, TURNS, "", ()),
    q.AskReview(SPELLING, TURNS),
    q.AskGrade(SPELLING, TURNS, "1111"),
    q.AskNextGuess(SPELLING, TURNS),
    q.AskNextGuess(SPELLING, parse_turns("1234 3 1")),
    q.AskSteps(SPELLING, TURNS),
    q.AskOpponent(CLASSIC, TURNS, Level.CLUB, "seed"),
    q.AskPuzzle(CLASSIC, 1, Difficulty.EASY),
    q.AskPuzzle(Rules.named("junior"), 1, Difficulty.FIENDISH),
    q.AskPar(CLASSIC),
    q.AskCount(CLASSIC, TURNS),
]


def test_every_kind_of_question_and_of_answer_is_tried():
    assert set(map(type, QUESTIONS)) == set(get_args(q.Question))
    assert {type(answer) for question in QUESTIONS for answer in answers.answer(question)} == set(
        get_args(q.Answer)
    )


@pytest.mark.parametrize("question", QUESTIONS, ids=lambda question: type(question).__name__)
def test_it_gives_as_many_answers_and_of_the_same_kinds(question):
    real, pretended = (
        [(type(reply), q.is_partial(reply)) for reply in answer(question)]
        for answer in (answers.answer, StandInCoach().answer)
    )
    assert pretended == real


def kinds_of_hints(answer, question: q.AskHint):
    """Return the kinds of hint that asking again and again brings, in order, with what each holds."""
    told = ()
    for _ in range(12):
        told += tuple(answer(question._replace(earlier_hints=told)))
    kinds = ((hint.kind, bool(hint.facts), bool(hint.notes), bool(hint.guess)) for hint in told)
    return list(dict.fromkeys(kinds))


@pytest.mark.parametrize(
    "question",
    [
        q.AskHint(CLASSIC, (), "", ()),
        q.AskHint(CLASSIC, TURNS, "", ()),
        q.AskHint(CLASSIC, TURNS, "", (), wants_guess=True),
        q.AskHint(CLASSIC, parse_turns("2412 0 1 / 6322 1 1 / 6561 3 0"), "", (), is_puzzle=True),
    ],
)
def test_its_hints_come_in_the_same_order(question):
    assert kinds_of_hints(StandInCoach().answer, question) == kinds_of_hints(answers.answer, question)
