"""Chooses the next hint: first a nudge, then its step, and a guess only on request.

The words of nudges and steps are in `coach.reasoning.sentences`, and a guess's reason is in `suggestions`.
All the other words of hints are here: a wrong draft, a wrong note, and the offer of a guess.
"""

from collections.abc import Sequence
from dataclasses import replace

from pegwise.coach.answers.explanations import list_codes_if_few
from pegwise.coach.answers.suggestions import explain_suggestion, say_codes_left
from pegwise.coach.reasoning.hint_planner import HintPlanner, NextSteps
from pegwise.coach.reasoning.sentences.phrases import is_or_are, say_holes, say_symbols
from pegwise.coach.values.cards import Card
from pegwise.coach.values.hints import Hint, HintKind
from pegwise.coach.values.questions import AskHint
from pegwise.coach.values.steps import Step
from pegwise.core.facts import CountFact, Fact, HoleFact
from pegwise.core.marking import mark, ruled_out_by
from pegwise.core.notebook import Note
from pegwise.core.rules import Rules, could_be_secret, most_of_a_symbol
from pegwise.core.symbols import Spelling
from pegwise.engine import solver
from pegwise.wording.english import capitalise, guess_numbers
from pegwise.wording.messages import _
from pegwise.wording.sentence import spaced, worded

_MOST_NAMED = 6  # untried symbols
_SPOILER_WARNING = Card("Only one code fits", "The best guess would give it away. Do you want to see it?")


def next_hint(ask: AskHint) -> Hint:
    """Return the hint to give now, going by earlier hints, the notebook and the guess being entered."""
    this_turn = [hint for hint in ask.earlier_hints if hint.played == len(ask.turns)]
    if ask.wants_guess and not ask.is_puzzle:
        was_offered = bool(this_turn) and this_turn[-1].kind in (HintKind.OFFER, HintKind.GUESS)
        return _guess_hint(ask, was_offered)
    if hint := _wrong_draft_hint(ask):
        return hint
    codes = list_codes_if_few(ask.rules, ask.turns)
    notes = sorted(ask.notebook.notes, key=lambda note: (note.hole or 0, note.symbol))
    told = [fact for earlier in ask.earlier_hints for fact in earlier.facts_told]
    noted = [_note_as_fact(ask.rules, note) for note in notes]
    planner = HintPlanner(Spelling(ask.rules), ask.turns, codes, told, noted)
    if hint := _wrong_note_hint(ask, planner, notes):
        return hint
    if next_steps := planner.next_steps(ask.is_puzzle):
        return _nudge_or_steps_hint(ask, next_steps, this_turn, len(codes))
    card = _no_step_card(ask, planner.known_holes)
    return Hint(HintKind.NUDGE if ask.is_puzzle else HintKind.OFFER, len(ask.turns), (card,))


def _note_as_fact(rules: Rules, note: Note) -> Fact:
    if note.hole is not None:
        return HoleFact(note.symbol, note.hole, note.is_in)
    return CountFact(note.symbol, 1, most_of_a_symbol(rules)) if note.is_in else CountFact(note.symbol, 0, 0)


def _wrong_draft_hint(ask: AskHint) -> Hint | None:
    """Return a hint on why the guess being entered (the draft) can't be the code, or None if it could be.

    Each draft is pointed out only once, and a guess that the coach suggested never is.
    """
    draft, guesses = ask.draft, [turn.guess for turn in ask.turns]
    if not draft or any(draft in (hint.wrong_draft, hint.guess) for hint in ask.earlier_hints):
        return None
    heading = _("{draft} can't be the code", draft=Spelling(ask.rules).write(draft))
    if draft in guesses:
        cited = (guesses.index(draft) + 1,)
        card = Card(heading, _("It was {guess}.", guess=guess_numbers(cited)), cited)
    elif number := ruled_out_by(ask.turns, draft):
        guess, actual = ask.turns[number - 1]
        would, got = mark(draft, guess), actual
        reason = worded(
            "If it were, {} would have {}, not {}.", guess_numbers([number]), str(would), str(got)
        )
        aside = "" if ask.is_puzzle else _("It may still be a useful test.")
        card = Card(heading, spaced(reason, aside), (number,))
    elif ask.is_puzzle and not could_be_secret(ask.rules, draft):
        card = Card(heading, _("It fits the marks, but this board's rules don't allow it."))
    else:
        return None
    return Hint(HintKind.FACT, len(ask.turns), (card,), wrong_draft=draft)


