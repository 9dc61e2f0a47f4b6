"""What the lessons say is true, by brute force."""

from itertools import permutations, product

import pytest

from pegwise.app.screens.learn.lessons.course import all_lessons
from pegwise.app.screens.learn.lessons.navigation import all_places
from pegwise.app.screens.learn.lessons.parts import GuessToFind, Scenario, WorkedExample
from pegwise.coach import answers, reasoning
from pegwise.coach.values.cards import LONGEST_CARD
from pegwise.coach.values.steps import Technique
from pegwise.core.facts import HoleFact, implies
from pegwise.core.mark_names import say_mark
from pegwise.core.marking import mark
from pegwise.core.symbols import Spelling
from pegwise.engine import solver
from tests.coach.answers.brute_force import codes_that_fit
from tests.coach.reasoning.checks import false_cards

COURSE = all_lessons()


def for_each_part(kind):
    """Return a mark that runs a test on each part of the course that is of this class."""
    places = [place for place in all_places() if isinstance(place.part, kind)]
    return pytest.mark.parametrize("place", places, ids=lambda place: str(place.saved_as))


def test_each_technique_has_an_example_and_three_puzzles():
    assert [lesson.name for lesson in COURSE] == ["marks", *Technique, "choosing"]
    assert {tuple(map(type, lesson.parts)) for lesson in COURSE[1:-1]} == {(WorkedExample, *[Scenario] * 3)}


@for_each_part(Scenario)
def test_a_puzzle_has_one_answer_and_needs_its_technique_but_no_later_one(place):
    rules, turns, technique = place.part.rules, place.part.turns, Technique(place.lesson.name)
    assert codes_that_fit(rules, turns) == {place.part.code}
    assert place.part.code not in place.part.guesses.split()
    # Nobody needs a lesson to see that a hole with one colour left has that colour.
    taught = {*list(Technique)[: list(Technique).index(technique) + 1], Technique.LAST_PLACE}
    assert not reasoning.can_solve(rules, turns, taught - {technique})
    assert technique is Technique.SEARCH or reasoning.can_solve(rules, turns, taught)


@for_each_part(Scenario)
def test_a_puzzles_solution_is_short_and_shows_its_technique(place):
    steps = answers.explain(Spelling(place.part.rules), place.part.turns)
    assert place.lesson.name in [step.technique for step in steps]
    assert len(steps) <= 8


def codes_allowed_by(scenario, numbers, facts):
    """Return the codes that fit the turns with these numbers, and of which the facts are true."""
    codes = codes_that_fit(scenario.rules, [scenario.turns[number - 1] for number in numbers])
    return {code for code in codes if all(fact.is_true_of(code) for fact in facts)}


@for_each_part(WorkedExample)
def test_an_examples_cards_are_short_and_draw_true_signs(place):
    scenario, cards = place.part.scenario, place.part.cards
    assert false_cards(scenario.rules, scenario.turns, cards) == []
    for card in cards:
        assert card.signs or card.picture, card.words
        assert card.word_count <= LONGEST_CARD, card.words
        brackets = [sign.turn for sign in card.signs if sign.is_bracket]
        badges = [(sign.turn, hole) for sign in card.signs if not sign.is_bracket for hole in sign.holes]
        assert (len(brackets), len(badges)) == (len(set(brackets)), len(set(badges)))


@for_each_part(WorkedExample)
def test_an_examples_facts_follow_from_the_guesses_and_earlier_facts_that_their_proof_names(place):
    (scenario, _, finds_code), proved, numbers, premises = place.part, [], set(), []
    for card in place.part.cards:
        assert all(any(implies(fact, premise) for fact in proved) for premise in card.premises), card.words
        numbers.update(card.turns)
        premises += card.premises
        if card.facts:
            codes = codes_allowed_by(scenario, numbers, premises)
            assert codes == codes_allowed_by(scenario, numbers, [*premises, *card.facts]), card.words
            proved, numbers, premises = [*proved, *card.facts], set(), []
    if finds_code:
        assert codes_allowed_by(scenario, [], proved) == {scenario.code}
        assert card.heading == f"The code is {scenario.code}"


@for_each_part(WorkedExample)
def test_an_idea_that_an_example_rejects_breaks_the_guess_that_is_lit(place):
    for card in place.part.cards:
        if card.supposed and not card.heading.startswith(("Suppose", "Then")):
            assert not codes_allowed_by(place.part.scenario, card.turns, card.supposed + card.premises)


def keys_in(group):
    """Return, for each peg of a part of a picture, the keys that it could be."""
    return [[face.label for face in faces] for faces in group.pegs]


def codes_in(group):
    return set(map("".join, product(*keys_in(group))))


@for_each_part(WorkedExample)
def test_an_examples_pictures_are_true(place):
    scenario = place.part.scenario
    fitting = codes_that_fit(scenario.rules, scenario.turns)
    for card in place.part.cards:
        kept = [group for group in card.picture if not group.is_ruled_out]
        struck = [group for group in card.picture if group.is_ruled_out]
        if card.picture and all(len(group.pegs) == scenario.rules.holes for group in card.picture):
            assert fitting <= set().union(*map(codes_in, kept))
            continue
        pegs = [keys for group in kept for keys in keys_in(group)]
        holes = [fact.hole for fact in card.facts if isinstance(fact, HoleFact)]
        for code in fitting:
            assert any(
                all(key in keys for key, keys in zip(some, pegs, strict=True))
                for some in permutations(code, len(pegs))
            )
            spoken_of = {code[hole - 1] for hole in holes} or set(code)
            assert not any(spoken_of & set(keys) for group in struck for keys in keys_in(group))


def test_the_cases_that_examples_list_are_those_that_fit():
    search, choosing = (lesson.parts[0] for lesson in COURSE[-2:])
    for example, card, numbers in (search, 0, [1]), (choosing, 2, [1, 2]):
        listed = set().union(*map(codes_in, example.cards[card].picture))
        assert listed == codes_allowed_by(example.scenario, numbers, [])


@pytest.mark.parametrize(("card", "guess"), [(3, "113"), (4, "443"), (5, "443")])
def test_the_example_on_choosing_sorts_the_codes_by_what_the_guess_would_earn(card, guess):
    example = COURSE[-1].parts[0]
    for group in example.cards[card].picture:
        for code in codes_in(group):
            earned = say_mark(example.scenario.rules, mark(code, guess))
            assert group.caption == ("you win" if code == guess else earned)


@pytest.mark.parametrize(
    ("number", "good", "poor"), [(1, "345", "151"), (2, "1345", "2211"), (3, "3434", "2223")]
)
def test_following_the_advice_on_choosing_pays(number, good, poor):
    choice = COURSE[-1].parts[number]
    assert isinstance(choice, GuessToFind)
    rules, turns = choice.scenario.rules, choice.scenario.turns
    assert solver.appraise(rules, turns, good).loss < 0.1
    assert solver.appraise(rules, turns, poor).loss > 0.2
