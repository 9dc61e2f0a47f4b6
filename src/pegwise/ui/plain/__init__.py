"""Line by line, for screen readers, pipes and scripts."""

from pegwise.ui.plain.console import run

__all__ = ["run"]
