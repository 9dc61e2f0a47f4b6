"""The saved data, for the commands that are not games."""

import sys
from collections.abc import Callable
from typing import BinaryIO, TypeVar

from pegwise.cli.parser import BadUsage
from pegwise.core.match import Played
from pegwise.core.rules import Rules
from pegwise.store import LARGEST_EXPORT, Store
from pegwise.store.folder import data_folder

T = TypeVar("T")


def look_up(query: Callable[[Store], T]) -> T:
    folder = data_folder()
    store = Store(folder)
    try:
        found = query(store)
    finally:
        for news in store.take_news():
            print(f"pegwise: {news.text}", file=sys.stderr)
    if store.trouble:
        # An empty answer would pass for a true one.
        raise BadUsage(f"{folder} can't be read: {store.trouble}.", "Mend that, or set PEGWISE_HOME.")
    return found


def last_finished_game(board: Rules | None) -> Played:
    if found := look_up(lambda store: store.last_finished(board)):
        return found
    where = f" on {board.name}" if board else ""
    raise BadUsage(f"No game has been finished{where} yet.", "Play one, or name a file with a written game.")


def read_export_from(file: BinaryIO) -> bytes:
    """One byte past the limit is enough for the store to refuse it."""
    return file.read(LARGEST_EXPORT + 1)
