import pytest

from pegwise.core.symbols import PAINTED
from pegwise.ui import paint
from pegwise.ui.terminal.colours import nearest_terminal_colour
from pegwise.wording.sentence import Face

_FACES = [*(Face("1", name) for name in PAINTED), *map(Face, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789")]


@pytest.mark.parametrize("show", [tuple, nearest_terminal_colour])
def test_a_key_can_be_read_on_its_peg(show):
    assert paint.contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)
    pairs = [(paint.text_colour_on(colour), colour) for colour in map(paint.colour_of, _FACES)]
    assert [pair for pair in pairs if paint.contrast(*map(show, pair)) < 4.5] == []
