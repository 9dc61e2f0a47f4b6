"""Whatever a review gives as a reason is checked against every code of the board."""

import re
from collections import Counter, defaultdict
from functools import cache
from random import Random
from typing import NamedTuple

import pytest

from pegwise.coach import answers
from pegwise.coach.values.cards import Sign
from pegwise.coach.values.questions import AskGrade
from pegwise.coach.values.reviews import Critique, Move, Verdict
from pegwise.coach.values.steps import Technique
from pegwise.core.game import Game
from pegwise.core.marking import Turn, mark
from pegwise.core.rules import Rules, code_at
from pegwise.core.symbols import Spelling
from pegwise.wording.english import number_word
from tests.coach.answers.brute_force import codes_that_fit, parse_turns
from tests.sizes import sized

CLASSIC = Spelling(Rules.named("classic"))
NUMBERS = [*map(number_word, range(13))]
PEG, MARK = r"(?:\w+ \()?(\w)\)?", r"(no marks|\d exact, \d misplaced)"
# The quick games are a few that between them bring up every kind of reason.
GAMES = sized(
    quick={"classic": range(7), "3x6": range(12), "4x6-norepeat": [2, 9]},
    soak={"classic": range(30), "3x6": range(20), "4x6-norepeat": range(10)},
)


class ReviewedGuess(NamedTuple):
    """One guess of a reviewed game, with the turns before it and every code that fitted them."""

    spelling: Spelling
    earlier: tuple[Turn, ...]
    codes: list[str]
    move: Move
    critique: Critique

    def groups_by_mark(self, guess):
        by_mark = defaultdict(list)
        for code in self.codes:
            by_mark[mark(code, guess)].append(code)
        return list(by_mark.values())


def forgetful_game(rules, all_codes, seed):
    """Play a game in which each guess fits only some of the marks so far."""
    random = Random(seed)
    game = Game(rules, random.choice(all_codes))
    while not game.over:
        recalled = [turn for turn in game.turns if random.random() < 0.7]
        shuffled = random.sample(all_codes, len(all_codes))
        game = game.play(next(code for code in shuffled if all(mark(code, g) == m for g, m in recalled)))
    return game


@cache
def reviewed_guesses():
    """Review some forgetful games, and return every guess of them."""
    found = []
    for board, seeds in GAMES.items():
        rules = Rules.named(board)
        all_codes = [code_at(rules, index) for index in range(rules.size)]
        for seed in seeds:
            turns, codes = forgetful_game(rules, all_codes, seed).turns, all_codes
            commentary = answers.commentary(Spelling(rules), turns)
            for index, (move, critique) in enumerate(
                zip(commentary.review.moves, commentary.critiques, strict=True)
            ):
                found.append(ReviewedGuess(Spelling(rules), turns[:index], codes, move, critique))
                codes = [code for code in codes if mark(code, move.guess) == turns[index].mark]
    return found


def cards_matching(pattern, *, of_better_guess=False):
    """Return each reviewed guess whose card matches, with the match. Fail if the pattern never comes up."""
    found = []
    for case in reviewed_guesses():
        card = case.critique.better_card if of_better_guess else case.critique.card
        if card and (match := re.search(pattern, card.words)):
            found.append((case, match))
    assert found
    return found


def test_every_poor_guess_has_a_reason_of_a_kind_that_is_checked_here():
    kinds = (
        r"It was guess \d+ again|Hole \d (had to|couldn't) be|.* already ruled out|The code had at|"
        r"Its marks were certain|(It|The last guess) couldn't be the code|It gave up a sure win|"
        r"It made a win less likely|It asked about only|It tried .* new|It left too much open"
    )
    assert Counter(case.move.verdict for case in reviewed_guesses()).keys() == set(Verdict)
    for case in reviewed_guesses():
        assert case.critique.is_sound or re.match(kinds, case.critique.card.heading)


def test_a_blamed_hole_is_impossible_and_the_better_guess_has_no_such_peg():
    for case, match in cards_matching(rf"^Hole (\d) (had to|couldn't) be {PEG}"):
        hole, key, must = int(match[1]) - 1, match[3], match[2] == "had to"
        assert {code[hole] == key for code in case.codes} == {must} != {case.move.guess[hole] == key}
        assert all(any(code[index] == key for code in case.codes) for index, key in enumerate(case.move.best))


