"""`pegwise learn`: the lessons."""

from argparse import Namespace

from pegwise.app.screens import destinations
from pegwise.cli.launch import launch


def run(args: Namespace) -> int:
    return launch(args.ui, args.board, lambda flow: flow.show(destinations.ToLessons()))
