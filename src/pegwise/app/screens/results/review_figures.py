"""A review's figures: for each row of the board, for one guess on a page, and as lines to print."""

from collections.abc import Iterator
from typing import NamedTuple

from pegwise.app.view.page import Block, Codes, Figures, Section
from pegwise.coach.values.reviews import Commentary, Critique, Verdict
from pegwise.core.marking import Earned, Mark, Turn, earnings, is_win
from pegwise.core.symbols import Spelling
from pegwise.core.titles import title_of
from pegwise.engine.values import Count
from pegwise.wording.messages import _, all_of, ngettext
from pegwise.wording.numbers import format_count
from pegwise.wording.sentence import spaced


class ReviewFigures(NamedTuple):
    """Lays out a review's figures. Guesses count from 0. With no `secret`, it can't say which pegs scored."""

    spelling: Spelling
    secret: str
    commentary: Commentary

    def row_labels(self) -> tuple[str, ...]:
        """Return a short label for each guess that has been judged: `256 codes`, or `cracked`."""
        return tuple(
            # Translators: This short word stands beside the guess that cracked the code.
            _("cracked") if is_win(self._turn(index)) else label_codes_left(count)
            for index, count in enumerate(self.commentary.counts[1:])
        )

    def page(self, index: int) -> Iterator[Block]:
        """Yield the page about one guess: how many codes were left, what the guess cost, and those codes."""
        critique, before = self.commentary.critiques[index], self.commentary.counts[index]
        yield self._figures(index)
        yield _say_cost(critique)
        if before == (len(critique.codes), True):
            yield Section(_("What the code could be, before *guess {guess}*", guess=index + 1))
        else:
            yield Section(_("Some of the possible codes, before *guess {guess}*", guess=index + 1))
        yield Codes(self.spelling.faces, critique.codes)

    def lines(self, *, is_report: bool = True) -> Iterator[str]:
        """Yield the whole review as lines of text. A command's report has the same verdicts as its JSON."""
        review, worst = self.commentary.review, self.commentary.costliest_turn
        yield review.story
        yield spaced(
            _("Board: {board}.", board=title_of(self.spelling.rules)),
            _("The code was {code}.", code=self.spelling.write(self.secret)) if self.secret else "",
            _("The weakest guess was *guess {guess}*.", guess=worst) if worst else "",
        )
        for index, (move, critique) in enumerate(zip(review.moves, self.commentary.critiques, strict=True)):
            verdict = move.verdict if is_report else critique.verdict.label
            yield from ("", f"{self.spelling.write_turn(index + 1, self._turn(index))} ({verdict})")
            cost = "" if critique.is_sound else _say_cost(critique)
            details = *self._figures(index).lines, move.text, cost, self._explain_marks(index)
            yield from (f"   {line}" for line in details if line)

    def _turn(self, index: int) -> Turn:
        move = self.commentary.review.moves[index]
        return Turn(move.guess, Mark(move.exact, move.misplaced))

    def _figures(self, index: int) -> Figures:
        """Return how many codes were possible before a guess and, unless it won, after it."""
        before, after = self.commentary.counts[index : index + 2]
        # Translators: Each label stands under a count of the codes that fit, before or after a guess.
        figures = (format_count(*before), _("Possible codes before")), (format_count(*after), _("Left after"))
        return Figures(figures[:1] if is_win(self._turn(index)) else figures)

    def _explain_marks(self, index: int) -> str:
        """Return which pegs earned the marks, or nothing for a win, no marks, or an unknown secret."""
        guess = self._turn(index).guess
        if self.secret in ("", guess):
            return ""
        pegs: dict[Earned, list[str]] = {kind: [] for kind in Earned}
        for hole, (key, earned) in enumerate(zip(guess, earnings(self.secret, guess), strict=True), 1):
            pegs[earned].append(_("{peg} in *hole {hole}*", peg=self.spelling.say(key), hole=hole))
        exact, misplaced = pegs[Earned.EXACT], pegs[Earned.MISPLACED]
        return spaced(
            _("Right peg, right hole: {pegs}.", pegs=all_of(exact)) if exact else "",
            _("Right peg, wrong hole: {pegs}.", pegs=all_of(misplaced)) if misplaced else "",
        )


def label_codes_left(left: Count) -> str:
    """Return how many codes are left, in few enough letters to stand beside a row on a phone."""
    # Translators: These count the codes that still fit, and have room for about 14 letters.
    sizes = (10**12, _("trillions left")), (10**9, _("billions left")), (10**6, _("millions left"))
    for scale, label in sizes if left.is_exact else (*sizes, (1000, _("thousands left"))):
        if left.codes >= 2 * scale:
            return label
    return ngettext("{codes} code", "{codes} codes", left.codes, codes=format_count(*left))


def _say_cost(critique: Critique) -> str:
    """Say what a guess costs, compared with the best one."""
    appraisal = critique.appraisal
    if critique.verdict is Verdict.BEST:
        return _("The coach knows no guess that is clearly better.")
    if appraisal.risk:
        return _("The best guess had more chance of winning before the guesses ran out.")
    if round(appraisal.loss * 100) == 100:
        return _("Playing this guess cost a whole turn.")
    if (games := round(1 / max(appraisal.loss, 0.01))) > 1:
        return ngettext(
            "The best guess would save you about one turn in every game.",
            "The best guess would save you about one turn in every {count} games.",
            games,
        )
    return ngettext(
        "The best guess would save you about one turn.",
        "The best guess would save you about {count} turns.",
        round(appraisal.loss),
    )
