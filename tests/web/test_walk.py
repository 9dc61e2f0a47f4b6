import pytest

from tests.web.tab import serving
from tests.web.walk import walk

pytestmark = pytest.mark.xdist_group("browser")


def test_the_page_is_the_games_frame_after_any_presses(browser, site):
    with serving(site) as address:
        assert len(walk(browser, address, seed=0, steps=400, reloads=1)) > 8
