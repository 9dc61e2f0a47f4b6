"""A message that is translated on import would keep its language when the player chooses another."""

import subprocess
import sys

_IMPORT_EVERYTHING = """
import gettext, importlib, pkgutil

def refuse(_catalogue, *message):
    raise SystemExit(f"{message} was translated while {name} was imported.")

for method in ("gettext", "ngettext", "pgettext"):
    setattr(gettext.NullTranslations, method, refuse)
package = importlib.import_module(name := "pegwise")
for _finder, name, _is_package in pkgutil.walk_packages(package.__path__, "pegwise."):
    if not name.endswith("__main__"):
        importlib.import_module(name)
"""


def test_importing_every_module_translates_nothing():
    done = subprocess.run([sys.executable, "-c", _IMPORT_EVERYTHING], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
