"""What a card shows on the board: signs and rings on played pegs, and ghosts in the holes that are known."""

from collections.abc import Iterator

from pegwise.coach.reasoning.claims import Claims, ClaimTable
from pegwise.coach.reasoning.clues import Clue, MisplacedClue, SumClue
from pegwise.coach.reasoning.inferences import is_about_exact_marks
from pegwise.coach.reasoning.sentences.context import CardContext
from pegwise.coach.values.cards import Card, Ghost, Sign, SignedPeg
from pegwise.core.marking import Turns

MOST_ROWS = 3  # on a card; more might not all be in view


def ghosts_of(table: ClaimTable, known: Claims) -> tuple[Ghost, ...]:
    """Return the hole and symbol of each known hole, in order, to be drawn as faint pegs."""
    return tuple(sorted(Ghost(hole, symbol) for _, symbol, hole in table.decode(known & table.placements)))


def with_earlier_findings(card: Card, table: ClaimTable, turns: Turns, known: Claims) -> Card:
    """Return the card with a faint peg in each known hole, and its signs on absent symbols made crosses."""
    signs = []
    for peg in card.signs:
        is_absent = known & table.at_most(turns[peg.turn - 1].guess[peg.hole - 1], 0)
        signs.append(peg._replace(sign=Sign.CROSS) if is_absent else peg)
    return card._replace(signs=tuple(signs), ghosts=tuple(sorted({*card.ghosts, *ghosts_of(table, known)})))


def with_supporting_rows(card: Card, table: ClaimTable, turns: Turns, premises: Claims) -> Card:
    """Return the card, also highlighting guesses with no exact marks that prove its "not here" premises."""
    rows, signs = set(card.turns), set(card.signs)
    without_exact = {number: guess for number, (guess, mark) in enumerate(turns, 1) if not mark.exact}
    for _, symbol, hole in table.decode(premises & table.denials):
        showing = [number for number, guess in without_exact.items() if guess[hole - 1] == symbol]
        row = min(showing, key=lambda number: number not in rows, default=None)
        if row and row not in card.turns and len(rows | {row}) <= MOST_ROWS:
            rows.add(row)
            signs.add(SignedPeg(row, hole, Sign.NOT_HERE))
    return card._replace(turns=tuple(sorted(rows)), signs=tuple(sorted(signs)))


def with_signs(card: Card, clue: Clue, context: CardContext) -> Card:
    """Return the card with the clue's guesses highlighted, and their pegs ticked, crossed or ringed.

    Of guesses that are compared or added up, only the pegs that differ or are shared get signs and rings.
    """
    table, signs, rings = context.table, [], []
    known = context.known if context.is_contradiction else context.known | table.with_implied(context.found)
    relevant = clue.plus | clue.minus if isinstance(clue, SumClue) and len(clue.turns) > 1 else None
    for turn in clue.turns:
        for hole, symbol, earns in _played_pegs(clue, context, turn, known):
            if relevant is not None and not earns & relevant:
                continue
            if sign := _sign_for_peg(clue, known, hole, symbol, earns):
                signs.append(SignedPeg(turn, hole, sign))
            if relevant or (isinstance(clue, MisplacedClue) and not sign and symbol in context.found_symbols):
                rings.append((turn, hole))
    ghosts = ghosts_of(table, known)
    return card._replace(
        turns=clue.turns, signs=tuple(sorted(signs)), rings=tuple(sorted(rings)), ghosts=ghosts
    )


def _sign_for_peg(clue: Clue, known: Claims, hole: int, symbol: str, earns: Claims) -> Sign | None:
    """Return TICK if a played peg is known to earn a mark (`earns`), CROSS if not, NOT_HERE, or None."""
    table, is_about_exact = clue.table, is_about_exact_marks(clue)
    if earns & known:
        return Sign.TICK
    if not earns or known & (table.at_most(symbol, 0) if is_about_exact else table.opposite(earns)):
        return Sign.CROSS
    is_about_holes = is_about_exact or isinstance(clue, MisplacedClue)
    return Sign.NOT_HERE if is_about_holes and known & table.not_in_hole(symbol, hole) else None


def _played_pegs(
    clue: Clue, context: CardContext, turn: int, known: Claims
) -> Iterator[tuple[int, str, Claims]]:
    """Yield each peg of a guess: its hole, its symbol, and the claim that it earns the clue's kind of mark.

    A guess's second red earns a mark if the code has two reds. The reds that are likeliest to be exact are
    taken first, and then those that stand in the same hole of every guess that is cited.
    """
    table, guess = context.table, context.turns[turn - 1].guess
    cited = [context.turns[number - 1].guess for number in clue.turns]

    def likeliest_exact_sort_key(hole: int) -> tuple[bool, ...]:
        exact, differs = table.in_hole(guess[hole - 1], hole), len({other[hole - 1] for other in cited}) > 1
        return not known & exact, bool(known & table.opposite(exact)), differs

    seen = ""
    for hole in sorted(table.holes, key=likeliest_exact_sort_key):
        seen += (symbol := guess[hole - 1])
        if is_about_exact_marks(clue):
            yield hole, symbol, table.in_hole(symbol, hole)
        else:
            yield hole, symbol, table.at_least(symbol, seen.count(symbol))
