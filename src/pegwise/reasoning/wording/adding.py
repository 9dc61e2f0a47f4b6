"""Why guesses give what they give when their marks are added up."""

from pegwise.reasoning.sums import Sum
from pegwise.reasoning.wording.grounds import Grounds
from pegwise.reasoning.wording.phrases import only, pegs, slot, some, sources, verb
from pegwise.wording.english import guess_numbers, in_words


def together(clue: Sum, grounds: Grounds) -> str:
    every, (caps, owes) = grounds.sheet.rules.holes, clue.ways(grounds.known, grounds.found)
    marks, shared = clue.total + every, grounds.sheet.read(clue.plus)
    common = f"only {pegs(shared)}" if shared else f"no {grounds.kind}"
    seen = f"{guess_numbers(clue.turns)} have {common} in common, and {some(marks, 'mark')} between them"
    if caps and owes:
        symbol = slot(grounds.findings[0].symbol)
        return f"{seen}. It takes {symbol} to bring that to the code's {some(every, 'peg')}{grounds.since()}"
    return f"{seen}. {_crowded(clue, grounds, marks) if owes else _short(clue, grounds, marks)}"


def _crowded(clue: Sum, grounds: Grounds, marks: int) -> str:
    """The marks leave little room for a peg that is in none of the guesses."""
    every, twice, outside = (
        grounds.sheet.rules.holes,
        grounds.possible(clue.plus),
        grounds.certain(clue.minus),
    )
    counted, sentences = marks + len(outside), []
    if outside:
        sentences.append(f"with {grounds.known_pegs(outside)}, that makes {in_words(counted)}")
    if (over := counted - every) > 0:
        many = f"at least {in_words(over)}" if over < len(twice) else in_words(over)
        sentences.append(f"the code has only {some(every, 'peg')}, so {many} must count in both guesses")
    if len(twice) < clue.plus.bit_count():
        can = f"only {pegs(twice)}" if twice else "no peg"
        sentences.append(f"{can} can count in both{grounds.since(without=grounds.sheet.affirmations)}")
    if grounds.found & ~clue.plus:
        room = len(twice) - over
        even = f"even if {pegs(twice)} {verb(len(twice), 'count')} twice, " if twice and room else ""
        rest = f"leave {only(room, 'peg')} for anything else" if room else "account for the whole code"
        then = "then " if over > 0 and not room else ""
        sentences.append(f"{even}{then}the marks {rest}")
    return ". ".join(sentences)


def _short(clue: Sum, grounds: Grounds, marks: int) -> str:
    """The marks leave pegs of the code that are in none of the guesses."""
    every, twice, outside = (
        grounds.sheet.rules.holes,
        grounds.certain(clue.plus),
        grounds.possible(clue.minus),
    )
    since = grounds.since(without=grounds.sheet.affirmations)
    text = f"{grounds.known_pegs(twice)} {verb(len(twice), 'count')} in both, so " if twice else ""
    text += f"they account for {some(marks - len(twice), 'peg')}"
    if len(twice) < clue.plus.bit_count():
        text += f", less one for each {'other peg' if twice else 'peg'} that counts in both"
    if not outside:
        return f"{text}. They must account for all {in_words(every)}{since}"
    return f"{text}. The rest of the code's {in_words(every)} can only be {sources(outside)}{since}"
