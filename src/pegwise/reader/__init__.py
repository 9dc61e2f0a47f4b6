"""Games as people write them. Whatever can't be read in exactly one way is refused, with the reason.

`vocabulary` has the words, `marks` and `turns` the grammar of a line, and `reader` that of a game.
"""

from pegwise.reader.game import WrittenGame, passed_over, read_game, read_pasted_game
from pegwise.reader.guesses import read_guess
from pegwise.reader.turns import read_turn

__all__ = ["WrittenGame", "passed_over", "read_game", "read_guess", "read_pasted_game", "read_turn"]
