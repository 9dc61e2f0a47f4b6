"""A copy of the site, on a server that can lose files or hold them back."""

import re
import shutil
import threading
from base64 import b64encode
from hashlib import sha256

from web.builder.server import Handler

# The coach and the offline copy are slow to load, so a test goes without them unless it needs them.
COACH, OFFLINE_COPY = "coach.js", "service-worker.js"
PYTHON, GAME_CODE = "pyodide.asm.wasm", "game.pack"
EVERY_FILE = ("",)


class Host:
    """One test's copy of the site. A request fails if its path ends with any text in `lost`."""

    def __init__(self, site, folder):
        self.folder = shutil.copytree(site, folder)
        self.lost = (COACH, OFFLINE_COPY)
        self.asked_for = []  # each request's file name
        self._held_back, self._is_released = (), threading.Event()
        host = self

        class UnreliableHandler(Handler):
            def send_head(self):
                path = self.path.partition("?")[0]
                host.asked_for.append(path.rpartition("/")[2])
                if path.endswith(host._held_back):
                    host._is_released.wait()
                return self.send_error(503) if path.endswith(host.lost) else super().send_head()

            def end_headers(self):
                self.send_header("Cache-Control", "no-store")
                super().end_headers()

        self.handler = UnreliableHandler

    @property
    def version_folder(self):
        return next(self.folder.glob("app-*"))

    def hold_back(self, file):
        """Make every download of this file hang, until `release`."""
        self._held_back = file
        self._is_released.clear()

    def release(self):
        self._is_released.set()

    def start_workers_with(self, script):
        """Make both workers run this script first, to stage a failure of the browser's own inside them."""
        for worker in (self.version_folder / "game.js", self.version_folder / COACH):
            worker.write_text(f"{{{script}}}\n{worker.read_text('utf-8')}", "utf-8")

    def replace_coach(self, script):
        """Serve this script as the coach's worker, and return the one that was there."""
        path = self.version_folder / COACH
        before = path.read_text("utf-8")
        path.write_text(script, "utf-8")
        return before

    def publish_new_version(self):
        """Rename the version to `app-new`, which a browser takes for an update."""
        old = self.version_folder.name
        self.version_folder.rename(self.folder / "app-new")
        for file in ("index.html", "service-worker.js", "app-new/page.txt", "app-new/page.js"):
            path = self.folder / file
            text = path.read_text("utf-8").replace(old, "app-new")
            if script := re.search("<script>(.*?)</script>", text, re.DOTALL):
                digest = b64encode(sha256(script[1].encode()).digest()).decode()
                text = re.sub("(?<=sha256-)[^']+", digest, text)  # by which the page allows its own script
            path.write_text(text, "utf-8")
