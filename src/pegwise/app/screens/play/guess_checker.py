"""The questions that are asked before a doubtful guess is played: gaps, a repeat, or a code ruled out."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from pegwise.app.flow.dialogs import confirm
from pegwise.app.flow.flow import Flow
from pegwise.app.screens.common import puzzle_captions
from pegwise.app.screens.play.aids import Aids
from pegwise.app.view.views import WaitsFor
from pegwise.core.match import Match, Origin
from pegwise.core.symbols import Spelling
from pegwise.wording.english import guess_numbers
from pegwise.wording.sentence import worded

_PlayGuess = Callable[[str], None]


class _GuessDoubt(NamedTuple):
    key: str  # once the player has dismissed a doubt, none with its key is raised again in this game
    question: str
    reason: str
    cancel_label: str = "Change it"


class GuessChecker:
    def __init__(self, flow: Flow, aids: Aids) -> None:
        self._flow, self._aids = flow, aids
        self._dismissed: set[str] = set()

    def confirm_and_play(self, match: Match, guess: str, play: _PlayGuess, has_gaps: bool = False) -> None:
        """Ask about each doubt over the guess in turn, and `play` it unless the player backs out."""
        doubts = self._find_doubts(match, guess, has_gaps)
        doubt = next((found for found in doubts if found.key not in self._dismissed), None)
        if doubt is None:
            play(guess)
            return

        def play_anyway() -> None:
            """Dismiss this doubt for the rest of the game, and go on to the next doubt or to the guess."""
            self._dismissed.add(doubt.key)
            self.confirm_and_play(match, guess, play, has_gaps)

        labels = "Play it", doubt.cancel_label
        confirm(self._flow, doubt.question, doubt.reason, labels, play_anyway, WaitsFor.OPTIONAL_CHOICE)

    def _find_doubts(self, match: Match, guess: str, has_gaps: bool) -> Iterator[_GuessDoubt]:
        """Yield each reason to think that the guess is a slip."""
        pegs, played = Spelling(match.rules).write(guess), [turn.guess for turn in match.game.turns]
        if has_gaps:
            reason: str = worded("You would play {}. A blank counts as one more colour.", pegs)
            if match.origin is Origin.PUZZLE:
                reason = puzzle_captions.gaps_warning(match, guess)
            yield _GuessDoubt("gaps", "Blanks in the empty holes?", reason, "Go back")
        if guess in played:
            earlier = guess_numbers([played.index(guess) + 1])
            reason = worded("{} was {}. It would get the same marks, and use a turn.", pegs, earlier)
            yield _GuessDoubt(f"{guess} again", "The same guess again?", reason)
        elif warning := self._aids.warning_for(guess):
            yield _GuessDoubt(f"{guess} ruled out", "That can't be the code", warning)
