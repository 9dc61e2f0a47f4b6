"""The signs that a card puts on a guess. Each follows from the card's premises and the guess's own marks."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from pegwise.coach.reasoning.claims import Claims
from pegwise.coach.reasoning.sentences.context import CardContext
from pegwise.coach.values.cards import MarkKind, Sign

_SignWriter = Callable[[CardContext, int, Claims], Iterable[Sign]]


def exact_signs(context: CardContext, turn: int) -> tuple[Sign, ...]:
    """Return signs that show which pegs of a guess are exact, as far as the card knows."""
    return _signs_with_supposed(_write_exact_signs, context, turn)


def mark_signs(context: CardContext, turn: int) -> tuple[Sign, ...]:
    """Return signs that show which pegs of a guess earn a mark of either kind, as far as the card knows."""
    return _signs_with_supposed(_write_mark_signs, context, turn)


def holes_of(guess: str, symbols: Iterable[str]) -> tuple[int, ...]:
    """Return the holes in which a guess has any of the symbols."""
    wanted = set(symbols)
    return tuple(hole for hole, symbol in enumerate(guess, 1) if symbol in wanted)


def merge_signs(signs: Iterable[Sign]) -> tuple[Sign, ...]:
    """Join a guess's signs that would be drawn alike, and so its brackets too. No two may share a peg."""
    merged: dict[object, Sign] = {}
    for sign in (sign for sign in signs if sign.holes):
        key = sign.mark, sign.is_bracket, sign.count > 0, sign.supposed
        other = merged.get(key, replace(sign, holes=(), count=0))
        merged[key] = replace(
            sign, holes=tuple(sorted(sign.holes + other.holes)), count=sign.count + other.count
        )
    return tuple(sorted(merged.values()))


def _signs_with_supposed(write: _SignWriter, context: CardContext, turn: int) -> tuple[Sign, ...]:
    """Return the signs that `write` gives. Any that the real facts alone don't give is marked as supposed."""
    signs = list(write(context, turn, context.known_after))
    if context.real is not None:
        real = set(write(context, turn, context.real))
        signs = [replace(sign, supposed=sign.is_bracket or sign not in real) for sign in signs]
    return merge_signs(signs)


def _write_exact_signs(context: CardContext, turn: int, known: Claims) -> Iterator[Sign]:
    """Yield a sign for each peg that is known to be exact or not, and one that spans the rest."""
    table, (guess, mark) = context.table, context.turns[turn - 1]
    undecided, unexplained = [], mark.exact
    for hole, symbol in enumerate(guess, 1):
        if known & table.in_hole(symbol, hole):
            unexplained -= 1
            yield Sign(turn, (hole,), MarkKind.EXACT, 1)
        elif known & table.not_in_hole(symbol, hole):
            yield Sign(turn, (hole,), MarkKind.ANY if known & table.at_most(symbol, 0) else MarkKind.EXACT, 0)
        else:
            undecided.append(hole)
    # On a card that ends in a contradiction, the guess's real marks are just what doesn't add up.
    if not context.is_contradiction:
        yield Sign(turn, tuple(undecided), MarkKind.EXACT, unexplained)


def _write_mark_signs(context: CardContext, turn: int, known: Claims) -> Iterator[Sign]:
    """Yield a sign for the pegs of each symbol whose marks are known, and one that spans the rest."""
    table, (guess, mark) = context.table, context.turns[turn - 1]
    counts: dict[tuple[int, ...], int] = {}
    for symbol in dict.fromkeys(guess):
        most = min(guess.count(symbol), table.max_copies)
        earned = sum(bool(known & table.at_least(symbol, times + 1)) for times in range(most))
        if earned == most or known & table.at_most(symbol, earned):
            holes = holes_of(guess, symbol)
            exact = tuple(hole for hole in holes if known & table.in_hole(symbol, hole))
            if exact and len(exact) == earned:
                counts |= {exact: earned, tuple(hole for hole in holes if hole not in exact): 0}
            else:
                counts[holes] = earned
    kind = MarkKind.ANY
    if not context.is_contradiction:
        undecided = tuple(hole for hole in table.holes if not any(hole in holes for holes in counts))
        counts[undecided] = sum(mark) - sum(counts.values())
        if not all(mark):
            kind = MarkKind.EXACT if mark.exact else MarkKind.MISPLACED
    return (Sign(turn, holes, kind if count else MarkKind.ANY, count) for holes, count in counts.items())
