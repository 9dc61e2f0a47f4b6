"""The table of challenges' results that came in links, and of the codes that were set for friends."""

import json
from typing import NamedTuple

from pegwise.core.challenges import ChallengeResult
from pegwise.core.rules import read_guess, read_secret
from pegwise.store.checks import SCORES, read_int, read_label, read_rules, read_str
from pegwise.store.encoding import as_json
from pegwise.store.players import TableWithPlayers


class ReceivedResult(NamedTuple):
    """A result, with the ids under which it is on file."""

    receiver: str  # the player of this device who opened its link, or who set its code
    sender: str
    result: ChallengeResult


class ChallengesTable(TableWithPlayers):
    def all(self) -> list[ReceivedResult]:
        """Return every result, in the order in which they came."""
        statement = "SELECT receiver, sender, challenge, result FROM challenges ORDER BY rowid"
        return self._sql.read(self._decode_row, statement)

    def add(self, received: ReceivedResult) -> bool:
        """Add a result and return True, unless its sender's result for that challenge is here already."""
        challenge, rules, code, _, *outcome = received.result
        stored = as_json([rules.name, rules.guess_limit, code, *outcome])
        return self._sql.insert_if_new("challenges", received.receiver, received.sender, challenge, stored)

    def _decode_row(self, receiver: str, sender: str, challenge: str, stored: str) -> ReceivedResult:
        board, limit, code, score, hinted, guesses = json.loads(read_str(stored))
        rules = read_rules(board, limit)
        read_int(len(guesses), range(rules.guess_limit + 1))
        result = ChallengeResult(
            read_label(challenge),
            rules,
            read_secret(rules, code),
            self._players.by_id[sender],
            None if score is None else read_int(score, SCORES),
            bool(hinted),
            tuple(read_guess(rules, guess) for guess in guesses),
        )
        return ReceivedResult(read_label(receiver), sender, result)
