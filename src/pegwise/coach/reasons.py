"""How a guess differs from a better one. Each reason is checked to hold for one and not for the other."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from operator import itemgetter
from typing import NamedTuple

from pegwise import reasoning
from pegwise.advice.appraisal import Appraisal, Split
from pegwise.advice.facts import Fact, HoleFact
from pegwise.advice.reviews import Fault
from pegwise.advice.steps import Step, Technique
from pegwise.coach.wording import Cracker, symbols
from pegwise.core.marking import Mark, Turns, mark, ruled_out_by
from pegwise.core.rules import could_be_secret
from pegwise.core.symbols import Spelling
from pegwise.wording.english import amount, capital, first_to_fit, guess_numbers, in_words, listed

_CLEARLY_MORE = 1.1  # a smaller ratio between two averages could be the sample's doing, or lost in rounding
_A_FEW = 8  # codes; with so few, the chance of winning at once counts
_MOST_NAMED = 3  # symbols
_LONGEST_PROOF = 240  # characters


class Choice(NamedTuple):
    """A guess beside the engine's own, and the position in which it was made."""

    spelling: Spelling
    turns: Turns
    appraisal: Appraisal
    codes: tuple[str, ...]  # that fit: all of them, or a sample
    has_every_code: bool
    is_last_chance: bool
    cracker: Cracker

    def could_win(self, guess: str) -> bool:
        return could_be_secret(self.spelling.rules, guess) and ruled_out_by(self.turns, guess) is None


def fault(choice: Choice) -> Fault:
    """The plainest thing that is wrong with the guess played, if anything is plain."""
    guess, split = choice.appraisal.guess, choice.appraisal.split
    earlier = [turn.guess for turn in choice.turns]
    if guess in earlier:
        number = earlier.index(guess) + 1
        return Fault(f"This is guess {number} again, so its marks can tell nothing new.", (number,))
    steps = reasoning.overlooked(choice.spelling, choice.turns, guess, choice.appraisal.best)
    if steps and _better_is_blameless(choice, steps[-1].facts[0]):
        return _ignored(choice, steps)
    if split.is_exact and len(split.parts) == 1:
        return Fault(f"Its marks were sure to be {split.parts[0].mark}, so they can tell nothing new.")
    ruling = ruled_out_by(choice.turns, guess)
    if ruling and choice.could_win(choice.appraisal.best):
        clue = choice.turns[ruling - 1]
        return Fault(
            f"{capital(choice.cracker.theirs)} can't be the code. If it were, guess {ruling} would have "
            f"{mark(guess, clue.guess)}, but it has {clue.mark}.",
            (ruling,),
        )
    return Fault()


def _better_is_blameless(choice: Choice, fact: Fact) -> bool:
    """A probe goes against facts on purpose. If it breaks one of this kind, breaking one is no reason."""
    better, codes = choice.appraisal.best, choice.codes
    if choice.could_win(better):
        return True
    if isinstance(fact, HoleFact):
        return all(any(code[hole] == key for code in codes) for hole, key in enumerate(better))
    if fact.at_most == 0:
        return set(better) <= set().union(*codes)
    return all(
        any(code.count(key) == better.count(key) for code in codes) for key in choice.spelling.rules.symbols
    )


def _ignored(choice: Choice, steps: tuple[Step, ...]) -> Fault:
    fact, guess = steps[-1].facts[0], choice.appraisal.guess
    cited = tuple(sorted({turn for step in steps for turn in step.turns}))
    proof = first_to_fit(
        _LONGEST_PROOF,
        " ".join(step.text for step in steps),
        f"{fact.text.removesuffix('.')}, which follows from {guess_numbers(cited)}.",
    )
    if isinstance(fact, HoleFact):
        holes = [fact.hole]
        instead = f"{choice.spelling.name(guess[fact.hole - 1])} there"
    else:
        holes = [hole for hole, key in enumerate(guess, 1) if key == fact.symbol]
        only = "only " if len(holes) < fact.at_least else ""
        instead = f"{only}{in_words(len(holes))}" if holes else "none"
    own_pegs = ((len(choice.turns) + 1, hole) for hole in holes)
    return Fault(
        f"{proof} But {choice.cracker.theirs} has {instead}.",
        cited,
        (*(peg[:2] for step in steps for card in step.cards for peg in card.signs), *own_pegs),
        max((step.technique for step in steps), key=list(Technique).index),
    )


