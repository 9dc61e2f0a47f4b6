"""The entry point of `pegwise`. Ctrl-C while it is still importing gives no traceback."""

import sys

try:
    from pegwise.cli import main
except KeyboardInterrupt:
    sys.exit(130)

if __name__ == "__main__":
    sys.exit(main())
