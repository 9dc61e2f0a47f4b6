"""Marks as they are written: counts with their labels, or pegs. Stage 3 decides what they come to.

marks = nothing | win | count count | (count label)+ | (label count)+ | label label count count | peg+
"""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise, takewhile
from typing import NamedTuple

from pegwise.core.errors import BadMark
from pegwise.formats.reader.tokens import DASHES, NOTHING, Token, Tokens, letters_of, senses_of
from pegwise.formats.reader.vocabulary import PLACING, VERDICTS, Meaning, Sense, meaning_of
from pegwise.wording.english import quoted

HOW = "Write exact, then misplaced: 1 2."

_IN_LABELS = VERDICTS | {Sense.SYMBOL, Sense.NOT, Sense.ONLY, Sense.PART, Sense.UNKNOWN}
_IN_MARKS = _IN_LABELS | {Sense.COUNT, Sense.NUMBER, Sense.VAGUE}
_REST = ("other", "the other", "rest")
_STRANGE = {Sense.UNKNOWN, Sense.SIGN}

Label = tuple[Token, ...]
Names = tuple[str, ...]  # of a label's words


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

    @property
    def labels(self) -> set[Names]:
        return {tuple(token.name for token in tally.label) for tally in self.tallies}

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
    told: list[Token] = []
    for sentence in _sentences(tokens):
        told += sentence if _tells(sentence) and not _is_remark(sentence, told, holes) else ()
    senses, claims_win = senses_of(told), _claims_win(tokens)
    if claims_win and not senses & {Sense.COUNT, Sense.NUMBER, Sense.PEG, *PLACING}:
        return Marks(claims_win=True)
    if len(tokens) == 1 and tokens[0].has(Sense.UNKNOWN) and tokens[0].text.isupper():
        return _pegs(letters_of(tokens[0]), holes)
    if not senses & {Sense.COUNT, Sense.NUMBER, Sense.PEG, Sense.SIGN, *PLACING}:
        return None
    if (marks := _marks(told, holes)) is None:
        raise _unreadable(told)
    return marks._replace(claims_win=claims_win)


def _marks(told: Tokens, holes: int) -> Marks | None:
    read = _counts if Sense.COUNT in (senses := senses_of(told)) else _pegs
    return None if senses & {Sense.NUMBER, Sense.VAGUE} else read(told, holes)


def _sentences(tokens: Tokens) -> Iterator[Tokens]:
    """What is in round brackets is a sentence of its own, and so are words after `BWW` or `2 white,`."""
    start, padded = 0, [NOTHING, *tokens, NOTHING, NOTHING]
    for end, token in enumerate(tokens, 1):
        before, _, after, then = padded[end - 1 : end + 3]
        is_stopped = any(stop in token.stop for stop in (". ", "!", "?", "(", ")")) or after is NOTHING
        # Other words after bare counts may be their labels, and after a peg's name they may be pegs.
        is_label = before.has(Sense.COUNT) and token.has(Sense.PEG, Sense.MISPLACED)
        is_pair = before.has(Sense.COUNT) and token.has(Sense.COUNT)
        is_peg = token.has(Sense.PEG) and token.start and not (token.gap and token.text.isascii())
        is_last = is_peg or (is_pair and (after.has(Sense.TALLY) or ":" in after.stop))
        is_parted = token.stop.strip() and (is_label or then.has(Sense.VAGUE))
        if is_stopped or is_parted or (is_last and len(token.text) == 1 and after.text[1:].islower()):
            yield tokens[start:end]
            start = end


