"""The cards that show why some code can't be the secret."""

from pegwise.coach.reasoning.sentences.signs import merge_signs
from pegwise.coach.values.cards import Card, MarkKind, Sign
from pegwise.core.facts import HoleFact
from pegwise.core.mark_names import say_why_ruled_out
from pegwise.core.marking import Earned, Turns, earnings, ruled_out_by
from pegwise.core.rules import could_be_secret
from pegwise.core.symbols import Spelling
from pegwise.wording.messages import _


def wrong_code_card(spelling: Spelling, turns: Turns, code: str) -> Card | None:
    """Return a card on the first guess that would have earned other marks from this code, or None."""
    if (turn := ruled_out_by(turns, code)) is None:
        return None
    guess, reason = turns[turn - 1].guess, say_why_ruled_out(spelling, turns, turn, code)
    heading = _("The code can't be {code}", code=spelling.write(code))
    supposed = tuple(HoleFact(symbol, hole, True) for hole, symbol in enumerate(code, 1))
    return Card(heading, reason, (turn,), _signs_against(code, guess, turn), supposed=supposed)


def broken_rule_card(spelling: Spelling, code: str) -> Card | None:
    """Return a card on the rule of the board that this code breaks, or None if it could be a secret."""
    if could_be_secret(spelling.rules, code):
        return None
    heading = _("The code can't be {code}", code=spelling.write(code))
    if len(set(code)) < len(code) and not spelling.rules.repeats:
        return Card(heading, _("On this board, the code never has the same peg twice."))
    return Card(heading, _("On this board, the code never starts with 0."))


def _signs_against(code: str, guess: str, turn: int) -> tuple[Sign, ...]:
    """Return supposed signs for what each peg of a guess would earn. Equal pegs share misplaced marks."""
    earned, signs = dict(enumerate(earnings(code, guess), 1)), []
    exact = tuple(hole for hole in earned if earned[hole] is Earned.EXACT)
    for symbol in set(guess):
        holes = tuple(hole for hole in earned if guess[hole - 1] == symbol and hole not in exact)
        count = sum(earned[hole] is Earned.MISPLACED for hole in holes)
        signs.append(Sign(turn, holes, MarkKind.MISPLACED if count else MarkKind.ANY, count, supposed=True))
    return merge_signs([Sign(turn, exact, MarkKind.EXACT, len(exact), supposed=True), *signs])
