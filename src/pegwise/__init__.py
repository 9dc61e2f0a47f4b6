"""Mastermind's rules, engine and coach. `__all__` is the public API; everything else is private."""

from pegwise.core.errors import BadInput
from pegwise.core.game import Game
from pegwise.core.marking import Mark, Turn, mark
from pegwise.core.rules import Rules

__version__ = "1.0.0"
__all__ = ["BadInput", "Game", "Mark", "Rules", "Turn", "mark"]
