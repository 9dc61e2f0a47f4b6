import itertools
import random

import pytest

from pegwise.core.rules import LETTERS, Rules
from pegwise.engine.counting.codes import Shape, decode, encode, every_code, stacked
from pegwise.engine.counting.symmetry import relabelling_of, standard
from pegwise.engine.search.budget import Budget, OutOfWork
from pegwise.engine.search.exact import Exact
from pegwise.engine.search.guesses import candidates_for
from pegwise.engine.search.lookahead import LookAhead
from pegwise.engine.search.position import Position
from tests.engine.exhaustive import lowest_total
from tests.engine.games import all_codes, random_board, random_guess

OPTIMAL = {
    "3x2": 18,
    "3x3": 73,
    "3x4": 206,
    "3x5": 451,
    "3x6": 854,
    "3x7": 1474,
    "4x2": 44,
    "4x3": 246,
    "4x4": 905,
    "4x5": 2463,
    "4x6": 5625,
    "5x2": 97,
    "5x3": 816,
    "5x4": 3954,
    "6x2": 224,
    "6x3": 2649,
}


def start(name):
    return Position.start(Shape.of(Rules.named(name)))


@pytest.mark.parametrize(("name", "total"), OPTIMAL.items())
def test_the_exact_search_finds_the_published_optimum(name, total):
    assert Exact(Budget()).total(start(name)) == total


@pytest.mark.parametrize("name", ["3x3", "3x4-norepeat", "4x2"])
def test_the_exact_search_agrees_with_trying_everything(name):
    rules, chance = Rules.named(name), random.Random(name)
    everything = tuple((encode(LETTERS, code), None) for code in all_codes(rules))  # leaves no symmetry
    for _ in range(10):
        codes = sorted(chance.sample(all_codes(rules), 8))
        rows = stacked((encode(LETTERS, code) for code in codes), rules.holes)
        position, search = Position.of(Shape.of(rules), everything, rows), Exact(Budget())
        guess, total = search.best(position)
        assert total == lowest_total(rules, frozenset(codes)) == search.total_after(position, guess)


def test_looking_wider_nears_the_optimum():
    totals = [LookAhead(Exact(Budget()), width).best(start("classic"))[1] for width in (1, 8)]
    assert 5625 <= totals[1] < totals[0]
    assert totals[1] < 5640


def test_a_search_stops_when_its_work_runs_out():
    with pytest.raises(OutOfWork):
        Exact(Budget(10**7)).total(start("classic"))


@pytest.mark.parametrize("name", ["3x5", "4x6-norepeat", "5x2", "3x4-digits-distinct-nozero"])
def test_every_code_is_listed_in_order(name):
    rules = Rules.named(name)
    assert [decode(rules.symbols, code) for code in every_code(Shape.of(rules))] == sorted(all_codes(rules))


@pytest.mark.parametrize("name", ["3x7", "4x6", "3x7-norepeat"])
def test_the_reduced_guesses_make_every_size_of_split(name):
    everything = start(name)
    opening = bytes([0, 1, 2] if not everything.shape.repeats else [0, 0, 1, 1][: everything.shape.holes])
    for position in everything.parts(opening):

        def splits(guesses, position=position):
            return {tuple(sorted(part.size for part in position.parts(bytes(guess)))) for guess in guesses}

        candidates = position.candidates()
        assert splits(candidates.guesses(range(candidates.size))) == splits(everything.codes)


def test_a_choice_knows_its_size_without_listing_its_guesses():
    for repeats, played in itertools.product([True, False], [0, 0b1, 0b111, 0b1111111]):
        candidates = candidates_for(Shape(4, 7, repeats, repeats), played, possible=0b1111111)
        assert candidates.size == len(every_code(candidates.shape, candidates.fresh))


@pytest.mark.parametrize("seed", range(60))
def test_renamed_and_reordered_games_have_one_standard_form(seed):
    chance = random.Random(seed)
    rules = random_board(chance)
    shape = Shape.of(rules)
    guesses = tuple(encode(rules.symbols, random_guess(rules, chance)) for _ in range(chance.randint(1, 4)))
    fixed = [] if rules.leading_zero else [0]
    holes, names = (fixed + chance.sample(range(len(fixed), size), size - len(fixed)) for size in shape[:2])
    disguised = tuple(bytes(names[guess[hole]] for hole in holes) for guess in guesses)
    # Where every guess is an order of much the same symbols, holes can tie without being interchangeable.
    if rules.guess_repeats:
        assert standard(shape, disguised) == standard(shape, guesses)
    frame = relabelling_of(shape, guesses)
    framed = [frame.enter(guess) for guess in disguised]
    assert tuple(map(frame.leave, framed)) == disguised
    assert tuple(map(bytes, frame.leave_all(stacked(framed, shape.holes)))) == disguised
