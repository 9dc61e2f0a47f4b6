"""Compiles the engine's inner loops, once, and keeps them on disk where it can."""

import pickle
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

from numba import njit
from numba.extending import register_jitable

Function = TypeVar("Function", bound=Callable[..., Any])

KERNELS: dict[Any, str] = {}  # each kernel, and the one signature that it is compiled for
_COMPILING = threading.Lock()
_DAMAGED = (EOFError, pickle.UnpicklingError)  # what a cache file that was cut short raises


def kernel(signature: str) -> Callable[[Function], Function]:
    """Marks a loop that Python calls. It runs without the GIL."""

    def register(function: Function) -> Function:
        compiled: Any = njit(nogil=True, error_model="numpy")(function)
        # Numba tries the installation, then the user's cache folder, and raises if it can write neither.
        with suppress(RuntimeError):
            compiled.enable_caching()
        KERNELS[compiled] = signature
        return cast("Function", compiled)

    return register


def inlined(function: Function) -> Function:
    """Marks a part of a kernel. Numba's cache watches one file, so keep it in its kernel's."""
    return register_jitable(forceinline=True, error_model="numpy")(function)


def is_compiled() -> bool:
    """Whether every kernel is in memory, or will load from the cache."""
    return all(each.signatures or _is_cached(each) for each in KERNELS)


def _is_cached(compiled: Any) -> bool:
    # Numba has no public way to ask. Its index reads as empty once the source or Numba has changed.
    index = getattr(compiled._cache, "_cache_file", None)
    try:
        return index is not None and bool(index._load_index())
    except (OSError, *_DAMAGED):
        return False


def warm_up() -> None:
    """Loads every kernel, or compiles it. All go together, so that the wait comes only once."""
    with _COMPILING:
        for compiled, signature in KERNELS.items():
            if not compiled.signatures:
                _compile(compiled, signature)


def _compile(compiled: Any, signature: str) -> None:
    try:
        try:
            compiled.compile(signature)
        except _DAMAGED:
            compiled._cache.flush()
            compiled.compile(signature)
    except OSError:
        # A full disk, or a cache that can't be read: go on without one.
        compiled._cache.disable()
        compiled.compile(signature)
    compiled.disable_compile()
