"""Sentences and a page's blocks as styled text. Nothing is read as markup, so a player's name stays text."""

from rich.console import Group, RenderableType
from rich.table import Table as Grid
from rich.text import Text

from pegwise.app.view.controls import Message, Table, Tone
from pegwise.app.view.page import Block, Heading, Outcome, Page, Pairs, Verbatim, lines_of
from pegwise.ui import paint
from pegwise.ui.columns import aligned
from pegwise.ui.looks import Colour
from pegwise.ui.terminal.colours import DARK, ink
from pegwise.ui.terminal.pegs import EXACT, MISPLACED, ON_TRAY, peg_ink
from pegwise.wording.sentence import MarkPegs, Part, Pegs, parts_of, words_of


def sentence(text: str, colour: Colour | None = None, *, bold: bool = False) -> Text:
    return Text.assemble(*map(_part, parts_of(text)), style=ink(colour, bold=bold or None))


def _part(part: Part) -> Text:
    match part:
        case Pegs(words, (face,)):
            return Text(words, peg_ink(face, is_tile=bool(face.colour)))
        case Pegs(_, faces):
            return Text.assemble(
                *(Text(face.label, peg_ink(face, is_tile=bool(face.colour))) for face in faces)
            )
        case MarkPegs(words, exact, misplaced) if exact or misplaced:
            return Text.assemble((EXACT * exact + MISPLACED * misplaced, ON_TRAY), " " * (not words))
        case _:
            return Text(words_of(part))


def message_text(message: Message) -> Text:
    colour = paint.tone_colour(DARK, message.tone)
    if message.heading:
        return Text("\n").join((sentence(message.heading, colour, bold=True), sentence(message.text)))
    return sentence(message.text, colour, bold=message.tone in (Tone.GOOD, Tone.BAD))


def page_text(page: Page) -> Group:
    return Group(*[each for block in page.blocks for each in (Text(), _block(block))][1:])


def _block(block: Block) -> RenderableType:
    match block:
        case Heading(text):
            return sentence(text, DARK.cursor, bold=True)
        case Verbatim(text):
            return sentence(text, DARK.gold, bold=True)
        case Outcome(code, headline, remark, is_won):
            loud = sentence(headline, DARK.good if is_won else DARK.gold, bold=True)
            return Text(" ").join(filter(None, (sentence(code), loud, sentence(remark))))
        case Table():
            lines = map(sentence, aligned(block))
            lit = [
                Text("› ", ink(DARK.gold, bold=True)) + line if at in block.highlighted else Text("  ") + line
                for at, line in enumerate(lines, -1)
            ]
            return Text("\n").join(lit)
        case Pairs(rows):
            table = Grid.grid(padding=(0, 3))
            for term, meaning in rows:
                table.add_row(sentence(term, DARK.gold, bold=True), sentence(meaning))
            return table
        case _:
            return Text("\n").join(map(sentence, lines_of(block)))
