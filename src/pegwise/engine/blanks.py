"""A colour is easier to see and to place than the blank, so it is played wherever it is as good."""

from pegwise.core.rules import BLANK, Rules, has_blanks
from pegwise.engine.codes import Code
from pegwise.engine.position import Position


def blank_of(rules: Rules) -> int | None:
    return rules.symbols.index(BLANK) if has_blanks(rules) else None


def prefer_colours(position: Position, guess: Code, blank: int | None) -> Code:
    """The guess with as few blanks as the symmetry of the position allows."""
    if blank is None or blank not in guess:
        return guess
    colours = [symbol for symbol in range(position.shape.symbols) if symbol != blank]
    if not position.possible >> blank & 1:
        filler = next((colour for colour in colours if not position.possible >> colour & 1), blank)
        return guess.replace(bytes([blank]), bytes([filler]))
    played = position.played
    twins = [] if played >> blank & 1 else [colour for colour in colours if not played >> colour & 1]
    rarest = min([blank, *twins], key=guess.count)
    return guess.translate(bytes.maketrans(bytes([blank, rarest]), bytes([rarest, blank])))
