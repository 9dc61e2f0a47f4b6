"""Trades a guess's blanks for colours where that costs nothing. A colour is easier to see and to place."""

from pegwise.core.rules import BLANK, Rules, has_blanks
from pegwise.engine.counting.codes import Code, guesses_of
from pegwise.engine.search.position import Position


def blank_of(rules: Rules) -> int | None:
    """Return the index of the blank among the board's symbols, or None if the board has no blank."""
    return rules.symbols.index(BLANK) if has_blanks(rules) else None


def prefer_colours(position: Position, guess: Code, blank: int | None) -> Code:
    """Return an equally good guess, with as few blanks as the symmetry of the position allows."""
    if blank is None or blank not in guess:
        return guess
    colours = [symbol for symbol in range(position.shape.symbols) if symbol != blank]
    if not position.possible >> blank & 1:
        ruled_out = (colour for colour in colours if not position.possible >> colour & 1)
        fillers = (colour for colour in ruled_out if position.shape.guess_repeats or colour not in guess)
        return guess.replace(bytes([blank]), bytes([next(fillers, blank)]))
    earlier = guesses_of(position.clues)
    equivalents = (_swap_symbols(earlier, guess, blank, colour) for colour in colours)
    return min([guess, *equivalents], key=lambda code: code.count(blank))


def _swap_symbols(earlier: tuple[Code, ...], guess: Code, one: int, other: int) -> Code:
    """Swap two symbols in the guess, but only if moving holes can undo that swap in all earlier guesses."""
    swap = bytes.maketrans(bytes([one, other]), bytes([other, one]))
    columns = [bytes(code[hole] for code in earlier) for hole in range(len(guess))]
    swapped = [column.translate(swap) for column in columns]
    if sorted(columns) != sorted(swapped):
        return guess
    sources, targets = (sorted(range(len(guess)), key=keys.__getitem__) for keys in (swapped, columns))
    return bytes(guess[source] for _, source in sorted(zip(targets, sources, strict=True))).translate(swap)
