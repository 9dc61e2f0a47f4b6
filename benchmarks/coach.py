"""The coach's figures. Times are the processor's, with no earlier position remembered."""

import statistics
import time
from collections.abc import Callable, Iterable
from functools import partial
from itertools import islice, product

from benchmarks.positions import STYLES, clear_engine_caches, game_positions
from benchmarks.report import report
from pegwise.coach import answers
from pegwise.coach.values.cards import LONGEST_CARD
from pegwise.coach.values.hints import Hint, HintKind
from pegwise.coach.values.questions import AskHint, AskNextGuess, AskOpponent, AskReview, AskSteps, Question
from pegwise.core.game import Game
from pegwise.core.marking import Mark, Turn, Turns, mark
from pegwise.core.match import Difficulty, Level
from pegwise.core.rules import AMIGA, NAMED, Rules
from pegwise.core.seeded import seeded_code
from pegwise.core.symbols import Spelling
from pegwise.engine import solver

_OTHER_BOARDS = ("8x12", "12x26")
_OPPONENT_GAMES = 1000
_EXPLAINED = 100  # puzzles on each board


def _cpu_seconds(call: Callable[[], object]) -> float:
    """Return the processor time that the call takes, with the engine's caches cleared first."""
    clear_engine_caches()
    started = time.process_time()
    call()
    return time.process_time() - started


def _all_answers(question: Question) -> list:
    return list(answers.answer(question))


def _timed_answer(question: Question) -> tuple:
    """Return the coach's first answer to the question, and the seconds that all its answers took."""
    replies: list = []
    seconds = _cpu_seconds(lambda: replies.extend(answers.answer(question)))
    return replies[0], seconds


def _percentile_95(times: Iterable[float]) -> float:
    return statistics.quantiles(times, n=20, method="inclusive")[-1]


def _time_hints(name: str, games: int, target: float, every: int = 1) -> None:
    """Time a nudge, its step and a guess on request, before the guesses of games in each style."""
    rules, steps, guesses, floor = Rules.named(name), [], [], []
    for style, seed in product(STYLES, range(games)):
        given: list[Hint] = []
        for turns in islice(game_positions(rules, style, seed), 0, None, every):
            floor.append(_cpu_seconds(partial(solver.suggest, rules, turns)))
            guesses.append(
                _cpu_seconds(partial(_all_answers, AskHint(rules, turns, "", (), wants_guess=True)))
            )
            for _ in range(2):
                hint, seconds = _timed_answer(AskHint(rules, turns, "", tuple(given)))
                given.append(hint)
                steps.append(seconds)
                if hint.kind is not HintKind.NUDGE:
                    break
    typical, worst = [*map(_percentile_95, (steps, guesses))], max(steps + guesses)
    report(
        f"{name}, {len(floor)} positions",
        f"95%: next {typical[0]:.2f} s, guess {typical[1]:.2f} s; worst {worst:.2f} s",
        f"{target} s; suggest alone {_percentile_95(floor):.2f} s",
        max(typical) <= target,
    )


def hints() -> None:
    """Time hints on the named boards."""
    for name in NAMED:
        _time_hints(name, 5, 0.1)


def large_hints() -> None:
    """Time hints on large boards."""
    for name in _OTHER_BOARDS:
        _time_hints(name, 1, 2, every=2)


def steps() -> None:
    """Count the steps in the explanations of puzzles on each named board, and time the explaining."""
    for name, rules in NAMED.items():
        made = (answers.worked_puzzle(rules, None, seed).turns for seed in range(_EXPLAINED))
        chains, times = zip(*(_timed_answer(AskSteps(Spelling(rules), turns)) for turns in made), strict=True)
        lengths = [len(chain.steps) for chain in chains]
        median = statistics.median(lengths)
        figure = f"median {median:g} steps, most {max(lengths)}; 95%: {_percentile_95(times):.2f} s"
        report(f"{name}, {_EXPLAINED} chains", figure, "median 12", median <= 12)


