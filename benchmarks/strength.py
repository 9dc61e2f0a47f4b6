"""How well the engine plays and counts."""

import time

import numpy as np

from benchmarks.positions import STYLES, game_positions
from benchmarks.report import report
from pegwise.core.marking import Turn, Turns
from pegwise.core.rules import NAMED, Rules
from pegwise.engine import solver
from pegwise.engine.counting.codes import Shape, clues_of, codes_to_array, decode, encode
from pegwise.engine.counting.listing import list_codes
from pegwise.engine.search.book import FOLDER, book_for
from pegwise.engine.search.budget import Budget
from pegwise.engine.search.estimate import par_terms
from pegwise.engine.search.exact import ExactSearch
from pegwise.engine.search.position import LOSS_PENALTY, Position
from pegwise.engine.tools.make_books import EFFORTS
from pegwise.engine.tools.parallel import available_cores
from pegwise.engine.tools.selfplay import bench
from pegwise.engine.values import Bench
from tests.engine.games import beginners_positions, most_parts_possible, part_sizes

PUBLISHED = {
    "first": {"classic": (7471, 9), "bulls": (28024, 9)},
    "knuth": {"classic": (5801, 5), "super": (183775, 7), "amiga": (351385, 8), "bulls": (27139, 7)},
    "parts": {"classic": (5668, 6), "super": (181834, 8), "amiga": (348597, 8), "bulls": (26751, 8)},
}
# By holes, for 2 symbols and up.
OPTIMAL = {
    3: (18, 73, 206, 451, 854, 1474),
    4: (44, 246, 905, 2463, 5625, 11228),
    5: (97, 816, 3954),
    6: (224, 2649),
}
# The best found elsewhere.
TOTALS = {"amiga": 342916, "super": 179274, "classic": 5625, "bulls": 26274, "4x8": 20471}
WITHIN_LIMITS = {("classic", 5): 5626, ("4x8", 6): 20473, ("super", 7): 183775}
MEANS = {"6x9": 6.285, "7x10": 7.129, "8x12": 11.05, "12x26": 16.4}
_GAMES = 200
PAR_BOARDS = (
    *(f"{holes}x{symbols}" for holes in (3, 4, 6, 9, 12) for symbols in (2, 3, 6, 12, 26)),
    *(
        f"{size}-norepeat"
        for size in ("3x3", "3x12", "4x6", "5x5", "5x8", "5x20", "8x8", "8x16", "12x12", "12x26")
    ),
    *(f"{size}-distinct" for size in ("3x20", "5x8", "8x8", "8x16", "12x12")),
)
_STEPS_TO_TRUTH = 200_000_000


def known() -> None:
    """Compare the published strategies and the exact search with their published totals."""
    for strategy, boards in PUBLISHED.items():
        for name, published in boards.items():
            played = _bench(name, strategy)
            found = played.total, played.worst
            report(
                f"{strategy} on {name}",
                _format_totals(*found),
                f"published {_format_totals(*published)}",
                found == published,
            )
    for holes, totals in OPTIMAL.items():
        for symbols, optimal in enumerate(totals, 2):
            started = time.process_time()
            total = ExactSearch(Budget()).lowest_total(Position.initial(Shape(holes, symbols, True)))
            figure = f"{total} in {time.process_time() - started:.2f} s"
            report(f"exact search of {holes}x{symbols}", figure, f"optimal {optimal}", total == optimal)


def books() -> None:
    """Play every secret from every opening with `suggest`, and check the total that the book states."""
    for name in EFFORTS:
        rules = Rules.named(name)
        book, start = book_for(Shape.of(rules)), Position.initial(Shape.of(rules))
        assert book
        for opening in book.openings:
            total = _total_with_suggest(rules, start, decode(rules.symbols, opening.guess))
            what = f"{name} from {decode(rules.symbols, opening.guess)}"
            report(what, f"total {total}", f"the book says {opening.total}", total == opening.total)
    size = sum(path.stat().st_size for path in FOLDER.glob("*.txt"))
    report("all the books", f"{size / 1000:.0f} kB", "")


def totals() -> None:
    """Play every code of the boards that have books, beside the best totals found elsewhere."""
    for name, elsewhere in TOTALS.items():
        played = _bench(name)
        report(f"{name}, every code", _format_totals(played.total, played.worst), f"elsewhere {elsewhere}")


def limit() -> None:
    """Check suggestions with few guesses left: against brute force for two, and the exact search for more."""
    for left in (2, 3, 4):
        lowered, sure, risked, tried = 0, 0, 0, 0
        for board in NAMED.values():
            for turns, codes in beginners_positions(board, 100):
                rules = Rules.named(board.name, len(turns) + left)
                wins, most = _wins_in_time(rules, turns, codes, solver.suggest(rules, turns).guess)
                tried, lowered = tried + 1, lowered + (wins < most)
                sure, risked = sure + (most == len(codes)), risked + (wins < most == len(codes))
        figure = f"{lowered} of {tried} lower the chance of winning"
        report(f"suggestions with {left} guesses left", figure, f"{risked} of {sure} sure wins risked")
    for (name, guesses), known in WITHIN_LIMITS.items():
        played = bench(Rules.named(name, guesses), "best", None, 0, available_cores())
        report(f"{name} within {guesses}", _format_totals(played.total, played.worst), f"elsewhere {known}")


