"""A page's block of puzzles to print and solve with a pencil."""

from typing import NamedTuple

from pegwise.coach.values.puzzles import WorkedPuzzle
from pegwise.core.symbols import Spelling
from pegwise.core.titles import title_of
from pegwise.wording.sentence import MarkPegs, worded


class PuzzleSheet(NamedTuple):
    spelling: Spelling
    puzzles: tuple[WorkedPuzzle, ...]

    @property
    def title(self) -> str:
        return f"Pegwise puzzles: {title_of(self.spelling.rules)}"

    @property
    def rules_text(self) -> tuple[str, str]:
        """The rules in two lines, for someone who has never played."""
        rules = self.spelling.rules
        repeats = "which may repeat" if rules.repeats else "all different"
        start = "" if rules.leading_zero else ", not starting with 0"
        task = "Find the one code that fits every guess. It has {} pegs from {}, {}{}."
        marks = (
            "{} exact: right peg, right hole. {} misplaced: right peg, wrong hole. "
            "Marks don't say which pegs."
        )
        return (
            worded(task, rules.holes, self.spelling.write(rules.symbols), repeats, start),
            worded(marks, MarkPegs("Black,", 1, 0), MarkPegs("White,", 0, 1)),
        )

    @property
    def lines(self) -> list[str]:
        """The rules and each puzzle's turns as lines of text, without the answers."""
        lines = [*self.rules_text]
        for number, puzzle in enumerate(self.puzzles, 1):
            lines.append(f"Puzzle {number}:")
            lines += (self.spelling.write_turn(*turn) for turn in enumerate(puzzle.turns, 1))
        return lines
