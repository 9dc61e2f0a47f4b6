"""The terminal UI, run by Textual."""

from pegwise.ui.terminal.app import check, run

__all__ = ["check", "run"]
