"""Adds to a card the earlier facts that it rests on, and the rules of the board that it needs."""

from pegwise.coach.reasoning.claims import Claims
from pegwise.coach.reasoning.clues import SumClue, SumKind
from pegwise.coach.reasoning.inferences import Inference
from pegwise.coach.reasoning.sentences import counts
from pegwise.coach.reasoning.sentences.context import CardContext
from pegwise.coach.reasoning.sentences.facts import say_claims
from pegwise.coach.reasoning.sentences.pictures import draw_claims
from pegwise.coach.values.cards import LONGEST_CARD, Card
from pegwise.wording.messages import _
from pegwise.wording.sentence import Sentence, spaced


def with_earlier_line(card: Card, context: CardContext, premises: Claims) -> Card:
    """Return the card with its premises, and with a line that names them. The rules' own are left out."""
    table = context.table
    if not (found_earlier := premises & ~table.given_by_rules):
        return card
    # Translators: {facts} is one or more whole sentences.
    line = _("Found earlier: {facts}", facts=say_claims(context.spelling, table.decode(found_earlier)))
    return card._replace(earlier=line, premises=tuple(table.to_facts(found_earlier)))


def with_premises(card: Card, inference: Inference, context: CardContext, premises: Claims) -> Card:
    """Return a card, which has its heading by now, with all that its reason leans on.

    If naming the premises would make the card too long, they are drawn, and said only where nothing is drawn.
    """
    table, spelling = context.table, context.spelling
    rules = _say_rules_needed(inference, context, premises)
    card = with_earlier_line(card, context, premises)
    line, card = card.earlier, card._replace(earlier="")
    if names_its_premises(inference, context):
        return card
    if (written := card._replace(earlier=spaced(rules, line))).word_count <= LONGEST_CARD:
        return written
    claims = table.decode(premises & ~table.given_by_rules)
    is_drawn = isinstance(inference, SumClue) and inference.kind in (SumKind.HOLE, SumKind.PLACES)
    shows_supposed_pegs = card.supposed and card.picture
    card = card._replace(picture=(*(() if is_drawn else draw_claims(spelling, claims)), *card.picture))
    # The label then stands over the picture, or before the words for it.
    labelled = card._replace(
        earlier=_("So far:") if shows_supposed_pegs else _("Found earlier:"),
        picture_words=spaced(say_claims(spelling, claims), rules, card.picture_words),
    )
    if claims and labelled.word_count <= LONGEST_CARD:
        return labelled
    return card._replace(picture_words=spaced(rules, line, card.picture_words))


def names_its_premises(inference: Inference, context: CardContext) -> bool:
    """Return whether a card's own reason names its premises, as one that counts up known pegs does."""
    if not isinstance(inference, SumClue):
        return False
    has_overlap = inference.kind is SumKind.TOGETHER and inference.plus
    return inference.kind in counts.KINDS and not has_overlap and counts.leaves_no_room(inference, context)


def _say_rules_needed(inference: Inference, context: CardContext, premises: Claims) -> Sentence:
    sentences = []
    if premises & context.table.given_by_rules:
        sentences.append(_("The code can't start with {zero}.", zero=context.spelling.say("0")))
    if _do_repeats_matter(inference, context):
        sentences.append(_("The code has no repeats."))
    return spaced(*sentences)


def _do_repeats_matter(inference: Inference, context: CardContext) -> bool:
    """Return whether an inference may need the rule that the code has no repeats."""
    if context.table.rules.repeats:
        return False
    kind = inference.kind if isinstance(inference, SumClue) else None
    guesses = [context.turns[number - 1].guess for number in inference.turns]
    return (
        kind in (None, *counts.KINDS)
        or any(len(set(guess)) < len(guess) for guess in guesses)
        or bool(context.known & context.table.placements)
    )
