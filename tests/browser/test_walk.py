"""A short run of the random walk in walk.py."""

import pytest

from tests.browser.tab import serve_folder
from tests.browser.walk import walk
from tests.sizes import sized

pytestmark = pytest.mark.xdist_group("browser")


def test_the_page_is_the_games_frame_after_any_presses(browser, site):
    steps, reloads, late_visits = sized(quick=(100, 0, 1), soak=(400, 1, 5))
    with serve_folder(site) as address:
        walker = walk(browser, address, 0, steps, reloads, late_visits)
    assert len(walker.headings) > 8
