"""Works out the answer to each question, from the reasoner's steps and the engine's numbers.

hints             which hint comes next, and the words of the hints that tell no step
                  (the words of nudges and steps are in `coach.reasoning.sentences`)
suggestions       the next guess and its reason, also for a game on another board
explanations      the steps of a whole position
reviews           the figures of a review; its words are in the three `review_` modules
diagnosis         which marks could be wrong when no code fits
provable_facts    every fact that some turns prove, for `pegwise solve`
puzzles           making a puzzle of a given level
opponents         the computer's guesses
"""

from collections.abc import Iterator

from pegwise.coach.answers.diagnosis import diagnose
from pegwise.coach.answers.explanations import explain
from pegwise.coach.answers.hints import next_hint
from pegwise.coach.answers.opponents import opponent_guess
from pegwise.coach.answers.puzzles import make_puzzle, worked_puzzle
from pegwise.coach.answers.reviews import commentary, grade_guess, review, running_commentary
from pegwise.coach.answers.suggestions import next_guess, solve
from pegwise.coach.values import questions
from pegwise.coach.values.steps import Explanation
from pegwise.engine import solver

__all__ = ["answer", "commentary", "diagnose", "explain", "make_puzzle", "review", "solve", "worked_puzzle"]


def answer(question: questions.Question) -> Iterator[questions.Answer]:
    """Yield the answer to a question. A review yields several: one after each guess."""
    match question:
        case questions.AskHint():
            yield next_hint(question)
        case questions.AskReview(spelling, turns, player):
            yield from running_commentary(spelling, turns, player)
        case questions.AskGrade(spelling, turns, guess):
            yield grade_guess(spelling, turns, guess)
        case questions.AskNextGuess(spelling, turns):
            yield next_guess(spelling, turns)
        case questions.AskSteps(spelling, turns):
            yield Explanation(explain(spelling, turns))
        case questions.AskOpponent(rules, turns, level, seed):
            yield opponent_guess(rules, turns, level, seed)
        case questions.AskPuzzle(rules, seed, level):
            yield make_puzzle(rules, level, seed)
        case questions.AskCount(rules, turns):
            yield solver.count(rules, turns)
        case questions.AskPar(rules):
            yield solver.par(rules)
