"""The instructions, written for the board that the player is on."""

from pegwise.app.flow.entry.editor import erase_button
from pegwise.app.flow.entry.notes import GRID_KEY, NOTES_KEY
from pegwise.app.flow.flow import Flow
from pegwise.app.flow.screen import StaticScreen, back_button
from pegwise.app.view.board import EXACT_ROW, MISPLACED_ROW, Board
from pegwise.app.view.events import BOARD_COMMAND, GUESS_HINT_KEY, HINT_KEY, WHY_KEY, Key, key_label
from pegwise.app.view.page import Block, Heading, Pairs, SignKey
from pegwise.app.view.proofs import Badge, BadgeKind, bracket_of, key_entry
from pegwise.coach.values.cards import MarkKind, Sign
from pegwise.core.mark_names import say_mark
from pegwise.core.marking import Turn, earnings, mark
from pegwise.core.rules import BLANK, Rules, has_blanks, symbol_range
from pegwise.core.rules_in_words import say_codes_allowed, say_how_marks_are_earned
from pegwise.core.symbols import Spelling
from pegwise.core.titles import title_of
from pegwise.wording.messages import _, ngettext, pgettext
from pegwise.wording.sentence import spaced


def _rules_text(rules: Rules) -> str:
    """Return the paragraph that says what the player must find on this board, and in how many guesses."""
    return spaced(
        ngettext(
            "Find the hidden code in {count} guess.",
            "Find the hidden code in {count} guesses or fewer.",
            rules.guess_limit,
        ),
        say_codes_allowed(rules, symbol_range(rules)),
        _guess_rule(rules),
        _("The {key} is a blank, which counts as one more colour.", key=BLANK) if has_blanks(rules) else "",
    )


def _guess_rule(rules: Rules) -> str:
    """Return a sentence on whether a guess may repeat a peg, on a board where the code may not."""
    if rules.repeats:
        return ""
    return _("A guess may repeat a peg.") if rules.guess_repeats else _("A guess can't repeat a peg either.")


def _marks_text(rules: Rules) -> str:
    """Return the paragraph that says how marks are earned, and how this board shows them."""
    # Translators: The slots hold the letters O and X, which head two rows of counts.
    counts = _(
        "The board counts the exact marks at {exact}, and the misplaced marks at {misplaced}.",
        exact=EXACT_ROW,
        misplaced=MISPLACED_ROW,
    )
    return spaced(say_how_marks_are_earned(rules), "" if rules.colours else counts)


def worked_example(rules: Rules) -> tuple[str, Board, Pairs]:
    """Return a code and some marked guesses, with repeats if allowed, since those confuse new players."""
    spelling, symbols, rest = Spelling(rules), rules.symbols, rules.holes - 3
    if not rules.leading_zero:
        symbols = symbols[1:] + symbols[0]
    a, b = symbols[0], symbols[1]
    one, other = spelling.say(a), spelling.say(b)
    only_one = _("The code has only one {peg}, so the {peg} in *hole 2* earns nothing.", peg=one)
    if rules.repeats and rules.holes > 2:
        code, filler = a + b + b + symbols[min(2, len(symbols) - 1)] * rest, symbols[3:4] or a
        end = filler * rest
        explanations = {
            a + a + b + end: only_one,
            b + a + a + end: _(
                "The code has only one {peg}, so a second {peg} in the guess earns nothing.", peg=one
            ),
            b + b + a + end: _(
                "The code repeats {peg}, so both {peg} pegs of the guess earn a mark.", peg=other
            ),
        }
    else:
        code = symbols[: rules.holes]
        explanations = {
            b + a + code[2:]: _(
                "The {peg} and the {other_peg} have swapped holes.", peg=one, other_peg=other
            ),
            (symbols[1:] + a)[: rules.holes]: _("No peg is in the right hole."),
        }
        if rules.guess_repeats:
            explanations[a + a + code[2:]] = only_one
    turns = tuple(Turn(guess, mark(code, guess)) for guess in explanations)
    earned = tuple(earnings(code, guess) for guess in explanations)
    rows = tuple(
        (spelling.write(guess), spaced(_("This guess earns {marks}.", marks=say_mark(rules, marks)), why))
        for (guess, marks), why in zip(turns, explanations.values(), strict=True)
    )
    board = Board(spelling, turns, len(turns), code=code, earned=earned)
    return _("For example, if the code is {code}:", code=spelling.write(code)), board, Pairs(rows)


