"""The player's choices of appearance. Settings are saved by these values."""

from enum import StrEnum


class Look(StrEnum):
    """A theme. Settings are saved by these values, and by those of `OnPegs`."""

    SYSTEM = "system"  # light or dark, as the device is set
    LIGHT = "light"
    DARK = "dark"
    AMIGA = "amiga"
    PSION = "psion"


class OnPegs(StrEnum):
    """What a coloured peg shows besides its colour. Letters and digits always show themselves."""

    KEYS = "keys"
    SHAPES = "shapes"
    NOTHING = "nothing"
