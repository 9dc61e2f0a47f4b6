"""Runs a command inside the test's own process, for tests that aren't about processes or the coach."""

import io
import os
from contextlib import redirect_stderr, redirect_stdout
from subprocess import CompletedProcess
from unittest import mock

from pegwise.cli import main
from tests.sizes import sized
from tests.stand_in_coach import StandInCoach
from tests.support import run_pegwise


class _StandInWorker(StandInCoach):
    def __init__(self, folder):
        super().__init__()

    def close(self):
        pass


def run_in_process(*arguments, typed="", **environment):
    """Run a command as `tests.support.run_pegwise` does, but in this process and with the stand-in coach."""
    with (
        mock.patch.dict(os.environ, environment),
        mock.patch("pegwise.cli.launch.WorkerProcess", _StandInWorker),
        mock.patch("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode()), encoding="utf-8")),
        redirect_stdout(io.StringIO()) as stdout,
        redirect_stderr(io.StringIO()) as stderr,
    ):
        try:
            status = main(list(arguments))
        except SystemExit as stop:
            status = stop.code
    return CompletedProcess(arguments, status, stdout.getvalue(), stderr.getvalue())


# The soak runs the same tests on real processes, each of which takes a few tenths of a second to start.
run_command = sized(quick=run_in_process, soak=run_pegwise)
