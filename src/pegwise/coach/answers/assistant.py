"""Help with a game on another board: the next guess, or why no code fits."""

from pegwise.coach.answers.diagnosis import diagnose
from pegwise.coach.answers.facts import provable_facts
from pegwise.coach.answers.suggestions import TWO_LINES, say_suggestion
from pegwise.coach.values.questions import Diagnosis, SuggestedGuess
from pegwise.core.errors import NoCodeFits
from pegwise.core.marking import Turns, is_win
from pegwise.core.symbols import Spelling
from pegwise.engine import solver
from pegwise.wording.english import first_to_fit
from pegwise.wording.sentence import worded


def next_guess(spelling: Spelling, turns: Turns) -> SuggestedGuess | Diagnosis:
    """Return the guess to play next and the reason for it, or a `Diagnosis` if no code fits."""
    rules = spelling.rules
    try:
        advice = solver.advise(rules, turns)
    except NoCodeFits as failure:
        return diagnose(rules, turns, failure.proved)
    if any(map(is_win, turns)):
        code = spelling.write(advice.suggestion.guess)
        text = first_to_fit(TWO_LINES, worded("Solved: the code is {}.", code), "Solved.")
    else:
        text = say_suggestion(spelling, turns, advice)
    return SuggestedGuess(advice.suggestion, text, ())


def solve(spelling: Spelling, turns: Turns) -> SuggestedGuess | Diagnosis:
    """Return what `next_guess` does, adding every fact that the turns can be shown to prove."""
    advice = next_guess(spelling, turns)
    return (
        advice._replace(facts=provable_facts(spelling, turns))
        if isinstance(advice, SuggestedGuess)
        else advice
    )
