"""Threads, forks and Ctrl-C."""

import os
import random
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

import pegwise
from pegwise.engine.counting import census
from pegwise.engine.search import choose
from pegwise.engine.tools.parallel import CorePool
from tests.engine.games import random_game
from tests.sizes import sized

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs fork and signals")
# A program that starts with this runs its `act` as NumPy starts to load.
AT_IMPORT = """
import os, signal, sys, threading, time
class Watcher:
    def find_spec(self, name, *_):
        if name == "numpy._core":
            act()
sys.meta_path.insert(0, Watcher())
"""


def run_python(program, *arguments):
    return subprocess.run(
        [sys.executable, "-c", program, *arguments],
        input="1122 1 0\n",
        capture_output=True,
        text=True,
        timeout=100,
        # A test run in the background would pass on its deafness to Ctrl-C.
        preexec_fn=None if sys.platform == "win32" else lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


def test_threads_get_the_answers_that_one_alone_does():
    boards = map(pegwise.Rules.named, ["classic", "amiga", "bulls", "6x9", "8x12"] * 2)
    games = [(rules, random_game(rules, 3, random.Random(seed))[1]) for seed, rules in enumerate(boards)]
    with ThreadPoolExecutor(5) as threads:
        together = list(threads.map(lambda game: pegwise.suggest(*game), games))
    for cached in (census.take_census, census._cached_sample, choose.choose_guess):
        cached.cache_clear()
    assert together == [pegwise.suggest(*game) for game in games]


@posix
def test_a_child_forked_during_another_threads_first_call_can_use_the_engine():
    done = run_python(
        AT_IMPORT
        + """
import pegwise
rules, loading, forking = pegwise.Rules.named("classic"), threading.Event(), threading.Event()
def act():
    loading.set()
    forking.wait()
os.register_at_fork(before=forking.set)
threading.Thread(target=pegwise.suggest, args=[rules]).start()
loading.wait()
if os.fork():
    sys.exit(os.waitstatus_to_exitcode(os.wait()[1]))
signal.alarm(60)
print(pegwise.count(rules, [("1122", (1, 2))]).codes, flush=True)
os._exit(0)
"""
    )
    assert (done.returncode, done.stdout) == (0, "36\n")


def test_once_it_is_loaded_the_engine_imports_nothing_that_a_fork_could_interrupt():
    done = run_python("""
import sys, pegwise, pegwise.engine.solver
before = set(sys.modules)
for board, guess in ("classic", "1112"), ("amiga", "11112"), ("9x12", "ABCDEFGHI"):
    pegwise.appraise(pegwise.Rules.named(board), [(guess, (1, 1))], guess[::-1])
print(sorted(set(sys.modules) - before))
""")
    assert done.stdout == "[]\n"


@posix
@pytest.mark.parametrize("command", ["solve -", "review -", "puzzle", "bench", "tree"])
def test_ctrl_c_while_the_engine_loads_ends_a_command_even_if_the_import_would_swallow_it(command):
    program = """
def act():
    try:
        signal.raise_signal(signal.SIGINT)
    except BaseException:
        pass
from pegwise.cli import main
sys.exit(main())
"""
    done = run_python(AT_IMPORT + program, *command.split(), "--board", "classic")
    assert (done.returncode, done.stderr) == (130, "")


@posix
def test_ctrl_c_ends_a_bench_and_its_processes_as_they_start():
    program = """
import multiprocessing, os, signal, sys, time
from pegwise.cli import main
from pegwise.cli.commands import bench
from pegwise.engine.tools import parallel
os.setpgid(0, 0)
bench.available_cores = lambda: 2
start = parallel.CorePool._start_workers
def interrupted(self):
    start(self)
    print(*(worker.pid for worker in multiprocessing.active_children()), flush=True)
    os.killpg(0, signal.SIGINT)
    time.sleep(60)
parallel.CorePool._start_workers = interrupted
sys.exit(main())
"""
    done = run_python(program, "bench", "--board", "8x12", "--games", "1000")
    assert (done.returncode, done.stderr, len(done.stdout.split())) == (130, "", 2)
    for worker in done.stdout.split():
        with pytest.raises(ProcessLookupError):
            os.kill(int(worker), 0)


@posix
@pytest.mark.parametrize(
    ("command", "results_first"),
    [("bench --games 1000", 3), ("tree", 0), *sized(quick=[], soak=[("bench --games 1000", 0), ("tree", 3)])],
)
def test_a_worker_that_is_killed_ends_the_command_with_an_error(command, results_first):
    program = f"""
import multiprocessing, os, signal, sys
from pegwise.cli import main
from pegwise.engine.tools import parallel
os.sched_getaffinity = lambda _: (0, 1)
parallel.CorePool.__init__.__defaults__ = (0,)
wait, results = parallel.wait, []
def killing(*arguments, **options):
    if len(results) >= {results_first} and len(workers := multiprocessing.active_children()) == 2:
        print(*(worker.pid for worker in workers), flush=True)
        workers[0].kill()
        workers[0].join()
    results.extend(ready := wait(*arguments, **options))
    return ready
parallel.wait = killing
sys.exit(main())
"""
    done = run_python(program, *command.split(), "--board", "amiga")
    assert (done.returncode, done.stderr.count("\n"), "was killed" in done.stderr) == (2, 1, True)
    for worker in done.stdout.split():
        with pytest.raises(ProcessLookupError):
            os.kill(int(worker), 0)


def test_an_error_in_a_worker_is_raised_in_the_command():
    with CorePool(2, share_after=0) as pool, pytest.raises(pegwise.BadInput, match="no board called"):
        list(pool.run([partial(pegwise.Rules.named, "nonsense")]))
