"""Choosing a puzzle's level, and waiting while the coach makes one to play or a sheet of them to print."""

from collections.abc import Callable
from functools import partial

from pegwise.app.flow.flow import Flow
from pegwise.app.flow.menus import MenuScreen, Option, Picker
from pegwise.app.flow.screen import Screen, back_button
from pegwise.app.screens.common.puzzle_captions import puzzle_title
from pegwise.app.screens.referee import Referee
from pegwise.app.view.controls import Button, Entry, Message, Weight
from pegwise.app.view.events import Key
from pegwise.app.view.page import Page, PuzzleSheet
from pegwise.app.view.pictures import sample_game
from pegwise.app.view.views import View, WaitsFor
from pegwise.coach.values.progress import next_puzzle_level
from pegwise.coach.values.puzzles import (
    SEED_LIMIT,
    NoPuzzle,
    Puzzle,
    WorkedPuzzle,
    level_name,
    puzzle_levels_of,
)
from pegwise.coach.values.questions import Answer, AskPuzzle, AskSteps
from pegwise.coach.values.steps import Explanation
from pegwise.core.match import Difficulty, Match, Origin
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling
from pegwise.core.titles import title_of
from pegwise.wording.messages import _, ngettext
from pegwise.wording.sentence import Face

_NEXT, _SHEET, _PRINT = "N", "S", "P"  # keys
_RECENT_MATCHES = 100  # how many games and puzzles the player's level is judged by
_LEVEL_COLOURS = ("green", "yellow", "orange", "red")
_SHEET_SIZE = 6  # puzzles


def suggested_level(flow: Flow, rules: Rules) -> Difficulty:
    """Return the level of puzzle that the player should try next on this board."""
    return next_puzzle_level(rules, flow.store.ended_matches(_RECENT_MATCHES))


def puzzle_match(flow: Flow, rules: Rules, puzzle: Puzzle) -> Match:
    """Return a puzzle as a match, with its clues already played and one guess left."""
    rules = rules._replace(guess_limit=len(puzzle.turns) + 1)
    match = Match(rules, (flow.store.player,), Origin.PUZZLE).with_secret(puzzle.answer)
    for turn in puzzle.turns:
        match = match.with_guess(turn.guess)
    return match


class PuzzleMenuScreen(MenuScreen):
    awaits_games = True

    def __init__(self, flow: Flow, rules: Rules) -> None:
        self._levels = puzzle_levels_of(rules)
        super().__init__(flow)
        self.rules: Rules = Rules.named(rules.name)  # without a guess limit of its own
        self.address = "puzzles", rules.name

    def on_show(self) -> None:
        """Select the player's level, and start the coach early, since a puzzle is likely to be asked for."""
        self._tally = self.flow.store.solved_puzzle_counts()
        self._level = suggested_level(self.flow, self.rules)
        self.selected = self._levels.index(self._level)
        self.flow.coach.warm_up()

    def options(self) -> list[Option]:
        return [
            (self._entry(rank, level), partial(self._open_puzzle, level))
            for rank, level in enumerate(Difficulty, 1)
        ]

    def unlisted_keys(self) -> dict[str, Callable[[], object]]:
        return {_NEXT: partial(self._open_puzzle, self._level)}

    def _entry(self, rank: int, level: Difficulty) -> Entry:
        """Return a level's entry. Its picture has one more unknown peg than the level before it."""
        solved = self._tally[level]
        return Entry(
            str(rank),
            level_name(level),
            _what_it_takes(level) if level in self._levels else _("Not on a board this small."),
            (Face("?", _LEVEL_COLOURS[rank - 1]),) * rank,
            # Translators: This counts the puzzles solved at one level, at the end of a menu's line.
            end=ngettext("{count} solved", "{count} solved", solved),
            action=_("Start") if level is self._level else "",
        )

    def _open_puzzle(self, level: Difficulty) -> None:
        """Ask for a puzzle of this level, or say why this board has none."""
        if level in self._levels:
            self.flow.show(PuzzleWaitScreen(self.flow, self.rules, level))
        else:
            self.show_error(NoPuzzle(level).error)

    def view(self) -> View:
        task = _("Only one code fits the marks. Can you find it in one guess, with no hint?")
        sheet = [Button(_("Print a sheet"), _SHEET)] if self.flow.can_print else []
        sample = sample_game(Rules.named("4x5-colours"), "2521", "3344", "1212", "5155")
        menu = self.menu()._replace(picture=sample)
        return View(
            _("Puzzles"), menu, (back_button(), *sheet), title_of(self.rules), self.message or Message(task)
        )

    def press(self, key: str) -> None:
        """Ask which level to print, or treat the key as any menu does."""
        if key == _SHEET and self.flow.can_print:
            title = _("Print which level?")
            self.flow.show(Picker(self.flow, title, self._levels, _describe_level, self._open_sheet_to_print))
        else:
            super().press(key)

    def _open_sheet_to_print(self, level: Difficulty) -> None:
        self.flow.replace(
            PuzzleSheetScreen(self.flow, self.rules, level, self.flow.random.randrange(SEED_LIMIT))
        )


