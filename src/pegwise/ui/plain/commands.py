"""What is typed in plain mode in place of each key and button."""

from pegwise.app.view.board import Board
from pegwise.app.view.controls import Button, Entry, Form, Menu, Weight
from pegwise.app.view.events import BOARD_COMMAND, COMMANDS, Event, Key, Press, TypedLine, key_label
from pegwise.app.view.views import Body, Title, View, WaitsFor
from pegwise.wording.languages import simplified
from pegwise.wording.messages import _, any_of, in_english, labelled, pgettext

END_OF_PASTE = "."
MENU_COMMAND = ":menu"
_WAYS_OUT = (":leave", ":back")  # a screen lists one of these, and takes both
_COMMAND_FOR_KEY: dict[str, str] = {key: word for word, key in COMMANDS.items()}


def prompt_for(view: View) -> str:
    """Return the prompt for the next line: a field's label, the board's own prompt, or "Choose"."""
    match view.body:
        case Form(fields, focus) if fields[focus].is_for_pasting:
            # Translators: The label is that of a field for pasted text, and the sign is a full stop.
            return _(
                "{label} (end it with a line that has only {sign})",
                label=fields[focus].label,
                sign=END_OF_PASTE,
            )
        case Form(fields, focus):
            field = fields[focus]
            allowed = f" ({field.allowed})" if field.allowed else ""
            return f"{field.label}{allowed} [{field.text}]" if field.text else f"{field.label}{allowed}"
        case Board() as board if board.prompt:
            return board.prompt
        case _:
            # Translators: This is the prompt under a list of choices.
            return pgettext("prompt", "Choose")


def accepts_empty_line(view: View) -> bool:
    """Return whether an empty line counts as pressing Enter on this view."""
    return view.waits_for is WaitsFor.OPTIONAL_CHOICE or "Enter" in _buttons_by_command(view)


def event_for(view: View, line: str) -> Event:
    """Return the event for a typed line: a choice of what it names by key or label, or else the line."""
    word = "".join(line.upper().split())
    if not word and accepts_empty_line(view):
        return Press(Key.ENTER)
    for typed, button in _buttons_by_command(view).items():
        if word == typed.upper() or (typed == Key.ENTER and _as_typed(line) == _as_typed(key_label(typed))):
            return Press(button.key)
    if key := COMMANDS.get(word.lower()):
        return Press(Key.ESC if key is Key.ABORT and not isinstance(view.body, Board) else key)
    if event := _events_by_label(view).get(_as_typed(line).removeprefix(":")):
        return event
    if word.lower() in _WAYS_OUT:
        return Press(Key.ESC)
    is_key = isinstance(view.body, Board) and len(word) == 1 and word in view.body.commands
    return Press(word) if is_key else TypedLine(line)


def key_line(typed: str, label: str) -> str:
    """Return a line that says what something typed does: `Q: Back`."""
    return str(labelled(key_label(typed), label))


def button_lines(view: View) -> list[str]:
    """Return what to type for each button, a line each. Where a code is typed, only the message's buttons."""
    return [
        key_line(typed, button.label)
        for typed, button in _buttons_by_command(view).items()
        if button.weight is Weight.FOLLOW_UP or not _expects_code(view)
    ]


def listed_commands(view: View, board: Board) -> str:
    """Return all the commands that can be typed on a board, as one list in words that ends with "or"."""
    commands = [*_buttons_by_command(view), *board.commands, BOARD_COMMAND, _COMMAND_FOR_KEY[Key.QUIT]]
    return any_of(map(key_label, dict.fromkeys(commands)))


def _expects_code(view: View) -> bool:
    """Return whether the view is a board that is waiting for a code or a mark to be typed."""
    return isinstance(view.body, Board) and bool(view.body.prompt)


def _buttons_by_command(view: View) -> dict[str, Button]:
    """Return the buttons that plain mode offers, keyed by what is typed to press each."""
    if isinstance(view.body, Form):
        return {}
    # Tools such as Erase work on a draft, and here a whole code is typed at once.
    offered = [button for button in view.buttons if button.weight is not Weight.TOOL]
    if _expects_code(view):
        return {_command_on_board(button): button for button in offered if button.key != Key.ENTER}
    keys = {button.key for button in offered}
    yes, no = ("Y", "N") if view.behind else ("Enter" if Key.ESC in keys else "Q", "Q")
    commands: dict[str, str] = {Key.ENTER: yes, Key.ESC: no, Key.LEFT: "<", Key.RIGHT: ">"}
    commands |= _COMMAND_FOR_KEY
    return {commands.get(button.key, button.key): button for button in offered}


def _events_by_label(view: View) -> dict[str, Event]:
    """Return the event for each label that can be typed in full, in the player's language or in English.

    A screen reader may skip a key that is punctuation, but it always says the label.
    """
    choices: list[Button | Entry] = [*_buttons_by_command(view).values(), *listed_entries(view.body)]
    events: dict[str, Event] = {_as_typed(in_english(each.label)): Press(each.key) for each in choices}
    events |= {_as_typed(each.label): Press(each.key) for each in choices}
    if isinstance(view.body, Board) and view.body.prompt:
        rules = view.body.spelling.rules
        guesses = {word for word in events if len(word) == rules.holes and set(word) <= set(rules.symbols)}
        return {word: event for word, event in events.items() if word not in guesses}
    return events


def _as_typed(label: str) -> str:
    """Return a label in capitals, without spaces or accents."""
    return "".join(simplified(label).upper().split())


def listed_entries(body: Body) -> tuple[Entry, ...]:
    """Return the entries that plain mode lists, which are none unless the body is the title or a menu."""
    return body.listed_entries if isinstance(body, Title) else body.entries if isinstance(body, Menu) else ()


def _command_on_board(button: Button) -> str:
    """Return what is typed for a button on a board, such as `:leave`. A bare letter could be a code there."""
    if len(button.key) == 1 and not button.key.isalnum():
        return button.key
    return _COMMAND_FOR_KEY.get(button.key) or ":" + _as_typed(in_english(button.label)).lower()
