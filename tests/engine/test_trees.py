import json
import re
from functools import cache

import pytest

import pegwise
from pegwise.cli import main
from pegwise.core.marking import mark
from pegwise.core.rules import Rules
from pegwise.engine.tools import trees
from pegwise.engine.tools.cores import Cores
from tests.engine.games import all_codes


def printed(capsys, *arguments):
    assert main(["tree", *arguments]) == 0
    return capsys.readouterr().out


def replayed(node, codes, taken=1):
    """The guesses that each of the codes takes, when it is marked by `core` alone."""
    assert node["codes"] == len(codes)
    parts = {(branch["exact"], branch["misplaced"]): [] for branch in node["branches"]}
    for code in codes:
        if code == node["guess"]:
            yield taken
        else:
            parts[mark(code, node["guess"])].append(code)
    for branch, part in zip(node["branches"], parts.values(), strict=True):
        yield from replayed(branch["next"], part, taken + 1)


@pytest.mark.parametrize(
    ("arguments", "total", "worst"),
    [
        ("4x6 --strategy knuth", 5801, 5),
        ("4x6 --limit 5", 5626, 5),
        ("4x7", 11_228, 6),
        ("4x8", 20_471, 7),
        ("4x8 --limit 6", 20_473, 6),
        ("super --limit 7", 178_551, 7),
        ("lock --limit 6", 3576, 6),
        ("bulls --strategy first", 28_024, 9),
    ],
)
def test_a_tree_replayed_on_every_code_gives_the_known_total(capsys, arguments, total, worst):
    tree = json.loads(printed(capsys, "--board", *arguments.split(), "--json"))
    assert list(tree) == ["board", "strategy", "total", "worst", "tree"]
    lengths = list(replayed(tree["tree"], all_codes(Rules.named(tree["board"]))))
    assert (sum(lengths), max(lengths)) == (tree["total"], tree["worst"]) == (total, worst)


def test_every_game_can_be_played_from_the_table(capsys):
    table = printed(capsys, "--board", "3x4-colours-blanks", "--limit", "3").splitlines()
    rows = [re.fullmatch(r" +(\d) +\d+  [| ]*(?:(\d,\d) )?(\d+)(.*)", line) for line in table]
    rows, lengths = [row.groups() for row in rows if row], []
    for secret in all_codes(Rules.named("3x4-colours-blanks")):
        taken, marks = 1, None
        for number, its_marks, guess, remarks in rows:
            if (number, its_marks) == (str(taken), marks):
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
    graph = printed(capsys, "--board", "junior", "--dot")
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
    alone = trees.tree(Rules.named("4x5"), "parts")
    monkeypatch.setattr(trees, "Cores", lambda cores: Cores(cores, patience=0))
    assert trees.tree(Rules.named("4x5"), "parts", cores=2) == alone


@pytest.mark.parametrize(
    ("arguments", "cure"),
    [("--board 7x8", "at most 1,000,000"), ("--limit 26", "1 to 25"), ("--json --dot", "not allowed with")],
)
def test_what_cannot_be_done_gets_one_line(capsys, arguments, cure):
    assert main(["tree", *arguments.split()]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cure in line
