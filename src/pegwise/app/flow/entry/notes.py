"""A notebook on screen and in words."""

from pegwise.app.view.board import Notes
from pegwise.app.view.controls import Button, Weight
from pegwise.core.notebook import Notebook
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling
from pegwise.wording.english import listed
from pegwise.wording.sentence import Sentence, spaced, worded

GRID = Button("Grid", "#", Weight.TOOL)


def notes_on_board(rules: Rules, notebook: Notebook, *, has_grid: bool) -> Notes:
    """Return the notebook in the form that a `Board` shows it."""

    def notes_about(hole: int | None) -> dict[str, bool]:
        return {
            note.symbol: note.is_in for note in sorted(note for note in notebook.notes if note.hole == hole)
        }

    return Notes(notes_about(None), tuple(notes_about(hole + 1) for hole in range(rules.holes)), has_grid)


def notes_in_words(spelling: Spelling, notebook: Notebook, *, crosses: bool = True) -> Sentence:
    """Return the notebook as sentences. Without `crosses`, leave out what each hole is not."""
    say, symbols, holes = spelling.say, spelling.rules.symbols, range(1, spelling.rules.holes + 1)
    sentences = [
        worded(template, listed(map(say, keys)))
        for template, is_in in (("In the code: {}.", True), ("Not in the code: {}.", False))
        if (keys := [key for key in symbols if notebook.says(key) is is_in])
    ]
    sentences += (worded("Hole {} is {}.", hole, say(key)) for hole in holes if (key := notebook.held(hole)))
    open_holes = [hole for hole in holes if not notebook.held(hole)]
    for key in symbols if crosses else ():
        if crossed := [hole for hole in open_holes if notebook.says(key, hole) is False]:
            sentences.append(worded("No {} in hole {}.", say(key), listed(crossed, "or")))
    return spaced(*sentences)
