"""What the screen of one part knows of the course."""

from collections.abc import Callable
from typing import NamedTuple

from pegwise.app.view.controls import Button


class Passage(NamedTuple):
    title: str
    onward: Button  # names what comes next
    finish: Callable[[], None]  # saves the part as done
    go_on: Callable[[], None]
