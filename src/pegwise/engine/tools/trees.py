"""Writes a strategy out as a tree, by asking it for a guess in every position that it can reach."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from pegwise.core.marking import Mark
from pegwise.core.rules import Rules
from pegwise.engine.counting.codes import Shape, decode
from pegwise.engine.search.position import Position
from pegwise.engine.tools import strategies
from pegwise.engine.tools.parallel import CorePool
from pegwise.engine.tools.strategies import MOST_CODES, Strategy, Unplayable, sorted_symbols
from pegwise.engine.values import Branch, Node, Tree

_SHARED_AFTER = 2  # guesses; by then the positions are small enough to share out and to show progress by

MarkPath: TypeAlias = tuple[Mark, ...]  # the marks that lead to a node


def build_tree(
    rules: Rules, strategy: Strategy, cores: int = 1, on_finished: Callable[[int], None] = lambda codes: None
) -> Tree:
    """Build the tree of the guesses that a strategy plays after any marks."""
    if rules.size > MOST_CODES:
        raise Unplayable(
            f"{rules.name} has too many codes for a tree.", f"Choose a board of at most {MOST_CODES:,}."
        )
    strategies.check_playable(rules, strategy)
    put_off: list[Position] = []
    top, subtrees = _build_node(rules, strategy, Position.initial(Shape.of(rules)), put_off), {}
    with CorePool(cores) as pool:
        for path, node in pool.run(partial(_build_subtree, rules, strategy, part) for part in put_off):
            subtrees[path] = node
            on_finished(node.codes)
    root = _attach_subtrees(top, (), subtrees)
    return Tree(rules.name, strategies.name_of(strategy), _total_guesses(root), _longest_game(root), root)


def _build_node(
    rules: Rules, strategy: Strategy, position: Position, put_off: list[Position] | None = None
) -> Node:
    """Build the position's tree. Given `put_off`, stop two guesses in, and add the positions there to it."""
    if put_off is not None and len(position.clues) == _SHARED_AFTER:
        put_off.append(position)
        return Node("", position.size, ())
    if position.size == 1 and isinstance(strategy, str):  # only a caller's own might not play the last code
        return Node(decode(sorted_symbols(rules), position.codes.tobytes()), 1, ())
    guess = strategies.guess_in_position(rules, strategy, position)
    parts = position.parts(guess)
    branches = tuple(Branch(*part.last_mark, _build_node(rules, strategy, part, put_off)) for part in parts)
    return Node(decode(sorted_symbols(rules), guess), position.size, branches)


def _build_subtree(rules: Rules, strategy: Strategy, position: Position) -> tuple[MarkPath, Node]:
    """Return the marks that lead to the position, and the position's whole tree."""
    return tuple(mark for _, mark in position.clues), _build_node(rules, strategy, position)


def _attach_subtrees(node: Node, path: MarkPath, subtrees: dict[MarkPath, Node]) -> Node:
    """Return the node at `path`, with each placeholder below it replaced by its finished subtree."""
    if path in subtrees:
        return subtrees[path]
    branches = (
        Branch(exact, misplaced, _attach_subtrees(child, (*path, Mark(exact, misplaced)), subtrees))
        for exact, misplaced, child in node.branches
    )
    return node._replace(branches=tuple(branches))


def _total_guesses(node: Node) -> int:
    """Return the guesses that the tree takes, summed over all of the node's codes."""
    return node.codes + sum(_total_guesses(branch.next) for branch in node.branches)


def _longest_game(node: Node) -> int:
    return 1 + max((_longest_game(branch.next) for branch in node.branches), default=0)
