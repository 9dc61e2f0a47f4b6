"""Reads games as people and programs write them, and refuses any text that could be read in two ways.

Start at `game`, which runs these stages in order:

1. `lines` splits the text into lines and comments, and `boards` finds the board that it is played on.
2. `tokens` splits a line into words, numbers and signs. `vocabulary` gives each its senses: the parts that it
   can play in a line, such as a count or a peg's name.
3. `clauses` finds a line's turn, with `codes` for the guess and `marks` for the marks as they are written.
   `tables` does the same for rows and JSON. `peg_definitions` reads lines such as `X = right place`.
4. `turns` goes down the lines once, pairing each guess with its marks and skipping what is not a turn.
5. `legend` decides what each label means in this game, and `meaning` makes a `Mark` of the written marks.

Any stage may raise an error from `doubts`. A "peg" here is a key peg, which shows a mark.
"""

from pegwise.formats.reader.boards import possible_boards
from pegwise.formats.reader.codes import read_guess
from pegwise.formats.reader.doubts import Doubt, Flags
from pegwise.formats.reader.game import WrittenGame, read_game, read_pasted_game, read_turn

__all__ = [
    "Doubt",
    "Flags",
    "WrittenGame",
    "possible_boards",
    "read_game",
    "read_guess",
    "read_pasted_game",
    "read_turn",
]
