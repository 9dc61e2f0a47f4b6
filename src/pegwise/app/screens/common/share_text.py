"""A finished game as text for a friend. It gives the marks, and never spells the code out."""

from pegwise.app.flow.flow import Flow
from pegwise.app.view.controls import Button
from pegwise.core.game import Game, score
from pegwise.core.match import Match, Origin, PlayedGame, Rival
from pegwise.core.rules import Rules
from pegwise.formats.challenges.links import challenge_link, daily_link
from pegwise.formats.challenges.texts import write_challenge

SHARE = Button("Share", "S")
_EXACT, _MISPLACED, _UNMARKED = "⚫⚪➖"


def challenge_for(flow: Flow, rules: Rules, code: str, rival: Rival | None = None) -> str:
    """Return the challenge text for a code or, if the web app's address is known, a link to it."""
    text = write_challenge(rules, code, rival)
    return challenge_link(flow.site, text) if flow.site else text


def share_lines(flow: Flow, played: PlayedGame) -> tuple[str, ...]:
    """Return the text that shares a game: a headline, each guess's marks, and any way to play its code."""
    game = played.game
    if played.match.day == flow.today():
        # Everyone has today's code already, and a challenge would let them try it out first.
        invitation = [f"Play it: {daily_link(flow.site, game.rules)}"] if flow.site else []
    else:
        invitation = [f"Challenge: {challenge_for(flow, game.rules, game.secret, result_to_beat(played))}"]
    return _headline(played), *_marks_as_emoji(game), *invitation


def share_button(flow: Flow, played: PlayedGame) -> Button:
    return SHARE._replace(copies="\n".join(share_lines(flow, played)))


def result_to_beat(played: PlayedGame) -> Rival | None:
    """Return the result for a challenge to carry, or None if the player could have known the code."""
    match = played.match
    if match.origin is Origin.GIVEN or _is_replay(match) or match.is_computer(played.player):
        return None
    return Rival(
        match.players[played.player].reported_name, score(played.game), played.player in match.hinted
    )


def _is_replay(match: Match) -> bool:
    return match.is_replay or match.origin in (Origin.DAILY_REPLAY, Origin.CHALLENGE_REPLAY)


def _headline(played: PlayedGame) -> str:
    """Return a shared game's first line, with the board's name (not title) for `find_link` to read back."""
    match, game = played.match, played.game
    result = f"{len(game.turns) if game.won else 'X'}/{game.rules.guess_limit}"
    daily = f", daily {match.day}" if match.day else ""
    again = ", replayed" if _is_replay(match) else ""
    helped = ", with hints" if played.player in match.hinted else ""
    return f"Pegwise {game.rules.name} {result}{daily}{again}{helped}"


def _marks_as_emoji(game: Game) -> tuple[str, ...]:
    return tuple(
        (_EXACT * exact + _MISPLACED * misplaced).ljust(game.rules.holes, _UNMARKED)
        for _, (exact, misplaced) in game.turns
    )
