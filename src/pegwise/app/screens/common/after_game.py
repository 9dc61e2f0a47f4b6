"""What the screens after a game say and offer: who won, sharing, the review, and another game."""

from pegwise.app.flow.flow import Flow
from pegwise.app.screens import destinations
from pegwise.app.screens.common import captions
from pegwise.app.screens.common.sharing import outgoing_game, share_button
from pegwise.app.screens.new_games import play_again
from pegwise.app.view.controls import Button
from pegwise.core.game import Game, score
from pegwise.core.match import Match, PlayedGame, Rival
from pegwise.wording.messages import _
from pegwise.wording.sentence import spaced

AGAIN_KEY = "A"
_WELL_DONE_WITHIN = 15  # guesses, as on the Psion


def review_button() -> Button:
    return Button(_("Review"), "V")


def again_button(match: Match) -> Button:
    return Button(_("Rematch") if len(match.players) > 1 else _("Play again"), AGAIN_KEY)


def praise_for(game: Game) -> str:
    """Return "Well done!" for a quick win on a board of letters or digits, or else an empty string."""
    is_quick_win = game.won and len(game.turns) <= _WELL_DONE_WITHIN
    return _("Well done!") if is_quick_win and not game.rules.colours else ""


def result_against_rival(match: Match, rival: Rival) -> str:
    """Return two sentences: how the sender of a challenge did, and who has won."""
    mine, name = score(match.game), captions.rivals_name(rival)
    win = _("You win, with hints!") if match.hinted else _("You win!")
    # Translators: Start with {name}, which may be "Your friend".
    verdict = win if mine < rival.score else _("{name} wins.", name=name)
    if mine == rival.score:
        verdict = _("It is a draw.")
    return spaced(captions.rivals_result(match.rules, rival), verdict)


def after_game_buttons(flow: Flow, played: PlayedGame) -> tuple[Button, ...]:
    """Return the buttons for sharing and reviewing a game and, if its match is over, for playing again."""
    again = [again_button(played.match)] if played.match.over else []
    return outgoing_game(flow, played).button(), review_button(), *again


def press_after_game_button(flow: Flow, played: PlayedGame, key: str) -> None:
    """Share the game, open its review or start another match, if the key asks for it."""
    if key == share_button().key:
        outgoing_game(flow, played).press()
    elif key == review_button().key:
        flow.show(destinations.ToReview(played))
    elif key == AGAIN_KEY and played.match.over:
        play_again(flow, played.match)
