"""A sheet of puzzles, inside the web app or as a file of its own. puzzle_sheet.css lays it out.

Its pegs are rings round their keys, and its marks are made of borders, because printers leave out
backgrounds and many have no colour.
"""

from pegwise.app.view.puzzle_sheet import PuzzleSheet
from pegwise.coach.values.puzzles import WorkedPuzzle
from pegwise.core.symbols import Spelling
from pegwise.ui.web.markup import Content, Html, classes, tag
from pegwise.wording.sentence import MarkPegs, Part, Pegs, parts_of, words_of

FILE_START = (
    '<!doctype html>\n<html lang="en"><meta charset="utf-8"><meta name="generator" content="Pegwise">'
)
_MOST_BESIDE = 20  # holes and symbols together; with more, the grid stands under the guesses


def sheet_as_file(sheet: PuzzleSheet, styles: str) -> str:
    head = '<meta name="viewport" content="width=device-width">', tag("title", "", sheet.title)
    return "\n".join([FILE_START, *head, f"<style>\n{styles}</style>", draw_sheet(sheet), "</html>\n"])


def draw_sheet(sheet: PuzzleSheet) -> Html:
    spelling, numbered = sheet.spelling, list(enumerate(sheet.puzzles, 1))
    is_wide = spelling.rules.holes + len(spelling.faces) > _MOST_BESIDE
    return tag(
        "article",
        "worksheet sheet-wide" if is_wide else "worksheet",
        tag("div", "sheet-head", tag("h2", "", sheet.title), tag("span", "sheet-name", "Name")),
        (tag("p", "", _drawn(line)) for line in sheet.rule),
        (_puzzle(spelling, *each) for each in numbered),
        tag("h2", "sheet-answers", "Answers"),
        tag("div", "sheet-columns", (_answer(spelling, *each) for each in numbered)),
    )


def _puzzle(spelling: Spelling, number: int, puzzle: WorkedPuzzle) -> Html:
    holes = range(1, spelling.rules.holes + 1)
    guesses = (
        _row(
            f"Guess {at}", *(_drawn(spelling.write(key)) for key in guess), _part(MarkPegs(str(mark), *mark))
        )
        for at, (guess, mark) in enumerate(puzzle.turns, 1)
    )
    answer = _row("The code", *(tag("span", "sheet-blank") for _ in holes), None)
    grid = (_row(f"Hole {hole}", *spelling.rules.symbols) for hole in holes)
    return tag(
        "section",
        "sheet-puzzle",
        tag("h3", "", f"Puzzle {number} ", tag("small", "", puzzle.level)),
        tag("table", "sheet-guesses", guesses, answer),
        tag("table", "sheet-grid", tag("caption", "", "Cross out what a hole can't be"), grid),
    )


def _row(heading: str, *cells: Content) -> Html:
    return tag("tr", "", tag("th", "", heading, scope="row"), (tag("td", "", cell) for cell in cells))


def _answer(spelling: Spelling, number: int, puzzle: WorkedPuzzle) -> Html:
    origin = tag("small", "", f"{puzzle.level}, seed {puzzle.seed}")
    return tag(
        "section",
        "sheet-answer",
        tag("h3", "", f"Puzzle {number}: ", _drawn(spelling.write(puzzle.answer)), " ", origin),
        tag("ol", "", (tag("li", "", _drawn(step.text)) for step in puzzle.steps)),
    )


def _drawn(sentence: str) -> Content:
    return [_part(part) for part in parts_of(sentence)]


def _part(part: Part) -> Content:
    match part:
        case Pegs(_, faces):
            rings = (tag("b", classes("sheet-peg", face.colour), face.label) for face in faces)
            return tag("span", "sheet-pegs", rings)
        case MarkPegs(words, exact, misplaced) if exact or misplaced:
            dots = [tag("i", "sheet-exact")] * exact + [tag("i", "sheet-misplaced")] * misplaced
            return tag("span", "sheet-pegs", dots, role="img", aria_label=words)
        case MarkPegs():
            return "no marks"
        case _:
            return words_of(part)
