"""What a front end draws. Every decision is already made, and a secret is here only while it may be seen."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from pegwise.core.advice import Verdict
from pegwise.core.draft import Draft
from pegwise.core.marking import Earned, Mark, Turn, Turns
from pegwise.core.symbols import Spelling

EXACT_ROW, MISPLACED_ROW = "O", "X"  # what the Psion called the two rows of counts


class Tone(Enum):
    GUIDE = auto()  # how to work the keys and the mouse
    WAITING = auto()
    PLAIN = auto()
    GOOD = auto()
    BAD = auto()
    HINT = auto()


class Message(NamedTuple):
    text: str = ""
    tone: Tone = Tone.PLAIN


class Weight(Enum):
    LINK = auto()
    PLAIN = auto()
    MAIN = auto()


class Button(NamedTuple):
    label: str
    key: str
    weight: Weight = Weight.PLAIN


class Face(NamedTuple):
    """How a symbol looks: the key that types it, and its colour's name if it has one."""

    label: str
    colour: str = ""


class Entry(NamedTuple):
    key: str
    label: str
    detail: str = ""


class Menu(NamedTuple):
    entries: tuple[Entry, ...]
    selected: int
    lead: int = 0  # on the title screen only: how many entries stand first, apart from the rest


class Field(NamedTuple):
    label: str
    text: str
    allowed: str = ""  # what may be entered, in brief
    steps: bool = False  # whether it can be nudged


class Form(NamedTuple):
    fields: tuple[Field, ...]
    focus: int
    selected: bool  # typing replaces the focused field's text
    is_for_pasting: bool = False


class Board(NamedTuple):
    spelling: Spelling
    faces: Mapping[str, Face]
    turns: Turns
    columns: int
    draft: Draft | None = None  # stands in the column after the turns, or in the code's while `setting`
    editable: bool = False
    setting: bool = False
    picked: str = ""
    code: str = ""  # once it may be seen
    lit: tuple[int, ...] = ()  # turns to highlight, from 1
    earned: tuple[tuple[Earned, ...], ...] = ()  # by each peg of each turn
    prompt: str = ""  # what to type, for a front end that reads lines


class Column(NamedTuple):
    label: str
    numeric: bool = False


class Table(NamedTuple):
    columns: tuple[Column, ...]
    rows: tuple[tuple[str, ...], ...]
    highlighted: tuple[int, ...] = ()
    vacant: int = 0  # places still to be won


class Heading(NamedTuple):
    text: str


class Pairs(NamedTuple):
    """Terms and what they mean: keys, or figures."""

    rows: tuple[tuple[str, str], ...]
    typed: tuple[tuple[str, str], ...] = ()  # in their place, for a front end that reads lines


class Sample(NamedTuple):
    turn: Turn
    earned: tuple[Earned, ...]
    text: str


class Example(NamedTuple):
    """A code, and guesses at it with their marks explained."""

    faces: Mapping[str, Face]
    code: str
    samples: tuple[Sample, ...]


class Histogram(NamedTuple):
    label: str
    bars: tuple[tuple[str, int], ...]


class Verbatim(NamedTuple):
    """A short text to copy by eye or by mouse."""

    text: str


class Marks(NamedTuple):
    """A game's marks without its guesses, and the same as lines of emoji."""

    marks: tuple[Mark, ...]
    holes: int
    lines: tuple[str, ...]


Block = str | Heading | Pairs | Example | Histogram | Verbatim | Marks


class Page(NamedTuple):
    """Text in leaves that each fit the smallest screen."""

    leaves: tuple[tuple[Block, ...], ...]
    at: int = 0


class Note(NamedTuple):
    """One guess of a review. `before` and `after` are the codes left, from 0 to 1 on a log scale."""

    verdict: Verdict
    heading: str
    text: str
    before: float
    after: float
    left: str  # the codes left after it, in four characters or so


class ReviewedBoard(NamedTuple):
    board: Board
    story: str
    notes: tuple[Note, ...]  # so far
    selected: int


Body = Menu | Form | Board | Table | Page | ReviewedBoard


class Pace(Enum):
    """What a screen waits for."""

    CHOICE = auto()  # something only the player can decide
    OFFER = auto()  # a choice for a person, which a script is spared
    GLANCE = auto()  # only to be read: Enter goes on
    CURTAIN = auto()  # the same, but only there to hide the screen before it


class View(NamedTuple):
    title: str
    body: Body
    buttons: tuple[Button, ...] = ()
    status: str = ""
    message: Message = Message()
    pace: Pace = Pace.CHOICE
    click_goes_on: bool = False  # a click on the background is Enter
    busy: bool = False  # it will change by itself
    behind: "View | None" = None  # what this is a dialog over
    extra: tuple[str, ...] = ()  # what a button would show, for a front end that doesn't stop here
    alert: str = ""  # about the saved data
    scene: int = 0  # changes when the screen does
