"""From marks as they are written to the one `Mark` that each can mean, or to a doubt."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from pegwise.core.errors import BadInput, BadMark
from pegwise.core.marking import Mark, read_mark
from pegwise.core.rules import Rules
from pegwise.formats.reader.doubts import WHICH_ORDER, Answer, Doubt, Flags, on_line, order_doubt, peg_doubt
from pegwise.formats.reader.legend import Legend, listed_as
from pegwise.formats.reader.lines import ONE_GAME
from pegwise.formats.reader.marks import HOW, Label, Marks
from pegwise.formats.reader.tokens import senses_of, tokens_of
from pegwise.formats.reader.turns import Pair
from pegwise.formats.reader.vocabulary import PLACING, Meaning, Sense
from pegwise.wording.english import counted, quoted

EXACT, MISPLACED, TOTAL = Meaning.EXACT, Meaning.MISPLACED, Meaning.TOTAL
HOLE_BY_HOLE = "Marks given hole by hole are another game: only their counts are used."
_MAY_BE_TOTAL = (Meaning.CORRECT, Meaning.RIGHT_SYMBOL)


class Marking(NamedTuple):
    """How one game is marked."""

    rules: Rules
    legend: Legend
    order: tuple[Meaning, ...] = ()  # of two numbers, if a flag gives it

    def marks_of(self, pairs: Sequence[Pair]) -> list[Mark]:
        game = [pair.marks for pair in pairs]
        # A name takes its meaning from the others in the game: `2B` is clear if another turn has `1A2B`.
        of_pegs = dict.fromkeys(name for marks in game for name in marks.pegs)
        of_counts = dict.fromkeys(name for marks in game if not marks.pegs for name in marks.names)
        settled: list[Mark] = []
        for turn, marks, _, place, repeats in pairs:
            with on_line(place):
                if turn.runs_on:
                    self._check_end_of_guess(marks, game)
                settled.append(mark := self.mark(marks, [*(of_pegs if marks.pegs else of_counts)]))
                self._check_win(marks, mark)
                if repeats is not None and settled[repeats] != mark:
                    raise BadMark(f"Line {pairs[repeats].place} gives this guess other marks.", ONE_GAME)
        with on_line(pairs[0].last_place if pairs else 0):
            self._check_misplaced_are_counted([marks for marks in game if marks.tallies])
        return settled

    def mark(self, marks: Marks, company: Sequence[str] = ()) -> Mark:
        if not marks.tallies:
            return Mark(self.rules.holes * marks.claims_win, 0)
        counts: dict[Meaning, int] = {}
        for tally, meaning in zip(marks.tallies, self._meanings(marks, company), strict=True):
            if meaning is None or meaning in counts:
                fault = "gives the same mark a second time" if meaning else "could be either mark"
                raise self._unclear(f"{_quoted(tally.label)} {fault}.", marks, company or marks.names)
            counts[meaning] = tally.number
        if marks.pegs:
            counts = {meaning: counts.get(meaning, 0) for meaning in (EXACT, MISPLACED)}
        for said, unsaid in ((EXACT, "wrongly"), (MISPLACED, "well")):
            if counts == {said: 0} and marks.is_prose and senses_of(marks.tallies[0].label) & PLACING:
                raise BadMark(f"That doesn't say how many are {unsaid} placed.", HOW)
        return read_mark(self.rules, *_exact_and_misplaced(self.rules.holes, counts))

    def _meanings(self, marks: Marks, company: Sequence[str]) -> list[Meaning | None]:
        legend, names = self.legend, marks.names
        meanings = [legend.meaning(tally.label, names, company) for tally in marks.tallies]
        if self.order and len(meanings) == 2 and not marks.pegs:
            self._check_order(marks, meanings)
            return [*self.order]
        if marks.are_bare and (place := legend.order_doubted_on):
            raise order_doubt(f"After line {place}, these two numbers could be in either order.")
        if marks.are_bare:
            return [EXACT, MISPLACED]
        for name in filter(legend.doubted_on, names):
            cause = f"The key on line {legend.doubted_on(name)} leaves {quoted(name)} in doubt."
            raise peg_doubt(cause, company)
        if names == ["b"] and not meanings[0] and (marks.pegs or not marks.tallies[0].number):
            # Alone, B pegs are black or bulls, but a count of B is as often a count of cows.
            return [legend.meaning(tuple(tokens_of("black")))]
        unnamed = [name for name in company if not listed_as(name, legend.pegs)]
        if legend.is_flagged and len(marks.pegs) == self.rules.holes and len(unnamed) == 1:
            # Where every hole has a sign, the third one stands for no mark.
            return [Meaning.ABSENT if names[at] in unnamed else each for at, each in enumerate(meanings)]
        is_total = len(meanings) == 2 and marks.tallies[1].is_part and meanings[0] in _MAY_BE_TOTAL
        return [TOTAL, meanings[1]] if is_total else meanings

    def _check_order(self, marks: Marks, meanings: list[Meaning | None]) -> None:
        """The flag settles what labels leave open, but doesn't overrule them."""
        for flagged, meaning, (label, *_) in zip(self.order, meanings, marks.tallies, strict=True):
            # A few programs' white pegs count the exact ones too.
            is_white_total = (meaning, flagged) == (MISPLACED, TOTAL) and label[0].has(Sense.PEG)
            is_plain = meaning in (EXACT, MISPLACED, TOTAL) and meanings[0] != meanings[1]
            if is_plain and meaning is not flagged and not is_white_total:
                cause = f"--marks calls {_quoted(label)} {flagged}, but that label means {meaning}."
                raise BadMark(cause, "Leave --marks out.")

    def _check_end_of_guess(self, marks: Marks, game: list[Marks]) -> None:
        if marks == Marks() and any(other.are_bare for other in game):
            raise BadMark("That may be a short guess and two counts.", "Write both counts: 0 0.")
        if marks.pegs[:1] in (("r",), ("red",)) and not self.legend.pegs:
            answer = Answer("it is a mark", Flags(key_pegs="red,white"))
            raise Doubt("The last red could be part of the guess.", "What is the last red?", (answer,))

    def _check_win(self, marks: Marks, mark: Mark) -> None:
        if marks.claims_win and mark.exact < self.rules.holes and not (self.order or self.legend.is_flagged):
            cause = f"This turn is called a win, but its marks read as {mark}."
            pegs = [token.name for tally in marks.tallies for token in tally.label if token.has(Sense.PEG)]
            raise peg_doubt(cause, pegs) if pegs else order_doubt(cause, "misplaced,exact", "exact,misplaced")

    def _check_misplaced_are_counted(self, game: list[Marks]) -> None:
        """`1 in the right place` may be a game with no other marks. So may `1 black`, turn after turn."""
        if self.order or not game or any(marks.pegs or len(marks.tallies) > 1 for marks in game):
            return
        labels = [marks.tallies[0].label for marks in game]
        is_named = len(game) == 1 and any(word.has(Sense.PEG) or word.name == "exact" for word in labels[0])
        # `One is right and well placed` also says that only one is right.
        is_total = any(Sense.RIGHT in senses_of(each) for each in labels)
        if not (is_named or is_total) and all(self.legend.meaning(each) is EXACT for each in labels):
            answer = Answer("there were no misplaced ones", Flags(marks="exact,misplaced"))
            cause = "Only exact marks are given. If misplaced ones weren't counted, that is another game."
            raise Doubt(cause, "Were misplaced ones counted?", (answer,))

    def _unclear(self, cause: str, marks: Marks, company: Sequence[str]) -> BadInput:
        (label, number, _), *others = marks.tallies
        if marks.names == ["b"] and not marks.pegs:
            answers = Answer("B is black", Flags(key_pegs="B,W")), Answer("B is a cow", Flags(key_pegs="A,B"))
            cause = f"'{number}B' could be {number} black, or {counted(number, 'cow')}."
            return Doubt(cause, "What is B?", answers)
        if marks.pegs or (len(label) == 1 and label[0].has(Sense.PEG, Sense.SIGN) and not others):
            return peg_doubt(f"{cause} {HOLE_BY_HOLE}" if self.is_hole_by_hole(marks) else cause, company)
        if len(others) != 1 or len({*marks.names}) < 2:
            return BadMark(cause, HOW)
        # An order can't overrule a peg's name, or settle a turn with one count, but naming the pegs can.
        words = [word for tally in marks.tallies for word in tally.label[:1] if not word.has(*PLACING)]
        orders, pegs = order_doubt(cause).answers, peg_doubt(cause, (word.name for word in words)).answers
        return Doubt(cause, WHICH_ORDER, pegs + orders if Sense.PEG in senses_of(words) else orders + pegs)

    def is_hole_by_hole(self, marks: Marks) -> bool:
        """Pegs that only count are set out kind by kind."""
        return len(marks.pegs) == self.rules.holes and len([*groupby(marks.pegs)]) > len({*marks.pegs})


