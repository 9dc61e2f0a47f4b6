"""Sends a screen's question to the coach, and hands the answer back when it comes."""

from typing import Protocol

from pegwise.app.view.controls import Message, Tone
from pegwise.coach.values.questions import Answer, CoachFailed, Question, is_partial
from pegwise.wording.messages import _


class Worker(Protocol):
    """Runs the coach apart from the screen, one question at a time."""

    @property
    def delay(self) -> str:
        """The reason why an answer will be slow in coming, or an empty string."""

    def warm_up(self) -> None:
        """Start the coach ahead of time, because a question is likely to follow."""

    def ask(self, question: Question) -> None: ...

    def cancel(self) -> None: ...

    def take_answer(self, wait: float = 0) -> Answer | None:
        """Return the next answer, or None if none comes in `wait` seconds. May raise `CoachFailed`."""


class Asker(Protocol):
    """Whatever asks the coach a question: a screen, or a part of a screen."""

    def on_answer(self, answer: Answer) -> None: ...

    def show_error(self, error: Exception) -> None: ...


class Coach:
    """The coach as screens see it: a screen asks and carries on, and its `on_answer` is called later."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self.asker: Asker | None = None

    def warm_up(self) -> None:
        self._worker.warm_up()

    def ask(self, asker: Asker, question: Question) -> None:
        """Send a question in place of any that is open. Its answers will go to `asker`."""
        self.asker = asker
        self._worker.ask(question)

    def is_answering(self, asker: Asker) -> bool:
        return self.asker is asker

    def cancel(self) -> None:
        if self.asker:
            self.asker = None
            self._worker.cancel()

    def waiting_message(self, text: str = "") -> Message:
        """Return the message to show while waiting: the worker's reason for a delay, or else `text`."""
        return Message(self._worker.delay or text or _("Thinking..."), Tone.WAITING)

    def deliver_answer(self, wait: float) -> bool:
        """Wait up to `wait` seconds for an answer, and pass it on. Return whether a question was open."""
        if not (asker := self.asker):
            return False
        try:
            answer = self._worker.take_answer(wait)
        except CoachFailed as failure:
            self.asker = None
            asker.show_error(failure)
            return True
        if answer is not None:
            if not is_partial(answer):
                self.asker = None
            asker.on_answer(answer)
        return True
