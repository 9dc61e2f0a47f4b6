"""Written games from a file's bytes to the count of codes, on the kinds of input that trip programs up."""

import json

import pytest

from pegwise.cli import main, written_games
from pegwise.formats.reader.lines import LARGEST_FILE
from tests.formats.reader.cures import check_refusals

RIDDLE = (
    "682 one digit is right and well placed / 614 one digit is right but wrongly placed / "
    "206 two digits are right but wrongly placed / 738 nothing is right / "
    "780 one digit is right but wrongly placed"
)
AMBIGUOUS_HEADER = "guess,correct colours,correct positions / 1234,2,1"


@pytest.fixture
def run(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(written_games, "read_game", check_refusals(written_games.read_game))

    def run(data, options, command="solve"):
        file = tmp_path / "game.txt"
        file.write_bytes(data if isinstance(data, bytes) else data.replace(" / ", "\n").encode())
        return main([command, str(file), "--board", *options.split()]), *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("options", "text", "remaining"),
    [
        ("classic", "Guess 1: 3361 Black: 0 White: 0 / Guess 2: 2245 Black: 1 White: 2", 18),
        ("bulls", "Guess = 1427 Bulls = 0 Cows = 0 / Guess = 3560 Bulls = 1 Cows = 2", 72),
        ("bulls", "Your guess? 5083 / Bulls: 1 Cows: 1 / Your guess? 5910 / Bulls: 2 Cows: 0", 37),
        ("classic", "1122 / 1 0 / 3345 / 0 2", 54),
        ("classic", "guess,total,exact / 1234,2,1", 252),
        ("classic --marks total,exact", AMBIGUOUS_HEADER, 252),
        ("bulls", "Guess Balls Strikes / 4071 2 0", 1260),
        ("bulls", "4071 0S 2B", 1260),
        ("classic", "1234 RWW", 132),
        ("classic --key-pegs white,black", "1234 white white black", 48),
        ("classic", '{"guess": "1122", "exact": 1, "misplaced": 0}', 256),
        ("lock", "123 Fermi Pico / 456 Bagels", 24),
        ("lock", RIDDLE, 1),
        ("4x10-digits-distinct", "1123 1A1B", 588),
        ("bulls-nozero", "0123 0A1B", 1440),
        ("2x4", "AB 0 1", 4),
        ("4x8-colours", "1278 1 1", 660),
        ("classic-blanks", "1100 2 0", 172),
        ("3x10 --symbols 0-9", "682 1 0", 192),
        ("bulls", "4071 One digit correct and well placed. Another digit correct but wrongly placed.", 720),
        (
            "bulls",
            "4071 One is misplaced, and another is well placed. The other two aren't in the code.",
            720,
        ),
        ("bulls", "4071 Two digits are right, one of them well placed", 720),
        ("bulls", "4071 2 correct digits, only 1 in the correct place", 720),
        (
            "bulls",
            "Clue 1: Code 4 0 7 1 : One digit is right and well placed. / "
            "Rule: all 4 digits in the code differ.",
            480,
        ),
        ("lock", "One digit is right but wrongly placed: 407", 252),
        ("lock", "407 +1 -1 / 815 -1", 12),
        ("lock", RIDDLE.replace(" / ", "; "), 1),
        ("lock", RIDDLE.replace(" / ", " "), 1),
        ("3x9-colours-norepeat", "[[417, 1, 1], [852, 0, 1]]", 12),
        ("classic", "essai blanc noir / 1122 1 0", 256),
        ("classic", "game> g 2 5 3 6 / black: 1 white: 2", 132),
        ("classic", "left guess score / 1296 2536 1 2 / 132 2345 1 1", 24),
        ("classic", "Guess 1: 2536 1 black 2 white Guess 2: 2345 1 black 1 white", 24),
        ("bulls --marks misplaced,exact", "Tirada Picas Fijas / 5071 2 0 / 5162 1 1", 165),
        ("bulls --key-pegs fija,pica", "5071 -> 1 FIJA - 1 PICA / 5162 -> 4 FIJAS: ganaste", 1),
        ("classic --key-pegs 🟩,🟨", "2536 🟩🟨⬛🟨", 132),
        ("bulls --key-pegs cow,bull", "5071 2 cows, 0 bulls / 5062 4 cows, 0 bulls / You win!", 1),
    ],
)
def test_codes_left(run, options, text, remaining):
    status, out, err = run(text, f"{options} --json")
    assert (status, err, json.loads(out)["remaining"]) == (0, "", remaining)


