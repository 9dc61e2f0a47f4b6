"""The reasons on the cards of the easy techniques, which count one guess's marks, the pegs or the holes.

Each kind of clue has an `explain_` function, whose words may start in lower case. The card's findings either
rule pegs in, because too little else is possible, or rule them out, because enough else is certain. On the
last card of a supposition there is a contradiction to explain instead.
"""

from pegwise.coach.reasoning.claims import Claim, ClaimKind, Claims
from pegwise.coach.reasoning.clues import MisplacedClue, SumClue
from pegwise.coach.reasoning.sentences.context import CardContext
from pegwise.coach.reasoning.sentences.phrases import (
    is_or_are,
    join_clauses,
    numbers_by_symbol,
    say_copies,
    say_count,
    say_holes,
    say_marks_of,
    say_only,
    say_symbols,
    uses_or_use,
)
from pegwise.wording.english import capitalise, guess_numbers, listed, number_word
from pegwise.wording.sentence import Sentence, spaced, worded


def explain_exact_marks(clue: SumClue, context: CardContext) -> Sentence:
    """Give a reason from one guess's exact marks: `hole 2 uses up guess 1's exact mark.`"""
    if context.is_contradiction:
        return _explain_wrong_total(clue, context, "exact mark")
    guess = guess_numbers(clue.turns)
    marks = say_marks_of(guess, clue.total, "exact mark")
    if context.found & clue.plus:
        possible = context.possible_among(clue.plus)
        if possible == context.findings:
            return worded("nothing else can earn {}.", marks)
        return worded("only {} can earn {}.", say_holes(claim.number for claim in possible), marks)
    if holes_known := [claim.number for claim in context.certain_among(clue.plus)]:
        return worded("{} {} up {}.", say_holes(holes_known), uses_or_use(len(holes_known)), marks)
    return guess + " has no exact marks."


def explain_all_marks(clue: SumClue, context: CardContext) -> Sentence:
    """Give a reason from all of one guess's marks: `the known two reds (1) use up guess 2's two marks.`"""
    if context.is_contradiction:
        return _explain_wrong_total(clue, context, "mark")
    guess, certain = guess_numbers(clue.turns), context.certain_among(clue.plus)
    marks = say_marks_of(guess, clue.total)
    rules_in, rules_out = context.found & clue.plus, context.found & context.table.opposite(clue.plus)
    others = sum(claim.symbol not in context.found_symbols for claim in certain)
    if rules_in and rules_out and others:
        return worded("The other pegs earn exactly {} of {}.", number_word(others), marks)
    if rules_in:
        return explain_needed_pegs(context, clue.plus, clue.total, guess)
    if certain:
        share = "" if len(certain) == clue.total else f"{number_word(len(certain))} of "
        pegs = context.say_known_pegs(certain)
        return worded("{} {} up {}{}.", pegs, uses_or_use(len(certain)), share, marks)
    has = worded("{} has {}.", guess, say_only(clue.total, "mark"))
    return worded("{} More {} would earn more.", has, context.say_found_symbols("or")) if clue.total else has


def explain_needed_pegs(context: CardContext, candidates: Claims, needed: int, guess: str = "") -> Sentence:
    """Say why a guess needs the deduced pegs for its marks: `Without red (1), it couldn't earn two marks.`"""
    possible = context.possible_among(candidates)
    symbols = numbers_by_symbol(possible)
    if len(possible) > needed and len(symbols) > 1:
        without = "Without" if context.findings[-1].number == 1 else "With fewer"
        found, earned = context.say_found_symbols(), say_count(needed, "mark")
        return worded("{} {}, {} couldn't earn {}.", without, found, guess or "it", earned)
    marks = say_marks_of(guess, needed) if guess else "that"
    return worded("Only {} can earn {}.", say_symbols(context.spelling, symbols), marks)


