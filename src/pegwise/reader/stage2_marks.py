"""Marks as they are written: counts with their labels, or pegs. Stage 3 decides what they come to.

marks = nothing | win | count count | (count label)+ | (label count)+ | label label count count | peg+
"""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from pegwise.core.errors import BadMark
from pegwise.reader.stage1_tokens import DASHES, NOTHING, Token, Tokens, letters_of, senses_of
from pegwise.reader.vocabulary import PLACING, VERDICTS, Sense
from pegwise.wording.english import quoted

HOW = "Write exact, then misplaced: 1 2."

_IN_LABELS = VERDICTS | {Sense.SYMBOL, Sense.NOT, Sense.ONLY, Sense.PART, Sense.UNKNOWN}
_IN_MARKS = _IN_LABELS | {Sense.COUNT, Sense.NUMBER, Sense.VAGUE}
_STRANGE = {Sense.UNKNOWN, Sense.SIGN}

Label = tuple[Token, ...]


class Tally(NamedTuple):
    label: Label  # empty beside a bare number
    number: int
    is_part: bool = False  # of the tally before: `two are right, one of them well placed`


class Marks(NamedTuple):
    """With no tallies, they are all exact if they claim a win, and otherwise nothing."""

    tallies: tuple[Tally, ...] = ()
    pegs: tuple[str, ...] = ()  # in their order, if that is how the marks are given
    is_prose: bool = False  # `none is well placed` leaves the other count untold; `0 exact` doesn't
    claims_win: bool = False

    @property
    def are_bare(self) -> bool:
        return bool(self.tallies) and not any(tally.label for tally in self.tallies)

    @property
    def are_labelled(self) -> bool:
        return bool(self.tallies) and not (self.pegs or self.are_bare)

    @property
    def are_plain(self) -> bool:
        """Whether nobody would take them for anything but marks."""
        labels = [senses_of(tally.label) for tally in self.tallies]
        return self.are_bare or all(label & VERDICTS and Sense.UNKNOWN not in label for label in labels)

    @property
    def names(self) -> list[str]:
        return [token.name for tally in self.tallies for token in tally.label]

    def under(self, labels: tuple[Label, ...]) -> "Marks":
        """Bare numbers take the labels of their columns."""
        if not (self.are_bare and labels):
            return self
        if len(labels) != len(self.tallies):
            raise BadMark("The header doesn't have a label for each count.", "Give each its own column.")
        return self._replace(tallies=tuple(map(Tally, labels, (tally.number for tally in self.tallies))))


def no_marks(otherwise: str = "") -> BadMark:
    cure = f"Add them after it, or 0 if it earned none. {otherwise}"
    return BadMark("The guess has no marks.", cure.strip())


def label_of(tokens: Tokens) -> Label:
    return tuple(token for token in tokens if token.senses & _IN_LABELS)


def read_marks(tokens: Tokens, holes: int) -> Marks | None:
    """None if there is nothing like marks in the tokens."""
    told = [token for sentence in _sentences(tokens) if _tells(sentence) for token in sentence]
    senses, claims_win = senses_of(told), _claims_win(tokens)
    if claims_win and not senses & {Sense.COUNT, Sense.NUMBER, Sense.PEG, *PLACING}:
        return Marks(claims_win=True)
    if len(tokens) == 1 and tokens[0].has(Sense.UNKNOWN) and tokens[0].text.isupper():
        return _pegs(letters_of(tokens[0]), holes)
    if not senses & {Sense.COUNT, Sense.NUMBER, Sense.PEG, Sense.SIGN, *PLACING}:
        return None
    marks = (_counts if Sense.COUNT in senses else _pegs)(told, holes)
    if marks is None or senses & {Sense.NUMBER, Sense.VAGUE}:
        raise _unreadable(told)
    return marks._replace(claims_win=claims_win)


def _sentences(tokens: Tokens) -> Iterator[Tokens]:
    """What is in round brackets is a sentence of its own."""
    start = 0
    for end, token in enumerate(tokens, 1):
        if any(stop in token.stop for stop in (". ", "!", "?", "(", ")")) or end == len(tokens):
            yield tokens[start:end]
            start = end


def _tells(sentence: Tokens) -> bool:
    """`Not quite!` and `Keep going.` are passed over."""
    senses = senses_of(sentence)
    is_exclaimed = "!" in sentence[-1].stop
    is_telling = senses & {Sense.COUNT, Sense.NUMBER, Sense.PEG, Sense.VAGUE}
    is_signs = all(token.has(Sense.SIGN) for token in sentence)
    return bool(is_telling or is_signs or (senses & {Sense.TOTAL, *PLACING} and not is_exclaimed))


def _claims_win(tokens: Tokens) -> bool:
    if senses_of(tokens) & {Sense.NOT, Sense.VAGUE, Sense.RULE}:
        return False
    if tokens and tokens[0].name == "correct" and tokens[0].stop.startswith("!"):
        return True
    # `You guessed the number of pegs` is no win.
    has_of = any(token.has(Sense.WIN) and after.name == "of" for token, after in pairwise(tokens))
    return Sense.WIN in senses_of(tokens) and not has_of


def _after_lead(tokens: Tokens) -> Label:
    """The words that matter, after any that only lead up to them: `The host says`, `Bob:`."""
    start = 0
    for at, token in enumerate(tokens[:-1], 1):
        if token.has(Sense.COUNT, Sense.PEG, Sense.SIGN, *PLACING):
            break
        if token.has(Sense.MARKS) or (at == 1 and ":" in token.stop):
            start = at
    return tuple(token for token in tokens[start:] if token.senses & _IN_MARKS)


