"""A web server that compresses what it sends, behind a simulated slow network."""

import gzip
import io
import threading
import time
from functools import cache
from pathlib import Path

from web.builder.server import Handler

_PACKET = 8192  # bytes
_COMPRESSED_ALREADY = (".pack", ".woff2", ".png", ".jpg", ".gz")


@cache
def response_body(path: Path) -> bytes:
    """Return a file's bytes as the server sends them: gzipped, unless they are compressed already."""
    return path.read_bytes() if path.suffix in _COMPRESSED_ALREADY else gzip.compress(path.read_bytes(), 6)


class SlowNetwork:
    """A network whose speed all connections share. Opening one costs a round trip, and so does a request."""

    def __init__(self, megabits: float, delay_ms: int) -> None:
        self.name = f"{megabits:g} Mbit/s, {delay_ms} ms"
        self.sent: list[tuple[float, int]] = []  # when each packet arrived, and its bytes
        self._seconds_per_byte, self._free_at, self._lock = 8e-6 / megabits, 0.0, threading.Lock()
        network = self

        class SlowHandler(Handler):
            protocol_version = "HTTP/1.1"
            disable_nagle_algorithm = True

            def setup(self):
                super().setup()
                time.sleep(delay_ms / 1000)

            def send_head(self):
                path = Path(self.translate_path(self.path))
                path = path / "index.html" if path.is_dir() else path
                time.sleep(delay_ms / 1000)
                if not path.is_file():
                    return self.send_error(404)
                self.send_response(200)
                self.send_header("Content-Type", self.guess_type(path))
                self.send_header("Content-Length", str(len(response_body(path))))
                self.send_header("Cache-Control", "max-age=600")  # as on GitHub Pages
                if path.suffix not in _COMPRESSED_ALREADY:
                    self.send_header("Content-Encoding", "gzip")
                self.end_headers()
                return io.BytesIO(response_body(path))

            def copyfile(self, source, outputfile):
                while packet := source.read(_PACKET):
                    network.wait_to_send(len(packet))
                    outputfile.write(packet)

        self.handler = SlowHandler

    def wait_to_send(self, size: int) -> None:
        """Sleep until `size` bytes, queued behind those of other connections, would have arrived."""
        with self._lock:
            # A thread that woke a little late doesn't cost the network that time.
            self._free_at = arrives = (
                max(self._free_at, time.monotonic() - 0.01) + size * self._seconds_per_byte
            )
        time.sleep(max(0, arrives - time.monotonic()))
        self.sent.append((time.time(), size))
