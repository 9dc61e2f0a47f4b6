"""A finished game as text for a friend. It gives the marks, and never spells the code out."""

from dataclasses import replace
from datetime import date

from pegwise.app.flow.flow import Flow
from pegwise.app.screens.standings import is_replay, result_of
from pegwise.core.challenges import ChallengeResult
from pegwise.core.game import Game
from pegwise.core.match import PlayedGame
from pegwise.formats.challenges.links import challenge_link, daily_link
from pegwise.formats.challenges.results import MARK_EMOJI
from pegwise.formats.challenges.tails import write_daily_tail, write_with_tail
from pegwise.wording.messages import _, pgettext


def _signed(flow: Flow, result: ChallengeResult, name: str) -> ChallengeResult:
    """Return the playing player's result under `name` or else their present one, and another's as it is."""
    playing = flow.store.player
    signer = replace(playing, name=name) if name else playing
    return result._replace(player=signer) if playing == result.player else result


def challenge_for(flow: Flow, result: ChallengeResult, day: date | None = None, name: str = "") -> str:
    """Return the challenge text for a code or, if the web app's address is known, a link to it."""
    text = write_with_tail(_signed(flow, result, name), day)
    return challenge_link(flow.site, text) if flow.site else text


def with_label(challenge: str) -> str:
    """Return a challenge's text or link after the label by which `label_pattern` knows it."""
    # Translators: Pegwise reads this back from old chats, so end on the link, and don't reword it later.
    return pgettext("headline", "Challenge: {link}", link=challenge)


def share_lines(flow: Flow, played: PlayedGame, name: str = "") -> tuple[str, ...]:
    """Return the text that shares a game: a headline, each guess's marks, and any way to play its code.

    `name` is one that the player is typing, and hasn't saved yet.
    """
    day, result = played.match.day, result_of(flow.store, played)
    lines = _headline(played, is_replay(flow.store, played)), *_marks_as_emoji(played.game)
    if not day or day < flow.today():
        return *lines, with_label(challenge_for(flow, result, day, name))
    if not flow.site:
        return lines
    # Everyone has today's code already, and a challenge would let them try it out first.
    tail = write_daily_tail(_signed(flow, result, name), day) if result.score else ""
    return *lines, _("Play it: {link}", link=daily_link(flow.site, result.rules, day) + tail)


def _headline(played: PlayedGame, is_replayed: bool) -> str:
    """Return a shared game's first line, which `headline_pattern` reads back."""
    match, game = played.match, played.game
    parts = [f"Pegwise {game.rules.name} {len(game.turns) if game.won else 'X'}/{game.rules.guess_limit}"]
    if match.day:
        # Translators: "daily", "replayed" and "with hints" follow a shared score, each after a comma. Pegwise
        # reads them back from old chats, so keep them short, and don't reword them after a release.
        parts.append(pgettext("headline", "daily {date}", date=str(match.day)))
    if is_replayed:
        parts.append(pgettext("headline", "replayed"))
    if played.player in match.hinted:
        parts.append(pgettext("headline", "with hints"))
    return ", ".join(parts)


def _marks_as_emoji(game: Game) -> tuple[str, ...]:
    black, white, unmarked = MARK_EMOJI
    return tuple(
        (black * exact + white * misplaced).ljust(game.rules.holes, unmarked)
        for _guess, (exact, misplaced) in game.turns
    )
