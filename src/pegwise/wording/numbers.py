"""Fractions and rough counts, as the player's language writes them. A slot formats a whole number."""

from pegwise.wording.messages import _, in_digits, ngettext, pgettext


def format_decimal(number: float, places: int | None = None) -> str:
    """Format a number to so many decimal places, or else to two at most: `4`, `4.5`, `4.33`."""
    digits = f"{round(number, 2):g}" if places is None else f"{number:.{places}f}"
    # Translators: This is the sign before a fraction, as in 4.5.
    return digits.replace(".", pgettext("decimal point", "."))


def format_percent(share: float) -> str:
    """Format a share from 0 to 1 as a whole percentage: `50%`."""
    return _("{percent}%", percent=round(100 * share))


def format_count(number: int, is_exact: bool) -> str:
    """Format a count in full if it is exact, and else to two figures: `about 3,400`, `about 2.1 billion`."""
    if is_exact:
        return in_digits(number)
    rough = round(number, min(0, 2 - len(str(number))))
    if rough < 10**6:
        return _("about {figure}", figure=rough)
    power = max(power for power in (6, 9, 12, 15) if rough >= 10**power)
    size = rough / 10**power
    # 1.5 takes the form for zero: the plural in English, German and Spanish, and the singular in French.
    count, figure = 0 if 1 < size < 2 else int(size), format_decimal(size)
    return {
        # Translators: "Codes" may follow these. A figure between 1 and 2 takes your plural form for zero.
        6: ngettext("about 1 million", "about {figure} million", count, figure=figure),
        9: ngettext("about 1 billion", "about {figure} billion", count, figure=figure),
        12: ngettext("about 1 trillion", "about {figure} trillion", count, figure=figure),
        # Translators: This is ten to the power of 15.
        15: ngettext("about 1 quadrillion", "about {figure} quadrillion", count, figure=figure),
    }[power]
