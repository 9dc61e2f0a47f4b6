"""Turns the engine's numbers into hints, reviews, diagnoses, opponents and puzzles."""

from collections.abc import Iterator

from pegwise.coach.answers.assistant import next_guess, solve
from pegwise.coach.answers.diagnosis import diagnose
from pegwise.coach.answers.explanations import explain
from pegwise.coach.answers.hints import hint
from pegwise.coach.answers.opponents import opponent_guess
from pegwise.coach.answers.puzzles import puzzle_at, worked_puzzle
from pegwise.coach.answers.reviews import commentary, grade, review, running_commentary
from pegwise.coach.values.questions import (
    Answer,
    AskCount,
    AskGrade,
    AskHint,
    AskNextGuess,
    AskOpponent,
    AskPar,
    AskPuzzle,
    AskReview,
    AskSteps,
    Question,
)
from pegwise.coach.values.steps import Explanation
from pegwise.engine import solver

__all__ = ["answer", "commentary", "diagnose", "explain", "puzzle_at", "review", "solve", "worked_puzzle"]


def answer(question: Question) -> Iterator[Answer]:
    """One answer; for a review, one for each guess."""
    match question:
        case AskHint():
            yield hint(question)
        case AskReview(spelling, turns, player):
            yield from running_commentary(spelling, turns, player)
        case AskGrade(spelling, turns, guess):
            yield grade(spelling, turns, guess)
        case AskNextGuess(spelling, turns):
            yield next_guess(spelling, turns)
        case AskSteps(spelling, turns):
            yield Explanation(explain(spelling, turns))
        case AskOpponent(rules, turns, level, seed):
            yield opponent_guess(rules, turns, level, seed)
        case AskPuzzle(rules, seed, level):
            yield puzzle_at(rules, level, seed)
        case AskCount(rules, turns):
            yield solver.count(rules, turns)
        case AskPar(rules):
            yield solver.par(rules)
