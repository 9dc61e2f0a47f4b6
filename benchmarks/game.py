"""Starting, drawing, idling and saving, each beside its floor. Idling is read from Linux's /proc."""

import os
import random
import select
import statistics
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from unittest.mock import Mock

from benchmarks.history import fill_history
from benchmarks.report import report
from pegwise.app.flow.flow import Flow
from pegwise.app.screens import new_games
from pegwise.app.screens.wiring import build_wiring
from pegwise.app.view.events import Key, Press, TypedLine
from pegwise.coach.worker.client import WorkerProcess
from pegwise.core.rules import Rules
from pegwise.store import Store
from pegwise.ui import has_display

_ROUNDS = 21
_IDLE_SECONDS = 10
_PEGWISE = ["-m", "pegwise"]
_BARE_PYTHON = ["-c", "print('ready')"]
_BARE_WINDOW = """
import pygame
pygame.display.init()
window = pygame.Window("Bare", (1280, 800), resizable=True)
window.get_surface().fill("navy")
window.flip()
print("ready", flush=True)
while True:
    pygame.event.get()
    pygame.time.wait(20)
"""
_OUR_WINDOW = """
import sys
from pegwise import cli
from pegwise.ui.window.app import WindowApp
step = WindowApp.step
def first_step(app):
    step(app)
    print("ready", flush=True)
    WindowApp.step = step
WindowApp.step = first_step
cli.main(["--ui", "window"])
"""
_BARE_TEXTUAL = """
from textual.app import App
from textual.widgets import Static
class Bare(App):
    def compose(self):
        yield Static("ready")
Bare().run()
"""
Launch = tuple[list[str], str]  # Python's arguments, and the output that says it is ready


@contextmanager
def _run_until_ready(launch: Launch, home: str) -> Iterator[tuple[int, float]]:
    """Start a program on a pseudo-terminal. Yield its process id, and the seconds until it was ready."""
    arguments, ready = launch
    env = os.environ | {"PEGWISE_HOME": home, "TERM": "xterm-256color"}
    env.pop("PYTHONDONTWRITEBYTECODE", None)
    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    started, seen = time.perf_counter(), b""
    with subprocess.Popen([sys.executable, *arguments], env=env, **streams) as process:
        try:
            while ready.encode() not in seen:
                if not select.select([ours], [], [], 30)[0]:
                    raise TimeoutError(seen.decode(errors="replace"))
                seen += os.read(ours, 65536)
            yield process.pid, time.perf_counter() - started
        finally:
            process.kill()
            os.close(ours)
            os.close(theirs)


def _time_start(launch: Launch, home: str) -> float:
    with _run_until_ready(launch, home) as (_, seconds):
        return seconds


def _medians_in_ms(*measures: Callable[[], float]) -> list[float]:
    """Return each measure's median. They take turns, so that a change in the load hits them all alike."""
    rounds = [[measure() for measure in measures] for _ in range(_ROUNDS + 1)][1:]
    return [1000 * statistics.median(times) for times in zip(*rounds, strict=True)]


