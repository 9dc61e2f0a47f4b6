"""The window, drawn with pygame.

Start at `app`, which handles input, and `screens`, which picks the module that draws each kind of view. They
all draw with a `Painter`. A `lay_out_` function measures something, and returns a `Drawable` to draw later.
"""

import os

# pygame and SDL read these as they load.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "pegwise")
os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
os.environ.setdefault("SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK", "1")

from pegwise.ui.window.app import check, run

__all__ = ["check", "run"]
