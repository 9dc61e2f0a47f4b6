"""The `View`, which is all that a front end needs to draw a screen, and the looks that it can have."""

from enum import Enum, auto
from typing import NamedTuple

from pegwise.app.view.board import Board
from pegwise.app.view.controls import Button, Form, Menu, Message, Table
from pegwise.app.view.looks import Look, OnPegs
from pegwise.app.view.page import Page
from pegwise.app.view.title import Title

Body = Title | Menu | Form | Board | Table | Page


class Pace(Enum):
    """What a screen waits for. Plain mode uses this to decide whether to stop for input."""

    CHOICE = auto()  # something that only the player can decide
    OFFER = auto()  # a person is asked, but a script is not
    READING = auto()  # there is nothing to choose, and Enter goes on
    CURTAIN = auto()  # Enter goes on, and the screen is only there to hide the one before it


class View(NamedTuple):
    """What a front end draws. Every decision is made, and a secret is here only while it may be seen."""

    title: str
    body: Body
    buttons: tuple[Button, ...] = ()
    status: str = ""
    message: Message = Message()
    pace: Pace = Pace.CHOICE
    click_goes_on: bool = False  # a click on the background is Enter
    busy: bool = False  # the view will change without any input
    behind: "View | None" = None  # the view under this one, if this is a dialog
    extra: tuple[str, ...] = ()  # what a button would show, for a front end that doesn't stop here
    alert: str = ""  # a warning about the saved data
    scene: int = 0  # a counter that goes up whenever another screen comes to the top
    look: Look = Look.SYSTEM
    on_pegs: OnPegs = OnPegs.KEYS
