"""Plain mode: the game line by line, for screen readers, pipes and scripts.

`console` runs it, `lines` turns views into text, and `commands` turns typed lines into events.
"""

from pegwise.ui.plain.console import run

__all__ = ["run"]
