"""The screen after a puzzle is answered or given up: how it went, its solution, and what to do next."""

from pegwise.app.flow.screen import back_link, try_again_button
from pegwise.app.screens import destinations
from pegwise.app.screens.common import captions, puzzle_captions
from pegwise.app.screens.common.sharing import share_button
from pegwise.app.screens.common.walkthrough import WalkthroughScreen, cards_of_steps
from pegwise.app.screens.learn.lessons.navigation import open_part, place_of_puzzle
from pegwise.app.screens.learn.puzzle_menu import PuzzleWaitScreen, puzzle_match, suggested_level
from pegwise.app.screens.referee import MatchScreen, Referee
from pegwise.app.view.controls import Button, Message, Weight
from pegwise.app.view.events import Key
from pegwise.app.view.page import CaptionedGame, Outcome, Page, SideBySide
from pegwise.app.view.pictures import picture_of, read_only_board, with_turns_lit
from pegwise.app.view.views import View
from pegwise.coach.values.progress import level_solved_unaided
from pegwise.coach.values.puzzles import Puzzle, level_name
from pegwise.coach.values.questions import Answer, AskSteps
from pegwise.coach.values.steps import Explanation
from pegwise.core.mark_names import say_why_ruled_out
from pegwise.core.marking import Turns, ruled_out_by
from pegwise.core.symbols import Spelling
from pegwise.wording.messages import _, ngettext

_SOLUTION, _EXAMPLE = "W", "E"  # keys
_SKIP = "N"  # the key for going on, while Enter tries again


