"""What passes between the game and the worker process, pickled, over that process's standard streams."""

from enum import Enum
from typing import NamedTuple

from pegwise.core.questions import Answer, Question


class Signal(Enum):
    COMPILING = "compiling"
    READY = "ready"
    FAILED = "failed"


class Request(NamedTuple):
    """Each request replaces the one before; without a question, it only cancels, and warms the engine up."""

    ticket: int
    question: Question | None


class Reply(NamedTuple):
    ticket: int
    content: Answer | Signal
