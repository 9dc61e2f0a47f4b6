"""Random positions on every kind of board, and a check of steps that shares no code with the reasoner."""

import random
import re
from functools import cache
from itertools import product

import numpy as np

from pegwise.coach.values.cards import MarkKind
from pegwise.core.facts import CountFact
from pegwise.core.marking import Turn, mark
from pegwise.core.rules import Rules, code_at
from pegwise.engine.proof import find_code

LISTED_BOARDS = """
    classic bulls super amiga lock junior classic-blanks classic-norepeat classic-distinct 2x2 2x4 2x9-colours
    3x2 3x26 4x4-norepeat 4x4-distinct 5x3 5x5-distinct 5x7-norepeat 6x4 7x3 8x3 12x2 3x3-digits-nozero
    4x10-digits-nozero 4x6-digits-distinct-nozero 4x4-digits-norepeat-nozero 2x2-digits-nozero
""".split()  # noqa: SIM905
HUGE_BOARDS = ["7x10", "8x12", "12x5", "9x9-distinct", "12x12-norepeat", "12x26"]


def random_position(board, seed):
    """Return the rules, a secret and some turns: random guesses, ones of few symbols, and small changes."""
    rules, rng = Rules.named(board), random.Random(f"{board} {seed}")
    secret, guesses = code_at(rules, rng.randrange(rules.size)), []
    for _ in range(rng.randint(1, rules.holes + 2)):
        keys, style = rules.symbols, rng.random()
        if guesses and style < 0.3:
            last, hole = rng.choice(guesses), rng.randrange(rules.holes)
            key = rng.choice([key for key in keys if rules.guess_repeats or key not in last] or last[hole])
            guess = last[:hole] + key + last[hole + 1 :]
        elif rules.guess_repeats:
            guess = rng.choices(rng.choices(keys, k=3) if style < 0.5 else keys, k=rules.holes)
        else:
            guess = rng.sample(keys, rules.holes)
        guesses.append("".join(guess))
    return rules, secret, tuple(Turn(guess, mark(secret, guess)) for guess in guesses)


class AllCodes:
    """Every code of a board. A set of codes is an array of booleans."""

    def __init__(self, rules):
        codes = [
            code
            for code in product(rules.symbols, repeat=rules.holes)
            if (rules.repeats or len(set(code)) == len(code)) and (rules.leading_zero or code[0] != "0")
        ]
        assert len(codes) == rules.size
        self.all = np.ones(len(codes), bool)
        self.holds = {key: key == np.array(codes).T for key in rules.symbols}
        self.counts = {key: holds.sum(axis=0, dtype=np.int8) for key, holds in self.holds.items()}

    def fitting(self, turn):
        exact = sum(self.holds[key][hole].astype(np.int8) for hole, key in enumerate(turn.guess))
        shared = sum(np.minimum(self.counts[key], turn.guess.count(key)) for key in set(turn.guess))
        return (exact == turn.mark.exact) & (shared == sum(turn.mark))

    def true_of(self, fact):
        if isinstance(fact, CountFact):
            return (fact.at_least <= self.counts[fact.symbol]) & (self.counts[fact.symbol] <= fact.at_most)
        return self.holds[fact.symbol][fact.hole - 1] == fact.holds


all_codes_of = cache(AllCodes)


def do_facts_follow(rules, turns, premises, facts):
    """Return whether the facts hold of every code that fits the turns and premises, or None if unsettled."""
    if rules.size <= 100_000:
        all_codes = all_codes_of(rules)
        codes = np.logical_and.reduce(
            [all_codes.all, *map(all_codes.fitting, turns), *map(all_codes.true_of, premises)]
        )
        return bool(codes.any()) and not any((codes & ~all_codes.true_of(fact)).any() for fact in facts)
    findings = [
        find_code(rules, tuple(turns), true_facts=premises, false_fact=fact, work_limit=20_000_000)
        for fact in facts
    ]
    return not any(finding.code for finding in findings) and (all(f.is_conclusive for f in findings) or None)


