"""Reads marks as they are written: counts with their labels, or pegs. `meaning` decides what they come to.

marks = nothing | win | count count | (count label)+ | (label count)+ | label label count count | peg+
"""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from pegwise.core.errors import BadMark
from pegwise.formats.reader.tokens import DASHES, NO_TOKEN, Token, Tokens, senses_of, split_into_letters
from pegwise.formats.reader.vocabulary import PLACING, VERDICTS, Meaning, Sense, meaning_of
from pegwise.wording.messages import _, quoted
from pegwise.wording.sentence import spaced

_IN_LABELS = VERDICTS | {Sense.SYMBOL, Sense.NOT, Sense.ONLY, Sense.PART, Sense.UNKNOWN}
_IN_MARKS = _IN_LABELS | {Sense.COUNT, Sense.NUMBER, Sense.VAGUE}
_THE_REST = ("other", "the other", "rest")
_CHATTER = {Sense.UNKNOWN, Sense.SIGN}

Label = tuple[Token, ...]  # the words that say what a count counts
Names = tuple[str, ...]  # of a label's words


class WrittenCount(NamedTuple):
    label: Label  # empty beside a bare number
    number: int
    is_part: bool = False  # of the count before: `two are right, one of them well placed`


class WrittenMarks(NamedTuple):
    """One turn's marks as written. With no counts, they are all exact if they claim a win, or else none."""

    counts: tuple[WrittenCount, ...] = ()
    pegs: tuple[str, ...] = ()  # in their order, if that is how the marks are given
    is_prose: bool = False  # `none is well placed` leaves the other count untold; `0 exact` doesn't
    claims_win: bool = False

    @property
    def are_bare(self) -> bool:
        """Whether the marks are numbers with no labels, as in `1 2`."""
        return bool(self.counts) and not any(count.label for count in self.counts)

    @property
    def are_labelled(self) -> bool:
        """Whether the marks are numbers with labels, as in `1 black, 2 white`."""
        return bool(self.counts) and not (self.pegs or self.are_bare)

    @property
    def are_unmistakable(self) -> bool:
        """Whether these can only be marks: the numbers are bare, or every label is made of known words."""
        labels = [senses_of(count.label) for count in self.counts]
        return self.are_bare or all(label & VERDICTS and Sense.UNKNOWN not in label for label in labels)

    @property
    def label_words(self) -> list[str]:
        """The names of all the words in the counts' labels, in order."""
        return [token.name for count in self.counts for token in count.label]

    @property
    def labels(self) -> set[Names]:
        """The counts' labels, each as the names of its words."""
        return {tuple(token.name for token in count.label) for count in self.counts}

    def with_column_labels(self, labels: tuple[Label, ...]) -> "WrittenMarks":
        """Return the marks with the labels of a table's columns put on their numbers, if those are bare."""
        if not (self.are_bare and labels):
            return self
        if len(labels) != len(self.counts):
            raise BadMark(
                _("The header doesn't have a label for each count."), _("Give each count its own column.")
            )
        return self._replace(counts=tuple(map(WrittenCount, labels, (count.number for count in self.counts))))


def unclear_marks(cause: str, extra_cure: str = "") -> BadMark:
    """Return an error that says how to write marks. `extra_cure` is added to its advice."""
    # Translators: The example is one exact mark and two misplaced marks. Keep its digits as they are.
    return BadMark(cause, spaced(_("Write exact, then misplaced: 1 2."), extra_cure))


def no_marks_error(extra_cure: str = "") -> BadMark:
    """Return the error for a guess written without its marks. `extra_cure` is added to its advice."""
    cure = _("Write the marks after the guess, exact and then misplaced, such as 1 2. Write 0 for no marks.")
    return BadMark(_("The guess has no marks."), spaced(cure, extra_cure))


def label_of(tokens: Tokens) -> Label:
    """Return those of the tokens that can be part of a count's label, leaving out words such as `the`."""
    return tuple(token for token in tokens if token.senses & _IN_LABELS)


