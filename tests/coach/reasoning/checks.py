"""Random positions on every kind of board, and a check of steps that shares no code with the reasoner."""

import random
from functools import cache
from itertools import product

import numpy as np

from pegwise.coach.values.cards import Sign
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


def codes_matching_card(all_codes, turns, card):
    """Return the codes of which a card's signs and ghosts are all true, up to swapping equal pegs."""
    true = [all_codes.all, *(all_codes.holds[symbol][hole - 1] for hole, symbol in card.ghosts)]
    for turn, hole, sign in card.signs:
        guess = turns[turn - 1].guess
        key = guess[hole - 1]
        alike = sum(
            other.turn == turn and other.sign is sign and guess[other.hole - 1] == key for other in card.signs
        )
        earning = np.minimum(all_codes.counts[key], guess.count(key))
        true.append(
            {
                Sign.TICK: earning >= alike,
                Sign.CROSS: earning <= guess.count(key) - alike,
                Sign.NOT_HERE: ~all_codes.holds[key][hole - 1],
            }[sign]
        )
    return np.logical_and.reduce(true)


def false_cards(rules, turns, cards):
    """Return the cards whose signs or ghosts are untrue of a code that fits, skipping suppositions."""
    all_codes = all_codes_of(rules)
    codes = np.logical_and.reduce([all_codes.all, *map(all_codes.fitting, turns)])
    return [
        card
        for card in cards
        if not card.is_supposing and (codes & ~codes_matching_card(all_codes, turns, card)).any()
    ]
