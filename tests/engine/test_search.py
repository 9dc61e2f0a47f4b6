import itertools
import random

import pytest

from pegwise.core.rules import LETTERS, Rules
from pegwise.engine.counting.codes import Shape, codes_to_array, decode, encode, every_code
from pegwise.engine.counting.symmetry import standard_form, standard_frame
from pegwise.engine.search.budget import Budget, OutOfWork
from pegwise.engine.search.candidates import candidates_for
from pegwise.engine.search.exact import ExactSearch
from pegwise.engine.search.lookahead import LookAhead
from pegwise.engine.search.position import Position
from tests.engine.exhaustive import lowest_total
from tests.engine.games import all_codes, random_board, random_guess
from tests.sizes import sized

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
    "5x2": 97,
    "5x3": 816,
    "6x2": 224,
    **sized(quick={}, soak={"4x6": 5625, "5x4": 3954, "6x3": 2649}),
}


def initial_position(name):
    return Position.initial(Shape.of(Rules.named(name)))


@pytest.mark.parametrize(("name", "total"), OPTIMAL.items())
def test_the_exact_search_finds_the_published_optimum(name, total):
    assert ExactSearch(Budget()).lowest_total(initial_position(name)) == total


@pytest.mark.parametrize("name", ["3x3", "3x4-norepeat", "4x2"])
def test_the_exact_search_agrees_with_trying_everything(name):
    rules, rng = Rules.named(name), random.Random(name)
    everything = tuple((encode(LETTERS, code), None) for code in all_codes(rules))  # leaves no symmetry
    for _ in range(10):
        codes = sorted(rng.sample(all_codes(rules), 8))
        rows = codes_to_array((encode(LETTERS, code) for code in codes), rules.holes)
        position, search = Position.of(Shape.of(rules), everything, rows), ExactSearch(Budget())
        guess, total = search.best_guess(position)
        assert total == lowest_total(rules, frozenset(codes)) == search.total_after(position, guess)


def test_looking_wider_nears_the_optimum():
    totals = [
        LookAhead(ExactSearch(Budget()), width).best_guess(initial_position("classic"))[1] for width in (1, 8)
    ]
    assert 5625 <= totals[1] < totals[0]
    assert totals[1] < 5640


def test_a_search_stops_when_its_work_runs_out():
    with pytest.raises(OutOfWork):
        ExactSearch(Budget(10**7)).lowest_total(initial_position("classic"))


@pytest.mark.parametrize("name", ["3x5", "4x6-norepeat", "5x2", "3x4-digits-distinct-nozero"])
def test_every_code_is_listed_in_order(name):
    rules = Rules.named(name)
    assert [decode(rules.symbols, code) for code in every_code(Shape.of(rules))] == sorted(all_codes(rules))


@pytest.mark.parametrize("name", ["3x7", "4x6", "3x7-norepeat"])
def test_the_reduced_guesses_make_every_size_of_split(name):
    everything = initial_position(name)
    opening = bytes([0, 1, 2] if not everything.shape.repeats else [0, 0, 1, 1][: everything.shape.holes])
    for position in everything.parts(opening):

        def splits(guesses, position=position):
            return {tuple(sorted(part.size for part in position.parts(bytes(guess)))) for guess in guesses}

        candidates = position.candidates()
        assert splits(candidates.guesses_at(range(candidates.size))) == splits(everything.codes)


def test_candidates_know_their_number_without_being_listed():
    for repeats, played in itertools.product([True, False], [0, 0b1, 0b111, 0b1111111]):
        candidates = candidates_for(Shape(4, 7, repeats, repeats), played, possible=0b1111111)
        assert candidates.size == len(every_code(candidates.shape, candidates.unplayed))


@pytest.mark.parametrize("seed", range(60))
def test_renamed_and_reordered_games_have_one_standard_form(seed):
    rng = random.Random(seed)
    rules = random_board(rng)
    shape = Shape.of(rules)
    guesses = tuple(encode(rules.symbols, random_guess(rules, rng)) for _ in range(rng.randint(1, 4)))
    fixed = [] if rules.leading_zero else [0]
    holes, names = (fixed + rng.sample(range(len(fixed), size), size - len(fixed)) for size in shape[:2])
    disguised = tuple(bytes(names[guess[hole]] for hole in holes) for guess in guesses)
    # Where every guess is an order of much the same symbols, holes can tie without being interchangeable.
    if rules.guess_repeats:
        assert standard_form(shape, disguised) == standard_form(shape, guesses)
    frame = standard_frame(shape, guesses)
    framed = [frame.from_board(guess) for guess in disguised]
    assert tuple(map(frame.to_board, framed)) == disguised
    assert tuple(map(bytes, frame.codes_to_board(codes_to_array(framed, shape.holes)))) == disguised