def read_marks(tokens: Tokens, holes: int) -> WrittenMarks | None:
    """Return the marks in the tokens, or None if nothing looks like marks. Refuse marks that are garbled."""
    kept: list[Token] = []
    for sentence in _split_sentences(tokens):
        if _may_state_marks(sentence) and not _is_remark_after_marks(sentence, kept, holes):
            kept += sentence
    senses, claims_win = senses_of(kept), _claims_win(tokens)
    if claims_win and not senses & {Sense.COUNT, Sense.NUMBER, Sense.PEG, *PLACING}:
        return WrittenMarks(claims_win=True)
    if len(tokens) == 1 and tokens[0].has(Sense.UNKNOWN) and tokens[0].text.isupper():
        return _parse_pegs(split_into_letters(tokens[0]), holes)
    if not senses & {Sense.COUNT, Sense.NUMBER, Sense.PEG, Sense.SIGN, *PLACING}:
        return None
    if (marks := _parse_marks(kept, holes)) is None:
        raise _unreadable_error(kept)
    return marks._replace(claims_win=claims_win)


def _split_sentences(tokens: Tokens) -> Iterator[Tokens]:
    """Split tokens at full stops and round brackets, and where marks give way to talk: `BWW nice going`."""
    start, padded = 0, [NO_TOKEN, *tokens, NO_TOKEN, NO_TOKEN]
    for end, token in enumerate(tokens, 1):
        before, _token, after, after_next = padded[end - 1 : end + 3]
        has_stop = any(stop in token.gap_after for stop in (". ", "!", "?", "(", ")")) or after is NO_TOKEN
        # Other punctuation ends a sentence in `2 white, well done` and in `one is misplaced, the rest`.
        is_label = before.has(Sense.COUNT) and token.has(Sense.PEG, Sense.MISPLACED)
        has_break = token.gap_after.strip() and (is_label or after_next.has(Sense.VAGUE))
        # Other words after bare counts may be their labels, and after a peg's name they may be pegs.
        is_second_count = before.has(Sense.COUNT) and token.has(Sense.COUNT)
        is_peg = token.has(Sense.PEG) and token.start and not (token.gap_before and token.text.isascii())
        ends_marks = is_peg or (is_second_count and (after.has(Sense.TALLY) or ":" in after.gap_after))
        if has_stop or has_break or (ends_marks and len(token.text) == 1 and after.text[1:].islower()):
            yield tokens[start:end]
            start = end


def _may_state_marks(sentence: Tokens) -> bool:
    """Return whether a sentence may say something of the marks. `So close!` and `Keep going.` don't."""
    senses = senses_of(sentence)
    is_statement = senses & {Sense.TOTAL, *PLACING} and "!" not in sentence[-1].gap_after
    has_amount = senses & {Sense.COUNT, Sense.NUMBER, Sense.PEG, Sense.VAGUE}
    return bool(has_amount or is_statement or all(token.has(Sense.SIGN) for token in sentence))


def _is_remark_after_marks(sentence: Tokens, earlier: Tokens, holes: int) -> bool:
    """Return whether the `earlier` tokens are marks, and the sentence is only talk: `Took 3 minutes`.

    A sentence that could add to those marks, or be another turn, is no remark.
    """
    senses, counts = senses_of(sentence), [token for token in sentence if token.has(Sense.COUNT)]
    if senses & {Sense.UNDO, Sense.PEG, *PLACING} or not (marks := _parse_marks(earlier, holes)):
        return False
    if senses & {Sense.VAGUE, *VERDICTS}:  # only `the others are not in the code` adds nothing
        vague = [token.name for token in sentence if token.has(Sense.VAGUE, Sense.UNKNOWN, Sense.COUNT)]
        return len(vague) == 1 and vague[0].startswith(_THE_REST) and meaning_of(senses) is Meaning.ABSENT
    if not senses & {Sense.COUNT, Sense.SIGN}:
        return any(token.text.isalpha() for token in sentence)
    first, has_colon = sentence[0], any(":" in count.gap_before for count in counts)
    if Sense.UNKNOWN not in senses and "(" in first.gap_before and has_colon:  # `1 cow (1 digit: 5)`
        return bool(marks.counts) and first.name == str(marks.counts[-1].number)
    # After both counts, one more with a word of its own is no mark, unless it is a 0 that could be a turn's.
    is_third_count = len(marks.counts) == 2 and not marks.pegs and len(counts) == 1 and counts[0].name != "0"
    return is_third_count and counts[0] is not first and (has_colon or counts != sentence[-1:])


