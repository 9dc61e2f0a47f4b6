import hashlib
from datetime import date

import pytest

from pegwise import Rules
from pegwise.core.daily import daily_code, read_day
from pegwise.core.errors import BadDate

# Players compare these with each other: they must never change.
PINNED = [
    ("amiga", "2026-01-01", "87025"),
    ("amiga", "2026-03-29", "60773"),
    ("classic", "2024-02-29", "5451"),
    ("bulls", "2026-01-01", "1598"),
    ("12x26", "2026-01-01", "POJSDIPUCBZW"),
    ("5x9-norepeat", "2026-01-01", "GBECH"),
]


@pytest.mark.parametrize(("board", "day", "code"), PINNED)
def test_the_daily_code_never_changes(board, day, code):
    assert daily_code(Rules.named(board), date.fromisoformat(day)) == code


def test_the_documented_recipe_gives_the_code():
    number = int(hashlib.sha256(b"pegwise/amiga/daily/2026-01-01").hexdigest(), 16) % 9**5
    assert "".join("123456780"[number // 9**hole % 9] for hole in range(5)) == PINNED[0][2]


@pytest.mark.parametrize("text", ["2026-03-30", "2026-02-30", "29/03/2026", "2026-W01-1", ""])
def test_future_and_impossible_dates_are_refused(text):
    with pytest.raises(BadDate, match="2026-03-29"):
        read_day(text, date(2026, 3, 29))
