"""The card that says what is wrong with a poor guess. It never names the better guess."""

from pegwise.coach import reasoning
from pegwise.coach.answers.review_better import GuessComparison, say_difference
from pegwise.coach.reasoning.sentences.wrong_code import broken_rule_card, wrong_code_card
from pegwise.coach.values.cards import LONGEST_CARD, Card, MarkKind, Sign, join_under_heading
from pegwise.coach.values.steps import Step, Technique
from pegwise.core.facts import CountFact, Fact, HoleFact
from pegwise.wording.messages import _, all_of, ngettext
from pegwise.wording.sentence import spaced


def overlooked_steps(case: GuessComparison) -> tuple[Step, ...]:
    """Return the steps to a fact that the guess breaks and the better guess respects, or else no steps."""
    guess, best = case.appraisal.guess, case.appraisal.best
    if any(turn.guess == guess for turn in case.turns):
        return ()
    steps = reasoning.explain_overlooked_fact(case.spelling, case.turns, guess, best)
    return steps if steps and _is_better_guess_blameless(case, steps[-1].facts[0]) else ()


def _is_better_guess_blameless(case: GuessComparison, fact: Fact) -> bool:
    """Return whether the better guess contradicts no known fact of this kind, such as an absent symbol.

    A good guess may contradict facts to learn more. Then doing so is no fault in the guess that was played.
    """
    better, codes = case.appraisal.best, case.codes
    if case.could_win(better):
        return True
    if isinstance(fact, HoleFact):
        return all(any(code[hole] == symbol for code in codes) for hole, symbol in enumerate(better))
    if fact.at_most == 0:
        return set(better) <= set().union(*codes)
    return all(
        any(code.count(symbol) == better.count(symbol) for code in codes)
        for symbol in case.spelling.rules.symbols
    )


def fault_card(case: GuessComparison, steps: tuple[Step, ...]) -> Card:
    """Return a card on the plainest thing wrong with the guess. `steps` prove a fact that it broke."""
    return (
        _repeated_guess_card(case)
        or _short_proof_card(case, steps)
        or _could_not_win_card(case)
        or _risk_card(case)
        or Card(_("There is a better guess"), say_difference(case))
    )


def long_proof_opening(case: GuessComparison, steps: tuple[Step, ...]) -> Card | None:
    """Return a card to stand before the steps, or None if there are none or the fault's card holds them."""
    if not steps or _short_proof_card(case, steps):
        return None
    # Translators: The steps of a proof follow.
    return _broken_fact_card(case, steps[-1].facts[0])._replace(reason=_("Here is how to tell."))


def _repeated_guess_card(case: GuessComparison) -> Card | None:
    """Return a card if the guess had already been played."""
    earlier = [turn.guess for turn in case.turns]
    if case.appraisal.guess not in earlier:
        return None
    first = earlier.index(case.appraisal.guess) + 1
    heading = _("This guess is the same as *guess {guess}*", guess=first)
    return Card(heading, _("The same guess always earns the same marks, so it tells nothing new."), (first,))


def _short_proof_card(case: GuessComparison, steps: tuple[Step, ...]) -> Card | None:
    """Return a card if the guess breaks a fact, and the fact's proof fits on the same card."""
    if len(steps) != 1 or len(steps[0].cards) != 1:
        return None
    (step,) = steps
    if step.technique is Technique.NO_MARKS:
        card = _no_marks_card(case, step.turns[0])
    else:
        card = _with_proof(case, step.facts[0], step.cards[0])
    if case.missed_a_real_chance:
        card = card._replace(
            reason=spaced(card.reason, _("So the code can't be {guess}.", guess=case.written_guess))
        )
    return card if card.word_count <= LONGEST_CARD else None


def _with_proof(case: GuessComparison, fact: Fact, proof: Card) -> Card:
    """Return a fact's proof, under a heading that says how the guess breaks that fact."""
    fault = _broken_fact_card(case, fact)
    # A heading that says "too many" or "too few" doesn't say what the proof concludes.
    reason = join_under_heading(proof.heading, proof.reason) if _is_about_how_many(fact) else proof.reason
    signs, rings = proof.signs + fault.signs, proof.rings + fault.rings
    return proof._replace(heading=fault.heading, reason=reason, signs=signs, rings=rings)


