"""The tour of every screen misses none."""

from pegwise.app.flow.screen import Screen
from tests.every_screen import every_screen


def kinds_of(base):
    return {kind for subclass in base.__subclasses__() for kind in {subclass} | kinds_of(subclass)}


def test_the_tour_meets_every_kind_of_screen(tmp_path, pseudo):
    met = {type(player.flow.top_screen) for _, player in every_screen(tmp_path, pseudo)}
    ours = {kind for kind in kinds_of(Screen) if kind.__module__.startswith("pegwise.app.")}
    assert {kind for kind in ours if not any(issubclass(each, kind) for each in met)} == set()
