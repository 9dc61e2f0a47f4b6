import pytest

from tests.formats.reader.cures import check_refusals


@pytest.fixture(autouse=True)
def _every_flag_that_is_named_works(request, monkeypatch):
    if hasattr(request.module, "read_game"):
        monkeypatch.setattr(request.module, "read_game", check_refusals(request.module.read_game))
