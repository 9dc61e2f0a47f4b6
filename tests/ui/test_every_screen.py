"""On every screen, all the words come from the catalogue, and all can be read however long they are."""

import io
import re
from contextlib import redirect_stdout, suppress
from itertools import cycle, product
from types import SimpleNamespace
from typing import NamedTuple
from unittest.mock import Mock, patch

import pytest

from pegwise.app.flow.announcer import Announcer
from pegwise.app.flow.screen import Screen
from pegwise.app.view.views import Look, View
from pegwise.ui.plain.console import Console
from pegwise.wording.languages import language_in_use, use_language
from scripts.extract_messages import TEMPLATE
from tests.app.real_coach import RealCoach
from tests.clock import run_on_own_clock
from tests.every_screen import bypassed, every_screen
from tests.pseudo_language import PSEUDO
from tests.sizes import sized
from tests.ui.drivers import open_terminal, open_window
from tests.ui.random_input import send_random_input
from tests.ui.text_faults import read_terminal, read_window

pytestmark = pytest.mark.xdist_group("every screen")  # so that the tour is taken only once

_LANGUAGES = [PSEUDO, *sized(quick=[], soak=["en", *(path.stem for path in TEMPLATE.parent.glob("*.po"))])]
_WINDOWS = list(product([(800, 500), (1280, 800)], [Look.DARK, Look.AMIGA, Look.PSION]))
_TERMINAL_SHARES = sized(quick=1, soak=4)  # so that no one test nears the time limit
_stops_by_language = {}


class Stop(NamedTuple):
    name: str
    screen: type
    view: View
    announced: tuple[str, ...]


@pytest.fixture
def stops(request, tmp_path):
    """Switch to the test's language, or else to the pseudo-language, and return the tour's stops in it."""
    language = getattr(request, "param", PSEUDO)
    use_language(request.getfixturevalue("pseudo") if language == PSEUDO else language)
    assert language_in_use() == language
    if language not in _stops_by_language:
        _stops_by_language[language] = [
            Stop(name, type(player.flow.top_screen), player.view, player.flow.announce().lines)
            for name, player in every_screen(tmp_path, language)
        ]
    return _stops_by_language[language]


def assert_none(faults_by_name):
    lines = [f"{name}: {sorted(faults)}" for name, faults in faults_by_name if faults]
    assert not lines, "\n".join(lines)


def kinds_of(base):
    return {kind for subclass in base.__subclasses__() for kind in {subclass} | kinds_of(subclass)}


def test_the_tour_meets_every_kind_of_screen(stops):
    ours = {kind for kind in kinds_of(Screen) if kind.__module__.startswith("pegwise.app.")}
    assert {kind for kind in ours if not any(issubclass(stop.screen, kind) for stop in stops)} == set()


def test_what_is_announced_is_translated(stops):
    assert_none((stop.name, bypassed(stop.announced)) for stop in stops)


@pytest.mark.parametrize("stops", _LANGUAGES, indirect=True)
def test_the_windows_text_is_translated_and_fits(stops):
    cases = sized(quick=zip(stops, cycle(_WINDOWS)), soak=product(stops, _WINDOWS))
    readings = {
        f"{stop.name}, {size}, {look}": read_window(stop.view._replace(look=look), size)
        for stop, (size, look) in cases
    }
    assert_none((name, faults | bypassed(lines)) for name, (lines, faults) in readings.items())


def wordiness(stop):
    view = stop.view
    return len(view.title_with_scores + view.status + "".join(button.label for button in view.buttons))


@pytest.mark.parametrize("share", range(_TERMINAL_SHARES))
@pytest.mark.parametrize("stops", _LANGUAGES, indirect=True)
def test_the_terminals_text_is_translated_and_fits(stops, share):
    # The terminal is slow, so the quick run takes only the wordiest stop at each kind of screen.
    wordiest = {stop.screen: stop for stop in sorted(stops, key=wordiness)}
    chosen = sized(quick=list(wordiest.values()), soak=stops)[share::_TERMINAL_SHARES]
    readings = zip(chosen, read_terminal([stop.view for stop in chosen]), strict=True)
    assert_none((stop.name, faults | bypassed(lines)) for stop, (lines, faults) in readings)


def printed_by_plain_mode(view, is_terminal):
    """Return the lines that plain mode prints for a view, and for the commands that print it again."""
    typed = io.StringIO(":board\n:menu\n")
    typed.isatty = lambda: is_terminal
    announcer, stop = Announcer(), Mock(side_effect=EOFError)
    flow = SimpleNamespace(view=view, done=False, top_screen=None, can_go_back=True, send=stop, tick=stop)
    flow.announce = lambda: announcer.announce(view)
    unseen = patch("pegwise.ui.plain.console.getpass", lambda prompt, _: print(prompt) or stop())
    with patch("sys.stdin", typed), unseen, redirect_stdout(io.StringIO()) as printed, suppress(EOFError):
        Console(flow).run()
    return printed.getvalue().splitlines()


@pytest.mark.parametrize("is_terminal", [True, False], ids=["terminal", "pipe"])
def test_what_plain_mode_prints_is_translated(stops, is_terminal):
    assert_none((stop.name, bypassed(printed_by_plain_mode(stop.view, is_terminal))) for stop in stops)


@pytest.mark.parametrize(
    ("open_front_end", "count"),
    [(open_window, sized(quick=80, soak=1500)), (open_terminal, sized(quick=8, soak=400))],
    ids=["window", "terminal"],
)
def test_random_input_meets_no_english(home, pseudo, open_front_end, count):
    # Random letters are shown too, in names and in errors, so only real words count.
    english, lines = set(re.findall("[a-z]{3,}", TEMPLATE.read_text("utf-8").lower())), set()

    def watch(driver):
        flow = driver.player.flow
        flow.fixed_language = pseudo  # or a random choice in Settings could switch to English
        lines.update(flow.announce().lines)
        if not flow.done:
            lines.update(
                read_window(flow.view, (800, 500)).lines if open_front_end is open_window else driver.screen()
            )

    options = {"watch": watch, "language": pseudo, "coach": RealCoach()}
    run_on_own_clock(send_random_input(open_front_end, home, 2, count, **options))
    assert {word for word in bypassed(lines) if word.lower() in english} == set()
