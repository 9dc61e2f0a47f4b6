"""English plurals, lists and numbers, for sentences that are put together in code."""

from collections.abc import Iterable, Sequence

from pegwise.wording.sentence import Reference, Sentence, parts_of, words_of

_SCALES = ((10**15, "quadrillion"), (10**12, "trillion"), (10**9, "billion"), (10**6, "million"))
_NUMBERS = (
    "no",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
)


def counted(number: int, one: str, many: str = "") -> str:
    """Return a number with the singular or plural of a noun: `1 hole`, `1,296 codes`."""
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def guesses(number: int) -> str:
    """Return `1 guess`, `2 guesses` and so on."""
    return counted(number, "guess", "guesses")


def listed(items: Iterable[object], last: str = "and") -> Sentence:
    """Join items with commas, and with the word `last` before the final one: `1, 2 and 4`."""
    *most, final = (item if isinstance(item, str) else str(item) for item in items)
    return Sentence(Sentence(", ").join(most), f" {last} " if most else "", final)


def quoted(text: str, longest: int = 24) -> str:
    """Put a user's input in quotes, cut short and made printable, to repeat it in a one-line message."""
    shown = "".join(char if char.isprintable() else "?" for char in text[:longest])
    return f"'{shown}...'" if len(text) > longest else f"'{shown}'"


def first_to_fit(longest: int, *texts: str) -> str:
    """Return the first of the texts that has at most `longest` characters, or else the last text."""
    return next((text for text in texts if len(text) <= longest), texts[-1])


def capitalise(text: str) -> Sentence:
    """Put the text's first letter in upper case. Unlike `str.capitalize`, this leaves the rest alone."""
    first, *rest = parts_of(text) or ("",)
    words = words_of(first)
    words = words[:1].upper() + words[1:]
    return Sentence(words if isinstance(first, str) else first._replace(words=words), *rest)


def format_decimal(number: float) -> str:
    """Format a number to two decimal places at most: `4`, `4.5`, `4.33`."""
    return f"{round(number, 2):g}"


def number_word(number: int) -> str:
    """Spell out a number up to twelve, with `no` for 0. A larger one is given in digits."""
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def ordinal(number: int) -> str:
    """Return `1st`, `2nd`, `10th` and so on."""
    ending = "th" if number % 100 in range(11, 14) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


def guess_numbers(cited: Sequence[int]) -> Sentence:
    """Name some guesses by their numbers: `guess 2`, `guesses 1 and 4`, `guesses 1 to 6 and 9`."""
    runs: list[list[int]] = []
    for number in cited:
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    parts = [part for run in runs for part in ([f"{run[0]} to {run[-1]}"] if len(run) > 4 else map(str, run))]
    return Sentence(Reference(f"{'guess' if len(cited) == 1 else 'guesses'} {listed(parts)}"))


def format_count(number: int, is_exact: bool) -> str:
    """Format a count in full if it is exact, and else to two figures: `about 3,400`, `about 2.1 billion`."""
    if is_exact:
        return f"{number:,}"
    rough = round(number, min(0, 2 - len(str(number))))
    for scale, name in _SCALES:
        if rough >= scale:
            return f"about {rough / scale:g} {name}"
    return f"about {rough:,}"
