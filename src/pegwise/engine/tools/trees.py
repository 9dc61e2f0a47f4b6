"""Writes a strategy out as a tree, by asking it for a guess in every position that it can reach."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from pegwise.core.marking import Mark
from pegwise.core.rules import Rules
from pegwise.engine.counting.codes import Shape, decode
from pegwise.engine.search.position import Position
from pegwise.engine.tools.cores import Cores
from pegwise.engine.tools.players import (
    MOST_CODES,
    Player,
    Unplayable,
    check_player,
    guess_in,
    keys_of,
    name_of,
)
from pegwise.engine.values import Branch, Node, Tree

_SHARED_AFTER = 2  # guesses; by then the positions are small enough to share out and to show progress by

Marks: TypeAlias = tuple[Mark, ...]  # those that lead to a node


def tree(
    rules: Rules, player: Player, cores: int = 1, on_finished: Callable[[int], None] = lambda codes: None
) -> Tree:
    if rules.size > MOST_CODES:
        raise Unplayable(
            f"{rules.name} has too many codes for a tree.", f"Choose a board of at most {MOST_CODES:,}."
        )
    check_player(rules, player)
    put_off: list[Position] = []
    top, grown = _grow(rules, player, Position.start(Shape.of(rules)), put_off), {}
    with Cores(cores) as workers:
        for marks, node in workers.run(partial(_grow_apart, rules, player, each) for each in put_off):
            grown[marks] = node
            on_finished(node.codes)
    root = _grafted(top, (), grown)
    return Tree(rules.name, name_of(player), _total(root), _worst(root), root)


def _grow(rules: Rules, player: Player, position: Position, put_off: list[Position] | None = None) -> Node:
    """The position's tree. Given `put_off`, it stops two guesses in, and adds the positions there to it."""
    if put_off is not None and len(position.clues) == _SHARED_AFTER:
        put_off.append(position)
        return Node("", position.size, ())
    if position.size == 1 and isinstance(player, str):  # only a caller's own might not play the last code
        return Node(decode(keys_of(rules), position.codes.tobytes()), 1, ())
    guess = guess_in(rules, player, position)
    parts = position.parts(guess)
    branches = tuple(Branch(*part.clues[-1][1], _grow(rules, player, part, put_off)) for part in parts)
    return Node(decode(keys_of(rules), guess), position.size, branches)


def _grow_apart(rules: Rules, player: Player, position: Position) -> tuple[Marks, Node]:
    return tuple(mark for _, mark in position.clues), _grow(rules, player, position)


def _grafted(node: Node, marks: Marks, grown: dict[Marks, Node]) -> Node:
    """The top of the tree, with the nodes that were put off in their places."""
    if marks in grown:
        return grown[marks]
    branches = (
        Branch(exact, misplaced, _grafted(after, (*marks, Mark(exact, misplaced)), grown))
        for exact, misplaced, after in node.branches
    )
    return node._replace(branches=tuple(branches))


def _total(node: Node) -> int:
    return node.codes + sum(_total(branch.next) for branch in node.branches)


def _worst(node: Node) -> int:
    return 1 + max((_worst(branch.next) for branch in node.branches), default=0)
