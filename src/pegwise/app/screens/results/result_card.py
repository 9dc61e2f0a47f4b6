"""The result card: the screen that ends a solo game, a daily code or a challenge."""

from collections.abc import Iterator

from pegwise.app.flow.forms import FormScreen, name_field
from pegwise.app.flow.screen import BACK, CLOSE_KEYS
from pegwise.app.screens import destinations
from pegwise.app.screens.common import after_game, captions
from pegwise.app.screens.common.after_game import PLAY_AGAIN, REVIEW
from pegwise.app.screens.common.sharing import SHARE, outgoing_game
from pegwise.app.screens.new_games import replay
from pegwise.app.screens.referee import MatchScreen, Phase, Referee, ToPhase
from pegwise.app.screens.results.progress_blocks import games_by_guesses_chart
from pegwise.app.screens.results.scores import score_table, why_not_in_table
from pegwise.app.screens.standings import Standings
from pegwise.app.view.controls import Button, Message, Weight
from pegwise.app.view.page import Block, Figures, Outcome, Page
from pegwise.app.view.views import View, WaitsFor
from pegwise.coach.values.questions import Answer, AskReview
from pegwise.coach.values.reviews import KNOWN_PAR, Commentary
from pegwise.core.challenges import challenge_of
from pegwise.core.match import Match, Origin
from pegwise.core.ranking import could_rank
from pegwise.core.rules import AMIGA, NAMED, Rules
from pegwise.core.symbols import Spelling
from pegwise.core.titles import title_of
from pegwise.wording.dates import time_until_midnight
from pegwise.wording.english import capitalise, number_word, ordinal
from pegwise.wording.messages import _

_BOARD = Button("The board", "B")
_NEW_GAME = PLAY_AGAIN._replace(label="New game")  # beside Replay, "again" could mean either
_REPLAY = Button("Replay", "R", Weight.FOLLOW_UP)
_CALENDAR = Button("Past days", "Y", Weight.FOLLOW_UP)
_NAME_KEY, _WHO_WON_KEY, _SEND_CODE_KEY = "N", "W", "M"


