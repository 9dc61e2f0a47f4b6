"""Keeps games, scores and settings in one SQLite file. docs/internals/data-format.md gives the format.

Start at `store.Store`, whose methods are in `parts`. Its changes go through `write_queue` to `data_file`, and
its queries run on `tables`. `attempts` defines a saved match, `exports`, `identities` and `merge` carry
matches between devices, and `rebuild` and `upgrade` read older and damaged files. `folder` is not imported
here, since it needs platformdirs, which a browser lacks.
"""

from pegwise.store.attempts import SavedMatch
from pegwise.store.exports import LARGEST_EXPORT, BadExport, OlderFormat
from pegwise.store.identities import Contents
from pegwise.store.merge import ImportSummary
from pegwise.store.store import Store
from pegwise.store.write_queue import MatchOutOfDate

__all__ = [
    "LARGEST_EXPORT",
    "BadExport",
    "Contents",
    "ImportSummary",
    "MatchOutOfDate",
    "OlderFormat",
    "SavedMatch",
    "Store",
]
