"""What passes between the game and the worker process, pickled, over that process's standard streams."""

from typing import NamedTuple

from pegwise.coach.values.questions import Answer, Question


class Failure(NamedTuple):
    traceback: str


class Request(NamedTuple):
    """Each request replaces the one before; without a question, it only cancels, and warms the engine up."""

    ticket: int
    question: Question | None


class Reply(NamedTuple):
    ticket: int
    content: Answer | Failure
