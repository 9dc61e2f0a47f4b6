"""A coach that gives made-up answers at once, so that screens can be tested without the engine."""

from pegwise.coach.values.cards import Card, MarkKind, Sign
from pegwise.coach.values.hints import Hint, HintKind
from pegwise.coach.values.puzzles import NoPuzzle, Puzzle, puzzle_levels_of
from pegwise.coach.values.questions import (
    AskCount,
    AskGrade,
    AskHint,
    AskNextGuess,
    AskOpponent,
    AskPuzzle,
    AskReview,
    AskSteps,
    CoachFailed,
    Diagnosis,
    OpponentGuess,
    SuggestedGuess,
    Suspect,
)
from pegwise.coach.values.reviews import Commentary, Critique, Move, Review
from pegwise.coach.values.steps import Explanation, Step, Technique
from pegwise.core.facts import CountFact, HoleFact
from pegwise.core.marking import Mark, Turn, mark
from pegwise.core.rules import code_at
from pegwise.engine.values import Appraisal, Count, Part, Split, Suggestion


def _make_step(number, turn):
    fact = HoleFact(turn.guess[0], 1, False, f"Fact {number}.", (number,))
    card = Card(
        f"Step {number}", "A reason.", (number,), (Sign(number, (1,), MarkKind.EXACT, 0),), facts=(fact,)
    )
    return Step(card.words, Technique.NO_EXACT, (number,), (), (fact,), (card,))


def _make_hint(question):
    """Return a nudge first, then a step of two cards, and after that only the offer of a guess."""
    played, symbol = len(question.turns), question.rules.symbols[0]
    hints_so_far = sum(hint.played == played for hint in question.earlier_hints)
    if question.wants_guess and not question.is_puzzle:
        return Hint(HintKind.GUESS, played, (Card("A guess"),), guess=code_at(question.rules, 1))
    if not played or (hints_so_far > 1 and not question.is_puzzle):
        return Hint(HintKind.OFFER, played, (Card("An offer"),))
    facts = (CountFact(symbol, 0, 0),)
    if hints_so_far % 2 == 0:
        return Hint(HintKind.NUDGE, played, (Card("A nudge", turns=(1,)),), facts)
    cross = Sign(1, (1,), MarkKind.ANY, 0)
    cards = Card("A step", turns=(1,), signs=(cross,)), Card("Its end", turns=(1,), facts=facts)
    return Hint(HintKind.FACT, played, cards, facts)


def _make_critique(rules, guess, is_sound):
    best = code_at(rules, 1)
    coarse, fine = (
        Split(tuple(Part(Mark(n, 0), size) for n, size in enumerate(sizes)), True)
        for sizes in ((6, 3), (3, 3, 3))
    )
    appraisal = Appraisal(
        guess or best, best, Count(9, True), 2.0, 0.1 if is_sound else 0.5, True, coarse, fine
    )
    codes, better = tuple(code_at(rules, n) for n in range(9)), Card(f"{best} was better", "It is finer.")
    if is_sound:
        return Critique(appraisal, Card("Sound", "Well chosen."), codes)
    steps = (_make_step(1, Turn(guess, Mark(0, 0))),) * 2
    return Critique(
        appraisal, steps[0].cards[0]._replace(heading="A fault"), codes, better, steps, Card("A missed fact")
    )


def _make_commentary(rules, turns, is_finished):
    """Return a review that faults only guesses of one repeated symbol, and never the first guess."""
    critiques = tuple(
        _make_critique(rules, guess, is_sound=index == 0 or len(set(guess)) > 1)
        for index, (guess, _) in enumerate(turns)
    )
    moves = tuple(
        Move(guess, *marks, 9, 9, True, each.appraisal.best, each.appraisal.loss, -0.2, each.verdict, "Fine.")
        for (guess, marks), each in zip(turns, critiques, strict=True)
    )
    review = Review(rules.name, 5.0, len(turns), True, 0.0, moves, "The story.")
    return Commentary(review, critiques, (Count(9, True),) * (len(turns) + 1), is_finished)


class StandInCoach:
    """A stand-in for the coach's worker, whose answers have the right types but made-up contents.

    `asked` lists the questions so far. While `failing` is set, taking an answer raises `CoachFailed`.
    """

    def __init__(self):
        self.failing = self.warm = False
        self.delay = ""
        self.asked, self._answers = [], iter(())

    def warm_up(self):
        self.warm = True

    def ask(self, question):
        self.asked.append(question)
        self._answers = self.answer(question)

    def cancel(self):
        self._answers = iter(())

    def take_answer(self, wait=0):
        if self.failing:
            raise CoachFailed
        return next(self._answers, None)

    def answer(self, question):
        """Yield the answers to a question, in the order that the real coach would send them."""
        match question:
            case AskHint():
                yield _make_hint(question)
            case AskReview(spelling, turns):
                for done in range(1, len(turns) + 1):
                    yield _make_commentary(spelling.rules, turns[:done], done == len(turns))
            case AskGrade(spelling, _, guess):
                yield _make_critique(
                    spelling.rules, guess, is_sound=guess in ("", code_at(spelling.rules, 1))
                )
            case AskNextGuess(spelling, turns):
                slips = [n for n, turn in enumerate(turns, 1) if turn.mark == (spelling.rules.holes - 1, 1)]
                if slips:
                    yield Diagnosis(True, "No code fits.", (Suspect(slips[0], (Mark(1, 0), Mark(2, 0))),))
                else:
                    yield SuggestedGuess(
                        Suggestion(code_at(spelling.rules, len(turns)), True, 7, True), "Try it.", ()
                    )
            case AskSteps(_, turns):
                yield Explanation(tuple(_make_step(number, turn) for number, turn in enumerate(turns, 1)))
            case AskCount():
                yield Count(7, True)
            case AskOpponent(rules, turns):
                yield OpponentGuess(code_at(rules, len(turns)), Count(7, True))
            case AskPuzzle(rules, _, level) if level not in puzzle_levels_of(rules):
                yield NoPuzzle(level)
            case AskPuzzle(rules):
                answer, clue = code_at(rules, 1), code_at(rules, 0)
                yield Puzzle((Turn(clue, mark(answer, clue)),), answer)
            case _:
                yield 5.0