def _counts(told: Tokens, holes: int) -> Marks | None:
    words = [token for token in told if token.senses & _IN_MARKS]
    places = [at for at, word in enumerate(words) if word.has(Sense.COUNT)]
    counts = [words[at] for at in places]
    numbers = [holes if count.name == "all" else int(count.name) for count in counts]
    lead, *labels = (tuple(words[a + 1 : b]) for a, b in zip([-1, *places], [*places, None], strict=True))
    if len(counts) > 3 or any(map(_is_no_count, told, told[1:], [*told[2:], NOTHING])):
        return None
    if not any(labels) and (len(counts) == 2 or (numbers == [0] and not senses_of(lead) & VERDICTS)):
        return _bare(told, counts, numbers)
    # Labels come first if the last count has none after it, or only chatter.
    ends_in_count = not labels[-1] or (senses_of(lead) & VERDICTS and senses_of(labels[-1]) <= _STRANGE)
    if lead and all(labels[:-1]) and ends_in_count:
        return Marks(tuple(map(Tally, [lead, *labels[:-1]], numbers)))
    # In `[0, ]: black` the number is what is left of a guess.
    is_parted = any("]" in count.stop or ": " in count.stop for count in counts)
    if is_parted or not all(labels) or senses_of(lead) & {Sense.PEG, Sense.TOTAL, *PLACING}:
        return None
    parts = [False, *map(_is_part, labels, labels[1:])]
    if any(parts):
        labels = [tuple(word for word in label if not word.has(Sense.ONLY)) or label for label in labels]
    is_prose = len(told) > 3 or not counts[0].text.isdigit()
    return Marks(tuple(map(Tally, labels, numbers, parts)), is_prose=is_prose)


def _is_part(before: Label, label: Label) -> bool:
    """Whether the count between two labels is a part of the one before: `of which one`, or `but only one`."""
    last = before[-1]
    is_only = last.has(Sense.ONLY) and last.stop == " " and Sense.MISPLACED not in senses_of(label)
    return is_only or last.has(Sense.PART) or label[0].has(Sense.PART)


def _is_no_count(before: Token, token: Token, after: Token) -> bool:
    """`The 2 is well placed` names a symbol, `1.5` is a fraction, and `0 of 4` is one count."""
    is_symbol = before.name == "the" or (after.name == "is" and token.name > "1")
    is_joined = before.has(Sense.COUNT) and token.name == "of" and after.has(Sense.COUNT)
    return is_joined or (token.text.isdigit() and (is_symbol or (token.gap == "." and before.text.isdigit())))


def _bare(told: Tokens, counts: Tokens, numbers: list[int]) -> Marks | None:
    """`1 2`, `black/white: 1/2`, or a lone `0` or `none`."""
    lead = label_of(_after_lead(told))
    if len(counts) == 1:
        return None if lead else Marks()
    if counts[0].text.isdigit() != counts[1].text.isdigit():
        return None
    marks = Marks(tuple(Tally((), number) for number in numbers))
    if len(lead) == 2:
        return marks.under((lead[:1], lead[1:]))
    return None if len(lead) > 2 or senses_of(lead) & VERDICTS else marks


def _pegs(told: Tokens, holes: int) -> Marks | None:
    """`BWW`, `Fermi Pico` or `black white white`. Dots stand for empty holes, unless they are named."""
    pegs = [word for word in _after_lead(told) if word.name != "." or word.has(Sense.PEG)]
    if pegs and pegs[0].name in DASHES and len(pegs) == 1 and pegs[0].gap.endswith(" "):
        raise BadMark("A lone '-' could be no marks, or one misplaced.", "Write 0 0 or 0 1.")
    if len(pegs) > 1 and pegs[0].name == "-" and pegs[0].stop == " ":
        raise BadMark("The first dash could be a mark, or not.", HOW)
    first = {peg.name: peg for peg in pegs}
    # `Hit & Blow` and `Bulls Cows` are titles.
    is_joined = any(token.name == "and" or "&" in token.gap for token in told)
    is_plural = any(peg.text.lower() == f"{peg.name}s" and peg.name != "bagel" for peg in pegs)
    # Pegs are all words or all letters, and a dash among either is punctuation.
    kinds = {min(len(peg.text), 2) if peg.text.isalpha() else peg.text for peg in pegs} & {1, 2, "-"}
    named = () if Sense.FILLER in senses_of(told) else ("exact", "misplaced")
    are_pegs = all(peg.has(Sense.PEG, Sense.SIGN) or peg.name in named for peg in pegs)
    fits = 0 < len(pegs) <= 2 * holes
    if is_joined or is_plural or len(kinds) > 1 or "\u2013" in first or not (are_pegs and fits):
        return None
    names = tuple(peg.name for peg in pegs)
    return Marks(tuple(Tally((first[name],), number) for name, number in Counter(names).items()), names)


def _unreadable(told: Tokens) -> BadMark:
    words = [token for token in told if token.senses & _IN_MARKS]
    written = quoted("".join(token.gap + token.text for token in told)[len(told[0].gap) :])
    if len(words) == 1 and words[0].has(Sense.COUNT):
        return BadMark(f"{written} is one number, and marks are two. Exact ones alone are another game.", HOW)
    if any(word.name == "-" and not word.stop and after.has(Sense.COUNT) for word, after in pairwise(words)):
        return BadMark(f"{written} has a negative count.", HOW)
    return BadMark(f"{written} can't be read as marks.", HOW)
