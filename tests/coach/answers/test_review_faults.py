"""Whatever a review gives as a reason is checked against every code of the board."""

import re
from collections import Counter
from functools import cache
from random import Random
from typing import NamedTuple

import pytest

from pegwise.coach import answers
from pegwise.coach.values.cards import LONGEST_CARD, MarkKind, Sign
from pegwise.coach.values.questions import AskGrade
from pegwise.coach.values.reviews import Critique, Move, Verdict
from pegwise.coach.values.steps import Technique
from pegwise.core.game import Game
from pegwise.core.marking import Turn, mark
from pegwise.core.rules import Rules, code_at
from pegwise.core.symbols import Spelling
from pegwise.wording.sentence import Pegs
from tests.coach.answers.brute_force import codes_that_fit, parse_turns
from tests.coach.reasoning.checks import false_cards
from tests.sizes import sized

CLASSIC = Spelling(Rules.named("classic"))
PEG = r"(?:\w+ \()?(\w)\)?"
# The quick games are a few that between them bring up every kind of reason.
GAMES = sized(
    quick={"classic": range(7), "3x6": range(12), "4x6-norepeat": [2, 9]},
    soak={"classic": range(100), "3x6": range(100), "4x6-norepeat": range(40), "5x4": range(40)},
)


class ReviewedGuess(NamedTuple):
    """One guess of a reviewed game, with the turns before it and every code that fitted them."""

    spelling: Spelling
    earlier: tuple[Turn, ...]
    codes: list[str]
    move: Move
    critique: Critique

    @property
    def cards(self):
        critique = self.critique
        return [card for card in (critique.card, critique.better_card, critique.proof_opening) if card]

    def group_sizes(self, guess):
        """Return how many of the codes give the guess each mark."""
        return Counter(mark(code, guess) for code in self.codes).values()

    def worst(self, guess):
        return max(self.group_sizes(guess))

    def average(self, guess):
        return sum(size**2 for size in self.group_sizes(guess)) / len(self.codes)

    def new_symbols(self, guess):
        return set(guess) & set("".join(self.codes)) - set("".join(turn.guess for turn in self.earlier))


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


def cards_matching(pattern):
    """Return each reviewed guess with a card that matches, and the match. Fail if there is none."""
    matches = ((case, re.search(pattern, card.words)) for case in reviewed_guesses() for card in case.cards)
    found = [(case, match) for case, match in matches if match]
    assert found
    return found


def test_a_blamed_hole_is_impossible_and_the_better_guess_has_no_such_peg():
    shown = [
        (case, *match.groups(), True) for case, match in cards_matching(rf"shown that hole (\d) is {PEG}")
    ]
    ruled_out = [
        (case, match[2], match[1], False) for case, match in cards_matching(rf"out {PEG} in hole (\d)")
    ]
    for case, number, key, must in shown + ruled_out:
        hole = int(number) - 1
        assert {code[hole] == key for code in case.codes} == {must} != {case.move.guess[hole] == key}
        assert all(any(code[index] == key for code in case.codes) for index, key in enumerate(case.move.best))


def test_a_blamed_number_of_a_symbol_is_impossible():
    for case, match in cards_matching(rf"^This guess (has too many|has too few|leaves out) {PEG}"):
        counts, played = [code.count(match[2]) for code in case.codes], case.move.guess.count(match[2])
        assert max(counts) < played if "many" in match[1] else min(counts) > played
        assert (played == 0) == (match[1] == "leaves out")


def test_a_ruled_out_symbol_is_blamed_only_if_the_better_guess_has_none():
    for case, match in cards_matching(r"^The marks had already ruled out ((?:(?!hole)[^.])*)\."):
        possible, blamed = set("".join(case.codes)), set(re.findall(r"\b\w\b", match[1]))
        assert set() < blamed <= set(case.move.guess) - possible
        assert set(case.move.best) <= possible


def test_every_sign_is_literally_true():
    assert any(
        sign.turn > len(case.earlier) for case in reviewed_guesses() for sign in case.critique.card.signs
    )
    for case in reviewed_guesses():
        proof = [card for step in case.critique.steps for card in step.cards]
        assert not false_cards(case.spelling.rules, case.earlier, proof)
        for card in case.cards:
            on_earlier = tuple(sign for sign in card.signs if sign.turn <= len(case.earlier))
            assert not false_cards(case.spelling.rules, case.earlier, [card._replace(signs=on_earlier)])
            # A sign on the guess itself must hold whatever marks the guess goes on to earn.
            for sign in set(card.signs) - set(on_earlier):
                assert (sign.count, sign.supposed) == (0, False)
                for hole in sign.holes:
                    key, is_cross = case.move.guess[hole - 1], sign.mark is MarkKind.ANY
                    assert not any(key in (code if is_cross else code[hole - 1]) for code in case.codes)


