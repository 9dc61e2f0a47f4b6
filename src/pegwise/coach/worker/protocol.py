"""The messages that pass, pickled, between the game and the coach's worker."""

from typing import NamedTuple

from pegwise.coach.values.questions import Answer, Question


class Failure(NamedTuple):
    cause: str  # for the log: a traceback, or how the process ended


class Request(NamedTuple):
    """A question, which replaces the one before. Without a question it only cancels, and loads the engine."""

    ticket: int  # a serial number, which each reply repeats
    question: Question | None
    language: str  # for the words of the answer


class Reply(NamedTuple):
    ticket: int
    content: Answer | Failure
