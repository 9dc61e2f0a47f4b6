"""Python runs this as it starts in the browser, before Pyodide imports anything.

Pyodide imports an event loop and a package installer, which would be a third of the library to fetch and
to load. Pegwise awaits nothing and installs nothing, so these stand in with the little that Pyodide calls.
"""

import gc
import sys
from collections import UserString
from types import ModuleType


def _install_stub_module(name: str, **contents: object) -> None:
    """Make importing `name` give a module that has only these contents."""
    sys.modules[name] = module = ModuleType(name)
    vars(module).update(contents)


gc.disable()  # starting makes many objects and little garbage; the worker turns it on again
_install_stub_module("html.entities", html5=None)  # a large table, which only html.unescape uses
_install_stub_module("asyncio")
_install_stub_module("pyodide.webloop", _initialize_event_loop=lambda: None)
_FOLDER = UserString("/lib")  # JavaScript calls its __str__, which a plain text wouldn't have there
_install_stub_module(
    "pyodide._package_loader", SITE_PACKAGES=_FOLDER, DSO_DIR=_FOLDER, init_loaded_packages=lambda: None
)
