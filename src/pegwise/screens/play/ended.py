"""The board after the last guess."""

from pegwise.core.game import score
from pegwise.core.match import Origin, Rival
from pegwise.core.symbols import Spelling
from pegwise.flow.entry.editor import shown_board
from pegwise.flow.screen import CONTINUE, INSTRUCTIONS, LEAVING
from pegwise.screens import captions
from pegwise.screens.endings import offers, take_offer
from pegwise.screens.referee import MatchScreen, Referee
from pegwise.screens.sharing import shared
from pegwise.view.controls import Message, Tone
from pegwise.view.views import Pace, View

WELL_DONE_WITHIN = 15  # guesses, as on the Psion


class Ended(MatchScreen):
    takes_challenges = True

    def __init__(self, referee: Referee) -> None:
        super().__init__(referee)
        self._outcome = " ".join(filter(None, [self._result(), self._afterword()]))
        self._has_lingered = False

    def view(self) -> View:
        match, game, played = self.match, self.match.game, self.referee.played
        return View(
            captions.heading(match),
            shown_board(Spelling(self.rules), game.turns, game.secret)._replace(game=self.game_name),
            (INSTRUCTIONS, *offers(played), CONTINUE),
            match.players[match.cracker],
            self.message
            if self.message.text
            else Message(self._outcome, Tone.GOOD if game.won else Tone.PLAIN),
            Pace.GLANCE,
            click_goes_on=True,
            extra=shared(self.flow, played).lines,
        )

    def _result(self) -> str:
        match, game = self.match, self.match.game
        name, used = match.players[match.cracker], len(game.turns)
        if not game.won:
            return f"{name} is out of guesses. The code was {game.secret}."
        praised = not self.rules.colours and used <= WELL_DONE_WITHIN and not match.is_computer(match.cracker)
        # Against somebody else, to crack a code isn't yet to win.
        feat = "has cracked it" if len(match.players) > 1 or match.rival else "has won"
        result = f"{name} {feat} in {used}. The code was {game.secret}."
        return f"Well done! {result}" if praised else result

    def _afterword(self) -> str:
        match = self.match
        if match.rival:
            return f"{captions.rivals_result(match)} {self._winner(match.rival)}"
        is_todays = match.origin is Origin.DAILY and match.day == self.flow.today()
        if is_todays and match.game.won and not match.hinted:
            streak = self.flow.store.daily(self.rules).streak
            return (
                f"That is {streak} days running!" if streak > 1 else "Come back tomorrow to make it a streak!"
            )
        return ""

    def _winner(self, rival: Rival) -> str:
        mine, helped = score(self.match.game), ", with hints" if self.match.hinted else ""
        if mine == rival.score:
            return "It is a draw."
        return f"You win{helped}!" if mine < rival.score else f"{captions.rivals_name(rival)} wins."

    def press(self, key: str) -> None:
        self.message = Message()
        if key in LEAVING:
            self.referee.carry_on()
        else:
            take_offer(self.flow, self.referee.played, key)

    def tick(self) -> bool:
        # Someone who stays to look at the board is likely to want its review.
        if not self._has_lingered:
            self._has_lingered = True
            self.flow.coach.warm_up()
        return False
