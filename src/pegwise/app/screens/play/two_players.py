"""The screens that only a match of two players has: setting a secret, handing over, and the result."""

from pegwise.app.flow.entry.editor import ERASE, CodeEntryScreen, DraftEditor
from pegwise.app.flow.screen import BACK, CONTINUE, INSTRUCTIONS, LEAVE
from pegwise.app.screens.common import captions
from pegwise.app.screens.common.after_game import REMATCH, press_after_game_button
from pegwise.app.screens.referee import MatchScreen, Phase, Referee
from pegwise.app.view.controls import Button, Column, Table, Weight
from pegwise.app.view.events import Key
from pegwise.app.view.page import Heading, Outcome, Page, Pairs
from pegwise.app.view.views import View, WaitsFor
from pegwise.core.rules import read_secret
from pegwise.core.symbols import Spelling
from pegwise.core.titles import title_of
from pegwise.wording.english import guesses


class SetSecretScreen(CodeEntryScreen, MatchScreen):
    def __init__(self, referee: Referee) -> None:
        super().__init__(referee)
        self.editor = DraftEditor(Spelling(self.rules), read_secret)

    def view(self) -> View:
        match = self.match
        if match.level:
            status, prompt = "You set a code", "Your secret code"
            task = "Set a code. The computer doesn't see it."
        else:
            setter, other = match.name_of(match.setter), match.name_of(1 - match.setter)
            status, prompt = f"{setter} sets a code", f"{setter}, your secret code"
            task = f"{setter}, set a code. {other}, look away!"
        board = self.editor.board_for_secret(prompt)
        return View(
            captions.heading(match, setting=True),
            board._replace(game=f"{self.game_key}/setting", commands=(Key.ABORT,)),
            (INSTRUCTIONS, LEAVE, ERASE, self.editor.done_button),
            status,
            self.message or self.editor.guide(task),
        )

    def submit(self, code: str) -> None:
        self.referee.set_secret(code)


class HandOverScreen(MatchScreen):
    """Hides the code that was just set, until the other player is ready."""

    def view(self) -> View:
        match = self.match
        name = match.name_of(match.cracker)
        totals = Pairs(tuple((match.name_of(player), str(match.total(player))) for player in (0, 1)))
        text = f"The code is set and hidden. {name}, go on when you are ready."
        return View(
            f"Over to {name}",
            Page((text, Heading("Totals"), totals)),
            (LEAVE, Button("Ready", Key.ENTER, Weight.MAIN)),
            captions.game_number_caption(match),
            waits_for=WaitsFor.HAND_OVER,
            click_goes_on=True,
        )

    def press(self, key: str) -> None:
        """Let the guessing begin on Enter, and pass on the keys for leaving."""
        if key == Key.ENTER:
            self.referee.go_to(Phase.CRACKING)
        else:
            super().press(key)


class MatchResultScreen(MatchScreen):
    def view(self) -> View:
        match = self.match
        games = (Column(f"Game {number}", numeric=True) for number in range(1, match.length + 1))
        rows = tuple(
            (match.name_of(player), *map(str, match.scores(player)), str(match.total(player)))
            for player in (0, 1)
        )
        table = Table((Column("Name"), *games, Column("Total", numeric=True)), rows, tuple(match.winners))
        low, high = sorted((match.total(0), match.total(1)))
        is_won = not all(map(match.is_computer, match.winners))
        remark = f"{guesses(low)} to {high}. The fewer, the better."
        outcome = Outcome("", f"{captions.winner_text(match)}!", remark, is_won)
        return View(
            captions.final_score(match),
            Page((outcome, table)),
            (BACK, REMATCH, CONTINUE),
            title_of(match.rules),
            waits_for=WaitsFor.READING,
            click_goes_on=True,
        )

    def press(self, key: str) -> None:
        """Open the scores on Enter or the last game on Esc, or else open the review or play again."""
        if key == Key.ENTER:
            self.referee.go_to(Phase.SCORES)
        elif key == Key.ESC:
            self.referee.go_to(Phase.GAME_OVER)
        else:
            press_after_game_button(self.flow, self.referee.last_game, key)
