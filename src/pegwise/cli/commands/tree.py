"""`pegwise tree`: a strategy's guess after any marks, as a table, JSON or a graph."""

import argparse
import json
from collections.abc import Iterator

from pegwise.cli.interrupts import tidying_up_on_ctrl_c
from pegwise.core.rules import AMIGA, Rules
from pegwise.engine.tools.cores import available_cores
from pegwise.engine.tools.progress import progress_bar
from pegwise.engine.tools.trees import tree
from pegwise.engine.values import Node, Tree
from pegwise.wording.english import counted, guesses

_HOW_TO_READ = """\
Play the first guess. Below it, find the line for the next guess that has your marks (exact,misplaced).
Play that line's guess, and go on in the same way. A probe can't be the code."""


def run(args: argparse.Namespace) -> int:
    rules = Rules.named((args.board or AMIGA).name, args.limit)
    with tidying_up_on_ctrl_c(), progress_bar("Playing", rules.size) as advance:
        grown = tree(rules, args.strategy, available_cores(), advance)
    if args.json:
        print(json.dumps(grown._asdict() | {"tree": _as_json(grown.tree)}))
    else:
        for line in _as_graph(grown) if args.dot else _as_table(rules, grown):
            print(line)
    return 0


def _as_json(node: Node) -> dict[str, object]:
    branches = [branch._asdict() | {"next": _as_json(branch.next)} for branch in node.branches]
    return node._asdict() | {"branches": branches}


def _as_table(rules: Rules, grown: Tree) -> Iterator[str]:
    won = sum(node.could_win for marks, node in _walk(grown.tree) if len(marks) < rules.guess_limit)
    yield f"{_title(grown)}\nIt wins {won:,} within {guesses(rules.guess_limit)}.\n\n{_HOW_TO_READ}"
    yield "\nGuess     Codes  Marks, and what to play"
    for marks, node in _walk(grown.tree):
        after = f"{'|   ' * (len(marks) - 1)}{marks[-1]} " if marks else ""
        remarks = "  probe" * (not node.could_win) + "  past the limit" * (len(marks) >= rules.guess_limit)
        yield f"{len(marks) + 1:5} {node.codes:9,}  {after}{node.guess}{remarks}"


def _as_graph(grown: Tree) -> Iterator[str]:
    """In Graphviz's language. A node's name is the marks that lead to it."""
    yield f'digraph {{\n  label="{_title(grown)}\\nEdges are exact, misplaced. A dashed guess is a probe."'
    yield "  rankdir=LR\n  node [shape=box]"
    for marks, node in _walk(grown.tree):
        name = "/".join(["start", *marks])
        style = "" if node.could_win else ", style=dashed"
        yield f'  "{name}" [label="{node.guess}\\n{counted(node.codes, "code")}"{style}]'
        if marks:
            yield f'  "{name.rpartition("/")[0]}" -> "{name}" [label="{marks[-1]}"]'
    yield "}"


def _title(grown: Tree) -> str:
    codes = counted(grown.tree.codes, "code")
    return f"{grown.strategy} on {grown.board}: {guesses(grown.total)} for {codes}, worst {grown.worst}."


def _walk(node: Node, marks: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Node]]:
    """Each node, parents first, with the marks that lead to it."""
    yield marks, node
    for exact, misplaced, after in node.branches:
        yield from _walk(after, (*marks, f"{exact},{misplaced}"))
