"""The reader's general rules, each with cases on both of its sides. A ` / ` separates lines."""

import pytest

from pegwise import Rules
from pegwise.core.errors import BadWrittenGame
from pegwise.formats.reader import Doubt, read_game


def read(text, board="classic", **flags):
    """Read a game, and return its turns as `1234 1 2, 5612 0 1`. A ÷ stands for a slash in the text."""
    game = read_game(text.replace(" / ", "\n").replace("÷", "/"), board and Rules.named(board), **flags)
    return ", ".join(f"{guess} {exact} {misplaced}" for guess, (exact, misplaced) in game.turns)


@pytest.mark.parametrize(
    "header",
    [
        "Tirada Picas Fijas",
        "Proposition Mal placés Bien placés",
        "Essai Mal placés Bien placés",
        "Tirada\tPicas\tFijas",
        "Tirada - Picas - Fijas",
        "Tirada: picas, fijas",
        "Nr Tirada Picas Fijas Date",
        "Picas Fijas",
        "Picas÷Fijas",
        "picas fijas",
        "Vacas toros",
        "Picas y Fijas",
        "picas vs fijas",
        "Tirada Pin Fijas",
        "Tirada;key;fijas",
        "Mastermind: vacas toros",
        "Picas, fijas",
        "Ход Коровы Быки",
        "猜测 位置错 位置对",
        "Tirada Picas Fijas / Ronda 1",
    ],
)
@pytest.mark.parametrize("turn", ["2536 2 1", "2536;2;1", "2536 / 2 1"])
def test_unknown_words_above_bare_counts_may_be_a_header(header, turn):
    with pytest.raises(Doubt, match="After line 1"):
        read(f"{header} / {turn}")
    assert read(f"{header} / {turn}", marks="misplaced,exact") == "2536 1 2"
    assert read(f"{header} / 2536 1 black 2 white") == "2536 1 2"


def test_a_header_may_follow_turns_that_needed_none():
    with pytest.raises(Doubt, match="After line 2"):
        read("1122 BW / Tirada Picas Fijas / 2536 2 1")


@pytest.mark.parametrize(
    "title",
    [
        "Club night",
        "Friday club night, 2024-05-01",
        "Good luck everyone!",
        "Ann vs Bob",
        "Ann and Bob",
        "Let's play Mastermind",
        "Play Super Mastermind",
        "Family Mastermind",
        "Mastermind with Dad",
        "Can anyone solve this?",
        "Mastermind game log",
        "Can you open the lock?",
        "⚫⚪ Mastermind",
        "C++ edition",
    ],
)
def test_a_title_is_no_header(title):
    assert read(f"{title} / 2536 1 2") == "2536 1 2"


@pytest.mark.parametrize(
    ("turn", "damaged", "flags"),
    [
        ("🔴🔵🟢🟡 ⚫⚪", "🔴⚪🟢🟠 ⚫", {}),
        ("🔴🔵🟢🟡 ⚫⚪", "🔴⚪🟢🟠 ⚫ nice going", {}),
        ("🔴🔵🟢🟡⚫⚪", "🔴⚪🟢🟠⚫", {}),
        ("🔴🔵🟢🟡 ⚫⚪", "🔴🔵🟢 ⚫⚪", {}),
        ("🔴🔵🟢🟡 ⚫", "🐱🐶🐱🐶 ⚪", {}),
        ("red blue green yellow BW", "teal grey grey teal B", {}),
        ("red blue green yellow W", "red blue BW", {}),
        ("RGBY BW", "WKWK B", {}),
        ("RGBY 1 1", "WKWK 0", {}),
        ("1234 B", "123456 BW", {}),
        ("1234 Fermi", "abcd Fermi Pico", {}),
        ("1234 XO", "abcd X", {"key_pegs": "XO"}),
        ("1234 -> 1 FIJA 1 PICA", "ab -> 1 FIJA 2 PICA", {"marks": "exact,misplaced"}),
    ],
)
@pytest.mark.parametrize("place", [1, 2, 3])
def test_a_line_with_the_shape_of_its_neighbours_is_refused(turn, damaged, flags, place):
    lines = [turn, turn]
    lines.insert(place - 1, damaged)
    with pytest.raises(BadWrittenGame, match=f"Line {place}: These marks have no guess"):
        read(" / ".join(lines), **flags)


def test_a_name_that_is_also_a_word_of_rules_loses_no_turn():
    with pytest.raises(BadWrittenGame, match="Line 1"):
        read("Will: 1234 1 2 / Ann: 5612 0 1")


@pytest.mark.parametrize("line", ["WKRG 1 0 start", "teal grey grey teal 1 0"])
def test_a_turn_in_another_style_is_not_taken_for_a_title(line):
    with pytest.raises(BadWrittenGame, match="Line 1"):
        read(f"{line} / Guess: 1234 BW")


def test_a_word_that_could_be_the_guess_makes_a_number_a_mark():
    with pytest.raises(BadWrittenGame, match="Line 1"):
        read("hmm crane: none / slate: BB", "5x26")


