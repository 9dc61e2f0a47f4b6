"""Practice: positions from the player's own mistakes, which come back until each is played well."""

from pegwise.app.flow.flow import Flow
from pegwise.app.flow.screen import Screen, StaticScreen, continue_button
from pegwise.app.screens.destinations import ToExercise
from pegwise.app.screens.learn.exercise import ExerciseScreen
from pegwise.coach.values.progress import PracticePosition
from pegwise.coach.values.steps import Technique
from pegwise.core.marking import Turns
from pegwise.core.symbols import Spelling
from pegwise.core.titles import title_of
from pegwise.wording.messages import _, ngettext
from pegwise.wording.sentence import spaced


def practice_screen(flow: Flow, first: Technique | None) -> Screen:
    """Return a practice session's first screen. Positions where the technique `first` was missed lead."""
    positions = positions_to_practise(flow)
    if first:
        positions.sort(key=lambda practice: practice.mistake.technique is not first)
    return _PracticeSession(flow, positions).current_screen()


def positions_to_practise(flow: Flow) -> list[PracticePosition]:
    """Return the mistakes to practise. Of several in one position, such as an opening, keep the latest."""
    latest: dict[tuple[str, Turns], PracticePosition] = {}
    for practice in flow.store.positions_to_practise():
        latest.setdefault(practice.position, practice)
    return list(latest.values())


class _PracticeSession:
    """One run through the positions that are waiting, which counts how many are played well."""

    def __init__(self, flow: Flow, positions: list[PracticePosition]) -> None:
        self._flow, self._positions = flow, positions
        self._done = self._played_well = 0

    def current_screen(self) -> Screen:
        """Return the exercise for the current position or, after the last, the session's summary."""
        if self._done == len(self._positions):
            return StaticScreen(_("Practice"), [self._summary_text()], continue_button(), self._flow.back)
        practice = self._positions[self._done]
        game = practice.played.game
        spelling, guess = Spelling(game.rules), game.turns[practice.mistake.turn - 1].guess
        name, pegs = practice.played.name, spelling.write(guess)
        if name:
            task = _("{name} played {guess} here. Find a better guess.", name=name, guess=pegs)
        else:
            task = _("You played {guess} here. Find a better guess.", guess=pegs)
        board, total = title_of(game.rules), len(self._positions)
        exercise = ToExercise(
            spelling,
            practice.turns,
            _("Practice"),
            task,
            self._show_next_position,
            status=_("{board}, {position} of {total}", board=board, position=self._done + 1, total=total),
            guess_to_beat=guess,
            can_skip=True,
            on_success=self._count_success,
        )
        return ExerciseScreen(self._flow, exercise)

    def _count_success(self) -> None:
        self._played_well += 1

    def _show_next_position(self) -> None:
        self._done += 1
        self._flow.replace(self.current_screen())

    def _summary_text(self) -> str:
        if not self._positions:
            return _(
                "There is nothing to practise. When a review finds a weak guess, you can try it again here, "
                "until you find a good one."
            )
        score = _("Good guesses found: {found} of {total}.", found=self._played_well, total=self._done)
        if not (waiting := len(positions_to_practise(self._flow))):
            return spaced(score, _("Nothing is left to practise."))
        return spaced(
            score,
            ngettext(
                "One weak guess is left for next time.",
                "{count} weak guesses are left for next time.",
                waiting,
            ),
        )
