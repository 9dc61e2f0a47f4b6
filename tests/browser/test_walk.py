"""A short run of the random walk in walk.py."""

import pytest

from tests.browser.tab import serve_folder
from tests.browser.walk import walk
from tests.sizes import sized

pytestmark = pytest.mark.xdist_group("browser")


def test_the_page_is_the_games_frame_after_any_presses(browser, site):
    steps, reloads = sized(quick=(120, 0), soak=(400, 1))
    with serve_folder(site) as address:
        headings = walk(browser, address, seed=0, steps=steps, reloads=reloads)
    assert len(headings) > 8
