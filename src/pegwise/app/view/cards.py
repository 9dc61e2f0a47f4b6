"""How a card of a hint, lesson or review is shown: its words as the message, and its proof on the board."""

from pegwise.app.view.board import Board
from pegwise.app.view.controls import Message, Tone
from pegwise.coach.values.cards import Card


def card_message(card: Card, tone: Tone = Tone.HINT) -> Message:
    """Return the card's heading and reason as a screen's message."""
    return Message(card.reason, tone, card.heading, card.shown)


def with_card(board: Board, card: Card) -> Board:
    """Return the board with a hint card's highlights, ticks, crosses and faint suggested pegs on it.

    A board that has no draft gets an empty one, if the card has faint pegs to put there.
    """
    lit, played = tuple(turn - 1 for turn in card.turns), len(board.turns)
    if card.ghosts and board.draft_column is None:
        empty = ("",) * board.spelling.rules.holes
        board = board._replace(draft=empty, draft_column=played, columns=max(board.columns, played + 1))
    return board._replace(
        lit_columns=lit,
        dimmed_columns=tuple(column for column in range(played) if lit and column not in lit),
        lit_pegs=frozenset((turn - 1, hole - 1) for turn, hole in card.rings),
        signs={(turn - 1, hole - 1): sign for turn, hole, sign in card.signs},
        ghosts={hole - 1: symbol for hole, symbol in card.ghosts},
        is_supposing=card.is_supposing,
    )
