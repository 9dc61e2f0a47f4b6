"""The screen that shows the score table."""

from collections.abc import Iterator, Sequence

from pegwise.app.flow.dialogs import confirm
from pegwise.app.flow.flow import Flow
from pegwise.app.flow.menus import Picker
from pegwise.app.flow.screen import ARROW_STEPS, CLOSE_KEYS, Screen, back_button, back_link, continue_button
from pegwise.app.screens.common.after_game import after_game_buttons, press_after_game_button
from pegwise.app.screens.common.names import ask_for_name
from pegwise.app.screens.referee import Referee
from pegwise.app.view.controls import Button, Column, Message, Table, Tone, Weight
from pegwise.app.view.events import Event, Key, Press
from pegwise.app.view.views import View, WaitsFor
from pegwise.coach.values.cards import join_under_heading
from pegwise.core.match import Match, Origin
from pegwise.core.players import Player
from pegwise.core.ranking import TABLE_SIZE, Score, could_rank
from pegwise.core.rules import Rules, has_custom_limit, is_letter_board
from pegwise.core.titles import title_of
from pegwise.wording.dates import short_date
from pegwise.wording.messages import _, pgettext
from pegwise.wording.numbers import format_decimal
from pegwise.wording.sentence import spaced

NAME_KEY, _REMOVE_KEY = "N", "X"


def say_no_scores() -> str:
    return _("No scores yet. Crack a code without a hint to be the first.")


def score_table(scores: Sequence[Score]) -> Table:
    rows = []
    for place, score in enumerate(scores, 1):
        name, average = score.player.label, format_decimal(score.average)
        rows.append((str(place), name, average, str(score.games), short_date(score.day)))
    columns = (
        # Translators: This heads the column of ranks. All five headings must fit across a phone.
        Column(_("Place"), numeric=True),
        Column(_("Name")),
        Column(_("Score"), numeric=True),
        Column(_("Games"), numeric=True),
        Column(_("Date")),
    )
    return Table(columns, tuple(rows), vacant=TABLE_SIZE - len(scores), has_places=True)


def latest_table_screen(flow: Flow, usual: Rules) -> Screen:
    """Return the table of the board of the last game finished, or the `usual` board's if there is none."""
    latest = flow.store.past_games(1)
    return ScoresScreen(flow, Rules.named(latest[0].board) if latest else usual)


def _board_order(rules: Rules) -> tuple[int, int, str]:
    """Return a sort key that puts the letter boards last and by size, and the others first and by name."""
    return (rules.holes, len(rules.symbols), rules.name) if is_letter_board(rules) else (0, 0, rules.name)


def why_not_in_table(match: Match) -> str:
    """Return a sentence that says why this match's winner has no line in the score table."""
    people = [player for player in match.winners if not match.is_computer(player)]
    if not people:
        return _("Only people enter the table.")
    if any(could_rank(match, player) for player in people):
        return _("No place in the table this time.")
    if match.hinted.intersection(people):
        return _("A game with a hint isn't ranked.")
    if has_custom_limit(match.rules):
        return _("A game with a changed guess limit isn't ranked.")
    if match.origin is Origin.CHALLENGE_REPLAY:
        return _("A replay isn't ranked, and can't be sent as a result.")
    if match.origin is Origin.DAILY_REPLAY:
        return _("Only the first attempt, on the day itself, is ranked.")
    if match.is_replay:
        return _("This game was finished first on another device, so it isn't ranked.")
    return _("A game with a given code isn't ranked.")


