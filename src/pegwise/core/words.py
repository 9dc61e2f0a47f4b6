"""Small pieces of English that messages share."""

from collections.abc import Iterable


def counted(number: int, one: str, many: str = "") -> str:
    """`1 hole`, `1,296 codes`, `2 guesses`."""
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def guesses(number: int) -> str:
    return counted(number, "guess", "guesses")


def listed(items: Iterable[object], last: str = "and") -> str:
    """`1, 2 and 4`."""
    *most, final = map(str, items)
    return f"{', '.join(most)} {last} {final}" if most else final


def quoted(text: str, longest: int = 24) -> str:
    """Someone's input, made short and harmless enough to repeat in a one-line message."""
    shown = "".join(char if char.isprintable() else "?" for char in text[:longest])
    return f"'{shown}...'" if len(text) > longest else f"'{shown}'"
