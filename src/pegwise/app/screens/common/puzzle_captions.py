"""The titles and sentences that describe a puzzle."""

from pegwise.coach.values.progress import LessonPart
from pegwise.coach.values.steps import Technique
from pegwise.core.marking import Turns
from pegwise.core.match import Match
from pegwise.core.rules import Rules, symbol_range
from pegwise.core.symbols import Spelling
from pegwise.core.titles import title_of
from pegwise.wording.english import capitalise

_LESSON_PUZZLES = 3
_TIPS = {1: " If you are stuck, ask for a hint.", 2: " It helps to make notes as you go."}
_LESSONS = {
    str(LessonPart(technique.value, number)): (technique, number)
    for technique in Technique
    for number in range(1, _LESSON_PUZZLES + 1)
}


def kind_label(match: Match) -> str:
    """Return what kind of puzzle this is, such as `hard puzzle` or `lesson`."""
    return "lesson" if match.lesson else f"{match.difficulty or ''} puzzle".lstrip()


def heading(match: Match) -> str:
    """Return the title over a puzzle's board: its place in a lesson, or else its level and board."""
    if lesson := _LESSONS.get(match.lesson):
        technique, number = lesson
        return f"{technique.label}: puzzle {number} of {_LESSON_PUZZLES}"
    return f"{capitalise(kind_label(match))} on {title_of(match.rules)}"


def task_text(match: Match) -> str:
    """Return the message that tells the player what to do in this puzzle."""
    if lesson := _LESSONS.get(match.lesson):
        technique, number = lesson
        tip = _TIPS.get(number, "")
        return f"{technique.idea} Use that to find the one code that fits, and play it.{tip}"
    return "These marks leave exactly one code. Work it out: you have one guess."


def could_count_as_solved(match: Match) -> bool:
    """Return whether solving this puzzle would add to the player's count of puzzles solved at its level."""
    return match.difficulty is not None and not (match.hinted or match.lesson)


def share_text(match: Match, clues: Turns) -> str:
    """Return the puzzle as text to send to a friend: its guesses and marks, and never its answer."""
    question = f"{codes_allowed(match.rules)} Only one fits these marks. Which?"
    turns = (Spelling(match.rules).write_turn(*numbered) for numbered in enumerate(clues, 1))
    return "\n".join([f"Pegwise: {heading(match)}.", question, *turns])


def codes_allowed(rules: Rules) -> str:
    """Return a sentence that says which codes the board allows, for someone who can't see it."""
    repeats = "which may repeat" if rules.repeats else "all different"
    start = "" if rules.leading_zero else ", and doesn't start with 0"
    return f"A code has {rules.holes} symbols from {symbol_range(rules)}, {repeats}{start}."
