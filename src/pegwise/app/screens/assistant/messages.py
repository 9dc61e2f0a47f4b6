"""The assistant's instructions, its opening message, and its summary of what is known."""

from pegwise.app.flow.entry.notes import notes_in_words
from pegwise.app.view.controls import Button, Message, Weight
from pegwise.app.view.events import HINT_KEY, Key
from pegwise.app.view.page import Pairs
from pegwise.core.notebook import Notebook
from pegwise.core.symbols import Spelling
from pegwise.engine.values import Suggestion
from pegwise.wording.english import capitalise, first_to_fit, format_count
from pegwise.wording.sentence import spaced

_LONGEST_SUMMARY = 260  # characters; the rest is on the board anyway
WHY = Button("Why", "=", Weight.FOLLOW_UP)
OPENING = Message("Give the first guess played on the other board, and then its marks.")
INSTRUCTIONS = (
    "Give each guess from the other board, and the marks that it got. The assistant says what they prove, "
    "and suggests a guess if you ask. If no code fits them, it finds the slip. "
    "It keeps the game when you leave.",
    Pairs(
        (
            (Key.ENTER, "give the marks of the guess in the column"),
            (HINT_KEY, "put the best guess in the column"),
            (WHY.key, "the reasoning so far, step by step"),
            (f"{Key.CORRECT}, {Key.REMOVE}", "correct or remove an earlier turn"),
            (Key.CHANGE, "those, paste a written game, or begin another"),
        ),
        typed_rows=(
            ("A guess, then 1 2", "that guess got 1 exact, 2 misplaced"),
            (HINT_KEY, "suggest a guess; its marks alone are then enough"),
            (WHY.key, "the reasoning so far, step by step"),
            (":correct, :remove", "change an earlier turn"),
            (":change", "those, or begin another game"),
        ),
        touch_rows=(
            ("Enter marks", "give the marks of the guess that you have placed"),
            ("Suggest", "place the best guess"),
            ("Why", "the reasoning so far, step by step"),
            ("Change", "correct a turn, paste a written game, or begin another"),
        ),
    ),
)


def known_facts_message(spelling: Spelling, best: Suggestion, known: Notebook) -> Message:
    """Return a message that says how many codes fit, and as many of the proven facts as there is room for."""
    left = f"{capitalise(format_count(best.remaining, best.remaining_is_exact))} codes fit."
    facts = (notes_in_words(spelling, known, crosses=crosses) for crosses in (True, False))
    return Message(first_to_fit(_LONGEST_SUMMARY, *(spaced(left, text) for text in facts), left))
