"""`pegwise export` and `pegwise import`, which move saved data between devices."""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from pathlib import Path
from typing import BinaryIO

from pegwise.cli.exits import BAD_INPUT
from pegwise.cli.output import OutputFile
from pegwise.cli.parser import BadUsage
from pegwise.cli.saved_data import query_store
from pegwise.core.errors import BadInput
from pegwise.core.names import strip_invisible
from pegwise.core.players import Player
from pegwise.store import LARGEST_EXPORT, BadExport, OlderFormat, Store
from pegwise.wording.messages import all_of
from pegwise.wording.sentence import spaced

_MOST_TO_READ = LARGEST_EXPORT + 1  # bytes. One past the limit is enough for the store to refuse a file


def run_export(args: Namespace) -> int:
    """Write all the saved data to a file, or to standard output for `-`."""
    if args.file == "-":
        if sys.stdout.isatty():
            raise BadUsage("An export isn't text.", "Name a file for it, or send it down a pipe.")
        sys.stdout.buffer.write(query_store(Store.export))
        return 0
    file = OutputFile(args.file, "export", partial(_check_earlier_export, strip_invisible(args.file)))
    file.replace(query_store(Store.export))
    print(f"Exported to {file.name}. Import it on the other device.")
    return 0


def _check_earlier_export(name: str, file: BinaryIO) -> bool:
    """Return whether a file is an export. Raise `BadUsage` if it has unimported play or an older format."""
    earlier = file.read(_MOST_TO_READ)
    try:
        is_all_here = query_store(lambda store: store.is_already_imported(earlier))
    except OlderFormat:
        cause = f"{name} is from an earlier Pegwise, which couldn't read a new export."
        raise BadUsage(cause, "Choose another name, or delete it if you won't go back.") from None
    except BadExport:
        return False
    if not is_all_here:
        raise BadUsage(f"{name} has play that isn't saved here.", "Import it first, or choose another name.")
    return True


def run_import(args: Namespace) -> int:
    """Merge each file, or standard input for `-`, into the saved data, and print what that changed.

    A file that can't be imported is named, and doesn't stop the others.
    """
    status = 0
    for name in args.files:
        try:
            report = query_store(partial(_import_file, name, args))
        except BadInput as error:
            if len(args.files) == 1:
                raise
            about = "" if isinstance(error, BadUsage) else f"{strip_invisible(name)}: "
            print(f"pegwise: {about}{error}", file=sys.stderr)
            status = BAD_INPUT
        else:
            print(f"{strip_invisible(name)}: {report}" if args.files[1:] else report)
    return status


def _import_file(name: str, args: Namespace, store: Store) -> str:
    """Import one file, asking whose it is if somebody is there to answer, and return what to say of it."""
    with _progress_line("Reading") as on_progress:
        contents, strangers = store.read_export(_read_file(name), on_progress)
    answers = {}
    if args.mine or args.friend:
        answers = contents.answer_for_all(args.mine)
    elif sys.stdin.isatty() and sys.stdout.isatty():
        answers = {stranger.id: _ask_if_mine(name, stranger) for stranger in strangers}
    before = store.players_of(contents)
    with _progress_line("Saving") as on_progress:
        summary = store.import_contents(contents, answers, on_progress)
    players = store.players_of(contents)
    # "Nothing was added" would mislead if a friend's games have just become the player's own.
    has_moved = any(player.is_friend for player in before) and args.mine
    added = "" if has_moved and not any(summary) else summary.text
    return spaced(added, *_say_whose(players, store.player, bool(strangers) or has_moved))


def _read_file(name: str) -> bytes:
    if name == "-" and sys.stdin.isatty():
        raise BadUsage("An export can't be typed.", "Name its file, or send it down a pipe.")
    try:
        with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as file:
            return file.read(_MOST_TO_READ)
    except OSError as error:
        cause = f"{strip_invisible(name)} can't be read: {error.strerror}."
        raise BadUsage(cause, "Name a file that Pegwise exported.") from None


def _ask_if_mine(file: str, stranger: Player) -> bool:
    """Ask whose a stranger's games are until there is an answer. Raises `BadUsage` if the input ends."""
    whose = f"that {stranger.name} played" if stranger.name else "by somebody who gave no name"
    print(f"{strip_invisible(file)} has games {whose}.")
    while True:
        try:
            answer = input("Are these your games, or a friend's? Type M for mine or F for a friend's: ")
        except EOFError:
            print()
            raise BadUsage(
                "Nothing was imported.", "Answer the question, or add --mine or --friend."
            ) from None
        if (word := answer.strip().lower()) in ("m", "mine", "f", "friend", "friend's"):
            return word.startswith("m")


def _say_whose(players: list[Player], playing: Player, had_strangers: bool) -> Iterator[str]:
    """Yield the sentences that say who a file's players are here, and how to change that."""
    if own := [player.label for player in players if not player.is_friend]:
        if players == [playing]:
            yield "The games are saved as yours."
        else:
            yield f"Saved as {'players' if own[1:] else 'a player'} here: {all_of(own)}."
        if had_strangers:
            yield "To make a player a friend, start pegwise and open Settings, then Players."
    if friends := [player.label for player in players if player.is_friend]:
        yield f"Saved as {'friends' if friends[1:] else 'a friend'}: {all_of(friends)}."
        yield "If the file is from a device of yours, import it again with --mine."


@contextmanager
def _progress_line(verb: str) -> Iterator[Callable[[int, int], None]]:
    """Yield a function that shows a count on one line of a terminal, and wipe that line afterwards."""
    width = 0

    def show(done: int, total: int) -> None:
        nonlocal width
        if done and sys.stderr.isatty():
            width = max(width, len(line := f"{verb} game {done:,} of {total:,}"))
            print(f"\r{line:<{width}}", end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        print(f"\r{' ' * width}\r" if width else "", end="", file=sys.stderr, flush=True)