def test_a_blamed_number_of_a_symbol_is_impossible():
    for case, match in cards_matching(rf"^The code had at (most|least) (\w+) {PEG}"):
        counts, played = [code.count(match[3]) for code in case.codes], case.move.guess.count(match[3])
        bound = NUMBERS.index(match[2])
        assert max(counts) <= bound < played if match[1] == "most" else min(counts) >= bound > played


def test_a_ruled_out_symbol_is_blamed_only_if_the_better_guess_has_none():
    for case, match in cards_matching(r"^(.*) (was|were) already ruled out"):
        possible, blamed = set("".join(case.codes)), set(re.findall(r"\b\w\b", match[1]))
        assert set() < blamed <= set(case.move.guess) - possible
        assert set(case.move.best) <= possible


def test_every_cross_and_misplacement_on_the_guess_itself_is_true_of_every_code():
    signs = [
        (case, peg)
        for case in reviewed_guesses()
        for peg in case.critique.card.signs
        if peg.turn > len(case.earlier)
    ]
    assert {peg.sign for _, peg in signs} == {Sign.CROSS, Sign.NOT_HERE}
    for case, (_, hole, sign) in signs:
        key = case.move.guess[hole - 1]
        assert not any(key in code if sign is Sign.CROSS else code[hole - 1] == key for code in case.codes)


def test_a_probe_with_a_ruled_out_colour_is_not_set_against_a_guess_with_another():
    game = Game(Rules.named("amiga"), "66000")
    for guess in ("11223", "44556", "77884", "57700", "66000"):
        game = game.play(guess)
    critique = answers.commentary(Spelling(game.rules), game.turns).critiques[3]
    assert critique.verdict is Verdict.MISTAKE
    assert bool(critique.steps) == set(critique.appraisal.best).isdisjoint("123478")


def test_a_guess_that_could_not_win_is_shown_the_marks_that_rule_it_out():
    for case, match in cards_matching(rf"If it were, guess (\d+) would have got {MARK}\. It got {MARK}"):
        clue = case.earlier[int(match[1]) - 1]
        assert (mark(case.move.guess, clue.guess).as_sentence, clue.mark.as_sentence) == (match[2], match[3])
        assert match[2] != match[3]
        assert case.move.best in case.codes
    for case, match in cards_matching(r"so it had 1 chance in ([\d,]+) of winning", of_better_guess=True):
        assert (case.move.guess in case.codes, case.move.best in case.codes) == (False, True)
        assert match[1] == f"{len(case.codes):,}"


def test_two_codes_that_are_named_both_fit_and_only_the_better_guess_tells_them_apart():
    on_faults = [
        (case, *match.groups())
        for case, match in cards_matching(rf"(\w+) and (\w+) could each be .* give it {MARK}")
    ]
    on_betters = []
    for case, match in cards_matching(
        rf"gets {MARK} from (\w+), and {MARK} from (\w+)\. .* gets {MARK}", of_better_guess=True
    ):
        assert [mark(match[index + 1], case.move.best).as_sentence for index in (1, 3)] == [
            match[1],
            match[3],
        ]
        on_betters.append((case, match[2], match[4], match[5]))
    for case, one, other, both in on_faults + on_betters:
        assert {one, other} <= set(case.codes)
        assert mark(one, case.move.guess).as_sentence == both == mark(other, case.move.guess).as_sentence
        assert mark(one, case.move.best) != mark(other, case.move.best)


def test_the_sizes_in_a_reason_are_right():
    for case, match in cards_matching(r"At worst (\d+) would be left, not (\d+)", of_better_guess=True):
        largest = [max(map(len, case.groups_by_mark(guess))) for guess in (case.move.best, case.move.guess)]
        assert [*map(int, match.groups())] == largest
    for case, match in cards_matching(r"Of ([\d,]+) codes, its marks would leave (\d+) at most"):
        assert match.groups() == (
            f"{len(case.codes):,}",
            str(max(map(len, case.groups_by_mark(case.move.guess)))),
        )


