"""`pegwise`, with no command."""

from argparse import Namespace

from pegwise.cli.launch import launch


def run(args: Namespace) -> int:
    return launch(args.ui, args.board)
