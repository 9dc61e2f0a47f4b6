"""Turns laid out a lane each, so that a few vector operations test a peg against all of them."""

from typing import NamedTuple

import numpy as np

from pegwise.engine.codes import Clues, Shape, stacked
from pegwise.engine.lanes import Rows, byte_rows

EXACT, SHARED = 0, 1  # the rows of `wanted`; shared is exact plus misplaced


class Targets(NamedTuple):
    """What each peg earns against each turn, and what a code that fits must earn in all."""

    placed: Rows  # row `hole * symbols + symbol`: 1 where the guess has that symbol in that hole
    copies: Rows  # row `symbol`: how many the guess has
    wanted: Rows

    @classmethod
    def of(cls, shape: Shape, clues: Clues) -> "Targets":
        targets = cls(byte_rows(shape.holes * shape.symbols), byte_rows(shape.symbols), byte_rows(2))
        guesses = stacked((guess for guess, _ in clues), shape.holes)
        matches = guesses.T[:, None, :] == np.arange(shape.symbols)[:, None]  # by hole, symbol and turn
        targets.placed[:, : len(clues)] = matches.reshape(len(targets.placed), len(clues))
        targets.copies[:, : len(clues)] = matches.sum(axis=0)
        targets.wanted[EXACT, : len(clues)] = [mark.exact for _, mark in clues]
        targets.wanted[SHARED, : len(clues)] = [sum(mark) for _, mark in clues]
        return targets
