"""`pegwise challenge`."""

from argparse import Namespace

from pegwise.core.challenge import write_challenge
from pegwise.core.rules import AMIGA, read_code


def run(args: Namespace) -> int:
    rules = args.board or AMIGA
    print(write_challenge(rules, read_code(rules, args.code)))
    return 0
