"""The small parts of a view: messages, buttons, menus, forms, tables and a calendar's days."""

from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from pegwise.app.view.board import Board
from pegwise.app.view.proofs import KeyEntry
from pegwise.coach.values.cards import PegGroup, join_under_heading
from pegwise.core.marking import Mark
from pegwise.core.record import DailyOutcome
from pegwise.wording.dates import weekday_initial
from pegwise.wording.messages import _
from pegwise.wording.sentence import Face

MEDALS = 3


class Day(NamedTuple):
    """One day's daily code and how it went, as the title's week and the calendar show it."""

    date: date
    outcome: DailyOutcome | None
    is_today: bool
    is_to_come: bool = False  # it is shown faintly, and can't be chosen

    @property
    def weekday_initial(self) -> str:
        return weekday_initial(self.date)

    @property
    def words(self) -> str:
        return {
            # Translators: These say how a day's code went, in a calendar's key or after a date.
            DailyOutcome.WON: _("won"),
            DailyOutcome.HELPED: _("won with hints"),
            DailyOutcome.LOST: _("lost"),
            DailyOutcome.FORFEITED: _("forfeited"),
            DailyOutcome.UNDER_WAY: _("under way"),
            DailyOutcome.REPLAYED: _("played later"),
            None: _("not played"),
        }[self.outcome]


class Tone(Enum):
    """The kind of a message, which decides its colour and whether a screen reader says it."""

    GUIDE = auto()  # how to work the keys and the mouse
    WAITING = auto()
    PLAIN = auto()
    GOOD = auto()
    BAD = auto()
    HINT = auto()


class Message(NamedTuple):
    text: str = ""
    tone: Tone = Tone.PLAIN
    heading: str = ""  # stands over the text, and makes the message a card
    shown: str = ""  # what the board shows with it, for a reader who can't see the board
    earlier: str = ""  # the facts that a card rests on: a quieter line between the heading and the text
    picture: tuple[PegGroup, ...] = ()  # stands over the text
    key: tuple[KeyEntry, ...] = ()  # what the badges on the board mean
    picture_words: str = ""  # what the picture adds to the text, for a front end that draws no picture
    mouse_tip: str = ""  # follows the text where there is a mouse, and isn't read out

    def __bool__(self) -> bool:
        return bool(self.heading or self.text or self.shown)

    @property
    def words(self) -> str:
        """The whole message as one text: its heading, its body, and what the board shows with it."""
        return join_under_heading(self.heading, self.earlier, self.picture_words, self.text, self.shown)


class Weight(Enum):
    """What a button is for, and so where it stands and how much it stands out."""

    LINK = auto()  # leads away from the game
    TOOL = auto()  # works on the pegs, like the palette
    FOLLOW_UP = auto()  # goes with the message
    IN_BODY = auto()  # a drawn body has its own way there, so it is a button only where the body is words
    UNSEEN = auto()  # it isn't drawn, but its key works
    PLAIN = auto()
    MAIN = auto()


class Button(NamedTuple):
    label: str
    key: str
    weight: Weight = Weight.PLAIN
    is_on: bool | None = None  # the state of a switch; None for any other button
    is_ready: bool = True  # if not, the button looks faint, and may say why when pressed
    copies: str = ""  # text that pressing it shares, or sends to the clipboard
    opens_file: bool = False  # pressing it has the player choose a file, in a browser
    prints: bool = False  # pressing it prints the page, in a browser


class Icon(Enum):
    """A small drawing that stands for an entry. `pegwise.ui.icons.PATHS` has each one's outline."""

    JIGSAW = auto()
    BOOK = auto()
    PERSON = auto()
    PEOPLE = auto()
    CHART = auto()
    COMPUTER = auto()
    SEND = auto()
    LETTER = auto()
    TABLE = auto()
    CUP = auto()
    BULB = auto()
    PLUS = auto()
    PENCIL = auto()
    SWAP = auto()
    SLIDERS = auto()
    OUT_OF_BOX = auto()
    INTO_BOX = auto()


