"""Deduces from turns, and never sees a secret. docs/engine.md has the methods.

Other packages use only these names. Each question takes the rules and the turns so far.

    count          how many codes fit
    fitting        some of them, and whether they are all
    every_fitting  all of them, one by one
    pick_fitting   one of them, at random
    outlook        how many fit, and how many guesses they will take
    par            the guesses that the empty board takes
    suggest        the best guess, with the codes left
    advise         the same, and how that guess splits them
    appraise       a guess beside the best: the outlook, the loss, and how each splits the codes
    find_code      a code that fits and meets or breaks some claims, or a proof that there is none

Those that need a code to fit raise `NoCodeFits` if none does. `KERNELS` names the build of the C in use.
"""

from pegwise.advice.appraisal import Appraisal, Part, Split
from pegwise.engine.advice import (
    Advice,
    Fitting,
    Outlook,
    advise,
    appraise,
    count,
    every_fitting,
    fitting,
    outlook,
    par,
    pick_fitting,
    suggest,
)
from pegwise.engine.counting.census import ALWAYS_EXACT
from pegwise.engine.kernels.calls import BUILD as KERNELS
from pegwise.engine.proof.claims import Claim, Holds, Occurs
from pegwise.engine.proof.finding import UNLIMITED, Finding, find_code

__all__ = [
    "ALWAYS_EXACT",
    "KERNELS",
    "UNLIMITED",
    "Advice",
    "Appraisal",
    "Claim",
    "Finding",
    "Fitting",
    "Holds",
    "Occurs",
    "Outlook",
    "Part",
    "Split",
    "advise",
    "appraise",
    "count",
    "every_fitting",
    "find_code",
    "fitting",
    "outlook",
    "par",
    "pick_fitting",
    "suggest",
]
