import pytest

from pegwise import Rules
from pegwise.core.errors import BadName
from pegwise.core.symbols import Spelling


@pytest.mark.parametrize(
    ("board", "text", "names"),
    [
        ("3x10", "0-9", "0123456789"),
        ("classic", "a-f", "ABCDEF"),
        ("4x16", "0-9,A-F", "0123456789ABCDEF"),
        ("4x10", "1-90", "1234567890"),
        ("4x3", "1-3", "123"),
        ("4x3", "X-O", "X-O"),
        ("4x2", "a-b,c-d", ["a-b", "c-d"]),
    ],
)
def test_symbols_can_be_given_as_ranges(board, text, names):
    assert Spelling.from_names(Rules.named(board), text).names == tuple(names)


def test_a_range_of_the_wrong_size_is_refused():
    with pytest.raises(BadName, match="10 names, and this board needs 6"):
        Spelling.from_names(Rules.named("classic"), "0-9")