def test_a_sound_guess_is_called_a_probe_only_if_it_could_not_win():
    assert all(case.move.guess not in case.codes for case, _ in cards_matching("probe"))
    assert all(
        case.move.guess in case.codes for case, _ in cards_matching("It fitted every mark|The only code left")
    )


def test_new_symbols_are_counted_rightly():
    for case, match in cards_matching(r"It (?:tried|asked about) (?:only )?(\w+) .* asks about (\w+)"):
        untried = set("".join(case.codes)) - set("".join(turn.guess for turn in case.earlier))
        new = [len(untried & set(guess)) for guess in (case.move.guess, case.move.best)]
        assert [*map(NUMBERS.index, match.groups())] == new


def test_a_winning_guess_that_was_not_sound_is_told_why():
    wins = [case.move for case in reviewed_guesses() if case.move.exact == case.spelling.rules.holes]
    lucky = [move for move in wins if not move.verdict.is_sound]
    assert lucky
    assert all(
        move.text.startswith(f"It won by luck. That was 1 chance in {move.before:,}.") for move in lucky
    )


def count_crackable_in_two(codes, guess):
    """Return how many codes this guess and one more can crack: one for each mark that it can get."""
    return len({mark(code, guess) for code in codes})


@pytest.mark.parametrize("guess", ["082", "382", "000"])
def test_a_guess_that_gives_up_a_sure_win_is_told_so_with_the_true_count(guess):
    rules = Rules.named("lock")
    turns = tuple(
        Turn(code, mark("582", code)) for code in ["117", "112", "142", "942", "949", "929", "926", "986"]
    )
    codes, critique = (
        codes_that_fit(rules, turns),
        next(answers.answer(AskGrade(Spelling(rules), turns, guess))),
    )
    assert count_crackable_in_two(codes, critique.appraisal.best) == len(codes)
    assert not critique.is_sound
    assert critique.card.heading == "It gave up a sure win"
    assert (
        f"crack {count_crackable_in_two(codes, guess)} of the {len(codes)} codes in time"
        in critique.card.reason
    )
    assert "It always wins in time" in critique.better_card.reason


def test_a_card_is_short_and_never_gives_the_better_guess_away():
    for case in reviewed_guesses():
        card, better = case.critique.card, case.critique.better_card
        assert case.critique.is_sound or case.move.best not in re.sub(r"\w+ and \w+ could", "", card.words)
        assert (better is None) == (case.move.verdict is Verdict.BEST)
        for shown in filter(None, (card, better)):
            assert len(f"{shown.heading} {shown.reason}".split()) <= 45


def test_the_codes_left_are_all_listed_if_they_are_few():
    for case in reviewed_guesses():
        assert set(case.critique.codes) <= set(case.codes)
        assert len(set(case.critique.codes)) == min(len(case.codes), 36)


def test_some_of_many_codes_are_a_fair_mix():
    (critique,) = answers.commentary(CLASSIC, parse_turns("1122 0 0")).critiques
    assert {code[0] for code in critique.codes} == set("123456")


def test_a_try_is_graded_as_the_review_grades_it():
    for case in reviewed_guesses()[: sized(quick=12, soak=40)]:
        assert next(answers.answer(AskGrade(case.spelling, case.earlier, case.move.guess))) == case.critique


def test_an_ignored_fact_comes_with_its_reason_its_crosses_and_its_technique():
    critique = answers.commentary(CLASSIC, parse_turns("1122 0 0 / 1213 0 1")).critiques[1]
    assert critique.card.words == "Red (1) and orange (2) were already ruled out. Guess 1 has no marks."
    assert (critique.card.turns, critique.technique) == ((1,), Technique.NO_MARKS)
    crossed = {(1, 1), (1, 2), (1, 3), (1, 4), (2, 1), (2, 2), (2, 3)}
    assert set(critique.card.signs) == {(*peg, Sign.CROSS) for peg in crossed}


@pytest.mark.parametrize(
    ("game", "reason"),
    [("1111 0 0", "It asked about only one colour"), ("1122 1 0 / 1122 1 0", "guess 1 again")],
)
def test_a_poor_guess_is_given_its_reason(game, reason):
    assert reason in answers.review(CLASSIC, parse_turns(game)).moves[-1].text
