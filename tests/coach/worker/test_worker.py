import re
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from pegwise import Rules
from pegwise.coach.values.questions import AskPar, CoachFailed
from pegwise.coach.worker.client import WorkerProcess

CLASSIC, BULLS = AskPar(Rules.named("classic")), AskPar(Rules.named("bulls"))
PAR = 5625 / 1296


@pytest.fixture
def worker(home):
    worker = WorkerProcess(home)
    yield worker
    worker.close()


def test_an_answer_comes_from_another_process(worker):
    worker.ask(CLASSIC)
    assert worker.take_answer(60) == pytest.approx(PAR)


def test_only_the_latest_question_is_answered(worker):
    worker.ask(BULLS)
    worker.ask(CLASSIC)
    assert worker.take_answer(60) == pytest.approx(PAR)
    assert worker.take_answer() is None


def test_a_question_that_raises_fails_alone_and_its_traceback_is_logged(worker, home):
    worker.ask(AskPar(None))
    with pytest.raises(CoachFailed) as failure:
        worker.take_answer(60)
    assert str(failure.value).endswith(str(home / "coach.log"))
    assert re.search(r"Traceback.*par.*Error", (home / "coach.log").read_text(), re.DOTALL)
    worker.ask(CLASSIC)
    assert worker.take_answer(60) == pytest.approx(PAR)


def test_a_worker_that_dies_is_reported_and_started_again(worker, home):
    worker.ask(CLASSIC)
    worker._process.popen.kill()
    with pytest.raises(CoachFailed):
        worker.take_answer(60)
    assert "ended with status" in (home / "coach.log").read_text()
    worker.ask(CLASSIC)
    assert worker.take_answer(60) == pytest.approx(PAR)


def test_a_worker_that_cannot_start_is_reported_even_with_nowhere_to_log_it(tmp_path):
    (tmp_path / "file").touch()
    for folder, ending in (("home", "coach.log"), ("file", "try again.")):
        worker = WorkerProcess(tmp_path / folder, ("no-such-program",))
        worker.ask(CLASSIC)
        with pytest.raises(CoachFailed, match=f"{ending}$"):
            worker.take_answer(60)


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_nothing_waits_on_the_workers_standard_input(worker):
    """On Windows, NumPy would never finish loading."""
    worker.ask(CLASSIC)
    worker.take_answer(60)
    assert Path(f"/proc/{worker._process.popen.pid}/fd/0").readlink() == Path("/dev/null")


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_the_worker_ends_with_a_parent_that_is_killed():
    script = "from pegwise.coach.worker.client import WorkerProcess as W; worker = W(''); worker.warm_up()\n"
    script += "print(worker._process.popen.pid); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-uc", script], **pipes) as parent:
        status = Path(f"/proc/{int(parent.stdout.readline())}/status")
        assert "zombie" not in status.read_text()
        parent.kill()
    deadline = time.monotonic() + 60
    with suppress(FileNotFoundError, ProcessLookupError):
        while "zombie" not in status.read_text():
            assert time.monotonic() < deadline
            time.sleep(0.02)


def test_a_reply_that_cannot_be_read_is_a_failure_and_no_endless_wait(tmp_path):
    names_no_module = "print('cnowhere'); print('Reply', flush=True); open(0, 'rb').read()"
    worker = WorkerProcess(tmp_path, (sys.executable, "-c", names_no_module))
    worker.warm_up()
    with pytest.raises(CoachFailed):
        worker.take_answer(20)
