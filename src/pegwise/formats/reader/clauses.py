"""Reads one line, or a part of one: its guesses, and the marks that stand after or before each."""

import re
from bisect import bisect_left
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby, pairwise, takewhile
from typing import NamedTuple

from pegwise.core.errors import BadCode, BadMark, BadWrittenGame
from pegwise.formats.reader.codes import CodeReader, WrittenCode
from pegwise.formats.reader.lines import check_turn_length
from pegwise.formats.reader.marks import Names, WrittenMarks, read_marks
from pegwise.formats.reader.tokens import EMOJI_COLOURS, MOST_TOKENS, YEAR, Token, senses_of, tidy, tokenise
from pegwise.formats.reader.vocabulary import LABELS, PLACING, VERDICTS, Sense
from pegwise.wording.messages import _
from pegwise.wording.sentence import spaced

_IN_ROW_OF_PEGS = (Sense.SIGN, Sense.PEG, Sense.MARKS)
_BETWEEN_COUNTS = ("", ",", ";")
CasePattern = tuple[bool, ...]  # for each word of a line, whether it has small letters


def or_comment_out(cure: str = "") -> str:
    """Return a cure, followed by the advice for a line that was never meant as a turn."""
    return spaced(cure, _("If the line is no turn, start it with #."))


class WrittenTurn(NamedTuple):
    guess: str
    marks: WrittenMarks | None  # None while they may be on a line to come
    number: int | None = None
    owner: frozenset[str] = frozenset()  # words that say whose turn it is, or of which game
    runs_on: bool = False  # nothing but the number of holes says where its guess ends


