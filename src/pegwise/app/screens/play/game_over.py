"""The screens that show the board after the last guess."""

from pegwise.app.flow.screen import CLOSE_KEYS, back_link, continue_button, instructions_link
from pegwise.app.flow.settings import look_of
from pegwise.app.screens.common import after_game, captions
from pegwise.app.screens.common.share_text import share_lines
from pegwise.app.screens.play.mark_explainer import MarkExplainer
from pegwise.app.screens.referee import MatchScreen, Referee
from pegwise.app.view.controls import Button, Message, Tone, Weight
from pegwise.app.view.events import Event, Key
from pegwise.app.view.pictures import read_only_board
from pegwise.app.view.views import Look, View, WaitsFor
from pegwise.core.game import Game
from pegwise.core.players import Player
from pegwise.core.rules import AMIGA
from pegwise.core.symbols import Spelling
from pegwise.wording.messages import _, ngettext
from pegwise.wording.sentence import Sentence, spaced

PAUSE_SECONDS = 1.6  # to see the last marks and the code, before the result card


def _say_result(player: Player, game: Game, *, has_opponent: bool) -> str:
    """Say how the game ended for its guesser. Against somebody else, to crack a code isn't yet to win."""
    used, name = len(game.turns), player.label
    if not game.won:
        return _("You are out of guesses.") if player.is_you else _("{name} is out of guesses.", name=name)
    if has_opponent and player.is_you:
        # Translators: Here and in the like messages the count is of guesses, and you may add that word.
        return ngettext("You have cracked it in {count}.", "You have cracked it in {count}.", used)
    if has_opponent:
        return ngettext(
            "{name} has cracked it in {count}.", "{name} has cracked it in {count}.", used, name=name
        )
    if player.is_you:
        return ngettext("You have won in {count}.", "You have won in {count}.", used)
    return ngettext("{name} has won in {count}.", "{name} has won in {count}.", used, name=name)


class GameOverScreen(MatchScreen):
    """Shows the code. A match and the two original games wait here, and any other goes on to its result card.

    While the board is about to go it shows only Back, since a press meant for it could land on the card.
    """

    takes_links = True

    def __init__(self, referee: Referee) -> None:
        super().__init__(referee)
        self._explainer = MarkExplainer(self.rules)
        match = self.match
        is_amiga_game = self.rules == AMIGA and not (match.day or match.challenge)
        waits = is_amiga_game or look_of(self.flow.store, match) is not Look.SYSTEM or len(match.players) > 1
        self._leave_at = None if waits else self.flow.seconds() + PAUSE_SECONDS

    def view(self) -> View:
        match, game = self.match, self.match.game
        board = read_only_board(Spelling(self.rules), game.turns, game.secret)._replace(game=self.game_key)
        code = _("The code was {code}.", code=Spelling(self.rules).write(game.secret))
        outcome = Message(self._outcome_text(code))
        if game.won:  # the winning row is the code
            winners = match.winners if match.finished else [match.cracker]
            tone = Tone.PLAIN if all(map(match.is_computer, winners)) else Tone.GOOD
            outcome = Message(self._outcome_text(""), tone, shown=code)
        return View(
            captions.heading(match, self.flow.today()),
            self._explainer.decorate(board),
            self._buttons(),
            captions.subheading(match),
            self.message or outcome,
            WaitsFor.READING,
            click_goes_on=True,
            busy=self._leave_at is not None,
            printed_lines=share_lines(self.flow, self.referee.last_game),
            scoreboard=captions.scoreboard(match, match.cracker),
        )

    def _buttons(self) -> tuple[Button, ...]:
        share, review, *again = after_game.after_game_buttons(self.flow, self.referee.last_game)
        buttons = instructions_link(), back_link(), share, review, *again, continue_button()
        # The result that follows has Play again and, unless it is a match's, Share.
        unseen = again if len(self.match.players) > 1 else [share, *again]
        if self._leave_at is not None:
            unseen = [each for each in buttons if each != back_link()]
        return tuple(each._replace(weight=Weight.UNSEEN) if each in unseen else each for each in buttons)

    def _outcome_text(self, code: str) -> Sentence:
        """Return the sentences that say how the game ended and who has won, with `code` between them."""
        match, game, rival = self.match, self.match.game, self.referee.rival
        is_match = len(match.players) > 1
        ends_match = match.finished and is_match
        return spaced(
            "" if match.is_computer(match.cracker) else after_game.praise_for(game),
            _say_result(match.players[match.cracker], game, has_opponent=is_match or bool(rival)),
            captions.say_what_a_loss_costs(self.rules) if is_match and not game.won else "",
            code,
            after_game.result_against_rival(match, rival) if rival else "",
            captions.final_score(match) if ends_match else "",
        )

    def handle(self, event: Event) -> None:
        """Cancel the timed move to the next screen, and then explain a mark or handle the event as usual."""
        self.message, self._leave_at = Message(), None  # a player who does something here isn't hurried on
        if not self._explainer.handle(event, self.match.game.turns):
            super().handle(event)

    def press(self, key: str) -> None:
        """Go on with Enter, leave on Esc, or else open the review or play again."""
        if key == Key.ENTER:
            self.referee.go_to_next_phase()
        elif key == Key.ESC:
            self.referee.ask_to_leave()
        else:
            after_game.press_after_game_button(self.flow, self.referee.last_game, key)

    def tick(self) -> bool:
        """Go on to the result card if the pause is over, and return whether it was."""
        is_due = self._leave_at is not None and self.flow.seconds() >= self._leave_at
        if is_due:
            self.referee.go_to_next_phase()
            self.flow.ignore_late_enter()
        return is_due


class FinalBoardScreen(GameOverScreen):
    """The finished board again, opened from the result card."""

    def __init__(self, referee: Referee) -> None:
        super().__init__(referee)
        self._leave_at, self.address = None, ()

    def press(self, key: str) -> None:
        """Go back on Enter or Esc, and treat other keys as the game-over screen does."""
        if key in CLOSE_KEYS:
            self.flow.back()
        else:
            super().press(key)
