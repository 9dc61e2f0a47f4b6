"""How much of a long check to run: a sample by default, and all of it under `python3 run.py test --soak`."""

import os

SOAK_VARIABLE = "PEGWISE_SOAK"


def sized(*, quick, soak):
    """Return `soak` in the soak, and `quick` otherwise. Either may be a count or a list of cases."""
    return soak if os.environ.get(SOAK_VARIABLE) else quick
