"""The two ends of the coach in a browser, joined by hand."""

import pytest

from pegwise.coach.values.questions import AskPar, CoachFailed
from pegwise.coach.worker.browser import WebWorker, replies_to
from pegwise.core.rules import AMIGA, Rules


def deliver(worker, requests):
    """Do JavaScript's part: carry each request to the coach, and its replies back to the game."""
    for request in requests:
        for reply in replies_to(request):
            worker.receive(reply)


def test_only_the_latest_question_is_answered():
    requests = []
    worker = WebWorker(requests.append)
    worker.ask(AskPar(AMIGA))
    worker.ask(AskPar(Rules.named("classic")))
    deliver(worker, requests)
    assert [worker.take_answer(), worker.take_answer()] == [pytest.approx(5625 / 1296, abs=0.01), None]


def test_a_failure_and_a_coach_that_never_loaded_each_say_so():
    requests = []
    worker = WebWorker(requests.append)
    worker.ask(AskPar(AMIGA))
    worker.on_stopped()
    with pytest.raises(CoachFailed, match="connection"):
        worker.take_answer()
    worker.on_loaded()
    worker.ask(AskPar(None))
    deliver(worker, requests)
    with pytest.raises(CoachFailed, match="couldn't answer"):
        worker.take_answer()
    assert worker.delay == ""