def advantage(choice: Choice) -> str:
    """A clause, to follow `it`, on what the engine's guess does that the one played doesn't."""
    appraisal, theirs = choice.appraisal, choice.cracker.theirs
    fine, coarse = appraisal.best_split, appraisal.split
    only_better_fits = choice.could_win(appraisal.best) and not choice.could_win(appraisal.guess)
    chance = f"could be the code, and {theirs} can't" if only_better_fits else ""
    if chance and (appraisal.left.codes <= _A_FEW or choice.is_last_chance):
        return f"{chance}, and there is no guess after this one" if choice.is_last_chance else chance
    if fine.average < coarse.average:
        return _singling_out(choice) or _unasked(choice) or _untried(choice) or _finer(fine, coarse, theirs)
    return chance or "splits the codes into groups that are quicker to crack"


def _singling_out(choice: Choice) -> str:
    fine, coarse = choice.appraisal.best_split, choice.appraisal.split
    if not (fine.is_exact and fine.largest == 1):
        return ""
    return (
        "gets different marks from each code that is left, so it shows which is right. "
        f"{capital(choice.cracker.theirs)} can't tell {in_words(coarse.largest)} of them apart"
    )


def _unasked(choice: Choice) -> str:
    """A question that any marks of the better guess would answer, and some of the other's wouldn't."""
    if not choice.has_every_code:
        return ""
    fine, coarse = (_parts(choice.codes, guess) for guess in (choice.appraisal.best, choice.appraisal.guess))
    for question, answer in _questions(choice.spelling):
        if _settles(fine, answer) and not _settles(coarse, answer):
            return f"is sure to show {question}, which {choice.cracker.theirs} can leave open"
    return ""


def _questions(spelling: Spelling) -> Iterator[tuple[str, Callable[[str], object]]]:
    """Each in words, with the way to answer it for a code."""
    for hole in range(spelling.rules.holes):
        yield f"what is in hole {hole + 1}", itemgetter(hole)
    for key in spelling.rules.symbols:
        yield f"whether {spelling.say(key)} is in the code", partial(_has, key)
    for key in spelling.rules.symbols:
        yield f"how often {spelling.say(key)} is in the code", partial(_count, key)


def _has(key: str, code: str) -> bool:
    return key in code


def _count(key: str, code: str) -> int:
    return code.count(key)


def _parts(codes: tuple[str, ...], guess: str) -> list[list[str]]:
    by_mark: dict[Mark, list[str]] = defaultdict(list)
    for code in codes:
        by_mark[mark(code, guess)].append(code)
    return list(by_mark.values())


def _settles(parts: list[list[str]], answer: Callable[[str], object]) -> bool:
    return all(len(set(map(answer, part))) == 1 for part in parts)


def _untried(choice: Choice) -> str:
    spelling, theirs = choice.spelling, choice.cracker.theirs
    possible = set().union(*choice.codes) if choice.has_every_code else set(spelling.rules.symbols)
    untried = possible.difference(*(turn.guess for turn in choice.turns))
    better, played = (
        untried.intersection(guess) for guess in (choice.appraisal.best, choice.appraisal.guess)
    )
    if len(better) <= len(played):
        return ""
    if not choice.turns:
        return f"asks about {symbols(spelling, len(better))}, and {theirs} about only {in_words(len(played))}"
    if not played and len(better) <= _MOST_NAMED:
        named = listed(spelling.say(key) for key in spelling.rules.symbols if key in better)
        return f"asks about {named}, which no guess had tried. {capital(theirs)} tries nothing new"
    fewer = f"only {in_words(len(played))}" if played else "none"
    return f"asks about {symbols(spelling, len(better))} that no guess had tried, and {theirs} about {fewer}"


def _finer(fine: Split, coarse: Split, theirs: str) -> str:
    """With figures, where they are far enough apart to show it."""
    plainly = "splits the codes better"
    if fine.is_exact and fine.largest < coarse.largest:
        return f"{plainly}, leaving {fine.largest:,} at most where {theirs} can leave {coarse.largest:,}"
    few, many = (amount(max(round(split.average), 1), is_exact=False) for split in (fine, coarse))
    if fine.average * _CLEARLY_MORE < coarse.average and few != many:
        return f"{plainly}, leaving {few} on average where {theirs} leaves {many}"
    return plainly
