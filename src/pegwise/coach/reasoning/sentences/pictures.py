"""The parts of a card's picture: groups of pegs, each with a caption."""

from collections.abc import Iterable, Iterator

from pegwise.coach.reasoning.claims import Claim, ClaimKind
from pegwise.coach.values.cards import PegGroup
from pegwise.core.symbols import Spelling
from pegwise.wording.messages import _, ngettext


def draw_pegs(
    spelling: Spelling, symbols: Iterable[str], caption: str, *, is_ruled_out: bool = False
) -> PegGroup:
    """Return a group that has one peg for each of the symbols."""
    return PegGroup(tuple((spelling.faces[symbol],) for symbol in symbols), caption, is_ruled_out)


def draw_choices(spelling: Spelling, count: int, symbols: Iterable[str], caption: str) -> PegGroup:
    """Return a group of `count` pegs, each of which could be any of the symbols."""
    return PegGroup((tuple(spelling.faces[symbol] for symbol in sorted(set(symbols))),) * count, caption)


def draw_claims(spelling: Spelling, claims: Iterable[Claim]) -> Iterator[PegGroup]:
    """Yield a picture of some claims: a group for each hole, and groups for what is in the code or not."""
    groups: dict[tuple[str, bool], str] = {}
    for kind, symbol, number in sorted(claims, key=lambda claim: (claim.kind, claim.number)):
        is_ruled_out = kind is ClaimKind.NOT_IN_HOLE or (kind, number) == (ClaimKind.AT_MOST, 0)
        key = _caption(kind, number), is_ruled_out
        groups[key] = groups.get(key, "") + symbol * (number if kind is ClaimKind.AT_LEAST else 1)
    for (caption, is_ruled_out), symbols in groups.items():
        yield draw_pegs(spelling, symbols, caption, is_ruled_out=is_ruled_out)


def _caption(kind: ClaimKind, number: int) -> str:
    if kind is ClaimKind.IN_HOLE:
        return _("in hole {hole}", hole=number)
    if kind is ClaimKind.NOT_IN_HOLE:
        return _("not in hole {hole}", hole=number)
    if kind is ClaimKind.AT_LEAST:
        return _("in the code")
    if number == 0:
        return _("not in the code")
    # Translators: This caption is under a peg, and counts such pegs in the code.
    return ngettext("at most one", "at most {number}", number)