class ResultCardScreen(MatchScreen):
    """Shows a game's result at once, and fills in the review's figures as the coach sends them."""

    takes_links = True

    def __init__(self, referee: Referee) -> None:
        super().__init__(referee)
        self._review: Commentary | None = None  # only once it is finished
        self._par = KNOWN_PAR.get(self.rules.name)
        self._countdown = ""

    def on_show(self) -> None:
        """Load the score table, the streak and the player's record, and note whether a review is needed."""
        store, usual = self.flow.store, Rules.named(self.rules.name)
        self._scores, self._streaks = store.score_table(usual), store.streaks()
        self._record = store.record(usual, self.match.players[0])
        self._wants_review = self.match.game.over and not self._review
        self._has_friends_results = self.match.game.over and bool(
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
        """Take par from the review so far, and keep and save the review once it is finished."""
        assert isinstance(answer, Commentary)
        self._par = KNOWN_PAR.get(self.rules.name, answer.review.par)
        if answer.is_finished:
            self._review = answer
            self.flow.store.save_review(self.referee.last_game, answer.summary)

    def view(self) -> View:
        return View(
            captions.heading(self.match, self.flow.today()),
            Page(tuple(filter(None, self._page_blocks()))),
            (BACK, *self._follow_up_buttons(), *self._main_buttons()),
            captions.subheading(self.match),
            self.message,
            WaitsFor.OPTIONAL_CHOICE,
            click_goes_on=self._shows_score_table,
            busy=self.flow.coach.is_answering(self),
        )

    @property
    def _table_row(self) -> int | None:
        """This game's row in the score table, from 0, if it has one."""
        return next((row for row, line in enumerate(self._scores) if line.match_id == self.referee.id), None)

    @property
    def _is_challenge(self) -> bool:
        return self.match.origin in (Origin.CHALLENGE, Origin.CHALLENGE_REPLAY)

    @property
    def _enters_record(self) -> bool:
        """Whether games of this kind count in the player's statistics: those with a random or daily code."""
        return self.match.origin in (Origin.DRAWN, Origin.DAILY)

    @property
    def _shows_score_table(self) -> bool:
        """Whether the card includes the score table, as it does after an Amiga game, won or lost."""
        return self.rules == AMIGA and not (self.match.day or self._is_challenge)

    def _page_blocks(self) -> Iterator[Block]:
        match = self.match
        yield _outcome_of(match, self._par)
        yield Figures(tuple(self._figures()))
        if self._shows_score_table:
            lit = () if self._table_row is None else (self._table_row,)
            yield score_table(self._scores)._replace(highlighted=lit)
        if self._record and self._record.played and self._enters_record:
            counted = match.game if match.game.over and could_rank(match, 0) else None
            yield games_by_guesses_chart(self._record, counted)
        yield " ".join(filter(None, [self._ranking_text(), self._countdown_text()]))

    def _figures(self) -> Iterator[tuple[str, str]]:
        """Yield each number on the card with its label: streaks or totals, then the count of good guesses."""
        (streak, best_streak), record = self._streaks, self._record
        if self.match.day or (best_streak and self._enters_record):
            yield str(streak), "day running" if streak == 1 else "days running"
            yield str(best_streak), "best streak"
        elif record and record.played and self._enters_record:
            yield f"{record.played:,}", "played"
            yield f"{record.won:,}", "cracked"
        if self._review:
            guesses = len(self._review.critiques)
            yield f"{guesses - len(self._review.mistakes)} of {guesses}", "good guesses"
        elif self.match.game.over:
            yield "", "good guesses"  # the number comes when the review is finished

    def _ranking_text(self) -> str:
        """Return a sentence on the game's place in the table, or on why a won game has none."""
        if self._table_row is not None:
            whose = f"the {title_of(self.rules)}" if self.rules.name in NAMED else "this board's"
            return f"{ordinal(self._table_row + 1)} in {whose} table."
        is_worth_saying = self.match.game.won and self.match.origin is not Origin.CHALLENGE
        return why_not_in_table(self.match) if is_worth_saying else ""

    def _countdown_text(self) -> str:
        """Return how long it is until the next daily code, or nothing unless this game was today's."""
        is_todays = self.match.day == self.flow.today()
        return f"Next code in {time_until_midnight(self.flow.now())}." if is_todays else ""

    def _follow_up_buttons(self) -> Iterator[Button]:
        """Yield the buttons for the review, the name, the calendar and a replay, where each applies."""
        if self.match.game.over:
            costliest = self._review.costliest_turn if self._review else None
            label = f"Guess {costliest} cost you most: see why" if costliest else "Review your guesses"
            yield REVIEW._replace(label=label, weight=Weight.FOLLOW_UP)
        if self._has_friends_results:
            yield Button(_("Who won?"), _WHO_WON_KEY, Weight.FOLLOW_UP)
        if self._offers_name:
            label = "Change name" if self.match.players[0].name else "Add your name"
            yield Button(label, _NAME_KEY, Weight.FOLLOW_UP)
        if self.match.day:
            yield _CALENDAR
        if self.match.day or self._is_challenge:
            yield _REPLAY

    @property
    def _offers_name(self) -> bool:
        """Whether to offer to set the name: only if it will be seen in the table."""
        return self.referee.offers_name and self._table_row is not None

    def _main_buttons(self) -> tuple[Button, ...]:
        """Return the button for another game and, unless this was given up, for the board and sharing."""
        again = _NEW_GAME if self.match.day else PLAY_AGAIN
        next_game = Button(_("Send a code"), _SEND_CODE_KEY) if self._is_challenge else again
        if not self.match.game.over:
            return (next_game._replace(weight=Weight.MAIN),)
        is_answer = self.match.origin is Origin.CHALLENGE
        share = SHARE._replace(label=_("Send your result")) if is_answer else SHARE
        return (
            _BOARD,
            next_game,
            outgoing_game(self.flow, self.referee.last_game).button(share)._replace(weight=Weight.MAIN),
        )

    def press(self, key: str) -> None:
        """Go back on Enter or Esc, or act on the key of one of the card's buttons."""
        self.message = Message()
        offered = {button.key for button in self.view().buttons}
        if key in CLOSE_KEYS:
            self.flow.back()
        elif key == PLAY_AGAIN.key or (key in (REVIEW.key, SHARE.key) and key in offered):
            after_game.press_after_game_button(self.flow, self.referee.last_game, key)
        elif key in offered:
            self._press_own_button(key)

    def _press_own_button(self, key: str) -> None:
        """Act on the key of a button that only the result card has."""
        if key == _BOARD.key:
            self.flow.show(ToPhase(self.referee, Phase.LOOKING_BACK))
        elif key == _SEND_CODE_KEY:
            self.flow.show(destinations.ToCodeForFriend(self.rules))
        elif key == _CALENDAR.key:
            self.flow.show(destinations.ToCalendar(self.rules))
        elif key == _REPLAY.key:
            replay(self.flow, self.match)
        elif key == _NAME_KEY:
            fields = [name_field("Name", self.match.players[0].name)]
            form = FormScreen(self.flow, "Your name", fields, self._rename_player, action="Save", over=self)
            self.flow.show(form)
        elif key == _WHO_WON_KEY:
            self.flow.show(destinations.ToComparison(challenge_of(self.referee.last_game)))

    def _rename_player(self, name: str) -> None:
        """Change the name of this game's player, and close the name's form."""
        self.flow.store.rename(self.match.players[0], name)
        self.flow.back()


def _outcome_of(match: Match, par: float | None) -> Outcome:
    """Return the result card's headline block: how the game ended, its code, and how it compares with par."""
    game = match.game
    if not game.over:
        return Outcome("", "Given up", "The code stays hidden, so you can still replay it.")
    code = Spelling(game.rules).write(game.secret)
    if not game.won:
        return Outcome(code, "Not this time", "That was the code. The next one could be yours.")
    headline = f"{after_game.praise_for(game)} Cracked in {len(game.turns)}!".lstrip()
    helped = "With hints. " if match.hinted else ""
    return Outcome(code, headline, (helped + _compare_with_par(par, len(game.turns))).rstrip(), is_won=True)


def _compare_with_par(par: float | None, used: int) -> str:
    """Return a sentence that compares the guesses `used` with par, or nothing if par isn't known."""
    if par is None:
        return ""
    over = round(used - par)
    verdict = "Better than" if used < par else "Close to"
    if over > 0:
        verdict = f"{capitalise(number_word(over))} over"
    return f"{verdict} par: the best play averages {par:.1f}."
