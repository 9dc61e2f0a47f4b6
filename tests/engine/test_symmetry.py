"""The engine renames symbols and reorders holes to save work. None of that may show in an answer."""

import random

import pytest

from pegwise.core.marking import Mark, Turn
from pegwise.core.rules import Rules
from pegwise.engine import solver
from pegwise.engine.counting.codes import Shape, clues_of, decode, encode
from pegwise.engine.counting.symmetry import standard_form
from pegwise.engine.search.book import book_for
from pegwise.engine.search.budget import Budget
from pegwise.engine.search.exact import ExactSearch
from pegwise.engine.search.position import Position
from tests.engine import exhaustive
from tests.engine.games import parse_turns, random_code, random_guess, turns_for
from tests.sizes import sized

BOARDS = [
    "classic",
    "6x3",
    "5x4",
    "4x4-colours-blanks",
    "4x6-norepeat",
    "5x5-norepeat",
    "4x5-distinct",
    "4x5-digits-nozero",
    "4x6-digits-norepeat-nozero",
]
# A wrong frame may show in only one position in twenty, and on only some boards, so don't take fewer.
POSITIONS = sized(quick=60, soak=300)


def rearranged(guess, rng):
    return "".join(rng.sample(guess, len(guess)))


def random_positions(rules, number, most_codes):
    """Yield turns, the codes that they leave, and a next guess. Most guesses rearrange the one before."""
    rng = random.Random(f"{rules.name} {most_codes}")
    while number:
        codes, turns, guess = exhaustive.every_secret(rules), (), random_guess(rules, rng)
        secret = random_code(rules, rng)
        while len(codes) > most_codes and len(turns) < 8:
            marks = exhaustive.mark_of(secret, guess)
            codes = frozenset(code for code in codes if exhaustive.mark_of(code, guess) == marks)
            turns += (Turn(guess, Mark(*marks)),)
            guess = rearranged(guess, rng) if rng.random() < 0.7 else random_guess(rules, rng)
        if 1 < len(codes) <= most_codes:
            number -= 1
            yield (
                turns,
                codes,
                rng.choice([guess, random_guess(rules, rng), rng.choice(sorted(codes))]),
            )


def random_disguise(rules, rng):
    """Return a function that renames the symbols of a code and reorders its holes, always in the same way."""
    names = str.maketrans(rules.symbols, rearranged(rules.symbols, rng))
    holes = rng.sample(range(rules.holes), rules.holes)
    return lambda code: "".join(code[hole] for hole in holes).translate(names)


@pytest.mark.parametrize(
    ("board", "lines", "guess", "loss"),
    [
        ("classic", ["3425 2 1", "1452 2 0"], "3442", 0),
        ("classic", ["6432 2 1", "2136 0 2"], "3422", 0.231),
        ("6x3", ["CCAABB 2 3", "BCAACB 0 5"], "ACBCAB", 0.625),
    ],
)
def test_a_guess_is_judged_in_the_same_frame_as_the_turns(board, lines, guess, loss):
    appraisal = solver.appraise(Rules.named(board), parse_turns(*lines), guess)
    assert (round(appraisal.loss, 3), appraisal.is_loss_exact) == (loss, True)


@pytest.mark.parametrize("board", BOARDS)
def test_every_answer_agrees_with_an_exhaustive_search(board):
    rules = Rules.named(board, 25)
    for turns, codes, guess in random_positions(rules, POSITIONS, most_codes=16):
        appraisal, lowest = solver.appraise(rules, turns, guess), exhaustive.lowest_total(rules, codes)
        extra = exhaustive.total_after(rules, codes, guess) - lowest
        assert (appraisal.loss, appraisal.is_loss_exact) == (pytest.approx(extra / len(codes)), True), turns
        assert appraisal.still_needed == pytest.approx(lowest / len(codes))
        assert exhaustive.total_after(rules, codes, appraisal.best) == lowest
        assert solver.suggest(rules, turns).could_win == (appraisal.best in codes)
        for split, played_guess in ((appraisal.split, guess), (appraisal.best_split, appraisal.best)):
            sizes = {mark: len(part) for mark, part in exhaustive.split_by_mark(codes, played_guess).items()}
            assert dict(split.parts) == sizes
        assert list(solver.all_codes_that_fit(rules, turns)) == sorted(codes)
        assert solver.pick_code_that_fits(rules, turns, seed=0) in codes


