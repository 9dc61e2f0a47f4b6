"""Shares one clue's findings among cards, and gives each card its heading and its one reason."""

from collections.abc import Callable, Iterator

from pegwise.coach.reasoning.claims import ClaimKind, Claims, single_bits, union
from pegwise.coach.reasoning.clues import Clue, MisplacedClue, SumClue, SumKind
from pegwise.coach.reasoning.sentences import hint_reasons_easy, hint_reasons_medium
from pegwise.coach.reasoning.sentences.context import CardContext
from pegwise.coach.reasoning.sentences.phrases import say_claims
from pegwise.coach.reasoning.sentences.signs import with_signs
from pegwise.coach.values.cards import Card, Sign
from pegwise.wording.english import capitalise, number_word
from pegwise.wording.sentence import Sentence, spaced, worded

_LONGEST_CARD = 30  # words

_EXPLAINERS: dict[SumKind, Callable[[SumClue, CardContext], Sentence]] = {
    SumKind.EXACT: hint_reasons_easy.explain_exact_marks,
    SumKind.MARKS: hint_reasons_easy.explain_all_marks,
    SumKind.UNMATCHED: hint_reasons_easy.explain_unmatched_pegs,
    SumKind.PEGS: hint_reasons_easy.explain_full_house,
    SumKind.HOLE: hint_reasons_easy.explain_last_symbol,
    SumKind.PLACES: hint_reasons_easy.explain_last_holes,
    SumKind.EXACT_CHANGE: hint_reasons_medium.explain_comparison,
    SumKind.MARKS_CHANGE: hint_reasons_medium.explain_comparison,
    SumKind.TOGETHER: hint_reasons_medium.explain_added_marks,
}


def explain_clue(clue: Clue, context: CardContext) -> Sentence:
    """Return the reason why a clue gives a card's findings. The reason may start in lower case."""
    if isinstance(clue, MisplacedClue):
        return hint_reasons_easy.explain_misplaced_marks(clue, context)
    return _EXPLAINERS[clue.kind](clue, context)


def clue_cards(clue: Clue, context: CardContext, premises: str) -> list[Card]:
    """Return the cards that explain a clue's findings. `premises` says in words what their signs show."""
    groups: dict[object, Claims] = {}
    for finding in single_bits(context.found):
        key = _reason_key(clue, context, finding)
        groups[key] = groups.get(key, 0) | finding
    cards = [card for found in groups.values() for card in _short_cards(clue, context._replace(found=found))]
    cards[0] = cards[0]._replace(shown=spaced(cards[0].shown, premises))
    if isinstance(clue, SumClue) and (opening := hint_reasons_medium.opening_card(clue, context)):
        cards.insert(0, with_signs(opening, clue, context)._replace(signs=(), ghosts=()))
    return cards


def _reason_key(clue: Clue, context: CardContext, finding: Claims) -> object:
    """Return a key that is equal for findings that have the same reason, and so can share a card."""
    kind, symbol, number = context.table.decode(finding)[0]
    if isinstance(clue, MisplacedClue):
        is_repeated = (context.found & context.table.placements_of[symbol]).bit_count() > 1
        return kind, symbol if is_repeated or (kind is ClaimKind.AT_MOST and number) else ""
    undecided = {claim.symbol for claim in context.possible_among(clue.plus & ~context.known)}
    is_about_one_symbol = clue.kind is SumKind.MARKS and len(undecided) == 1
    if is_about_one_symbol or hint_reasons_medium.is_simple_comparison(clue, context):
        return None
    own, other, surplus = clue.sides_for(finding)
    # With pegs to spare, each symbol is ruled in because the others fall short, and those differ for each.
    needed = len(context.certain_among(other)) + surplus
    has_spare = finding & own and len(context.possible_among(own)) > needed
    return own, kind, symbol if has_spare else ""


def _short_cards(clue: Clue, context: CardContext) -> Iterator[Card]:
    """Yield one card for the findings or, if it would be too long, several that share out the symbols."""
    card = with_heading(with_signs(Card("", capitalise(explain_clue(clue, context))), clue, context), context)
    symbols = context.found_symbols
    if card.word_count <= _LONGEST_CARD or len(symbols) == 1:
        yield card
        return
    first_half = context.found & union(map(context.table.claims_about, symbols[: len(symbols) // 2]))
    for half in (first_half, context.found & ~first_half):
        yield from _short_cards(clue, context._replace(found=half))


def with_heading(card: Card, context: CardContext) -> Card:
    """Return the card, headed by its findings. Many small ones are summed up, since the board shows each."""
    table, findings = context.table, context.findings
    # At most two reds, where two are known, is exactly two.
    claims = table.decode(table.with_exact_counts(context.found, context.known))
    heading, shown = say_claims(context.spelling, claims, is_heading=not context.is_supposing), Sentence()
    are_all_denials = not context.found & ~table.denials
    if are_all_denials and len(findings) > 2 and len(context.found_symbols) > 1:
        shown = worded("That is, {}.", heading)
        guesses = [context.turns[turn - 1].guess for turn in card.turns]
        if any(guess[hole - 1] == symbol for _, symbol, hole in findings for guess in guesses):
            signed = sum(peg.sign is Sign.NOT_HERE for peg in card.signs)
            heading = Sentence(f"none of these {number_word(signed)} is in the right hole")
        else:
            heading = worded("{} can only be where they stand", context.say_found_symbols())
    return card._replace(
        heading="Then " + heading if context.is_supposing else capitalise(heading), shown=shown
    )
