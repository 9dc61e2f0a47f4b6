"""The messages that pass, pickled, between the game and the coach's worker, and the worker's replies."""

import pickle
import traceback
from collections.abc import Iterator
from importlib import import_module
from typing import NamedTuple

from pegwise.coach.values.questions import Answer, Question
from pegwise.wording.languages import use_language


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


def pickled_replies(request: Request) -> Iterator[bytes]:
    """Yield the replies to a request as they are worked out. The caller stops when a newer request comes."""
    ticket, question, language = request
    use_language(language)
    try:
        # The game imports this file too, and must start without the engine. Loading it here also means that
        # an engine that can't load is reported like any other failure.
        answers = import_module("pegwise.coach.answers")
        for answer in answers.answer(question) if question else ():
            yield pickle.dumps(Reply(ticket, answer))
    except Exception:
        yield pickle.dumps(Reply(ticket, Failure(traceback.format_exc())))