def _explain_wrong_total(clue: SumClue, context: CardContext, noun: str) -> Sentence:
    """Say that under a supposition a guess would earn more marks, or fewer, than it did."""
    is_exceeded, guess = clue.is_exceeded(context.known), guess_numbers(clue.turns)
    earned = len(context.certain_among(clue.plus) if is_exceeded else context.possible_among(clue.plus))
    bound = "at least " if is_exceeded else "at most " if earned else ""
    marks = say_count(earned, noun)
    return worded("{} would earn {}{}, not {}.", guess, bound, marks, number_word(clue.total))


def explain_misplaced_marks(clue: MisplacedClue, context: CardContext) -> Sentence:
    """Give a reason from a guess's having no misplaced mark to spare. The findings must be of one kind."""
    spelling, total = context.spelling, clue.mark.misplaced
    guess, marks = guess_numbers(clue.turns), say_count(total, "misplaced mark")
    earners = [
        say_copies(spelling, symbol, number) if number > 1 else spelling.say(symbol)
        for symbol, number in clue.misplaced_by_symbol(context.known).items()
    ]
    if context.is_contradiction:
        return worded("{} would be misplaced in {}, which has {}.", listed(earners or [""]), guess, marks)
    has = worded("{} has {}{}", guess, marks, worded(", earned by {}", listed(earners)) if earners else "")
    return has + _end_of_misplaced_reason(context, "another" if total else "one")


def _end_of_misplaced_reason(context: CardContext, extra_mark: str) -> Sentence:
    """Return what follows `guess 2 has no misplaced marks`, starting with its punctuation."""
    (kind, symbol, number), any_found = context.findings[0], context.say_found_symbols("or")
    if kind is ClaimKind.IN_HOLE:
        holes = numbers_by_symbol(context.findings)
        pegs = [Claim(ClaimKind.AT_LEAST, key, nth + 1) for key in holes for nth in range(len(holes[key]))]
        return worded(", so {} {} exact.", context.say_known_pegs(pegs), is_or_are(len(pegs)))
    if kind is ClaimKind.NOT_IN_HOLE and context.table.rules.repeats:
        return worded(". Not every {} is exact, so one elsewhere would earn {}.", any_found, extra_mark)
    if kind is ClaimKind.NOT_IN_HOLE:
        return worded(". Anywhere else, {} would earn {}.", any_found, extra_mark)
    if number == 0:
        return worded(", and its {} can't be exact.", context.say_found_symbols())
    exact = say_copies(context.spelling, symbol, number)
    return worded(". Only {} can be exact, and any more would earn {}.", exact, extra_mark)


def explain_unmatched_pegs(clue: SumClue, context: CardContext) -> Sentence:
    """Give a reason from the pegs that a guess misses: `...so the code has two other pegs. Those are...`"""
    guess, marks = guess_numbers(clue.turns), say_count(context.table.rules.holes - clue.total, "mark")
    if context.is_contradiction:
        is_exceeded = clue.is_exceeded(context.known)
        others = context.certain_among(clue.plus) if is_exceeded else context.possible_among(clue.plus)
        pegs = Sentence("" if is_exceeded else "only ", context.say_pegs(others)) if others else "nothing"
        verb = "overfill" if is_exceeded else "not fill"
        return worded("{}'s {}, with {} besides, would {} the code.", guess, marks, pegs, verb)
    if clue.total == 0:
        return worded("{} has {}, so the code has just the same pegs.", guess, marks)
    rest = worded("{} has {}, so the code has {}.", guess, marks, say_count(clue.total, "other peg"))
    return spaced(rest, explain_remaining_pegs(context, clue.plus, clue.total))


def explain_full_house(clue: SumClue, context: CardContext) -> Sentence:
    """Give a reason from the number of pegs in the code: `The code has four pegs. Those are the known...`"""
    holes, pegs = say_count(clue.total, "hole"), say_count(clue.total, "peg")
    if not context.is_contradiction:
        return spaced(f"The code has {pegs}.", explain_remaining_pegs(context, clue.plus, clue.total))
    if len(certain := context.certain_among(clue.plus)) > clue.total:
        return worded("{} would all have to fit in {}.", context.say_pegs(certain), holes)
    if left := context.possible_among(clue.plus):
        return worded("only {} would be left to fill {}.", context.say_pegs(left), holes)
    return worded("nothing would be left to fill {}.", holes)


