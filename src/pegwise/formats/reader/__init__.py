"""Games as people write them, read in three stages: tokens, turns, meaning. `game` runs the stages."""

from pegwise.formats.reader.boards import boards_for
from pegwise.formats.reader.codes import read_guess
from pegwise.formats.reader.doubts import Doubt, Flags
from pegwise.formats.reader.game import WrittenGame, read_game, read_pasted_game, read_turn

__all__ = [
    "Doubt",
    "Flags",
    "WrittenGame",
    "boards_for",
    "read_game",
    "read_guess",
    "read_pasted_game",
    "read_turn",
]
