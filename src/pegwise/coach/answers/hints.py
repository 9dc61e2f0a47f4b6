"""Chooses the next hint: first a nudge, then its step, and a guess only on request.

The words of nudges, steps and a wrong draft are in `coach.reasoning.sentences`, and a guess's reason is in
`suggestions`. Those of a wrong note, and of the offer of a guess, are here.
"""

from collections.abc import Sequence
from dataclasses import replace

from pegwise.coach.answers.explanations import list_codes_if_few
from pegwise.coach.answers.suggestions import explain_suggestion, say_codes_left
from pegwise.coach.reasoning.hint_planner import HintPlanner, NextSteps
from pegwise.coach.reasoning.sentences.facts import say_fact
from pegwise.coach.reasoning.sentences.wrong_code import broken_rule_card, wrong_code_card
from pegwise.coach.values.cards import Card
from pegwise.coach.values.hints import Hint, HintKind
from pegwise.coach.values.questions import AskHint
from pegwise.coach.values.steps import Step
from pegwise.core.facts import CountFact, Fact, HoleFact, implies
from pegwise.core.notebook import Note
from pegwise.core.rules import Rules, most_of_a_symbol
from pegwise.core.symbols import Spelling
from pegwise.engine import solver
from pegwise.wording.messages import _, none_of
from pegwise.wording.sentence import spaced

_MOST_NAMED = 6  # untried symbols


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
        return _with_background(hint, planner)
    if next_steps := planner.next_steps(ask.is_puzzle):
        return _with_background(_nudge_or_steps_hint(ask, next_steps, this_turn, len(codes)), planner)
    card = _no_step_card(ask, planner.knows_every_hole)
    return Hint(HintKind.NUDGE if ask.is_puzzle else HintKind.OFFER, len(ask.turns), (card,))


def _is_last_guess(ask: AskHint) -> bool:
    return len(ask.turns) + 1 == ask.rules.guess_limit


def _note_as_fact(rules: Rules, note: Note) -> Fact:
    if note.hole is not None:
        return HoleFact(note.symbol, note.hole, note.is_in)
    return CountFact(note.symbol, 1, most_of_a_symbol(rules)) if note.is_in else CountFact(note.symbol, 0, 0)


def _with_background(hint: Hint, planner: HintPlanner) -> Hint:
    """Return the hint with proofs of the premises that come from notes, or from guesses with no marks."""
    premises = (fact for card in hint.cards for fact in card.premises)
    steps = planner.prove_untold(
        fact for fact in premises if not any(implies(own, fact) for own in hint.facts)
    )
    return hint._replace(background=tuple(card for step in steps for card in step.cards))


def _wrong_draft_hint(ask: AskHint) -> Hint | None:
    """Return a hint on how the marks, or a puzzle's rules, rule out the guess being entered, if they do.

    Each draft is pointed out only once, and a guess that the coach suggested never is.
    """
    draft, spelling = ask.draft, Spelling(ask.rules)
    if not draft or any(draft in (hint.wrong_draft, hint.guess) for hint in ask.earlier_hints):
        return None
    card = wrong_code_card(spelling, ask.turns, draft)
    if ask.is_puzzle:
        card = card or broken_rule_card(spelling, draft)
    elif card and not _is_last_guess(ask) and all(turn.guess != draft for turn in ask.turns):
        # Translators: "It" is a guess that can't be the code.
        card = card._replace(reason=spaced(card.reason, _("You may still play it as a test.")))
    return card and Hint(HintKind.FACT, len(ask.turns), (card,), wrong_draft=draft)


def _wrong_note_hint(ask: AskHint, planner: HintPlanner, notes: list[Note]) -> Hint | None:
    """Return a hint on the first note that the turns contradict, or None. Each note is pointed out once."""
    for note in notes:
        fact = _note_as_fact(ask.rules, note)
        is_new = all(hint.wrong_note != note for hint in ask.earlier_hints)
        if is_new and (steps := planner.disprove(fact)) is not None:
            noted = say_fact(Spelling(ask.rules), fact)
            # Translators: {fact} is a whole sentence, with its full stop.
            reason = _("You noted: {fact} But no code like that fits all the marks.", fact=noted)
            hint = _steps_hint(ask, steps)
            card = Card(_("One of your notes is wrong"), reason)
            return hint._replace(cards=(card, *hint.cards), wrong_note=note)
    return None


def _nudge_or_steps_hint(ask: AskHint, next_steps: NextSteps, this_turn: list[Hint], codes_left: int) -> Hint:
    """Return a hint on where to look for the steps or, if that was given this turn, the steps in full."""
    hint = _steps_hint(ask, next_steps.steps)
    if any(earlier.kind is HintKind.NUDGE and earlier.facts == hint.facts for earlier in this_turn):
        return hint
    aside = ""
    if next_steps.fills_last_hole:
        aside = _("The next hint gives the whole code away.")
    elif codes_left == 1 and not (ask.is_puzzle or this_turn):
        aside = _("The coach has checked: only one code fits all your guesses.")
    nudge = next_steps.nudge._replace(reason=spaced(next_steps.nudge.reason, aside))
    return hint._replace(kind=HintKind.NUDGE, cards=(nudge,))


def _steps_hint(ask: AskHint, steps: Sequence[Step]) -> Hint:
    """Return a hint that holds the cards and the facts of the steps."""
    facts = tuple(replace(fact, text="", turns=()) for step in steps for fact in step.facts)
    return Hint(HintKind.FACT, len(ask.turns), tuple(card for step in steps for card in step.cards), facts)


def _no_step_card(ask: AskHint, knows_every_hole: bool) -> Card:
    """Return the card for when no deduction is worth a hint. It names any few symbols still untried."""
    if knows_every_hole:
        return Card(
            _("You know the whole code"),
            _("Your hints and notes give the peg for every hole. Play that code!"),
        )
    sentences = [say_codes_left(ask.turns, *solver.count(ask.rules, ask.turns))]
    if not _is_last_guess(ask):
        # Translators: "Them" is the codes that fit.
        sentences.append(_("A new guess will narrow them down."))
        untried = [key for key in ask.rules.symbols if not any(key in turn.guess for turn in ask.turns)]
        if ask.turns and 0 < len(untried) <= _MOST_NAMED:
            pegs = none_of(map(Spelling(ask.rules).say, untried))
            sentences.append(_("You haven't tried {pegs} yet.", pegs=pegs))
    return Card(_("Time for a guess"), spaced(*sentences))


def _guess_hint(ask: AskHint, was_offered: bool) -> Hint:
    """Return a hint with the engine's guess. If that is the code, only warn of it, unless `was_offered`."""
    spelling, advice = Spelling(ask.rules), solver.advise(ask.rules, ask.turns)
    guess, could_win, codes, is_exact = advice.suggestion
    if codes <= 1 and could_win and not was_offered:
        warning = Card(_("Only one code fits"), _("If you ask for a guess again, I will show you the code."))
        return Hint(HintKind.OFFER, len(ask.turns), (warning,))
    left = say_codes_left(ask.turns, codes, is_exact) if codes > 1 else ""
    reason = spaced(left, explain_suggestion(spelling, ask.turns, advice))
    card = Card(_("Try {guess}", guess=spelling.write(guess)), reason)
    return Hint(HintKind.GUESS, len(ask.turns), (card,), guess=guess)
