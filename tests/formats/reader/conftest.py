import pytest

from tests.formats.reader.cures import check_refusals


@pytest.fixture(autouse=True)
def _check_every_cure(request, monkeypatch):
    """Make a test module's `read_game` try out any flag that a refusal names."""
    if hasattr(request.module, "read_game"):
        monkeypatch.setattr(request.module, "read_game", check_refusals(request.module.read_game))
