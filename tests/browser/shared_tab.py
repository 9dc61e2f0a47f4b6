"""A tab that many tests use in turn."""

from contextlib import contextmanager

from tests.browser.tab import Tab

_PATCH = """(owner, name, value) => {
    const before = Object.getOwnPropertyDescriptor(owner, name);
    Object.defineProperty(owner, name, {value, configurable: true, writable: true});
    undoSteps.push(() => (before ? Object.defineProperty(owner, name, before) : delete owner[name]));
}"""
_RESTORE_PAGE = """() => {
    for (const undo of undoSteps.reverse()) undo();
    document.documentElement.removeAttribute("style");
    scrollTo(0, 0);
}"""


class SharedTab(Tab):
    """A running app that each test finds at the title.

    Earlier tests' games stay saved in it, so each test must play a secret that no other does.
    """

    @contextmanager
    def borrow(self):
        """Lend the tab to one test. Then undo its changes to the page, and check that no error was logged."""
        size = self.page.viewport_size
        self.page.evaluate("window.undoSteps = []")
        yield
        self.page.evaluate(_RESTORE_PAGE)
        self.page.set_viewport_size(size)
        self.page.emulate_media(media="null", reduced_motion="reduce")
        self.go_to_title()
        errors, self.errors = self.errors, []
        assert errors == []

    def patch(self, path, value):
        """Set a property such as `navigator.share` to a JavaScript expression, until the test ends."""
        owner, _, name = path.rpartition(".")
        self.page.evaluate(f"() => {{ ({_PATCH})({owner}, '{name}', {value}) }}")
        return self
