"""A sheet of puzzles, inside the web app or as a file of its own. puzzle_sheet.css lays it out.

Its pegs are rings round their keys, and its marks are SVG, because printers leave out
backgrounds and many have no colour.
"""

from pegwise.app.view.board import EXACT_ROW, MISPLACED_ROW
from pegwise.app.view.page import PuzzleSheet
from pegwise.coach.values.puzzles import WorkedPuzzle, level_name
from pegwise.core.marking import Mark
from pegwise.core.symbols import Spelling
from pegwise.ui.web.markup import Content, Html, classes, tag
from pegwise.wording.languages import language_in_use
from pegwise.wording.messages import _, labelled
from pegwise.wording.sentence import MarkLetter, MarkPegs, Part, Pegs, parts_of, words_of

_MOST_BESIDE = 20  # holes and symbols together; with more, the grid stands under the guesses
# A sheet's file has this near its start, by which it can be told from other files.
SIGNATURE = '<meta charset="utf-8"><meta name="generator" content="Pegwise">'


def sheet_as_file(sheet: PuzzleSheet, styles: str) -> str:
    """Return a sheet of puzzles as a whole HTML document, with `styles` as its style sheet."""
    start = f'<!doctype html>\n<html lang="{language_in_use()}">{SIGNATURE}'
    head = '<meta name="viewport" content="width=device-width">', tag("title", "", sheet.title)
    return "\n".join([start, *head, f"<style>\n{styles}</style>", sheet_html(sheet), "</html>\n"])


def sheet_html(sheet: PuzzleSheet) -> Html:
    """Return a printable sheet: the rules, the puzzles and then their answers."""
    spelling, numbered = sheet.spelling, list(enumerate(sheet.puzzles, 1))
    is_wide = spelling.rules.holes + len(spelling.faces) > _MOST_BESIDE
    return tag(
        "article",
        "worksheet sheet-wide" if is_wide else "worksheet",
        tag("div", "sheet-head", tag("h2", "", sheet.title), tag("span", "sheet-name", _("Name"))),
        (tag("p", "", _printed_html(line)) for line in sheet.rules_text),
        (_puzzle_html(spelling, *pair) for pair in numbered),
        tag("h2", "sheet-answers", _("Answers")),
        tag("div", "sheet-columns", (_answer_html(spelling, *pair) for pair in numbered)),
    )


def _puzzle_html(spelling: Spelling, number: int, puzzle: WorkedPuzzle) -> Html:
    """Return one puzzle: its guesses and marks, blanks for the code, and a grid for crossing out."""
    holes = range(1, spelling.rules.holes + 1)
    guesses = []
    for turn, (guess, mark) in enumerate(puzzle.turns, 1):
        pegs = (_printed_html(spelling.write(key)) for key in guess)
        marks = (
            _marks_html(str(mark), mark, is_lettered=not spelling.rules.colours)
            if any(mark)
            else _("no marks")
        )
        guesses.append(_table_row_html(_("Guess {guess}", guess=turn), *pegs, marks))
    answer = _table_row_html(_("The code"), *[tag("span", "sheet-blank")] * len(holes), None)
    grid = (_table_row_html(_("Hole {hole}", hole=hole), *spelling.rules.symbols) for hole in holes)
    return tag(
        "section",
        "sheet-puzzle",
        tag("h3", "", _("Puzzle {puzzle}", puzzle=number), " ", tag("small", "", level_name(puzzle.level))),
        tag("table", "sheet-guesses", guesses, answer),
        tag("table", "sheet-grid", tag("caption", "", _("Cross out what a hole can't be")), grid),
    )


def _table_row_html(heading: str, *cells: Content) -> Html:
    return tag("tr", "", tag("th", "", heading, scope="row"), (tag("td", "", cell) for cell in cells))


def _answer_html(spelling: Spelling, number: int, puzzle: WorkedPuzzle) -> Html:
    """Return one puzzle's code, with the steps that lead to it."""
    # Translators: The seed is the number from which the same puzzle can be made again.
    origin = _("{level}, seed {seed}", level=level_name(puzzle.level), seed=str(puzzle.seed))
    answer = labelled(_("Puzzle {puzzle}", puzzle=number), spelling.write(puzzle.answer))
    heading = tag("h3", "", _printed_html(answer), " ", tag("small", "", origin))
    steps = (tag("li", "", _printed_html(step.text)) for step in puzzle.steps)
    return tag("section", "sheet-answer", heading, tag("ol", "", steps))


def _printed_html(sentence: str) -> Content:
    """Return a sentence whose pegs and marks print well without colour."""
    return [_printed_part_html(part) for part in parts_of(sentence)]


def _printed_part_html(part: Part) -> Content:
    """Return one part of a sentence for printing: pegs as rings, a mark as dots, or words."""
    match part:
        case Pegs(_, faces):
            rings = (
                tag("b", classes("sheet-peg", face.colour or "sheet-tile"), face.label) for face in faces
            )
            return tag("span", "sheet-pegs", rings)
        case MarkPegs(words, exact, misplaced) if exact or misplaced:
            return _marks_html(words, Mark(exact, misplaced), is_lettered=False)
        case MarkLetter(words, is_exact):
            return _marks_html(words, Mark(int(is_exact), int(not is_exact)), is_lettered=True)
        case _:
            return words_of(part)


def _marks_html(words: str, mark: Mark, *, is_lettered: bool) -> Html:
    """Return black and white discs, with O and X on them for a letter board."""
    discs = (
        tag(
            "svg",
            css,
            tag("circle", r=9),
            tag("text", "", letter, y=5) if is_lettered else None,
            viewBox="-10 -10 20 20",
        )
        for css, letter in [("sheet-exact", EXACT_ROW)] * mark.exact
        + [("sheet-misplaced", MISPLACED_ROW)] * mark.misplaced
    )
    if words:
        return tag("span", "sheet-pegs", discs, role="img", aria_label=words)
    return tag("span", "sheet-pegs sheet-named", discs, aria_hidden="true")
