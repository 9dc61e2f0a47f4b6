"""The fuzzer's checks can fail, and pass on what is sound."""

import pytest

from scripts.fuzz import check_input, check_turn


@pytest.mark.parametrize(("guess", "exact", "fault"), [("1123", 1, "guess"), ("1122", 3, "marks")])
def test_a_turn_that_is_not_in_the_text_is_noticed(guess, exact, fault):
    check_turn("1122 1 0", "1122", 1, 0, has_colours=True)
    with pytest.raises(AssertionError, match=fault):
        check_turn("1122 1 0", guess, exact, 0, has_colours=True)


def test_a_reader_that_changes_a_turn_is_noticed(monkeypatch):
    check_input(b"\0red red blue blue: one black")
    monkeypatch.setattr("pegwise.formats.reader.codes.CodeReader.to_guess", lambda *_: "6666")
    with pytest.raises(AssertionError, match="guess"):
        check_input(b"\0red red blue blue: one black")
