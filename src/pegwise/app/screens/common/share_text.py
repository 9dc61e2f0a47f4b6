"""A finished game as text for a friend. It gives the marks, and never spells the code out."""

from pegwise.app.flow.flow import Flow
from pegwise.app.screens.standings import is_replay, result_of
from pegwise.core.challenges import ChallengeResult
from pegwise.core.game import Game
from pegwise.core.match import PlayedGame
from pegwise.formats.challenges.links import challenge_link, daily_link
from pegwise.formats.challenges.results import MARK_EMOJI
from pegwise.formats.challenges.tails import write_daily_tail, write_with_tail
from pegwise.wording.messages import _


def with_present_name(flow: Flow, result: ChallengeResult) -> ChallengeResult:
    """Return a result under its player's name as it is now, which may be newer than the game."""
    playing = flow.store.player
    return result._replace(player=playing) if playing == result.player else result


def challenge_for(flow: Flow, result: ChallengeResult, played: PlayedGame | None = None) -> str:
    """Return the challenge text for a code or, if the web app's address is known, a link to it."""
    text = write_with_tail(with_present_name(flow, result), played.match.day if played else None)
    return challenge_link(flow.site, text) if flow.site else text


def share_lines(flow: Flow, played: PlayedGame) -> tuple[str, ...]:
    """Return the text that shares a game: a headline, each guess's marks, and any way to play its code."""
    day, result = played.match.day, result_of(flow.store, played)
    lines = _headline(played, is_replay(flow.store, played)), *_marks_as_emoji(played.game)
    if not day or day < flow.today():
        return *lines, _("Challenge: {link}", link=challenge_for(flow, result, played))
    if not flow.site:
        return lines
    # Everyone has today's code already, and a challenge would let them try it out first.
    tail = write_daily_tail(with_present_name(flow, result), day) if result.score else ""
    return *lines, _("Play it: {link}", link=daily_link(flow.site, result.rules, day) + tail)


def _headline(played: PlayedGame, is_replayed: bool) -> str:
    """Return a shared game's first line. It isn't translated, since `messages.HEADLINE` reads it back."""
    match, game = played.match, played.game
    result = f"{len(game.turns) if game.won else 'X'}/{game.rules.guess_limit}"
    daily = f", daily {match.day}" if match.day else ""
    again = ", replayed" if is_replayed else ""
    helped = ", with hints" if played.player in match.hinted else ""
    return f"Pegwise {game.rules.name} {result}{daily}{again}{helped}"


def _marks_as_emoji(game: Game) -> tuple[str, ...]:
    black, white, unmarked = MARK_EMOJI
    return tuple(
        (black * exact + white * misplaced).ljust(game.rules.holes, unmarked)
        for _guess, (exact, misplaced) in game.turns
    )
