"""Explains why no code fits: which turn's marks could be the slip, and what they could have been."""

from collections.abc import Iterable
from typing import NamedTuple

from pegwise.coach.answers.provable_facts import SEARCH_WORK
from pegwise.coach.values.questions import Diagnosis, Suspect
from pegwise.core.marking import Mark, Turn, Turns, mark
from pegwise.core.rules import Rules
from pegwise.engine import solver
from pegwise.engine.proof import UNLIMITED_WORK, FindCodeResult, find_code
from pegwise.engine.values import EXACT_COUNT_LIMIT
from pegwise.wording.messages import _, any_of, ngettext
from pegwise.wording.sentence import first_to_fit, spaced

TWO_LINES = 150  # characters, as the screens wrap them
_MOST_NAMED = 6  # suspects
_SAMPLE_SIZE = 2_000  # codes that fit the other turns
_WORK_PER_MARK = SEARCH_WORK // 8  # a turn has up to 91 marks to try
_LONG_SEARCHES = 4  # for turns that a short search neither clears nor shows to be suspects


class _Corrections(NamedTuple):
    """The marks that one turn could have had instead, so that some code would fit."""

    marks: tuple[Mark, ...]
    is_complete: bool  # whether every other mark is proved not to help


def diagnose(rules: Rules, turns: Turns, proved: bool) -> Diagnosis:
    """Find the turns that could be wrongly marked. `proved` says whether it is known that no code fits."""
    conflict = _conflicting_turns(rules, turns)
    numbers = conflict or range(1, len(turns) + 1)
    found = _corrections_by_turn(rules, turns, numbers)
    suspects = tuple(Suspect(number, marks) for number, (marks, _is_complete) in found.items() if marks)
    proved = proved or bool(conflict)
    finding = (
        _("No code fits these marks.") if proved else _("No code was found that fits, but one may exist.")
    )
    blame = _say_suspects(suspects, all(result.is_complete for result in found.values()))
    cause = _say_obvious_cause(rules, turns)
    text = first_to_fit(TWO_LINES, spaced(finding, cause, blame), spaced(finding, blame))
    return Diagnosis(proved, text, suspects)


def _find_code(rules: Rules, turns: Turns, work: int = SEARCH_WORK) -> FindCodeResult:
    """Search for a code that fits the turns. `work` limits the search only on a very large board."""
    return find_code(rules, turns, work_limit=UNLIMITED_WORK if rules.size <= EXACT_COUNT_LIMIT else work)


def _conflicting_turns(rules: Rules, turns: Turns) -> list[int]:
    """Return the numbers of a few turns proved to conflict, or []. If just one is wrong, it is there."""

    def conflict(numbers: Iterable[int]) -> bool:
        return _find_code(rules, tuple(turns[number - 1] for number in numbers)).proves_none_exists

    kept = list(range(1, len(turns) + 1))
    for number in kept:
        if conflict([number]):
            return [number]
    if not conflict(kept):
        return []
    for number in kept.copy():
        if conflict(other for other in kept if other != number):
            kept.remove(number)
    return kept


def _corrections_by_turn(rules: Rules, turns: Turns, numbers: Iterable[int]) -> dict[int, _Corrections]:
    """Return, for each of the numbered turns, the marks that it could have had so that a code would fit."""
    findings = {number: _find_code(rules, _without_turn(turns, number)) for number in numbers}
    # A slip is most often noticed at once, so the latest turns get the long searches.
    doubtful = [number for number, finding in findings.items() if not finding.is_conclusive][-_LONG_SEARCHES:]
    corrections = {number: _Corrections((), finding.is_conclusive) for number, finding in findings.items()}
    for number, finding in findings.items():
        if finding.code or number in doubtful:
            corrections[number] = _corrections_for(rules, turns, number)
    return corrections


def _without_turn(turns: Turns, number: int) -> Turns:
    return turns[: number - 1] + turns[number:]


def _corrections_for(rules: Rules, turns: Turns, number: int) -> _Corrections:
    """Return the marks that one turn's guess would earn from the codes that fit all the other turns."""
    guess, written = turns[number - 1]
    rest = _without_turn(turns, number)
    codes, is_complete = solver.some_codes_that_fit(rules, rest, _SAMPLE_SIZE)
    marks = {mark(code, guess) for code in codes}
    if codes and not is_complete:
        unseen = [other for other in _all_marks(rules) if other not in marks]
        findings = {other: _find_code(rules, (*rest, Turn(guess, other)), _WORK_PER_MARK) for other in unseen}
        marks |= {other for other, finding in findings.items() if finding.code}
        is_complete = all(finding.is_conclusive for finding in findings.values())
    return _Corrections(tuple(sorted(marks - {written})), is_complete)


def _all_marks(rules: Rules) -> list[Mark]:
    holes = rules.holes
    return [Mark(exact, misplaced) for exact in range(holes + 1) for misplaced in range(holes - exact + 1)]


def _say_obvious_cause(rules: Rules, turns: Turns) -> str:
    """Say why no code fits, if a player could see it at once. Otherwise return ""."""
    for number, (guess, marks) in enumerate(turns, 1):
        if marks == (rules.holes - 1, 1):
            return _(
                "In *guess {guess}*, the one peg in a wrong hole has no other hole to go to.", guess=number
            )
        if marks.misplaced and len(set(guess)) == 1:
            return _(
                "The pegs of *guess {guess}* are all alike, so none can be in a wrong hole.", guess=number
            )
        first = [turn.guess for turn in turns].index(guess) + 1
        if turns[first - 1].mark != marks:
            return _(
                "*Guesses {first} and {second}* are the same, but their marks differ.",
                first=first,
                second=number,
            )
    if not rules.repeats and _find_code(rules._replace(repeats=True, guess_repeats=True), turns).code:
        return _("A code with a peg used twice would fit, but this board has no repeats.")
    return ""


def _say_suspects(suspects: tuple[Suspect, ...], is_complete: bool) -> str:
    """Say which guesses may have been wrongly marked, or that no single correction helps."""
    if not suspects:
        if is_complete:
            return _("More than one guess must be wrong, so check every guess and its marks.")
        return _("The coach can't tell where the mistake is, so check every guess and its marks.")
    if len(suspects) > _MOST_NAMED:
        return ngettext(
            "The mistake could be in one guess.",
            "The mistake could be in any of {count} guesses.",
            len(suspects),
        )
    numbers = any_of(suspect.turn for suspect in suspects)
    if is_complete and len(suspects) == 1:
        return _("If there is just one mistake, it is in *guess {guess}*.", guess=numbers)
    return _("The mistake could be in *guess {guesses}*.", guesses=numbers)
