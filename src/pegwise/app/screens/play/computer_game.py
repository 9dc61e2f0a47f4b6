"""The screen on which the computer cracks the player's code."""

from pegwise.app.flow.screen import instructions_link, leave_link, try_again_button
from pegwise.app.screens.common import captions
from pegwise.app.screens.referee import MatchScreen, Referee
from pegwise.app.view.controls import Button, Message, Weight
from pegwise.app.view.events import Event, Key, TypedLine
from pegwise.app.view.pictures import read_only_board
from pegwise.app.view.views import View, WaitsFor
from pegwise.coach.values.questions import Answer, AskOpponent, OpponentGuess
from pegwise.core.symbols import Spelling
from pegwise.wording.messages import _, pgettext
from pegwise.wording.numbers import format_count

PAUSE_SECONDS = 1.3  # between showing a guess and marking it


class ComputerGameScreen(MatchScreen):
    """Shows the player's code, and each of the computer's guesses for a moment. Enter skips the pauses."""

    def __init__(self, referee: Referee) -> None:
        super().__init__(referee)
        self._guess = ""
        self._play_at = 0.0
        self._is_skipping = False

    @property
    def _is_stalled(self) -> bool:
        """Whether no guess is in view and none is being worked out, as after the coach has failed."""
        return not (self._guess or self.flow.coach.is_answering(self))

    def on_show(self) -> None:
        """Ask the coach for the computer's next guess, unless one is in view or on its way."""
        match = self.match
        if self._is_stalled and match.level:
            self.message = Message()
            self.flow.coach.ask(self, AskOpponent(self.rules, match.game.turns, match.level, self.game_key))

    def view(self) -> View:
        match, stalled = self.match, self._is_stalled
        board = read_only_board(Spelling(self.rules), match.game.turns, match.game.secret)
        if self._guess:
            board = board._replace(draft=tuple(self._guess), draft_column=len(board.turns))
        return View(
            captions.heading(match),
            # Translators: This prompt shows after the coach has failed. Any word that is typed will do.
            board._replace(prompt=_("Type retry") if stalled else "", game=self.game_key),
            (
                instructions_link(),
                leave_link(),
                try_again_button()
                if stalled
                else Button(pgettext("fast-forward", "Skip"), Key.ENTER, Weight.MAIN),
            ),
            captions.status_line(match, self.flow.today()),
            self.flow.coach.waiting_message() if self.flow.coach.is_answering(self) else self.message,
            WaitsFor.CHOICE if stalled or self._is_skipping else WaitsFor.READING,
            busy=not stalled,
            scoreboard=captions.scoreboard(match, match.cracker),
        )

    def handle(self, event: Event) -> None:
        """Take any typed line as a request to try again, and handle other events as usual."""
        if isinstance(event, TypedLine):
            self.on_show()
        else:
            super().handle(event)

    def press(self, key: str) -> None:
        """Skip the pauses between guesses on Enter, or retry a failed coach. Pass on the keys for leaving."""
        if key == Key.ENTER:
            self._is_skipping = self._is_skipping or not self._is_stalled
            self.on_show()
        else:
            super().press(key)

    def on_answer(self, answer: Answer) -> None:
        """Show the computer's guess, and start the pause before it is played."""
        assert isinstance(answer, OpponentGuess)
        codes, pegs = format_count(*answer.left), Spelling(self.rules).write(answer.guess)
        text = _("Codes that fit: {codes}. The computer tries {guess}.", codes=codes, guess=pegs)
        self.message = Message(text)
        self._guess, self._play_at = answer.guess, self.flow.seconds() + PAUSE_SECONDS

    def tick(self) -> bool:
        """Play the guess in view once its pause is over, and return whether it was played."""
        if not self._guess or not (self._is_skipping or self.flow.seconds() >= self._play_at):
            return False
        guess, self._guess = self._guess, ""
        if self.referee.play_guess(guess):
            self.on_show()
        elif not self._is_skipping:
            self.flow.ignore_late_enter()
        return True
