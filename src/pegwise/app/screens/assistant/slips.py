"""Choosing the correction, when no code fits the assistant's turns."""

from collections.abc import Callable, Sequence

from pegwise.app.flow.flow import Flow
from pegwise.app.flow.menus import ROW_KEYS, Picker
from pegwise.app.flow.screen import Screen
from pegwise.coach.values.solutions import Diagnosis, Suspect
from pegwise.core.marking import Turn, Turns
from pegwise.core.symbols import Spelling
from pegwise.wording.english import counted
from pegwise.wording.sentence import worded

Correction = tuple[int, Turn]  # a turn's index, and what the turn should have been


def _guess_label(spelling: Spelling, turns: Turns, index: int) -> str:
    return worded("Guess {}, {}", index + 1, spelling.write(turns[index].guess))


def _slip_picker(
    flow: Flow, spelling: Spelling, turns: Turns, diagnosis: Diagnosis, correct: Callable[[int, Turn], None]
) -> Screen:
    """Return a menu of the marks that could be wrong, or first of their guesses if one page is too short."""

    def describe_correction(correction: Correction) -> tuple[str, str]:
        index, meant = correction
        exact, misplaced = turns[index].mark
        return _guess_label(spelling, turns, index), f"could be {meant.mark}, not {exact} and {misplaced}"

    def describe_suspect(suspect: Suspect) -> tuple[str, str]:
        index, ways = suspect.turn - 1, counted(len(suspect.could_be), "correction")
        return _guess_label(spelling, turns, index), f"given as {turns[index].mark}; {ways}"

    def correction_picker(suspects: Sequence[Suspect]) -> Screen:
        corrections = [
            (number - 1, Turn(turns[number - 1].guess, mark)) for number, marks in suspects for mark in marks
        ]
        title = "Which was the slip?"
        return Picker(
            flow, title, corrections, describe_correction, lambda choice: correct(*choice), diagnosis.text
        )

    def show_corrections_of(suspect: Suspect) -> None:
        flow.show(correction_picker([suspect]))

    suspects = diagnosis.suspects
    if len(suspects) == 1 or sum(len(suspect.could_be) for suspect in suspects) <= len(ROW_KEYS):
        return correction_picker(suspects)
    return Picker(
        flow, "Which guess has the slip?", suspects, describe_suspect, show_corrections_of, diagnosis.text
    )