def explain_remaining_pegs(context: CardContext, candidates: Claims, number: int) -> Sentence:
    """Say which of the candidates can be `number` pegs of the code, or which are already known to be.

    This follows a sentence such as `The code has four pegs.`, and is empty if there is nothing to add.
    """
    if context.found & candidates:
        possible, found = context.possible_among(candidates), context.say_found_symbols()
        if len(numbers_by_symbol(possible)) == 1:
            return worded("Only {} is possible.", found)
        if len(possible) > number:
            others = [claim for claim in possible if claim.symbol not in context.found_symbols]
            return worded("Besides {}, there can be only {}.", found, context.say_pegs(others))
        return worded("Only {} {} possible.", context.say_pegs(possible), is_or_are(len(possible)))
    if not (certain := context.certain_among(candidates)):
        return Sentence()
    pegs = context.say_known_pegs(certain)
    if len(certain) == number:
        return worded("{} {}.", "That is" if number == 1 else "Those are", pegs)
    return capitalise(worded("{} {} {} of them.", pegs, is_or_are(len(certain)), number_word(len(certain))))


def explain_last_symbol(clue: SumClue, context: CardContext) -> Sentence:
    """Say why a hole has only one symbol left, or none: `nothing else fits: red (1) is used up...`"""
    spelling, table, known = context.spelling, context.table, context.known
    ruled_out = numbers_by_symbol(table.decode(clue.plus & table.opposite(known)))
    absent = [symbol for symbol in ruled_out if known & table.at_most(symbol, 0)]
    used_up = [
        symbol
        for symbol, holes in numbers_by_symbol(context.certain_among(table.placements)).items()
        if len(holes) == table.max_copies or known & table.at_most(symbol, len(holes))
    ]
    causes = [worded("no {}", say_symbols(spelling, absent, "or"))] if absent else []
    if used_up:
        causes.append(worded("{} {} used up", say_symbols(spelling, used_up), is_or_are(len(used_up))))
    if denied := [symbol for symbol in ruled_out if symbol not in absent + used_up]:
        causes.append(worded("it isn't {}", say_symbols(spelling, denied, "or")))
    hole = say_holes([table.decode(clue.plus)[0].number])
    start = "nothing fits " + hole if context.is_contradiction else "nothing else fits"
    return worded("{}: {}.", start, Sentence("; ").join(causes))


def explain_last_holes(clue: SumClue, context: CardContext) -> Sentence:
    """Say why a symbol has few holes left, or too few: `no holes are left: hole 1 is taken, and...`"""
    table, pegs = context.table, context.certain_among(clue.minus)
    symbol = context.spelling.say(table.decode(clue.plus)[0].symbol)
    left = [claim.number for claim in context.possible_among(clue.plus)]
    taken = [claim.number for claim in context.certain_among(table.placements) if claim.number not in left]
    causes = [worded("{} {} taken", say_holes(taken), is_or_are(len(taken)))] if taken else []
    if denied := set(table.holes) - {*left, *taken}:
        causes.append(worded("{} isn't in {}", symbol, say_holes(denied, "or")))
    if context.is_contradiction:
        return worded("there is no room for {}: {}.", context.say_pegs(pegs), join_clauses(causes))
    if not context.found & clue.plus:
        holes = say_only(len(left), "hole")
        return worded("{} {} left: {}.", holes, is_or_are(len(left)), join_clauses(causes))
    nowhere = worded("{} can go nowhere else", context.say_known_pegs(pegs))
    return worded("{}: {}.", nowhere, causes[-1]) if denied else nowhere + "."
