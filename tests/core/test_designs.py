import itertools
from contextlib import suppress

import pytest

from pegwise import Game, Rules
from pegwise.core.designs import COUNTS, HOLES, Design, Kind, Repeats
from pegwise.core.errors import BadBoard, BadCode
from pegwise.core.rules import board_of, design_of, has_custom_limit, read_guess, read_secret


def every_design():
    """Yield each design that can be played, with its board."""
    for holes, kind, blanks, repeats, zero in itertools.product(HOLES, Kind, (0, 1), Repeats, (0, 1)):
        for symbols in COUNTS[kind]:
            design = Design(holes, kind, symbols, bool(blanks), repeats, bool(zero))
            with suppress(BadBoard):
                yield design, board_of(design)


@pytest.mark.parametrize(
    ("name", "printed", "symbols", "size", "limit"),
    [
        ("4x8-colors", "4x8-colours", "12345678", 4096, 11),
        ("5x9-colours-blanks", "5x9-colours-blanks", "1234567890", 100_000, 13),
        ("3x10-digits", "3x10-digits", "0123456789", 1000, 11),
        ("2x4", "2x4", "ABCD", 16, 25),
        ("4x6-colours", "classic", "123456", 1296, 10),
        ("4x6-blanks-colours", "classic-blanks", "1234560", 2401, 10),
        ("4x6-norepeat-colours", "classic-norepeat", "123456", 360, 10),
        ("super-blanks", "amiga", "123456780", 59_049, 12),
        ("4x10-digits-norepeat", "bulls", "0123456789", 5040, 10),
        ("bulls-distinct", "4x10-digits-distinct", "0123456789", 5040, 12),
        ("4x10-nozero-norepeat-digits", "bulls-nozero", "0123456789", 4536, 10),
        ("3x10-digits-distinct", "lock", "0123456789", 720, 10),
        ("3x4-distinct-colours", "junior", "1234", 24, 8),
    ],
)
def test_a_board_has_one_name_however_it_is_spelt(name, printed, symbols, size, limit):
    rules = Rules.named(name)
    assert (rules.name, rules.symbols, rules.size, rules.guess_limit) == (printed, symbols, size, limit)
    assert rules == Rules.named(printed)


def test_every_design_has_a_name_and_rules_of_its_own():
    boards = dict(every_design())
    assert len({rules._replace(name="", guess_limit=0) for rules in boards.values()}) == len(boards) > 1000
    for design, rules in boards.items():
        assert (design_of(rules), Rules.named(rules.name)) == (design, rules)
        assert rules.size > 1
        assert rules.guess_limit <= 25


@pytest.mark.parametrize(("board", "code"), [("lock", "112"), ("junior", "111"), ("bulls-nozero", "0123")])
def test_some_guesses_cannot_be_the_secret(board, code):
    rules = Rules.named(board)
    assert read_guess(rules, code) == Game(rules).play(code).turns[0].guess == code
    with pytest.raises(BadCode, match="A code on this board") as caught:
        read_secret(rules, code)
    assert code not in str(caught.value)


def test_a_changed_limit_is_known_and_bounded():
    classic = Design(4, Kind.COLOURS, 6)
    assert [has_custom_limit(board_of(classic, limit)) for limit in (None, 10, 1, 25)] == [0, 0, 1, 1]
    for limit in (0, 26):
        with pytest.raises(BadBoard, match="1 to 25"):
            board_of(classic, limit)


@pytest.mark.parametrize(("typed", "name"), [("Bulls and Cows", "bulls"), ("padlock-nozero", "lock-nozero")])
def test_a_title_can_be_typed_for_a_name(typed, name):
    assert Rules.named(typed).name == name
