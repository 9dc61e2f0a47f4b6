"""Compiles a wheel's translations, and its kernels: for this machine, or for the one PEGWISE_TARGET names."""

import os
import runpy
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_BUILT = "pegwise/engine/kernels/built"
_CATALOGUES = "pegwise/wording/catalogues"


class CompilingHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """Compile the kernels and translations, add them to the wheel, and tag it for its platform."""
        # Hatch loads this file by its path, so its neighbours can't be imported.
        kernels = runpy.run_path(str(Path(self.root, "build_kernels.py")))
        catalogues = runpy.run_path(str(Path(self.root, "build_catalogues.py")))
        target = os.environ.get("PEGWISE_TARGET") or kernels["native_target"]()
        self._scratch = tempfile.TemporaryDirectory()
        if version == "editable":
            kernels["build"](Path(self.root, "src", _BUILT), target)
            catalogues["build"](Path(self.root, "src", _CATALOGUES))
            return
        for file in catalogues["build"](Path(self._scratch.name)):
            build_data["force_include"][str(file)] = f"{_CATALOGUES}/{file.name}"
        for library in kernels["build"](Path(self._scratch.name), target):
            build_data["force_include"][str(library)] = f"{_BUILT}/{library.name}"
        build_data["pure_python"] = False
        if target in kernels["WHEEL_TAGS"]:
            build_data["tag"] = f"py3-none-{kernels['WHEEL_TAGS'][target]}"
        else:
            build_data["infer_tag"] = True

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        """Delete what was compiled, now that the wheel has it."""
        self._scratch.cleanup()