class ScoresScreen(Screen):
    """Shows one board's scores at a time. It lights the lines of the match `after`, or of `lit_match`."""

    def __init__(self, flow: Flow, rules: Rules, after: Referee | None = None, lit_match: str = "") -> None:
        self.flow = flow
        self.rules: Rules = Rules.named(rules.name)
        self._first_board, self._lit_match = self.rules, after.id if after else lit_match
        self._after, self.address = after, after.address if after else ()

    def events_to_restore(self) -> list[Event]:
        steps = self._board_index(self.rules) - self._board_index(self._first_board)
        return [Press(Key.RIGHT)] * (steps % len(self._boards))

    def _board_index(self, rules: Rules) -> int:
        """Return this board's index among the boards that can be shown, or 0 if it is no longer there."""
        return self._boards.index(rules) if rules in self._boards else 0

    @property
    def _new_rows(self) -> tuple[int, ...]:
        """The indices of the table's rows that the match just played has earned."""
        return tuple(row for row, score in enumerate(self._scores) if score.match_id == self._lit_match)

    @property
    def _lacks_name(self) -> bool:
        """Whether whoever is playing is in this table with no name."""
        player = self.flow.store.player
        return not player.name and any(score.player == player for score in self._scores)

    def on_show(self) -> None:
        """Load the scores of the board in view, and the list of boards that have scores."""
        self._scores = self.flow.store.score_table(self.rules)
        self._boards = sorted(self.flow.store.boards_with_scores() | {self._first_board}, key=_board_order)

    def view(self) -> View:
        if self._after:  # there is room only for what comes next, but the other keys still work
            buttons = back_link(), *after_game_buttons(self.flow, self._after.last_game), continue_button()
            waits_for = WaitsFor.OPTIONAL_CHOICE
        else:
            choices = [*self._table_buttons()]
            buttons = back_button(), *choices, continue_button()._replace(weight=Weight.IN_BODY)
            waits_for = WaitsFor.CHOICE if choices else WaitsFor.READING
        return View(
            _("Score table"),
            score_table(self._scores)._replace(highlighted=self._new_rows),
            buttons,
            title_of(self.rules),
            self.message or self._default_message(),
            waits_for,
            click_goes_on=True,
        )

    def _table_buttons(self) -> Iterator[Button]:
        if len(self._boards) > 1:
            yield Button(pgettext("board", "Previous"), Key.LEFT)
            yield Button(_("Next board"), Key.RIGHT)
        if self._scores:
            yield Button(_("Remove a line"), _REMOVE_KEY, Weight.LINK)
        if self._lacks_name:
            yield Button(_("Add your name"), NAME_KEY)

    def _default_message(self) -> Message:
        """Return the places that the match earned, or why it earned none, or that the table is empty."""
        if self._after and (rows := self._new_rows):
            places = (_place_sentence(self._scores[row].player, row + 1) for row in rows)
            return Message(spaced(*places), Tone.GOOD)
        if self._after and self.rules == self._first_board:
            return Message(why_not_in_table(self._after.match))
        return Message("" if self._scores else say_no_scores())

    def press(self, key: str) -> None:
        """Go back, change board on Left or Right, offer to remove a score, or else review or play again."""
        self.message = Message()
        if key in CLOSE_KEYS:
            self.flow.back()
        elif key in (Key.LEFT, Key.RIGHT):
            index = self._board_index(self.rules)
            self.rules = self._boards[(index + ARROW_STEPS[key]) % len(self._boards)]
            self.on_show()
        elif key in (_REMOVE_KEY, Key.DELETE) and self._scores:
            title = _("Remove which line?")
            self.flow.show(Picker(self.flow, title, self._scores, _describe_score, self._ask_to_remove))
        elif key == NAME_KEY and self._lacks_name:
            ask_for_name(self.flow, self.flow.store.player)
        elif self._after:
            press_after_game_button(self.flow, self._after.last_game, key)

    def _ask_to_remove(self, score: Score) -> None:
        """Close the list of lines, and ask before removing this score from the table."""

        def remove_score() -> None:
            self.flow.store.remove_score(score)
            self._after = None
            self.on_show()

        self.flow.back()
        text = join_under_heading(", ".join(_describe_score(score)), _("This can't be undone."))
        confirm(self.flow, _("Remove this line?"), text, (_("Remove"), _("Keep it")), remove_score)


def _place_sentence(player: Player, place: int) -> str:
    if player.is_you:
        # Translators: This is a rank in the score table, such as 1 for the best score.
        return _("You are in place {place}.", place=place)
    # Translators: Start with {name}, which may be "Your friend".
    return _("{name} is in place {place}.", name=player.label, place=place)


def _describe_score(score: Score) -> tuple[str, str]:
    return score.player.label, _(
        "{score} on {date}", score=format_decimal(score.average), date=short_date(score.day)
    )
