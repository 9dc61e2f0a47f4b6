"""The instructions, written for the board that the player is on."""

from pegwise.app.flow.entry.notes import GRID, NOTES
from pegwise.app.flow.flow import Flow
from pegwise.app.flow.screen import BACK, StaticScreen
from pegwise.app.view.board import EXACT_ROW, MISPLACED_ROW
from pegwise.app.view.events import BOARD_COMMAND, HINT_KEY, Key
from pegwise.app.view.page import Block, Example, ExampleGuess, Heading, Page, Pairs
from pegwise.app.view.views import View, WaitsFor
from pegwise.core.marking import Turn, earnings, mark
from pegwise.core.rules import BLANK, Rules, has_blanks, symbol_range
from pegwise.core.symbols import Spelling
from pegwise.core.titles import title_of
from pegwise.wording.sentence import worded


def _rules_text(rules: Rules) -> str:
    """Return the paragraph that says what the player must find on this board, and in how many guesses."""
    things = "pegs" if rules.colours else "symbols"
    repeats = "Any may appear more than once."
    if not rules.repeats:
        where = "the code, though a guess may repeat" if rules.guess_repeats else "a code or a guess"
        repeats = f"None appears twice in {where}."
    if not rules.leading_zero:
        repeats += " The code doesn't start with 0."
    blanks = f" {BLANK} is a blank, which scores like a colour." if has_blanks(rules) else ""
    return (
        f"Find the hidden code of {rules.holes} {things} from {symbol_range(rules)}, "
        f"in {rules.guess_limit} guesses or fewer. {repeats}{blanks}"
    )


def _marks_text(rules: Rules) -> str:
    """Return the paragraph that says what exact and misplaced marks mean, and how this board shows them."""
    exact = "a black peg" if rules.colours else f"row {EXACT_ROW}"
    misplaced = "a white peg" if rules.colours else f"row {MISPLACED_ROW}"
    return (
        f"Each guess is marked. Exact ({exact}): right, and in the right hole. "
        f"Misplaced ({misplaced}): right, but in another hole. Marks don't say which hole earned them."
    )


def worked_example(rules: Rules) -> Example:
    """Return a code and some marked guesses, with repeats if allowed, since those confuse new players."""
    spelling, symbols, rest = Spelling(rules), rules.symbols, rules.holes - 3
    if not rules.leading_zero:
        symbols = symbols[1:] + symbols[0]
    a, b = symbols[0], symbols[1]
    one, other = spelling.say(a), spelling.say(b)
    if rules.repeats and rules.holes > 2:
        code, filler = a + b + b + symbols[min(2, len(symbols) - 1)] * rest, symbols[3:4] or a
        end = filler * rest
        explanations = {
            a + a + b + end: worded("The code's only {} is matched exactly, so no other one scores.", one),
            b + a + a + end: worded("The code has one {}, so just one of them is misplaced.", one),
            b + b + a + end: worded("The code repeats {}, so both score: one exact, one misplaced.", other),
        }
    else:
        code = symbols[: rules.holes]
        explanations = {
            b + a + code[2:]: worded("Two are swapped, so {} and {} are misplaced.", one, other),
            (symbols[1:] + a)[: rules.holes]: worded("Nothing is in its place, so nothing is exact."),
        }
        if rules.guess_repeats:
            text = "The code's only {} is matched exactly, so the other one doesn't score."
            explanations[a + a + code[2:]] = worded(text, one)
    samples = (
        ExampleGuess(Turn(guess, mark(code, guess)), earnings(code, guess), text)
        for guess, text in explanations.items()
    )
    return Example(spelling.faces, code, tuple(samples))


def _controls_section(rules: Rules) -> tuple[Block, ...]:
    play = "play the guess" + ("; empty holes are blanks" if has_blanks(rules) else "")
    hint, leave = "a hint; again for more", "leave the game, and keep it or abort it"
    keys = (
        (symbol_range(rules), "fill the hole at the cursor"),
        (f"{Key.UP}, {Key.DOWN}", "move the cursor"),
        (f"Space, {Key.BACKSPACE}", "empty a hole"),
        (Key.LEFT, "fill the empty holes from the last guess, or the one being explained"),
        (Key.RIGHT, "explain the last guess's marks; again for earlier ones"),
        (Key.ENTER, play),
        (HINT_KEY, hint),
        (Key.ESC, leave),
        (f"{Key.HELP}, Ctrl-I", "these instructions"),
        (Key.QUIT, "quit, and keep the game"),
        ("Click", "pick from the palette or a guess, then place; or drag"),
        ("Erase", "take a peg out; so does a right click"),
    )
    typed = (
        ("A guess", "one to a line, as its keys"),
        (HINT_KEY, hint),
        (BOARD_COMMAND, "the guesses so far"),
        (":marks 2", "what the marks of guess 2 mean"),
        (":leave", leave),
        (Key.ABORT, "abort the game, with no question"),
        (":quit", "quit, and keep the game"),
    )
    touched = (
        ("Tap the palette", "fill the next empty hole"),
        ("Tap a hole", "take its peg out, and fill it next"),
        ("Tap a played peg", "place its colour; or drag any peg to a hole"),
        ("Tap some marks", "see what they mean"),
        ("Copy", "fill the empty holes from the last guess, or the one being explained"),
        ("Done", play),
        ("Hint", hint),
    )
    return Heading("Controls"), Pairs(keys, typed, touched)


def _notebook_section(rules: Rules) -> tuple[Block, ...]:
    key = rules.symbols[1]
    tap = "cross it out; again, mark it in; again, take the note back"
    hole = "make notes on that hole; a symbol held there fills each new guess"
    grid = "show every hole's notes at once"
    keys = (
        (NOTES.key, "switch between pegs and notes"),
        ("A symbol", tap),
        (f"{Key.DOWN}, or a hole", hole),
        (GRID.key, grid),
    )
    typed = (
        (f":out {key}, :in {key}", "it isn't, or is, in the code"),
        (f":out {key} in 2", "it isn't in hole 2"),
        (f":hold {key} in 2", "it is in hole 2. Say any note again to take it back"),
        (":notes", "read them; :notes clear empties the notebook"),
    )
    touched = (
        ("Notes", "switch between pegs and notes"),
        ("Tap the palette", tap),
        ("Tap a hole", hole),
        ("Grid", grid),
    )
    text = "Write down what you know. Notes are never checked, and never affect your score."
    return Heading("The notebook"), text, Pairs(keys, typed, touched)


def _scoring_section(rules: Rules) -> tuple[Block, ...]:
    """Return the instructions' paragraphs on scores, and on what the coach does."""
    return (
        Heading("Scores"),
        f"Your score is the number of guesses used, and {rules.guess_limit + 1} if you run out. "
        "In a match the lowest total wins, and the winner's average is tried against the table of ten.",
        Heading("The coach"),
        "A hint says where to look, the next gives the reasoning, and a guess comes only if you ask. "
        "A game with a hint isn't ranked. After a game, the review shows what each guess cost "
        "you, and lets you try a mistake again.",
    )


class InstructionsScreen(StaticScreen):
    is_instructions = True

    def __init__(self, flow: Flow) -> None:
        rules, own_blocks = flow.rules_to_explain, flow.own_instructions
        blocks = (*own_blocks, _rules_text(rules), _marks_text(rules), worked_example(rules))
        if not own_blocks:
            blocks += (*_controls_section(rules), *_notebook_section(rules), *_scoring_section(rules))
        view = View(f"How to play: {title_of(rules)}", Page(blocks), (BACK,), waits_for=WaitsFor.READING)
        super().__init__(view, flow.back)
