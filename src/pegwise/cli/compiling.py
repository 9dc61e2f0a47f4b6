"""Explains the wait the first time that a command needs the engine."""

import sys

from pegwise.core.questions import COMPILING


def say_if_compiling() -> None:
    if sys.stderr.isatty():
        from pegwise import engine

        if not engine.is_compiled():
            print(COMPILING, file=sys.stderr)
