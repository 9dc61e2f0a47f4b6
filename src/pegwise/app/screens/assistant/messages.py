"""The assistant's instructions, and its summary of what is known."""

from pegwise.app.flow.entry.notes import notes_in_words
from pegwise.app.view.controls import Message
from pegwise.app.view.events import HINT_KEY, Key, key_label
from pegwise.app.view.page import Block, Pairs
from pegwise.core.notebook import Notebook
from pegwise.core.symbols import Spelling
from pegwise.engine.values import Suggestion
from pegwise.wording.messages import _, ngettext
from pegwise.wording.numbers import format_count
from pegwise.wording.sentence import first_to_fit

_LONGEST_SUMMARY = 260  # characters; the rest is on the board anyway
REASONING_KEY = "="


def instructions() -> tuple[Block, ...]:
    reasoning = _("see what the marks prove, step by step")
    keys = (
        (key_label(Key.ENTER), _("give the marks for the guess that you have placed")),
        (HINT_KEY, _("place the best guess")),
        (REASONING_KEY, reasoning),
        (f"{Key.CORRECT}, {Key.REMOVE}", _("correct or remove an earlier turn")),
        (Key.CHANGE, _("correct a turn, paste a written game, or begin a new game")),
    )
    typed = (
        # Translators: This is what to type: a guess, and then the digits 1 and 2 as its marks.
        (_("A guess, then 1 2"), _("that guess has one peg in the right hole, and two in wrong holes")),
        (HINT_KEY, _("suggest a guess; if you play it, type only its marks")),
        (REASONING_KEY, reasoning),
        (":correct, :remove", _("correct or remove an earlier turn")),
        (":change", _("correct a turn, paste a written game, or begin a new game")),
    )
    touched = (
        (_("Enter marks"), _("give the marks for the guess that you have placed")),
        (_("Suggest"), _("place the best guess")),
        (_("Why"), reasoning),
        (_("Change"), _("correct a turn, paste a written game, or begin a new game")),
    )
    text = _(
        "The assistant helps with a game on another board. Give it each guess, and the marks that the guess "
        "earned. It says what the marks prove, and suggests a guess if you ask. If no code fits the marks, "
        "it looks for the mistake. Your game is kept when you leave."
    )
    return text, Pairs(keys, typed, touched)


def known_facts_message(spelling: Spelling, best: Suggestion, known: Notebook) -> Message:
    """Return a message on how many codes fit. The board draws the proven facts, which a listener hears."""
    codes = format_count(best.remaining, best.remaining_is_exact)
    left = ngettext(
        "The marks leave {codes} code.", "The marks leave {codes} codes.", best.remaining, codes=codes
    )
    facts = (notes_in_words(spelling, known, crosses=crosses) for crosses in (True, False))
    return Message(left, shown=first_to_fit(_LONGEST_SUMMARY, *facts, ""))