def _describe_level(level: Difficulty) -> tuple[str, str]:
    return level_name(level), _what_it_takes(level)


def _what_it_takes(level: Difficulty) -> str:
    return {
        Difficulty.EASY: _("Look at one guess at a time."),
        Difficulty.MEDIUM: _("Compare guesses, or add up their marks."),
        Difficulty.HARD: _("Try an idea, and see if it goes wrong."),
        Difficulty.FIENDISH: _("List the codes that fit, and test each."),
    }[level]


class PuzzleWaitScreen(Screen):
    """Waits while the coach makes a puzzle, and then starts it."""

    def __init__(self, flow: Flow, rules: Rules, level: Difficulty) -> None:
        self.flow, self._level = flow, level
        self.rules: Rules = Rules.named(rules.name)

    def on_show(self) -> None:
        """Ask the coach for a puzzle, unless it is making one or has failed to."""
        if not (self.flow.coach.is_answering(self) or self.message):
            self.flow.coach.ask(self, AskPuzzle(self.rules, self.flow.random.getrandbits(32), self._level))

    def view(self) -> View:
        waiting = self.flow.coach.is_answering(self)
        text = self.flow.coach.waiting_message(_("Making a puzzle...")).text if waiting else self.message.text
        title = puzzle_title(self._level)
        waits_for = WaitsFor.CHOICE if waiting else WaitsFor.READING
        return View(
            title, Page((text,)), (back_button(),), title_of(self.rules), waits_for=waits_for, busy=waiting
        )

    def press(self, key: str) -> None:
        """Go back on Esc, or on Enter once the coach is no longer making the puzzle."""
        if key == Key.ESC or (key == Key.ENTER and not self.flow.coach.is_answering(self)):
            self.flow.back()

    def on_answer(self, answer: Answer) -> None:
        """Start the puzzle that the coach has made, or show why it made none."""
        if isinstance(answer, NoPuzzle):
            self.message = Message(str(answer.error))
            return
        assert isinstance(answer, Puzzle)
        match = puzzle_match(self.flow, self.rules, answer)
        Referee(self.flow, match._replace(difficulty=self._level)).start()


class PuzzleSheetScreen(Screen):
    """Asks the coach for each puzzle in turn and then for its steps, and shows them all as a sheet."""

    def __init__(self, flow: Flow, rules: Rules, level: Difficulty, seed: int) -> None:
        self.flow, self._spelling, self._level = flow, Spelling(rules), level
        self.address = "puzzles", rules.name, level, seed
        self._seed = seed  # of the puzzle that is being made
        self._puzzles: list[WorkedPuzzle] = []
        self._latest_puzzle: Puzzle

    def on_show(self) -> None:
        """Ask for the next puzzle, unless the sheet is full or the coach is busy or has failed."""
        if len(self._puzzles) < _SHEET_SIZE and not (self.flow.coach.is_answering(self) or self.message):
            self.flow.coach.ask(self, AskPuzzle(self._spelling.rules, self._seed, self._level))

    def on_answer(self, answer: Answer) -> None:
        """Ask for a new puzzle's steps or, given those, add the puzzle to the sheet and ask for another."""
        match answer:
            case NoPuzzle():
                self.show_error(answer.error)
            case Puzzle(turns):
                self._latest_puzzle = answer
                self.flow.coach.ask(self, AskSteps(self._spelling, turns))
            case Explanation(steps):
                self._puzzles.append(WorkedPuzzle(*self._latest_puzzle, self._level, self._seed, steps))
                self._seed += 1
                self.on_show()
            case _:
                raise TypeError(answer)

    def view(self) -> View:
        waiting, status = self.flow.coach.is_answering(self), title_of(self._spelling.rules)
        title = _("Puzzles to print: {level}", level=level_name(self._level))
        view = View(title, Page(()), (back_button(),), status, self.message)
        if waiting:
            progress = _(
                "Making puzzle {puzzle} of {puzzles}...", puzzle=len(self._puzzles) + 1, puzzles=_SHEET_SIZE
            )
            return view._replace(message=self.flow.coach.waiting_message(progress), busy=True)
        if len(self._puzzles) < _SHEET_SIZE:
            return view
        return view._replace(
            body=Page((PuzzleSheet(self._spelling, tuple(self._puzzles)),)),
            buttons=(back_button(), Button(_("Print"), _PRINT, Weight.MAIN, prints=True)),
            message=self.message or Message(_("The answers come last, on pages of their own.")),
        )

    def press(self, key: str) -> None:
        """Go back on Esc. On Print or Enter, show a message while the front end prints the sheet."""
        if key == Key.ESC:
            self.flow.back()
        elif key in (_PRINT, Key.ENTER) and len(self._puzzles) == _SHEET_SIZE:
            # A browser inside an app may ignore the request to print, and the page is never told.
            self.message = Message(
                _("If nothing opened, print from a browser such as Chrome, not inside a chat app.")
            )
