"""Chains of steps: to all that the turns show, or to one fact."""

from collections.abc import Callable, Collection, Sequence

from pegwise.advice.steps import Step, Technique
from pegwise.core.marking import Turns
from pegwise.core.symbols import Spelling
from pegwise.reasoning.claims import CLASH, Claims, Sheet, each, union
from pegwise.reasoning.deductions import Deduction, deductions, in_full
from pegwise.reasoning.moves import Move, Searched, findings, play, searches
from pegwise.reasoning.planning import effort, plan, shortened
from pegwise.reasoning.position import ALL, Position, allowance, plain_to_see
from pegwise.reasoning.wording.telling import Teller
from pegwise.wording.sentence import spaced, worded

Search = Callable[[], Sequence[str]]  # every code that fits, or none if they are too many to list

_WORK = 400_000  # looks at a clue while supposing, each a microsecond or two


def explain(
    spelling: Spelling, turns: Turns, search: Search = tuple, techniques: Collection[Technique] = ALL
) -> tuple[Step, ...]:
    """The steps to the code if one fits, or else to the facts worth knowing. Some code must fit.

    `search` is called only if the other techniques leave a hole unknown.
    """
    position = Position(spelling.rules, turns, techniques, allowance(spelling.rules, _WORK))
    sheet, teller = position.sheet, Teller(spelling, turns)
    goal, searched = _aims(position, position.start, search)
    moves = plan(position, position.start, goal, searched)
    known = play(sheet, moves, position.start)
    if known == CLASH:
        return ()
    steps = teller.steps(_chain(sheet, moves, goal & known))
    if steps and sheet.is_solved(known):
        *earlier, last = steps
        ending = worded("The code is {}.", spelling.write(sheet.code(known)))
        final = last.cards[-1]._replace(shown=spaced(last.cards[-1].shown, ending))
        return (*earlier, last._replace(text=spaced(last.text, ending), cards=(*last.cards[:-1], final)))
    return steps


def _aims(position: Position, known: Claims, search: Search) -> tuple[Claims, list[Searched]]:
    """The claims worth reaching, and the searches that may be needed on the way."""
    sheet, work = position.sheet, position.work
    plain = position.follow(position.direct, known)
    reach = position.reach(plain)
    position.work = work  # as much again, for the plan
    searched = []
    if reach != CLASH and not sheet.is_solved(reach):
        proved = sheet.true_of(codes) if (codes := search()) else 0
        searched = searches(sheet, position.turns, proved)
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
    position = Position(spelling.rules, turns, work=_WORK // 4)
    sheet, start = position.sheet, position.start
    wanted = sheet.true_of([better]) & ~sheet.true_of([played]) & ~start
    for reach in position.stages(start):
        if reach == CLASH:
            break
        position.work = _WORK // 4
        moves = plan(position, start, wanted & reach)
        # Only a move's own findings will do. "Hole 1 isn't red, as there is no red" would blame both guesses.
        ends = wanted & union(findings(sheet, moves, start))
        chains = [
            deductions(sheet, shortened(sheet, moves, start, end), sheet.given, end) for end in each(ends)
        ]
        if chains := [chain for chain in chains if not chain[-1].found & ~wanted]:
            easiest = min(chains, key=lambda chain: (_effort(chain), _dullness(sheet, chain[-1].found)))
            return Teller(spelling, turns).steps(easiest)
    return ()


def _effort(chain: list[Deduction]) -> int:
    return sum(effort(link.move, link.found) for link in chain)


def _dullness(sheet: Sheet, claim: Claims) -> int:
    return -sheet.implied(claim).bit_count()


def _chain(sheet: Sheet, moves: list[Move], goal: Claims) -> list[Deduction]:
    """What can be read straight off the board comes first, where like steps can be told together.

    A guess with no marks rules out all of its symbols, and it would be odd to name only some.
    """
    chain = [
        in_full(sheet, link, sheet.all) if link.technique is Technique.NO_MARKS else link
        for link in deductions(sheet, moves, sheet.given, goal)
    ]
    order = {Technique.NO_MARKS: 0, Technique.NO_EXACT: 1}
    return sorted(chain, key=lambda link: order.get(link.technique, len(order)))
