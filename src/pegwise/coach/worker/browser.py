"""Both ends of the coach in a browser, where it runs in a Web Worker and JavaScript carries the messages."""

import pickle
import sys
from collections import deque
from collections.abc import Callable, Iterator

from pegwise.coach.values.questions import Answer, CoachFailed, Question
from pegwise.coach.worker.protocol import Failure, Reply, Request, pickled_replies
from pegwise.wording.languages import language_in_use
from pegwise.wording.messages import _


class CoachNotLoaded(CoachFailed):
    """The coach's Web Worker stopped before it had loaded, most likely for want of a connection."""

    def __str__(self) -> str:
        return _("The coach couldn't be loaded. Nothing is lost: check your connection, and try again.")


class WebWorker:
    """The game's end. `post` sends a pickled request, and first starts the Web Worker if it isn't running."""

    def __init__(self, post: Callable[[bytes], object]) -> None:
        self._is_loaded = False
        self._post = post
        self._ticket = 0
        self._answers: deque[Answer | CoachFailed] = deque()

    @property
    def delay(self) -> str:
        """Why an answer will be slow, or "" once the coach has loaded."""
        return "" if self._is_loaded else _("Fetching the coach. Play on: the answer will follow.")

    def warm_up(self) -> None:
        """Do nothing, since the page starts the coach as soon as the game is ready."""

    def ask(self, question: Question | None) -> None:
        """Send a question in place of any unanswered one. None only cancels that one."""
        self._ticket += 1
        self._answers.clear()
        self._post(pickle.dumps(Request(self._ticket, question, language_in_use())))

    def cancel(self) -> None:
        """Drop the latest question, so that no more of its answers are given."""
        self.ask(None)

    def take_answer(self, wait: float = 0) -> Answer | None:
        """Return the latest question's next answer, or None if none has come. May raise `CoachFailed`.

        This never waits: no message can arrive until Python has handed back to the browser.
        """
        answer = self._answers.popleft() if self._answers else None
        if isinstance(answer, CoachFailed):
            raise answer
        return answer

    def on_loaded(self) -> None:
        """Note that the coach has loaded, so answers are no longer delayed. JavaScript calls this."""
        self._is_loaded = True

    def on_stopped(self) -> None:
        """Note that the Web Worker has died, so the latest question fails. JavaScript calls this."""
        self._answers.append(CoachFailed() if self._is_loaded else CoachNotLoaded())
        self._is_loaded = False

    def receive(self, message: bytes) -> None:
        """Queue a pickled reply from the coach, unless it is to an older question. JavaScript calls this."""
        reply: Reply = pickle.loads(message)
        if reply.ticket != self._ticket:
            return
        if isinstance(reply.content, Failure):
            print("The coach failed.", reply.content.cause, file=sys.stderr)  # to the browser's console
            self._answers.append(CoachFailed())
        else:
            self._answers.append(reply.content)


def replies_to(message: bytes) -> Iterator[bytes]:
    """Return the pickled replies to a pickled request. This is the coach's end, which JavaScript calls."""
    return pickled_replies(pickle.loads(message))
