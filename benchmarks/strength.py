"""How well the engine plays and counts."""

import time

import numpy as np

from benchmarks.positions import STYLES, positions
from benchmarks.report import report
from pegwise.core.marking import Turn, Turns
from pegwise.core.rules import NAMED, Rules
from pegwise.engine import solver
from pegwise.engine.counting.codes import Shape, clues_of, decode, encode, stacked
from pegwise.engine.counting.listing import list_codes
from pegwise.engine.search.book import FOLDER, book_for
from pegwise.engine.search.budget import Budget
from pegwise.engine.search.estimate import par_terms
from pegwise.engine.search.exact import Exact
from pegwise.engine.search.position import LOST, Position
from pegwise.engine.tools.cores import available_cores
from pegwise.engine.tools.make_books import EFFORTS
from pegwise.engine.tools.selfplay import bench
from pegwise.engine.values import Bench
from tests.engine.games import beginners_positions, most_parts, part_sizes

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
    for strategy, boards in PUBLISHED.items():
        for name, published in boards.items():
            played = _play(name, strategy)
            found = played.total, played.worst
            report(
                f"{strategy} on {name}",
                _totals(*found),
                f"published {_totals(*published)}",
                found == published,
            )
    for holes, totals in OPTIMAL.items():
        for symbols, optimal in enumerate(totals, 2):
            started = time.process_time()
            total = Exact(Budget()).total(Position.start(Shape(holes, symbols, True)))
            figure = f"{total} in {time.process_time() - started:.2f} s"
            report(f"exact search of {holes}x{symbols}", figure, f"optimal {optimal}", total == optimal)


def books() -> None:
    """Plays every secret from every opening with `suggest`, and checks the total that the book claims."""
    for name in EFFORTS:
        rules = Rules.named(name)
        book, start = book_for(Shape.of(rules)), Position.start(Shape.of(rules))
        assert book
        for opening in book.openings:
            total = _replay(rules, start, decode(rules.symbols, opening.guess))
            what = f"{name} from {decode(rules.symbols, opening.guess)}"
            report(what, f"total {total}", f"the book says {opening.total}", total == opening.total)
    size = sum(path.stat().st_size for path in FOLDER.glob("*.txt"))
    report("all the books", f"{size / 1000:.0f} kB", "")


def totals() -> None:
    for name, elsewhere in TOTALS.items():
        played = _play(name)
        report(f"{name}, every code", _totals(played.total, played.worst), f"elsewhere {elsewhere}")


def limit() -> None:
    """Beginners' positions with few guesses left. Brute force checks two, and the exact search more."""
    for left in (2, 3, 4):
        lowered, sure, risked, tried = 0, 0, 0, 0
        for board in NAMED.values():
            for turns, codes in beginners_positions(board, 100):
                rules = Rules.named(board.name, len(turns) + left)
                wins, most = _wins(rules, turns, codes, solver.suggest(rules, turns).guess)
                tried, lowered = tried + 1, lowered + (wins < most)
                sure, risked = sure + (most == len(codes)), risked + (wins < most == len(codes))
        figure = f"{lowered} of {tried} lower the chance of winning"
        report(f"suggestions with {left} guesses left", figure, f"{risked} of {sure} sure wins risked")
    for (name, guesses), known in WITHIN_LIMITS.items():
        played = bench(Rules.named(name, guesses), "best", None, 0, available_cores())
        report(f"{name} within {guesses}", _totals(played.total, played.worst), f"elsewhere {known}")


def _wins(rules: Rules, turns: Turns, codes: list[str], guess: str) -> tuple[int, int]:
    """How many of the codes can be cracked in time after this guess, and after the best there is."""
    if (left := rules.guess_limit - len(turns)) == 2:
        return len(part_sizes(codes, guess)), most_parts(rules, codes)
    rows = stacked((encode(rules.symbols, code) for code in codes), rules.holes)
    position, search = (
        Position.of(Shape.of(rules), clues_of(rules, turns), rows).within(left),
        Exact(Budget()),
    )
    totals = search.total_after(position, encode(rules.symbols, guess)), search.total(position)
    return len(codes) - totals[0] // LOST, len(codes) - totals[1] // LOST


def means() -> None:
    for name in ("6x9", "7x10", "8x12"):
        _report_mean(name)


def huge() -> None:
    _report_mean("12x26")


def _report_mean(name: str) -> None:
    played = _play(name, games=_GAMES)
    error = np.repeat(*zip(*played.distribution.items(), strict=True)).std() / _GAMES**0.5
    figure = f"mean {played.mean:.2f} +- {error:.2f}, worst {played.worst}"
    report(f"{name}, {_GAMES} games", figure, f"elsewhere {MEANS[name]}")


def estimates() -> None:
    """Compares each estimate with the true count, where a far longer search can find it."""
    factors, rises, steps = [], 0, 0
    for name in ("8x12", "9x9", "10x10", "12x6", "12x12", "12x26", "10x16-norepeat"):
        rules = Rules.named(name)
        for style in STYLES:
            before = rules.size
            for turns in positions(rules, style, seed=0):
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
    """Measures the engine's mean on boards of every kind, and fits the weights that estimate.py holds."""
    boards = [Rules.named(name) for name in PAR_BOARDS]
    means = np.array([_mean(rules) for rules in boards])
    errors = np.array([solver.par(rules) for rules in boards]) - means
    for rules, mean in zip(boards, means, strict=True):
        report(rules.name, f"par {solver.par(rules):.2f}", f"measured mean {mean:.2f}")
    report(
        "par's error", f"typically {np.sqrt(np.mean(errors**2)):.2f}, at worst {abs(errors).max():.2f}", ""
    )
    # An error matters in proportion to the mean.
    terms = np.array([par_terms(Shape.of(rules)) for rules in boards]) / means[:, None]
    report("fitted weights", str(np.linalg.lstsq(terms, np.ones(len(boards)))[0].round(3).tolist()), "")


def _totals(total: int, worst: int) -> str:
    return f"total {total}, worst {worst}"


def _replay(rules: Rules, position: Position, guess: str) -> int:
    total = position.size
    for part in position.parts(encode(rules.symbols, guess)):
        turns = tuple(Turn(decode(rules.symbols, code), mark) for code, mark in part.clues)
        total += (
            2 * part.size - 1 if part.size < 3 else _replay(rules, part, solver.suggest(rules, turns).guess)
        )
    return total


def _true_count(rules: Rules, turns: tuple[Turn, ...]) -> int | None:
    listing = list_codes(Shape.of(rules), clues_of(rules, turns), room=1, steps=_STEPS_TO_TRUTH)
    return listing.found if listing.complete else None


def _mean(rules: Rules) -> float:
    return _play(rules.name, games=None if rules.size <= 5000 else 60 if rules.size < 10**6 else 16).mean


def _play(board: str, strategy: str = "best", games: int | None = None) -> Bench:
    return bench(Rules.named(board), strategy, games, seed=0, cores=available_cores())
