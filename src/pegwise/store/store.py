"""What the game saves and looks up. The assistant's game and the settings are here; see `parts` too."""

from pegwise.core.game import AssistedGame
from pegwise.store.parts.games import GameStore
from pegwise.store.parts.learning import LearningStore
from pegwise.store.parts.players import PlayerStore
from pegwise.store.parts.records import RecordStore
from pegwise.store.parts.transfer import TransferStore


class Store(PlayerStore, GameStore, RecordStore, LearningStore, TransferStore):
    """The saved data in one folder. A fault in the file isn't raised: see `trouble` and `take_news`."""

    _assisted_game: AssistedGame | None = None  # the game that the assistant was last given

    def assisted_game(self) -> AssistedGame | None:
        """Return the assistant's current game, if it has one."""
        self._assisted_game = next(iter(self._read(lambda tables: tables.assistant.all())), None)
        return self._assisted_game

    def save_assisted_game(self, game: AssistedGame | None) -> None:
        """Save a game in place of the assistant's current one. None only clears that."""
        old, self._assisted_game = self._assisted_game, game
        self._change(lambda tables: tables.players.add_own(self._playing(tables)))
        self._change(lambda tables: tables.assistant.replace(old, game))

    def settings(self, *, own_only: bool = False) -> dict[str, str]:
        """Return the remembered choices, but for empty ones and, with `own_only`, imported ones."""
        return self._read(lambda tables: tables.settings.all(own_only=own_only))

    def save_settings(self, **settings: str) -> None:
        """Save these choices as this device's own. Nothing is written if none of them has changed."""
        if not settings.items() <= self.settings(own_only=True).items():
            self._change(lambda tables: tables.settings.put(settings))
