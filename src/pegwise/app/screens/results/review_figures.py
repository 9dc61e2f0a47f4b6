"""A review's figures: for one guess on a page, and for the whole game as lines to print."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from pegwise.app.view.page import (
    Bar,
    Block,
    Codes,
    Distribution,
    Example,
    ExampleGuess,
    Figures,
    Heading,
)
from pegwise.coach.values.reviews import Commentary, round_loss_down
from pegwise.core.marking import Earned, Mark, Turn, earnings
from pegwise.core.symbols import Spelling
from pegwise.core.titles import title_of
from pegwise.wording.english import capitalise, format_count, listed
from pegwise.wording.sentence import spaced, worded


class ReviewFigures(NamedTuple):
    """Lays out a review's figures. Guesses count from 0. With no `secret`, it can't say which pegs scored."""

    spelling: Spelling
    secret: str
    commentary: Commentary

    def page(self, index: int) -> Iterator[Block]:
        """Yield the blocks of the page of figures about one guess."""
        yield self._figures(index)
        yield "Cost and luck are in guesses."
        yield Heading("How the marks split the codes")
        yield "Codes that give a guess the same marks make a group. Small groups leave less to do."
        if earners := self._explain_marks(index):
            turn = self._turn(index)
            sample = ExampleGuess(turn, earnings(self.secret, turn.guess), earners)
            yield Heading("Which pegs earned the marks")
            yield Example(self.spelling.faces, self.secret, (sample,))
        yield Heading("The whole game")
        yield self.commentary.review.story
        yield self._codes_left_chart()
        yield from self._codes_before(index)

    def lines(self) -> Iterator[str]:
        """Yield the whole review as lines of text."""
        review, worst = self.commentary.review, self.commentary.costliest_turn
        code = f"The code was {self.spelling.write(self.secret)}." if self.secret else ""
        yield review.story
        yield spaced(
            f"Board: {title_of(self.spelling.rules)}.", code, f"Guess {worst} cost most." if worst else ""
        )
        yield "Cost and luck are in guesses."
        yield "A bar groups the codes left by the marks that they would give. # is the code's group."
        for index, move in enumerate(review.moves):
            yield from ("", f"{self.spelling.write_turn(index + 1, self._turn(index))} ({move.verdict})")
            details = move.text, *self._figures(index).lines, self._explain_marks(index)
            yield from (f"   {line}" for line in details if line)

    def _turn(self, index: int) -> Turn:
        move = self.commentary.review.moves[index]
        return Turn(move.guess, Mark(move.exact, move.misplaced))

    def _figures(self, index: int) -> Figures:
        """Return one guess's numbers: the codes left before it and after it, its cost and its luck."""
        move, (before, after) = self.commentary.review.moves[index], self.commentary.counts[index : index + 2]
        about = "about " if move.loss and not self.commentary.critiques[index].appraisal.is_loss_exact else ""
        return Figures(
            (
                (format_count(*before), "codes before"),
                (format_count(*after), "codes after"),
                (f"{about}{round_loss_down(move.loss):.2f}", "cost"),
                (f"{move.luck:+z.1f}", "luck"),
            )
        )

    def _explain_marks(self, index: int) -> str:
        """Return which pegs earned the marks, or nothing for a win, no marks, or an unknown secret."""
        guess, say = self._turn(index).guess, self.spelling.say
        if self.secret in ("", guess):
            return ""
        pegs = list(enumerate(zip(guess, earnings(self.secret, guess), strict=True), 1))
        sentences = []
        for kind in (Earned.EXACT, Earned.MISPLACED):
            if named := [worded("{} in hole {}", say(key), hole) for hole, (key, got) in pegs if got is kind]:
                sentences.append(worded("{}: {}.", kind.value.capitalize(), listed(named)))
        return spaced(*sentences)

    def _codes_left_chart(self) -> Distribution:
        """Return a chart of the codes left after each guess, on a log scale since each guess divides them."""
        bars = (
            Bar(str(played or "Start"), math.log1p(count.codes), format_count(*count))
            for played, count in enumerate(self.commentary.counts)
        )
        return Distribution("Codes left after each guess", tuple(bars))

    def _codes_before(self, index: int) -> Iterator[Block]:
        """Yield a heading, and the codes or a sample of the codes that were left before this guess."""
        codes, left = self.commentary.critiques[index].codes, self.commentary.counts[index]
        yield Heading(f"The codes left before guess {index + 1}")
        if left != (len(codes), True):
            yield f"{capitalise(format_count(*left))} were possible. Here are {len(codes)} of them."
        yield Codes(self.spelling.faces, codes)
