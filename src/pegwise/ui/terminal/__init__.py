"""The terminal UI, run by Textual.

Start at `app`, which handles input, and `layers`, which puts a view's widgets together. `board` draws a game
cell by cell on a `canvas`, `controls` has the other widgets, and `text` styles sentences and pages.
"""

from pegwise.ui.terminal.app import check, run

__all__ = ["check", "run"]
