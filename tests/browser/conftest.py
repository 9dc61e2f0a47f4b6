"""The site, the browser, and the devices that the tests play on.

Python takes seconds to start in a tab. So a test uses the shared `phone` or `desktop`, unless it is about
starting, reloading or storage, for which `new_tab` gives it a phone of its own.
"""

import os
import re
import shutil
from contextlib import contextmanager
from datetime import datetime

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.host import Host
from tests.browser.shared_tab import SharedTab
from tests.browser.tab import DESKTOP, PHONE, Tab, build_site, find_chromium, new_context, serve_folder
from tests.sizes import sized

# Sets the calendar of a page or a worker ahead by `shift` milliseconds.
SHIFTED_DATE = """
    globalThis.Date = class extends Date {
        static now = () => super.now() + shift;
        constructor(...parts) { super(...(parts.length ? parts : [new.target.now()])) }
    };"""
NOON = datetime(2030, 6, 15, 12)
# Optimising Python's WebAssembly costs more than running it does, in a tab that lasts only a few seconds.
# The soak leaves it on, as it is in a player's browser.
COMPILER_OPTIONS = sized(quick=["--js-flags=--liftoff-only"], soak=[])
# Even when headless, Chromium spends most of a second in each new window on its address bar's pop-ups.
UNUSED_FEATURES = "WebUIOmniboxPopup,WebUIOmniboxAimPopup"


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """Build the site, and return its folder."""
    give_up = pytest.fail if os.environ.get("CI") else pytest.skip
    if not (shutil.which("node") and shutil.which("npm")):
        give_up("The browser tests need Node.js 20 or later, with npm. Install them from nodejs.org.")
    if not find_chromium():
        give_up("The browser tests need Chromium on the PATH. On Debian: apt install chromium")
    return build_site(tmp_path_factory.mktemp("site"))


def playwrights_disabled_features(playwright):
    """Return the features that Playwright switches off, which a second --disable-features would replace."""
    with playwright.chromium.launch(executable_path=find_chromium()) as plain:
        command = plain.new_browser_cdp_session().send("SystemInfo.getInfo")["commandLine"]
    return re.search(r"--disable-features=([\w,]+)", command)[1]


# Not for the whole session: Playwright keeps an event loop running, and the terminal's tests need their own.
@pytest.fixture(scope="package")
def browser(site):
    with sync_playwright() as playwright:
        disabled = f"--disable-features={playwrights_disabled_features(playwright)},{UNUSED_FEATURES}"
        yield playwright.chromium.launch(executable_path=find_chromium(), args=[disabled, *COMPILER_OPTIONS])


def fix_date(host, context):
    """Start the clocks of the pages and their workers at a fixed noon, so the daily code never changes."""
    shift = round(1000 * (NOON.timestamp() - datetime.now().timestamp()))
    script = f"const shift = {shift};{SHIFTED_DATE}"
    host.start_workers_with(script)
    context.add_init_script(f"{{{script}}}")


@pytest.fixture
def host(site, tmp_path):
    return Host(site, tmp_path / "site")


@pytest.fixture
def locale():
    """Return the language of `new_tab`'s phone. A test changes it by a parameter of this name."""
    return "en-GB"


@pytest.fixture
def new_tab(browser, host, locale):
    """Return a function that makes a blank tab. All of a test's tabs are on one new phone."""
    with serve_folder(host.folder, host.handler) as address, new_context(browser, locale=locale) as context:
        fix_date(host, context)
        yield lambda: Tab(context, address)
        host.release()


@contextmanager
def open_shared_tab(browser, site, root, device):
    """Open the whole app from a folder of a host, and check at the end that it asked for nothing else."""
    host, requests = Host(site, root / "games" / "pegwise"), []
    permissions = ["clipboard-read", "clipboard-write"]
    with serve_folder(root) as origin, new_context(browser, device, permissions=permissions) as context:
        address = f"{origin}games/pegwise/"
        fix_date(host, context)
        context.on("request", lambda request: requests.append(request.url))
        yield SharedTab(context, address).open()
    assert [url for url in requests if not url.startswith((address, "data:"))] == []


@pytest.fixture(scope="package")
def shared_phone(browser, site, tmp_path_factory):
    with open_shared_tab(browser, site, tmp_path_factory.mktemp("phone"), PHONE) as tab:
        yield tab


@pytest.fixture(scope="package")
def shared_desktop(browser, site, tmp_path_factory):
    with open_shared_tab(browser, site, tmp_path_factory.mktemp("desktop"), DESKTOP) as tab:
        yield tab


@pytest.fixture
def phone(shared_phone):
    with shared_phone.borrow():
        yield shared_phone


@pytest.fixture
def desktop(shared_desktop):
    with shared_desktop.borrow():
        yield shared_desktop
