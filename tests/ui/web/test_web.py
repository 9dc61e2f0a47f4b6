"""The browser's front end, as far as it can be tried without a browser."""

import itertools
import re
from html import unescape
from random import Random
from xml.etree import ElementTree

import pytest

from pegwise.app.view.events import HINT_KEY, Fill, Jot, Key, Pick, Press
from pegwise.ui.web.app import WebApp
from pegwise.ui.web.gestures import Gesture, GestureReader
from pegwise.ui.web.markup import tag
from tests.sizes import sized
from tests.support import Player

MARKUP_LIKE_TEXT = "<b a=\"'>&lt;"


def test_text_and_attributes_are_escaped_unless_they_were_made_as_markup():
    written = tag(
        "p",
        "",
        MARKUP_LIKE_TEXT,
        [tag("i", "", MARKUP_LIKE_TEXT)],
        tag("u") + MARKUP_LIKE_TEXT,
        title=MARKUP_LIKE_TEXT,
    )
    parsed = ElementTree.fromstring(written)
    assert [child.tag for child in parsed] == ["i"]
    assert (parsed.text, parsed.get("title"), parsed[0].text) == (MARKUP_LIKE_TEXT,) * 3


@pytest.mark.parametrize(
    ("text", "code", "shift", "key"),
    [
        ("é", "Digit2", False, "2"),  # AZERTY
        ("ф", "KeyA", False, "A"),  # Cyrillic
        ("a", "KeyQ", False, "a"),
        ("End", "Numpad1", False, "1"),
        ("*", "Digit8", True, "*"),
        ("ArrowUp", "ArrowUp", False, Key.UP),
        ("Ctrl-KeyE", "KeyE", False, Key.QUIT),
    ],
)
def test_keys_work_in_any_layout(text, code, shift, key):
    assert GestureReader().event_of(Gesture("key", text=text, code=code, shift=shift)) == Press(key)


def test_a_finger_fills_and_a_mouse_picks():
    event_of = GestureReader().event_of
    assert [event_of(Gesture(kind, "symbol:3")) for kind in ("tap", "click")] == [Fill("3"), Pick("3")]
    assert [event_of(Gesture("tap", spot)) for spot in ("note:A", "note:A:0")] == [Jot("A"), Jot("A", 0)]


def test_a_held_key_or_a_double_click_never_runs_past_a_screen_or_a_warning():
    event_of = GestureReader().event_of
    assert event_of(Gesture("key", text="Enter", again=True)) is None
    assert event_of(Gesture("tap", "symbol:3", scene=4)) == Fill("3")
    assert event_of(Gesture("tap", "symbol:3", again=True, scene=4)) == Fill("3")
    assert event_of(Gesture("tap", "key:Enter", again=True, scene=5)) is None


@pytest.mark.parametrize("key", [HINT_KEY, "]"])
@pytest.mark.parametrize("spot", [f"key:{HINT_KEY}", "key:]", "symbol:3"])
def test_a_double_tap_that_brings_a_card_presses_nothing_that_moves_under_the_finger(key, spot):
    event_of = GestureReader().event_of
    assert event_of(Gesture("tap", f"key:{key}", scene=4))
    assert event_of(Gesture("tap", spot, again=True, scene=4)) is None


def test_the_page_holds_no_trace_of_a_hidden_code(tmp_path):
    def page(secret):
        player = Player(tmp_path / secret).start_match().set_secret(secret).choose("Ready")
        return re.sub("screen-0-[0-9a-f]+", "", WebApp(player.flow).build_frame().html)

    assert page("12345") == page("80706")


def make_random_gestures(home, seed, count):
    """Make `count` random gestures on whatever the page offers. Return the headings seen."""
    random, player = Random(seed), Player(home, seeds=itertools.count(seed))
    app, seen = WebApp(player.flow), set()
    for _ in range(count):
        frame = app.build_frame()
        seen.add(frame.name)
        assert "<b a=" not in frame.html
        ids = re.findall(' id="(.*?)"', frame.html)
        assert len(ids) == len(set(ids))
        live = frame.html.rpartition('<div class="layer ')[2]
        spots = list(map(unescape, re.findall('data-spot="(.*?)"', live)))
        fields = re.findall('data-field="(.*?)"', live)
        buttons = [spot for spot in spots if spot.startswith("key:")]
        gestures = [
            Gesture(kind, random.choice(spots), random.choice(spots))
            for kind in ("tap", "tap", "tap", "tap", "click", "right-click", "drag")
        ]
        gestures += [Gesture("tap", random.choice(buttons or spots)), Gesture("paste", text=MARKUP_LIKE_TEXT)]
        gestures += [Gesture("input", field, text=MARKUP_LIKE_TEXT) for field in fields[:1]]
        gestures += [Gesture("key", text="Ctrl-KeyE")] * (random.random() < 0.1)
        app.handle(random.choice(gestures))
        player.seconds += 1
        player.flow.tick()
    return seen


def test_any_gestures_on_any_screen(home):
    assert len(make_random_gestures(home, seed=0, count=sized(quick=500, soak=1200))) > 15


def test_a_range_of_keys_is_not_broken_at_its_hyphen(home):
    html = WebApp(Player(home, "classic").type("{F1}").flow).build_frame().html
    assert html.count("1-6") == html.count('<span class="unbroken">1-6</span>') > 0
