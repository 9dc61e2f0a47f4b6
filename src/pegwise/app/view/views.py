"""What a front end draws. Every decision is already made, and a secret is here only while it may be seen."""

from enum import Enum, auto
from typing import NamedTuple

from pegwise.app.view.board import Board
from pegwise.app.view.controls import Button, Form, Menu, Message, Table
from pegwise.app.view.looks import Look, OnPegs
from pegwise.app.view.page import Page
from pegwise.app.view.title import Title

Body = Title | Menu | Form | Board | Table | Page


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
    look: Look = Look.SYSTEM
    on_pegs: OnPegs = OnPegs.KEYS
