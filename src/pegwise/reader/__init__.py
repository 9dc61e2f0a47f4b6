"""Games as people write them, read in three stages: tokens, turns, meaning. `game` runs the stages."""

from pegwise.reader.boards import boards_for
from pegwise.reader.doubts import Doubt, Flags
from pegwise.reader.game import WrittenGame, read_game, read_pasted_game, read_turn
from pegwise.reader.stage1_codes import read_guess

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
