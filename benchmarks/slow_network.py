"""A host that compresses what it sends, at the far end of a slow line."""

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
def as_sent(path: Path) -> bytes:
    return path.read_bytes() if path.suffix in _COMPRESSED_ALREADY else gzip.compress(path.read_bytes(), 6)


class Line:
    """All connections share its speed. Each one costs a round trip to open, and each request another."""

    def __init__(self, megabits: float, delay_ms: int) -> None:
        self.name = f"{megabits:g} Mbit/s, {delay_ms} ms"
        self.sent: list[tuple[float, int]] = []  # when each file was asked for, and its bytes
        self._seconds_a_byte, self._free_at, self._turn = 8e-6 / megabits, 0.0, threading.Lock()
        line = self

        class Limited(Handler):
            protocol_version = "HTTP/1.1"
            disable_nagle_algorithm = True

            def setup(self):
                super().setup()
                time.sleep(delay_ms / 1000)

            def send_head(self):
                path = Path(self.translate_path(self.path))
                path = path / "index.html" if path.is_dir() else path
                line.sent.append((time.time(), len(as_sent(path)) if path.is_file() else 0))
                time.sleep(delay_ms / 1000)
                if not path.is_file():
                    return self.send_error(404)
                self.send_response(200)
                self.send_header("Content-Type", self.guess_type(path))
                self.send_header("Content-Length", str(len(as_sent(path))))
                self.send_header("Cache-Control", "max-age=600")  # as on GitHub Pages
                if path.suffix not in _COMPRESSED_ALREADY:
                    self.send_header("Content-Encoding", "gzip")
                self.end_headers()
                return io.BytesIO(as_sent(path))

            def copyfile(self, source, outputfile):
                while packet := source.read(_PACKET):
                    line.carry(len(packet))
                    outputfile.write(packet)

        self.handler = Limited

    def carry(self, size: int) -> None:
        with self._turn:
            # A thread that woke a little late doesn't cost the line that time.
            self._free_at = arrives = (
                max(self._free_at, time.monotonic() - 0.01) + size * self._seconds_a_byte
            )
        time.sleep(max(0, arrives - time.monotonic()))
