"""Keeps games, scores and settings in one SQLite file. docs/saved-data.md gives the format.

A browser has a folder of its own and no platformdirs, so `pegwise.store.folder` is not imported here.
"""

from pegwise.store.attempts import Saved
from pegwise.store.exports import LARGEST_EXPORT, BadExport, OlderFormat
from pegwise.store.keeper import Behind
from pegwise.store.merging import Imported
from pegwise.store.store import Store

__all__ = ["LARGEST_EXPORT", "BadExport", "Behind", "Imported", "OlderFormat", "Saved", "Store"]
