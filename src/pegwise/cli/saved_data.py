"""The saved data, for the commands that are not games."""

import sys
from collections.abc import Callable
from typing import TypeVar

from pegwise.cli.parser import BadUsage
from pegwise.store import Store
from pegwise.store.folder import data_folder

T = TypeVar("T")


def query_store(query: Callable[[Store], T]) -> T:
    """Open the saved data and return what `query` finds in it. Raises `BadUsage` if it can't be read."""
    store = Store(folder := data_folder())
    try:
        found = query(store)
    finally:
        print_news(store)
    if store.trouble:
        # An empty answer would pass for a true one.
        raise BadUsage(f"{folder} can't be read. {store.trouble}", "Mend that, or set PEGWISE_HOME.")
    return found


def print_news(store: Store) -> None:
    """Print pending warnings to standard error, such as of damaged data or moves that couldn't be saved."""
    for news in store.take_news():
        print(f"pegwise: {news.text}", file=sys.stderr)
