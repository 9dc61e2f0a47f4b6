import pytest

from pegwise.core.symbols import PAINTED
from pegwise.ui.looks import BOARD_SCHEMES, SCHEMES, SHAPES
from pegwise.ui.paint import contrast

GROUNDS = ("night", "panel", "column", "raised", "active", "shield", "field", "won", "lit")
INKS = ("bright", "soft", "cursor", "gold", "good", "fine", "poor", "bad")
WHITE, BLACK = (255, 255, 255), (12, 12, 18)
EVERY_SCHEME = [*SCHEMES.values(), *BOARD_SCHEMES.values()]


@pytest.mark.parametrize("scheme", EVERY_SCHEME)
def test_every_text_can_be_read_on_every_ground(scheme):
    colours = scheme._asdict()
    pairs = [(ink, ground) for ink in INKS for ground in GROUNDS]
    assert [pair for pair in pairs if contrast(*map(colours.get, pair)) < 4.5] == []
    assert contrast(WHITE, colours["go"]) >= 4.5


@pytest.mark.parametrize("scheme", EVERY_SCHEME)
def test_a_black_mark_and_a_fields_edge_stand_out(scheme):
    assert min(contrast(BLACK, scheme.tray), contrast(scheme.edge, scheme.field)) >= 3


def test_every_colour_but_the_blank_has_a_shape_of_its_own():
    assert set(SHAPES) == set(PAINTED) - {"blank"}
    assert len(set(SHAPES.values())) == len(SHAPES)