def _is_about_how_many(fact: Fact) -> bool:
    """Return whether a fact counts a symbol that the code may have."""
    return isinstance(fact, CountFact) and fact.at_most > 0


def _broken_fact_card(case: GuessComparison, fact: Fact) -> Card:
    """Return a card with no reason, which says how the guess breaks a fact and points to the pegs that do."""
    peg, turn = case.spelling.say(fact.symbol), case.guess_number
    if isinstance(fact, HoleFact):
        if fact.holds:
            heading = _("The marks had already shown that *hole {hole}* is {peg}", peg=peg, hole=fact.hole)
        else:
            heading = _("The marks had already ruled out {peg} in *hole {hole}*", peg=peg, hole=fact.hole)
        return Card(heading, signs=(Sign(turn, (fact.hole,), MarkKind.EXACT, 0),))
    if fact.at_most == 0:
        return _absent_symbols_card(case, {fact.symbol})
    holes = [hole for hole, symbol in enumerate(case.appraisal.guess, 1) if symbol == fact.symbol]
    if len(holes) > fact.at_most:
        heading = _("This guess has too many {peg} pegs", peg=peg)
    elif holes:
        heading = _("This guess has too few {peg} pegs", peg=peg)
    else:
        heading = _("This guess leaves out {peg}", peg=peg)
    return Card(heading, rings=tuple((turn, hole) for hole in holes))


def _absent_symbols_card(case: GuessComparison, absent: set[str]) -> Card:
    """Return a card with no reason, which crosses out the guess's pegs of symbols that aren't in the code."""
    spelling = case.spelling
    pegs = all_of(spelling.say(symbol) for symbol in spelling.rules.symbols if symbol in absent)
    holes = tuple(hole for hole, symbol in enumerate(case.appraisal.guess, 1) if symbol in absent)
    cross = Sign(case.guess_number, holes, MarkKind.ANY, 0)
    return Card(_("The marks had already ruled out {pegs}", pegs=pegs), signs=(cross,))


def _no_marks_card(case: GuessComparison, turn: int) -> Card:
    """Return the card that blames every peg which the guess took from an earlier guess with no marks."""
    unmarked = case.turns[turn - 1].guess
    card = _absent_symbols_card(case, set(unmarked) & set(case.appraisal.guess))
    reason = _("*Guess {guess}* earned no marks, so none of its pegs is in the code.", guess=turn)
    cross = Sign(turn, tuple(range(1, len(unmarked) + 1)), MarkKind.ANY, 0)
    return card._replace(reason=reason, turns=(turn,), signs=(cross, *card.signs))


def _could_not_win_card(case: GuessComparison) -> Card | None:
    """Return a card if the guess couldn't be the code, at a point where that matters most."""
    if not case.missed_a_real_chance:
        return None
    guess = case.appraisal.guess
    return wrong_code_card(case.spelling, case.turns, guess) or broken_rule_card(case.spelling, guess)


def _risk_card(case: GuessComparison) -> Card | None:
    """Return a card if the guess lowered the chance of winning within the guess limit."""
    appraisal, codes = case.appraisal, case.appraisal.left.codes
    if not appraisal.risk:
        return None
    wins, best_wins = (round((chance or 0) * codes) for chance in (appraisal.chance, appraisal.best_chance))
    played = ngettext(
        "After it, only {count} of the {codes} possible codes can be cracked before the guesses run out.",
        "After it, only {count} of the {codes} possible codes can be cracked before the guesses run out.",
        wins,
        codes=codes,
    )
    if appraisal.gives_up_a_sure_win:
        # Translators: All the possible codes can then be cracked in time.
        heading, better = _("This guess gives up a sure win"), _("After a better guess, they all can.")
    else:
        heading = _("This guess makes a win less likely")
        # Translators: So many of the possible codes can then be cracked in time.
        better = ngettext(
            "After a better guess, {count} can.", "After a better guess, {count} can.", best_wins
        )
    return Card(heading, spaced(played, better))
