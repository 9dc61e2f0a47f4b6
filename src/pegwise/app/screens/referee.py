"""Runs a match: saves each move before it is shown, and opens the screen for what comes next."""

from dataclasses import dataclass
from enum import StrEnum, auto

from pegwise.app.flow.dialogs import Dialog, cancel_choice
from pegwise.app.flow.flow import Destination, Flow
from pegwise.app.flow.screen import Screen, ScreenAddress
from pegwise.app.screens.destinations import ToComparison
from pegwise.app.screens.standings import Standings
from pegwise.app.view.controls import Button, Weight
from pegwise.app.view.events import Key
from pegwise.core.challenges import challenge_of
from pegwise.core.match import Match, Origin, PlayedGame
from pegwise.core.rules import Rules
from pegwise.store import MatchOutOfDate
from pegwise.wording.messages import _


class Phase(StrEnum):
    """A stage of a match, which has its own screen. Bookmarks hold these values, so they may not change."""

    SETTING = auto()
    HANDING_OVER = auto()
    CRACKING = auto()
    COMPUTER_CRACKING = auto()
    GAME_OVER = auto()
    PUZZLE_OVER = auto()
    RESULT = auto()  # the result card of a solo game
    LOOKING_BACK = auto()  # the final board, opened from the result card
    MATCH_OVER = auto()
    SCORES = auto()


@dataclass(frozen=True)
class ToPhase(Destination):
    """The screen for one phase of a referee's match."""

    referee: "Referee"
    phase: Phase


