"""What boards are called on screen. Their names, such as `amiga` and `4x6`, are for commands."""

from pegwise.core.designs import TITLES, Kind, Repeats
from pegwise.core.rules import Rules, design_of, symbol_range
from pegwise.wording.messages import _, ngettext, pgettext


def title_of(rules: Rules) -> str:
    """Return a board's title, which no other shares: `Classic`, or `4 holes, 8 colours, no repeats`."""
    if rules.name in TITLES:
        translated = {
            # Translators: A board's title stands alone or after a colon, and should be short.
            "classic": pgettext("board", "Classic"),
            "super": pgettext("board", "Super"),
            # Translators: This is the old pencil-and-paper game with four different digits.
            "bulls": pgettext("board", "Bulls and cows"),
            "lock": pgettext("board", "Padlock"),
            "junior": pgettext("board", "Junior"),
        }
        return translated.get(rules.name, TITLES[rules.name])
    design, labels = design_of(rules), [describe_size(rules)]
    if design.repeats is Repeats.GUESSES:
        # Translators: This follows a board's size. The code's pegs are all different, but a guess may repeat.
        labels.append(_("all different"))
    elif design.repeats is Repeats.NOWHERE:
        # Translators: This follows a board's size. Neither the code nor a guess may have a peg twice.
        labels.append(_("no repeats"))
    if not design.leading_zero:
        labels.append(_("no leading 0"))
    return ", ".join(labels)


def describe_size(rules: Rules) -> str:
    """Return a board's size in words: `5 holes, 8 colours, blanks`, `5 letters, A-F` or `3 digits, 0-9`."""
    design = design_of(rules)
    if design.kind is Kind.DIGITS:
        labels = [ngettext("{count} digit", "{count} digits", rules.holes), symbol_range(rules)]
    elif design.kind is Kind.LETTERS:
        labels = [ngettext("{count} letter", "{count} letters", rules.holes), symbol_range(rules)]
    else:
        labels = [
            ngettext("{count} hole", "{count} holes", rules.holes),
            ngettext("{count} colour", "{count} colours", design.symbols),
        ]
    if design.blanks:
        # Translators: This follows "5 holes, 8 colours", and means that a hole may be left empty.
        labels.append(_("blanks"))
    return ", ".join(labels)


def hardness_of(rules: Rules) -> str:
    """Return a word for how hard a board is, from `Easiest` to `Very hard`, by its number of codes."""
    words_by_limit = {
        # Translators: These six labels say how hard a board is, from the easiest up.
        100: pgettext("board", "Easiest"),
        1000: pgettext("board", "Easy"),
        2000: pgettext("board", "Medium"),
        10_000: pgettext("board", "Tricky"),
        50_000: pgettext("board", "Hard"),
    }
    hardest = pgettext("board", "Very hard")
    return next((word for codes, word in words_by_limit.items() if rules.size < codes), hardest)
