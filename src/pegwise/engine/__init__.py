"""Deduces from turns, and never sees a secret. docs/engine.md has the methods and the figures."""

from pegwise.engine import proof_kernels  # noqa: F401 (registered here, for `warm_up`)
from pegwise.engine.advice import (
    Appraisal,
    Fitting,
    appraise,
    count,
    fitting,
    par,
    pick_fitting,
    still_needed,
    suggest,
)
from pegwise.engine.kernels import is_compiled, warm_up

__all__ = [
    "Appraisal",
    "Fitting",
    "appraise",
    "count",
    "fitting",
    "is_compiled",
    "par",
    "pick_fitting",
    "still_needed",
    "suggest",
    "warm_up",
]
