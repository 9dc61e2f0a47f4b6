"""`pegwise learn`: the lessons."""

from argparse import Namespace

from pegwise.cli.launch import launch
from pegwise.screens import destinations


def run(args: Namespace) -> int:
    return launch(args.ui, args.board, lambda flow: flow.show(destinations.Lessons()))
