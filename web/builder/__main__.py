"""Build the web app if need be, and serve it on localhost."""

import argparse
import sys
from contextlib import suppress
from pathlib import Path

from web.builder.server import server_for
from web.builder.site import built_site, write_out
from web.builder.tools import BuildFailed

DEFAULT_PORT = 8642  # a browser keeps saved games by address, so it should be the same each time


def main() -> int:
    """Build the site, then serve it or write it to a folder. Return the exit status."""
    parser = argparse.ArgumentParser(prog="python3 run.py web", description=__doc__)
    parser.add_argument("--port", type=int, default=DEFAULT_PORT, metavar="N", help="0 takes any free port")
    parser.add_argument("--out", type=Path, metavar="DIR", help="write the site's files there, and end")
    parser.add_argument("--kernels", type=Path, required=True, help=argparse.SUPPRESS)
    args = parser.parse_args()
    try:
        site = built_site(args.kernels)
        if args.out:
            write_out(site, args.out)
            print(f"The site is in {args.out}. Copy it to any folder of any static host.")
        else:
            serve(site, args.port)
    except (BuildFailed, OSError) as error:
        print(f"pegwise: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


def serve(site: Path, port: int) -> None:
    """Serve the site on localhost until Ctrl-C."""
    try:
        server = server_for(site, port)
    except (OSError, OverflowError) as error:
        raise BuildFailed(f"Port {port} can't be used ({error}). Choose another with --port.") from None
    with server, suppress(KeyboardInterrupt):
        print(f"Pegwise is at http://localhost:{server.server_port}/ (Ctrl-C stops it)", flush=True)
        server.serve_forever()


if __name__ == "__main__":
    sys.exit(main())
