"""The `pegwise` command: parse the arguments, run a command's module, turn errors into exit statuses."""

import errno
import io
import os
import sys
from importlib import import_module

from pegwise.cli.interrupts import leave_on_ctrl_c, raise_when_killed
from pegwise.cli.parser import parse
from pegwise.cli.statuses import BAD_INPUT, INTERRUPTED, NO_CODE_FITS
from pegwise.core.errors import BadInput, NoCodeFits


def main(arguments: list[str] | None = None) -> int:
    try:
        _tame_streams()
        status = _run(arguments)
        sys.stdout.flush()
    except BadInput as error:
        print(f"pegwise: {error}", file=sys.stderr)
        return NO_CODE_FITS if isinstance(error, NoCodeFits) else BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Python flushes again as it exits, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # Windows calls a closed pipe an invalid argument.
        if isinstance(error, BrokenPipeError) or (os.name == "nt" and error.errno == errno.EINVAL):
            return 0
        print(f"pegwise: Reading or writing failed: {error}. Mend that, and try again.", file=sys.stderr)
        return BAD_INPUT
    return status


def windowed() -> int:
    """For an icon: the window, with no console."""
    return main(["--ui", "window", *sys.argv[1:]])


def _run(arguments: list[str] | None) -> int:
    args = parse(sys.argv[1:] if arguments is None else arguments)
    name = "assistant" if args.command == "solve" and args.file is None else args.command or "title"
    # A caller that passes its own arguments keeps its own Ctrl-C.
    if arguments is None and name in ("solve", "review", "puzzle", "bench", "tree"):
        leave_on_ctrl_c()
        if name in ("bench", "tree"):
            raise_when_killed()
    status: int = import_module(f"pegwise.cli.commands.{name}").run(args)
    return status


def _tame_streams() -> None:
    """A name that the terminal can't encode, or a stream that isn't there, must not end a game."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            # On Windows, files and pipes would get a code page that has no room for most names.
            keeps_its_own = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding=None if keeps_its_own else "utf-8", errors="replace")
