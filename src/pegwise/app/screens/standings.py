"""Who has played each challenge, and the running score with each friend."""

from collections.abc import Iterator
from typing import NamedTuple

from pegwise.core.challenges import ChallengeResult, challenge_of
from pegwise.core.game import score
from pegwise.core.match import Origin, PlayedGame
from pegwise.core.players import Player
from pegwise.store import Store


class Contest(NamedTuple):
    """A friend's result at a challenge, beside that of whoever is playing."""

    theirs: ChallengeResult
    mine: ChallengeResult | None  # None until the game is finished

    @property
    def lead(self) -> int | None:
        """By how many guesses the player beat the friend, or None unless both have a score."""
        mine, theirs = self.mine and self.mine.score, self.theirs.score
        return theirs - mine if mine and theirs else None


def is_replay(store: Store, played: PlayedGame) -> bool:
    """Return whether this game wasn't its player's first at a daily code or a challenge."""
    match = played.match
    if match.day and match.origin is Origin.DAILY_REPLAY and not match.is_replay:
        earliest = store.daily_attempts(match.day, match.day, match.rules)[-1:]
        return [saved.id for saved in earliest] != [played.match_id]
    return match.is_replay or match.origin is Origin.CHALLENGE_REPLAY


def result_of(store: Store, played: PlayedGame) -> ChallengeResult:
    """Return a game as a challenge's result. It has no score if its player could have known the code."""
    match, game = played.match, played.game
    by_computer = match.is_computer(played.player)
    player = match.players[0 if by_computer else played.player]
    result = ChallengeResult(challenge_of(played), game.rules, game.secret, player, None)
    if by_computer or match.origin is Origin.GIVEN or is_replay(store, played):
        return result
    guesses = tuple(turn.guess for turn in game.turns)
    return result._replace(score=score(game), hinted=played.player in match.hinted, guesses=guesses)


class Standings:
    """The results that have come to whoever is playing, as they stand when this is made."""

    def __init__(self, store: Store) -> None:
        self._store, self.me = store, store.player
        self.sent: dict[str, ChallengeResult] = {}  # what the player has shared, by challenge
        self.received: list[ChallengeResult] = []  # the earliest first
        # Two friends who have since been joined may both have a result.
        for result in {(each.challenge, each.player): each for each in store.challenge_results()}.values():
            if result.player == self.me:
                self.sent[result.challenge] = result
            else:
                self.received.append(result)

    def mine(self, challenge: str) -> ChallengeResult | None:
        """Return the player's own result, if they have finished this challenge or set its code."""
        played = self._store.game_at_challenge(challenge)
        return result_of(self._store, played) if played else self.sent.get(challenge)

    def others_at(self, challenge: str) -> list[ChallengeResult]:
        """Return everybody else's scores at a challenge, the earliest first."""
        return [result for result in self.received if result.challenge == challenge and result.score]

    def friends(self) -> list[Player]:
        """Return everybody who has sent something, the latest first."""
        return list(dict.fromkeys(result.player for result in reversed(self.received)))

    def contests_with(self, friend: Player) -> Iterator[Contest]:
        """Yield each challenge that this friend has sent or answered, the latest first."""
        for result in reversed(self.received):
            if result.player == friend:
                yield Contest(result, self.mine(result.challenge))

    def running_score(self, friend: Player) -> tuple[int, int]:
        """Return how many challenges the player has won against this friend, and how many lost."""
        leads = [contest.lead or 0 for contest in self.contests_with(friend)]
        return sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads)
