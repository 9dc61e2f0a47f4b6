"""Sentences, with their pegs and marks drawn in the line."""

from pegwise.ui.web.markup import Content, picture, spoken, tag
from pegwise.ui.web.pegs import mark_pegs, peg
from pegwise.wording.sentence import MarkPegs, Part, Pegs, Reference, parts_of


def draw_sentence(text: str) -> Content:
    return [_part(part) for part in parts_of(text)]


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
