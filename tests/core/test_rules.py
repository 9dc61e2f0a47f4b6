import itertools
from collections import Counter

import pytest

from pegwise import BadInput, Game, Rules
from pegwise.core.errors import BadBoard, BadCode, GameOver
from pegwise.core.game import score
from pegwise.core.rules import code_at, could_be_secret, index_of, read_guess
from tests.sizes import sized


@pytest.mark.parametrize(
    ("name", "holes", "symbols", "guesses", "size"),
    [
        ("amiga", 5, "123456780", 12, 59049),
        ("CLASSIC", 4, "123456", 10, 1296),
        ("super-norepeat", 5, "12345678", 12, 6720),
        ("bulls", 4, "0123456789", 10, 5040),
        ("4x5", 4, "ABCDE", 25, 625),
        ("3X2", 3, "AB", 25, 8),
        ("12x26", 12, "ABCDEFGHIJKLMNOPQRSTUVWXYZ", 25, 26**12),
    ],
)
def test_a_name_gives_a_boards_holes_symbols_limit_and_size(name, holes, symbols, guesses, size):
    rules = Rules.named(name)
    assert (rules.holes, rules.symbols, rules.guess_limit, rules.size) == (holes, symbols, guesses, size)
    assert rules.name == name.lower()


@pytest.mark.parametrize(
    ("name", "cure"),
    [
        ("chess", "amiga, classic"),
        ("13x6", "2 to 12"),
        ("1x6", "2 to 12"),
        ("4x27", "2 to 26"),
        ("4x1", "2 to 26"),
        ("5x4-norepeat", "at least 5"),
        ("5x4-distinct", "too few symbols.*at least 5"),
        ("6x4-colours-blanks-distinct", "too few symbols.*at least 5"),
        ("12x10-digits-norepeat", "fewer holes"),
        ("4x10-colours", "2 to 9"),
        ("4x11-digits", "2 to 10"),
        ("4x6-blanks", "Only a board of colours"),
        ("classic-nozero", "Only a board of digits"),
        ("classic-digits", "4x6-digits"),
        ("4x6-colours-digits", "both -colours and -digits"),
        ("4x6-distinct-norepeat", "both -distinct and -norepeat"),
        ("4x6-unique", "can't end in '-unique'"),
        ("2x2-digits-distinct-nozero", "only the code 10"),
        ("a\nb" * 500, "Choose"),
    ],
)
def test_a_bad_board_gets_one_short_line_with_the_cure(name, cure):
    with pytest.raises(BadBoard, match=cure) as caught:
        Rules.named(name)
    assert "\n" not in str(caught.value)
    assert len(str(caught.value)) < 160


@pytest.mark.parametrize(
    ("board", "text"), [("classic", "1237"), ("amiga", "1234"), ("bulls", "1123"), ("3x26", "Aß")]
)
def test_codes_that_the_board_does_not_allow(board, text):
    with pytest.raises(BadCode):
        read_guess(Rules.named(board), text)


def test_codes_are_read_in_either_case_and_without_spaces():
    assert read_guess(Rules.named("4x5"), " a B c d\n") == "ABCD"


@pytest.mark.parametrize(
    "board", ["3x3", "3x5-norepeat", "junior-blanks", "lock-nozero", "3x4-digits-nozero", "3x3-digits"]
)
def test_codes_are_numbered_one_to_one(board):
    rules = Rules.named(board)
    every = {"".join(code) for code in itertools.product(rules.symbols, repeat=3)}
    allowed = {code for code in every if rules.repeats or len(set(code)) == 3}
    allowed = {code for code in allowed if "nozero" not in board or code[0] != "0"}
    assert {code for code in every if could_be_secret(rules, code)} == allowed
    assert rules.size == len(allowed)
    assert {code_at(rules, index) for index in range(rules.size)} == allowed
    assert all(code_at(rules, index_of(rules, code)) == code for code in allowed)


def test_a_secret_is_one_even_draw_over_every_code_from_the_systems_source(monkeypatch):
    draws = itertools.count()
    monkeypatch.setattr("random.SystemRandom.randrange", lambda _, size: next(draws) % size)
    rules = Rules.named(sized(quick="5x3-colours-blanks", soak="amiga"))
    secrets = Counter(Game(rules).secret for _ in range(rules.size))
    assert len(secrets) == len(rules.symbols) ** 5
    assert secrets["00000"] == secrets["10203"] == 1


def test_play_returns_a_new_game_and_the_repr_keeps_the_secret():
    game = Game(Rules.named("classic"), "3632")
    assert len(game.play("1122").turns) == 1
    assert game.turns == ()
    assert "3632" not in repr(game)


def test_a_win_on_the_last_guess_is_a_win_and_a_loss_counts_one_more():
    game = Game(Rules.named("classic"), "3632")
    for _ in range(9):
        game = game.play("1111")
    won, lost = game.play("3632"), game.play("1111")
    assert (won.won, won.over, score(won)) == (True, True, 10)
    assert (lost.won, lost.over, score(lost)) == (False, True, 11)
    with pytest.raises(GameOver):
        won.play("1111")


def test_a_game_needs_rules_and_not_their_name():
    with pytest.raises(BadInput, match=r"Rules\.named"):
        Game("classic")
