"""That the turns are of one game, and the order that they were played in."""

from collections.abc import Sequence
from itertools import combinations

from pegwise.core.errors import BadWrittenGame
from pegwise.formats.reader.doubts import BadLine
from pegwise.formats.reader.lines import ONE_GAME
from pegwise.formats.reader.tokens import senses_of
from pegwise.formats.reader.turns import Pair, Remark
from pegwise.formats.reader.vocabulary import Sense


def in_order(pairs: Sequence[Pair], remarks: Sequence[Remark]) -> list[int]:
    """The places in `pairs` of the turns. Two games would pass for one, so any sign of that is refused."""
    played = {at: pair for at, pair in enumerate(pairs) if pair.repeats is None}
    for remark in filter(_ends_game, remarks):
        if later := [pair.place for at, pair in played.items() if at >= remark.pairs_above > 0]:
            raise BadLine(later[0], BadWrittenGame("A second game seems to start above this turn.", ONE_GAME))
    numbers = {pair.turn.number for pair in played.values()} - {None}
    for earlier, pair in combinations(played.values(), 2):
        first, second, both = earlier.turn, pair.turn, f"This guess and the one on line {earlier.place}"
        # Markdown may number every item of a list 1.
        if first.number is not None and first.number == second.number and len(numbers) > 1:
            cause = f"{both} have one number, so they may be from two games."
            raise BadLine(pair.place, BadWrittenGame(cause, ONE_GAME))
        are_rivals = first.owner - second.owner and second.owner - first.owner
        if are_rivals or "computer" in first.owner ^ second.owner:
            cure = "Keep the turns at one code, without the names."
            raise BadLine(pair.place, BadWrittenGame(f"{both} may be from two players or two games.", cure))
    # Some apps list the newest turn first.
    return sorted(played, key=lambda at: pairs[at].turn.number or 0 if len(numbers) == len(played) else 0)


def _ends_game(remark: Remark) -> bool:
    """`game>` is only a shell's prompt, and `Not solved` is no win."""
    senses = senses_of(each for each in remark.line.tokens if each.name != "board" and ">" not in each.stop)
    return remark.gives_secret or Sense.GAME in senses or (Sense.WIN in senses and Sense.NOT not in senses)
