import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]

# Each canary reads past the end of a view, into memory that the whole array still owns.
CHECKED = """
import sys
import numpy as np
import pytest
from pegwise import engine
from pegwise.core.rules import Rules
from pegwise.engine import backtrack, splitting

assert engine.par(Rules.named("amiga")) > 5 and engine.par(Rules.named("12x26")) > 10
assert not engine.is_compiled()
engine.warm_up()
assert engine.is_compiled()

codes, rows = np.zeros((4, 3), np.uint8), np.zeros((64, 64), np.uint8)
with pytest.raises(IndexError):
    splitting._mark_all(codes, codes[:0], np.zeros(4, np.uint8))
with pytest.raises(IndexError):
    backtrack._choose_symbols(rows[:6], rows[:2], rows[:1], np.arange(2), 3, codes, np.ones(4, np.int64))
sys.exit(pytest.main(["-q", "-p", "no:cacheprovider", "tests/engine/test_kernels.py"]))
"""
SMALL_KERNEL = """
from pegwise.engine import kernels
kernels.KERNELS.clear()

@kernels.kernel("i8(i8)")
def double(number):
    return 2 * number

before = kernels.is_compiled()
kernels.warm_up()
print(before, kernels.is_compiled(), double(21))
"""


def python(*arguments, **environment):
    inherited = {
        name: value for name, value in os.environ.items() if not name.startswith(("NUMBA", "PYTEST"))
    }
    command = [sys.executable, *map(str, arguments)]
    done = subprocess.run(command, env=inherited | environment, cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, ""), done.stdout
    return done.stdout.strip()


def test_the_kernels_keep_within_bounds(tmp_path):
    assert " passed" in python("-c", CHECKED, NUMBA_BOUNDSCHECK="1", NUMBA_CACHE_DIR=str(tmp_path))


@pytest.mark.skipif(sys.platform != "linux", reason="moves the user's cache folder by XDG_CACHE_HOME")
def test_a_read_only_installation_caches_in_the_users_folder_or_nowhere(tmp_path, home):
    script, cache = tmp_path / "small.py", tmp_path / "cache"
    script.write_text(SMALL_KERNEL)
    # Root ignores permissions, but can't make a folder where a file is.
    (tmp_path / "__pycache__").touch()
    assert python(script, XDG_CACHE_HOME=str(script)) == "False True 42"
    assert python(script, XDG_CACHE_HOME=str(cache)) == "False True 42"
    assert python(script, XDG_CACHE_HOME=str(cache)) == "True True 42"
    assert not home.exists()


def test_a_cache_that_was_cut_short_is_made_again(tmp_path):
    script = tmp_path / "small.py"
    script.write_text(SMALL_KERNEL)
    python(script)
    (index,) = tmp_path.glob("__pycache__/*.nbi")
    index.write_bytes(index.read_bytes()[:30])
    assert python(script) == "False True 42"
    assert python(script) == "True True 42"
