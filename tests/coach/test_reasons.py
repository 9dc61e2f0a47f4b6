"""Whatever a review gives as a reason is checked against every code of the board."""

import re
from collections import Counter, defaultdict
from functools import cache
from random import Random
from typing import NamedTuple

import pytest

from pegwise import coach
from pegwise.advice.questions import AskGrade
from pegwise.advice.reviews import Critique, Move, Verdict
from pegwise.advice.steps import Technique
from pegwise.core.game import Game
from pegwise.core.marking import Turn, mark
from pegwise.core.rules import Rules, code_at
from pegwise.core.symbols import Spelling
from pegwise.wording.english import in_words
from tests.coach.brute import turns_of

CLASSIC = Spelling(Rules.named("classic"))


class Case(NamedTuple):
    spelling: Spelling
    earlier: tuple[Turn, ...]
    codes: list[str]
    move: Move
    critique: Critique

    def parts(self, guess):
        by_mark = defaultdict(list)
        for code in self.codes:
            by_mark[mark(code, guess)].append(code)
        return list(by_mark.values())


def forgetful_game(rules, every, seed):
    """Each guess fits only some of the marks so far."""
    random = Random(seed)
    game = Game(rules, random.choice(every))
    while not game.over:
        recalled = [turn for turn in game.turns if random.random() < 0.7]
        shuffled = random.sample(every, len(every))
        game = game.play(next(code for code in shuffled if all(mark(code, g) == m for g, m in recalled)))
    return game


@cache
def cases():
    found = []
    for board, games in (("classic", 30), ("3x6", 20), ("4x6-norepeat", 10)):
        rules = Rules.named(board)
        every = [code_at(rules, index) for index in range(rules.size)]
        for seed in range(games):
            turns, codes = forgetful_game(rules, every, seed).turns, every
            told = coach.commentary(Spelling(rules), turns)
            for at, (move, critique) in enumerate(zip(told.review.moves, told.critiques, strict=True)):
                found.append(Case(Spelling(rules), turns[:at], codes, move, critique))
                codes = [code for code in codes if mark(code, move.guess) == turns[at].mark]
    return found


def saying(pattern):
    """The cases whose comment matches, with the match. A kind of reason that never comes up fails."""
    found = [(case, match) for case in cases() if (match := re.search(pattern, case.move.text))]
    assert found
    return found


def test_a_blamed_peg_is_impossible_and_the_better_guess_has_no_such_peg():
    for case, _ in saying(r"But yours has \w+ there"):
        guess, better, codes = case.move.guess, case.move.best, case.codes
        (hole,) = (hole - 1 for turn, hole in case.critique.fault.pegs if turn > len(case.earlier))
        assert all(code[hole] != guess[hole] for code in codes)
        assert all(any(code[place] == key for code in codes) for place, key in enumerate(better))


def test_a_blamed_number_of_a_symbol_is_impossible_and_the_better_guess_has_a_possible_one():
    for case, match in saying(r"But yours has (?:only )?(\w+)\."):
        guess, better = case.move.guess, case.move.best
        possible = {key: {code.count(key) for code in case.codes} for key in case.spelling.rules.symbols}
        assert any(
            match[1] == in_words(guess.count(key)).replace("no", "none")
            and guess.count(key) not in counts
            and min(counts) <= better.count(key) <= max(counts)
            for key, counts in possible.items()
        )


def test_a_ruled_out_symbol_is_blamed_only_if_the_better_guess_has_none():
    for case, _ in saying(r"(^|\. )No \w+ \(\d\)\. [^.]+\. But yours"):
        possible = set("".join(case.codes))
        assert set(case.move.best) <= possible
        assert not set(case.move.guess) <= possible


def test_a_probe_with_a_ruled_out_colour_is_not_set_against_a_guess_with_another():
    game = Game(Rules.named("amiga"), "66000")
    for guess in ("11223", "44556", "77884", "57700", "66000"):
        game = game.play(guess)
    move = coach.review(Spelling(game.rules), game.turns).moves[3]
    assert move.verdict is Verdict.MISTAKE
    assert ("But yours has" in move.text) == set(move.best).isdisjoint("123478")