def _is_remark(sentence: Tokens, told: Tokens, holes: int) -> bool:
    """Whether a sentence follows marks, and can neither add to them nor be another turn."""
    senses, counts = senses_of(sentence), [token for token in sentence if token.has(Sense.COUNT)]
    if senses & {Sense.UNDO, Sense.PEG, *PLACING} or not (marks := _marks(told, holes)):
        return False
    if senses & {Sense.VAGUE, *VERDICTS}:  # only `the others are not in the code` adds nothing
        vague = [each.name for each in sentence if each.has(Sense.VAGUE, Sense.UNKNOWN, Sense.COUNT)]
        return len(vague) == 1 and vague[0].startswith(_REST) and meaning_of(senses) is Meaning.ABSENT
    if not senses & {Sense.COUNT, Sense.SIGN}:
        return any(token.text.isalpha() for token in sentence)
    if Sense.UNKNOWN not in senses and "(" in sentence[0].gap and any(":" in each.gap for each in counts):
        return [sentence[0].name] == [str(each.number) for each in marks.tallies[-1:]]  # `1 cow (1 digit: 5)`
    # After both counts, one more with a word of its own is no mark, unless it is a 0 that could be a turn's.
    is_whole = len(marks.tallies) == 2 and not marks.pegs and len(counts) == 1 and counts[0].name != "0"
    return is_whole and counts[0] is not sentence[0] and (":" in counts[0].gap or counts != sentence[-1:])


def _tells(sentence: Tokens) -> bool:
    """`Not quite!` and `Keep going.` are passed over."""
    senses = senses_of(sentence)
    is_stated = senses & {Sense.TOTAL, *PLACING} and "!" not in sentence[-1].stop
    is_telling = senses & {Sense.COUNT, Sense.NUMBER, Sense.PEG, Sense.VAGUE}
    return bool(is_telling or is_stated or all(token.has(Sense.SIGN) for token in sentence))


def _claims_win(tokens: Tokens) -> bool:
    if senses_of(tokens) & {Sense.NOT, Sense.VAGUE, Sense.RULE}:
        return False
    is_cheered = any(token.name == "correct" and token.stop.startswith("!") for token in tokens[:1])
    # `You guessed the number of pegs` is no win.
    has_of = any(token.has(Sense.WIN) and after.name == "of" for token, after in pairwise(tokens))
    return is_cheered or (Sense.WIN in senses_of(tokens) and not has_of)


def _after_lead(tokens: Tokens) -> Label:
    """The words that matter, after any that only lead up to them: `The host says`, `Bob:`."""
    lead = takewhile(lambda token: not token.has(Sense.COUNT, Sense.PEG, Sense.SIGN, *PLACING), tokens[:-1])
    ends = [at for at, each in enumerate(lead, 1) if each.has(Sense.MARKS) or (at == 1 and ":" in each.stop)]
    return tuple(token for token in tokens[max(ends, default=0) :] if token.senses & _IN_MARKS)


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
    is_mixed = counts[0].text.isdigit() != counts[1].text.isdigit()
    if is_mixed or len(lead) > 2 or (len(lead) == 1 and lead[0].has(*VERDICTS)):
        return None
    return Marks(tuple(map(Tally, [lead[:1], lead[1:]] if len(lead) == 2 else [(), ()], numbers)))


def _pegs(told: Tokens, holes: int) -> Marks | None:
    """`BWW`, `Fermi Pico` or `black white white`. Dots stand for empty holes, unless they are named."""
    pegs = [word for word in _after_lead(told) if word.name != "." or word.has(Sense.PEG)]
    if pegs and pegs[0].name in DASHES and len(pegs) == 1 and pegs[0].gap.endswith(" "):
        raise BadMark("A lone '-' could be no marks, or one misplaced.", "Write 0 0 or 0 1.")
    if len(pegs) > 1 and pegs[0].name == "-" and pegs[0].stop == " ":
        raise BadMark("The first dash could be a mark, or not.", HOW)
    if all(peg.has(Sense.PEG) for peg in pegs[:holes]):  # every hole is marked, so a `🎉` is a remark
        pegs[holes:] = [peg for peg in pegs[holes:] if not peg.has(Sense.SIGN)]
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
    return BadMark(f"{written} can't be read as marks.", f"{HOW} Put # before a remark.")
