"""Help that starts from what the player knows: a nudge, then its step, and a guess only on request."""

from collections.abc import Sequence
from dataclasses import replace

from pegwise.coach.answers.explanations import listed_codes
from pegwise.coach.answers.phrases import codes_left
from pegwise.coach.answers.recommending import reason_for
from pegwise.coach.reasoning import Lead, Tutor
from pegwise.coach.reasoning.sentences.phrases import holes, is_or_are, named
from pegwise.coach.values.cards import Card, Sign, SignedPeg
from pegwise.coach.values.hints import Hint, HintKind
from pegwise.coach.values.questions import AskHint
from pegwise.coach.values.steps import Step
from pegwise.core.facts import CountFact, Fact, HoleFact
from pegwise.core.marking import Earned, earnings, mark, ruled_out_by
from pegwise.core.notebook import Note
from pegwise.core.rules import Rules, could_be_secret, most_of_a_symbol
from pegwise.core.symbols import Spelling
from pegwise.engine import solver
from pegwise.engine.values import Count
from pegwise.wording.english import capital, guess_numbers
from pegwise.wording.sentence import spaced, worded

_MOST_NAMED = 6  # symbols
_GIVING_AWAY = Card("Only one code fits", "The best guess would give it away. Do you want to see it?")


def hint(ask: AskHint) -> Hint:
    now = [told for told in ask.told if told.played == len(ask.turns)]
    if ask.wants_guess and not ask.facts_only:
        return _guess(
            ask, was_offered=any(told.kind in (HintKind.OFFER, HintKind.GUESS) for told in now[-1:])
        )
    if found := _wrong_draft(ask):
        return found
    codes = listed_codes(ask.rules, ask.turns)
    notes = sorted(ask.notebook.notes, key=lambda note: (note.hole or 0, note.symbol))
    told = [fact for each in ask.told for fact in each.told]
    tutor = Tutor(Spelling(ask.rules), ask.turns, codes, told, [_fact_of(ask.rules, note) for note in notes])
    if found := _wrong_note(ask, tutor, notes):
        return found
    if lead := tutor.lead(ask.facts_only):
        return _nudge_or_step(ask, lead, now, len(codes))
    kind = HintKind.NUDGE if ask.facts_only else HintKind.OFFER
    return Hint(kind, len(ask.turns), (_still_open(ask, tutor)._replace(ghosts=tutor.known_holes),))


def _fact_of(rules: Rules, note: Note) -> Fact:
    if note.hole is not None:
        return HoleFact(note.symbol, note.hole, note.is_in)
    return CountFact(note.symbol, *((1, most_of_a_symbol(rules)) if note.is_in else (0, 0)))


def _wrong_draft(ask: AskHint) -> Hint | None:
    """Why the guess being entered can't be the code. Said once for each, and never of the coach's own."""
    draft, guesses = ask.draft, [turn.guess for turn in ask.turns]
    if not draft or any(draft in (told.wrong_draft, told.guess) for told in ask.told):
        return None
    heading = Spelling(ask.rules).write(draft) + " can't be the code"
    if draft in guesses:
        cited = (guesses.index(draft) + 1,)
        card = Card(heading, worded("It was {}.", guess_numbers(cited)), cited)
    elif number := ruled_out_by(ask.turns, draft):
        guess, earned = ask.turns[number - 1]
        would = mark(draft, guess).said
        reason = worded("If it were, {} would have {}, not {}.", guess_numbers([number]), would, earned.said)
        signs = tuple(
            SignedPeg(number, hole, Sign.CROSS if its is Earned.NOTHING else Sign.TICK)
            for hole, its in enumerate(earnings(draft, guess), 1)
        )
        test = "" if ask.facts_only else "It may still be a useful test."
        card = Card(heading, spaced(reason, test), (number,), signs, is_supposing=True)
    elif ask.facts_only and not could_be_secret(ask.rules, draft):
        card = Card(heading, "It fits the marks, but this board's rules don't allow it.")
    else:
        return None
    return Hint(HintKind.FACT, len(ask.turns), (card,), wrong_draft=draft)


def _wrong_note(ask: AskHint, tutor: Tutor, notes: list[Note]) -> Hint | None:
    """A note that the turns contradict. Each is pointed out once."""
    for note in notes:
        is_new = all(told.wrong_note != note for told in ask.told)
        if is_new and (steps := tutor.disproof(_fact_of(ask.rules, note))) is not None:
            symbol, where = (
                Spelling(ask.rules).say(note.symbol),
                holes([note.hole]) if note.hole else "the code",
            )
            says = worded("It says that {} {} in {}.", symbol, "is" if note.is_in else "isn't", where)
            card = Card("One of your notes is wrong", says + " The marks rule that out.")
            told = _telling(ask, steps)
            return told._replace(cards=(card, *told.cards), wrong_note=note)
    return None


def _nudge_or_step(ask: AskHint, lead: Lead, now: list[Hint], codes: int) -> Hint:
    step = _telling(ask, lead.steps)
    if any(told.kind is HintKind.NUDGE and told.facts == step.facts for told in now):
        return step
    if lead.fills_last_hole:
        aside = "The next hint would give the code away."
    else:
        aside = "Only one code fits now." if codes == 1 and not (ask.facts_only or now) else ""
    nudge = lead.nudge._replace(reason=spaced(lead.nudge.reason, aside))
    return step._replace(kind=HintKind.NUDGE, cards=(nudge,))


def _telling(ask: AskHint, steps: Sequence[Step]) -> Hint:
    facts = tuple(replace(fact, text="", turns=()) for step in steps for fact in step.facts)
    return Hint(HintKind.FACT, len(ask.turns), tuple(card for step in steps for card in step.cards), facts)


def _still_open(ask: AskHint, tutor: Tutor) -> Card:
    """For when no step is worth telling."""
    rules = ask.rules
    unknown = set(range(1, rules.holes + 1)) - {ghost.hole for ghost in tutor.known_holes}
    if not unknown:
        return Card("Nothing is left to tell", "Your hints and notes give every hole.")
    untried = [key for key in rules.symbols if not any(key in turn.guess for turn in ask.turns)]
    if ask.turns and 0 < len(untried) <= _MOST_NAMED and len(unknown) > 1:
        still = worded("You haven't tried {}.", named(Spelling(rules), untried, "or"))
    elif len(unknown) < rules.holes:
        still = worded("{} {} still open.", capital(holes(unknown)), is_or_are(len(unknown)))
    else:
        still = worded("Every hole is still open.")
    left = codes_left(Count(*solver.count(rules, ask.turns)))
    return Card("Time for a new guess", worded("There is no useful step left. {}. {}", left, still))


def _guess(ask: AskHint, was_offered: bool) -> Hint:
    spelling, advice = Spelling(ask.rules), solver.advise(ask.rules, ask.turns)
    suggestion = advice.suggestion
    if suggestion.remaining <= 1 and suggestion.could_win and not was_offered:
        return Hint(HintKind.OFFER, len(ask.turns), (_GIVING_AWAY,))
    left = codes_left(Count(suggestion.remaining, suggestion.remaining_is_exact))
    reason = reason_for(spelling, ask.turns, advice)
    card = Card(
        "Try " + spelling.write(suggestion.guess), f"{left}. {reason}" if suggestion.remaining > 1 else reason
    )
    return Hint(HintKind.GUESS, len(ask.turns), (card,), guess=suggestion.guess)
