import pytest

from pegwise.core.errors import BadName
from pegwise.core.names import read_name, read_opponents


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Ann ", "Ann"),
        ("", "Player 1"),
        ("\u200b \u200d\0", "Player 1"),
        ("\x1b[31mRed\n", "[31mRed"),
        ("a\u202eb\udc80", "ab"),
        ("👩\u200d🚀", "👩\u200d🚀"),
        ("Zoe\u0308", "Zoë"),
        ("李" * 20, "李" * 20),
    ],
)
def test_a_typed_name_is_cleaned(typed, kept):
    assert read_name(typed) == kept == read_name(kept)


def test_a_long_name_and_two_equal_names_are_refused():
    with pytest.raises(BadName, match="500 characters"):
        read_name("x" * 500)
    with pytest.raises(BadName, match="same name"):
        read_opponents("Ann", "ANN")