@dataclass(frozen=True)
class Clause:
    """A line, or a part of one, with the tokens and the codes that were found in it."""

    reader: CodeReader
    text: str  # of the whole line
    tokens: list[Token]
    codes: list[WrittenCode]

    @classmethod
    def parse(cls, reader: CodeReader, text: str, pegs: Collection[str] = ()) -> "Clause":
        """Find the tokens and codes in a whole line. `pegs` are the names that have been given to pegs."""
        text = tidy(text)
        if text.startswith(("--", "==", "**")) and any(map(str.isalnum, text)):  # `--- Round 2 ---`
            text = text.strip("-=* ")
        tokens = tokenise(text, pegs)
        codes = list(reader.find_codes(text, tokens))
        # Emoji after a guess in words or keys are its marks, unless they have counts of their own.
        if codes and codes[0].is_whole and codes[0].words[0].isalnum():
            last = max((token.start for token in tokens if token.has(Sense.COUNT)), default=0)
            codes = [code for code in codes if code.words[0][0] not in EMOJI_COLOURS or code.start < last]
        return cls(reader, text, tokens, codes)

    @cached_property
    def senses(self) -> set[Sense]:
        """The roles that the clause's words can play, such as COUNT, PEG or GUESS."""
        return senses_of(self.tokens)

    def has(self, *senses: Sense) -> bool:
        """Return whether any token in the clause can play any of these roles, such as COUNT or PEG."""
        return not self.senses.isdisjoint(senses)

    def part(self, start: int, end: int | None = None) -> "Clause":
        """Return the clause of the tokens and codes that start between two character offsets in the line."""
        ends = (start, len(self.text) if end is None else end)
        tokens = slice(*(bisect_left(self.tokens, offset, key=lambda token: token.start) for offset in ends))
        codes = slice(*(bisect_left(self.codes, offset, key=lambda code: code.start) for offset in ends))
        return Clause(self.reader, self.text, self.tokens[tokens], self.codes[codes])

    def split_turns(self) -> Iterator["Clause"]:
        """Yield a clause for each turn in the line. Several need guesses in one style, with marks between."""
        guesses = [code for code in self.codes if code.is_whole]
        guesses = [code for code in guesses if len(code.words) == len(guesses[0].words)]
        start, marks_come_first = 0, bool(guesses) and self.part(0, guesses[0].start).gives_marks
        for code, following in pairwise(guesses):
            between = self.part(code.end, following.start)
            are_counts = len(code.words) == 2 and self._could_be_marks(following)
            if between.has(Sense.COUNT, Sense.PEG) and not are_counts:
                end = code.end if marks_come_first else (between._find_next_prompt() or following.start)
                yield self.part(start, end)
                start = end
        yield self.part(start)

    def _find_next_prompt(self) -> int | None:
        """Return the offset where a turn's marks give way to the next turn's `Guess 2:` or `2.`, or None."""
        for token in self.tokens[1:]:
            if token.has(Sense.TURN, Sense.GUESS):
                return token.start
        last = self.tokens[-1]
        is_numbered = len(self.tokens) > 2 and last.text.isdigit() and last.gap_after in (". ", ") ")
        return last.start if is_numbered and last.gap_before in (" ", "; ", ". ") else None

    @property
    def guess_code(self) -> WrittenCode | None:
        """The first whole code, or else the first mistyped one unless that is really marks: `1 0`, `BBB`."""
        if whole := next((code for code in self.codes if code.is_whole), None):
            return whole
        return self.codes[0] if self.codes and not (self.has_no_guess and self.as_marks()) else None

    @property
    def has_no_guess(self) -> bool:
        """Whether all that looks like a code here could be marks, as `BBBB` could, or a remark on marks."""
        if self.codes and self.codes[0].is_whole:
            # In `A B: 1 0` the letters have counts of their own after them, so they are a guess.
            after = self.part(self.codes[0].end)
            if after.has(Sense.COUNT) and after.as_marks():
                return False
        may_be_remark = self.has(Sense.NUMBER) and not any(code.is_whole for code in self.codes)
        return bool(may_be_remark and self.as_marks()) or all(map(self._could_be_marks, self.codes))

    def _could_be_marks(self, code: WrittenCode) -> bool:
        """Return whether a code in the clause could instead be counts or pegs, as `1 0` or `BBBB` could."""
        tokens = self.part(code.start, code.end).tokens
        if not tokens:
            return False
        if tokens[-1] == self.tokens[-1] and all(token.has(*_IN_ROW_OF_PEGS) for token in self.tokens):
            return True  # a row such as `🟩🟩🟨🟨` may be the marks of the guess above
        return all(token.has(Sense.COUNT, Sense.PEG) and len(token.name) != 2 for token in tokens)

    def as_marks(self) -> WrittenMarks | None:
        """Read the whole clause as marks, or return None if it can't be read so."""
        with suppress(BadMark):
            return read_marks(self.tokens, self.reader.holes) if len(self.tokens) <= MOST_TOKENS else None
        return None

    @property
    def gives_marks(self) -> bool:
        """Whether these words, before a guess, are marks: a count with a label, two counts, or only pegs."""
        words = [token for token in self.tokens if len(token.name) > 1 or not token.gap_before]
        is_labelled = self.has(Sense.COUNT) and not senses_of(words).isdisjoint(VERDICTS)
        ends_in_counts = len(self.tokens) > 1 and senses_of(self.tokens[-2:]) == {Sense.COUNT}
        are_bare = ends_in_counts and self.tokens[-2].gap_after.strip() in _BETWEEN_COUNTS
        return is_labelled or are_bare or (len(self.tokens) > 1 and self.senses == {Sense.PEG})

    @property
    def may_be_marks(self) -> bool:
        """Whether the clause has any count, peg, sign or word about position."""
        return self.has(Sense.COUNT, Sense.PEG, Sense.SIGN, *PLACING)

    def _find_possible_marks(self) -> Iterator[tuple["Clause", WrittenMarks]]:
        """Yield each ending or pair of numbers that reads as marks, as (the words before, the marks)."""
        tail = self.tokens[-24:] if self.has(Sense.COUNT, Sense.PEG) else []
        # Marks may start after punctuation such as `:` or `|`, at a digit, or at a peg.
        set_off = [token for token in tail if token.gap_before.strip(" ,.!?") and not token.has(Sense.ASIDE)]
        counts = [token for token in tail if token.text.isdigit() and token.has(Sense.COUNT)]
        pegs = [token for token in tail if token.gap_before and token.has(Sense.PEG)]
        parts = [self.part(token.start) for token in {*tail[:1], *set_off[-5:], *counts[-2:], *pegs[-4:]}]
        for are_numbers, run in groupby(self.tokens, key=lambda token: token.text.isdigit()):
            if are_numbers and len(pair := list(run)) == 2 and pair[0].gap_after.strip() in ("", ","):
                parts.append(replace(self, tokens=pair))
        for part in parts:
            marks, holes = part.as_marks(), self.reader.holes
            if marks and not marks.claims_win and all(count.number <= holes for count in marks.counts):
                yield self.part(0, part.tokens[0].start), marks

    def _starts_as_prose(self) -> bool:
        """Return whether the words before the first count have an unknown one, and no possible guess."""
        lead = list(takewhile(lambda token: not token.has(Sense.COUNT), self.tokens[:MOST_TOKENS]))
        if any(self.reader.spells_symbols(word.text) for word in lead if len(word.text) == self.reader.holes):
            return False
        return any(word.has(Sense.UNKNOWN) and word.text[2:].islower() for word in lead)

    def may_be_damaged_turn(self, patterns: set[CasePattern], labels: set[Names], is_in_game: bool) -> bool:
        """Return whether a skipped line may be a turn whose guess can't be read, such as `teal grey 1 0`.

        `patterns` and `labels` are those of the turns that were read. A line that resembles them is suspect.
        """
        is_prose = self._starts_as_prose()
        may_quote_marks = self.has(Sense.RULE, Sense.REJECTED) or self.guess_code  # as rules and examples do
        for head, marks in self._find_possible_marks():
            shares_label = bool(marks.labels & labels)
            # Outside the game, a number among other words is a mark only under a mark's label.
            has_label = self.has(Sense.PEG) or any(senses_of(count.label) & LABELS for count in marks.counts)
            stands_alone = not (is_prose or marks.label_words)
            is_mark = marks.are_unmistakable and (is_in_game or has_label or stands_alone)
            is_in_sentence = not head.tokens[-1].gap_after.strip(" ,.!?") if head.tokens else is_prose
            if marks.pegs and is_in_sentence:
                # Prose may start or end with a peg's name, as `Thanks for playing Bagels` does.
                is_apart = not head.tokens or len(self.tokens[len(head.tokens)].text) == 1
                shares_label &= is_apart or len(head.case_pattern) in map(len, patterns)
                is_mark = False
            is_bare_or_pegs = marks.are_unmistakable and not marks.are_labelled
            if head.case_pattern in patterns and (shares_label or is_bare_or_pegs):
                return True
            if (shares_label or is_mark) and not may_quote_marks:
                return True
        return False

    @property
    def case_pattern(self) -> CasePattern:
        """For each word, whether it has small letters. The turns of one game tend to share a pattern."""
        words = (token.text for token in self.tokens if token.gap_before or not token.start)
        return tuple(word != word.upper() for word in words)

    def without_guess(self, guess: str) -> "Clause":
        """Return the clause without a copy of `guess`, which many programs repeat beside its marks."""
        for code in self.codes:
            head, tail = self.part(0, code.start), self.part(code.end)
            with suppress(BadCode):
                if (tail.tokens or not self._could_be_marks(code)) and self.reader.to_guess(code) == guess:
                    return replace(self, tokens=head.tokens + tail.tokens, codes=head.codes + tail.codes)
        return self

    @property
    def announces_secret(self) -> bool:
        """Whether a code after these words is the secret: `The code was`, but not `Guess the secret:`."""
        last = self.tokens[-4:]
        starts = [i for i, word in enumerate(last) if "!" in word.gap_before or ". " in word.gap_before]
        senses = senses_of(last[max(starts, default=0) :])  # of the last sentence
        return Sense.SECRET in senses and Sense.GUESS not in senses

    def may_be_title(self, code: WrittenCode) -> bool:
        """Return whether a code may be in a heading: `Game 1234 against Bob`, but not `Ann: 1234`."""
        before, after = self.part(0, code.start), self.part(code.end)
        is_prompted = before.has(Sense.GUESS, Sense.TURN, Sense.TURN_NUMBER)
        if is_prompted or after.may_be_marks or before.gives_marks or self._could_be_marks(code):
            return False
        if not before.tokens:
            return bool(re.match(rf"{YEAR} \w", self.text) and after.tokens)
        is_name = len(before.tokens) == 1 and ":" in before.tokens[0].gap_after and before.has(Sense.UNKNOWN)
        return not is_name and before.has(Sense.UNKNOWN, Sense.VAGUE, Sense.GAME, Sense.MARKS, Sense.SYMBOL)

    def as_turn(self, code: WrittenCode) -> WrittenTurn:
        """Read the clause as a turn whose guess is `code`. Refuse it if other words put that in doubt."""
        check_turn_length(self.tokens[-1].end - self.tokens[0].start if self.tokens else 0)
        guess, before = self.reader.to_guess(code), self.part(0, code.start)
        after, holes = self.part(code.end).without_guess(guess), self.reader.holes
        if any(other.is_whole and not after._could_be_marks(other) for other in after.codes):
            raise BadWrittenGame(_("Either of two codes could be the guess."), or_comment_out())
        if code.runs_on and not senses_of(after.tokens[:1]) & {Sense.COUNT, Sense.PEG}:
            raise BadCode(_("The guess has too many symbols."), _("Write one symbol for each hole."))
        marks = read_marks(after.tokens, holes)
        if marks is None and before.gives_marks:
            return WrittenTurn(guess, read_marks(before.tokens, holes))
        # What stands before may be a turn whose guess is mistyped, or the start of this guess.
        for earlier in before.codes:
            if before.part(earlier.end).has(Sense.COUNT, Sense.PEG):
                self.reader.to_guess(earlier)  # only for its error
        may_start_earlier = senses_of(before.tokens[-1:]) & {Sense.COUNT, Sense.SIGN}
        is_list = before.has(Sense.SYMBOL) and not (before.has(Sense.GUESS) or code.words[0].isdigit())
        is_unplayed = marks and (before.has(Sense.EXAMPLE) or before.announces_secret)
        if before.gives_marks or (code.runs_on and (may_start_earlier or is_list)) or is_unplayed:
            cause = _("The words before the guess may change its meaning.")
            raise BadWrittenGame(cause, or_comment_out(_("Delete those words.")))
        return WrittenTurn(guess, marks, before.turn_number, before.owner, code.runs_on)

    @property
    def turn_number(self) -> int | None:
        """The number of the turn that these words introduce, as in `Guess 3:`, or None if they give none."""
        is_bare = len(self.tokens) == 1 and self.has(Sense.COUNT) and self.tokens[0].text.isdigit()
        numbers = [token for token in self.tokens if is_bare or token.has(Sense.TURN_NUMBER)]
        return int(numbers[-1].text) if numbers else None

    @property
    def owner(self) -> frozenset[str]:
        """The words that say whose turn it is: `Your`, `Player 2`, or a name. Longer talk names nobody."""
        names = [token.name for token in self.tokens if token.has(Sense.UNKNOWN) and len(token.name) > 2]
        players = [token.name for token in self.tokens if token.has(Sense.PLAYER)]
        return frozenset(players + names if len(names) < 3 else players)