def test_only_a_guess_that_could_not_win_is_said_not_to():
    for case, _ in saying(r"could be the code, and yours can't|Yours can't be the code"):
        assert (case.move.guess in case.codes, case.move.best in case.codes) == (False, True)
    assert all(case.move.best not in case.codes for case, _ in saying("though it can't be the code"))


def test_an_unasked_question_is_answered_by_the_better_guess_alone():
    for case, match in saying(r"sure to show (?:what is in hole (\d)|(whether|how often) (?:\w+ \()?(\w))"):
        hole, kind, key = match.groups()

        def answers(part, hole=hole, kind=kind, key=key):
            if hole:
                return {code[int(hole) - 1] for code in part}
            return {key in code if kind == "whether" else code.count(key) for code in part}

        assert all(len(answers(part)) == 1 for part in case.parts(case.move.best))
        assert any(len(answers(part)) > 1 for part in case.parts(case.move.guess))


def test_the_sizes_in_a_reason_are_right():
    def largest(case):
        return [max(map(len, case.parts(guess))) for guess in (case.move.best, case.move.guess)]

    for case, match in saying(r"leaving (\d+) at most where yours can leave (\d+)"):
        assert [*map(int, match.groups())] == largest(case)
    for case, match in saying(r"can't tell (\w+) of them apart"):
        assert [*map(in_words, largest(case))] == ["one", match[1]]


def test_untried_symbols_are_more_in_the_better_guess():
    for case, _ in saying("no guess had tried"):
        untried = set("".join(case.codes)) - set("".join(turn.guess for turn in case.earlier))
        assert len(untried & set(case.move.best)) > len(untried & set(case.move.guess))


def test_a_winning_guess_that_is_not_the_best_is_told_why():
    wins = [case.move for case in cases() if case.move.exact == case.spelling.rules.holes]
    lucky = [move for move in wins if move.verdict is not Verdict.BEST]
    assert lucky
    assert all(f"It won, but that was 1 chance in {move.before:,}" in move.text for move in lucky)


def test_a_fault_never_gives_the_better_guess_away_and_every_comment_is_short():
    assert Counter(case.move.verdict for case in cases()).keys() == set(Verdict)
    for case in cases():
        assert case.move.best not in case.critique.fault.text
        assert len(case.move.text) <= 450


def test_the_codes_left_are_all_listed_if_they_are_few():
    for case in cases():
        assert set(case.critique.codes) <= set(case.codes)
        assert len(set(case.critique.codes)) == min(len(case.codes), 36)


def test_some_of_many_codes_are_a_fair_mix():
    (critique,) = coach.commentary(CLASSIC, turns_of("1122 0 0")).critiques
    assert {code[0] for code in critique.codes} == set("123456")


def test_a_try_is_graded_as_the_review_grades_it():
    for case in cases()[:40]:
        assert next(coach.answer(AskGrade(case.spelling, case.earlier, case.move.guess))) == case.critique


def test_an_ignored_fact_comes_with_its_step_its_pegs_and_its_technique():
    fault = coach.commentary(CLASSIC, turns_of("1122 0 0 / 1113 0 1")).critiques[1].fault
    assert re.search(r"red \(1\).* Guess 1 .* But yours has three", fault.text)
    assert (fault.turns, fault.technique) == ((1,), Technique.NO_MARKS)
    assert {(2, 1), (2, 2), (2, 3)} <= set(fault.pegs)


@pytest.mark.parametrize(
    ("game", "reason"),
    [("1111 0 0", "three colours, and yours about only one"), ("1122 1 0 / 1122 1 0", "guess 1 again")],
)
def test_a_poor_guess_is_given_its_reason(game, reason):
    assert reason in coach.review(CLASSIC, turns_of(game)).moves[-1].text


def test_long_names_for_the_symbols_keep_a_comment_short():
    spelling = Spelling(CLASSIC.rules, tuple(letter * 20 for letter in "abcdef"))
    for case in cases()[:30]:
        turns = (*case.earlier, Turn(case.move.guess, mark(case.codes[0], case.move.guess)))
        assert len(coach.review(spelling, turns).moves[-1].text) <= 450
