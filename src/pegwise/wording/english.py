"""English plurals, lists and numbers, for sentences that are put together in code."""

from collections.abc import Iterable, Sequence

from pegwise.wording.sentence import Reference, Sentence, parts_of, words_of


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


def capitalise(text: str) -> Sentence:
    """Put the text's first letter in upper case. Unlike `str.capitalize`, this leaves the rest alone."""
    first, *rest = parts_of(text) or ("",)
    words = words_of(first)
    words = words[:1].upper() + words[1:]
    return Sentence(words if isinstance(first, str) else first._replace(words=words), *rest)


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
