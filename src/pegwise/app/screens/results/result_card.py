"""The result card: the screen that ends a solo game, a daily code or a challenge."""

from collections.abc import Iterator

from pegwise.app.flow.screen import CLOSE_KEYS, back_button
from pegwise.app.screens import destinations
from pegwise.app.screens.common import after_game, captions
from pegwise.app.screens.common.after_game import AGAIN_KEY, review_button
from pegwise.app.screens.common.names import ask_for_name
from pegwise.app.screens.common.sharing import outgoing_game, share_button
from pegwise.app.screens.new_games import open_daily, replay
from pegwise.app.screens.referee import MatchScreen, Phase, Referee, ToPhase
from pegwise.app.screens.results.progress_blocks import games_by_guesses_chart
from pegwise.app.screens.results.review_figures import ReviewFigures
from pegwise.app.screens.results.scores import (
    NAME_KEY,
    ScoresScreen,
    say_no_scores,
    score_table,
    why_not_in_table,
)
from pegwise.app.screens.standings import Standings
from pegwise.app.view.board import Board
from pegwise.app.view.controls import MEDALS, Button, Message, Weight
from pegwise.app.view.events import Choose, Event
from pegwise.app.view.page import Block, Outcome, Page, Section
from pegwise.app.view.pictures import picture_of
from pegwise.app.view.views import View, WaitsFor
from pegwise.coach.values.questions import Answer, AskReview
from pegwise.coach.values.reviews import KNOWN_PAR, Commentary
from pegwise.core.challenges import challenge_of
from pegwise.core.match import Origin
from pegwise.core.ranking import could_rank
from pegwise.core.rules import AMIGA, Rules
from pegwise.core.symbols import Spelling
from pegwise.wording.dates import time_until_midnight
from pegwise.wording.messages import _, ngettext
from pegwise.wording.numbers import format_decimal
from pegwise.wording.sentence import spaced

_BOARD_KEY, _TABLE_KEY, _CALENDAR_KEY, _REPLAY_KEY, _WHO_WON_KEY, _SEND_CODE_KEY = "BTYRWM"
_TODAY_KEY = "D"
_PROVED_BEST = ("classic", "bulls")  # the boards on which nobody can do better than the coach
_CHILDS_BOARD = "junior"
_GUESSES_FOR_A_STAR = (3, 5)  # a win earns one star, and another for being within each of these


