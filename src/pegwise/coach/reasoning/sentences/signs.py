"""The proof of one card, as the board shows it: a sign on each played peg whose fate is known."""

from collections.abc import Iterator

from pegwise.coach.reasoning.claims import Claim, Claims, ClaimSheet, Says
from pegwise.coach.reasoning.clues import Clue
from pegwise.coach.reasoning.inferences import counts_exact
from pegwise.coach.reasoning.misplaced import Misplaced
from pegwise.coach.reasoning.sentences.grounds import Grounds
from pegwise.coach.reasoning.sums import Sum
from pegwise.coach.values.cards import Card, Ghost, Sign, SignedPeg
from pegwise.core.marking import Turns

MOST_ROWS = 3  # on a card; more might not all be in view


def ghosts(sheet: ClaimSheet, known: Claims) -> tuple[Ghost, ...]:
    held = {claim.number: claim.symbol for claim in sheet.read(known & sheet.placings)}
    return tuple(Ghost(*each) for each in sorted(held.items()))


def with_known(card: Card, sheet: ClaimSheet, turns: Turns, known: Claims) -> Card:
    """With a ghost in every hole that is known, and a cross for "not here" on a symbol that is nowhere."""
    signs = tuple(
        peg._replace(sign=Sign.CROSS)
        if known & sheet.at_most(turns[peg.turn - 1].guess[peg.hole - 1], 0)
        else peg
        for peg in card.signs
    )
    return card._replace(signs=signs, ghosts=tuple(sorted({*card.ghosts, *ghosts(sheet, known)})))


def with_witnesses(card: Card, turns: Turns, premises: list[Claim]) -> Card:
    """That a hole isn't some symbol can often be read off a guess with no exact marks, so that is lit."""
    rows, signs = set(card.turns), set(card.signs)
    for _, symbol, hole in (claim for claim in premises if claim.says is Says.NOT_IN_HOLE):
        showing = [
            at for at, (guess, mark) in enumerate(turns, 1) if guess[hole - 1] == symbol and not mark.exact
        ]
        row = min(showing, key=lambda at: at not in rows, default=None)
        if row and row not in card.turns and len(rows | {row}) <= MOST_ROWS:
            rows.add(row)
            signs.add(SignedPeg(row, hole, Sign.NOT_HERE))
    return card._replace(turns=tuple(sorted(rows)), signs=tuple(sorted(signs)))


def drawn(card: Card, clue: Clue, grounds: Grounds) -> Card:
    """Of guesses taken together, only the pegs that differ, or that are shared, get signs and rings."""
    sheet, signs, rings = grounds.sheet, [], []
    known = grounds.known if grounds.is_broken else grounds.known | sheet.implied(grounds.found)
    apart = clue.plus | clue.minus if isinstance(clue, Sum) and len(clue.turns) > 1 else None
    for turn in clue.turns:
        for hole, symbol, earns in _played(clue, grounds, turn, known):
            if apart is not None and not earns & apart:
                continue
            if sign := _sign(clue, known, hole, symbol, earns):
                signs.append(SignedPeg(turn, hole, sign))
            if apart or (isinstance(clue, Misplaced) and not sign and symbol in grounds.symbols):
                rings.append((turn, hole))
    return card._replace(
        turns=clue.turns, signs=tuple(sorted(signs)), rings=tuple(sorted(rings)), ghosts=ghosts(sheet, known)
    )


def _sign(clue: Clue, known: Claims, hole: int, symbol: str, earns: Claims) -> Sign | None:
    sheet = clue.sheet
    if earns & known:
        return Sign.TICK
    if not earns or known & (sheet.at_most(symbol, 0) if counts_exact(clue) else sheet.opposite(earns)):
        return Sign.CROSS
    minds_holes = counts_exact(clue) or isinstance(clue, Misplaced)
    return Sign.NOT_HERE if minds_holes and known & sheet.not_in_hole(symbol, hole) else None


def _played(clue: Clue, grounds: Grounds, turn: int, known: Claims) -> Iterator[tuple[int, str, Claims]]:
    """Each peg's hole and symbol, and the claim that is true if it earns the kind of mark being counted.

    A guess's second red earns a mark if the code has two reds. The reds that are likeliest to be exact are
    taken first, and then those that stand in the same hole of every guess that is cited.
    """
    sheet, guess = grounds.sheet, grounds.turns[turn - 1].guess
    cited = [grounds.turns[number - 1].guess for number in clue.turns]

    def doubt(hole: int) -> tuple[bool, ...]:
        exact, has_moved = sheet.in_hole(guess[hole - 1], hole), len({each[hole - 1] for each in cited}) > 1
        return not known & exact, bool(known & sheet.opposite(exact)), has_moved

    seen = ""
    for hole in sorted(sheet.holes, key=doubt):
        seen += (symbol := guess[hole - 1])
        earns = (
            sheet.in_hole(symbol, hole) if counts_exact(clue) else sheet.at_least(symbol, seen.count(symbol))
        )
        yield hole, symbol, earns
