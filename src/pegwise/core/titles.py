"""What boards are called on screen. Their names, such as `amiga` and `4x6`, are for commands."""

from pegwise.core.designs import TITLES, Kind, Repeats
from pegwise.core.rules import Rules, design_of, symbol_range

_REPEATS = {Repeats.ANYWHERE: "", Repeats.GUESSES: ", all different", Repeats.NOWHERE: ", no repeats"}
# A board earns the first word whose number of codes it is under.
_HARDNESS = ((100, "Easiest"), (1000, "Easy"), (2000, "Medium"), (10_000, "Tricky"), (50_000, "Hard"))


def title_of(rules: Rules) -> str:
    """Return a board's title, which no other shares: `Classic`, or `4 holes, 8 colours, no repeats`."""
    if rules.name in TITLES:
        return TITLES[rules.name]
    design = design_of(rules)
    return describe_size(rules) + _REPEATS[design.repeats] + ("" if design.leading_zero else ", no leading 0")


def describe_size(rules: Rules) -> str:
    """Return a board's size in words: `5 holes, 8 colours, blanks`, `5 letters, A-F` or `3 digits, 0-9`."""
    holes, kind, symbols, blanks, _, _ = design_of(rules)
    if kind is Kind.COLOURS:
        return f"{holes} holes, {symbols} colours{', blanks' if blanks else ''}"
    return f"{holes} {kind}, {symbol_range(rules)}"


def hardness_of(rules: Rules) -> str:
    """Return a word for how hard a board is, from `Easiest` to `Very hard`, by its number of codes."""
    return next((word for codes, word in _HARDNESS if rules.size < codes), "Very hard")
