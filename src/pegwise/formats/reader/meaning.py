"""Turns marks as they are written into the one `Mark` that they can mean, or raises a doubt."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from pegwise.core.errors import BadInput, BadMark
from pegwise.core.marking import Mark, read_mark
from pegwise.core.rules import Rules
from pegwise.formats.reader.doubts import Answer, Doubt, Flags, doubt_between, on_line, order_doubt, peg_doubt
from pegwise.formats.reader.legend import Legend, find_peg_name
from pegwise.formats.reader.lines import not_one_game
from pegwise.formats.reader.marks import Label, WrittenMarks, unclear_marks
from pegwise.formats.reader.tokens import senses_of, tokenise
from pegwise.formats.reader.turns import FoundTurn
from pegwise.formats.reader.vocabulary import PLACING, Meaning, Sense
from pegwise.wording.messages import _, quoted
from pegwise.wording.sentence import spaced

EXACT, MISPLACED, TOTAL = Meaning.EXACT, Meaning.MISPLACED, Meaning.TOTAL
_MAY_BE_TOTAL = (Meaning.CORRECT, Meaning.RIGHT_SYMBOL)


def hole_by_hole_caveat() -> str:
    return _("Marks given hole by hole are another game: only their counts are used.")


class MarkInterpreter(NamedTuple):
    """Works out what one game's written marks mean."""

    rules: Rules
    legend: Legend
    order: tuple[Meaning, ...] = ()  # of two numbers, if --marks gives it

    def interpret_all(self, turns: Sequence[FoundTurn]) -> list[Mark]:
        """Return the `Mark` of each turn, after checking that the turns' marks agree with each other."""
        all_marks = [turn.marks for turn in turns]
        # A name takes its meaning from the others in the game: `2B` is clear if another turn has `1A2B`.
        pegs = dict.fromkeys(name for marks in all_marks for name in marks.pegs)
        words = dict.fromkeys(name for marks in all_marks if not marks.pegs for name in marks.label_words)
        results: list[Mark] = []
        for written, marks, _guess_line, marks_line, copy_of in turns:
            with on_line(marks_line):
                if written.runs_on:
                    self._check_end_of_guess(marks, all_marks)
                results.append(mark := self.interpret(marks, list(pegs if marks.pegs else words)))
                self._check_claimed_win(marks, mark)
                if copy_of is not None and results[copy_of] != mark:
                    line = turns[copy_of].guess_line
                    raise not_one_game(_("Line {line} gives this guess other marks.", line=line))
        with on_line(turns[0].marks_line if turns else 0):
            self._check_misplaced_are_counted([marks for marks in all_marks if marks.counts])
        return results

    def interpret(self, marks: WrittenMarks, game_words: Sequence[str] = ()) -> Mark:
        """Return the `Mark` that one turn's marks mean. `game_words` are the words of its game's labels."""
        if not marks.counts:
            return Mark(self.rules.holes if marks.claims_win else 0, 0)
        numbers: dict[Meaning, int] = {}
        for count, meaning in zip(marks.counts, self._meanings_of_counts(marks, game_words), strict=True):
            if meaning is None or meaning in numbers:
                label = _quote_label(count.label)
                twice = _("{text} gives the same mark a second time.", text=label)
                cause = twice if meaning else _("{text} could be either mark.", text=label)
                raise self._unclear_label_error(cause, marks, game_words or marks.label_words)
            numbers[meaning] = count.number
        if marks.pegs:
            numbers = {meaning: numbers.get(meaning, 0) for meaning in (EXACT, MISPLACED)}
        is_half_told = numbers in ({EXACT: 0}, {MISPLACED: 0})
        if is_half_told and marks.is_prose and senses_of(marks.counts[0].label) & PLACING:
            raise _untold_error()
        return read_mark(self.rules, *_derive_exact_and_misplaced(self.rules.holes, numbers))

    def _meanings_of_counts(self, marks: WrittenMarks, game_words: Sequence[str]) -> list[Meaning | None]:
        """Return what each count in one turn's marks counts, with None for any whose label is unclear."""
        legend, names = self.legend, marks.label_words
        meanings = [legend.meaning_of_label(count.label, names, game_words) for count in marks.counts]
        if self.order and len(meanings) == 2 and not marks.pegs:
            self._check_order_fits_labels(marks, meanings)
            return [*self.order]
        if marks.are_bare and (line := legend.line_doubting_order):
            raise order_doubt(_("After line {line}, these two numbers could be in either order.", line=line))
        if marks.are_bare:
            return [EXACT, MISPLACED]
        for name in names:
            if line := legend.line_doubting(name):
                cause = _("After line {line}, {text} could be either mark.", line=line, text=quoted(name))
                raise peg_doubt(cause, game_words)
        if names == ["b"] and not meanings[0] and (marks.pegs or not marks.counts[0].number):
            # Alone, B pegs are black or bulls, but a count of B is as often a count of cows.
            return [legend.meaning_of_label(tuple(tokenise("black")))]
        unnamed = [name for name in game_words if not find_peg_name(name, legend.pegs)]
        if legend.is_flagged and len(marks.pegs) == self.rules.holes and len(unnamed) == 1:
            # Where every hole has a sign, the third one stands for no mark.
            return [Meaning.ABSENT if names[i] in unnamed else meaning for i, meaning in enumerate(meanings)]
        is_total = len(meanings) == 2 and marks.counts[1].is_part and meanings[0] in _MAY_BE_TOTAL
        return [TOTAL, meanings[1]] if is_total else meanings

    def _check_order_fits_labels(self, marks: WrittenMarks, meanings: list[Meaning | None]) -> None:
        """Refuse a --marks flag that contradicts a clear label. It may only settle what labels leave open."""
        for flagged, meaning, (label, *_rest) in zip(self.order, meanings, marks.counts, strict=True):
            # A few programs' white pegs count the exact ones too.
            is_white_total = (meaning, flagged) == (MISPLACED, TOTAL) and label[0].has(Sense.PEG)
            is_clear = meaning in (EXACT, MISPLACED, TOTAL) and meanings[0] != meanings[1]
            if is_clear and meaning is not flagged and not is_white_total:
                cause = f"--marks calls {_quote_label(label)} {flagged}, but that label means {meaning}."
                raise BadMark(cause, "Leave --marks out.")

    def _check_end_of_guess(self, marks: WrittenMarks, all_marks: list[WrittenMarks]) -> None:
        """Refuse a turn where it is unclear at which word the guess ends and the marks begin: `3 4 5 1 0`."""
        if marks == WrittenMarks() and any(other.are_bare for other in all_marks):
            raise BadMark(
                _("That may be a short guess and two counts."), _("Write both counts, even if one is 0.")
            )
        if marks.pegs and marks.pegs[0] in ("r", "red") and not self.legend.pegs:
            cause = _("The last {text} could be part of the guess.", text=quoted(marks.pegs[0]))
            raise doubt_between(cause, ("red", "white"))

    def _check_claimed_win(self, marks: WrittenMarks, mark: Mark) -> None:
        """Raise `Doubt` if a turn is called a win but isn't all exact, unless a flag says how to read it."""
        if marks.claims_win and mark.exact < self.rules.holes and not (self.order or self.legend.is_flagged):
            cause = _("This turn is called a win, but its marks read as {marks}.", marks=str(mark))
            pegs = [token.name for count in marks.counts for token in count.label if token.has(Sense.PEG)]
            raise peg_doubt(cause, pegs) if pegs else order_doubt(cause, "misplaced,exact", "exact,misplaced")

    def _check_misplaced_are_counted(self, all_marks: list[WrittenMarks]) -> None:
        """Raise `Doubt` if every turn gives only an exact count, since the game may have no other marks."""
        if self.order or not all_marks or any(marks.pegs or len(marks.counts) > 1 for marks in all_marks):
            return
        labels = [marks.counts[0].label for marks in all_marks]
        # A lone `1 black` is clear, unlike `1 in the right place`, or `1 black` turn after turn.
        is_named = len(labels) == 1 and any(word.has(Sense.PEG) or word.name == "exact" for word in labels[0])
        # `One is right and well placed` also says that only one is right.
        is_total = any(Sense.RIGHT in senses_of(label) for label in labels)
        are_all_exact = all(self.legend.meaning_of_label(label) is EXACT for label in labels)
        if are_all_exact and not (is_named or is_total):
            answer = Answer(_("There were no misplaced marks"), Flags(marks="exact,misplaced"))
            cause = _("Only exact marks are given. If misplaced ones weren't counted, that is another game.")
            raise Doubt(cause, _("Were misplaced marks counted?"), (answer,))

    def _unclear_label_error(self, cause: str, marks: WrittenMarks, game_words: Sequence[str]) -> BadInput:
        """Return the error for an unclear label: a `Doubt` that offers flags to settle it, or a `BadMark`."""
        (label, number, _is_part), *others = marks.counts
        if marks.label_words == ["b"] and not marks.pegs:
            cause = _("{text} could be either mark.", text=quoted(f"{number}B"))
            return doubt_between(cause, ("B", "W"), ("A", "B"))
        if marks.pegs or (len(label) == 1 and label[0].has(Sense.PEG, Sense.SIGN) and not others):
            caveat = hole_by_hole_caveat() if self.is_hole_by_hole(marks) else ""
            return peg_doubt(spaced(cause, caveat), game_words)
        if len(others) != 1 or len({*marks.label_words}) < 2:
            return unclear_marks(cause)
        # An order can't overrule a peg's name, or settle a turn with one count, but naming the pegs can.
        words = [word for count in marks.counts for word in count.label[:1] if not word.has(*PLACING)]
        doubt, pegs = order_doubt(cause), peg_doubt(cause, (word.name for word in words)).answers
        answers = pegs + doubt.answers if Sense.PEG in senses_of(words) else doubt.answers + pegs
        return Doubt(cause, doubt.question, answers)

    def is_hole_by_hole(self, marks: WrittenMarks) -> bool:
        """Return whether each hole seems to have its own peg, as in `WBWB`. Counted pegs are sorted."""
        return len(marks.pegs) == self.rules.holes and len([*groupby(marks.pegs)]) > len({*marks.pegs})


