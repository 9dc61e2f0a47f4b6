"""Pegs and marks, as boards, reviews and pages all show them."""

from collections.abc import Mapping, Sequence
from functools import cache

from pegwise.core.marking import Earned, Mark
from pegwise.ui.looks import SHAPES
from pegwise.ui.web.markup import Html, classes, picture, spoken, tag
from pegwise.wording.sentence import Face


def paint_class(face: Face) -> str:
    """The style sheet has its colours from `styles`."""
    return face.colour or f"tile-{face.label}"


@cache
def peg(face: Face, earned: Earned | None = None, *, struck: bool = False) -> Html:
    """One peg, with the mark that it `earned` if that is to be shown."""
    looks = classes(
        "peg", paint_class(face), tile=not face.colour, painted=face.colour in SHAPES, struck=struck
    )
    worn = tag("i", f"mark {earned.value}") if earned in (Earned.EXACT, Earned.MISPLACED) else None
    return tag("span", looks, face.label, worn)


def name_of(face: Face) -> str:
    return f"{face.colour} {face.label}".strip()


def peg_row(faces: Mapping[str, Face], code: str, earned: Sequence[Earned] = ()) -> Html:
    """A code, standing in a text."""
    pegs = (peg(faces[key], earned[hole] if earned else None) for hole, key in enumerate(code))
    words = " ".join(faces[key].label for key in code)
    return tag("span", f"peg-row holes-{len(code)}", spoken(words), picture("row", pegs))


@cache
def tray(mark: Mark | None, holes: int) -> Html:
    marks = mark_pegs(*mark) if mark else []
    return picture(classes("tray", marked=mark), marks, [tag("i", "no-mark")] * (holes - len(marks)))


def mark_pegs(exact: int, misplaced: int) -> list[Html]:
    """All the black ones, and then the white."""
    return [tag("i", "mark exact")] * exact + [tag("i", "mark misplaced")] * misplaced


def counts(exact: object, misplaced: object) -> Html:
    """A mark as two numbers, as on the Psion."""
    return picture(
        "counts",
        tag("b", classes("exact", none=exact == 0), str(exact)),
        tag("b", classes("misplaced", none=misplaced == 0), str(misplaced)),
    )
