import json
import re
from functools import cache

import pytest

import pegwise
from pegwise.cli import main
from pegwise.core.marking import mark
from pegwise.core.rules import Rules
from pegwise.engine.tools import trees
from pegwise.engine.tools.parallel import CorePool
from tests.engine.games import all_codes
from tests.sizes import sized


def run_tree(capsys, *arguments):
    """Run `pegwise tree`, and return what it prints."""
    assert main(["tree", *arguments]) == 0
    return capsys.readouterr().out


def game_lengths(node, codes, taken=1):
    """Yield the number of guesses that the tree takes for each code, with marks from `core` alone."""
    assert node["codes"] == len(codes)
    parts = {(branch["exact"], branch["misplaced"]): [] for branch in node["branches"]}
    for code in codes:
        if code == node["guess"]:
            yield taken
        else:
            parts[mark(code, node["guess"])].append(code)
    for branch, part in zip(node["branches"], parts.values(), strict=True):
        yield from game_lengths(branch["next"], part, taken + 1)


@pytest.mark.parametrize(
    ("arguments", "total", "worst"),
    [
        ("4x6 --strategy knuth", 5801, 5),
        ("4x6 --limit 5", 5626, 5),
        ("3x7", 1474, 6),
        *sized(
            quick=[],
            soak=[
                ("bulls --strategy first", 28_024, 9),
                ("4x7", 11_228, 6),
                ("4x8", 20_471, 7),
                ("4x8 --limit 6", 20_473, 6),
                ("super --limit 7", 178_551, 7),
                ("lock --limit 6", 3576, 6),
            ],
        ),
    ],
)
def test_a_tree_replayed_on_every_code_gives_the_known_total(capsys, arguments, total, worst):
    tree = json.loads(run_tree(capsys, "--board", *arguments.split(), "--json"))
    assert list(tree) == ["board", "strategy", "total", "worst", "tree"]
    lengths = list(game_lengths(tree["tree"], all_codes(Rules.named(tree["board"]))))
    assert (sum(lengths), max(lengths)) == (tree["total"], tree["worst"]) == (total, worst)


def test_every_game_can_be_played_from_the_table(capsys):
    table = run_tree(capsys, "--board", "3x4-colours-blanks", "--limit", "3").splitlines()
    rows = [re.fullmatch(r" +(\d) +\d+  [| ]*(?:(\d,\d) )?(\d+)(.*)", line) for line in table]
    rows, lengths = [row.groups() for row in rows if row], []
    for secret in all_codes(Rules.named("3x4-colours-blanks")):
        taken, marks = 1, None
        for number, row_marks, guess, remarks in rows:
            if (number, row_marks) == (str(taken), marks):
                assert ("past the limit" in remarks) == (taken > 3)
                if guess == secret:
                    assert "probe" not in remarks
                    lengths.append(taken)
                    break
                taken, marks = taken + 1, "{},{}".format(*mark(secret, guess))
    assert table[:2] == [
        f"best on 3x4-colours-blanks: {sum(lengths)} guesses for {len(lengths)} codes, worst {max(lengths)}.",
        f"It wins {sum(taken <= 3 for taken in lengths)} within 3 guesses.",
    ]


def test_the_graph_leads_to_every_code(capsys):
    graph = run_tree(capsys, "--board", "junior", "--dot")
    guesses = dict(re.findall(r'^  "(\S+)" \[label="(\d+)', graph, re.M))
    edges = {
        (start, marks): end for start, end, marks in re.findall(r'"(\S+)" -> "(\S+)" \[label="(\S+)"', graph)
    }
    for secret in all_codes(Rules.named("junior")):
        node = "start"
        while guesses[node] != secret:
            node = edges[node, "{},{}".format(*mark(secret, guesses[node]))]
    assert len(edges) == len(guesses) - 1


def test_a_function_of_ones_own_is_asked_once_in_every_position():
    @cache
    def lowest(rules, turns):
        return next(pegwise.fitting(rules, turns))

    rules = Rules.named("4x4")
    assert pegwise.tree(rules, lowest) == pegwise.tree(rules, "first")._replace(strategy="lowest")
    assert lowest.cache_info()[:2] == (0, rules.size)


def test_other_processes_grow_the_same_tree(monkeypatch):
    alone = trees.build_tree(Rules.named("4x5"), "parts")
    monkeypatch.setattr(trees, "CorePool", lambda cores: CorePool(cores, share_after=0))
    assert trees.build_tree(Rules.named("4x5"), "parts", cores=2) == alone


@pytest.mark.parametrize(
    ("arguments", "cure"),
    [("--board 7x8", "at most 1,000,000"), ("--limit 26", "1 to 25"), ("--json --dot", "not allowed with")],
)
def test_what_cannot_be_done_gets_one_line(capsys, arguments, cure):
    assert main(["tree", *arguments.split()]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cure in line
