"""The window, drawn with pygame."""

import os
import sys

# pygame and SDL read these as they load.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "pegwise")
os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
# pygame does without these if they fail to import. We use none, and they take a third of its time to load.
if "pygame" not in sys.modules:
    for _part in ("mixer", "mixer_music", "system", "_debug"):
        sys.modules[f"pygame.{_part}"] = None  # type: ignore[assignment]

from pegwise.ui.window.app import check, run

__all__ = ["check", "run"]