def _untold_error() -> BadMark:
    return unclear_marks(_("That doesn't say both how many marks are exact and how many are misplaced."))


def _sum_error() -> BadMark:
    return BadMark(_("Those counts don't add up."), _("Count them again."))


def _quote_label(label: Label) -> str:
    return quoted(" ".join(token.text for token in label))


def _derive_exact_and_misplaced(holes: int, counts: dict[Meaning, int]) -> tuple[int, int]:
    """Work out the exact and misplaced marks from the counts given: 3 in total and 1 exact make (1, 2)."""
    others = dict(counts)
    exact, misplaced = others.pop(EXACT, None), others.pop(MISPLACED, None)
    if exact is None and misplaced is not None:
        exact = others.pop(Meaning.CORRECT, None)
    # Each of the others says how many there are of both together, or may do.
    totals = {holes - number if meaning is Meaning.ABSENT else number for meaning, number in others.items()}
    known, missing = (exact or 0) + (misplaced or 0), [exact, misplaced].count(None)
    if not others or (totals == {known} and (Meaning.ABSENT in others or missing != 1)):
        return exact or 0, misplaced or 0
    if not missing:
        raise _sum_error()
    if len(counts) != 2 or (missing == 2 and Meaning.CORRECT not in others):
        raise _untold_error()
    # With no exact marks, it doesn't matter whether "right colours" would count them.
    if missing == 2 or not (TOTAL in others or (exact == 0 and Meaning.ABSENT not in others)):
        first, second = counts
        is_exact_last = second in (EXACT, Meaning.CORRECT) or first is MISPLACED
        orders = ("total,exact", "misplaced,exact") if is_exact_last else ("exact,total", "exact,misplaced")
        raise order_doubt(_("In some games, one of these two numbers includes the exact marks."), *orders)
    if (total := totals.pop()) < known:
        raise _sum_error()
    return (known, total - known) if misplaced is None else (total - known, known)
