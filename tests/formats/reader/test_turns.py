import pytest

from pegwise.core.errors import BadInput
from pegwise.core.marking import Mark, Turn
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling
from pegwise.formats.reader import read_guess, read_turn


def spelling(board="classic", names=None):
    rules = Rules.named(board)
    return Spelling.from_names(rules, names) if names else Spelling(rules)


@pytest.mark.parametrize(
    "line",
    [
        "1122 1 2",
        "1 1 2 2 -> 1,2",
        "3. 1122: 1 exact, 2 misplaced",
        "[1, 1, 2, 2] 1 Black 2 White",
        "red, red, orange, orange 2w1b",
        "RROO BWW",
        "1122 1A2B",
        "1122 +--",
        "1122 1 bull, 2 cows",
        "1122 ⚫⚪⚪",
        "1122;1;2",
        "1122 1B2W",
        "1122 2B1A",
        "1122 1B 2C",
        "1122 ⚫\ufe0f⚪\ufe0f⚪\ufe0f",
        "1122●○○",
        "1122BWW",
        "rroo1b2w",
        "1122-1-2",
        "1122 - 1 2",
        "1122 => (1, 2)",
        "1122 1/2",
        "1122 +1 -2",
        "1122 + - -",
        "1122 misplaced=2 exact=1",
        "1122 one black and two whites.",
        "1122 1 red peg, 2 white pegs",
        "1122 black white white",
        "1122: 1 in the right place, 2 in the wrong place",
        "1 1 2 2 1 2",
        "1:1:2:2:1:2",
        "11 22 1 2",
        "12) 1122 1 2",
        "Guess 3 of 10: 1122 1 2",
        "- 1122 1 2",
        '"1122","1","2"',
        "１１２２\u00a0１\u3000２",
        "🔴🔴🟠🟠 ⚫⚪⚪",
        "Red red O 2 | 1 | 2",
    ],
)
def test_every_form_says_the_same(line):
    assert read_turn(spelling(), line) == Turn("1122", Mark(1, 2))


@pytest.mark.parametrize(
    ("marks", "expected"),
    [
        ("0", (0, 0)),
        ("none", (0, 0)),
        ("no marks", (0, 0)),
        ("0B", (0, 0)),
        ("B", (1, 0)),
        ("2W", (0, 2)),
        ("2A", (2, 0)),
        ("2 cows", (0, 2)),
        ("--", (0, 2)),
        ("+", (1, 0)),
        ("0 right place", (0, 0)),
    ],
)
def test_a_count_that_is_left_out_is_zero(marks, expected):
    assert read_turn(spelling(), f"1122 {marks}").mark == expected


@pytest.mark.parametrize(
    ("board", "line", "cause"),
    [
        ("classic", "1122 2B", "'2B' could be either mark"),
        ("classic", "1122 -", "Write 0 0 or 0 1"),
        ("classic", "1122 \u2013", "Write 0 0 or 0 1"),
        ("classic", "1122 - +-", "first dash"),
        ("classic", "1122 XOO", "'X' could be either mark. Write exact, then misplaced: 1 2.$"),
        ("classic", "1122", "no marks"),
        ("classic", "1122 1", "one number"),
        ("classic", "1122 -1 2", "negative"),
        ("classic", "1122 1 -2", "negative"),
        ("classic", "1122 1 2 1", "can't be read as marks"),
        ("classic", "1122 1.5 2", "can't be read as marks"),
        ("classic", "1122 1 black 2 black", "same mark a second time"),
        ("classic", "1122 BW--", "can't be read as marks"),
        ("classic", "1122 +\u2013", "can't be read as marks"),
        ("classic", "1234 3 2", "5 marks for 4 holes"),
        ("classic", "1237 1 0", "'7' is not on the classic board. Use 1-6"),
        ("classic", "134 0 1", "3 symbols"),
        ("classic", "11223 0 1", "5 symbols"),
        ("classic", "red black white blue 1 0", "'black' is not on the classic board. Use 1-6.$"),
        ("classic", "red cyan red red 1 0", "'cyan'"),
        ("amiga", "1234 0 0", "4 symbols"),
        ("amiga", "[1, 2, 3, 4] 0 0", "4 symbols"),
        ("amiga", "1 2 3 4 -> 0 0", "4 symbols"),
        ("4x6", "A B C 1 0", "3 symbols"),
        ("4x6", "ABC B W", "3 symbols"),
        ("bulls", "0120 1 0", "no repeats"),
    ],
)
def test_a_doubtful_line_is_refused_with_its_cause(board, line, cause):
    with pytest.raises(BadInput, match=cause):
        read_turn(spelling(board), line)


@pytest.mark.parametrize(
    ("board", "names", "text", "code"),
    [
        ("amiga", None, "pink blank _ c M", "80078"),
        ("amiga", None, "RG_B0", "14050"),
        ("12x26", None, "abcd efgh ijkl", "ABCDEFGHIJKL"),
        ("classic", "RGBYKW", "kwbr", "5631"),
        ("classic", "RGBYKW", "5631", "5631"),
        ("classic", "012345", "0015", "1126"),
        ("classic", "red,green,blue,yellow,black,white", "Black, w, blue, R", "5631"),
        ("3x3", "sky,sky-blue,grün", "sky-blue GRÜN sky", "BCA"),
        ("3x3", "+-*", "*+-", "CAB"),
    ],
)
def test_a_guess_in_names(board, names, text, code):
    assert read_guess(spelling(board, names), text) == code


@pytest.mark.parametrize(
    ("names", "text", "cause"),
    [
        ("red,green,blue,yellow,black,white", "RGBY", "'B' could be blue or black"),
        ("012345", "0126", "'6' is not on this board"),
        ("RGBYKW", "RGBO", "'O' is not on this board"),
        (None, "1122 1", "5 symbols"),
        (None, "", "0 symbols"),
    ],
)
def test_a_bad_guess(names, text, cause):
    with pytest.raises(BadInput, match=cause):
        read_guess(spelling("classic", names), text)


@pytest.mark.parametrize(
    ("line", "turn"),
    [
        ("1 2", ("1123", (1, 2))),
        ("0", ("1123", (0, 0))),
        ("BW", ("1123", (1, 1))),
        ("1 black, 1 white", ("1123", (1, 1))),
        ("1:2", ("1123", (1, 2))),
        ("4455 1 0", ("4455", (1, 0))),
    ],
)
def test_marks_alone_belong_to_the_suggested_guess(line, turn):
    assert read_turn(spelling(), line, suggested="1123") == turn


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("2B", "'2B' could be either mark"),
        ("3 2", "5 marks"),
        ("2", "one number"),
        ("4455", "no marks"),
        ("445 1 0", "3 symbols"),
        ("BBBB", "a guess, or marks"),
    ],
)
def test_a_slip_beside_a_suggestion_gets_its_own_reason(line, cause):
    with pytest.raises(BadInput, match=cause):
        read_turn(spelling(), line, suggested="1123")
