"""Putting a screen's question to the coach, and handing the answer back."""

from typing import Protocol

from pegwise.app.view.controls import Message, Tone
from pegwise.coach.values.questions import Answer, CoachFailed, Question, is_partial


class Worker(Protocol):
    """Runs the coach apart from the screen, one question at a time."""

    @property
    def delay(self) -> str:
        """Why an answer will be slow in coming, if it will."""

    def warm_up(self) -> None:
        """A question is likely to follow."""

    def ask(self, question: Question) -> None: ...

    def cancel(self) -> None: ...

    def take_answer(self, wait: float = 0) -> Answer | None:
        """The latest question's next answer, if it comes within `wait` seconds. Raises `CoachFailed`."""


class Asker(Protocol):
    """A screen, or a part of one."""

    def answered(self, answer: Answer) -> None: ...

    def complain(self, error: Exception) -> None: ...


class Coach:
    """The coach as screens see it: they ask, carry on, and are `answered` later."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self.asker: Asker | None = None

    def warm_up(self) -> None:
        self._worker.warm_up()

    def ask(self, asker: Asker, question: Question) -> None:
        self.asker = asker
        self._worker.ask(question)

    def is_answering(self, asker: Asker) -> bool:
        return self.asker is asker

    def cancel(self) -> None:
        if self.asker:
            self.asker = None
            self._worker.cancel()

    def thinking(self, text: str = "Thinking...") -> Message:
        return Message(self._worker.delay or text, Tone.WAITING)

    def listen(self, wait: float) -> bool:
        """Hand over an answer, if one comes within `wait` seconds. True if a question was open."""
        if not (asker := self.asker):
            return False
        try:
            answer = self._worker.take_answer(wait)
        except CoachFailed as failure:
            self.asker = None
            asker.complain(failure)
            return True
        if answer is not None:
            if not is_partial(answer):
                self.asker = None
            asker.answered(answer)
        return True