class Referee:
    """Holds the match that is being played, saves its moves, and opens the screen for each phase."""

    def __init__(self, flow: Flow, match: Match, match_id: str = "", *, offers_name: bool = True) -> None:
        self.flow, self.match = flow, match
        self.offers_name = offers_name  # on a solo game's result card; False if the game began with a name
        self.id = match_id or f"{flow.random.getrandbits(96):024x}"
        self.rival = match.rival  # the result to beat; a later link to the same code may bring another
        self.phase: Phase | None = None

    def start(self) -> None:
        """Open the match's first screen, after saving the match if it is worth saving already."""
        if not self.is_worth_saving or self.try_to_save(self.match):
            self.go_to_next_phase()

    @property
    def last_game(self) -> PlayedGame:
        """The match's latest game. Use it only once that game is over."""
        return PlayedGame(self.match, len(self.match.games) - 1, self.id)

    def try_to_save(self, after: Match) -> bool:
        """Save the match's new state. If another copy of Pegwise is ahead, follow it and return False."""
        try:
            self.flow.store.save(self.id, self.match, after)
        except MatchOutOfDate as behind:
            self._catch_up(behind.latest)
            return False
        self.match = after
        return True

    def play_guess(self, guess: str) -> bool:
        """Play and save a guess. Return whether the game goes on, on the same screen."""
        after = self.match.with_guess(guess)
        if not self.flow.settings.crosses_out:
            after = after.with_notebook(self.match.notebook)
        if not self.try_to_save(after):
            return False
        if self.match.game.over:
            self._show_game_over()
        return not self.match.game.over

    def set_secret(self, secret: str) -> None:
        """Save the secret for the next game, and go on to that game."""
        if self.try_to_save(self.match.with_secret(secret)):
            self.go_to_next_phase()

    def go_to(self, phase: Phase) -> None:
        """Open the screen for this phase of the match, in place of any other phase's."""
        self.phase = phase
        self.flow.jump_to(ToPhase(self, phase))

    def restore_phase(self, phase: Phase) -> None:
        """Reopen a bookmark's phase if the match still stands there, or else go to its next phase."""
        match = self.match
        still_holds = {
            Phase.CRACKING: match.playing and not match.is_computer(match.cracker),
            Phase.GAME_OVER: len(match.players) > 1 and not (match.playing or match.aborted),
            Phase.RESULT: match.over,
            Phase.SCORES: match.finished,
        }
        if still_holds.get(phase):
            self.go_to(phase)
        else:
            self.go_to_next_phase()

    @property
    def address(self) -> ScreenAddress:
        """The current screen's address. For a match not yet saved, it also says how to start it again."""
        match = self.match
        day, ids = match.day and match.day.isoformat(), [player.id for player in match.players]
        start = match.rules.name, match.rules.guess_limit, ids, match.length, match.level, day
        return "match", self.phase, self.id, self.rival, None if self.is_worth_saving else start

    def go_to_next_phase(self) -> None:
        """Open the screen for whatever the match needs next. The computer sets its secret at once."""
        match = self.match
        if match.playing and match.is_computer(match.cracker):
            self.go_to(Phase.COMPUTER_CRACKING)
        elif match.playing:
            needs_hiding = len(match.players) > 1 and not match.level and not match.game.turns
            self.go_to(Phase.HANDING_OVER if needs_hiding else Phase.CRACKING)
        elif match.origin is Origin.PUZZLE:
            self.go_to(Phase.PUZZLE_OVER)
        elif match.aborted:
            self.flow.leave_game()
        elif match.finished and self._answers_a_friend:
            self.flow.jump_to(ToComparison(challenge_of(self.last_game)))
        elif match.finished:
            self.go_to(Phase.MATCH_OVER if len(match.players) > 1 else Phase.RESULT)
        elif match.is_computer(match.setter):
            self.set_secret(self.flow.new_secret(match.rules))
        else:
            self.go_to(Phase.SETTING)

    def ask_to_leave(self) -> None:
        """Ask whether to keep or abort the match. Leave at once if it is over or hasn't begun."""
        match = self.match
        if match.over or not self._has_begun:
            self.flow.leave_game()
            return
        question = _("Leave this match?") if len(match.players) > 1 else _("Leave this game?")
        # Translators: In these, "it" is the game or the match.
        ending, text = _("End it"), _("You can save it for later, or end it now with no score.")
        if match.origin is Origin.DAILY:
            text = _("You can save it for later. If you end it now, it can't count for your streak.")
        elif match.origin is Origin.PUZZLE:
            question, ending = _("Leave this puzzle?"), _("Give up")
            text = _("You can save it for later, or give up and see how to solve it.")
        keep = Button(_("Save for later"), Key.ENTER, Weight.MAIN), self.flow.leave_game
        # Translators: This button closes the question, and the game goes on.
        choices = (Button(ending, "X"), self.abort), cancel_choice(_("Play on")), keep
        self.flow.show(Dialog(self.flow, question, text, *choices))

    def abort(self) -> None:
        """End the match with no score. A match that hasn't begun is simply dropped."""
        if not self._has_begun:
            self.flow.leave_game()
        elif self.try_to_save(self.match.abort()):
            self.go_to_next_phase()

    @property
    def _answers_a_friend(self) -> bool:
        """Whether this finished game is the player's first at a code for which a friend has sent a score."""
        if not (self.match.challenge or self.match.day):
            return False
        standings, challenge = Standings(self.flow.store), challenge_of(self.last_game)
        first = self.flow.store.game_at_challenge(challenge)
        return bool(standings.others_at(challenge) and first and first.match_id == self.id)

    @property
    def is_worth_saving(self) -> bool:
        """Whether the match has begun, or is a challenge, whose link would go if the browser closed."""
        return self._has_begun or self.match.origin in (Origin.CHALLENGE, Origin.CHALLENGE_REPLAY)

    @property
    def _has_begun(self) -> bool:
        """Whether anybody has set a code, guessed or taken a hint. A puzzle comes with guesses."""
        match = self.match
        return bool(match.games and (len(match.players) > 1 or match.hints or match.game.turns))

    def _show_game_over(self) -> None:
        self.go_to(Phase.PUZZLE_OVER if self.match.origin is Origin.PUZZLE else Phase.GAME_OVER)

    def _catch_up(self, latest: Match) -> None:
        """Switch to the state that another copy of Pegwise saved, and tell the player so."""
        self.match = latest
        if latest.aborted:
            self.flow.alert = _("Another copy of Pegwise has aborted that game.")
        else:
            self.flow.alert = _("Another copy of Pegwise has played on in this game. This one has caught up.")
        if latest.games and latest.game.over and not latest.aborted:
            self._show_game_over()
        else:
            self.go_to_next_phase()


class MatchScreen(Screen):
    """A screen of the match being played."""

    def __init__(self, referee: Referee) -> None:
        self.flow, self.referee, self.address = referee.flow, referee, referee.address
        self.rules: Rules = referee.match.rules

    @property
    def match(self) -> Match:
        return self.referee.match

    @property
    def rules_to_explain(self) -> Rules:
        """The rules for the instructions. A puzzle's limit only counts its clues, so use the usual one."""
        return Rules.named(self.rules.name) if self.match.origin is Origin.PUZZLE else self.rules

    @property
    def game_key(self) -> str:
        """A text that identifies the current game of this match."""
        return f"{self.referee.id}/{len(self.match.games)}"

    def press(self, key: str) -> None:
        if key == Key.ESC:
            self.referee.ask_to_leave()
        elif key == Key.ABORT:
            self.referee.abort()