def test_prose_may_end_in_the_name_of_a_peg():
    assert read("123 Bagels / Thanks for playing Bagels", "lock") == "123 0 0"


@pytest.mark.parametrize(
    ("text", "flags", "turns"),
    [
        ("🟪🟦🟨🟥 ⚫⚪", {}, "6531 1 1"),
        ("💜💙💛❤️ ⚫⚪", {}, "6531 1 1"),
        ("💜 💙 💛 ❤️ 🖤🤍", {}, "6531 1 1"),
        ("📙📘📗🍎 1 1", {}, "2541 1 1"),
        ("🟦🟦🟩🟩 / ⬛⬜ / 🟪🟪🟩🟩 / You win!", {}, "5544 1 1, 6644 4 0"),
        ("🔵⚪🟢⚫ 1 1", {"symbols": "red,blue,green,yellow,black,white"}, "2635 1 1"),
        ("🔵⚪🟢⚫ ⚫⚪ / ⚫⚫⚪⚪ ⚫⚪⚪", {"symbols": "RGBYKW"}, "3625 1 1, 5566 1 2"),
        ("RGBY⚫⚪ / RGBY ⚫⚪⚪⚪; KKWW ⚫", {"symbols": "RGBYKW"}, "1234 1 1, 1234 1 3, 5566 1 0"),
        ("2536 🟩🟨⬛🟨", {"key_pegs": "green,yellow"}, "2536 1 2"),
        ("🔸 R G B Y: 1 2", {}, "1453 1 2"),
        ("1234 / 🟥 Bulls: 1 🟦 Cows: 2 ❤️", {}, "1234 1 2"),
    ],
)
def test_an_emojis_colour_is_in_its_name(text, flags, turns):
    assert read(text, **flags) == turns


@pytest.mark.parametrize(
    ("text", "flags", "error"),
    [
        ("2536 ✅✅", {}, "--key-pegs"),  # Unicode calls it white
        ("2536 🟩🟩🟨🟨", {}, "--key-pegs 🟩,🟨"),
        ("2536 / 🟩🟩🟨🟨", {}, "--key-pegs 🟩,🟨"),
        ("2536 🟩🟨⬛🟨 / 1234 🟩🟩🟩🟩 You win!", {}, "--key-pegs 🟩,🟨"),
        ("Puzzle 1234: 🟢🟢🟡🟡 1 black", {}, "two codes"),
        ("🔹 red red blue 1 2", {}, "Line 1"),
        ("R G B ⚫ ⚪", {"symbols": "RGBYKW"}, "3 symbols"),
    ],
)
def test_an_emoji_beside_a_guess_is_no_part_of_it(text, flags, error):
    with pytest.raises(BadWrittenGame, match=error):
        read(text, **flags)


@pytest.mark.parametrize(
    "line",
    [
        "The hidden code has 4 positions",
        "The code has four positions",
        "Bad answers: 0",
        "Errors: 0",
        "Hints used: none",
    ],
)
@pytest.mark.parametrize(
    "game", ["2536 1 black, 2 white", "2536 1 2", "2536 BWW", "guess,black,white / 2536,1,2"]
)
def test_a_number_outside_the_game_is_no_mark(line, game):
    assert read(f"{line} / {game}") == read(f"{game} / {line}") == "2536 1 2"
    with pytest.raises(BadWrittenGame, match="no guess"):
        read(f"{game} / {line} / 1122 0")


@pytest.mark.parametrize(
    ("text", "turns"),
    [
        ("2536 BW / Final standings 2 1", "2536 1 1"),
        ("2536 2 cows / Bad answers: 0", "2536 0 2"),
        ("2536 4 black / Bad answers: 2", "2536 4 0"),
        ("guess black white / 2536 1 2 / Bad answers: 2", "2536 1 2"),
    ],
)
def test_a_number_that_cannot_change_the_last_turn_is_passed_over(text, turns):
    assert read(text) == turns


@pytest.mark.parametrize("line", ["0", "Result: 0", "Guess 2: | 0", "Oh well: 1 black", "xyzw 1 0"])
def test_what_may_be_a_last_turn_is_still_refused(line):
    with pytest.raises(BadWrittenGame, match="Line 2"):
        read(f"2536 1 2 / {line}")


@pytest.mark.parametrize(
    ("marks", "counts"),
    [
        ("⚫⚪⚪ Codes remaining: 132 ÷ 1296", "1 2"),
        ("1 2 Codes remaining: 720 ÷ 5041", "1 2"),
        ("1A2B (720 of 5041 codes left)", "1 2"),
        ("BWW nice going", "1 2"),
        ("⚫⚫⚫⚫ 🎉", "4 0"),
        ("⚫⚪⚪ Score: 120", "1 2"),
        ("1 bull, 2 cows. Took 3 minutes", "1 2"),
        ("1 exact, 2 misplaced, 132 possible", "1 2"),
        (": one cow (one digit: 1) and one bull (one digit: 5)", "1 1"),
        (": two cows (two digits: 1, 0)", "0 2"),
        ("Two digits are misplaced. The others are not in the code.", "0 2"),
        ("One is misplaced, the rest are absent", "0 1"),
    ],
)
@pytest.mark.parametrize("gap", [" ", " / "])
def test_a_remark_after_complete_marks_is_a_remark(gap, marks, counts):
    assert read(f"5071{gap}{marks}", "bulls") == f"5071 {counts}"


