import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pegwise import BadInput, Game, Mark, Rules, Turn, mark
from pegwise.core.marking import Earned, earnings, read_turns, ruled_out_by
from tests.sizes import sized

KNOWN = [
    ("4x5", "BCDE", "BCEB", 2, 1),
    ("4x5", "BCDE", "BCDB", 3, 0),
    ("classic", "2456", "2244", 1, 1),
    ("classic", "5325", "5111", 1, 0),
    ("classic", "3516", "3333", 1, 0),
    ("classic", "6466", "2116", 1, 0),
    ("classic", "2525", "5252", 0, 4),
    ("super", "27781", "24362", 1, 0),
    ("super", "35143", "43313", 1, 3),
    ("super", "41524", "21445", 1, 4),
    ("amiga", "00000", "00000", 5, 0),
    ("amiga", "10203", "01032", 0, 5),
    ("amiga", "12344", "13211", 1, 2),
    ("bulls", "0427", "4072", 0, 4),
    ("12x26", "AAAAAAAAAAAZ", "ZAAAAAAAAAAA", 10, 2),
]
EXAMPLES = settings(max_examples=sized(quick=40, soak=100))
pairs = st.integers(2, 12).flatmap(lambda n: st.tuples(*[st.text("ABCDE", min_size=n, max_size=n)] * 2))


def mark_by_crossing_out(secret, guess):
    """Mark a guess as a person does, sharing nothing with the formula under test."""
    secret, guess, exact, misplaced = list(secret), list(guess), 0, 0
    for hole in range(len(secret)):
        if secret[hole] == guess[hole]:
            secret[hole] = guess[hole] = None
            exact += 1
    for peg in filter(None, guess):
        if peg in secret:
            secret[secret.index(peg)] = None
            misplaced += 1
    return exact, misplaced


@pytest.mark.parametrize(("board", "secret", "guess", "exact", "misplaced"), KNOWN)
def test_marks_that_other_programs_got_wrong(board, secret, guess, exact, misplaced):
    assert Game(Rules.named(board), secret).play(guess).turns == (Turn(guess, Mark(exact, misplaced)),)


@EXAMPLES
@given(pairs)
def test_marking_agrees_with_crossing_out(pair):
    assert mark(*pair) == mark_by_crossing_out(*pair) == mark(*reversed(pair))


@EXAMPLES
@given(pairs, st.randoms())
def test_marks_say_nothing_about_which_hole_earned_them(pair, random):
    order = random.sample(range(len(pair[0])), len(pair[0]))
    assert mark(*pair) == mark(*("".join(code[hole] for hole in order) for code in pair))


@EXAMPLES
@given(pairs)
def test_earnings_add_up_to_the_mark(pair):
    earned = earnings(*pair)
    assert (earned.count(Earned.EXACT), earned.count(Earned.MISPLACED)) == mark(*pair)


def test_the_first_turn_that_rules_a_code_out_is_named():
    turns = Game(Rules.named("classic"), "3632").play("1122").play("1344").turns
    assert [ruled_out_by(turns, code) for code in ("3632", "1122", "1555")] == [None, 1, 2]


@pytest.mark.parametrize(("secret", "guess"), [("ABC", "AB"), (1122, "1122")])
def test_codes_that_cannot_be_compared_are_refused(secret, guess):
    with pytest.raises(BadInput):
        mark(secret, guess)


@pytest.mark.parametrize("turn", [("1122", (3, 2)), ("1122", (-1, 0)), ("1127", (0, 0)), ("1122", 1), "1122"])
def test_bad_turns_are_refused(turn):
    with pytest.raises(BadInput):
        read_turns(Rules.named("classic"), [turn])
