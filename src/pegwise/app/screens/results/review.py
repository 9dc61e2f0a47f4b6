"""The review of a finished game: a verdict on each guess, and a card about one of them."""

from dataclasses import replace
from functools import cached_property

from pegwise.app.flow.flow import Flow
from pegwise.app.flow.screen import ARROW_STEPS, CLOSE_KEYS, Screen, back_button
from pegwise.app.screens.common.share_text import share_lines
from pegwise.app.screens.common.sharing import outgoing_game, share_button
from pegwise.app.screens.common.walkthrough import WalkthroughScreen, cards_of_steps
from pegwise.app.screens.destinations import ToExercise
from pegwise.app.screens.results.review_figures import ReviewFigures, label_codes_left
from pegwise.app.view.board import Board
from pegwise.app.view.cards import card_message, with_card
from pegwise.app.view.controls import Button, Entry, Message, Tone, Weight
from pegwise.app.view.events import HINT_KEY, Choose, Event, Key, Press
from pegwise.app.view.page import Block, Heading, Page, Pairs
from pegwise.app.view.pictures import read_only_board
from pegwise.app.view.views import View, WaitsFor
from pegwise.coach.values.cards import Card
from pegwise.coach.values.questions import Answer, AskReview
from pegwise.coach.values.reviews import Commentary, Critique, Verdict, lift_limit_if_exceeded
from pegwise.core.marking import Turns, ends_in_win, is_win
from pegwise.core.match import PlayedGame
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling
from pegwise.engine.values import Count
from pegwise.wording.messages import _, ngettext
from pegwise.wording.sentence import spaced

_TRY_KEY, _FIGURES_KEY = "T", "F"


def _instructions() -> tuple[Block, ...]:
    return (
        Heading(_("Reading a review")),
        _(
            "The coach judges each guess by what you knew when you made it. Lucky marks don't make a guess "
            "better. Choose a guess to read about it. After a weak guess, "
            "you can try again or see a better one."
        ),
        Pairs(
            (
                (
                    label_codes_left(Count(12, True)),
                    _("After this guess, 12 codes still fitted all the marks. Fewer is better."),
                ),
                (Verdict.BEST.label, _("The coach knows no guess that is clearly better.")),
                (Verdict.GOOD.label, _("This guess is nearly as good as the best.")),
                (Verdict.INACCURATE.label, _("Another guess would have helped a bit more.")),
                (Verdict.MISTAKE.label, _("Another guess would have helped a lot more.")),
                (Verdict.WASTED.label, _("This guess hardly helped at all.")),
            )
        ),
    )


def last_game_entry(flow: Flow) -> Entry | None:
    """Return the menu's entry for reviewing the last game, or None if no game has been finished."""
    if not flow.store.has_finished_game():
        return None
    return Entry("V", _("Review last game"), _("See how good each guess was."))


def last_game_review_screen(flow: Flow) -> Screen | None:
    last = flow.store.last_finished_game()
    return review_screen(flow, last) if last else None


def review_screen(flow: Flow, played: PlayedGame, guess: int | None = None) -> Screen:
    return ReviewScreen(flow, Spelling(played.game.rules), played.game.turns, played, guess)