@pytest.mark.parametrize(
    "marks",
    [
        "1 black. Two more are there too.",
        "1 black (2 cws)",
        "1 black (colours: 2)",
        "1 black (1 cws: 1)",
        "⚫⚪ and 2 more",
        "1 2, sorry 1",
        "2 1, picas fijas",
        "1 black, 2 white; then 561 0",
        "1 black, 2 white. Then 561 0 1",
        "Fermi, Pqzo",
        "One is well placed. The others are misplaced.",
        "One is misplaced. The others are in the code.",
        "One is misplaced. Some others are not in the code.",
    ],
)
def test_words_that_may_add_to_the_marks_are_no_remark(marks):
    with pytest.raises(BadWrittenGame, match="Line 1"):
        read(f"2536 {marks}")


@pytest.mark.parametrize(
    "text",
    [
        '{"history": [["5071", [1, 1]], ["5162", [4, 0]]]}',
        '{ / "turns": [ / ["5071", 1, 1], / ["5162", 4, 0]] / }',
        '{"secret": [5, 1, 6, 2], "moves": [[[5, 0, 7, 1], "BW"], ["5162", {"cows": 0, "bulls": 4}]]}',
        '{"player": "Ann", "rounds": [[2, "5162", 4, 0], [1, "5071", 1, 1]]}',
        '{"guesses": ["5071 1A1B", {"guess": "5162", "marks": "4A0B"}]}',
    ],
)
def test_json_turns_may_be_lists(text):
    assert read(text, "bulls") == "5071 1 1, 5162 4 0"


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ('{"columns": ["guess", "cows", "bulls"], "rows": [["5071", 2, 0]]}', "either order"),
        ('{"columns": ["tirada", "picas", "fijas"], "rows": [["5071", 2, 0]]}', "either order"),
        ('{"history": [["5071"], ["5162", [4, 0]]]}', "lacks"),
        ('{"history": [["507", [1, 1]]]}', "3 symbols"),
        ('{"history": [["5071", [1, 1], "5162", [4, 0]]]}', "two codes"),
    ],
)
def test_a_json_list_is_held_to_the_rules_of_a_line(text, error):
    with pytest.raises(BadWrittenGame, match=error):
        read(text, "bulls")


@pytest.mark.parametrize(
    ("board", "text", "pegs", "turns"),
    [
        ("lock", "582 / 1home run, 1hit.", "home,hit", "582 1 1"),
        ("lock", "582 / 2home run, 0hit. / 614 / 1hit.", "home,hit", "582 2 0, 614 0 1"),
        ("bulls", "5071 -> 1 FIJA - 1 PICA / 5162 -> 4 FIJAS: ganaste", "fija,pica", "5071 1 1, 5162 4 0"),
    ],
)
def test_a_cure_is_tried_before_it_is_named(board, text, pegs, turns):
    with pytest.raises(Doubt, match=f"Add --key-pegs {pegs} if"):
        read(text, board)
    assert read(text, board, key_pegs=pegs) == turns


@pytest.mark.parametrize(
    ("board", "text", "error"),
    [
        ("classic", "1122 foo: 7 bar: 9", "Line 1: .* Write exact, then"),
        ("classic", "1122 XOO / 3344 XXOOO", "Line 2: That is 5 marks"),
        (None, "1122 1 0 / 3344 3 2", "Line 2: That is 5 marks"),
        (None, "1122 1 0 / 334 1 2", "Line 1: .* taken to be amiga"),
        (None, "Dear diary", "No line is a turn"),
    ],
)
def test_no_flag_is_named_where_none_would_help(board, text, error):
    with pytest.raises(BadWrittenGame, match=error) as refusal:
        read(text, board)
    assert "--" not in str(refusal.value)


@pytest.mark.parametrize(
    "text",
    [
        "Daily 4/6 / ⬛🟨⬛⬛⬛ / 🟩🟨⬛⬛🟨 / 🟩🟩🟩🟩🟩",
        "Mastermind 123 3/6 / 🟨🟨🟩🟨 / 🟩🟨⬜⬜ / 🟩🟩🟩🟩",
        "Pegwise 2/10 / ⚫⚪➖➖ / ⚫⚫⚫⚫ / Can you beat it?",
    ],
)
@pytest.mark.parametrize("board", [None, "classic", "amiga", "5x26"])
def test_a_shared_grid_has_marks_but_no_guesses(text, board):
    with pytest.raises(BadWrittenGame, match="That has marks but no guesses"):
        read(text, board)
