"""The marks of a real game, read back from the terminal's cells."""

import pytest

from tests.sizes import sized
from tests.ui.drivers import open_terminal
from tests.ui.played_games import GAMES, read_columns


@pytest.mark.parametrize("board", sized(quick=["amiga", "5x6"], soak=GAMES))
def test_in_the_terminal_marks_are_filled_then_hollow_or_exact_over_misplaced(home, board):
    def read(driver, pegs):
        last = pegs[-1]
        under = "\n".join(
            line[last.left : last.right] for line in driver.screen()[last.bottom : last.bottom + 4]
        )
        counts = tuple(int(word) for word in under.split() if word.isdigit())
        assert "○●" not in under
        return counts or (under.count("●"), under.count("○"))

    assert read_columns(open_terminal, home, board, read) == list(GAMES[board][1].values())
