import os

import pytest
from hypothesis import settings

import run
from tests.sizes import SOAK_VARIABLE

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
os.environ["SDL_VIDEODRIVER"] = "dummy"


def pytest_addoption(parser):
    parser.addoption("--soak", action="store_true", help="run every long check at its full size")


def pytest_configure(config):
    # The sizes are read as the test files are imported, when no fixture can be used yet.
    if config.getoption("soak"):
        os.environ[SOAK_VARIABLE] = "1"


def pytest_sessionstart():
    if not run.has_kernels(testing=True):
        pytest.exit("The engine's kernels are out of date. Start the tests with: python3 run.py test")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test, and every process that it starts, gets its own data folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("PEGWISE_HOME", str(folder))
    for name in ("PEGWISE_UI", "PEGWISE_URL", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)
    return folder
