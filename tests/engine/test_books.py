from collections import Counter

import pytest

from pegwise.core.rules import NAMED, Rules
from pegwise.engine import solver
from pegwise.engine.counting.codes import Shape, clues_of
from pegwise.engine.search.book import FOLDER, book_for, file_name
from pegwise.engine.search.budget import Budget
from pegwise.engine.search.exact import ExactSearch
from pegwise.engine.search.lookahead import ENDGAME
from pegwise.engine.search.position import Position
from pegwise.engine.tools import make_books
from pegwise.engine.tools.parallel import CorePool
from pegwise.engine.tools.selfplay import play_each_secret, play_whole_board
from tests.engine.games import parse_turns, turns_for
from tests.sizes import sized

TOTALS = {"classic": 5625, "lock": 3576, "bulls": 26_274, "4x8": 20_471, "super": 178_551, "amiga": 340_082}


def check_totals(book, position, entry, exact):
    """Check the entry's total, and that of every entry below it, against the codes. Return the total."""
    total = position.size
    for part in position.parts(entry.guess):
        if part.size > ENDGAME:
            total += check_totals(book, part, book.look_up(part.clues), exact)
        else:
            total += exact.lowest_total(part)
    assert total == entry.total
    return total


@pytest.mark.parametrize("name", sized(quick=["classic", "lock", "bulls"], soak=TOTALS))
def test_every_secret_replayed_through_suggest_gives_the_books_total(name):
    rules = Rules.named(name)
    tally = sum(play_whole_board(rules, "best", CorePool(1)), Counter())
    total = sum(taken * games for taken, games in tally.items())
    assert tally.total() == rules.size
    assert total == book_for(Shape.of(rules)).best_opening.total == TOTALS[name]
    assert max(tally) <= 8


@pytest.mark.parametrize("name", ["4x8", "super", "amiga"])
def test_on_a_larger_board_one_branch_replayed_through_suggest_gives_the_books_total(name):
    rules = Rules.named(name)
    assert book_for(Shape.of(rules)).best_opening.total == TOTALS[name]
    turns = parse_turns(f"{solver.suggest(rules, ()).guess} 2 2")
    secrets = list(solver.all_codes_that_fit(rules, turns))
    lengths = [len(game) for _, game in play_each_secret(rules, "best", secrets, CorePool(1))]
    assert sum(lengths) / len(secrets) == pytest.approx(1 + solver.outlook(rules, turns).still_needed)
    assert max(lengths) <= 8


@pytest.mark.parametrize("name", TOTALS)
def test_every_opening_has_true_totals(name):
    """The larger boards give one branch for each opening. `python -m benchmarks books` checks them all."""
    start = Position.initial(Shape.of(Rules.named(name)))
    book, exact = book_for(start.shape), ExactSearch(Budget())
    for opening in book.openings:
        if start.size < 10_000:
            check_totals(book, start, opening, exact)
        else:
            branch = min(
                (part for part in start.parts(opening.guess) if part.size > 200), key=lambda p: p.size
            )
            check_totals(book, branch, book.look_up(branch.clues), exact)


def test_the_books_stay_under_a_megabyte():
    assert sorted(path.name for path in FOLDER.iterdir()) == sorted(
        file_name(Shape.of(Rules.named(name))) for name in TOTALS
    )
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) < 10**6


def test_a_book_serves_any_opening_of_the_same_pattern_and_the_letter_board():
    classic = solver.outlook(NAMED["classic"], parse_turns("1123 1 1")).still_needed
    assert solver.outlook(NAMED["classic"], parse_turns("4564 1 1")).still_needed == classic
    assert solver.outlook(Rules.named("4x6"), parse_turns("FAFC 1 1")).still_needed == classic
    assert solver.par(Rules.named("5x9")) == solver.par(NAMED["amiga"])


def test_a_game_that_leaves_the_book_is_not_looked_up():
    rules = NAMED["classic"]
    book = book_for(Shape.of(rules))
    turns = turns_for("3456", "1123")
    assert book.look_up(clues_of(rules, turns))
    assert not book.look_up(clues_of(rules, turns + turns_for("3456", "1111")))
    # The book has a line for these marks, but it follows another second guess.
    assert not book.look_up(clues_of(rules, parse_turns("1123 0 1", "4456 1 1")))


def test_the_command_regenerates_the_classic_book(tmp_path, capsys):
    assert make_books.main(["classic", "--folder", str(tmp_path)]) == 0
    assert [path.name for path in tmp_path.iterdir()] == ["4x6.txt"]
    assert (tmp_path / "4x6.txt").read_text() == (FOLDER / "4x6.txt").read_text()
    assert "AABC totals 5625" in capsys.readouterr().out


def test_a_stopped_run_goes_on_where_it_left_off(tmp_path):
    rules, efforts = Rules.named("4x4"), (make_books.Effort(2, ENDGAME),) * 2
    list(make_books.make_book(rules, efforts, tmp_path, CorePool(1)))
    whole = (tmp_path / "4x4.txt").read_text()
    for path in tmp_path.iterdir():
        path.unlink()

    next(size for size in make_books.make_book(rules, efforts, tmp_path, CorePool(1)) if size > ENDGAME)
    assert not (tmp_path / "4x4.txt").exists()
    # A saved line that a second search would put right shows that there is no second search.
    part_file = tmp_path / "4x4.part"
    path, guess, _ = next(line for line in part_file.read_text().splitlines() if line.count("/") == 1).split()
    part_file.write_text(part_file.read_text().replace(f"{path} {guess}", f"{path} DDDD"))
    list(make_books.make_book(rules, efforts, tmp_path, CorePool(1)))
    assert (tmp_path / "4x4.txt").read_text() == whole.replace(f"{path} {guess}", f"{path} DDDD")