def _wins_in_time(rules: Rules, turns: Turns, codes: list[str], guess: str) -> tuple[int, int]:
    """Return how many of the codes can be cracked in time after this guess, and after the best there is."""
    if (left := rules.guess_limit - len(turns)) == 2:
        return len(part_sizes(codes, guess)), most_parts_possible(rules, codes)
    rows = codes_to_array((encode(rules.symbols, code) for code in codes), rules.holes)
    position = Position.of(Shape.of(rules), clues_of(rules, turns), rows).with_guess_limit(left)
    search = ExactSearch(Budget())
    totals = search.total_after(position, encode(rules.symbols, guess)), search.lowest_total(position)
    return len(codes) - totals[0] // LOSS_PENALTY, len(codes) - totals[1] // LOSS_PENALTY


def means() -> None:
    """Measure the engine's mean number of guesses on some large boards."""
    for name in ("6x9", "7x10", "8x12"):
        _report_mean(name)


def huge() -> None:
    """Measure the engine's mean number of guesses on the largest board."""
    _report_mean("12x26")


def _report_mean(name: str) -> None:
    played = _bench(name, games=_GAMES)
    error = np.repeat(*zip(*played.distribution.items(), strict=True)).std() / _GAMES**0.5
    figure = f"mean {played.mean:.2f} +- {error:.2f}, worst {played.worst}"
    report(f"{name}, {_GAMES} games", figure, f"elsewhere {MEANS[name]}")


def estimates() -> None:
    """Compare each estimated count with the true count, where a far longer search can find it."""
    factors, rises, steps = [], 0, 0
    for name in ("8x12", "9x9", "10x10", "12x6", "12x12", "12x26", "10x16-norepeat"):
        rules = Rules.named(name)
        for style in STYLES:
            before = rules.size
            for turns in game_positions(rules, style, seed=0):
                codes, is_exact = solver.count(rules, turns)
                if not is_exact:
                    steps, rises = steps + 1, rises + (codes > before)
                    if truth := codes < _STEPS_TO_TRUTH / 10 and _true_count(rules, turns):
                        factors.append(max(codes / truth, truth / max(codes, 1)))
                before = codes
    within = np.mean(np.array(factors) <= 2)
    figure = f"{within:.0%} of {len(factors)}; worst factor {max(factors):.2f}"
    report("estimates within a factor of 2", figure, "")
    report("estimates that rose", f"{rises} of {steps}", "")


def par() -> None:
    """Measure the engine's mean on boards of every kind, and fit the weights that estimate.py holds."""
    boards = [Rules.named(name) for name in PAR_BOARDS]
    means = np.array([_measured_mean(rules) for rules in boards])
    errors = np.array([solver.par(rules) for rules in boards]) - means
    for rules, mean in zip(boards, means, strict=True):
        report(rules.name, f"par {solver.par(rules):.2f}", f"measured mean {mean:.2f}")
    report(
        "par's error", f"typically {np.sqrt(np.mean(errors**2)):.2f}, at worst {abs(errors).max():.2f}", ""
    )
    # An error matters in proportion to the mean.
    terms = np.array([par_terms(Shape.of(rules)) for rules in boards]) / means[:, None]
    report("fitted weights", str(np.linalg.lstsq(terms, np.ones(len(boards)))[0].round(3).tolist()), "")


def _format_totals(total: int, worst: int) -> str:
    return f"total {total}, worst {worst}"


def _total_with_suggest(rules: Rules, position: Position, guess: str) -> int:
    """Return the guesses taken over all the position's codes, if `suggest` plays on after this guess."""
    total = position.size
    for part in position.parts(encode(rules.symbols, guess)):
        turns = tuple(Turn(decode(rules.symbols, code), mark) for code, mark in part.clues)
        total += (
            2 * part.size - 1
            if part.size < 3
            else _total_with_suggest(rules, part, solver.suggest(rules, turns).guess)
        )
    return total


def _true_count(rules: Rules, turns: tuple[Turn, ...]) -> int | None:
    """Count the codes that fit by a very long search, or return None if even that is too short."""
    listing = list_codes(Shape.of(rules), clues_of(rules, turns), room=1, steps=_STEPS_TO_TRUTH)
    return listing.found if listing.is_complete else None


def _measured_mean(rules: Rules) -> float:
    """Return the engine's mean guesses: over every code of a small board, or a sample of a larger one."""
    games = 60 if rules.size < 10**6 else 16
    return _bench(rules.name, games=None if rules.size <= 5000 else games).mean


def _bench(board: str, strategy: str = "best", games: int | None = None) -> Bench:
    return bench(Rules.named(board), strategy, games, seed=0, cores=available_cores())
