"""The cards of one clue's findings. A card has one reason, so some findings need a card of their own."""

from collections.abc import Callable, Iterator

from pegwise.coach.reasoning.claims import Claim, Claims, Says, each
from pegwise.coach.reasoning.clues import Clue
from pegwise.coach.reasoning.misplaced import Misplaced
from pegwise.coach.reasoning.sentences import counting, pairs
from pegwise.coach.reasoning.sentences.grounds import Grounds
from pegwise.coach.reasoning.sentences.misplaced import misplaced_marks
from pegwise.coach.reasoning.sentences.phrases import statement
from pegwise.coach.reasoning.sentences.signs import drawn
from pegwise.coach.reasoning.sums import Counts, Sum
from pegwise.coach.values.cards import Card, Sign
from pegwise.wording.english import capital, in_words
from pegwise.wording.sentence import Sentence, spaced, worded

LONGEST_CARD = 30  # words. One that would be longer shares its findings with another, if it has several

_REASONS: dict[Counts, Callable[[Sum, Grounds], Sentence]] = {
    Counts.EXACT: counting.exact_marks,
    Counts.MARKS: counting.all_marks,
    Counts.UNMATCHED: counting.unmatched,
    Counts.PEGS: counting.full_house,
    Counts.HOLE: counting.last_symbol,
    Counts.PLACES: counting.last_holes,
    Counts.EXACT_CHANGE: pairs.compared,
    Counts.MARKS_CHANGE: pairs.compared,
    Counts.TOGETHER: pairs.added,
}


def reason(clue: Clue, grounds: Grounds) -> Sentence:
    """It may start in lower case."""
    return (
        misplaced_marks(clue, grounds)
        if isinstance(clue, Misplaced)
        else _REASONS[clue.counts](clue, grounds)
    )


def cards_of(clue: Clue, grounds: Grounds, premises: str) -> list[Card]:
    """`premises` says in words what the signs show."""
    parts: dict[object, Claims] = {}
    for bit, claim in zip(each(grounds.found), grounds.findings, strict=True):
        key = _kind_of_reason(clue, grounds, bit, claim)
        parts[key] = parts.get(key, 0) | bit
    first, *rest = (card for found in parts.values() for card in _fitted(clue, grounds._replace(found=found)))
    cards = [first._replace(shown=spaced(first.shown, premises)), *rest]
    opening = pairs.opening(clue, grounds) if isinstance(clue, Sum) else None
    return [drawn(opening, clue, grounds)._replace(signs=(), ghosts=()), *cards] if opening else cards


def _kind_of_reason(clue: Clue, grounds: Grounds, bit: Claims, claim: Claim) -> object:
    """Findings for which this is equal can share a card."""
    sheet, (says, symbol, number) = grounds.sheet, claim
    if isinstance(clue, Misplaced):
        is_repeated = (grounds.found & sheet.placings_of(symbol)).bit_count() > 1
        return says, symbol if is_repeated or (says is Says.AT_MOST and number) else ""
    undecided = {each.symbol for each in grounds.possible(clue.plus & ~grounds.known)}
    if pairs.is_plain(clue, grounds) or (clue.counts is Counts.MARKS and len(undecided) == 1):
        return None
    side, other, lead = clue.plus, clue.minus, clue.total
    if not bit & (side | sheet.opposite(side)):
        side, other, lead = other, side, -lead
    # With pegs to spare, each symbol is owed because the others fall short, and the others differ for each.
    has_spare = bit & side and len(grounds.possible(side)) > len(grounds.certain(other)) + lead
    return side, says, symbol if has_spare else ""


def _fitted(clue: Clue, grounds: Grounds) -> Iterator[Card]:
    card = with_heading(drawn(Card("", capital(reason(clue, grounds))), clue, grounds), grounds)
    symbols = grounds.symbols
    if card.length <= LONGEST_CARD or len(symbols) == 1:
        yield card
        return
    first = grounds.found & sum(map(grounds.sheet.about, symbols[: len(symbols) // 2]))
    for half in (first, grounds.found & ~first):
        yield from _fitted(clue, grounds._replace(found=half))


def with_heading(card: Card, grounds: Grounds) -> Card:
    """Many small facts are summed up, since the board shows each."""
    spelling, sheet, findings = grounds.spelling, grounds.sheet, grounds.findings
    # At most two reds, where two are known, is exactly two.
    claims = sheet.read(sheet.pinned(grounds.found, grounds.known))
    heading, shown = statement(spelling, claims, is_heading=not grounds.is_supposed), Sentence()
    if (
        len(findings) > 2
        and len(grounds.symbols) > 1
        and {claim.says for claim in findings} == {Says.NOT_IN_HOLE}
    ):
        shown = worded("That is, {}.", heading)
        if any(
            grounds.turns[turn - 1].guess[at - 1] == key for _, key, at in findings for turn in card.turns
        ):
            signed = sum(peg.sign is Sign.NOT_HERE for peg in card.signs)
            heading = Sentence(f"none of these {in_words(signed)} is in the right hole")
        else:
            heading = worded("{} can only be where they stand", grounds.named())
    return card._replace(heading="Then " + heading if grounds.is_supposed else capital(heading), shown=shown)
