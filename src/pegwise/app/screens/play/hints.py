"""Hints on screen: their buttons, what they cost, showing the latest, and reading earlier ones again."""

from collections.abc import Callable, Iterable, Iterator

from pegwise.app.flow.flow import Flow
from pegwise.app.screens.common.puzzle_captions import could_count_as_solved
from pegwise.app.screens.common.walkthrough import WalkthroughScreen, why_buttons
from pegwise.app.view.board import Board
from pegwise.app.view.cards import with_card
from pegwise.app.view.controls import Button, Weight
from pegwise.app.view.draft import Draft
from pegwise.app.view.events import GUESS_HINT_KEY, HINT_KEY, NEXT_CARD_KEY, Event, Press
from pegwise.coach.values.cards import Card
from pegwise.coach.values.hints import Hint, HintKind, hints_given
from pegwise.core.facts import CountFact, Fact
from pegwise.core.marking import Turns
from pegwise.core.match import Match, Origin
from pegwise.core.notebook import Note
from pegwise.core.ranking import could_rank
from pegwise.core.symbols import Spelling
from pegwise.wording.messages import _, ngettext, pgettext

PREVIOUS_KEY, NOTE_KEY, REREAD_KEY = "[", "+", "="
_MOST_BUTTONS = 3  # under a card, so that they fit in one row on a phone


def _follow_up(label: str, key: str) -> Button:
    return Button(label, key, Weight.FOLLOW_UP)


def latest_hint(match: Match) -> Hint | None:
    """Return the last hint, unless a guess has been played since it was given."""
    hints = hints_given(match)
    return hints[-1] if hints and hints[-1].played == len(match.game.turns) else None


def fact_hints(match: Match) -> list[Hint]:
    """Return the hints of this game that gave a fact, and not only a nudge or a guess."""
    return [hint for hint in hints_given(match) if hint.kind is HintKind.FACT]


def cost_warning(match: Match) -> str:
    """Return a sentence on what a hint would cost the player, or nothing if there is nothing to lose."""
    if match.origin is Origin.PUZZLE:
        return _("A puzzle with a hint doesn't count as solved.") if could_count_as_solved(match) else ""
    if match.origin is Origin.CHALLENGE and not match.hinted:
        return _('If you take a hint, your result will say "{label}".', label=_("with hints"))
    if not could_rank(match, match.cracker):
        return ""
    if len(match.players) > 1:
        return _("If you take a hint, your score in this match doesn't enter the score table.")
    if match.origin is Origin.DAILY:
        return _("A game with a hint doesn't enter the score table, or count for your streak.")
    return _("A game with a hint doesn't enter the score table.")


def warning_buttons() -> list[Button]:
    """Return the two answers to the warning of what a hint would cost."""
    return [_follow_up(_("Not now"), PREVIOUS_KEY), _follow_up(_("Give me a hint"), NEXT_CARD_KEY)]


def hint_keys(match: Match) -> list[str]:
    """Return the hint keys that work even when their buttons aren't shown."""
    turning = [NEXT_CARD_KEY, PREVIOUS_KEY] if latest_hint(match) else []
    return [GUESS_HINT_KEY, *turning, *([REREAD_KEY] if fact_hints(match) else [])]


