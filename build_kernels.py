"""Compiles the engine's C kernels with the `ziglang` package, which cross-compiles for every system."""

import argparse
import platform
import subprocess
import sys
import tempfile
from pathlib import Path

SOURCE = Path(__file__).resolve().parent / "src" / "pegwise" / "engine" / "kernels" / "kernels.c"
WEBASSEMBLY = "wasm32-emscripten"
# The kernels use no system library, so a wheel suits every Python and every version of its system.
WHEEL_TAGS = {
    "x86_64-linux": "manylinux2014_x86_64.musllinux_1_1_x86_64",
    "aarch64-linux": "manylinux2014_aarch64.musllinux_1_1_aarch64",
    "x86_64-macos.10.13": "macosx_10_13_x86_64",
    "aarch64-macos.11.0": "macosx_11_0_arm64",
    "x86_64-windows": "win_amd64",
}
_FLAGS = (
    *("-std=c17", "-O3", "-g0", "-ffreestanding", "-fsigned-char", "-fno-strict-aliasing"),
    *("-fvisibility=hidden", "-fno-stack-protector", "-Wall", "-Wextra", "-Wshadow", "-Werror"),
    "-Wno-psabi",  # wide vectors are only passed between inlined functions
)
_CHECKED_FLAGS = ("-O1", "-fsanitize=undefined", "-fsanitize-trap=undefined")


def native_target() -> str:
    """Return the compiler's target for this Python, which on Windows may run under emulation."""
    if sys.platform == "win32":
        return "aarch64-windows" if "ARM64" in sys.version else "x86_64-windows"
    processor = {"arm64": "aarch64", "amd64": "x86_64"}.get(platform.machine(), platform.machine())
    prefix = f"{processor}-{'macos' if sys.platform == 'darwin' else platform.system().lower()}"
    return next((target for target in WHEEL_TAGS if target.startswith(prefix)), prefix)


def build(folder: Path, target: str, checked: bool = False) -> list[Path]:
    """Compile a library for the target and, on x86-64, a second one for AVX2. Return their paths."""
    processors = {"baseline": "generic+simd128" if target == WEBASSEMBLY else "baseline"}
    if target.startswith("x86_64"):
        processors["avx2"] = "baseline+avx2"
    folder.mkdir(parents=True, exist_ok=True)
    flags = _FLAGS + _CHECKED_FLAGS if checked else _FLAGS
    libraries = []
    for name, processor in processors.items():
        library = folder / f"{name}{'-checked' if checked else ''}{'.dll' if 'windows' in target else '.so'}"
        _compile_and_link(library, target, [*flags, f"-mcpu={processor}"])
        libraries.append(library)
    return libraries


def _compile_and_link(library: Path, target: str, flags: list[str]) -> None:
    # The library is made in a scratch folder and then moved, since a running game may have the old one open.
    with tempfile.TemporaryDirectory(dir=library.parent) as scratch:
        compiled, linked = Path(scratch, "kernels.o"), Path(scratch, library.name)
        # Windows' stack probes would need its C library.
        flags += ["-mno-stack-arg-probe"] if "windows" in target else ["-fPIC"]
        _run_zig("cc", "-c", "-target", target, *flags, SOURCE, "-o", compiled)
        if "windows" in target:
            _run_zig("lld-link", "/dll", "/noentry", "/nodefaultlib", compiled, f"/out:{linked}")
        elif target == WEBASSEMBLY:
            options = ("--experimental-pic", "-shared", "--no-entry", "--export-dynamic")
            _run_zig("wasm-ld", *options, compiled, "-o", linked)
        elif "macos" in target:
            options = ("-dynamic", "-OReleaseFast", "-fno-compiler-rt", "-fstrip")
            _run_zig("build-lib", *options, "-target", target, compiled, f"-femit-bin={linked}")
        else:
            _run_zig("ld.lld", "-shared", "--no-undefined", compiled, "-o", linked)
        linked.replace(library)


def _run_zig(*arguments: str | Path) -> None:
    subprocess.run([sys.executable, "-m", "ziglang", *arguments], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    parser.add_argument("--target", default=native_target(), help=", ".join([*WHEEL_TAGS, WEBASSEMBLY]))
    parser.add_argument("--checked", action="store_true", help="add builds that trap undefined behaviour")
    args = parser.parse_args()
    build(args.folder, args.target)
    if args.checked:
        build(args.folder, args.target, checked=True)


if __name__ == "__main__":
    main()
