"""Suggests a guess and says why, for a hint, the assistant and `pegwise solve`. Every reason is checked."""

from pegwise.coach.answers.diagnosis import TWO_LINES, diagnose
from pegwise.coach.answers.provable_facts import provable_facts
from pegwise.coach.reasoning.sentences.phrases import say_count, symbol_noun
from pegwise.coach.values.questions import Diagnosis, SuggestedGuess
from pegwise.core.errors import NoCodeFits
from pegwise.core.marking import Turns, is_win
from pegwise.core.symbols import Spelling
from pegwise.engine import solver
from pegwise.wording.english import counted, first_to_fit, format_count
from pegwise.wording.sentence import worded


def next_guess(spelling: Spelling, turns: Turns) -> SuggestedGuess | Diagnosis:
    """Return the guess to play next and the reason for it, or a `Diagnosis` if no code fits."""
    try:
        advice = solver.advise(spelling.rules, turns)
    except NoCodeFits as failure:
        return diagnose(spelling.rules, turns, failure.proved)
    return SuggestedGuess(advice.suggestion, _say_suggestion(spelling, turns, advice), ())


def solve(spelling: Spelling, turns: Turns) -> SuggestedGuess | Diagnosis:
    """Return what `next_guess` does, adding every fact that the turns can be shown to prove."""
    advice = next_guess(spelling, turns)
    if isinstance(advice, Diagnosis):
        return advice
    return advice._replace(facts=provable_facts(spelling, turns))


def say_codes_left(codes: int, is_exact: bool) -> str:
    """Say how many codes fit, with no full stop: `256 codes fit`."""
    if codes <= 1:
        return "Only one code fits" if codes == 1 and is_exact else "Only one code was found that fits"
    return f"{format_count(codes, is_exact).capitalize()} codes fit"


def _say_suggestion(spelling: Spelling, turns: Turns, advice: solver.Advice) -> str:
    """Say in two lines how many codes are left, which guess to play and why, or that the game is solved."""
    suggestion = advice.suggestion
    code = spelling.write(suggestion.guess)
    if any(map(is_win, turns)):
        return first_to_fit(TWO_LINES, worded("Solved: the code is {}.", code), "Solved.")
    if (suggestion.remaining, suggestion.remaining_is_exact) == (1, True):
        return first_to_fit(TWO_LINES, worded("Only one code fits: {}.", code), "Only one code fits.")
    left = say_codes_left(suggestion.remaining, suggestion.remaining_is_exact)
    brief = "It could be the code." if suggestion.could_win else "It is a probe."
    # A player's own long names may leave no room for the guess, which is also in the column.
    return first_to_fit(
        TWO_LINES,
        worded("{}. Try {}. {}", left, code, explain_suggestion(spelling, turns, advice)),
        worded("{}. Try {}. {}", left, code, brief),
        f"{left}. Try the guess shown. {brief}",
    )


def explain_suggestion(spelling: Spelling, turns: Turns, advice: solver.Advice) -> str:
    """Say in one sentence why the suggested guess is a good one."""
    suggestion = advice.suggestion
    if (suggestion.remaining, suggestion.remaining_is_exact) == (1, True):
        return "It is the only code that fits."
    if not turns:
        start = f"It tests {say_count(len(set(suggestion.guess)), symbol_noun(spelling))}, and"
    elif suggestion.could_win:
        start = "It could be the code, and"
    else:
        start = "It is a probe: it can't be the code, but"
    return f"{start} {_say_benefit(advice, spelling.rules.guess_limit - len(turns))}."


def _say_benefit(advice: solver.Advice, guesses_left: int) -> str:
    """Say what the suggested guess achieves: `its marks will leave at most 44 codes`."""
    suggestion, split = advice
    if suggestion.could_win and guesses_left == 1:
        return "the last guess should be one that can win"
    if not split.is_exact:
        if suggestion.remaining < 2 * split.average:
            return "the search found nothing better"
        expected = max(round(split.average), 1)
        return f"its marks should cut the codes to {format_count(expected, is_exact=False)}"
    if split.largest > 1 and guesses_left == 2:
        return f"with two guesses left it gives you {len(split.parts)} chances in {suggestion.remaining:,}"
    if split.largest > 1:
        return f"its marks will leave at most {counted(split.largest, 'code')}"
    return "if not, its marks will show which is" if suggestion.could_win else "its marks will show which is"
