"""Suggests a guess and says why, for a hint, the assistant and `pegwise solve`. Every reason is checked."""

from pegwise.coach.answers.diagnosis import TWO_LINES, diagnose
from pegwise.coach.answers.provable_facts import provable_facts
from pegwise.coach.values.questions import Diagnosis, SuggestedGuess
from pegwise.core.errors import NoCodeFits
from pegwise.core.marking import Turns, is_win
from pegwise.core.symbols import Spelling
from pegwise.engine import solver
from pegwise.wording.messages import _, ngettext
from pegwise.wording.numbers import format_count
from pegwise.wording.sentence import Sentence, first_to_fit, spaced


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


def say_codes_left(turns: Turns, codes: int, is_exact: bool) -> Sentence:
    """Say in a sentence how many codes fit the turns."""
    if not turns:
        return ngettext("This board has one possible code.", "This board has {count} possible codes.", codes)
    if is_exact:
        return ngettext(
            "Only one code fits the marks.", "{count} codes fit the marks, by the coach's count.", codes
        )
    if codes <= 1:
        return _("The coach has found only one code that fits the marks.")
    # Translators: {codes} is an estimate, such as "about 3,400" or "about 2.1 billion".
    return ngettext(
        "There is {codes} code that fits the marks, by the coach's count.",
        "There are {codes} codes that fit the marks, by the coach's count.",
        codes,
        codes=format_count(codes, is_exact),
    )


def _say_suggestion(spelling: Spelling, turns: Turns, advice: solver.Advice) -> str:
    """Say in two lines how many codes are left, which guess to play and why, or that the game is solved."""
    suggestion = advice.suggestion
    code = spelling.write(suggestion.guess)
    left = say_codes_left(turns, suggestion.remaining, suggestion.remaining_is_exact)
    # A player's own long names may leave no room for the guess, which is also in the column.
    if any(map(is_win, turns)):
        return first_to_fit(TWO_LINES, _("Solved: the code is {code}.", code=code), _("Solved."))
    if (suggestion.remaining, suggestion.remaining_is_exact) == (1, True):
        return first_to_fit(TWO_LINES, _("Only one code fits: {code}.", code=code), left)
    invitation, brief = _("Try {guess}.", guess=code), _say_if_it_could_win(suggestion.could_win)
    return first_to_fit(
        TWO_LINES,
        spaced(left, invitation, explain_suggestion(spelling, turns, advice)),
        spaced(left, invitation, brief),
        spaced(left, _("Try the guess shown."), brief),
    )


def explain_suggestion(spelling: Spelling, turns: Turns, advice: solver.Advice) -> Sentence:
    """Say in a sentence or two why the suggested guess is a good one."""
    suggestion = advice.suggestion
    if (suggestion.remaining, suggestion.remaining_is_exact) == (1, True):
        return _("No other code fits the marks.")
    guesses_left = spelling.rules.guess_limit - len(turns)
    return spaced(_say_if_it_could_win(suggestion.could_win), _say_benefit(advice, guesses_left))


def _say_if_it_could_win(could_win: bool) -> Sentence:
    if could_win:
        return _("This guess could be the code.")
    return _("This guess can't be the code, but it is a useful test.")


def _say_benefit(advice: solver.Advice, guesses_left: int) -> str:
    """Say what the suggested guess achieves, in a sentence that calls the guess "it"."""
    suggestion, split = advice
    if suggestion.could_win and guesses_left == 1:
        return _("On the last guess, nothing else matters.")
    if not split.is_exact:
        if suggestion.remaining < 2 * split.average:
            return _("The coach found nothing better.")
        if split.average < 2:
            return _("Its marks should leave very few codes.")
        left = round(split.average)
        # Translators: {codes} is an estimate, such as "about 40" or "about 2.1 million".
        return ngettext(
            "Its marks should leave {codes} code.",
            "Its marks should leave {codes} codes.",
            left,
            codes=format_count(left, False),
        )
    if split.largest == 1:
        if suggestion.could_win:
            # Translators: This follows "This guess could be the code."
            return _("If it isn't, its marks will show which code is right.")
        return _("Its marks will show which code is right.")
    if guesses_left == 2:
        return ngettext(
            "It gives you {count} chance in {codes} of winning in time.",
            "It gives you {count} chances in {codes} of winning in time.",
            len(split.parts),
            codes=suggestion.remaining,
        )
    return ngettext(
        "Its marks will leave at most {count} code.",
        "Its marks will leave at most {count} codes.",
        split.largest,
    )
