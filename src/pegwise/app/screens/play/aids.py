"""The two aids that settings can switch on: the count of codes left, and a warning. Each counts as a hint."""

from pegwise.app.screens.referee import Referee
from pegwise.coach.values.questions import Answer, AskCount
from pegwise.core.mark_names import say_why_ruled_out
from pegwise.core.marking import ruled_out_by
from pegwise.core.match import Origin
from pegwise.core.symbols import Spelling
from pegwise.engine.values import Count
from pegwise.wording.messages import _, ngettext
from pegwise.wording.numbers import format_count
from pegwise.wording.sentence import spaced


class Aids:
    """Runs one game's aids. It asks the coach itself, so the screen doesn't seem to wait for a hint."""

    def __init__(self, referee: Referee) -> None:
        self._referee, self._flow = referee, referee.flow
        self._turns_when_asked = 0
        self._counts: dict[int, Count] = {}  # by the number of turns

    @property
    def _is_active(self) -> bool:
        """Whether counting codes or warning is switched on and applies: mid-game, and never in a puzzle."""
        match, settings = self._referee.match, self._flow.settings
        is_on = settings.counts_codes or settings.warns
        return is_on and match.playing and bool(match.game.turns) and match.origin is not Origin.PUZZLE

    def update(self) -> None:
        """Mark the game as hinted if counts or warnings are on, and ask the coach how many codes are left."""
        referee, coach = self._referee, self._flow.coach
        if not (self._is_active and self._mark_as_hinted()):
            return
        turns = referee.match.game.turns
        if self._flow.settings.counts_codes and len(turns) not in self._counts and not coach.asker:
            self._turns_when_asked = len(turns)
            coach.ask(self, AskCount(referee.match.rules, turns))

    def _mark_as_hinted(self) -> bool:
        """Save that the player has had help. Return False if the game has moved on elsewhere instead."""
        match = self._referee.match
        return match.cracker in match.hinted or self._referee.try_to_save(match.with_cracker_hinted())

    def on_answer(self, answer: Answer) -> None:
        """Keep the coach's count of the codes left."""
        assert isinstance(answer, Count)
        self._counts[self._turns_when_asked] = answer

    def show_error(self, error: Exception) -> None:
        self._flow.alert = str(error)

    @property
    def codes_left_text(self) -> str:
        """Text such as `12 codes left`, or nothing if the codes haven't been counted for this turn."""
        count = self._counts.get(len(self._referee.match.game.turns))
        if not count:
            return ""
        # Translators: The slot holds a number, or a rough one such as "about 3,400".
        return ngettext("{codes} code left", "{codes} codes left", count.codes, codes=format_count(*count))

    def warning_for(self, guess: str) -> str:
        """Return why the guess can't be the code, or nothing if it can be or warnings are off."""
        match = self._referee.match
        is_wanted = self._is_active and self._flow.settings.warns
        if not is_wanted or (number := ruled_out_by(match.game.turns, guess)) is None:
            return ""
        why = say_why_ruled_out(Spelling(match.rules), match.game.turns, number, guess)
        return spaced(why, _("Your guess can't win, but it may still tell you something."))
