"""Keeps games, scores and settings in one SQLite file. docs/internals/data-format.md gives the format.

Start at `store.Store`, whose methods and their queries are in `parts`. Its changes go through `write_queue`
to `data_file`, and `tables` turns rows into values and back. `attempts` defines a saved match. An import goes
through `exports`, `identities`, `admission` and `merge`, and an older or damaged file through `rebuild` and
`upgrade`. `folder` is not imported here, since it needs platformdirs, which a browser lacks.
"""

from pegwise.store.attempts import SavedMatch
from pegwise.store.contents import Contents
from pegwise.store.exports import LARGEST_EXPORT, BadExport, OlderFormat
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
