"""How a guess would divide the codes that fit, for putting into words."""

from typing import NamedTuple

import numpy as np

from pegwise.core.marking import Turns
from pegwise.core.rules import Rules
from pegwise.engine.census import take_census
from pegwise.engine.codes import Shape, clues_of, encode
from pegwise.engine.splitting import marks_of
from pegwise.engine.symmetry import frame_of, guesses_of, standard_clues


class Spread(NamedTuple):
    """Each mark that the guess could get leaves a part of the codes. Unless `is_exact`, it is of a sample."""

    parts: int
    largest: int
    average: float  # the codes that are left, over every secret
    is_exact: bool


def spread(rules: Rules, turns: Turns, guess: str) -> Spread:
    """Some code must fit."""
    shape, clues = Shape.of(rules), clues_of(rules, turns)
    census = take_census(shape, standard_clues(shape, clues))
    framed = frame_of(shape, guesses_of(clues)).enter(encode(rules.symbols, guess))
    sizes = np.unique(marks_of(census.codes, framed), return_counts=True)[1]
    shares = sizes / len(census.codes)
    largest, average = round(shares.max() * census.number), float(shares @ shares * census.number)
    return Spread(len(sizes), largest, average, census.complete)
