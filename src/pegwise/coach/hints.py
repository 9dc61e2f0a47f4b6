"""Help that starts from what the player knows: a nudge, then its step, and in the end a guess."""

from collections.abc import Sequence

from pegwise import engine
from pegwise.advice.facts import notes_of
from pegwise.advice.hints import Hint, HintKind
from pegwise.advice.questions import AskHint
from pegwise.advice.solutions import Count
from pegwise.advice.steps import Step
from pegwise.coach.explanations import listed_codes
from pegwise.coach.recommending import question, recommendation
from pegwise.coach.told import fact_of, told_facts, write_facts
from pegwise.coach.wording import codes_left
from pegwise.core.marking import mark, ruled_out_by
from pegwise.core.notebook import Note
from pegwise.core.rules import could_be_secret
from pegwise.core.symbols import Spelling
from pegwise.reasoning import Lead, Tutor

_ALL_TOLD = "There is nothing left to tell. Your hints and notes give every hole."
_GIVING_AWAY = "the best guess would give it away. Ask again if you want to see it."


def hint(ask: AskHint) -> Hint:
    now = [told for told in ask.told if told.played == len(ask.turns)]
    was_offered = any(told.kind in (HintKind.OFFER, HintKind.GUESS) for told in now[-1:])
    codes = listed_codes(ask.rules, ask.turns)
    if not ask.facts_only and (ask.wants_guess or was_offered):
        return _guess(ask, codes, was_offered)
    if found := _draft(ask):
        return found
    notes = sorted(ask.notebook.notes, key=lambda note: (note.hole or 0, note.symbol))
    noted = [fact_of(ask.rules, note) for note in notes]
    tutor = Tutor(Spelling(ask.rules), ask.turns, codes, told_facts(ask.rules, ask.told), noted)
    if found := _wrong_note(ask, tutor, notes):
        return found
    if lead := tutor.lead(ask.facts_only):
        return _nudge_or_step(ask, lead, now, len(codes))
    return Hint(HintKind.FACT, len(ask.turns), _ALL_TOLD) if ask.facts_only else _guess(ask, codes, False)


def _draft(ask: AskHint) -> Hint | None:
    """Why the guess being entered can't be the code. Said once for each, and never of the coach's own."""
    draft, claim = ask.column, f"not {ask.column}"
    if not draft or any(told.claim == claim or told.guess == draft for told in ask.told):
        return None
    guesses, number = [turn.guess for turn in ask.turns], ruled_out_by(ask.turns, draft)
    if draft in guesses:
        number = guesses.index(draft) + 1
        text = f"{draft} can't be the code: it was guess {number}."
    elif number:
        guess, (exact, misplaced) = ask.turns[number - 1]
        text = (
            f"{draft} can't be the code. If it were, guess {number} would have earned {mark(draft, guess)}, "
            f"not {exact} and {misplaced}.{'' if ask.facts_only else ' It may still be a useful test.'}"
        )
    elif ask.facts_only and not could_be_secret(ask.rules, draft):
        text = f"{draft} fits the marks, but this board's rules don't allow it as the code."
    else:
        return None
    return Hint(HintKind.FACT, len(ask.turns), text, (number,) if number else (), claim)


def _wrong_note(ask: AskHint, tutor: Tutor, notes: list[Note]) -> Hint | None:
    """A note that the turns contradict. Each is pointed out once."""
    for note in notes:
        fact = fact_of(ask.rules, note)
        claim = f"wrong note {write_facts([fact])}"
        if any(told.claim.split(";")[0] == claim for told in ask.told):
            continue
        if (steps := tutor.disproof(fact)) is not None:
            where = "the code" if note.hole is None else f"hole {note.hole}"
            says = f"{Spelling(ask.rules).say(note.symbol)} {'is' if note.is_in else 'is not'} in {where}"
            told = _telling(ask, steps)
            return told._replace(
                text=f"Check your note that {says}. {told.text or 'The marks rule that out.'}",
                claim=f"{claim}; {told.claim}",
                notes=tuple(dict.fromkeys((*told.notes, note._replace(is_in=not note.is_in)))),
            )
    return None


def _nudge_or_step(ask: AskHint, lead: Lead, now: list[Hint], codes: int) -> Hint:
    step = _telling(ask, lead.steps)
    # The commas keep a nudge's record from being read as facts that were told.
    claim = f"towards {step.claim.replace(';', ',')}"
    if any(told.claim == claim for told in now):
        return step
    text: str = lead.nudge.words
    if codes == 1 and not (ask.facts_only or now):
        text = f"Only one code fits, so you can work it out. {text}"
    if lead.fills_last_hole:
        text += " That settles the code, so the next hint would give it away."
    return Hint(HintKind.NUDGE, len(ask.turns), text, step.turns, claim)


def _telling(ask: AskHint, steps: Sequence[Step]) -> Hint:
    facts = [fact for step in steps for fact in step.facts]
    return Hint(
        HintKind.FACT,
        len(ask.turns),
        " ".join(step.text for step in steps),
        turns=tuple(sorted({number for step in steps for number in step.turns})),
        claim=write_facts(facts),
        pegs=tuple(sorted({peg[:2] for step in steps for card in step.cards for peg in card.signs})),
        notes=notes_of(facts),
    )


def _guess(ask: AskHint, codes: tuple[str, ...], was_offered: bool) -> Hint:
    spelling, advice = Spelling(ask.rules), engine.advise(ask.rules, ask.turns)
    guess, could_win, remaining, is_exact = advice.suggestion
    left = Count(remaining, is_exact)
    if left.codes <= 1 and could_win and not was_offered:
        return Hint(HintKind.OFFER, len(ask.turns), f"{codes_left(left)}, so {_GIVING_AWAY}")
    text = recommendation(spelling, ask.turns, advice, f"{codes_left(left)}. ")
    if left.codes > 1:
        text = f"{text} {question(spelling, ask.turns, guess, codes)}".rstrip()
    return Hint(HintKind.GUESS, len(ask.turns), text, guess=guess)
