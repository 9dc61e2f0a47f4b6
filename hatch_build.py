"""Puts the compiled kernels in a wheel: for this machine, or for the target that PEGWISE_TARGET names."""

import os
import runpy
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_BUILT = "pegwise/engine/kernels/built"


class KernelsHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """Compile the kernels, add them to the wheel, and tag the wheel for their platform."""
        # Hatch loads this file by its path, so its neighbour can't be imported.
        kernels = runpy.run_path(str(Path(self.root, "build_kernels.py")))
        target = os.environ.get("PEGWISE_TARGET") or kernels["native_target"]()
        self._scratch = tempfile.TemporaryDirectory()
        if version == "editable":
            kernels["build"](Path(self.root, "src", _BUILT), target)
            return
        for library in kernels["build"](Path(self._scratch.name), target):
            build_data["force_include"][str(library)] = f"{_BUILT}/{library.name}"
        build_data["pure_python"] = False
        if target in kernels["WHEEL_TAGS"]:
            build_data["tag"] = f"py3-none-{kernels['WHEEL_TAGS'][target]}"
        else:
            build_data["infer_tag"] = True

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        """Delete the compiled kernels, now that the wheel has them."""
        self._scratch.cleanup()
