import os
import shutil
from datetime import datetime

import pytest

from tests.web.host import Host
from tests.web.tab import Tab, build, chromium, find_chromium, new_context, serving

# Sets the calendar of a page or a worker ahead by `shift` milliseconds.
SHIFTED_DATE = """
    globalThis.Date = class extends Date {
        static now = () => super.now() + shift;
        constructor(...parts) { super(...(parts.length ? parts : [new.target.now()])) }
    };"""
NOON = datetime(2030, 6, 15, 12)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """Written into a folder of a host, not its root."""
    give_up = pytest.fail if os.environ.get("CI") else pytest.skip
    if not (shutil.which("node") and shutil.which("npm")):
        give_up("The browser tests need Node.js 20 or later, with npm. Install them from nodejs.org.")
    if not find_chromium():
        give_up("The browser tests need Chromium on the PATH. On Debian: apt install chromium")
    return build(tmp_path_factory.mktemp("host") / "games" / "pegwise")


# Not for the whole session: Playwright keeps an event loop running, and the terminal's tests need their own.
@pytest.fixture(scope="module")
def browser(site):
    with chromium() as running:
        yield running


@pytest.fixture
def host(site, tmp_path):
    return Host(site, tmp_path / "site")


@pytest.fixture
def new_tab(browser, host):
    """Opens tabs on one new phone. It starts at a fixed noon, so the daily code is always the same."""
    shift = round(1000 * (NOON.timestamp() - datetime.now().timestamp()))
    calendar = f"const shift = {shift};{SHIFTED_DATE}"
    host.start_workers_with(calendar)
    with serving(host.folder, host.handler) as address, new_context(browser) as context:
        context.add_init_script(f"{{{calendar}}}")
        yield lambda: Tab(context, address)
        host.release_python()
