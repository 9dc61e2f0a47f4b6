"""What is typed in place of each key and button."""

from pegwise.app.view.board import Board
from pegwise.app.view.controls import Button, Form, Weight
from pegwise.app.view.events import BOARD, COMMANDS, Event, Key, Press, TypedLine
from pegwise.app.view.views import Pace, View
from pegwise.wording.english import listed

END_OF_PASTE = "."
_SPELT: dict[str, str] = {key: word for word, key in COMMANDS.items()}


def prompt(view: View) -> str:
    match view.body:
        case Form(fields, focus) if fields[focus].is_for_pasting:
            return f"{fields[focus].label} (end it with a line that has only {END_OF_PASTE})"
        case Form(fields, focus):
            field = fields[focus]
            allowed = f" ({field.allowed})" if field.allowed else ""
            return f"{field.label}{allowed} [{field.text}]" if field.text else f"{field.label}{allowed}"
        case Board() as board if board.prompt:
            return board.prompt
        case _:
            return "Choose"


def goes_on_at_enter(view: View) -> bool:
    """Whether an empty line does something."""
    return view.pace is Pace.OFFER or "Enter" in _buttons(view)


def event_for(view: View, line: str) -> Event:
    word = "".join(line.upper().split())
    if not word and goes_on_at_enter(view):
        return Press(Key.ENTER)
    if button := {typed.upper(): button for typed, button in _buttons(view).items()}.get(word):
        return Press(button.key)
    if key := COMMANDS.get(word.lower()):
        return Press(Key.ESC if key is Key.ABORT and not isinstance(view.body, Board) else key)
    is_key = isinstance(view.body, Board) and len(word) == 1 and word in view.body.commands
    return Press(word) if is_key else TypedLine(line)


def choices(view: View) -> list[str]:
    """A line for each button. Where a code is typed, only for those that go with the message."""
    return [
        f"{typed}: {button.label}"
        for typed, button in _buttons(view).items()
        if button.weight is Weight.FOLLOW_UP or not _takes_codes(view)
    ]


def commands_on(view: View, board: Board) -> str:
    return listed(dict.fromkeys([*_buttons(view), *board.commands, BOARD, _SPELT[Key.QUIT]]), "or")


def _takes_codes(view: View) -> bool:
    return isinstance(view.body, Board) and bool(view.body.prompt)


def _buttons(view: View) -> dict[str, Button]:
    """By what is typed for each."""
    if isinstance(view.body, Form):
        return {}
    # Tools such as Erase work on a draft, and here a whole code is typed at once.
    offered = [button for button in view.buttons if button.weight is not Weight.TOOL]
    if _takes_codes(view):
        return {_command(button): button for button in offered if button.key != Key.ENTER}
    keys = {button.key for button in offered}
    yes, no = ("Y", "N") if view.behind else ("Enter" if Key.ESC in keys else "Q", "Q")
    spelt: dict[str, str] = {Key.ENTER: yes, Key.ESC: no, Key.LEFT: "<", Key.RIGHT: ">", **_SPELT}
    return {spelt.get(button.key, button.key): button for button in offered}


def _command(button: Button) -> str:
    """No bare letter can be a command where codes are typed."""
    if len(button.key) == 1 and not button.key.isalnum():
        return button.key
    return _SPELT.get(button.key) or ":" + "".join(button.label.lower().split())