class HintDisplay:
    """Shows the latest hint a card at a time, and keeps what the hints have proved in the code's row."""

    def __init__(self, match: Match, draft: Draft) -> None:
        self._hint, self._draft, self._card_index = latest_hint(match), draft, 0
        self._earlier_hints = hints_given(match)[: -1 if self._hint else None]

    @property
    def card(self) -> Card | None:
        """The card that is in view, or None if there is no hint."""
        return self._hint.cards[self._card_index] if self._hint else None

    @property
    def seen(self) -> list[Card]:
        """The cards of this game's proofs that come before the card in view."""
        proofs = (hint for hint in self._earlier_hints if hint.facts_told)
        cards = [card for hint in proofs for card in (*hint.background, *hint.cards)]
        if self._hint:
            cards += *self._hint.background, *self._hint.cards[: self._card_index]
        return cards

    @property
    def _has_more_cards(self) -> bool:
        return self._hint is not None and self._card_index < len(self._hint.cards) - 1

    def decorate(self, board: Board, *, has_card: bool) -> Board:
        """Return the board with the hint's highlights. Once the draft is changed, no row stays dimmed."""
        board = with_card(board, (has_card and self.card) or Card(""), self._proved(board.turns))
        return board if board.draft == self._draft.holes else board._replace(dimmed_columns=())

    def _proved(self, turns: Turns) -> Iterator[Fact]:
        """Yield what the player has been shown so far and, once there are hints, what no marks rule out."""
        current = self._hint.cards[: self._card_index] if self._hint else ()
        for card in (*(card for hint in self._earlier_hints for card in hint.cards), *current):
            yield from (*card.premises, *card.facts)
        if self._hint or self._earlier_hints:
            yield from (CountFact(symbol, 0, 0) for guess, mark in turns if not any(mark) for symbol in guess)

    def turn_card(self, key: str, draft: Draft) -> bool:
        """Go to the next or the previous card if the key asks for that, and return whether it did."""
        if key in (NEXT_CARD_KEY, HINT_KEY) and self._has_more_cards:
            self._card_index += 1
        elif key == PREVIOUS_KEY and self._hint:
            self._card_index = max(self._card_index - 1, 0)
        else:
            return False
        self._draft = draft
        return True

    def events_to_restore(self, draft: Draft, edits: list[Event]) -> list[Event]:
        """Return the `edits` that enter the draft, and the keys that turn to this card.

        Turning dims the other rows, even on the first card, and editing ends that, so the order matters.
        """
        keys = [PREVIOUS_KEY, *[NEXT_CARD_KEY] * self._card_index] if self._hint else []
        turning = map(Press, keys)
        return [*edits, *turning] if draft.holes == self._draft.holes else [*turning, *edits]

    def follow_up_buttons(self, match: Match) -> list[Button]:
        """Return the few most useful buttons to go with the card. The main one comes last."""
        hint, card, buttons = self._hint, self.card, list[Button]()
        if hint and hint.kind is HintKind.GUESS:
            return []
        if any(earlier != hint for earlier in fact_hints(match)):
            buttons.append(_follow_up(_("Past hints"), REREAD_KEY))
        if match.origin is Origin.PUZZLE:
            buttons.append(_follow_up(_("Give up"), GUESS_HINT_KEY))
        elif hint:
            buttons.append(_follow_up(_("Suggest a guess"), GUESS_HINT_KEY))
        if not (hint and card):
            return buttons
        back = [_follow_up(pgettext("previous card", "Back"), PREVIOUS_KEY)] if self._card_index else []
        why = why_buttons(Spelling(match.rules), card, self.seen)
        if self._has_more_cards:
            left = len(hint.cards) - 1 - self._card_index
            # Translators: This button turns to a hint's next card. The count is of the cards still to come.
            label = ngettext("Next ({count} more)", "Next ({count} more)", left)
            return [*back, *why, _follow_up(label, NEXT_CARD_KEY)]
        return [*buttons, *back, *why, *self._onward_buttons(hint, match)][-_MOST_BUTTONS:]

    def _onward_buttons(self, hint: Hint, match: Match) -> list[Button]:
        """Return the button, if any, that goes on from a hint's last card."""
        if hint.kind is HintKind.NUDGE and hint.facts:
            return [_follow_up(_("Show me why"), NEXT_CARD_KEY)]
        if new := [note for note in hint.notes if note not in match.notebook.notes]:
            return [_follow_up(_label_for_noting(hint, new), NOTE_KEY)]
        return [_follow_up(_("Next step"), NEXT_CARD_KEY)] if hint.kind is HintKind.FACT else []


def _label_for_noting(hint: Hint, notes: list[Note]) -> str:
    """Return what the button that writes a hint's new notes says. Only a whole symbol shows crossed out."""
    if hint.wrong_note:
        return _("Correct my note")
    if any(note.is_in for note in notes) or all(note.hole for note in notes):
        return _("Add to my notes")
    # Translators: This short button crosses out one peg, or several, in the player's notes.
    return ngettext("Cross it out", "Cross them out", sum(not note.hole for note in notes))


class PastHintsScreen(WalkthroughScreen):
    """Goes through the facts that this game's hints gave, and offers to note them all."""

    def __init__(self, flow: Flow, match: Match, add_notes: Callable[[Iterable[Note]], None]) -> None:
        self._hints, self._add_notes = fact_hints(match), add_notes
        cards = [card for hint in self._hints for card in hint.cards]
        background = [card for hint in self._hints for card in hint.background]
        super().__init__(
            flow, _("Past hints"), Spelling(match.rules), match.game.turns, cards, seen=background
        )
        self.other_buttons = (_follow_up(_("Add all to my notes"), NOTE_KEY),)

    def press(self, key: str) -> None:
        """Close and copy every hint's notes to the notebook on that button's key, or else turn the cards."""
        if key == NOTE_KEY:
            self.flow.back()
            self._add_notes(note for hint in self._hints for note in hint.notes)
        else:
            super().press(key)