def check_steps(rules, turns, steps):
    """Yield whether each step's facts follow from only the rules, its turns and the steps that it uses."""
    for number, step in enumerate(steps, 1):
        assert step.facts
        assert all(0 < used < number for used in step.uses)
        premises = [fact for used in step.uses for fact in steps[used - 1].facts]
        yield do_facts_follow(rules, [turns[cited - 1] for cited in step.turns], premises, step.facts)


def codes_matching_sign(all_codes, guess, sign):
    """Return the codes of which a sign is true, whichever equal pegs are given the misplaced marks."""
    fewest = most = 0
    for key in set(guess):
        exact = {
            hole: all_codes.holds[key][hole - 1].astype(int)
            for hole, played in enumerate(guess, 1)
            if played == key
        }
        inside = [is_exact for hole, is_exact in exact.items() if hole in sign.holes]
        if sign.mark is not MarkKind.MISPLACED:
            fewest, most = fewest + sum(inside), most + sum(inside)
        if sign.mark is not MarkKind.EXACT:
            misplaced = np.minimum(all_codes.counts[key], len(exact)) - sum(exact.values())
            loose_inside, loose = len(inside) - sum(inside), len(exact) - sum(exact.values())
            fewest = fewest + np.maximum(0, misplaced - (loose - loose_inside))
            most = most + np.minimum(misplaced, loose_inside)
    return (fewest == sign.count) & (most == sign.count)


def codes_matching_picture(all_codes, group):
    """Return the codes that have room for a group's pegs, if its caption says that they are in the code."""
    if not re.search("from guess|^guesses|found earlier", group.caption):
        return all_codes.all
    if all(len(faces) == 1 for faces in group.pegs):
        keys = [face.label for (face,) in group.pegs]
        return np.logical_and.reduce([all_codes.counts[key] >= keys.count(key) for key in keys])
    return sum(all_codes.counts[face.label] for face in group.pegs[0]) >= len(group.pegs)


def is_card_true(all_codes, turns, card, fitting, supposed):
    """Return whether a card's facts, signs and picture are true of every `fitting` code.

    Its supposed signs and facts are checked against the `supposed` codes instead.
    """
    true = [all_codes.true_of(fact) for fact in (*card.facts, *card.premises)]
    true += [codes_matching_picture(all_codes, group) for group in card.picture]
    true_if_supposed = [all_codes.true_of(fact) for fact in card.supposed]
    for sign in card.signs:
        # Where no code at all has what is supposed, nothing else would catch such a sign.
        if not 0 <= sign.count <= len(sign.holes):
            return False
        matching = codes_matching_sign(all_codes, turns[sign.turn - 1].guess, sign)
        (true_if_supposed if sign.supposed else true).append(matching)
    return all(codes[fitting].all() for codes in true) and all(
        codes[supposed].all() for codes in true_if_supposed
    )


def supposed_codes(all_codes, turns, card, previous):
    """Return the codes that have a card's premises and what it supposes. None of them fits all the turns.

    A card that says what would follow starts from what the `previous` one supposed, and uses its own guesses'
    marks. Any other card's supposed signs must follow without any marks.
    """
    follows = card.heading.startswith("Then ")
    facts = *card.premises, *(previous if follows else card).supposed
    marks = [all_codes.fitting(turns[turn - 1]) for turn in card.turns if follows]
    return np.logical_and.reduce([all_codes.all, *map(all_codes.true_of, facts), *marks])


def false_cards(rules, turns, cards):
    """Return the cards that show anything untrue of a code that fits, or of one that is supposed."""
    all_codes, false, previous = all_codes_of(rules), [], None
    fitting = np.logical_and.reduce([all_codes.all, *map(all_codes.fitting, turns)])
    for card in cards:
        if not is_card_true(
            all_codes, turns, card, fitting, supposed_codes(all_codes, turns, card, previous)
        ):
            false.append(card)
        previous = card if card.supposed else previous
    return false
