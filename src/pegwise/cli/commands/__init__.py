"""The commands. Each is a function `run_NAME`, from the parsed arguments to the exit status."""


def counted(number: int, noun: str) -> str:
    """Return a number with an English noun, for a command's report: `1 game`, `1,296 guesses`."""
    ending = "" if number == 1 else "es" if noun.endswith("s") else "s"
    return f"{number:,} {noun}{ending}"
