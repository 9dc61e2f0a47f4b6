"""The errors that stop the reader: a line at fault, or a doubt that the player can settle with a flag."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import permutations
from typing import NamedTuple

from pegwise.core.errors import BadInput, BadMark, BadWrittenGame
from pegwise.formats.reader.tokens import normalise, tidy, tokenise
from pegwise.formats.reader.vocabulary import Meaning
from pegwise.wording.messages import _, any_of, quoted


def _orders() -> dict[str, str]:
    """Return each value of --marks, with the answer that it gives to what two numbers mean."""
    return {
        # Translators: These four answer the question "What do the two numbers mean?".
        "exact,misplaced": _("The exact marks come first"),
        "misplaced,exact": _("The misplaced marks come first"),
        "total,exact": _("The first number includes the exact marks"),
        "exact,total": _("The second number includes the exact marks"),
    }


class Flags(NamedTuple):
    """How a player says to read a text: the values of --board, --marks and --key-pegs."""

    board: str | None = None
    marks: str | None = None
    key_pegs: str | None = None

    def __str__(self) -> str:
        """Return the flags as they are typed on a command line."""
        given = {name.replace("_", "-"): value for name, value in self._asdict().items() if value}
        # A shell would act on some signs, and a leading dash would be taken for another flag.
        return " ".join(
            f"--{name}='{value}'" if value[0] == "-" or set(value) & set("*?!~$^\\") else f"--{name} {value}"
            for name, value in given.items()
        )

    def plus(self, more: "Flags") -> "Flags":
        """Return these flags, overridden by any that are set in `more`."""
        return Flags(*(new or old for old, new in zip(self, more, strict=True)))

    def overlaps(self, other: "Flags") -> bool:
        """Return whether any flag is set both here and in `other`."""
        return any(ours and theirs for ours, theirs in zip(self, other, strict=True))

    def parse_order(self) -> tuple[Meaning, ...]:
        """Return what --marks says that the first and second numbers count, or () if it isn't given."""
        if self.marks is None:
            return ()
        if (order := ",".join(self.marks.lower().replace(",", " ").split())) not in _orders():
            raise BadMark(f"{quoted(self.marks)} is not an order of marks.", f"Use {any_of(_orders())}.")
        return tuple(map(Meaning, order.split(",")))

    def parse_pegs(self) -> tuple[str, ...]:
        """Return the names of the exact and misplaced pegs from --key-pegs (`white,black`, `RW`), or ()."""
        if self.key_pegs is None:
            return ()
        bare = tidy(normalise(self.key_pegs))
        words = list(bare) if len(bare) == 2 else bare.replace(",", " ").split()
        names = [token.name for word in words for token in tokenise(word, [word.lower()])]
        if not len(names) == len(set(names)) == 2 or any(name.isdigit() or name == "#" for name in names):
            cure = "Give exact, then misplaced: white,black or RW."
            raise BadMark(f"{quoted(self.key_pegs)} doesn't name two pegs.", cure)
        return tuple(names)


class Answer(NamedTuple):
    """One way to settle a doubt: add the `flags` if the `condition` is true."""

    condition: str  # a label for a menu
    flags: Flags

    def __str__(self) -> str:
        """Return the answer as a command gives it, which is always in English."""
        is_capitalised = self.condition[1].islower()
        condition = self.condition[0].lower() + self.condition[1:] if is_capitalised else self.condition
        return f"{self.flags} if {condition}"


class Doubt(BadWrittenGame):
    """A text that can be read in more than one way. Its cure names the flags of the likeliest answers."""

    def __init__(self, cause: str, question: str, answers: tuple[Answer, ...]) -> None:
        super().__init__(cause, f"Add {', or '.join(map(str, answers[:2]))}.")
        self.question, self.answers = question, answers
        self.args = (cause, question, answers)  # what pickling passes to the constructor


def order_doubt(cause: str, *orders: str) -> Doubt:
    """Return an error that asks what two numbers mean, offering these values of --marks, or all four."""
    answers = tuple(Answer(_orders()[order], Flags(marks=order)) for order in orders or _orders())
    return Doubt(cause, _("What do the two numbers mean?"), answers)


def peg_doubt(cause: str, names: Iterable[str]) -> Doubt:
    """Return an error that asks which named peg is exact and which misplaced, offering each pairing."""
    pegs = [*dict.fromkeys(name for name in names if name.isprintable())][:3]
    if len(pegs) == 3:  # the third sign, for no mark, is usually the black or the white one
        pegs.sort(key=lambda name: name in ("black", "white"))
    # A lone peg is given a partner.
    pegs += [name for name in ("white", "black") if not {name, name[0]} & {*pegs}][: max(0, 2 - len(pegs))]
    shown = [name.upper() if len(name) == 1 and name.isascii() else name for name in pegs]
    pairs = dict.fromkeys([*permutations(shown[:2]), *permutations(shown, 2)])
    return doubt_between(cause, *pairs)


def doubt_between(cause: str, *pairs: tuple[str, ...]) -> Doubt:
    """Return an error that asks which of these pairs names the exact peg, and then the misplaced one."""
    answers = []
    for exact, misplaced in pairs:
        # Translators: The slots hold the letters, signs or words for the marks in a pasted game, such as X.
        condition = _("{one} is exact and {other} misplaced", one=exact, other=misplaced)
        answers.append(Answer(condition, Flags(key_pegs=f"{exact},{misplaced}")))
    return Doubt(cause, _("Which mark means what?"), tuple(answers))


class BadLine(BadWrittenGame):
    """An error, and the number of the line that it is on, or 0 if it is about the whole text."""

    def __init__(self, line_number: int, error: BadInput) -> None:
        super().__init__(error.cause, error.cure)
        self.line_number, self.error = line_number, error


@contextmanager
def on_line(line_number: int) -> Iterator[None]:
    """Wrap any `BadInput` raised in the block in a `BadLine` with this number, unless it already is one."""
    try:
        yield
    except BadInput as error:
        raise (error if isinstance(error, BadLine) else BadLine(line_number, error)) from None