class ReviewScreen(Screen):
    """Reviews a game's guesses, counted from 0. With no `played`, the game can't be saved or shared."""

    def __init__(
        self,
        flow: Flow,
        spelling: Spelling,
        turns: Turns,
        played: PlayedGame | None = None,
        guess: int | None = None,
    ) -> None:
        self.flow, self.own_instructions = flow, _instructions()
        self._spelling, self._turns, self._played = lift_limit_if_exceeded(spelling, turns), turns, played
        self.rules: Rules = self._spelling.rules
        winning_guess = turns[-1].guess if ends_in_win(turns) else ""
        self._secret = played.game.secret if played else winning_guess
        self._commentary: Commentary | None = None
        self._index = guess  # of the chosen guess; None until a choice or the review's end
        self._improved_turns: set[int] = set()  # from 1: the player has since found a better guess for each

    @property
    def _finished_commentary(self) -> Commentary | None:
        return self._commentary if self._commentary and self._commentary.is_finished else None

    @property
    def _critiques(self) -> tuple[Critique, ...]:
        return self._commentary.critiques if self._commentary else ()

    @property
    def _figures(self) -> ReviewFigures | None:
        return self._commentary and ReviewFigures(self._spelling, self._secret, self._commentary)

    @cached_property
    def _guesser_name(self) -> str:
        """The name of whoever made the guesses, or "" if the review can say "you"."""
        if not (played := self._played):
            return ""
        guesser = played.match.players[played.player]
        return played.name if guesser == self.flow.store.player else guesser.label

    @property
    def _chosen_critique(self) -> Critique | None:
        """The chosen guess's critique, once the coach has got that far."""
        index, critiques = self._index, self._critiques
        return critiques[index] if index is not None and index < len(critiques) else None

    def on_show(self) -> None:
        """Ask the coach for the review, unless it is finished or on its way."""
        if not (self._finished_commentary or self.flow.coach.is_answering(self)):
            self.flow.coach.ask(self, AskReview(self._spelling, self._turns, self._guesser_name))

    def on_answer(self, answer: Answer) -> None:
        """Keep the review so far. Once it is finished, save it and choose the costliest guess."""
        assert isinstance(answer, Commentary)
        self._commentary = answer
        if answer.is_finished:
            self._save_review()
            if self._index is None:
                self._index = (answer.costliest_turn or len(self._turns)) - 1

    def _save_review(self) -> None:
        """Save a finished review, noting which mistakes the player has put right, now or before."""
        if self._finished_commentary and self._played:
            summary = self._finished_commentary.summary.with_practised_turns(self._improved_turns)
            self.flow.store.save_review(self._played, summary)
            self._improved_turns.update(self.flow.store.practised_turns(self._played))

    def view(self) -> View:
        waiting, card = self.flow.coach.is_answering(self), self._chosen_card()
        if card and self._chosen_critique:
            message = card_message(
                self.rules, card, Tone.GOOD if self._chosen_critique.is_sound else Tone.HINT
            )
        elif waiting:
            progress = _(
                "Looking at guess {guess} of {guesses}...",
                guess=len(self._critiques) + 1,
                guesses=len(self._turns),
            )
            message = self.flow.coach.waiting_message(progress)
        else:
            message = Message()
        return View(
            _("Review"),
            self._board(card),
            self._buttons(),
            self._summary(),
            self.message or message,
            WaitsFor.OPTIONAL_CHOICE,
            busy=waiting,
            printed_lines=self._printed_lines(),
        )

    def _chosen_card(self) -> Card | None:
        """Return the card about the chosen guess, or None if the coach hasn't judged that guess yet."""
        if not (critique := self._chosen_critique) or self._index is None:
            return None
        card = critique.winning_card if is_win(self._turns[self._index]) else critique.card
        if self._index + 1 in self._improved_turns:
            card = card._replace(reason=spaced(card.reason, _("You have since found a better guess.")))
        # Translators: The verdict is one word, such as "good" or "mistake".
        verdict = _(
            "The verdict on *guess {guess}*: {verdict}.",
            guess=self._index + 1,
            verdict=critique.verdict.label,
        )
        return card._replace(shown=spaced(card.shown, verdict))

    def _board(self, card: Card | None) -> Board:
        """Return the board with each guess's verdict and codes left, and with the card's proof."""
        board = read_only_board(self._spelling, self._turns, self._secret)._replace(
            columns=len(self._turns),
            clickable_columns=tuple(range(len(self._turns))),
            verdicts=tuple(critique.verdict for critique in self._critiques),
            is_judged=True,
            codes_left=self._figures.row_labels() if self._figures else (),
            chosen_column=self._index,
            game="review",
        )
        if not card:
            return board
        # Every verdict stays readable, so no row is dimmed. A supposed code takes the real one's place.
        return with_card(board, card)._replace(dimmed_columns=(), code="" if card.supposed else board.code)

    def _buttons(self) -> tuple[Button, ...]:
        critique, number, buttons = self._chosen_critique, (self._index or 0) + 1, [back_button()]
        if critique and not critique.is_sound and number not in self._improved_turns:
            buttons.append(Button(_("Try guess {guess} again", guess=number), _TRY_KEY, Weight.FOLLOW_UP))
        if critique and critique.better_card:
            buttons.append(Button(_("Show a better guess"), HINT_KEY, Weight.FOLLOW_UP))
        if self._played:
            buttons.append(outgoing_game(self.flow, self._played).button()._replace(weight=Weight.LINK))
        # One button leads through the game. Any guess can also be chosen on the board.
        is_at_end = number == len(self._turns)
        return (
            *buttons,
            Button(_("Codes left"), _FIGURES_KEY),
            Button(_("Previous guess"), Key.LEFT, Weight.IN_BODY),
            *([] if is_at_end else [Button(_("Next guess"), Key.RIGHT, Weight.MAIN)]),
            Button(_("Finish"), Key.ENTER, Weight.MAIN if is_at_end else Weight.IN_BODY),
        )

    def _summary(self) -> str:
        """Return a finished review's status line, such as `Cracked in 5. Good guesses: 3`."""
        if not self._finished_commentary:
            return ""
        used, good = len(self._turns), sum(critique.is_sound for critique in self._critiques)
        if ends_in_win(self._turns):
            # Translators: In these three the count is of guesses. They share a short status line.
            summary = ngettext("Cracked in {count}.", "Cracked in {count}.", used)
        elif used >= self.rules.guess_limit:
            summary = ngettext("Not cracked in {count}.", "Not cracked in {count}.", used)
        else:
            summary = ngettext("Unfinished after {count}.", "Unfinished after {count}.", used)
        summary = spaced(summary, _("Good guesses: {good}", good=good))
        return " · ".join(filter(None, [self._guesser_name, summary]))

    def _printed_lines(self) -> tuple[str, ...]:
        """Return the whole finished review and the text for sharing, as lines for plain mode to print."""
        if not (self._finished_commentary and self._figures):
            return ()
        result = share_lines(self.flow, self._played) if self._played else ()
        return *self._figures.lines(is_report=False), *result

    def events_to_restore(self) -> list[Event]:
        return [] if self._index is None else [Choose(self._index)]

    def handle(self, event: Event) -> None:
        """Select the guess that was clicked, and handle other events as usual."""
        self.message = Message()
        if isinstance(event, Choose):
            self._choose_guess(event.index)
        else:
            super().handle(event)

    def press(self, key: str) -> None:
        """Go back, select a guess with the arrows, or open its figures, a second try or a better guess."""
        critique, index = self._chosen_critique, self._index or 0
        if key in CLOSE_KEYS:
            self.flow.back()
        elif key in ARROW_STEPS:
            self._choose_guess(index + ARROW_STEPS[key])
        elif key == share_button().key and self._played:
            outgoing_game(self.flow, self._played).press()
        elif key == _FIGURES_KEY and self._figures:
            self.flow.show(_FiguresScreen(self.flow, self._figures, index if critique else 0))
        elif key == _TRY_KEY and critique and not critique.is_sound:
            self._try_again(index)
        elif key == HINT_KEY and critique and critique.better_card:
            self.flow.show(_BetterGuessScreen(self.flow, self._spelling, self._turns[: index + 1], critique))

    def _choose_guess(self, index: int) -> None:
        self._index = max(0, min(index, len(self._turns) - 1))

    def _try_again(self, index: int) -> None:
        """Open an exercise in which the player looks for a better guess than this one."""

        def save_as_improved() -> None:
            self._improved_turns.add(index + 1)
            self._save_review()

        # Translators: This is the title of a second try at the guess with this number.
        guess, title = self._turns[index].guess, _("Guess {guess} again", guess=index + 1)
        task = _(
            "Find a better guess than {guess}. Pretend that you don't know the code, and use only the marks.",
            guess=self._spelling.write(guess),
        )
        exercise = ToExercise(
            self._spelling, self._turns[:index], title, task, self.flow.back, save_as_improved
        )
        self.flow.show(replace(exercise, guess_to_beat=guess, leave_label=_("Back to the review")))


