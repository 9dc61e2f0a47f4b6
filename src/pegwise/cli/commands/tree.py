"""`pegwise tree`, which prints a whole strategy."""

import json
from argparse import Namespace
from collections.abc import Iterator

from pegwise.cli.commands import counted
from pegwise.cli.exits import raise_on_ctrl_c
from pegwise.cli.parser import chosen_board
from pegwise.core.rules import Rules
from pegwise.engine.tools.parallel import available_cores
from pegwise.engine.tools.progress import progress_bar
from pegwise.engine.tools.trees import build_tree
from pegwise.engine.values import Node, Tree

_HOW_TO_READ = """\
Play the first guess. Below it, find the line for the next guess that has your marks (exact,misplaced).
Play that line's guess, and go on in the same way. A probe can't be the code."""


def run_tree(args: Namespace) -> int:
    """Print a strategy's whole decision tree, with its guess after each mark, as a table, JSON or a graph."""
    rules = chosen_board(args)
    with raise_on_ctrl_c(), progress_bar("Playing", rules.size) as advance:
        result = build_tree(rules, args.strategy, available_cores(), advance)
    if args.json:
        print(json.dumps(result._asdict() | {"tree": _node_as_json(result.tree)}))
    else:
        for line in _graph_lines(result) if args.dot else _table_lines(rules, result):
            print(line)
    return 0


def _node_as_json(node: Node) -> dict[str, object]:
    branches = [branch._asdict() | {"next": _node_as_json(branch.next)} for branch in node.branches]
    return node._asdict() | {"branches": branches}


def _table_lines(rules: Rules, result: Tree) -> Iterator[str]:
    """Yield a strategy's tree as an indented table, with a line for each guess."""
    won = sum(node.could_win for marks, node in _walk(result.tree) if len(marks) < rules.guess_limit)
    limit = counted(rules.guess_limit, "guess")
    yield f"{_heading(result)}\nIt wins {won:,} within {limit}.\n\n{_HOW_TO_READ}"
    yield "\nGuess     Codes  Marks, and what to play"
    for marks, node in _walk(result.tree):
        after = f"{'|   ' * (len(marks) - 1)}{marks[-1]} " if marks else ""
        remarks = "  probe" * (not node.could_win) + "  past the limit" * (len(marks) >= rules.guess_limit)
        yield f"{len(marks) + 1:5} {node.codes:9,}  {after}{node.guess}{remarks}"


def _graph_lines(result: Tree) -> Iterator[str]:
    """Yield a strategy's tree in Graphviz's language. A node's name is the marks that lead to it."""
    yield f'digraph {{\n  label="{_heading(result)}\\nEdges are exact, misplaced. A dashed guess is a probe."'
    yield "  rankdir=LR\n  node [shape=box]"
    for marks, node in _walk(result.tree):
        name = "/".join(["start", *marks])
        style = "" if node.could_win else ", style=dashed"
        yield f'  "{name}" [label="{node.guess}\\n{counted(node.codes, "code")}"{style}]'
        if marks:
            yield f'  "{name.rpartition("/")[0]}" -> "{name}" [label="{marks[-1]}"]'
    yield "}"


def _heading(result: Tree) -> str:
    """Return one line with the strategy's name, its board, its total of guesses and its worst case."""
    guesses, codes = counted(result.total, "guess"), counted(result.tree.codes, "code")
    return f"{result.strategy} on {result.board}: {guesses} for {codes}, worst {result.worst}."


def _walk(node: Node, marks: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Node]]:
    """Yield this node and each one below it, parents first, with the marks that lead to it."""
    yield marks, node
    for exact, misplaced, after in node.branches:
        yield from _walk(after, (*marks, f"{exact},{misplaced}"))
