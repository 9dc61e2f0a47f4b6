"""Hints during a game: asking for one, and reading the earlier ones again."""

from collections.abc import Callable, Iterable

from pegwise.advice.cards import Card
from pegwise.advice.hints import Hint, HintKind
from pegwise.core.match import Match, Origin
from pegwise.core.notebook import Note
from pegwise.core.symbols import Spelling
from pegwise.flow.flow import Flow
from pegwise.screens.walkthrough import Remark, Walkthrough
from pegwise.view.controls import Button, Weight
from pegwise.view.events import HINT, HINT_OF_A_GUESS

ASK = Button("Hint", HINT)
ASK_FOR_GUESS = Button("A guess", HINT_OF_A_GUESS, Weight.FOLLOW_UP)
GIVE_UP = Button("Give up", HINT_OF_A_GUESS, Weight.FOLLOW_UP)
NOTE_IT = Button("Note it", "+", Weight.FOLLOW_UP)
REREAD = Button("Past hints", "=", Weight.FOLLOW_UP)


def latest_hint(match: Match) -> Hint | None:
    """It stands until the next guess."""
    return match.hints[-1] if match.hints and match.hints[-1].played == len(match.game.turns) else None


def told_facts(match: Match) -> list[Hint]:
    return [hint for hint in match.hints if hint.kind is HintKind.FACT]


def cost(match: Match) -> str:
    """What the first hint would lose a player who could still be ranked."""
    if len(match.players) > 1:
        return "A hint leaves you out of the table for this match."
    if match.origin is Origin.DAILY:
        return "A hint leaves this game unranked, and it won't count for your streak."
    return "A hint leaves this game unranked."


def keys(match: Match) -> list[str]:
    """Those that work even when their buttons aren't shown."""
    return [ASK_FOR_GUESS.key, REREAD.key] if told_facts(match) else [ASK_FOR_GUESS.key]


def follow_ups(match: Match) -> list[Button]:
    hint, buttons = latest_hint(match), []
    if hint and not match.notebook.notes.issuperset(hint.notes):
        buttons.append(NOTE_IT)
    if any(fact is not hint for fact in told_facts(match)):
        buttons.append(REREAD)
    if match.origin is Origin.PUZZLE:
        buttons.append(GIVE_UP)
    elif hint and hint.kind is not HintKind.GUESS:
        buttons.append(
            ASK_FOR_GUESS._replace(label="Show it") if hint.kind is HintKind.OFFER else ASK_FOR_GUESS
        )
    return buttons


class PastHints(Walkthrough):
    other_buttons = (NOTE_IT._replace(label="Note them all"),)

    def __init__(self, flow: Flow, match: Match, write: Callable[[Iterable[Note]], None]) -> None:
        remarks = [Remark(Card("", hint.text, hint.turns), hint.notes) for hint in told_facts(match)]
        super().__init__(flow, "Past hints", Spelling(match.rules), match.game.turns, remarks)
        self._write = write

    def press(self, key: str) -> None:
        if key == NOTE_IT.key:
            self.flow.back()
            self._write(note for remark in self.remarks for note in remark.notes)
        else:
            super().press(key)
