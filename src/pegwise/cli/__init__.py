"""The `pegwise` command. `main` has `parser` read the arguments, and runs one of `commands`.

`launch` starts a front end, `output` writes files safely, `tables` gives JSON and CSV, and `written_games`
reads and reports on a game.
"""

import errno
import io
import os
import sys
from importlib import import_module

from pegwise.cli.exits import BAD_INPUT, INTERRUPTED, NO_CODE_FITS, exit_on_ctrl_c, raise_when_killed
from pegwise.cli.parser import parse
from pegwise.core.errors import BadInput, NoCodeFits

# Every other command has a module of its own name.
_MODULES = {"title": "play", "learn": "play", "export": "transfer", "import": "transfer"}


def main(arguments: list[str] | None = None) -> int:
    """Run a command line, by default the process's own, and return its exit status. Errors get one line."""
    try:
        _prepare_streams()
        status = _run_command(arguments)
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
    """Run `pegwise` in a window, and return its exit status. An icon starts here, with no console."""
    return main(["--ui", "window", *sys.argv[1:]])


def _run_command(arguments: list[str] | None) -> int:
    """Parse the arguments, import only the module of the command that they name, and run that command."""
    args = parse(sys.argv[1:] if arguments is None else arguments)
    name = "assistant" if args.command == "solve" and args.file is None else args.command or "title"
    # A caller that passes its own arguments keeps its own Ctrl-C.
    if arguments is None and name in ("solve", "review", "puzzle", "bench", "tree"):
        exit_on_ctrl_c()
        if name in ("bench", "tree"):
            raise_when_killed()
    module = import_module(f"pegwise.cli.commands.{_MODULES.get(name, name)}")
    return int(getattr(module, f"run_{name}")(args))


def _prepare_streams() -> None:
    """Set up the standard streams so that neither a missing one nor an unencodable name can end a game."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            # On Windows, files and pipes would get a code page that has no room for most names.
            keeps_encoding = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding=None if keeps_encoding else "utf-8", errors="replace")