def _wrong_note_hint(ask: AskHint, planner: HintPlanner, notes: list[Note]) -> Hint | None:
    """Return a hint on the first note that the turns contradict, or None. Each note is pointed out once."""
    for note in notes:
        is_new = all(hint.wrong_note != note for hint in ask.earlier_hints)
        if is_new and (steps := planner.disprove(_note_as_fact(ask.rules, note))) is not None:
            symbol = Spelling(ask.rules).say(note.symbol)
            where = say_holes([note.hole]) if note.hole else "the code"
            says = worded("It says that {} {} in {}.", symbol, "is" if note.is_in else "isn't", where)
            card = Card("One of your notes is wrong", says + " The marks rule that out.")
            hint = _steps_hint(ask, steps)
            return hint._replace(cards=(card, *hint.cards), wrong_note=note)
    return None


def _nudge_or_steps_hint(ask: AskHint, next_steps: NextSteps, this_turn: list[Hint], codes_left: int) -> Hint:
    """Return a hint on where to look for the steps or, if that was given this turn, the steps in full."""
    hint = _steps_hint(ask, next_steps.steps)
    if any(earlier.kind is HintKind.NUDGE and earlier.facts == hint.facts for earlier in this_turn):
        return hint
    if next_steps.fills_last_hole:
        aside = "The next hint would give the code away."
    else:
        aside = "Only one code fits now." if codes_left == 1 and not (ask.is_puzzle or this_turn) else ""
    nudge = next_steps.nudge._replace(reason=spaced(next_steps.nudge.reason, aside))
    return hint._replace(kind=HintKind.NUDGE, cards=(nudge,))


def _steps_hint(ask: AskHint, steps: Sequence[Step]) -> Hint:
    """Return a hint that holds the cards and the facts of the steps."""
    facts = tuple(replace(fact, text="", turns=()) for step in steps for fact in step.facts)
    return Hint(HintKind.FACT, len(ask.turns), tuple(card for step in steps for card in step.cards), facts)


def _no_step_card(ask: AskHint, known_holes: Sequence) -> Card:
    """Return the card for when no deduction is worth a hint. It names unknown holes or untried symbols."""
    rules = ask.rules
    unknown = set(range(1, rules.holes + 1)) - {ghost[0] for ghost in known_holes}
    if not unknown:
        return Card("Nothing is left to tell", "Your hints and notes give every hole.")
    untried = [symbol for symbol in rules.symbols if not any(symbol in turn.guess for turn in ask.turns)]
    if ask.turns and 0 < len(untried) <= _MOST_NAMED and len(unknown) > 1:
        still_open = _("You haven't tried {pegs}.", pegs=say_symbols(Spelling(rules), untried, "or"))
    elif len(unknown) < rules.holes:
        still_open = worded("{} {} still open.", capitalise(say_holes(unknown)), is_or_are(len(unknown)))
    else:
        still_open = _("Every hole is still open.")
    left = say_codes_left(*solver.count(rules, ask.turns))
    return Card("Time for a new guess", worded("There is no useful step left. {}. {}", left, still_open))


def _guess_hint(ask: AskHint, was_offered: bool) -> Hint:
    """Return a hint with the engine's guess. If that is the code, only warn of it, unless `was_offered`."""
    spelling, advice = Spelling(ask.rules), solver.advise(ask.rules, ask.turns)
    suggestion = advice.suggestion
    if suggestion.remaining <= 1 and suggestion.could_win and not was_offered:
        return Hint(HintKind.OFFER, len(ask.turns), (_SPOILER_WARNING,))
    reason = explain_suggestion(spelling, ask.turns, advice)
    if suggestion.remaining > 1:
        reason = f"{say_codes_left(suggestion.remaining, suggestion.remaining_is_exact)}. {reason}"
    card = Card(_("Try {guess}", guess=spelling.write(suggestion.guess)), reason)
    return Hint(HintKind.GUESS, len(ask.turns), (card,), guess=suggestion.guess)
