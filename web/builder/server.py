"""A static server, for this machine only."""

from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


class Handler(SimpleHTTPRequestHandler):
    # Python takes these from the system, and Windows can have them wrong.
    extensions_map = {".js": "text/javascript", ".wasm": "application/wasm", ".css": "text/css"}  # noqa: RUF012

    def handle(self) -> None:
        """Serve one connection, and ignore a browser that hangs up."""
        with suppress(ConnectionError):  # a tab was closed in the middle of a download
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Log nothing, since nobody wants a line for each file."""


class Server(ThreadingHTTPServer):
    # A browser asks for many files at once, and a request that is turned away waits a second.
    request_queue_size = 64


def server_for(folder: Path, port: int = 0, handler: type[Handler] = Handler) -> Server:
    """Return a server for the folder's files, bound to localhost but not started. Port 0 is any free one."""
    return Server(("127.0.0.1", port), partial(handler, directory=str(folder)))