class Entry(NamedTuple):
    """One line of a menu, or one button of the title screen. Pegs, a mark or an icon stand at its start."""

    key: str
    label: str
    detail: str = ""
    picture: tuple[Face, ...] = ()  # pegs that stand for it
    values: tuple[str, ...] = ()  # a setting's values: `detail` is the present one, and `SetField` picks
    mark: Mark | None = None  # drawn in a tray
    icon: Icon | None = None
    section: str = ""  # the heading over this entry and those next to it that have the same one
    end: str = ""  # a tally or a score, at the end of the row
    is_ticked: bool = False  # it is done, or chosen. `end` says which in words, and a tick stands for those
    action: str = ""  # the one entry to do next is ringed, and ends in a main button with this label
    opens_file: bool = False  # choosing it has the player choose a file, in a browser


class Menu(NamedTuple):
    entries: tuple[Entry, ...]
    selected: int
    days: tuple[Day, ...] = ()  # a month's calendar: one for each entry, and then the days still to come
    progress: float | None = None  # from 0 to 1, for a bar over the entries. The view's status has the words
    picture: Board | None = None  # a decoration, to show where there is room

    def heading_over(self, index: int) -> str:
        """Return the heading of the section that begins with this entry, or "" if none does."""
        section = self.entries[index].section
        return "" if index and self.entries[index - 1].section == section else section


class FieldChoice(NamedTuple):
    """One of a field's values, as a button. A click on it is `SetField` with its `text`."""

    text: str  # the same in every language
    label: str
    detail: str = ""  # a few quieter words under the label
    is_on: bool = False


class Field(NamedTuple):
    label: str
    text: str
    allowed: str = ""  # what may be typed, in brief
    is_stepped: bool = False  # whether arrows step it through a list of values
    is_for_pasting: bool = False  # its text may have several lines
    choices: tuple[FieldChoice, ...] = ()  # buttons that stand in place of a stepped field's box and arrows
    detail: str = ""  # a few quieter words beside the label
    mark: str = ""  # `exact` or `misplaced` if the choices count such marks, from 0, and can be drawn as them


class Form(NamedTuple):
    fields: tuple[Field, ...]
    focus: int  # the index of the field that takes the typing
    selected: bool  # typing replaces the focused field's text
    caret: int = 0  # how much of that text comes before the next character typed
    picture: Board | None = None  # what the answers make. If it is too tall, its last rows matter most
    caption: str = ""  # stands under the picture

    @property
    def is_for_pasting(self) -> bool:
        return self.fields[self.focus].is_for_pasting


class Side(NamedTuple):
    """One player's half of a match's scoreboard."""

    name: str
    total: int
    is_lit: bool = False  # it is this player's turn


class Column(NamedTuple):
    label: str
    numeric: bool = False


class Table(NamedTuple):
    columns: tuple[Column, ...]
    rows: tuple[tuple[str, ...], ...]
    highlighted: tuple[int, ...] = ()
    vacant: int = 0  # places still to be won
    has_places: bool = False  # the first column is each row's place, and the first `MEDALS` get medals

    @property
    def lines(self) -> list[str]:
        return [", ".join(row) for row in self.rows]


class Delivery(Enum):
    """How sharing a text went, which only the front end knows."""

    SHARED = auto()
    COPIED = auto()
    UNKNOWN = auto()  # a terminal is asked to copy, and never answers
    FAILED = auto()

    @property
    def message(self) -> Message:
        return {
            Delivery.SHARED: Message(_("Shared."), Tone.GOOD),
            # Translators: In these messages, "it" is the text that the player wants to send to a friend.
            Delivery.COPIED: Message(_("Copied. Paste it into a message."), Tone.GOOD),
            Delivery.UNKNOWN: Message(_("Try pasting it. If your terminal didn't copy it, select it here.")),
            Delivery.FAILED: Message(
                _("It couldn't be copied for you. Select it here, and copy it yourself.")
            ),
        }[self]
