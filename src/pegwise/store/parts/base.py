"""What every part of the store uses: the file and how saving is going, the clocks, and who is playing."""

import time
from collections.abc import Callable
from datetime import date
from functools import wraps
from os import PathLike
from pathlib import Path
from secrets import randbits
from typing import Concatenate, ParamSpec, TypeVar

from pegwise.core.players import ID_BITS, Player, player_id, with_labels
from pegwise.store.tables import Tables
from pegwise.store.write_queue import News, WriteQueue

S = TypeVar("S", bound="BaseStore")
P = ParamSpec("P")
T = TypeVar("T")


def query(method: Callable[Concatenate[S, Tables, P], T]) -> Callable[Concatenate[S, P], T]:
    """Decorate a method that only reads. It runs in one transaction, and callers leave out its `tables`."""

    @wraps(method)
    def run(store: S, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return store._read(lambda tables: method(store, tables, *args, **kwargs))

    return run


class BaseStore:
    def __init__(
        self,
        folder: str | PathLike[str],
        today: Callable[[], date] = date.today,
        seconds: Callable[[], float] = time.time,
        random_bits: Callable[[int], int] = randbits,
    ) -> None:
        """Keep the saved data in `folder`. `today` and `seconds` are the clocks that date each move."""
        self.storage_trouble = ""  # why a browser can't store the file itself, if it can't
        self._queue = WriteQueue(Path(folder))
        self._read, self._change = self._queue.read, self._queue.add_change
        self._today, self._seconds = today, seconds
        self._random_bits = random_bits
        self._newcomer = self._new_player("")  # plays until something is saved

    @property
    def trouble(self) -> str:
        """The reason that nothing is being saved just now, as a sentence. It is empty if all is well."""
        return self._queue.trouble or self.storage_trouble

    @property
    def write_count(self) -> int:
        """How often this store has changed the file. When it rises, a browser has something new to keep."""
        return self._queue.file.write_count

    @property
    def has_unsaved_changes(self) -> bool:
        return self._queue.has_changes

    def retry_writes(self) -> None:
        """Try again to write any changes that couldn't be saved."""
        self._queue.flush()

    def close(self) -> None:
        """Make a last and more patient try at writing any unsaved changes."""
        self._queue.flush_patiently()

    def take_news(self) -> list[News]:
        """Return and clear the warnings for the player: damaged data, or moves another process overrode."""
        news, self._queue.news = self._queue.news, []
        return news

    @property
    def player(self) -> Player:
        """The player who is playing now. Another copy of Pegwise can't change who that is."""
        player = self._read(self._playing)
        self._queue.playing_id = player.id
        return player

    def _playing(self, tables: Tables) -> Player:
        return tables.players.playing() or next(with_labels([self._newcomer]))

    def _new_player(self, name: str) -> Player:
        return Player(player_id(self._random_bits(ID_BITS)), name)

    def _now(self) -> int:
        return round(1000 * self._seconds())
