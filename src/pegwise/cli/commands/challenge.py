"""`pegwise challenge`."""

import os
from argparse import Namespace

from pegwise.cli.parser import chosen_board
from pegwise.core.rules import read_secret
from pegwise.formats.challenges.links import challenge_link
from pegwise.formats.challenges.texts import write_challenge


def run_challenge(args: Namespace) -> int:
    """Print the text, or with PEGWISE_URL the link, that lets a friend crack the given code."""
    rules = chosen_board(args)
    text = write_challenge(rules, read_secret(rules, args.code))
    site = os.environ.get("PEGWISE_URL", "").strip()
    # Scripts get one line either way, and whatever takes the text takes the link.
    print(challenge_link(site, text) if site else text)
    return 0
