"""A game on some other board, which the assistant helps with. Its secret is unknown."""

from typing import NamedTuple

from pegwise.core.marking import Turns
from pegwise.core.symbols import Spelling


class AssistedGame(NamedTuple):
    """A game played somewhere else, which the assistant helps with. Its secret is unknown."""

    spelling: Spelling
    turns: Turns
