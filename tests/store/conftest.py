import pytest


@pytest.fixture
def short_lock_timeout(monkeypatch):
    """Make the store give up on a locked file at once, where it would wait for a second."""
    monkeypatch.setattr("pegwise.store.write_queue._USUAL_TIMEOUT", 0.01)
