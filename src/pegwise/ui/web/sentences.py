"""Sentences, with their pegs and marks drawn in the line."""

from pegwise.ui.web.markup import Content, picture, spoken, tag
from pegwise.ui.web.pegs import mark_pegs, peg
from pegwise.wording.sentence import MarkPegs, Part, Pegs, Reference, parts_of

_STOPS = ".,:;?!"


def draw_sentence(text: str) -> Content:
    drawn: list[Content] = []
    for part in parts_of(text):
        if drawn and isinstance(part, str) and part[0] in _STOPS:
            # A browser may break the line after a picture, and leave its full stop alone on the next.
            drawn[-1:] = tag("span", "unbroken", drawn[-1], part[0]), part[1:]
        else:
            drawn.append(_part(part))
    return drawn


def _part(part: Part) -> Content:
    match part:
        case str():
            return part
        case Pegs(words, faces):
            return spoken(words), picture("in-line", map(peg, faces))
        case MarkPegs(words, exact, misplaced):
            return spoken(words), picture("in-line", mark_pegs(exact, misplaced))
        case Reference(words):
            return tag("span", "reference", words)
