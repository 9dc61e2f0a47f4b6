"""How each symbol is shown and typed."""

from collections.abc import Mapping
from functools import lru_cache

from pegwise.core.rules import BLANK, LETTERS, Rules
from pegwise.wording.sentence import Face

COLOURS = {
    "1": "red",
    "2": "orange",
    "3": "yellow",
    "4": "green",
    "5": "blue",
    "6": "purple",
    "7": "cyan",
    "8": "magenta",
    "9": "brown",
    BLANK: "blank",
}
# Blue has the B, so brown takes its last letter, as black takes K in print.
INITIALS = dict(zip("ROYGBPCMN", "123456789", strict=True))
# Front ends have paint for each of these.
PAINTED = (*COLOURS.values(), "black", "white", "grey", "pink")
_SYNONYMS = {"gray": "grey", "violet": "purple", "empty": "blank"}
_INITIALS = {initial.lower(): COLOURS[key] for initial, key in INITIALS.items()} | {
    "k": "black",
    "w": "white",
}
_LABELS = LETTERS + "0123456789"


@lru_cache(16)
def faces_for(rules: Rules, names: tuple[str, ...]) -> Mapping[str, Face]:
    """By each symbol's key, in the palette's order. `names` are a player's own, if there are any."""
    if not names:
        return {key: Face(key, COLOURS[key] if rules.colours else "") for key in rules.symbols}
    return dict(zip(rules.symbols, map(Face, _labels(names), _colours(names)), strict=True))


def _labels(names: tuple[str, ...]) -> list[str]:
    """A key for each name: its initial, or else its last letter (K for black), or else any that is free."""
    labels: list[str] = []
    for name in map(str.upper, names):
        wanted = name[0] + name[-1] + name + _LABELS
        labels.append(next(label for label in wanted if label in _LABELS and label not in labels))
    return labels


def _colours(names: tuple[str, ...]) -> list[str]:
    lowered = [name.lower() for name in names]
    if all(name in _INITIALS for name in lowered):
        return [_INITIALS[name] for name in lowered]
    return [colour if (colour := _SYNONYMS.get(name, name)) in PAINTED else "" for name in lowered]
