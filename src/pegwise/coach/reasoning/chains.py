"""Chains of steps: to all that the turns show, or to one fact."""

from collections.abc import Callable, Collection, Sequence

from pegwise.coach.reasoning.claims import CLASH, Claims, ClaimSheet, each, union
from pegwise.coach.reasoning.deductions import Deduction, deductions, in_full
from pegwise.coach.reasoning.inferences import Inference, Searched, findings, play, searches
from pegwise.coach.reasoning.planning import effort, plan, shortened
from pegwise.coach.reasoning.reasoner import ALL, Reasoner, allowance, plain_to_see
from pegwise.coach.reasoning.sentences.telling import Teller
from pegwise.coach.values.steps import Step, Technique
from pegwise.core.marking import Turns
from pegwise.core.symbols import Spelling
from pegwise.wording.sentence import spaced, worded

Search = Callable[[], Sequence[str]]  # every code that fits, or none if they are too many to list

_WORK = 400_000  # looks at a clue while supposing, each a microsecond or two


def explain(
    spelling: Spelling, turns: Turns, search: Search = tuple, techniques: Collection[Technique] = ALL
) -> tuple[Step, ...]:
    """The steps to the code if one fits, or else to the facts worth knowing. Some code must fit.

    `search` is called only if the other techniques leave a hole unknown.
    """
    reasoner = Reasoner(spelling.rules, turns, techniques, allowance(spelling.rules, _WORK))
    sheet, teller = reasoner.sheet, Teller(spelling, turns)
    goal, searched = _aims(reasoner, reasoner.start, search)
    inferences = plan(reasoner, reasoner.start, goal, searched)
    known = play(sheet, inferences, reasoner.start)
    if known == CLASH:
        return ()
    steps = teller.steps(_chain(sheet, inferences, goal & known))
    if steps and sheet.is_solved(known):
        *earlier, last = steps
        ending = worded("The code is {}.", spelling.write(sheet.code(known)))
        final = last.cards[-1]._replace(shown=spaced(last.cards[-1].shown, ending))
        return (*earlier, last._replace(text=spaced(last.text, ending), cards=(*last.cards[:-1], final)))
    return steps


def _aims(reasoner: Reasoner, known: Claims, search: Search) -> tuple[Claims, list[Searched]]:
    """The claims worth reaching, and the searches that may be needed on the way."""
    sheet, work = reasoner.sheet, reasoner.work
    plain = reasoner.follow(reasoner.direct, known)
    reach = reasoner.reach(plain)
    reasoner.work = work  # as much again, for the plan
    searched = []
    if reach != CLASH and not sheet.is_solved(reach):
        proved = sheet.true_of(codes) if (codes := search()) else 0
        searched = searches(sheet, reasoner.turns, proved)
        reach = sheet.learn(reach, proved)
    if reach == CLASH:
        return 0, []
    if sheet.is_solved(reach):
        return reach & sheet.placings, searched
    # That a hole isn't one symbol is worth an easy step, but not a hard one.
    denials = plain & sheet.opposite(sheet.placings)
    return (sheet.telling(reach) | denials) & ~plain_to_see(sheet.rules, ()), searched


def overlooked(spelling: Spelling, turns: Turns, played: str, better: str) -> tuple[Step, ...]:
    """The shortest chain to a fact that `played` goes against and `better` doesn't, or no steps.

    That fact is the last step's only one. The chain has no search, and a supposition only if it must.
    """
    reasoner = Reasoner(spelling.rules, turns, work=_WORK // 4)
    sheet, start = reasoner.sheet, reasoner.start
    wanted = sheet.true_of([better]) & ~sheet.true_of([played]) & ~start
    for reach in reasoner.stages(start):
        if reach == CLASH:
            break
        reasoner.work = _WORK // 4
        inferences = plan(reasoner, start, wanted & reach)
        # Only direct findings will do. "Hole 1 isn't red, as there is no red" would blame both guesses.
        ends = wanted & union(findings(sheet, inferences, start))
        chains = [
            deductions(sheet, shortened(sheet, inferences, start, end), sheet.given, end)
            for end in each(ends)
        ]
        if chains := [chain for chain in chains if not chain[-1].found & ~wanted]:
            easiest = min(chains, key=lambda chain: (_effort(chain), _dullness(sheet, chain[-1].found)))
            return Teller(spelling, turns).steps(easiest)
    return ()


def _effort(chain: list[Deduction]) -> int:
    return sum(effort(link.inference, link.found) for link in chain)


def _dullness(sheet: ClaimSheet, claim: Claims) -> int:
    return -sheet.implied(claim).bit_count()


def _chain(sheet: ClaimSheet, inferences: list[Inference], goal: Claims) -> list[Deduction]:
    """What can be read straight off the board comes first, where like steps can be told together.

    A guess with no marks rules out all of its symbols, and it would be odd to name only some.
    """
    chain = [
        in_full(sheet, link, sheet.all) if link.technique is Technique.NO_MARKS else link
        for link in deductions(sheet, inferences, sheet.given, goal)
    ]
    order = {Technique.NO_MARKS: 0, Technique.NO_EXACT: 1}
    return sorted(chain, key=lambda link: order.get(link.technique, len(order)))
