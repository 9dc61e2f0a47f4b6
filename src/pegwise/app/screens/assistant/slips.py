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


def guess_label(spelling: Spelling, turns: Turns, at: int) -> str:
    return worded("Guess {}, {}", at + 1, spelling.write(turns[at].guess))


def slip_picker(
    flow: Flow, spelling: Spelling, turns: Turns, diagnosis: Diagnosis, correct: Callable[[int, Turn], None]
) -> Screen:
    """Return a menu of the marks that could be wrong, or first of their guesses if one page is too short."""

    def describe_correction(correction: Correction) -> tuple[str, str]:
        at, meant = correction
        exact, misplaced = turns[at].mark
        return guess_label(spelling, turns, at), f"could be {meant.mark}, not {exact} and {misplaced}"

    def describe_suspect(suspect: Suspect) -> tuple[str, str]:
        at, ways = suspect.turn - 1, counted(len(suspect.could_be), "correction")
        return guess_label(spelling, turns, at), f"given as {turns[at].mark}; {ways}"

    def of_corrections(suspects: Sequence[Suspect]) -> Screen:
        corrections = [
            (number - 1, Turn(turns[number - 1].guess, mark)) for number, marks in suspects for mark in marks
        ]
        title = "Which was the slip?"
        return Picker(
            flow, title, corrections, describe_correction, lambda each: correct(*each), diagnosis.text
        )

    def open_suspect(suspect: Suspect) -> None:
        flow.show(of_corrections([suspect]))

    suspects = diagnosis.suspects
    if len(suspects) == 1 or sum(len(suspect.could_be) for suspect in suspects) <= len(ROW_KEYS):
        return of_corrections(suspects)
    return Picker(flow, "Which guess has the slip?", suspects, describe_suspect, open_suspect, diagnosis.text)
