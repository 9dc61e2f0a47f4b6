"""Pegs and marks as HTML, alone or inside sentences."""

import re
from collections.abc import Sequence
from functools import cache

from pegwise.app.view.board import EXACT_ROW, MISPLACED_ROW
from pegwise.core.marking import Earned, Mark
from pegwise.core.symbols import colour_names
from pegwise.ui.looks import SHAPES
from pegwise.ui.web.markup import Content, Html, classes, spoken_only, tag, visual_only
from pegwise.wording.messages import pgettext
from pegwise.wording.sentence import (
    Face,
    MarkLetter,
    MarkPegs,
    Part,
    Pegs,
    Reference,
    Sentence,
    parts_of,
    words_of,
)

_PUNCTUATION = re.compile("\N{NO-BREAK SPACE}?[.,:;?!»]")
_KEY_RANGE = re.compile(r"\b([01A]-[0-9A-Z])\b")
_MARK_LETTERS = {"exact": EXACT_ROW, "misplaced": MISPLACED_ROW, "marked": EXACT_ROW + MISPLACED_ROW}


def colour_class(face: Face) -> str:
    """Return the CSS class that colours a peg. `styles` writes the rule for each."""
    return face.colour or f"tile-{face.label}"


@cache
def peg_html(face: Face, earned: Earned | None = None, *, struck: bool = False) -> Html:
    """Return one peg. It may carry the mark that it `earned`, or be `struck` through."""
    has_shape = face.colour in SHAPES
    css = classes("peg", colour_class(face), tile=not face.colour, painted=has_shape, struck=struck)
    is_marked = earned in (Earned.EXACT, Earned.MISPLACED)
    mark = mark_html(earned.value, is_lettered=not face.colour) if earned and is_marked else None
    return tag("span", css, face.label, mark)


def mark_html(kind: str, *, is_lettered: bool = False) -> Html:
    """Return an `exact` or a `misplaced` mark, or half of each for `marked`. Letter boards add O and X."""
    letters = (tag("span", "", letter) for letter in _MARK_LETTERS[kind] if is_lettered)
    return tag("i", classes("mark", "either" if kind == "marked" else kind, lettered=is_lettered), letters)


def peg_row_html(faces: Sequence[Face]) -> Html:
    """Return a row of pegs as decoration, which screen readers skip."""
    return visual_only("row", map(peg_html, faces))


def peg_name(face: Face) -> str:
    """Return what a screen reader calls a peg, such as "red 1" or "A"."""
    return f"{colour_names()[face.colour]} {face.label}" if face.colour else face.label


def tray_html(mark: Mark | None, holes: int) -> Html:
    """Return a mark as black and white pegs in a tray. If `mark` is None, only the tray's room is kept."""
    # Translators: This stands in the small tray of a guess that earned no marks.
    marks = mark and (_mark_pegs_html(*mark) or pgettext("marks", "none"))
    return visual_only(classes(f"tray holes-{holes}", marked=mark), marks)


def _mark_pegs_html(exact: int, misplaced: int) -> list[Html]:
    """Return a mark's pegs: the black ones, and then the white."""
    return [mark_html("exact")] * exact + [mark_html("misplaced")] * misplaced


def counts_html(exact: int, misplaced: int) -> Html:
    """Return a mark as two numbers, as on the Psion."""
    return visual_only(
        "counts",
        tag("b", classes("exact", none=exact == 0), str(exact)),
        tag("b", classes("misplaced", none=misplaced == 0), str(misplaced)),
    )


def sentence_html(text: str) -> Content:
    """Return a sentence, with its pegs and marks drawn in the line."""
    drawn: list[Content] = []
    parts = parts_of(text)
    if len(parts) > 1 and parts[-1] == "." and isinstance(parts[-2], Pegs) and len(parts[-2].faces) > 2:
        # After a whole code, a last full stop looks like a speck.
        return [sentence_html(Sentence(*parts[:-1])), spoken_only(".")]
    for part in parts:
        if drawn and isinstance(part, str) and (stop := _PUNCTUATION.match(part)):
            # A browser may break the line after a picture, and leave its full stop alone on the next.
            drawn[-1:] = tag("span", "unbroken", drawn[-1], stop[0]), part[stop.end() :]
        elif drawn and type(drawn[-1]) is str and not words_of(part):
            # Nor should a mark be parted from the word that names it.
            start, space, word = drawn[-1].rpartition(" ")
            drawn[-1:] = start + space, tag("span", "unbroken", word, _part_html(part))
        else:
            drawn.append(_part_html(part))
    return [_with_ranges_unbroken(each) if type(each) is str else each for each in drawn]


def _with_ranges_unbroken(text: str) -> Content:
    """Return the text, in which no line may end at the hyphen of a range of keys such as 1-6."""
    pieces = enumerate(_KEY_RANGE.split(text))
    return [tag("span", "unbroken", piece) if place % 2 else piece for place, piece in pieces]


def _part_html(part: Part) -> Content:
    """Return one part of a sentence: words, pegs, a mark or a reference."""
    match part:
        case str():
            return part
        case Pegs(words, faces):
            return spoken_only(words), visual_only("in-line", map(peg_html, faces))
        case MarkPegs(words, exact, misplaced):
            return _marks_in_line_html(words, _mark_pegs_html(exact, misplaced))
        case MarkLetter(words, is_exact):
            return _marks_in_line_html(
                words, mark_html("exact" if is_exact else "misplaced", is_lettered=True)
            )
        case Reference(words):
            return tag("span", "reference", words)


def _marks_in_line_html(words: str, marks: Content) -> Content:
    """Return marks in a sentence. With no words of their own, they follow the words that name them."""
    return words and spoken_only(words), visual_only(classes("in-line", named=not words), marks)