def cards() -> None:
    """Count the words on the cards of puzzles' solutions, with each peg counted as one."""
    lengths = []
    for name, level, seed in product(("classic", "amiga"), list(Difficulty)[:3], range(_EXPLAINED)):
        solution = answers.worked_puzzle(Rules.named(name), level, seed).steps
        lengths += [card.word_count for step in solution for card in step.cards]
    typical, longest = statistics.median(lengths), max(lengths)
    figure = f"median {typical:g} words, longest {longest}"
    report(
        f"{len(lengths):,} cards, easy to hard",
        figure,
        str(LONGEST_CARD),
        longest <= LONGEST_CARD,
    )


def _random_turns(rules: Rules, seed: int, length: int) -> Turns:
    secret = seeded_code(rules, "secret", seed)
    guesses = (seeded_code(rules, "guess", seed, number) for number in range(length))
    return tuple(Turn(guess, mark(secret, guess)) for guess in guesses)


def _suggest_throughout(rules: Rules, turns: Turns) -> None:
    for played in range(len(turns)):
        solver.suggest(rules, turns[:played])


def reviews() -> None:
    """Time the reviews of games of random guesses, which are never in a book."""
    for name, length, games, target in (("amiga", 8, 10, 2), ("12x26", 25, 3, 20)):
        rules = Rules.named(name)
        played = [_random_turns(rules, seed, length) for seed in range(games)]
        worst = max(
            _cpu_seconds(partial(_all_answers, AskReview(Spelling(rules), turns))) for turns in played
        )
        floor = max(_cpu_seconds(partial(_suggest_throughout, rules, turns)) for turns in played)
        figure = f"slowest of {games}: {worst:.2f} s"
        report(
            f"{name}, {length} guesses", figure, f"{target} s; suggest alone {floor:.2f} s", worst <= target
        )


def solving() -> None:
    """Time finding every fact of a game, and diagnosing it with one mark too many or too few."""
    for name, length in (("amiga", 6), ("8x12", 10), ("12x26", 25)):
        rules, facts, slips, floor = Rules.named(name), [], [], []
        for seed in range(3):
            turns = _random_turns(rules, seed, length)
            guess, (exact, misplaced) = turns[0]
            slipped = (Turn(guess, Mark(exact, misplaced - 1 if misplaced else 1)), *turns[1:])
            facts.append(_cpu_seconds(partial(answers.solve, Spelling(rules), turns)))
            slips.append(_cpu_seconds(partial(_all_answers, AskNextGuess(Spelling(rules), slipped))))
            floor.append(_cpu_seconds(partial(solver.suggest, rules, turns)))
        figure = f"slowest of 3: facts {max(facts):.2f} s, slip {max(slips):.2f} s"
        report(f"{name}, {length} guesses", figure, f"suggest alone {max(floor):.2f} s")


def _opponent_score(level: Level, seed: int) -> int:
    """Play one game of `amiga` as the computer, and return its guesses, plus one if it lost."""
    game = Game(AMIGA, seeded_code(AMIGA, "opponent", seed))
    while not game.over:
        game = game.play(_all_answers(AskOpponent(AMIGA, game.turns, level, str(seed)))[0].guess)
    return len(game.turns) + (not game.won)


def opponents() -> None:
    """Measure each opponent's mean score on `amiga`. An uncracked code counts the limit plus one."""
    par = solver.par(AMIGA)
    for level in Level:
        scores = [_opponent_score(level, seed) for seed in range(_OPPONENT_GAMES)]
        mean, error = statistics.mean(scores), statistics.stdev(scores) / len(scores) ** 0.5
        lost = sum(score > AMIGA.guess_limit for score in scores)
        is_casual = level is Level.CASUAL
        report(
            f"{level}, {len(scores)} games",
            f"mean {mean:.2f} +- {error:.2f}; {lost} lost",
            f"{'about 2 over ' * is_casual}par {par:.2f}",
            abs(mean - par - 2) <= 0.3 if is_casual else None,
        )
