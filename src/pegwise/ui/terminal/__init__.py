"""The terminal UI, run by Textual."""

from pegwise.ui.terminal.app import run

__all__ = ["run"]