def _claims_win(tokens: Tokens) -> bool:
    """Return whether the words say that the guess won, as `You win` and `Correct!` do."""
    if senses_of(tokens) & {Sense.NOT, Sense.VAGUE, Sense.RULE}:
        return False
    is_cheered = any(token.name == "correct" and token.gap_after.startswith("!") for token in tokens[:1])
    # `You guessed the number of pegs` is no win.
    has_of = any(token.has(Sense.WIN) and after.name == "of" for token, after in pairwise(tokens))
    return is_cheered or (Sense.WIN in senses_of(tokens) and not has_of)


def _strip_introduction(tokens: Tokens) -> Label:
    """Return the words that can be part of marks, after any introduction: `The host says`, `Bob:`."""
    start = 0
    for end, token in enumerate(tokens[:-1], 1):
        if token.has(Sense.COUNT, Sense.PEG, Sense.SIGN, *PLACING):
            break
        if token.has(Sense.MARKS) or (end == 1 and ":" in token.gap_after):
            start = end
    return tuple(token for token in tokens[start:] if token.senses & _IN_MARKS)


def _parse_marks(tokens: Tokens, holes: int) -> WrittenMarks | None:
    """Read all of the tokens as counts or as pegs, or return None if they are neither."""
    senses = senses_of(tokens)
    if senses & {Sense.NUMBER, Sense.VAGUE}:
        return None
    return _parse_counts(tokens, holes) if Sense.COUNT in senses else _parse_pegs(tokens, holes)


def _parse_counts(tokens: Tokens, holes: int) -> WrittenMarks | None:
    """Read marks that are given as counts (`1 2`, `1 black 2 white`, `Bulls: 1`), or return None."""
    words = [token for token in tokens if token.senses & _IN_MARKS]
    indexes = [index for index, word in enumerate(words) if word.has(Sense.COUNT)]
    counts = [words[index] for index in indexes]
    numbers = [holes if count.name == "all" else int(count.name) for count in counts]
    # `lead` is the words before the first count, and `labels` are the words after each count.
    lead, *labels = (tuple(words[a + 1 : b]) for a, b in zip([-1, *indexes], [*indexes, None], strict=True))
    if len(counts) > 3 or any(map(_is_false_count, tokens, tokens[1:], [*tokens[2:], NO_TOKEN])):
        return None
    if not any(labels) and (len(counts) == 2 or (numbers == [0] and not senses_of(lead) & VERDICTS)):
        return _parse_bare_counts(tokens, counts, numbers)
    # Labels come first if the last count has none after it, or only chatter.
    ends_in_count = not labels[-1] or (senses_of(lead) & VERDICTS and senses_of(labels[-1]) <= _CHATTER)
    if lead and all(labels[:-1]) and ends_in_count:
        return WrittenMarks(tuple(map(WrittenCount, [lead, *labels[:-1]], numbers)))
    # In `[0, ]: black` the number is what is left of a guess.
    is_cut_off = any("]" in count.gap_after or ": " in count.gap_after for count in counts)
    if is_cut_off or not all(labels) or senses_of(lead) & {Sense.PEG, Sense.TOTAL, *PLACING}:
        return None
    are_parts = [False, *map(_is_part_of_previous, labels, labels[1:])]
    if any(are_parts):
        labels = [tuple(word for word in label if not word.has(Sense.ONLY)) or label for label in labels]
    is_prose = len(tokens) > 3 or not counts[0].text.isdigit()
    return WrittenMarks(tuple(map(WrittenCount, labels, numbers, are_parts)), is_prose=is_prose)


def _is_part_of_previous(before: Label, after: Label) -> bool:
    """Return whether the count between these words is included in the previous count: `of which one`."""
    last = before[-1]
    is_only = last.has(Sense.ONLY) and last.gap_after == " " and Sense.MISPLACED not in senses_of(after)
    return is_only or last.has(Sense.PART) or after[0].has(Sense.PART)


