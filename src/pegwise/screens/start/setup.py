"""The forms that come before a game."""

from collections.abc import Callable

from pegwise.challenges.links import Daily, read_link
from pegwise.challenges.texts import read_challenge
from pegwise.core.designs import COUNTS, Design, Kind
from pegwise.core.match import MATCH_LENGTHS, Level
from pegwise.core.rules import AMIGA, LENGTHS, Rules, board_of
from pegwise.flow.flow import Flow
from pegwise.flow.forms import FormField, FormScreen, choice_field, name_field, number_field
from pegwise.screens import new_games
from pegwise.screens.new_games import last_name, last_opponents
from pegwise.view.controls import Entry


def _games_field(flow: Flow) -> FormField:
    return number_field("Games", flow.store.settings().get("games"), MATCH_LENGTHS)


def one_player_entry(flow: Flow) -> Entry:
    is_amiga = flow.board == AMIGA
    detail = "The Amiga game: five coloured pegs." if is_amiga else f"Crack a code on {flow.board.name}."
    return Entry("1", "One player", detail)


def one_player_form(flow: Flow) -> FormScreen:
    def start(name: str) -> None:
        new_games.start_solo(flow, flow.board, name)

    return FormScreen(flow, f"One player on {flow.board.name}", [name_field("Name", last_name(flow))], start)


def two_players_form(flow: Flow) -> FormScreen:
    def start(first: str, second: str, games: str) -> None:
        new_games.start_match(flow, first, second, int(games))

    first, second = last_opponents(flow)
    fields = [
        name_field("First player", first),
        name_field("Second player", second, 1),
        _games_field(flow),
    ]
    note = "In each game you both set a code and both crack one. The lowest total wins."
    return FormScreen(flow, f"Two players on {flow.board.name}", fields, start, note=note)


def computer_form(flow: Flow) -> FormScreen:
    def start(name: str, level: str, games: str) -> None:
        flow.coach.warm_up()
        new_games.start_against_computer(flow, name, Level(level), int(games))

    fields = [
        name_field("Name", last_name(flow)),
        choice_field("Level", flow.store.settings().get("level", ""), tuple(level.value for level in Level)),
        _games_field(flow),
    ]
    note = "Casual forgets some marks, club plays any code that fits, and master plays its best."
    return FormScreen(flow, f"Against the computer on {flow.board.name}", fields, start, note=note)


def letters_form(flow: Flow, title: str, action: str, use: Callable[[Rules], None]) -> FormScreen:
    def submit(length: str, letters: str) -> None:
        use(board_of(Design(int(length), Kind.LETTERS, int(letters))))
        flow.store.remember(length=length, letters=letters)

    last = flow.store.settings()
    fields = [
        number_field("Length", last.get("length", 4), LENGTHS),
        number_field("Letters", last.get("letters", 6), COUNTS[Kind.LETTERS]),
    ]
    return FormScreen(flow, title, fields, submit, action=action, note="6 letters means A to F.")


def letter_game_form(flow: Flow) -> FormScreen:
    return letters_form(flow, "The letter game", "Start", lambda rules: new_games.start_solo(flow, rules))


def challenge_form(flow: Flow) -> FormScreen:
    def start(text: str) -> None:
        if isinstance(link := read_link(text), Daily):
            new_games.open_daily(flow, link.rules)
        else:
            new_games.accept_challenge(flow, read_challenge(text))

    note = "Paste the link that your friend sent, or the text that starts with PW."
    return FormScreen(
        flow, "A friend's challenge", [FormField("Challenge", "", is_for_pasting=True)], start, note=note
    )
