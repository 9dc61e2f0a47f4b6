"""Sentences and a page's blocks as styled text. Nothing is read as markup, so a player's name stays text."""

import re

from rich import _wrap
from rich.console import Group, RenderableType
from rich.table import Table as Grid
from rich.text import Text

from pegwise.app.view.controls import Message, Table, Tone
from pegwise.app.view.page import Block, Heading, Outcome, Page, Pairs, Section, Verbatim, lines_of
from pegwise.ui import paint
from pegwise.ui.looks import Colour
from pegwise.ui.sizing import parts_with_gaps
from pegwise.ui.terminal.colours import DARK, EXACT, MISPLACED, TRAY_STYLE, mark_glyph, peg_style, text_style
from pegwise.ui.text_table import aligned_lines
from pegwise.wording.sentence import MarkLetter, MarkPegs, Part, Pegs, spaced, words_of

# Rich and Textual would break a line at a no-break space, and have no setting for that.
_wrap.re_word = re.compile(r"\s*[\S\N{NO-BREAK SPACE}]+\s*")


def sentence_text(text: str, colour: Colour | None = None, *, bold: bool = False) -> Text:
    """Return a sentence as Rich text, with its pegs and marks in their colours."""
    parts = map(_part_text, parts_with_gaps(text, " "))
    return Text.assemble(*parts, style=text_style(colour, bold=bold or None), overflow="fold")


def _part_text(part: Part) -> Text:
    match part:
        case Pegs(words, (face,)):
            return Text(words, peg_style(face, is_tile=bool(face.colour)))
        case Pegs(_, faces):
            pegs = (Text(face.label, peg_style(face, is_tile=bool(face.colour))) for face in faces)
            return Text.assemble(*pegs)
        case MarkPegs(_, exact, misplaced) if exact or misplaced:
            return Text(EXACT * exact + MISPLACED * misplaced, TRAY_STYLE)
        case MarkLetter(_, is_exact):
            return Text(*mark_glyph(is_exact, is_lettered=True))
        case _:
            return Text(words_of(part))


def message_text(message: Message) -> Text:
    """Return a message as Rich text. Its tone colours its heading or, if it has none, its text."""
    colour = paint.tone_colour(DARK, message.tone)
    if message.heading:
        heading = sentence_text(message.heading, colour, bold=True)
        earlier = spaced(message.earlier, message.picture_words)
        lines = heading, sentence_text(earlier, DARK.soft), sentence_text(message.text)
        return Text("\n").join(filter(None, lines))
    text = spaced(message.text, message.mouse_tip)
    return sentence_text(text, colour, bold=message.tone in (Tone.GOOD, Tone.BAD))


def page_text(page: Page) -> Group:
    """Return a page's blocks as one renderable, with an empty line between each and the next."""
    blocks = [block for block in page.blocks if lines_of(block)]
    return Group(*[part for block in blocks for part in (Text(), _block_text(block))][1:])


def _block_text(block: Block) -> RenderableType:
    match block:
        case Heading(text) | Section(text):
            return sentence_text(text, DARK.cursor, bold=True)
        case Verbatim(text):
            return sentence_text(text, DARK.gold, bold=True)
        case Outcome(code, headline, remark, is_won, stars):
            headline = spaced(headline, "★" * (stars or 0))
            headline_text = sentence_text(headline, DARK.good if is_won else DARK.gold, bold=True)
            return Text("\n").join(filter(None, (headline_text, sentence_text(code), sentence_text(remark))))
        case Table():
            pointer, indent = Text("› ", text_style(DARK.gold, bold=True)), Text("  ")
            lines = enumerate(map(sentence_text, aligned_lines(block)), -1)  # the headings are row -1
            return Text("\n").join(
                (pointer if row in block.highlighted else indent) + line for row, line in lines
            )
        case Pairs(rows):
            table = Grid.grid(padding=(0, 3))
            for term, meaning in rows:
                table.add_row(sentence_text(term, DARK.gold, bold=True), sentence_text(meaning))
            return table
        case _:
            return Text("\n").join(map(sentence_text, lines_of(block)))
