"""Works out whose a link's result is and which challenge it answers, and keeps it."""

from collections.abc import Iterable

from pegwise.app.screens.standings import Standings, result_of
from pegwise.core.challenges import ChallengeResult, challenge_id, id_from_code
from pegwise.core.names import name_key
from pegwise.core.players import Player
from pegwise.store import Store

# A text without ids may answer a game that an earlier version shared. Only so many recent games are
# searched that a new challenge seldom has the code of one by chance.
_CODES_FOR_EACH_GAME, _FEWEST_GAMES, _MOST_GAMES = 20, 3, 100


def keep_results(
    store: Store, results: Iterable[ChallengeResult], *, only_known: bool = False
) -> list[ChallengeResult]:
    """Save the results that are new, and return each with its challenge's id and its player as known here.

    With `only_known`, leave out those for a challenge that the player has never sent or received.
    """
    standings, kept = Standings(store), []
    me = standings.me
    own_ids = {player.id for player in (me, *store.joined_players(me))}
    known = [*standings.received, *standings.sent.values()]
    for result in results:
        result = result._replace(challenge=_challenge_answered(store, result, known))
        if not result.player.id or result.player.id in own_ids:
            sender = me if result.player.id else _sender_without_id(standings, result, known)
            result = result._replace(player=sender)
        is_known = any(each.challenge == result.challenge for each in known)
        if not only_known or is_known or store.game_at_challenge(result.challenge):
            kept.append(result)
            # Whoever passes a code on without a score may yet play it, and a sender has only one result.
            if result.player.id and (result.score or not is_known):
                known.append(result)
    if new := known[len(standings.received) + len(standings.sent) :]:
        store.add_challenge_results(new)
    players = {player.id: player for player in store.players()}
    saved = {(each.challenge, each.outcome): each.player for each in store.challenge_results()}
    return [
        each._replace(
            player=players.get(each.player.id) or saved.get((each.challenge, each.outcome), each.player)
        )
        for each in kept
    ]


def _challenge_answered(store: Store, result: ChallengeResult, known: list[ChallengeResult]) -> str:
    """Return a result's challenge. If it has passed through version 2 or 3, its code must identify it."""
    rules, code = result.rules, result.code
    if not result.score or result.challenge != id_from_code(rules, code):
        return result.challenge
    same_code = [each.challenge for each in known if (each.rules, each.code) == (rules, code)]
    if result.player.id and (result.challenge in same_code or store.challenge_attempt(result.challenge)):
        return result.challenge
    if same_code:
        return same_code[-1]
    for past in store.past_games(min(max(rules.size // _CODES_FOR_EACH_GAME, _FEWEST_GAMES), _MOST_GAMES)):
        played = store.finished_game(past) if past.player == store.player else None
        if played and (played.game.rules, played.game.secret) == (rules, code):
            return result_of(store, played).challenge
    return result.challenge


def _sender_without_id(standings: Standings, result: ChallengeResult, known: list[ChallengeResult]) -> Player:
    """Return who sent a text with no tail: whoever sent the same before, or else the friend of its name."""
    name = result.player.name
    if not result.score:
        return result.player
    # A friend with no name may well draw with a player who has none.
    mine = standings.mine(result.challenge) if name else None
    others = [each for each in known if each.challenge == result.challenge and each.player != standings.me]
    for each in (*others, *filter(None, [mine])):
        if each.outcome == result.outcome:
            return each.player
    friend = Player(challenge_id("friend", name_key(name)), name)
    is_taken = any(each.player == friend for each in others)
    return Player(challenge_id("friend", *result.outcome), name) if is_taken else friend
