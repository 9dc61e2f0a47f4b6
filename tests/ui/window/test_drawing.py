"""What only the window draws."""

import itertools

import pygame
import pytest

from pegwise.app.view.events import Pick
from pegwise.app.view.views import Look
from pegwise.core.marking import Mark, Turn
from pegwise.ui import paint
from pegwise.ui.looks import SCHEMES
from tests.ui.sample_views import UNSCROLLED_VIEWS, VIEWS
from tests.ui.screenshots import WindowScreenshot


@pytest.mark.parametrize("name", [name for name, view in VIEWS.items() if not view.behind])
def test_no_text_runs_into_another_in_the_window(name):
    pairs = itertools.combinations(WindowScreenshot(VIEWS[name]).texts, 2)
    assert [(one.what, other.what) for one, other in pairs if one.box.colliderect(other.box)] == []


def test_marks_in_the_window_are_black_and_then_white_and_no_mark_is_nothing_like_black():
    view = UNSCROLLED_VIEWS["amiga"]
    turns = (Turn("12345", Mark(1, 2)), Turn("12345", Mark(0, 0)))
    shot = WindowScreenshot(view._replace(body=view.body._replace(turns=turns, draft_column=2, notes=None)))
    marks = [item for item in shot.surface.items if isinstance(item.what, bool)]
    foot = pygame.Rect(shot.box_of(Pick("5"), 0))
    assert [item.what for item in marks] == [True, False, False]
    assert all(foot.left < item.box.centerx < foot.right and item.box.top > foot.bottom for item in marks)
    assert marks[0].box.left < marks[1].box.left
    assert [shot.surface.get_at(item.box.center).g > 200 for item in marks] == [False, True, True]
    empty = marks[0].box.unionall([item.box for item in marks]).move(foot.width, 0)
    assert (
        max(
            paint.contrast(colour, SCHEMES[Look.DARK].tray)
            for colour in shot.colours_in(empty.inflate(-4, -4))
        )
        < 2
    )


@pytest.mark.parametrize("look", [Look.LIGHT, Look.AMIGA, Look.PSION])
@pytest.mark.parametrize("name", ["title", "result, table", "hint", "form", "settings", "dialog"])
def test_all_text_in_the_window_stands_out_from_what_is_under_it(name, look):
    shot = WindowScreenshot(UNSCROLLED_VIEWS[name]._replace(look=look, behind=None))
    faint = []
    for text, box in shot.texts:
        colours = sorted(shot.colours_in(box), key=sum)
        if len(text) > 4 and paint.contrast(colours[0], colours[-1]) < 4.5:
            faint.append(text)
    assert faint == []