def _quoted(label: Label) -> str:
    return quoted(" ".join(token.text for token in label))


def _exact_and_misplaced(holes: int, counts: dict[Meaning, int]) -> tuple[int, int]:
    others = dict(counts)
    exact, misplaced = others.pop(EXACT, None), others.pop(MISPLACED, None)
    if exact is None and misplaced is not None:
        exact = others.pop(Meaning.CORRECT, None)
    # Each of the others says how many there are of both together, or may do.
    totals = {holes - number if meaning is Meaning.ABSENT else number for meaning, number in others.items()}
    known, unknown = (exact or 0) + (misplaced or 0), [exact, misplaced].count(None)
    if not others or (totals == {known} and (Meaning.ABSENT in others or unknown != 1)):
        return exact or 0, misplaced or 0
    if not unknown:
        raise BadMark("Those counts don't add up.", "Count them again.")
    if len(counts) != 2 or (unknown == 2 and Meaning.CORRECT not in others):
        raise BadMark("That doesn't say whether they are well placed or wrongly placed.", HOW)
    # With no exact marks, it doesn't matter whether "right colours" would count them.
    if unknown == 2 or not (TOTAL in others or (exact == 0 and Meaning.ABSENT not in others)):
        first, second = counts
        is_exact_last = second in (EXACT, Meaning.CORRECT) or first is MISPLACED
        orders = ("total,exact", "misplaced,exact") if is_exact_last else ("exact,total", "exact,misplaced")
        raise order_doubt("Games differ on whether the other count includes the exact ones.", *orders)
    if (total := totals.pop()) < known:
        raise BadMark(f"A total of {total} can't include {known}.", "Count them again.")
    return (known, total - known) if misplaced is None else (total - known, known)
