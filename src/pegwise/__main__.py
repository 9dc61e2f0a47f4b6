import sys

from pegwise.cli import main

sys.exit(main())
