"""Packs values into one whole number, and writes that number in digits that are safe to send."""

# A number that is sent leaves a known remainder by this 22-bit prime. A wrong digit or a swap changes the
# number by a product of small factors, which the prime can't divide, so neither is ever missed.
CHECK = 4_194_301


def pack(values: tuple[int, ...], sizes: tuple[int, ...], rest: int) -> int:
    """Pack values, each below its size, and an unbounded `rest` into one number. `unpack` undoes it."""
    for value, size in reversed([*zip(values, sizes, strict=True)]):
        rest = rest * size + value
    return rest


def unpack(number: int, sizes: tuple[int, ...]) -> list[int]:
    """Take a packed number apart: return its remainder by each size in turn, and then what is left."""
    values = []
    for size in sizes:
        number, value = divmod(number, size)
        values.append(value)
    return [*values, number]


def text_as_number(text: str) -> int:
    return int.from_bytes(text.encode())


def number_as_text(number: int) -> str:
    """Undo `text_as_number`. Raises `ValueError` if no text gives this number."""
    return number.to_bytes((number.bit_length() + 7) // 8).decode()


def write_checked(payload: int, remainder: int, digits: str, group: int) -> str:
    """Write a payload and its check in these digits, with a hyphen before each `group` of them."""
    number, written = payload * CHECK + remainder, ""
    while number:
        number, digit = divmod(number, len(digits))
        written = digits[digit] + written
    return "".join(f"-{written[start : start + group]}" for start in range(0, len(written), group))


def read_checked(written: str, remainder: int, digits: str) -> int:
    """Return the payload in digits without hyphens. Raises `ValueError` if they fail their check."""
    number = 0
    for digit in written:
        number = number * len(digits) + digits.index(digit)
    if number % CHECK != remainder:
        raise ValueError("The check fails.")
    return number // CHECK
