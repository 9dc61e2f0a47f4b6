"""A copy of the site, on a server that can lose files or hold them back."""

import shutil
import threading

from web.builder.server import Handler


class Host:
    """It starts without the coach, which is slow."""

    def __init__(self, site, folder):
        self.folder = shutil.copytree(site, folder)
        self.lost = ("coach.js",)
        self._python_may_come = threading.Event()
        self.release_python()
        host = self

        class Unreliable(Handler):
            def send_head(self):
                if self.path.endswith("game.pack"):
                    host._python_may_come.wait()
                return self.send_error(503) if self.path.endswith(host.lost) else super().send_head()

            def end_headers(self):
                self.send_header("Cache-Control", "no-store")
                super().end_headers()

        self.handler = Unreliable

    @property
    def version(self):
        return next(self.folder.glob("app-*"))

    def hold_python_back(self):
        self._python_may_come.clear()

    def release_python(self):
        self._python_may_come.set()

    def start_workers_with(self, script):
        """For the browser's own failures, which have to be staged inside the workers."""
        for worker in (self.version / "game.js", self.version / "coach.js"):
            worker.write_text(f"{{{script}}}\n{worker.read_text('utf-8')}", "utf-8")

    def publish_new_version(self):
        old = self.version.name
        self.version.rename(self.folder / "app-new")
        for file in ("index.html", "service-worker.js", "app-new/page.txt", "app-new/page.js"):
            path = self.folder / file
            path.write_text(path.read_text("utf-8").replace(old, "app-new"), "utf-8")
