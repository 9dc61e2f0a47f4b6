"""Keeps games, scores and settings in one SQLite file. docs/saved-data.md gives the format."""

from pegwise.store.folder import data_folder
from pegwise.store.store import Behind, Saved, Store

__all__ = ["Behind", "Saved", "Store", "data_folder"]
