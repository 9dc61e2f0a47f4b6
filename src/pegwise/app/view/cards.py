"""How a card of a hint, lesson or review is shown: its words as the message, and its proof on the board."""

from collections.abc import Iterable

from pegwise.app.view.board import Board
from pegwise.app.view.controls import Message, Tone
from pegwise.app.view.proofs import badge_of, bracket_of, key_entry, known_code, say_signs
from pegwise.coach.values.cards import Card
from pegwise.core.facts import Fact
from pegwise.core.rules import Rules
from pegwise.wording.sentence import spaced


def card_message(rules: Rules, card: Card, tone: Tone = Tone.HINT) -> Message:
    """Return a card as a screen's message, with a key to its badges, and its signs in words."""
    badges = sorted({badge_of(sign) for sign in card.signs if not sign.is_bracket})
    # A sign over a whole guess only repeats the guess's marks, which the reason gives.
    signs = (sign for sign in card.signs if len(sign.holes) < rules.holes)
    shown = spaced(*say_signs(rules, signs), card.shown)
    key = tuple(map(key_entry, badges))
    return Message(
        card.reason, tone, card.heading, shown, card.earlier, card.picture, key, card.picture_words
    )


def with_card(board: Board, card: Card, proved: Iterable[Fact] = ()) -> Board:
    """Return the board with a card's lit rows and signs, and in the code's row what is known by then.

    `proved` is what earlier cards have shown.
    """
    rules, lit = board.spelling.rules, tuple(turn - 1 for turn in card.turns)
    on_pegs = [sign for sign in card.signs if not sign.is_bracket]
    return board._replace(
        lit_columns=lit,
        dimmed_columns=tuple(column for column in range(len(board.turns)) if lit and column not in lit),
        lit_pegs=frozenset((turn - 1, hole - 1) for turn, hole in card.rings),
        badges={(sign.turn - 1, hole - 1): badge_of(sign) for sign in on_pegs for hole in sign.holes},
        brackets={sign.turn - 1: bracket_of(rules, sign) for sign in card.signs if sign.is_bracket},
        known=known_code(rules, [*proved, *card.premises, *card.facts], card.supposed),
    )
