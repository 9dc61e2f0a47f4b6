"""Takes over a game that a web page began to mark by itself, while Python was still loading."""

from typing import NamedTuple

from pegwise.app.flow.flow import Flow
from pegwise.app.screens import new_games
from pegwise.app.screens.links import follow_link
from pegwise.app.screens.play.game import GameScreen
from pegwise.core.rules import Rules


class JournalEntry(NamedTuple):
    """What the page wrote down about one game. A later release may have to read it, so keep these fields."""

    board: str
    secret: str
    link: str  # the fragment that opens a daily or a challenge, if the game began with one
    match_id: str  # of a saved game, or else a new one for a game that began with Play
    day: str  # on which the page opened the game
    played: int  # how many guesses were already saved, as far as the page knew
    guesses: list[str]  # that the page has marked since


def adopt(flow: Flow, entry: JournalEntry) -> None:
    """Open the entry's game, and play those of its guesses that aren't saved yet.

    Adopting an entry twice changes nothing. If the saved game has guesses that the page didn't know of, the
    page's come after them, so that every guess that was marked is counted.
    """
    if not _screen_of(flow, entry):
        _open_game(flow, entry)
    for guess in entry.guesses:
        # The page never marks a guess that is on the board already.
        if (screen := _screen_of(flow, entry)) and all(turn.guess != guess for turn in screen.turns):
            screen.play_guess(guess)


def _screen_of(flow: Flow, entry: JournalEntry) -> GameScreen | None:
    """Return the top screen if it is taking guesses at the entry's code."""
    screen = flow.top_screen
    if not isinstance(screen, GameScreen):
        return None
    return screen if (screen.rules.name, screen.match.game.secret) == (entry.board, entry.secret) else None


def _open_game(flow: Flow, entry: JournalEntry) -> None:
    flow.go_to_title()
    if entry.link:
        follow_link(flow, entry.link)  # which also keeps any friend's result in it
    if match := flow.store.match(entry.match_id):
        new_games.resume(flow, entry.match_id, match)
    elif not entry.link and not entry.played:
        flow.choose_board(Rules.named(entry.board))
        new_games.start_solo(flow, flow.board, secret=entry.secret, match_id=entry.match_id)
