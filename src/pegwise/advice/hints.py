"""Hints, as they are told and saved with a game. Turns and holes count from 1."""

from enum import IntEnum
from typing import NamedTuple

from pegwise.advice.cards import PlayedPeg
from pegwise.core.notebook import Note


class HintKind(IntEnum):
    """Saved games hold these numbers."""

    FACT = 1  # a step of reasoning, or what is wrong with a note or the draft
    COUNT = 2  # the codes left, in games saved by version 1.0.0
    GUESS = 3
    NUDGE = 4  # where to look
    OFFER = 5  # the best guess is the code itself, and is told only if asked for again


class Hint(NamedTuple):
    kind: HintKind
    played: int  # how many turns there were when it was given
    text: str
    turns: tuple[int, ...] = ()  # to highlight
    claim: str = ""  # the coach's own record of what it told, so that nothing is told twice
    guess: str = ""  # to place in the draft
    pegs: tuple[PlayedPeg, ...] = ()  # to highlight
    notes: tuple[Note, ...] = ()  # what copying it to the notebook writes
