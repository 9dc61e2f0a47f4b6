"""The titles and sentences that describe a puzzle."""

from pegwise.coach.values.progress import LessonPart
from pegwise.coach.values.steps import Technique
from pegwise.core.marking import Turns
from pegwise.core.match import Difficulty, Match
from pegwise.core.rules import symbol_range
from pegwise.core.rules_in_words import say_codes_allowed
from pegwise.core.symbols import Spelling
from pegwise.core.titles import title_of
from pegwise.wording.messages import _
from pegwise.wording.sentence import spaced

_LESSON_PUZZLES = 3
_LESSONS = {
    str(LessonPart(technique.value, number)): (technique, number)
    for technique in Technique
    for number in range(1, _LESSON_PUZZLES + 1)
}


def puzzle_title(level: Difficulty | None) -> str:
    """Return what a puzzle of this level is called, such as `Hard puzzle`."""
    return {
        Difficulty.EASY: _("Easy puzzle"),
        Difficulty.MEDIUM: _("Medium puzzle"),
        Difficulty.HARD: _("Hard puzzle"),
        Difficulty.FIENDISH: _("Fiendish puzzle"),
        None: _("Puzzle"),
    }[level]


def kind_label(match: Match) -> str:
    """Return what kind of puzzle this is, such as `Hard puzzle` or `Lesson`."""
    return _("Lesson") if match.lesson else puzzle_title(match.difficulty)


def heading(match: Match) -> str:
    """Return the title over a puzzle's board: its place in a lesson, or else its level and board."""
    if lesson := _LESSONS.get(match.lesson):
        technique, number = lesson
        return _(
            "{lesson}: puzzle {puzzle} of {puzzles}",
            lesson=technique.label,
            puzzle=number,
            puzzles=_LESSON_PUZZLES,
        )
    # Translators: An example is "Hard puzzle on Classic". The board may be "4 holes, 8 colours".
    return _("{puzzle} on {board}", puzzle=kind_label(match), board=title_of(match.rules))


def task_text(match: Match) -> str:
    """Return the message that tells the player what to do in this puzzle."""
    if lesson := _LESSONS.get(match.lesson):
        technique, number = lesson
        tips = {1: _("If you are stuck, ask for a hint."), 2: _("It helps to make notes as you go.")}
        return spaced(technique.idea, _("Only one code fits. Find it, and play it."), tips.get(number, ""))
    return _("Only one code fits these marks. Work it out: you have one guess.")


def could_count_as_solved(match: Match) -> bool:
    """Return whether solving this puzzle would add to the player's count of puzzles solved at its level."""
    return match.difficulty is not None and not (match.hinted or match.lesson)


def share_text(match: Match, clues: Turns) -> str:
    """Return the puzzle as text to send to a friend: its guesses and marks, and never its answer."""
    rules = match.rules
    question = spaced(say_codes_allowed(rules, symbol_range(rules)), _("Which code fits all these marks?"))
    turns = Spelling(rules).write_turns(clues)
    return "\n".join([_("Pegwise: {puzzle}.", puzzle=heading(match)), question, *turns])
