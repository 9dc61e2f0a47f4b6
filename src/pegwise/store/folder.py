"""Where saved data lives.

This is what platformdirs would say, and a test holds it to that. But platformdirs and pathlib together take
a sixth of the time to start, so the store does without them.
"""

import os
import sys


def data_folder() -> str:
    if home := os.environ.get("PEGWISE_HOME"):
        return os.path.abspath(os.path.expanduser(home))
    if sys.platform == "darwin":
        return os.path.expanduser("~/Library/Application Support/pegwise")
    if sys.platform == "win32":
        variable, usual = "LOCALAPPDATA", "~/AppData/Local"
    else:
        variable, usual = "XDG_DATA_HOME", "~/.local/share"
    return os.path.join(os.environ.get(variable, "").strip() or os.path.expanduser(usual), "pegwise")