class PuzzleOverScreen(MatchScreen):
    def __init__(self, referee: Referee) -> None:
        super().__init__(referee)
        self._place = place_of_puzzle(self.match)
        self._is_first_showing = True
        self._can_retry = not (self.match.aborted or self.match.game.won)  # so the code stays hidden
        self._solved_count = 0  # puzzles solved unaided at this level, or 0 if this puzzle wasn't
        self._next_level = suggested_level(self.flow, self.rules)

    @property
    def _clues(self) -> Turns:
        """The puzzle's own turns, without the player's answer."""
        turns = self.match.game.turns
        return turns[:-1] if self.match.game.over else turns

    @property
    def _contradicted_clue(self) -> int | None:
        """The number, from 1, of a clue that the player's answer contradicts, if it was wrong."""
        game = self.match.game
        return ruled_out_by(self._clues, game.turns[-1].guess) if game.over else None

    def on_show(self) -> None:
        """Ask for the solution if the player gave up, or record a success. This happens only once."""
        if not self._is_first_showing:
            return
        self._is_first_showing = False
        if self.match.aborted:
            self._ask_for_solution()
        elif self._place and self.match.game.won:
            self.flow.store.finish_lesson_part(self._place.saved_as)
        elif level := level_solved_unaided(self.match):
            self._solved_count = self.flow.store.solved_puzzle_counts()[level]

    def view(self) -> View:
        game, spelling, waiting = self.match.game, Spelling(self.rules), self.flow.coach.is_answering(self)
        title = captions.heading(self.match)
        message = self.flow.coach.waiting_message() if waiting else self.message
        if game.won:
            page, answer = self._solved_page(), spelling.write_turn(len(game.turns), game.turns[-1])
            return View(title, page, self._buttons(), message=message, busy=waiting, printed_lines=(answer,))
        board = read_only_board(spelling, game.turns, "" if self._can_retry or waiting else game.secret)
        lit = [self._contradicted_clue] if self._contradicted_clue else []
        board = with_turns_lit(board._replace(game=self.game_key), lit)
        return View(title, board, self._buttons(), message=message or self._outcome_message(), busy=waiting)

    def _solved_page(self) -> Page:
        game, spelling = self.match.game, Spelling(self.rules)
        outcome = Outcome(spelling.write(game.secret), _("Solved!"), self._progress_text(), is_won=True)
        picture = CaptionedGame(_("Only this code fits all the marks."), picture_of(spelling, game.turns))
        return Page((outcome, SideBySide((picture,))))

    def _buttons(self) -> tuple[Button, ...]:
        if self._place:
            next_button = self._place.next_button
            extras = [] if self.match.game.won else [Button(_("Example"), _EXAMPLE)]
        else:
            is_new_level = self._next_level is not self.match.difficulty
            label = (
                _("Next puzzle: {level}", level=level_name(self._next_level))
                if is_new_level
                else _("Next puzzle")
            )
            next_button = Button(label, Key.ENTER, Weight.MAIN)
            extras = [share_button()._replace(copies=puzzle_captions.share_text(self.match, self._clues))]
        main_buttons = (
            (Button(next_button.label, _SKIP), try_again_button()) if self._can_retry else (next_button,)
        )
        return back_link(), *extras, Button(_("Solution"), _SOLUTION), *main_buttons

    def _outcome_message(self) -> Message:
        """Return the message that gives the code or, after a wrong answer, the clue that it doesn't fit."""
        game, spelling, clue = self.match.game, Spelling(self.rules), self._contradicted_clue
        only = _("The only code that fits is {code}.", code=spelling.write(game.secret))
        if not (self._can_retry and clue):
            return Message(only)
        answer = game.turns[-1].guess
        heading = _("The code can't be {code}", code=spelling.write(answer))
        return Message(say_why_ruled_out(spelling, game.turns, clue, answer), heading=heading)

    def _progress_text(self) -> str:
        """Return a sentence on the lesson's end, or on the tally of solved puzzles or why it stays."""
        match = self.match
        if self._place:
            is_last = self._place.number == len(self._place.lesson.parts) - 1
            return _("That was this lesson's last puzzle.") if is_last else ""
        if self._solved_count:
            return ngettext(
                "You have solved {count} puzzle at this level without help.",
                "You have solved {count} puzzles at this level without help.",
                self._solved_count,
            )
        if match.hints:
            return _("You had a hint, so it doesn't add to your count of solved puzzles.")
        if match.hinted or match.is_replay:
            return _("This wasn't your first try, so it doesn't add to your count of solved puzzles.")
        return ""

    def press(self, key: str) -> None:
        """Act on the key of a button on show: leave, see the solution or the example, try again, or go on."""
        self.message = Message()
        if key == Key.ABORT:
            key = Key.ESC
        if key not in (button.key for button in self._buttons() if not button.copies):
            return
        self.flow.coach.cancel()
        if key == Key.ESC:
            self.flow.leave_game()
        elif key == _SOLUTION:
            self._ask_for_solution()
        elif key == _EXAMPLE and self._place:
            self.flow.show(destinations.ToLesson(self._place.lesson.name))
        elif key == Key.ENTER and self._can_retry:
            self._try_again()
        elif self._place:
            open_part(self.flow, self._place.following)
        else:
            self.flow.show(PuzzleWaitScreen(self.flow, self.rules, self._next_level))

    def _try_again(self) -> None:
        """Start the puzzle again, counted as hinted, because the wrong answer's marks were a help."""
        match = self.match
        fresh = puzzle_match(self.flow, self.rules, Puzzle(self._clues, match.game.secret))
        Referee(self.flow, match._replace(games=fresh.games, hinted=frozenset({0}))).start()

    def _ask_for_solution(self) -> None:
        self.flow.coach.ask(self, AskSteps(Spelling(self.rules), self._clues))

    def on_answer(self, answer: Answer) -> None:
        """Reveal the code, and open the coach's steps as a walkthrough."""
        assert isinstance(answer, Explanation)
        self._can_retry = False
        # Nothing may open over the instructions.
        if answer.steps and self.flow.top_screen is self:
            spelling, cards = Spelling(self.rules), cards_of_steps(answer.steps)
            secret = self.match.game.secret
            self.flow.show(WalkthroughScreen(self.flow, _("Solution"), spelling, self._clues, cards, secret))