def _controls_section(rules: Rules) -> tuple[Block, ...]:
    # Translators: These and the like say what a key, a command or a tap does, in a table of controls.
    play = _("play the guess; empty holes are blanks") if has_blanks(rules) else _("play the guess")
    hint, why = _("get a hint; again for more"), _("show why a hint's earlier fact is true")
    suggest, leave = _("suggest a guess"), _("leave the game, and keep it or abort it")
    copy = _("fill the empty holes from the last guess, or from the guess being explained")
    keys = (
        (symbol_range(rules), _("fill the hole at the cursor")),
        (f"{key_label(Key.UP)}, {key_label(Key.DOWN)}", _("move the cursor")),
        (pgettext("key", "Space") + ", " + key_label(Key.BACKSPACE), _("empty a hole")),
        (key_label(Key.LEFT), copy),
        (key_label(Key.RIGHT), _("explain the last guess's marks; again for earlier guesses")),
        (key_label(Key.ENTER), play),
        (HINT_KEY, hint),
        (WHY_KEY, why),
        (GUESS_HINT_KEY, suggest),
        (key_label(Key.ESC), leave),
        (f"{Key.HELP}, " + pgettext("key", "Ctrl-I"), _("show these instructions")),
        (key_label(Key.QUIT), _("quit, and keep the game")),
        # Translators: "Click" is a noun here. It stands in the column of keys.
        (_("Click"), _("place a peg; on the Amiga board, click the peg and then a hole")),
        (erase_button().label, _("take a peg out; so does a right click")),
    )
    typed = (
        (_("A guess"), _("type its pegs on one line")),
        (HINT_KEY, hint),
        (WHY_KEY, why),
        (GUESS_HINT_KEY, suggest),
        (BOARD_COMMAND, _("show the guesses so far")),
        (":marks 2", _("explain the marks of guess 2")),
        (":leave", leave),
        (Key.ABORT, _("abort the game, with no question")),
        (":quit", _("quit, and keep the game")),
    )
    touched = (
        (_("Tap a peg below"), _("fill the next empty hole")),
        (_("Tap a hole"), _("take its peg out, and fill that hole next")),
        (_("Tap a played peg"), _("place a peg like it; or drag any peg to a hole")),
        (_("Tap some marks"), _("see what they mean")),
        (_("Copy"), copy),
        (_("Done"), play),
        (_("Hint"), hint),
    )
    return Heading(_("Controls")), Pairs(keys, typed, touched)


def _notebook_section(rules: Rules) -> tuple[Block, ...]:
    key, peg = rules.symbols[1], Spelling(rules).say(rules.symbols[1])
    switch, grid = _("switch between pegs and notes"), _("show every hole's notes at once")
    tap = _("cross the peg out; again, note that the code has it; again, take the note back")
    hole = _("make notes on that hole; a peg that belongs there fills each new guess")
    keys = (
        (NOTES_KEY, switch),
        (_("A peg"), tap),
        (_("{key}, or a hole", key=key_label(Key.DOWN)), hole),
        (GRID_KEY, grid),
    )
    typed = (
        (f":out {key}, :in {key}", _("note that {peg} isn't in the code, or that it is", peg=peg)),
        (f":out {key} in 2", _("note that *hole 2* isn't {peg}", peg=peg)),
        (f":hold {key} in 2", _("note that *hole 2* is {peg}. Type any note again to take it back", peg=peg)),
        # Translators: Keep ":notes clear" as it is, since the player types it.
        (":notes", _("read your notes; :notes clear empties the notebook")),
    )
    touched = ((_("Notes"), switch), (_("Tap a peg below"), tap), (_("Tap a hole"), hole), (_("Grid"), grid))
    text = _(
        "Write down what you know. Notes never change your score. "
        "They are checked only when you ask for a hint, which tells you if a note is wrong."
    )
    return Heading(_("The notebook")), text, Pairs(keys, typed, touched)


def _scoring_section(rules: Rules) -> tuple[Block, ...]:
    text = _(
        "Your score is the number of guesses that you used, or {lost} if you ran out. "
        "In a match, the player with the lowest total wins. The ten best averages enter the score table.",
        lost=rules.guess_limit + 1,
    )
    return Heading(_("Scores")), text


def _coach_section(rules: Rules) -> tuple[Block, ...]:
    """Return the paragraphs on hints and reviews, and the key to the signs that they put on the board."""
    signs = SignKey(
        tuple(key_entry(Badge(kind)) for kind in BadgeKind),
        bracket_of(rules, Sign(1, (1, 2, 3), MarkKind.EXACT, 1)),
        # Translators: This explains a bracket that is drawn over several pegs.
        _("the marks tell you how many of these pegs, but not which"),
        is_lettered=not rules.colours,
    )
    return (
        Heading(_("The coach")),
        _(
            'A hint first tells you where to look. Choose "{why_button}" to see the reason. The coach gives '
            'you a guess only if you choose "{guess_button}". '
            "A game with a hint doesn't enter the score table.",
            why_button=_("Show me why"),
            guess_button=_("Suggest a guess"),
        ),
        _("After a game, the review shows where you could have done better, and lets you try again."),
        _("Where the board is drawn, the coach puts signs on the pegs that you have played."),
        signs,
        _(
            "A dashed sign belongs to an idea that the coach is only trying out, so it may be wrong. "
            "A ring just shows you which peg to look at."
        ),
    )


class InstructionsScreen(StaticScreen):
    is_instructions = True

    def __init__(self, flow: Flow) -> None:
        rules, own_blocks = flow.rules_to_explain, flow.own_instructions
        blocks = (*own_blocks, _rules_text(rules), _marks_text(rules), *worked_example(rules))
        if not own_blocks:
            blocks += (*_controls_section(rules), *_notebook_section(rules), *_scoring_section(rules))
            blocks += _coach_section(rules)
        super().__init__(_("How to play: {board}", board=title_of(rules)), blocks, back_button(), flow.back)
