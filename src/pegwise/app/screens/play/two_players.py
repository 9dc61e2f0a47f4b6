"""The screens that only a match of two players has: setting a secret, handing over, and the result."""

from pegwise.app.flow.entry.editor import CodeEntryScreen, DraftEditor, erase_button
from pegwise.app.flow.screen import back_button, continue_button, instructions_link, leave_link
from pegwise.app.screens.common import captions
from pegwise.app.screens.common.after_game import again_button, press_after_game_button
from pegwise.app.screens.referee import MatchScreen, Phase, Referee
from pegwise.app.view.controls import Button, Column, Table, Weight
from pegwise.app.view.events import Key
from pegwise.app.view.page import CaptionedGame, Outcome, Page, SideBySide
from pegwise.app.view.pictures import picture_of, read_only_board
from pegwise.app.view.views import View, WaitsFor
from pegwise.core.match import Match
from pegwise.core.rules import read_secret
from pegwise.core.symbols import Spelling
from pegwise.core.titles import title_of
from pegwise.wording.messages import _, ngettext


def _score_table(match: Match) -> Table:
    """Return each player's score in each game so far, and their totals. Winners are highlighted."""
    begun = range(len(match.scores(match.cracker_of(0))))
    games = (Column(_("Game {game}", game=game + 1), numeric=True) for game in begun)
    rows = []
    for player in (0, 1):
        scores = [*map(str, match.scores(player)), ""][: len(begun)]
        rows.append((match.name_of(player), *scores, str(match.total(player))))
    columns = Column(_("Name")), *games, Column(_("Total"), numeric=True)
    return Table(columns, tuple(rows), tuple(match.winners) if match.finished else ())


def _last_two_boards(match: Match) -> SideBySide:
    """Return pictures of each player's last game, in the order of the players."""
    pictures, has_loss = [], not all(game.won for game in match.games[-2:])
    for number in sorted(range(len(match.games))[-2:], key=match.cracker_of):
        game, name = match.games[number], match.name_of(match.cracker_of(number))
        board = picture_of(Spelling(match.rules), game.turns)
        if has_loss:  # otherwise each board's last row is its code
            board = board._replace(code=game.secret, has_code_row=True)
        caption = captions.name_and_guesses(name, len(game.turns) if game.won else None)
        if match.length > 1:
            which = _("Game {game}", game=number // 2 + 1).replace(" ", "\N{NO-BREAK SPACE}")
            caption = f"{caption} · {which}"
        pictures.append(CaptionedGame(caption, board, [*match.winners] == [match.cracker_of(number)]))
    return SideBySide(tuple(pictures))


class SetSecretScreen(CodeEntryScreen, MatchScreen):
    def __init__(self, referee: Referee) -> None:
        super().__init__(referee)
        self.editor = DraftEditor(Spelling(self.rules), read_secret)

    def view(self) -> View:
        match = self.match
        if match.level:
            status, prompt = _("You set a code"), _("Your secret code")
            task = _("Set a code. The computer doesn't see it.")
        else:
            setter, other = (match.players[each].proper_name for each in (match.setter, 1 - match.setter))
            status = _("{name} sets a code", name=setter)
            prompt = _("{name}, your secret code", name=setter)
            task = _("{name}, set a code. {other_name}, look away!", name=setter, other_name=other)
        board = self.editor.board_for_secret(prompt)
        return View(
            captions.heading(match, setting=True),
            board._replace(game=f"{self.game_key}/setting", commands=(Key.ABORT,)),
            (instructions_link(), leave_link(), erase_button(), self.editor.done_button),
            status,
            self.message or self.editor.guide(task),
            scoreboard=captions.scoreboard(match, match.setter),
        )

    def submit(self, code: str) -> None:
        self.referee.set_secret(code)


class HandOverScreen(MatchScreen):
    """Hides the code that was just set, until the other player is ready."""

    def view(self) -> View:
        match = self.match
        name, setter = (match.players[each].proper_name for each in (match.cracker, 1 - match.cracker))
        remark = _("{setter} has hidden a code. Can you crack it?", setter=setter)
        board = read_only_board(Spelling(self.rules), ())
        scores = [_score_table(match)] if len(match.games) > 2 else []
        return View(
            # Translators: This title says that the device should be handed to this player.
            _("Over to {name}", name=name),
            Page((Outcome("", _("Your turn, {name}", name=name), remark), *scores, board)),
            (leave_link(), Button(_("Ready"), Key.ENTER, Weight.MAIN)),
            captions.heading(match),
            scoreboard=captions.scoreboard(match, match.cracker),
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
        low, high = sorted((match.total(0), match.total(1)))
        is_won = not all(map(match.is_computer, match.winners))
        # Translators: These are the two players' totals of guesses. The lower total wins.
        remark = _("Fewer guesses win: {low} against {high}.", low=low, high=high)
        if low == high:
            remark = ngettext("{count} guess each.", "{count} guesses each.", low)
        outcome = Outcome("", captions.winner_text(match), remark, is_won)
        scores = [_score_table(match)] if match.length > 1 else []
        return View(
            _("Match result"),
            Page((outcome, *scores, _last_two_boards(match))),
            (back_button(), again_button(match), continue_button()),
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
