import json
import re

import pytest

import pegwise
from pegwise.cli import main
from pegwise.coach.values.steps import Technique
from pegwise.core.match import Difficulty
from pegwise.formats.reader import read_game
from tests.coach.answers.brute_force import codes_that_fit


@pytest.fixture
def puzzle(capsys):
    return lambda *options: (main(["puzzle", *options]), *capsys.readouterr())


@pytest.mark.parametrize("board", ["classic", "bulls", "3x5"])
def test_it_prints_a_written_game_without_its_answer(puzzle, board):
    status, out, _ = puzzle("--board", board, "--seed", "7")
    report = json.loads(puzzle("--board", board, "--seed", "7", "--json")[1])
    spelling, turns, *_ = read_game(out)
    assert (status, spelling.rules.name, report["board"]) == (0, board, board)
    assert report["turns"] == [{"guess": guess, **marks._asdict()} for guess, marks in turns]
    assert codes_that_fit(spelling.rules, turns) == {report["answer"]}
    assert report["answer"] not in out


def test_a_puzzle_with_no_seed_says_which_it_drew(puzzle):
    out = puzzle()[1]
    assert "board: amiga" in out
    assert puzzle("--seed", re.match(r"# Puzzle (\d+)", out)[1])[1] == out


def test_a_board_that_is_too_large(puzzle):
    status, out, err = puzzle("--board", "12x26")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert "up to 10,000,000 codes" in err


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "fiendish"])
def test_a_puzzle_has_the_level_asked_for_and_its_steps(puzzle, level):
    options = "--board", "classic", "--seed", "7", "--level", level.upper()
    out, report = puzzle(*options)[1], json.loads(puzzle(*options, "--json")[1])
    assert out.startswith(f"# Puzzle 7 ({level}).")
    assert [turn.guess for turn in read_game(out).turns] == [turn["guess"] for turn in report["turns"]]
    assert report["level"] == level
    assert report["steps"][-1]["text"].endswith(f"The code is {report['answer']}.")


def test_a_puzzle_with_no_level_asked_for_says_which_it_has(puzzle):
    report = json.loads(puzzle("--board", "classic", "--seed", "7", "--json")[1])
    levels = [Technique(step["technique"]).difficulty for step in report["steps"]]
    assert report["level"] == max(levels, key=list(Difficulty).index)


def test_several_puzzles_are_those_of_the_seeds_from_the_first_upwards(puzzle):
    def printed(seed, *options):
        return puzzle("--board", "classic", "--seed", str(seed), *options)[1]

    assert printed(7, "--count", "2") == f"{printed(7)}\n{printed(8)}"
    assert json.loads(printed(7, "--count", "2", "--json")) == [
        json.loads(printed(n, "--json")) for n in (7, 8)
    ]
    assert len(json.loads(printed(7, "--count", "1", "--json"))) == 1


def test_the_library_gives_the_commands_puzzle(puzzle):
    report = json.loads(puzzle("--board", "lock", "--level", "hard", "--seed", "7", "--json")[1])
    made = pegwise.puzzle(pegwise.Rules.named("lock"), "hard", 7)
    assert (made.answer, made.level, made.seed) == (report["answer"], "hard", 7)
    assert [turn.guess for turn in made.turns] == [turn["guess"] for turn in report["turns"]]
    assert [step.text for step in made.steps] == [step["text"] for step in report["steps"]]


@pytest.mark.parametrize(
    "arguments", [("evil", 1), ("", 1), (3, 1), ("easy", "1"), ("easy", 1.0), ("fiendish", 1)]
)
def test_the_library_refuses_what_has_no_puzzle(arguments):
    with pytest.raises(pegwise.BadInput):
        pegwise.puzzle(pegwise.Rules.named("lock"), *arguments)


@pytest.mark.parametrize(
    ("options", "cause"),
    [(("--board", "junior", "--level", "fiendish"), "too small"), (("--level", "evil"), "fiendish")],
)
def test_a_level_that_cannot_be_had(puzzle, options, cause):
    status, out, err = puzzle(*options)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_a_sheet_has_each_puzzles_guesses_and_then_the_answers_with_their_steps(puzzle, tmp_path):
    path = tmp_path / "sheet.html"
    reports = json.loads(puzzle("--board", "classic", "--count", "3", "--sheet", str(path), "--json")[1])
    sheet = path.read_text(encoding="utf-8").partition("</style>")[2]
    for kind, sign in (("exact", "B"), ("misplaced", "W")):
        sheet = sheet.replace(f'<svg class="sheet-{kind}"', f"{sign}<svg")
    questions, answers = re.sub("<[^>]*>", "", sheet.replace("<li>", "|")).split("Answers")
    for number, report in enumerate(reports, 1):
        rows = (
            f"Guess {place}{turn['guess']}{'B' * turn['exact'] + 'W' * turn['misplaced'] or 'no marks'}"
            for place, turn in enumerate(report["turns"], 1)
        )
        level = report["level"].capitalize()
        assert f"Puzzle {number} {level}{''.join(rows)}The code" in questions
        assert f"Puzzle {number}: {report['answer']} {level}, seed {report['seed']}|" in answers
    assert answers.count("|") == sum(len(report["steps"]) for report in reports)


def test_a_run_with_no_seed_starts_easy(puzzle, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda _limit: 8)
    reports = json.loads(puzzle("--board", "lock", "--count", "2", "--json")[1])
    assert [report["level"] for report in reports] == ["easy", "medium"]
