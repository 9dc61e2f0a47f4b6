"""When no code fits: whose marks could be the slip, and what they could have been."""

from collections.abc import Iterable
from typing import NamedTuple

from pegwise.coach.answers.evidence import ONE_SEARCH
from pegwise.coach.answers.phrases import TWO_LINES
from pegwise.coach.values.solutions import Diagnosis, Suspect
from pegwise.core.marking import Mark, Turn, Turns, mark
from pegwise.core.rules import Rules
from pegwise.engine import solver
from pegwise.engine.proof import UNLIMITED, Finding, find_code
from pegwise.engine.values import ALWAYS_EXACT
from pegwise.wording.english import first_to_fit, listed

_SAMPLE = 2_000  # codes that fit the other turns
_ONE_MARK = ONE_SEARCH // 8  # work; a turn has up to 91 marks to try
_LONG_SEARCHES = 4  # for turns that a short search neither clears nor shows to be suspects


class _Corrections(NamedTuple):
    marks: tuple[Mark, ...]
    is_complete: bool


def diagnose(rules: Rules, turns: Turns, proved: bool) -> Diagnosis:
    clash = _clash(rules, turns)
    numbers = clash or range(1, len(turns) + 1)
    found = _all_corrections(rules, turns, numbers)
    suspects = tuple(Suspect(number, marks) for number, (marks, _) in found.items() if marks)
    proved = proved or bool(clash)
    finding = "No code fits these marks." if proved else "No code was found that fits, though one may exist."
    blame = _blame(suspects, all(each.is_complete for each in found.values()))
    text = first_to_fit(TWO_LINES, f"{finding} {_cause(rules, turns)}{blame}", f"{finding} {blame}")
    return Diagnosis(proved, text, suspects)


def _search(rules: Rules, turns: Turns, work: int = ONE_SEARCH) -> Finding:
    return find_code(rules, turns, work=UNLIMITED if rules.size <= ALWAYS_EXACT else work)


def _is_impossible(rules: Rules, turns: Turns) -> bool:
    finding = _search(rules, turns)
    return finding.is_settled and not finding.code


def _clash(rules: Rules, turns: Turns) -> list[int]:
    """Few turns that are proved to contradict each other, if any are. A lone slip must be among them."""
    numbers = list(range(1, len(turns) + 1))
    if alone := [number for number in numbers if _is_impossible(rules, turns[number - 1 : number])]:
        return alone[:1]
    if not _is_impossible(rules, turns):
        return []
    for number in numbers.copy():
        if _is_impossible(rules, tuple(turns[other - 1] for other in numbers if other != number)):
            numbers.remove(number)
    return numbers


def _all_corrections(rules: Rules, turns: Turns, numbers: Iterable[int]) -> dict[int, _Corrections]:
    findings = {number: _search(rules, _without(turns, number)) for number in numbers}
    # A slip is most often noticed at once, so the latest turns get the long searches.
    doubtful = [number for number, finding in findings.items() if not finding.is_settled][-_LONG_SEARCHES:]
    return {
        number: _corrections(rules, turns, number)
        if finding.code or number in doubtful
        else _Corrections((), finding.is_settled)
        for number, finding in findings.items()
    }


def _without(turns: Turns, number: int) -> Turns:
    return turns[: number - 1] + turns[number:]


def _corrections(rules: Rules, turns: Turns, number: int) -> _Corrections:
    """The marks that the turn's guess earns against the codes that fit all the other turns."""
    guess, written = turns[number - 1]
    others = _without(turns, number)
    codes, is_complete = solver.fitting(rules, others, _SAMPLE)
    marks = {mark(code, guess) for code in codes}
    if codes and not is_complete:
        unseen = [each for each in _all_marks(rules) if each not in marks]
        findings = {each: _search(rules, (*others, Turn(guess, each)), _ONE_MARK) for each in unseen}
        marks |= {each for each, finding in findings.items() if finding.code}
        is_complete = all(finding.is_settled for finding in findings.values())
    return _Corrections(tuple(sorted(marks - {written})), is_complete)


def _all_marks(rules: Rules) -> list[Mark]:
    holes = rules.holes
    return [Mark(exact, misplaced) for exact in range(holes + 1) for misplaced in range(holes - exact + 1)]


def _cause(rules: Rules, turns: Turns) -> str:
    """A sentence for the causes that a player can see at once."""
    for number, (guess, marks) in enumerate(turns, 1):
        if marks == (rules.holes - 1, 1):
            return f"In guess {number}, one peg alone can't be misplaced. "
        if marks.misplaced and len(set(guess)) == 1:
            return f"Guess {number} is all alike, so none of it can be misplaced. "
        first = [turn.guess for turn in turns].index(guess) + 1
        if turns[first - 1].mark != marks:
            return f"Guesses {first} and {number} are the same, with different marks. "
    if not rules.repeats and _search(rules._replace(repeats=True, guess_repeats=True), turns).code:
        return "This board has no repeats; with repeats, a code would fit. "
    return ""


def _blame(suspects: tuple[Suspect, ...], is_complete: bool) -> str:
    if not suspects:
        if is_complete:
            return "No single correction is enough: check every guess and its marks."
        return "No single correction was found that helps: check every guess."
    if len(suspects) > 1:
        numbers = [suspect.turn for suspect in suspects]
        which = f"guess {listed(numbers, 'or')}" if len(numbers) <= 6 else f"any of {len(numbers)} guesses"
        return f"The slip could be in {which}."
    if is_complete:
        return f"If there is one slip, it is in guess {suspects[0].turn}."
    return f"The slip could be in guess {suspects[0].turn}."
