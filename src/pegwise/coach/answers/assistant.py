"""Help with a game on another board: the next guess, or why no code fits."""

from pegwise.coach.answers.diagnosis import diagnose
from pegwise.coach.answers.facts import all_facts
from pegwise.coach.answers.phrases import TWO_LINES, codes_left
from pegwise.coach.answers.recommending import recommendation
from pegwise.coach.values.solutions import Diagnosis, Solution
from pegwise.core.errors import NoCodeFits
from pegwise.core.marking import Turns, is_win
from pegwise.core.symbols import Spelling
from pegwise.engine import solver
from pegwise.engine.values import Count
from pegwise.wording.english import first_to_fit
from pegwise.wording.sentence import worded


def next_guess(spelling: Spelling, turns: Turns) -> Solution | Diagnosis:
    rules = spelling.rules
    try:
        advice = solver.advise(rules, turns)
    except NoCodeFits as failure:
        return diagnose(rules, turns, failure.proved)
    suggestion = advice.suggestion
    if any(map(is_win, turns)):
        text = first_to_fit(
            TWO_LINES, worded("Solved: the code is {}.", spelling.write(suggestion.guess)), "Solved."
        )
    else:
        left = codes_left(Count(suggestion.remaining, suggestion.remaining_is_exact))
        text = recommendation(spelling, turns, advice, start=f"{left}. ")
    return Solution(suggestion, text, ())


def solve(spelling: Spelling, turns: Turns) -> Solution | Diagnosis:
    """The next guess, with every fact that can be proved."""
    advice = next_guess(spelling, turns)
    return advice._replace(facts=all_facts(spelling, turns)) if isinstance(advice, Solution) else advice
