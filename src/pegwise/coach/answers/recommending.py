"""The guess to play, and what it would find out. Every reason is checked before it is given."""

from pegwise.coach.answers.phrases import TWO_LINES, symbols
from pegwise.core.marking import Turns
from pegwise.core.symbols import Spelling
from pegwise.engine.solver import Advice
from pegwise.wording.english import amount, counted, first_to_fit
from pegwise.wording.sentence import worded


def recommendation(spelling: Spelling, turns: Turns, advice: Advice, start: str = "") -> str:
    """The guess to play and why, after `start`, in two lines."""
    suggestion = advice.suggestion
    code = spelling.write(suggestion.guess)
    if (suggestion.remaining, suggestion.remaining_is_exact) == (1, True):
        return first_to_fit(TWO_LINES, worded("Only one code fits: {}.", code), "Only one code fits.")
    brief = "It could be the code." if suggestion.could_win else "It is a probe."
    # A player's own long names may leave no room for the guess, which is also in the column.
    texts = (
        worded("Try {}. {}", code, reason_for(spelling, turns, advice)),
        worded("Try {}. {}", code, brief),
        f"Try the guess shown. {brief}",
    )
    return first_to_fit(TWO_LINES, *(start + text for text in texts))


def reason_for(spelling: Spelling, turns: Turns, advice: Advice) -> str:
    """Why the suggested guess is a good one, in a sentence."""
    suggestion = advice.suggestion
    if (suggestion.remaining, suggestion.remaining_is_exact) == (1, True):
        return "It is the only code that fits."
    nature = (
        "It could be the code, and" if suggestion.could_win else "It is a probe: it can't be the code, but"
    )
    if not turns:
        nature = f"It tests {symbols(spelling, len(set(suggestion.guess)))}, and"
    return f"{nature} {_merit(spelling, turns, advice)}."


def _merit(spelling: Spelling, turns: Turns, advice: Advice) -> str:
    suggestion, split = advice
    guesses_left = spelling.rules.guess_limit - len(turns)
    if suggestion.could_win and guesses_left == 1:
        return "the last guess should be one that can win"
    if not split.is_exact:
        if suggestion.remaining < 2 * split.average:
            return "the search found nothing better"
        return f"its marks should cut the codes to {amount(max(round(split.average), 1), is_exact=False)}"
    if split.largest > 1 and guesses_left == 2:
        return f"with two guesses left it gives you {len(split.parts)} chances in {suggestion.remaining:,}"
    if split.largest > 1:
        return f"its marks will leave at most {counted(split.largest, 'code')}"
    return "if not, its marks will show which is" if suggestion.could_win else "its marks will show which is"
