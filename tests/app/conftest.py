"""Fixtures that make the tests of screens and front ends faster."""

import gc
import sqlite3

import pytest


@pytest.fixture(autouse=True)
def skip_waiting_for_the_disk(monkeypatch):
    """Make SQLite write each move to its file, but keep no journal there and not wait for the disk.

    Only a crash could show the difference. The store's own tests keep the real settings.
    """
    real_connect = sqlite3.connect

    def connect(*arguments, **options):
        database = real_connect(*arguments, **options)
        database.execute("PRAGMA synchronous = OFF")
        database.execute("PRAGMA journal_mode = MEMORY")
        return database

    monkeypatch.setattr(sqlite3, "connect", connect)


@pytest.fixture(autouse=True)
def collect_garbage_rarely():
    """Put off Python's garbage collector, which otherwise takes up to a fifth of a test's time."""
    thresholds = gc.get_threshold()
    gc.set_threshold(100_000)
    yield
    gc.set_threshold(*thresholds)
