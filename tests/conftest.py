import os

import pytest
from hypothesis import settings

import run
from pegwise.wording import languages
from pegwise.wording.languages import ENGLISH, use_language
from tests.pseudo_language import PSEUDO, build_pseudo_language
from tests.sizes import SOAK_VARIABLE

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
os.environ["SDL_VIDEODRIVER"] = "dummy"
# The tests, and the browser that they start, are in English whatever the contributor's own language is.
os.environ["LANGUAGE"] = ENGLISH
os.environ.pop("PEGWISE_LANGUAGE", None)


def pytest_addoption(parser):
    parser.addoption("--soak", action="store_true", help="run every long check at its full size")


def pytest_configure(config):
    # The sizes are read as the test files are imported, when no fixture can be used yet.
    if config.getoption("soak"):
        os.environ[SOAK_VARIABLE] = "1"


def pytest_sessionstart():
    if not (run.has_kernels(testing=True) and run.catalogues_stamp().exists()):
        pytest.exit(
            "The kernels or the translations are out of date. Start the tests with: python3 run.py test"
        )


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test, and every process that it starts, gets its own data folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("PEGWISE_HOME", str(folder))
    for name in ("PEGWISE_UI", "PEGWISE_URL", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)
    return folder


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    use_language(ENGLISH)


@pytest.fixture(scope="session")
def pseudo_catalogues(tmp_path_factory):
    return build_pseudo_language(tmp_path_factory.mktemp("pseudo"))


@pytest.fixture
def pseudo(pseudo_catalogues, monkeypatch):
    """Add the pseudo-language to the others, in this process, and return its code."""
    monkeypatch.setattr(languages, "FOLDER", pseudo_catalogues)
    languages._index.cache_clear()
    yield PSEUDO
    languages._index.cache_clear()