@pytest.mark.parametrize(
    ("options", "data", "error"),
    [
        ("classic", "Guess: 1234", "game.txt, line 1: The guess has no marks"),
        ("classic", "Start: 1122 1 0 hmm / 3345 0 2", "game.txt, line 1:"),
        ("classic", AMBIGUOUS_HEADER, "--marks total,exact"),
        ("bulls", "Tirada Picas Fijas / 5071 2 0 / 5162 1 1", "--marks misplaced,exact"),
        ("classic", "Daily 3 / ⬛🟨⬛⬛ / 🟩🟩🟩🟩", "game.txt: That has marks but no guesses"),
        ("lock", "682 two digits are right", "doesn't say both"),
        ("classic", b"#" * (LARGEST_FILE + 1), "game.txt: That is more than 1 MB"),
        ("classic", b"PK\x03\x04\x14\x00\x06\x00 a spreadsheet", "game.txt: That is not plain text"),
        ("classic", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500), "game.txt: That is not plain text"),
        ("classic", b"{\\rtf1 1122 1 0}", "game.txt: That is not plain text"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_bad_input_is_one_line(run, options, data, error):
    status, out, err = run(data, options)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert error in err


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be", "cp1252"]
)
@pytest.mark.parametrize(
    "text",
    ["1122 1 2", "\x1b[1m1122\x1b[0m 1 2", "1122 1 2\r\n\x1a", "Zoë\u2019s game\r\n1122\u00a0\u2013 1 2\r\n"],
)
def test_encodings(run, encoding, text):
    status, out, _ = run(text.encode(encoding), "classic --json")
    assert (status, json.loads(out)["remaining"]) == (0, 36)


@pytest.mark.parametrize(("command", "marks"), [("solve", "1 0"), ("review", "1 0"), ("solve", "3 1")])
def test_every_report_shows_the_turns_and_the_lines_passed_over(run, command, marks):
    text = f"Club night / # mine / 1234 {marks} / Bye!"
    assert json.loads(run(text, "classic --json", command)[1])["skipped"] == [1, 4]
    out = run(text, "classic", command)[1]
    assert "# Passed over line 1: 'Club night'\n# Passed over line 4.\n" in out
    assert "1234" in out
    assert "{} exact, {} misplaced".format(*marks.split()) in out


def test_a_text_that_is_not_on_the_default_board_is_offered_its_own(tmp_path, capsys):
    (file := tmp_path / "riddle.txt").write_text(RIDDLE.replace(" / ", "\n"))
    assert main(["solve", str(file)]) == 2
    assert "Add --board lock if it is on lock, or --board 3x9-digits" in capsys.readouterr().err


def test_pegwise_reads_its_own_json(run):
    first = run(RIDDLE, "lock --json")[1]
    assert json.loads(first)["guess"] == "042"
    assert run(first.encode(), "lock --json")[1] == first


def test_a_secret_must_be_one_that_the_board_allows(run):
    status, _, err = run("123 0 0", "lock --secret 445", "review")
    assert (status, "no repeats" in err) == (2, True)


@pytest.mark.parametrize("command", ["solve", "review"])
def test_a_flag_for_files_is_not_ignored_without_one(command, capsys):
    assert main([command, "--marks", "total,exact"]) == 2
    assert "--marks needs a written game" in capsys.readouterr().err
