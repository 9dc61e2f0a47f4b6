"""Fractions and rough counts, as the player's language writes them. A slot formats a whole number."""

from pegwise.wording.messages import _, in_digits, pgettext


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
    if rough >= 10**15:
        # Translators: This is ten to the power of 15. The figure may be 1, 1.5 or 20, and "codes" may follow.
        return _("about {figure} quadrillion", figure=format_decimal(rough / 10**15))
    if rough >= 10**12:
        return _("about {figure} trillion", figure=format_decimal(rough / 10**12))
    if rough >= 10**9:
        return _("about {figure} billion", figure=format_decimal(rough / 10**9))
    if rough >= 10**6:
        return _("about {figure} million", figure=format_decimal(rough / 10**6))
    return _("about {figure}", figure=rough)