class _BetterGuessScreen(WalkthroughScreen):
    """Draws a better guess next to the last of the turns, and then proves any fact that the turn missed."""

    def __init__(self, flow: Flow, spelling: Spelling, turns: Turns, critique: Critique) -> None:
        proof = [critique.proof_opening, *cards_of_steps(critique.steps)] if critique.proof_opening else []
        cards = [card for card in (critique.better_card, *proof) if card]
        super().__init__(flow, _("Instead of guess {guess}", guess=len(turns)), spelling, turns, cards)
        self._better = critique.appraisal.best

    def board(self) -> Board:
        """Return the card's board. The better guess is on it only while the card is about that guess."""
        board = super().board()
        played = len(board.turns)
        board = board._replace(columns=max(board.columns, played + 1))
        if self.index:
            return board
        return board._replace(
            draft=tuple(self._better),
            draft_column=played,
            # Translators: This short word stands beside a better guess on the board.
            draft_caption=_("better"),
            lit_columns=(played - 1,),
        )


class _FiguresScreen(Screen):
    """Shows the review's figures for one guess at a time."""

    def __init__(self, flow: Flow, figures: ReviewFigures, index: int) -> None:
        self.flow, self._figures = flow, figures
        self._index = self._first_index = index

    def events_to_restore(self) -> list[Event]:
        moved = self._index - self._first_index
        return [Press(Key.RIGHT if moved > 0 else Key.LEFT)] * abs(moved)

    def view(self) -> View:
        verdict = self._figures.commentary.critiques[self._index].verdict
        status = _("Guess {guess}: {verdict}", guess=self._index + 1, verdict=verdict.label)
        page = Page(tuple(self._figures.page(self._index)))
        last = len(self._figures.commentary.critiques) - 1
        earlier = Button(_("Previous guess"), Key.LEFT, is_ready=self._index > 0)
        later = Button(_("Next guess"), Key.RIGHT, is_ready=self._index < last)
        return View(_("Codes left"), page, (earlier, later, back_button()), status)

    def press(self, key: str) -> None:
        """Go back on Enter or Esc, or turn to the previous or the next guess's figures."""
        if key in CLOSE_KEYS:
            self.flow.back()
        elif key in (Key.LEFT, Key.RIGHT):
            last = len(self._figures.commentary.critiques) - 1
            self._index = max(0, min(self._index + ARROW_STEPS[key], last))
