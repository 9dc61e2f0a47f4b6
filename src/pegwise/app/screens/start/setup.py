"""The title's Play entry, and the forms that come before a game."""

from collections.abc import Callable
from functools import partial

from pegwise.app.flow.flow import Flow
from pegwise.app.flow.forms import FormField, FormPicture, FormScreen, choice_field, name_field, number_field
from pegwise.app.screens import new_games
from pegwise.app.screens.common.board_fields import sample_game
from pegwise.app.screens.common.names import name_if_nameless, offer_names_if_nameless, own_players
from pegwise.app.screens.links import open_links
from pegwise.app.view.controls import Entry
from pegwise.core.designs import COUNTS, Design, Kind
from pegwise.core.match import MATCH_LENGTHS, Level
from pegwise.core.names import name_key, read_opponents
from pegwise.core.rules import AMIGA, PSION_LENGTHS, Rules, board_of
from pegwise.core.symbols import Spelling
from pegwise.core.titles import describe_size, title_of
from pegwise.formats.challenges.messages import find_links, read_whole_challenge
from pegwise.wording.messages import _


def _picture_of(rules: Rules) -> Callable[..., FormPicture]:
    """Return a form's `draw` function for a board that its answers don't change."""
    return lambda *texts: sample_game(Spelling(rules))._replace(caption=describe_size(rules))


def _match_length_field(flow: Flow) -> FormField:
    return number_field(_("Games"), flow.store.settings().get("games"), MATCH_LENGTHS)


def play_entry(flow: Flow) -> Entry:
    # Translators: This is the main button of the title screen, and starts a game.
    return Entry("G", _("Play"), _("Crack the hidden code"))


def play_chosen_board(flow: Flow) -> None:
    """Start a solo game on the board that the title screen shows, and keep it as the player's choice."""
    flow.choose_board(flow.board)  # from now on the Amiga's keys mean this board too
    new_games.start_solo(flow, flow.board)


def one_player_form(flow: Flow, rules: Rules) -> FormScreen:
    """Return the form that asks for a name, and then starts a solo game on this board."""

    def start(name: str) -> None:
        name_if_nameless(flow, name)
        new_games.start_solo(flow, rules, name)

    title = _("The Amiga game") if rules == AMIGA else _("One player: {board}", board=title_of(rules))
    field = name_field(_("Name"), flow.store.player.name)
    tip = _("A good score puts your name in the table. Each name keeps its own games.")
    if not flow.store.player.name:
        tip = _("A good score puts your name in the table. Your games and your streak stay yours.")
    return FormScreen(flow, title, [field], start, tip=tip, draw=_picture_of(rules))


def _last_opponent(flow: Flow) -> str:
    """Return the last match's other player if whoever is playing was in it, and otherwise no name."""
    last = flow.store.settings()
    first, second = (name_key(last.get(seat, "")) for seat in ("first_name", "second_name"))
    opponent = {first: second, second: first}.get(name_key(flow.store.player.reported_name))
    return next(
        (each.reported_name for each in own_players(flow) if name_key(each.reported_name) == opponent), ""
    )


def two_players_form(flow: Flow, rules: Rules) -> FormScreen:
    """Return the form that asks for two names and a number of games, and then starts their match."""

    def start_match(first: str, second: str, games: str) -> None:
        names = read_opponents(first, second)
        start = partial(new_games.start_two_player_match, flow, rules, *names, int(games))
        offer_names_if_nameless(flow, names, then=start)

    playing = name_field(_("First player"), flow.store.player.name)
    fields = [
        playing._replace(read=lambda text: playing.read(text.strip() or playing.text)),
        name_field(_("Second player"), _last_opponent(flow), 1),
        _match_length_field(flow),
    ]
    tip = _("In each game you both set a code and both crack one. The lowest total wins.")
    title = _("Two players: {board}", board=title_of(rules))
    return FormScreen(flow, title, fields, start_match, tip=tip, draw=_picture_of(rules))


def computer_form(flow: Flow) -> FormScreen:
    """Return the form that sets up and starts a match against the computer."""

    def start_match(name: str, level: str, games: str) -> None:
        flow.coach.warm_up()
        name_if_nameless(flow, name)
        new_games.start_against_computer(flow, name, Level(level), int(games))

    # Translators: These are the computer's three strengths as an opponent.
    levels = {Level.CASUAL.value: _("Casual"), Level.CLUB.value: _("Club"), Level.MASTER.value: _("Master")}
    level = choice_field(_("Level"), flow.store.settings().get("level", ""), levels)._replace(
        # Translators: These say how the computer plays at each level, in small type under the level's name.
        details=(_("forgets some marks"), _("plays any code that fits"), _("plays its best")),
    )
    fields = [name_field(_("Name"), flow.store.player.name), level, _match_length_field(flow)]
    title = _("Play the computer: {board}", board=title_of(flow.board))
    tip = _("In each game you both set a code and both crack one. The lowest total wins.")
    said = _("Casual forgets some marks, club plays any code that fits, and master plays its best.")
    return FormScreen(
        flow, title, fields, start_match, tip=tip, spoken_tip=said, draw=_picture_of(flow.board)
    )


def letters_form(flow: Flow, title: str, action: str, use: Callable[[Rules], None]) -> FormScreen:
    """Return a form for a letter board's length and letters, which passes that board to `use`."""

    def read_board(length: str, letters: str) -> Rules:
        return board_of(Design(int(length), Kind.LETTERS, int(letters)))

    def use_and_remember_board(length: str, letters: str) -> None:
        use(read_board(length, letters))
        flow.store.save_settings(length=length, letters=letters)

    def draw(length: str, letters: str) -> FormPicture:
        return sample_game(Spelling(read_board(length, letters)))

    last = flow.store.settings()
    fields = [
        # Translators: This is the length of the code, and the next field is how many letters there are.
        number_field(_("Length"), last.get("length", 4), PSION_LENGTHS),
        number_field(_("How many letters"), last.get("letters", 6), COUNTS[Kind.LETTERS]),
    ]
    said = _("6 letters means A to F.")
    return FormScreen(flow, title, fields, use_and_remember_board, action=action, spoken_tip=said, draw=draw)


def psion_game_form(flow: Flow) -> FormScreen:
    """Return the form that asks for a letter board's size, and then starts a solo game on it."""
    return letters_form(flow, _("The Psion game"), _("Start"), partial(new_games.start_solo, flow))


def challenge_form(flow: Flow) -> FormScreen:
    """Return the form that takes a pasted challenge or link, and opens it."""

    def open_pasted_challenge(text: str) -> None:
        open_links(flow, find_links(text) or [read_whole_challenge(text)])

    tip = _("Paste the link that your friend sent, or the text that starts with PW.")
    field = FormField(_("Challenge"), "", is_for_pasting=True)
    return FormScreen(flow, _("A friend's challenge"), [field], open_pasted_challenge, tip=tip)