def _is_false_count(before: Token, token: Token, after: Token) -> bool:
    """Return whether a token shows that a number is no count of marks: `the 2 is`, `1.5` or `0 of 4`."""
    is_symbol = before.name == "the" or (after.name == "is" and token.name > "1")
    is_fraction = token.gap_before == "." and before.text.isdigit()
    is_out_of = before.has(Sense.COUNT) and token.name == "of" and after.has(Sense.COUNT)
    return is_out_of or (token.text.isdigit() and (is_symbol or is_fraction))


def _parse_bare_counts(tokens: Tokens, counts: Tokens, numbers: list[int]) -> WrittenMarks | None:
    """Read counts with no words between or after them (`1 2`, `black/white: 1/2`, `0`), or return None."""
    lead = label_of(_strip_introduction(tokens))
    if len(counts) == 1:
        return None if lead else WrittenMarks()
    is_mixed = counts[0].text.isdigit() != counts[1].text.isdigit()
    if is_mixed or len(lead) > 2 or (len(lead) == 1 and lead[0].has(*VERDICTS)):
        return None
    labels = [lead[:1], lead[1:]] if len(lead) == 2 else [(), ()]
    return WrittenMarks(tuple(map(WrittenCount, labels, numbers)))


def _parse_pegs(tokens: Tokens, holes: int) -> WrittenMarks | None:
    """Read marks that are given as a row of pegs (`BWW`, `Fermi Pico`, `black white`), or return None."""
    # Dots stand for empty holes, unless they have been defined as pegs.
    pegs = [word for word in _strip_introduction(tokens) if word.name != "." or word.has(Sense.PEG)]
    if len(pegs) == 1 and pegs[0].name in DASHES and pegs[0].gap_before.endswith(" "):
        raise BadMark(_("A lone '-' could be no marks, or one misplaced."), _("Write 0 0 or 0 1."))
    if len(pegs) > 1 and pegs[0].name == "-" and pegs[0].gap_after == " ":
        raise unclear_marks(_("The first dash could be a mark, or not."))
    if all(peg.has(Sense.PEG) for peg in pegs[:holes]):  # every hole is marked, so a `🎉` is a remark
        pegs[holes:] = [peg for peg in pegs[holes:] if not peg.has(Sense.SIGN)]
    names, by_name = tuple(peg.name for peg in pegs), {peg.name: peg for peg in pegs}
    # `Hit & Blow` and `Bulls Cows` are titles.
    is_joined = any(token.name == "and" or "&" in token.gap_before for token in tokens)
    is_plural = any(peg.text.lower() == f"{peg.name}s" and peg.name != "bagel" for peg in pegs)
    # Pegs are all words or all letters, and a dash among either is punctuation.
    styles = {"word" if len(peg.text) > 1 else "letter" for peg in pegs if peg.text.isalpha()}
    is_mixed = len(styles) + any(peg.text == "-" for peg in pegs) > 1
    also_pegs = () if Sense.FILLER in senses_of(tokens) else ("exact", "misplaced")
    are_pegs = all(peg.has(Sense.PEG, Sense.SIGN) or peg.name in also_pegs for peg in pegs)
    fits_board = 0 < len(pegs) <= 2 * holes
    if is_joined or is_plural or is_mixed or "\u2013" in names or not (are_pegs and fits_board):
        return None
    counts = tuple(WrittenCount((by_name[name],), number) for name, number in Counter(names).items())
    return WrittenMarks(counts, pegs=names)


def _unreadable_error(tokens: Tokens) -> BadMark:
    """Return the error that says why the tokens can't be read as marks."""
    words = [token for token in tokens if token.senses & _IN_MARKS]
    written = quoted(tokens[0].text + "".join(token.gap_before + token.text for token in tokens[1:]))
    if len(words) == 1 and words[0].has(Sense.COUNT):
        return unclear_marks(
            _("{text} is one number, and marks are two. Exact ones alone are another game.", text=written)
        )
    after_minus = (word for sign, word in pairwise(words) if sign.name == "-" and not sign.gap_after)
    if Sense.COUNT in senses_of(after_minus):
        return unclear_marks(_("{text} has a negative count.", text=written))
    return unclear_marks(_("{text} can't be read as marks.", text=written), _("Put # before a remark."))
