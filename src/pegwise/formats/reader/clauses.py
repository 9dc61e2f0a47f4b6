"""One line at a time: its guesses, and the marks that stand after or before each."""

import re
from bisect import bisect_left
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby, pairwise, takewhile
from typing import NamedTuple

from pegwise.core.errors import BadCode, BadMark, BadWrittenGame
from pegwise.formats.reader.codes import Code, Symbols
from pegwise.formats.reader.lines import check_length
from pegwise.formats.reader.marks import Marks, Names, read_marks
from pegwise.formats.reader.tokens import EMOJI_COLOURS, MOST_TOKENS, YEAR, Token, senses_of, tidy, tokens_of
from pegwise.formats.reader.vocabulary import LABELS, PLACING, VERDICTS, Sense

IF_NO_TURN = "If the line is no turn, start it with #."
_SIGNS = (Sense.SIGN, Sense.PEG, Sense.MARKS)
_COMMAS = ("", ",", ";")  # that may stand between two counts
Shape = tuple[bool, ...]  # for each word of a line, whether it has small letters


class WrittenTurn(NamedTuple):
    guess: str
    marks: Marks | None  # None while they may be on a line to come
    number: int | None = None
    owner: frozenset[str] = frozenset()  # words that say whose turn it is, or of which game
    runs_on: bool = False  # nothing but the number of holes says where its guess ends


