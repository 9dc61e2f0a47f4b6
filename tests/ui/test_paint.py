import pytest

from pegwise.advice.reviews import Verdict
from pegwise.core.faces import PAINTED
from pegwise.ui import paint
from pegwise.ui.terminal.colours import shown
from pegwise.view.controls import Button, Weight
from pegwise.wording.sentence import Face


@pytest.mark.parametrize("show", [tuple, shown])
def test_all_text_reaches_a_contrast_of_4_5(show):
    grounds = (paint.NIGHT, paint.PANEL, paint.COLUMN, paint.HOLE)
    inks = (
        *paint.TONES.values(),
        *(paint.VERDICTS[verdict] for verdict in Verdict),
        paint.CURSOR,
        paint.PENCIL,
    )
    pairs = [(ink, ground) for ink in inks for ground in grounds]
    pairs += [(paint.BLACK, paint.GOLD), (paint.BLACK, paint.TRAY), (paint.SOFT, paint.RAISED)]
    for hovered in (False, show is tuple):  # the terminal underlines instead
        go, raised, active = (
            paint.reacting(each, hovered=hovered, pressed=False)
            for each in (paint.GO, paint.RAISED, paint.ACTIVE)
        )
        pairs += [(paint.WHITE, go), (paint.CURSOR, raised), (paint.BRIGHT, active), (paint.GOLD, active)]
    buttons = [Button("", "", weight, is_on) for weight in Weight for is_on in (None, True)]
    pairs += [(ink, ground) for ground, *inks in map(paint.button_colours, buttons) for ink in inks]
    for face in [*(Face("1", name) for name in PAINTED), *map(Face, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789")]:
        pairs.append((paint.ink_on(paint.colour_of(face)), paint.colour_of(face)))
    assert [pair for pair in pairs if paint.contrast(*map(show, pair)) < 4.5] == []
    assert paint.contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)


def test_256_colours_keep_the_pegs_apart_from_each_other_and_from_the_board():
    pegs = [colour for name, colour in paint.PEGS.items() if name not in ("blank", "black")]
    colours = [*pegs, paint.NIGHT, paint.PANEL, paint.COLUMN, paint.RAISED, paint.ACTIVE]
    assert len(set(map(shown, colours))) == len(colours)
