"""Where the data lives, on each system."""

import subprocess
import sys

import platformdirs
import pytest
from platformdirs import windows
from platformdirs.macos import MacOS
from platformdirs.unix import Unix

from pegwise.store.folder import data_folder

SYSTEMS = {"linux": Unix, "darwin": MacOS, "win32": windows.Windows}


@pytest.fixture
def use_system(monkeypatch, tmp_path):
    """Return a function that makes the test a user of a system, with the given variables set."""

    def use(system, **variables):
        for name in ("PEGWISE_HOME", "XDG_DATA_HOME", "LOCALAPPDATA"):
            monkeypatch.delenv(name, raising=False)
        for name, value in {"HOME": "{}", "USERPROFILE": "{}", **variables}.items():
            monkeypatch.setenv(name, value.format(tmp_path))
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr(sys, "platform", system)
        monkeypatch.setattr(platformdirs, "PlatformDirs", SYSTEMS[system])
        monkeypatch.setattr(windows, "get_win_folder", lambda _: str(tmp_path / "AppData/Local"))

    return use


@pytest.mark.parametrize(
    ("system", "variables", "released", "new"),
    [
        ("linux", {}, ".local/share", ".local/share"),
        # platformdirs takes only a path that starts with a slash, which none on Windows does.
        ("linux", {"XDG_DATA_HOME": "{}/xdg"}, "xdg", None if sys.platform == "win32" else "xdg"),
        ("linux", {"XDG_DATA_HOME": "relative"}, "relative", None),
        ("darwin", {}, "Library/Application Support", "Library/Application Support"),
        ("darwin", {"XDG_DATA_HOME": "{}/xdg"}, "Library/Application Support", None),
        ("win32", {}, "AppData/Local", "AppData/Local"),
        ("win32", {"LOCALAPPDATA": "{}/moved"}, "moved", "AppData/Local"),
    ],
)
def test_a_file_is_found_wherever_the_first_release_put_it(
    use_system, tmp_path, system, variables, released, new
):
    use_system(system, **variables)
    if new:
        assert data_folder() == tmp_path / new / "pegwise"
    folder = tmp_path / released / "pegwise"
    folder.mkdir(parents=True)
    (folder / "pegwise.db").touch()
    assert data_folder().absolute() == folder


@pytest.mark.parametrize(("named", "folder"), [("~/mine", "mine"), ("here", "here"), ("~no one", "~no one")])
def test_pegwise_home_comes_first(use_system, tmp_path, named, folder):
    use_system("linux", PEGWISE_HOME=named)
    assert data_folder() == tmp_path / folder


def test_the_store_works_without_platformdirs(home):
    script = f"""if True:
        import sys
        sys.modules["platformdirs"] = None
        from pegwise.store import Store
        Store({str(home)!r}).save_settings(name="Ann")
        print(Store({str(home)!r}).settings())"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.stderr, done.stdout) == ("", "{'name': 'Ann'}\n")