class ResultCardScreen(MatchScreen):
    """Shows a game's result at once, and fills in each guess's verdict as the coach sends them."""

    takes_links = True

    def __init__(self, referee: Referee) -> None:
        super().__init__(referee)
        self._review: Commentary | None = None  # as far as it has got
        self._par = KNOWN_PAR.get(self.rules.name)
        self._countdown = ""
        self._is_for_a_child = self.rules.name == _CHILDS_BOARD

    def on_show(self) -> None:
        """Load the score table, the streak and the player's record, and note whether a review is needed."""
        store, usual, is_over = self.flow.store, Rules.named(self.rules.name), self.match.game.over
        self._scores, self._streaks = store.score_table(usual), store.streaks()
        self._record = store.record(usual, self.match.players[0])
        is_reviewed = self._review and self._review.is_finished
        self._wants_review = is_over and not (self._is_for_a_child or is_reviewed)
        self._has_friends_results = is_over and bool(
            Standings(store).others_at(challenge_of(self.referee.last_game))
        )
        # A name may have been given since the game began.
        self.referee.match = store.match(self.referee.id) or self.match

    def tick(self) -> bool:
        """Ask for the review if needed, and update the countdown. Return whether anything changed."""
        # This isn't done in `on_show`, as a script that passes straight through shouldn't start the coach.
        if is_asking := self._wants_review:
            self._wants_review = False
            self.flow.coach.ask(self, AskReview(Spelling(self.rules), self.match.game.turns))
        shown, self._countdown = self._countdown, self._countdown_text()
        return is_asking or shown != self._countdown

    def on_answer(self, answer: Answer) -> None:
        """Keep the review so far, and save it once it is finished."""
        assert isinstance(answer, Commentary)
        self._review, self._par = answer, KNOWN_PAR.get(self.rules.name, answer.review.par)
        if answer.is_finished:
            self.flow.store.save_review(self.referee.last_game, answer.summary)

    def view(self) -> View:
        page = Page(tuple(filter(None, self._page_blocks())))
        links = *self._buttons_behind_rows(), *page.links, *self._place_link(), *self._name_link()
        in_body = {link.key: link for link in links}.values()
        return View(
            captions.heading(self.match, self.flow.today()),
            page,
            (back_button(), *in_body, *self._main_buttons()),
            captions.subheading(self.match),
            self.message,
            WaitsFor.OPTIONAL_CHOICE,
            click_goes_on=self._shows_score_table,
            busy=self.flow.coach.is_answering(self),
            printed_lines=tuple(link.label for link in self._place_link()),
        )

    @property
    def _table_row(self) -> int | None:
        """This game's row in the score table, from 0, if it has one."""
        return next((row for row, line in enumerate(self._scores) if line.match_id == self.referee.id), None)

    @property
    def _is_challenge(self) -> bool:
        return self.match.origin in (Origin.CHALLENGE, Origin.CHALLENGE_REPLAY)

    @property
    def _leads_to_today(self) -> bool:
        """Whether this was an earlier day's own daily game, and today's is still to be finished."""
        if self.match.origin is not Origin.DAILY or self.match.day == self.flow.today():
            return False
        todays = self.flow.store.todays_daily(self.rules).match
        return not (todays and todays.over)

    @property
    def _shows_score_table(self) -> bool:
        """Whether the card includes the score table, as it does after an Amiga game, won or lost."""
        return self.rules == AMIGA and not (self.match.day or self._is_challenge)

    def _page_blocks(self) -> Iterator[Block]:
        yield self._outcome()
        if self._shows_score_table:
            # A narrow screen shows only the medals and this game's line.
            see_all = [_link(_("See all"), _TABLE_KEY)] if len(self._scores) > MEDALS else []
            yield Section(_("Score table"), (*self._name_link(), *see_all))
            lit = () if self._table_row is None else (self._table_row,)
            yield score_table(self._scores)._replace(highlighted=lit)
            yield self._why_unranked() if self._scores or self.match.game.won else say_no_scores()
        if self.match.game.turns:
            yield self._picture()
        if self.match.day:
            yield from self._daily_blocks()
        if not (self._shows_score_table or self._is_for_a_child):
            yield from self._record_blocks()

    def _outcome(self) -> Outcome:
        game, used = self.match.game, len(self.match.game.turns)
        if not game.over:
            return Outcome("", _("Given up"), _("The code stays hidden, so you can still replay it."))
        code = Spelling(game.rules).write(game.secret)
        if not game.won:
            return Outcome(code, _("Not this time"), _("That was the code. Better luck next time!"))
        if self._is_for_a_child:
            stars = 1 + sum(used <= most for most in _GUESSES_FOR_A_STAR)
            remark = ngettext("In one guess", "In {count} guesses", used)
            return Outcome(code, _("You did it!"), remark, is_won=True, stars=stars)
        # Translators: The count is of guesses, and you may add that word.
        cracked = ngettext("Cracked in {count}!", "Cracked in {count}!", used)
        remark = spaced(_("With hints.") if self.match.hinted else "", self._say_best_average())
        return Outcome(code, spaced(after_game.praise_for(game), cracked), remark, is_won=True)

    def _say_best_average(self) -> str:
        if self._par is None:
            return ""
        if self.rules.name in _PROVED_BEST:
            return _("Perfect play averages {guesses} guesses.", guesses=format_decimal(self._par, 1))
        return _("Expert play averages {guesses} guesses.", guesses=format_decimal(self._par, 1))

    def _picture(self) -> Board:
        """Return the game's rows, each with its verdict once it has one. The costliest guess is lit."""
        game, spelling, review = self.match.game, Spelling(self.rules), self._review
        board = picture_of(spelling, game.turns)
        if game.over and not self._is_for_a_child:
            board = board._replace(clickable_columns=tuple(range(len(game.turns))), is_judged=True)
        if not review:
            return board
        costliest = review.costliest_turn if review.is_finished else None
        return board._replace(
            verdicts=tuple(critique.verdict for critique in review.critiques),
            codes_left=ReviewFigures(spelling, game.secret, review).row_labels(),
            chosen_column=costliest and costliest - 1,
        )

    def _daily_blocks(self) -> Iterator[Block]:
        streak, best = self._streaks
        # Translators: This counts the days in a row on which the daily code was cracked.
        title = ngettext("1 day running", "{count} days running", streak) if streak else _("Daily codes")
        yield Section(title, (_link(_("Past days"), _CALENDAR_KEY),))
        # Translators: The count is of days, and you may add that word.
        longest = ngettext("Your best streak is {count}.", "Your best streak is {count}.", best)
        yield spaced(longest if best else "", self._countdown_text())

    def _record_blocks(self) -> Iterator[Block]:
        """Yield the chart of the player's games if this one is in it, or else how good its guesses were."""
        match, record = self.match, self._record
        if not match.game.over:
            return
        if record and record.played and could_rank(match, 0):
            title = ngettext("First game on this board", "Your {count} games", record.played)
            if record.played == 1 and record.unranked:
                title = _("Your first ranked game")
            yield Section(title, tuple(self._place_link()))
            yield games_by_guesses_chart(record, match.game)._replace(label=_("How many guesses you needed"))
        else:
            judgement, link = self._say_good_guesses(), review_button()._replace(weight=Weight.IN_BODY)
            yield Section(judgement or _("This game"), (link,), is_placeholder=not judgement)
        yield self._why_unranked()

    def _say_good_guesses(self) -> str:
        if not (self._review and self._review.is_finished):
            return _("The coach is thinking...") if self.flow.coach.is_answering(self) else ""
        used = len(self._review.critiques)
        return _("Good guesses: {good} of {guesses}", good=used - len(self._review.mistakes), guesses=used)

    def _why_unranked(self) -> str:
        """Return why a won game has no place in the table, where that needs saying."""
        is_worth_saying = self.match.game.won and self.match.origin is not Origin.CHALLENGE
        return why_not_in_table(self.match) if is_worth_saying and self._table_row is None else ""

    def _countdown_text(self) -> str:
        """Return how long it is until the next daily code, or nothing unless this game was today's."""
        is_todays = self.match.day == self.flow.today()
        return _("Next code in {time}.", time=time_until_midnight(self.flow.now())) if is_todays else ""

    def _buttons_behind_rows(self) -> Iterator[Button]:
        """Yield the buttons that stand in for the picture of the game, where it can't be clicked."""
        if self.match.game.over:
            yield _link(_("Review your guesses"), review_button().key)
            yield _link(_("The board"), _BOARD_KEY)

    def _place_link(self) -> Iterator[Button]:
        if self._table_row is not None:
            # Translators: This is a rank in the score table, such as 1 for the best score.
            yield _link(_("Place {place} in the table", place=self._table_row + 1), _TABLE_KEY)

    def _name_link(self) -> Iterator[Button]:
        """Yield the link that sets the name, if the name will be seen in the table."""
        if self.referee.offers_name and self._table_row is not None:
            yield _link(_("Change name") if self.match.players[0].name else _("Add your name"), NAME_KEY)

    def _main_buttons(self) -> Iterator[Button]:
        """Yield the rest of the buttons. Sharing comes first for a daily code or a challenge."""
        match = self.match
        if self._has_friends_results:
            yield Button(_("Who won?"), _WHO_WON_KEY)
        if match.day or self._is_challenge:
            # Translators: This button plays the same code again. "Play again" and "Again" give a new code.
            yield Button(_("Replay"), _REPLAY_KEY, Weight.LINK if match.game.over else Weight.PLAIN)
        if self._is_challenge:
            onward = Button(_("Send a code"), _SEND_CODE_KEY)
        elif self._leads_to_today:
            onward = Button(_("Today's code"), _TODAY_KEY)
        elif match.day:  # beside Replay, "again" could mean either
            onward = Button(_("New game"), AGAIN_KEY)
        else:
            onward = Button(_("Again") if self._is_for_a_child else _("Play again"), AGAIN_KEY)
        if not match.game.over:
            yield onward._replace(weight=Weight.MAIN)
            return
        share = outgoing_game(self.flow, self.referee.last_game).button()
        if match.origin is Origin.CHALLENGE:
            yield from (onward, share._replace(label=_("Send your result"), weight=Weight.MAIN))
        elif match.origin is Origin.DAILY and onward.key != _TODAY_KEY:
            yield from (onward, share._replace(weight=Weight.MAIN))
        else:
            yield share._replace(weight=Weight.LINK if self._is_for_a_child else Weight.PLAIN)
            yield onward._replace(weight=Weight.MAIN)

    def handle(self, event: Event) -> None:
        """Open the review at a guess that was clicked, and handle other events as usual."""
        if isinstance(event, Choose) and event.index in self._picture().clickable_columns:
            self.flow.show(destinations.ToReview(self.referee.last_game, event.index))
        else:
            super().handle(event)

    def press(self, key: str) -> None:
        """Go back on Enter or Esc, or act on the key of one of the card's buttons."""
        self.message = Message()
        offered = {button.key for button in self.view().buttons}
        if key in CLOSE_KEYS and self.opened_by:
            self.flow.back()
        elif key in CLOSE_KEYS:
            self.flow.leave_game()
        elif key == AGAIN_KEY or (key in (review_button().key, share_button().key) and key in offered):
            after_game.press_after_game_button(self.flow, self.referee.last_game, key)
        elif key in offered:
            self._press_own_button(key)

    def _press_own_button(self, key: str) -> None:
        """Act on the key of a button that only the result card has."""
        if key == _BOARD_KEY:
            self.flow.show(ToPhase(self.referee, Phase.LOOKING_BACK))
        elif key == _TABLE_KEY:
            self.flow.show(ScoresScreen(self.flow, self.rules, lit_match=self.referee.id))
        elif key == _SEND_CODE_KEY:
            self.flow.show(destinations.ToCodeForFriend(self.rules))
        elif key == _CALENDAR_KEY:
            self.flow.show(destinations.ToCalendar(self.rules))
        elif key == _TODAY_KEY:
            open_daily(self.flow, self.rules)
        elif key == _REPLAY_KEY:
            replay(self.flow, self.match)
        elif key == NAME_KEY:
            ask_for_name(self.flow, self.match.players[0])
        elif key == _WHO_WON_KEY:
            self.flow.show(destinations.ToComparison(challenge_of(self.referee.last_game)))


def _link(label: str, key: str) -> Button:
    return Button(label, key, Weight.IN_BODY)