@pytest.mark.parametrize("board", BOARDS)
def test_near_the_guess_limit_the_chances_agree_with_an_exhaustive_search(board):
    rules = Rules.named(board)
    positions = random_positions(rules, sized(quick=20, soak=60), most_codes=14)
    for number, (turns, codes, guess) in enumerate(positions):
        left = 2 + number % 2
        appraisal = solver.appraise(Rules.named(board, len(turns) + left), turns, guess)
        most = exhaustive.most_wins(rules, codes, left)
        assert exhaustive.wins_after(rules, codes, left, appraisal.best) == most
        lost = most - exhaustive.wins_after(rules, codes, left, guess)
        assert appraisal.risk == pytest.approx(lost / len(codes)), turns


@pytest.mark.parametrize(
    "board", ["3x5-norepeat", "3x4", "4x3", "3x4-digits-nozero", *sized(quick=[], soak=["3x5-digits-nozero"])]
)
def test_a_search_that_passes_over_equal_guesses_still_finds_the_lowest_total(board):
    rules = Rules.named(board)
    _, total = ExactSearch(Budget()).best_guess(Position.initial(Shape.of(rules)))
    assert total == exhaustive.lowest_total(rules, exhaustive.every_secret(rules))


@pytest.mark.parametrize("board", BOARDS)
def test_guesses_that_have_one_standard_form_split_the_codes_alike(board):
    rules, rng = Rules.named(board), random.Random(board)
    shape, first, sizes = Shape.of(rules), random_guess(rules, rng), {}
    guesses = [rearranged(first, rng) for _ in range(20)]
    guesses += [random_guess(rules, rng) for _ in range(40)]
    parts = exhaustive.split_by_mark(exhaustive.every_secret(rules), first)
    for guess in guesses:
        form = standard_form(shape, (encode(rules.symbols, first), encode(rules.symbols, guess)))
        split = {
            (one, two): len(smaller)
            for one, part in parts.items()
            for two, smaller in exhaustive.split_by_mark(part, guess).items()
        }
        assert sizes.setdefault(form, split) == split
    assert len(sizes) < len(guesses)


@pytest.mark.parametrize("board", ["classic", "bulls", "lock"])
def test_a_book_plays_a_disguised_game_as_it_plays_its_own(board):
    rules, rng, followed = Rules.named(board), random.Random(board), 0
    book, games = book_for(Shape.of(rules)), sized(quick=30, soak=60)
    for _ in range(games):
        secret, disguise = random_code(rules, rng), random_disguise(rules, rng)
        guesses = [decode(rules.symbols, rng.choice(book.openings).guess)]
        while own := book.look_up(clues_of(rules, turns_for(secret, *guesses))):
            turns = turns_for(disguise(secret), *map(disguise, guesses))
            guesses.append(decode(rules.symbols, own.guess))
            if found := book.look_up(clues_of(rules, turns)):
                codes = frozenset(solver.all_codes_that_fit(rules, turns))
                one, other = (
                    {mark: len(part) for mark, part in exhaustive.split_by_mark(codes, guess).items()}
                    for guess in (decode(rules.symbols, found.guess), disguise(guesses[-1]))
                )
                assert (one, found.total) == (other, own.total)
                followed += 1
    assert followed > games


@pytest.mark.parametrize(
    ("board", "lines", "guesses"),
    [
        ("amiga", ["11223 1 1"], ["14444", "88288"]),
        ("12x26", ["AABBCCDDEEFF 1 1"], ["AAAAGGGGHHHH", "ZZZZYYYYFFFF"]),
        ("12x26", ["AABBCCDDEEFF 1 1", "BBAAGGHHIIJJ 0 2"], ["AAAAAAKKKKKK", "BBBBZZZZZZBB"]),
    ],
)
def test_equal_guesses_get_equal_loss_where_it_is_an_estimate(board, lines, guesses):
    one, other = (solver.appraise(Rules.named(board), parse_turns(*lines), guess) for guess in guesses)
    assert one.loss == other.loss > 0
    assert not one.is_loss_exact