def _seconds_taken(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def _report_ratio(
    what: str, ours: Callable[[], float], floor: Callable[[], float], name: str, most: float
) -> None:
    """Report how many times as long `ours` takes as `floor`, whose `name` is shown. `most` is the target."""
    mine, bare = _medians_in_ms(ours, floor)
    figure = f"{mine:.1f} ms, {mine / bare:.2f} times"
    report(what, figure, f"{name} {bare:.1f} ms; at most {most} times", mine <= most * bare)


def _use_dummy_video_if_headless() -> None:
    if not has_display():
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")


def starting() -> None:
    """Time each front end from its launch until it is ready, beside a bare program of the same toolkit."""
    _use_dummy_video_if_headless()
    python = (_BARE_PYTHON, "ready")
    cases = {
        "first frame": ((["-c", _OUR_WINDOW], "ready"), (["-c", _BARE_WINDOW], "ready"), "bare pygame", 2),
        "first paint": (
            ([*_PEGWISE, "--ui", "terminal"], "One player"),
            (["-c", _BARE_TEXTUAL], "ready"),
            "bare Textual",
            1.4,
        ),
        "--help": (([*_PEGWISE, "--help"], "examples"), python, "bare Python", 6),
        "plain play's first prompt": (
            ([*_PEGWISE, "play", "--ui", "plain"], "of 12:"),
            python,
            "bare Python",
            6,
        ),
        "plain title's first prompt": (([*_PEGWISE, "--ui", "plain"], "Choose:"), python, "bare Python", 6),
    }
    with tempfile.TemporaryDirectory() as home:
        fill_history(Path(home), 100)
        for what, (ours, floor, name, most) in cases.items():
            _report_ratio(
                what, partial(_time_start, ours, home), partial(_time_start, floor, home), name, most
            )


def drawing() -> None:
    """Time a redraw of the window with the largest board full, beside a plain fill."""
    _use_dummy_video_if_headless()
    from pegwise.ui.window.app import WindowApp

    rules, rng = Rules.named("12x26"), random.Random(1)
    with tempfile.TemporaryDirectory() as home:
        flow = Flow(Store(Path(home)), WorkerProcess(home), build_wiring(), random=rng)
        flow.begin(lambda flow: new_games.start_solo(flow, rules))
        for _ in range(rules.guess_limit - 1):
            flow.send(TypedLine(flow.new_secret(rules)))
        flow.send(Press("#"))
        app = WindowApp(flow)
        app.window.size = (1280, 800)
        app.step()
        ours, bare = _medians_in_ms(
            lambda: _seconds_taken(lambda: (app.draw(), app.window.flip())),
            lambda: _seconds_taken(lambda: (app.window.get_surface().fill("navy"), app.window.flip())),
        )
        app.close()
    report(
        "12x26 and its grid, at 1280x800",
        f"{ours:.1f} ms",
        f"a plain fill {bare:.1f} ms; at most 16.7",
        ours <= 16.7,
    )


def _measure_idle(launch: Launch, home: str) -> tuple[float, float]:
    """Return the percentage of a core that an idle program uses, and its peak memory in megabytes."""
    with _run_until_ready(launch, home) as (pid, _):

        def cpu_seconds() -> float:
            tasks = Path(f"/proc/{pid}/task").iterdir()
            return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e9

        time.sleep(2)
        before = cpu_seconds()
        time.sleep(_IDLE_SECONDS)
        peak = Path(f"/proc/{pid}/status").read_text().partition("VmHWM:")[2].split()[0]
        return 100 * (cpu_seconds() - before) / _IDLE_SECONDS, int(peak) / 1024


def idling() -> None:
    """Measure the processor time and the memory of the idle window and terminal, beside bare programs."""
    _use_dummy_video_if_headless()
    cases = {
        "window": ((["-c", _OUR_WINDOW], "ready"), _BARE_WINDOW),
        "terminal UI": (([*_PEGWISE, "--ui", "terminal"], "One player"), _BARE_TEXTUAL),
    }
    with tempfile.TemporaryDirectory() as home:
        for what, (ours, floor) in cases.items():
            cpu, memory = _measure_idle(ours, home)
            bare_cpu, bare_memory = _measure_idle((["-c", floor], "ready"), home)
            beside = f"bare {bare_cpu:.1f}%, {bare_memory:.0f} MB; under 2%, 150 MB"
            report(f"idle {what}", f"{cpu:.1f}% of a core, {memory:.0f} MB", beside, cpu < 2 and memory < 150)


def _time_screen(home: str, *events: Press | TypedLine, prepare: tuple[Press, ...] = ()) -> float:
    """Time the events until their screen has its view, or with none, the title. `prepare` is sent untimed."""
    silent_coach = Mock(delay="", **{"take_answer.return_value": None})
    flow = Flow(Store(home), silent_coach, build_wiring())
    started = time.perf_counter()
    flow.begin()
    for event in prepare:
        flow.send(event)
    started = time.perf_counter() if events else started
    for event in events:
        flow.send(event)
    assert not flow.view.alert
    return time.perf_counter() - started


def saving() -> None:
    """Time starting, some screens and a move with 10,000 games on file, beside 100 games."""
    cases: dict[str, Callable[[str], float]] = {
        "starting": partial(_time_start, ([*_PEGWISE, "--ui", "plain"], "Choose:")),
        "the title": _time_screen,
        "the score table": lambda home: _time_screen(home, Press("s")),
        "a move": lambda home: _time_screen(home, TypedLine("11223"), prepare=(Press("1"), Press(Key.ENTER))),
    }
    with tempfile.TemporaryDirectory() as few, tempfile.TemporaryDirectory() as many:
        fill_history(Path(few), 100)
        fill_history(Path(many), 10_000)
        for what, measure in cases.items():
            _report_ratio(
                f"10,000 games: {what}", partial(measure, many), partial(measure, few), "100 games", 2
            )
        long, short = _medians_in_ms(
            *(partial(_time_screen, home, Press("t"), Press("1")) for home in (many, few))
        )
        report(
            "10,000 games: a record", f"{long:.1f} ms", f"100 games {short:.1f} ms; at most 50", long <= 50
        )
