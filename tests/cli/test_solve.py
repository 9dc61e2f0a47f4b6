import io
import json

import pytest

from pegwise.cli import main
from pegwise.core.rules import Rules
from tests.coach.answers.brute_force import codes_that_fit, parse_turns


@pytest.fixture
def solve(monkeypatch, capsys):
    def run(text, *options):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.replace(" / ", "\n").encode())))
        return main(["solve", "-", *options]), *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("board", "text", "remaining"),
    [
        ("classic", "1122 1 2", 36),
        ("classic", "1122 1 0", 256),
        ("classic", "Game 1 of 2 / 2024-05-01 / 1122 1 0", 256),
        ("classic", "1122 none", 256),
        ("classic-norepeat", "1234 1 1", 48),
        ("classic", "guess,white,black / 1122,2,1", 36),
        ("bulls", "0123 1A1B", 720),
        ("classic", "", 1296),
    ],
)
def test_codes_left(solve, board, text, remaining):
    status, out, err = solve(text, "--board", board, "--json")
    answer = json.loads(out)
    assert (status, err) == (0, "")
    assert (answer["board"], answer["remaining"], answer["remaining_is_exact"]) == (board, remaining, True)


def test_json_keeps_the_boards_own_keys(solve):
    answer = json.loads(solve("RRGG 0 2", "--board", "classic", "--symbols", "RGBYKW", "--json")[1])
    assert answer["turns"] == [{"guess": "1122", "exact": 0, "misplaced": 2}]
    assert set(answer["guess"]) <= set("123456")
    assert isinstance(answer["could_win"], bool)
    facts = [{key: value for key, value in fact.items() if key != "text"} for fact in answer["facts"]]
    assert {"turns": [1], "symbol": "1", "at_least": 0, "at_most": 2} in facts
    assert {"turns": [1], "symbol": "2", "hole": 4, "is": False} in facts


def test_a_solved_game(solve):
    answer = json.loads(solve("1122 1 0 / 3632 4 0", "--board", "classic", "--json")[1])
    assert (answer["remaining"], answer["guess"], answer["could_win"]) == (1, "3632", True)
    assert solve("1122 1 0 / 3632 4 0", "--board", "classic")[1].endswith("Solved: the code is 3632.\n")


@pytest.mark.parametrize(
    ("text", "suspects"),
    [
        ("1122 1 1 / 3344 0 0 / 5566 1 1 / 2255 2 2 / 2565 3 0 / 5252 0 0", {6: [[0, 4]]}),
        ("1234 2 1 / 4321 2 0", {1: [[0, 2], [1, 1], [2, 0]], 2: [[0, 3], [1, 2]]}),
        ("1111 0 2", {1: [[0, 0], [1, 0], [2, 0], [3, 0], [4, 0]]}),
        ("1111 0 2 / 2222 0 2", {}),
    ],
)
def test_no_code_fits(solve, text, suspects):
    status, out, _ = solve(text, "--board", "classic", "--json")
    answer = json.loads(out)
    assert (status, answer["remaining"], answer["remaining_is_exact"]) == (1, 0, True)
    assert {suspect["turn"]: suspect["could_be"] for suspect in answer["suspects"]} == suspects


def test_the_printed_diagnosis_names_the_slip(solve):
    status, out, _ = solve("0123 0A0B / 4567 0A1B", "--board", "bulls")
    assert status == 1
    assert "no repeats" in out
    assert "Guess 2, 4567, could have earned:\n  0 exact, 2 misplaced" in out


def test_the_turns_are_echoed_as_they_were_read(solve):
    out = solve("rrgg 2w1b", "--board", "classic", "--symbols", "red,green,blue,yellow,black,white")[1]
    assert out.startswith("board: classic\n1. red red green green: 1 exact, 2 misplaced\n")
    assert "\n36 codes fit" in out
    assert "three red pegs. Guess 1 proves it." in out


@pytest.mark.parametrize(
    ("text", "options", "error"),
    [
        ("1234 3 2", (), "standard input, line 1: That is 5 marks for 4 holes"),
        ("1122 1 0 / 134 0 1 / 3526 1 2", (), "line 2: The guess has 3 symbols"),
        ("red black white blue 1 0", (), "--symbols"),
        ("1122 1 0", ("--symbols", "RGB"), "--symbols: That is 3 names, and this board needs 6"),
    ],
)
def test_bad_input_is_one_line(solve, text, options, error):
    status, out, err = solve(text, "--board", "classic", "--json", *options)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert error in err


def test_a_file_and_a_missing_one(tmp_path, capsys):
    file = tmp_path / "game.txt"
    assert main(["solve", str(file)]) == main(["solve", str(tmp_path)]) == 2
    assert "game.txt: No such file" in capsys.readouterr().err
    file.write_text("board: classic\r\n1122 ⚫⚪⚪\r\n", encoding="utf-16")
    assert main(["solve", str(file)]) == 0
    assert "36 codes fit" in capsys.readouterr().out


def test_only_the_facts_that_matter_are_printed(solve):
    game = "11223 0 0 / 44556 1 1 / 44557 0 1"
    lines = solve(game)[1].split("\n\n")[1].splitlines()
    assert lines[0] == "Hole 5 is purple (6). Guesses 2 and 3 prove it."
    assert "There is no red (1), orange (2) or yellow (3) in the code. Guess 1 proves it." in lines
    assert not any("at most" in line for line in lines)
    assert lines[-1].startswith("--json gives ")
    facts = json.loads(solve(game, "--json")[1])["facts"]
    assert any("at most" in fact["text"] for fact in facts)


def test_steps_in_json_and_in_text(solve):
    game, options = "RRBK 2 0 / RRBW 3 0", ("--board", "classic", "--symbols", "RGBYKW")
    assert "steps" not in json.loads(solve(game, *options, "--json")[1])
    steps = json.loads(solve(game, *options, "--steps", "--json")[1])["steps"]
    assert {tuple(step) for step in steps} == {("text", "technique", "turns", "uses", "facts", "cards")}
    (step,) = (step for step in steps if step["cards"][0]["heading"] == "Hole 4 is W")
    assert (step["technique"], step["turns"]) == ("compare", [1, 2])
    assert step["facts"][0] == {"text": "Hole 4 is W.", "turns": [1, 2], "symbol": "6", "hole": 4, "is": True}
    printed = " ".join(solve(game, *options, "--steps")[1].split())
    assert all(step["text"] in printed for step in steps)
    assert "don't prove anything simple yet" in solve("", "--steps")[1]


def test_the_codes_that_fit_are_listed(solve):
    def listed(*options):
        return json.loads(solve("1122 1 2", "--board", "classic", "--json", *options)[1]).get("codes")

    every = sorted(codes_that_fit(Rules.named("classic"), parse_turns("1122 1 2")))
    assert (listed(), listed("--list"), listed("--list", "3")) == (None, every, every[:3])
    assert len(json.loads(solve("", "--board", "12x26", "--json", "--list")[1])["codes"]) == 50
    out = solve("RRGG 1 2", "--board", "classic", "--symbols", "RGBYKW", "--list", "2")[1]
    assert "\n2 of the codes that fit:\n  RGRR\n  RGRB\n" in out
    assert "\nEvery code that fits:\n  2211\n" in solve("1122 0 4", "--board", "classic", "--list")[1]
    assert solve("1122 1 2", "--list", "0")[0] == 2