def test_a_probe_with_a_ruled_out_colour_is_not_set_against_a_guess_with_another():
    game = Game(Rules.named("amiga"), "66000")
    for guess in ("11223", "44556", "77884", "57700", "66000"):
        game = game.play(guess)
    critique = answers.commentary(Spelling(game.rules), game.turns).critiques[3]
    assert critique.verdict is Verdict.MISTAKE
    assert bool(critique.steps) == set(critique.appraisal.best).isdisjoint("123478")


def test_the_reason_for_a_better_guess_is_true_and_no_plainer_one_is_passed_over():
    for case in reviewed_guesses():
        if not case.critique.better_card:
            continue
        reason, guess, best = case.critique.better_card.reason, case.move.guess, case.move.best
        only_best_could_win = best in case.codes and guess not in case.codes
        if "would have won" in reason:
            assert case.codes == [best] != [guess]
        elif "chance to win" in reason:
            assert only_best_could_win
        elif worst := re.fullmatch(
            rf"The better guess leaves (?:one|(\d+)) codes? at most. {guess} could have left (\d+).", reason
        ):
            assert int(worst[1] or 1) == case.worst(best) < case.worst(guess) == int(worst[2])
        elif reason.startswith("It tests"):
            assert set(re.findall(r"\b\w\b", reason)) == case.new_symbols(best) - case.new_symbols(guess)
            assert case.worst(best) <= case.worst(guess)
            assert case.average(best) < case.average(guess)
        else:
            assert not only_best_could_win
            assert case.worst(best) >= case.worst(guess)
            if "On average" in reason:
                assert case.average(best) < case.average(guess)
            else:
                assert case.critique.appraisal.risk if "more often" in reason else case.move.loss > 0
    for kind in "would have won", "chance to win", "could have left", "It tests":
        cards_matching(kind)


def test_a_guess_that_tells_two_codes_apart_is_a_mistake_because_it_could_not_win():
    game = Game(CLASSIC.rules, "5652")
    for guess in ("1122", "3345", "5252", "5512", "5652"):
        game = game.play(guess)
    critique = answers.commentary(CLASSIC, game.turns).critiques[3]
    assert critique.verdict is Verdict.MISTAKE
    assert "code can't be 5512" in critique.card.words
    assert critique.better_card.words == (
        "A better guess is 5552. "
        "It fits the earlier marks, so it had a chance to win, but 5512 had no chance."
    )


def test_a_good_guess_gets_no_lecture():
    (critique,) = answers.commentary(CLASSIC, parse_turns("1122 1 0")).critiques
    assert critique.card.words == "This is a good guess. At worst it leaves 256 of the 1,296 possible codes."
    for case in reviewed_guesses():
        assert (case.cards == [case.critique.card]) == case.critique.is_sound


def test_what_is_said_of_the_guess_itself_is_true():
    for case, match in cards_matching(r"At worst it leaves (\d+) of the ([\d,]+) possible codes"):
        assert match.groups() == (str(case.worst(case.move.guess)), f"{len(case.codes):,}")
    assert all(
        case.move.guess not in case.codes for case, _ in cards_matching("can't be the code|code can't be")
    )
    for case, _ in cards_matching(r"It fits the earlier marks\.|This is the only code left"):
        assert case.move.guess in case.codes


def test_a_winning_guess_that_was_not_sound_is_told_why():
    wins = [case.move for case in reviewed_guesses() if case.move.exact == case.spelling.rules.holes]
    lucky = [move for move in wins if not move.verdict.is_sound]
    assert lucky
    for move in lucky:
        assert move.text.startswith(f"This guess won by luck. It had 1 chance in {move.before:,} of")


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
    assert critique.card.heading == "This guess gives up a sure win"
    assert f"only {count_crackable_in_two(codes, guess)} of the {len(codes)} possible" in critique.card.reason


def test_a_card_is_short_and_names_no_code_but_the_two_guesses():
    assert {case.move.verdict for case in reviewed_guesses()} == set(Verdict)
    for case in reviewed_guesses():
        for card in case.cards:
            named = {part.words for part in card.words.parts if isinstance(part, Pegs) and part.faces[1:]}
            assert named <= {case.move.guess, case.move.best if card is case.critique.better_card else ""}
            assert card.word_count <= LONGEST_CARD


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
    assert critique.card.words == (
        "The marks had already ruled out red (1) and orange (2). "
        "Guess 1 earned no marks, so none of its pegs is in the code."
    )
    assert (critique.card.turns, critique.technique) == ((1,), Technique.NO_MARKS)
    assert critique.card.signs == (
        Sign(1, (1, 2, 3, 4), MarkKind.ANY, 0),
        Sign(2, (1, 2, 3), MarkKind.ANY, 0),
    )


@pytest.mark.parametrize(
    ("game", "reason"),
    [("1111 0 0", "1111 could have left 625"), ("1122 1 0 / 1122 1 0", "the same as guess 1")],
)
def test_a_poor_guess_is_given_its_reason(game, reason):
    assert reason in answers.review(CLASSIC, parse_turns(game)).moves[-1].text