@dataclass(frozen=True)
class Clause:
    """A line, or a part of one."""

    symbols: Symbols
    text: str  # of the whole line
    tokens: list[Token]
    codes: list[Code]

    @classmethod
    def of(cls, symbols: Symbols, text: str, pegs: Collection[str] = ()) -> "Clause":
        text = tidy(text)
        if text.startswith(("--", "==", "**")) and any(map(str.isalnum, text)):  # `--- Round 2 ---`
            text = text.strip("-=* ")
        tokens = tokens_of(text, pegs)
        codes = list(symbols.codes_in(text, tokens))
        # Emoji after a guess in words or keys are its marks, unless they have counts of their own.
        if codes and codes[0].is_whole and codes[0].words[0].isalnum():
            last = max((token.start for token in tokens if token.has(Sense.COUNT)), default=0)
            codes = [code for code in codes if code.words[0][0] not in EMOJI_COLOURS or code.start < last]
        return cls(symbols, text, tokens, codes)

    @cached_property
    def senses(self) -> set[Sense]:
        return senses_of(self.tokens)

    def has(self, *senses: Sense) -> bool:
        return not self.senses.isdisjoint(senses)

    def part(self, start: int, end: int | None = None) -> "Clause":
        """What starts between two characters of the line."""
        ends = (start, len(self.text) if end is None else end)
        tokens = slice(*(bisect_left(self.tokens, at, key=lambda token: token.start) for at in ends))
        codes = slice(*(bisect_left(self.codes, at, key=lambda code: code.start) for at in ends))
        return Clause(self.symbols, self.text, self.tokens[tokens], self.codes[codes])

    def split(self) -> Iterator["Clause"]:
        """A line holds several turns if their guesses are in one style, and have marks between them."""
        wholes = [code for code in self.codes if code.is_whole]
        wholes = [code for code in wholes if len(code.words) == len(wholes[0].words)]
        start, marks_lead = 0, bool(wholes) and self.part(0, wholes[0].start).gives_marks
        for code, following in pairwise(wholes):
            between = self.part(code.end, following.start)
            are_counts = len(code.words) == 2 and self._is_marks(following)
            if between.has(Sense.COUNT, Sense.PEG) and not are_counts:
                end = code.end if marks_lead else between._prompt_start() or following.start
                yield self.part(start, end)
                start = end
        yield self.part(start)

    def _prompt_start(self) -> int | None:
        """Where one turn's marks give way to the next turn's prompt: `Guess 2:`, or `2.`"""
        last = self.tokens[-1]
        starts = [each.start for each in self.tokens[1:] if each.has(Sense.TURN, Sense.GUESS)]
        is_numbered = len(self.tokens) > 2 and last.text.isdigit() and last.stop in (". ", ") ")
        return next(iter(starts), last.start if is_numbered and last.gap in (" ", "; ", ". ") else None)

    @property
    def code(self) -> Code | None:
        """The guess. Marks such as `1 0` or `BBB` are no mistyped one."""
        near = [] if self.codes and self.has_no_guess and self.marks() else self.codes
        return next((code for code in self.codes if code.is_whole), near[0] if near else None)

    @property
    def has_no_guess(self) -> bool:
        """Whether all that looks like a code could be marks, as `BBBB` could, or a remark on them."""
        # In `A B: 1 0` the letters have counts of their own after them, so they are a guess.
        afters = (self.part(code.end) for code in self.codes[:1] if code.is_whole)
        own_marks = (after.marks() for after in afters if after.has(Sense.COUNT))
        is_remark = self.has(Sense.NUMBER) and not any(code.is_whole for code in self.codes) and self.marks()
        return bool(is_remark or all(map(self._is_marks, self.codes))) and not any(own_marks)

    def _is_marks(self, code: Code) -> bool:
        tokens = self.part(code.start, code.end).tokens
        if tokens[-1:] == self.tokens[-1:] and all(each.has(*_SIGNS) for each in self.tokens):
            return bool(tokens)  # a row such as `🟩🟩🟨🟨` may be the marks of the guess above
        return bool(tokens) and all(one.has(Sense.COUNT, Sense.PEG) and len(one.name) != 2 for one in tokens)

    def marks(self) -> Marks | None:
        """The marks that it would be, if it were nothing else."""
        with suppress(BadMark):
            return read_marks(self.tokens, self.symbols.holes) if len(self.tokens) <= MOST_TOKENS else None
        return None

    @property
    def gives_marks(self) -> bool:
        """Whether words before a guess are marks: a count with a label, two counts, or only pegs."""
        words = replace(self, tokens=[each for each in self.tokens if len(each.name) > 1 or not each.gap])
        last = self.tokens[-2:]
        is_bare = len(last) == 2 and senses_of(last) == {Sense.COUNT} and last[0].stop.strip() in _COMMAS
        are_pegs = len(self.tokens) > 1 and self.senses == {Sense.PEG}
        return is_bare or are_pegs or (self.has(Sense.COUNT) and words.has(*VERDICTS))

    @property
    def may_be_marks(self) -> bool:
        return self.has(Sense.COUNT, Sense.PEG, Sense.SIGN, *PLACING)

    def _endings(self) -> Iterator[tuple["Clause", Marks]]:
        """Each way to find marks that fit the board in it, with what stands before them."""
        tail, holes = self.tokens[-24:] if self.has(Sense.COUNT, Sense.PEG) else [], self.symbols.holes
        parted = [each for each in tail if each.gap.strip(" ,.!?") and not each.has(Sense.ASIDE)]
        counts = [each for each in tail if each.text.isdigit() and each.has(Sense.COUNT)]
        pegs = [each for each in tail if each.gap and each.has(Sense.PEG)]
        parts = [self.part(each.start) for each in {*tail[:1], *parted[-5:], *counts[-2:], *pegs[-4:]}]
        for _, run in groupby(self.tokens, key=lambda each: each.text.isdigit() or each):
            if len(pair := [*run]) == 2 and pair[0].stop.strip() in ("", ","):
                parts.append(replace(self, tokens=pair))
        for part in parts:
            marks = part.marks()
            if marks and not marks.claims_win and all(each.number <= holes for each in marks.tallies):
                yield self.part(0, part.tokens[0].start), marks

    def may_be_turn(self, shapes: set[Shape], labels: set[Names], is_inside: bool) -> bool:
        """Whether it has marks but no guess that can be read, in a game with these shapes and labels."""
        lead = [*takewhile(lambda each: not each.has(Sense.COUNT), self.tokens[:MOST_TOKENS])]
        is_prose = any(each.has(Sense.UNKNOWN) and each.text[2:].islower() for each in lead)
        is_prose &= not any(len(w.text) == self.symbols.holes and self.symbols.knows(w.text) for w in lead)
        is_rule = self.has(Sense.RULE, Sense.REJECTED) or self.code  # rules and examples may quote marks
        for head, marks in self._endings():
            is_alike = bool(marks.labels & labels)
            # Outside the game, a number among other words is a mark only under a mark's label.
            is_labelled = self.has(Sense.PEG) or any(senses_of(each.label) & LABELS for each in marks.tallies)
            is_mark = marks.are_plain and (is_inside or is_labelled or not (is_prose or marks.names))
            if marks.pegs and (not head.tokens[-1].stop.strip(" ,.!?") if head.tokens else is_prose):
                # Prose may start or end with a peg's name, as `Thanks for playing Bagels` does.
                is_apart = not head.tokens or len(self.tokens[len(head.tokens)].text) == 1
                is_mark, is_alike = False, is_alike and (is_apart or len(head.shape) in map(len, shapes))
            is_shaped = head.shape in shapes and (is_alike or (marks.are_plain and not marks.are_labelled))
            if is_shaped or ((is_alike or is_mark) and not is_rule):
                return True
        return False

    @property
    def shape(self) -> Shape:
        return tuple(each.text != each.text.upper() for each in self.tokens if each.gap or not each.start)

    def without(self, guess: str) -> "Clause":
        """Many programs repeat the guess before its marks, or in their praise."""
        for code in self.codes:
            head, tail = self.part(0, code.start), self.part(code.end)
            with suppress(BadCode):
                if (tail.tokens or not self._is_marks(code)) and self.symbols.guess(code) == guess:
                    return replace(self, tokens=head.tokens + tail.tokens, codes=head.codes + tail.codes)
        return self

    @property
    def announces_secret(self) -> bool:
        """Whether a code after these words is the secret: `The code was`, but not `Guess the secret:`."""
        last = self.tokens[-4:]
        start = max((at for at, each in enumerate(last) if "!" in each.gap or ". " in each.gap), default=0)
        return senses_of(last[start:]) & {Sense.SECRET, Sense.GUESS} == {Sense.SECRET}

    def may_be_title(self, code: Code) -> bool:
        """`Game 1234 against Bob` and `2024 club final` are no guesses, but `Ann: 1234` is one."""
        before, after = self.part(0, code.start), self.part(code.end)
        is_prompted = before.has(Sense.GUESS, Sense.TURN, Sense.TURN_NUMBER)
        if is_prompted or after.may_be_marks or before.gives_marks or self._is_marks(code):
            return False
        if not before.tokens:
            return bool(re.match(rf"{YEAR} \w", self.text) and after.tokens)
        is_name = len(before.tokens) == 1 and ":" in before.tokens[0].stop and before.has(Sense.UNKNOWN)
        return not is_name and before.has(Sense.UNKNOWN, Sense.VAGUE, Sense.GAME, Sense.MARKS, Sense.SYMBOL)

    def turn(self, code: Code) -> WrittenTurn:
        check_length(self.tokens[-1].end - self.tokens[0].start if self.tokens else 0)
        guess, before = self.symbols.guess(code), self.part(0, code.start)
        after, holes = self.part(code.end).without(guess), self.symbols.holes
        if any(each.is_whole and not after._is_marks(each) for each in after.codes):
            raise BadWrittenGame("Either of two codes could be the guess.", f"Keep one. {IF_NO_TURN}")
        if code.runs_on and not senses_of(after.tokens[:1]) & {Sense.COUNT, Sense.PEG}:
            raise BadCode(f"The guess has more than {holes} symbols.", "Write one for each hole.")
        marks = read_marks(after.tokens, holes)
        if marks is None and before.gives_marks:
            return WrittenTurn(guess, read_marks(before.tokens, holes))
        # What stands before may be a turn whose guess is mistyped, or the start of this guess.
        for earlier in before.codes:
            if before.part(earlier.end).has(Sense.COUNT, Sense.PEG):
                self.symbols.guess(earlier)
        is_cut = senses_of(before.tokens[-1:]) & {Sense.COUNT, Sense.SIGN}
        is_list = before.has(Sense.SYMBOL) and not (before.has(Sense.GUESS) or code.words[0].isdigit())
        is_unplayed = marks and (before.has(Sense.EXAMPLE) or before.announces_secret)
        if before.gives_marks or (code.runs_on and (is_cut or is_list)) or is_unplayed:
            cause = "What stands before the guess may change its meaning."
            raise BadWrittenGame(cause, f"Delete it. {IF_NO_TURN}")
        return WrittenTurn(guess, marks, before.number, before.owner, code.runs_on)

    @property
    def number(self) -> int | None:
        """Of the turn that these words introduce."""
        is_bare = len(self.tokens) == 1 and self.has(Sense.COUNT) and self.tokens[0].text.isdigit()
        numbers = [each for each in self.tokens if is_bare or each.has(Sense.TURN_NUMBER)]
        return int(numbers[-1].text) if numbers else None

    @property
    def owner(self) -> frozenset[str]:
        """`Your`, `Player 2`, or a name. Longer talk names nobody."""
        names = [each.name for each in self.tokens if each.has(Sense.UNKNOWN) and len(each.name) > 2]
        players = [each.name for each in self.tokens if each.has(Sense.PLAYER)]
        return frozenset(players + names if len(names) < 3 else players)
