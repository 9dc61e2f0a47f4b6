"""What the lessons say is true, by brute force."""

import re

import pytest

from pegwise.app.screens.learn.lessons.course import COURSE
from pegwise.app.screens.learn.lessons.navigation import ALL_PLACES
from pegwise.app.screens.learn.lessons.parts import GuessToFind, Scenario, WorkedExample, slides_of_points
from pegwise.coach import answers, reasoning
from pegwise.coach.values.steps import Technique
from pegwise.core.symbols import Spelling
from pegwise.engine import solver
from tests.coach.answers.brute_force import codes_that_fit
from tests.coach.reasoning.checks import false_cards


def for_each_part(kind):
    """Return a mark that runs a test on each part of the course that is of this class."""
    places = [place for place in ALL_PLACES if isinstance(place.part, kind)]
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


def slides_in(example):
    return list(slides_of_points(Spelling(example.scenario.rules), example.points))


@for_each_part(WorkedExample)
def test_an_examples_notes_and_signs_follow_from_the_guesses_looked_at_so_far(place):
    (scenario, _, finds_code), seen = place.part, set()
    for card, notes in slides_in(place.part):
        seen.update(card.turns)
        codes = codes_that_fit(scenario.rules, [scenario.turns[number - 1] for number in seen])
        for symbol, is_in, hole in notes:
            assert {symbol in (code[hole - 1] if hole else code) for code in codes} == {is_in}, card.words
        assert false_cards(scenario.rules, scenario.turns, [card]) == []
    if finds_code:
        assert codes == {scenario.code}
        assert card.heading == f"The code is {scenario.code}"


def test_the_codes_that_examples_list_are_those_that_fit():
    def codes_listed_in(*points):
        return {
            code for point in points for code in re.findall(r"\{(\d{3,4})\}", point.heading + point.reason)
        }

    search, choosing = (lesson.parts[0] for lesson in COURSE[-2:])
    rules, turns = search.scenario.rules, search.scenario.turns
    assert codes_listed_in(*search.points[:3]) == codes_that_fit(rules, turns[:1])
    assert codes_listed_in(search.points[3]) == codes_that_fit(rules, turns[:2])
    assert codes_listed_in(choosing.points[1]) == codes_that_fit(
        choosing.scenario.rules, choosing.scenario.turns
    )


@pytest.mark.parametrize(
    ("number", "good", "poor"), [(1, "345", "151"), (2, "1345", "2211"), (3, "3434", "2223")]
)
def test_following_the_advice_on_choosing_pays(number, good, poor):
    choice = COURSE[-1].parts[number]
    assert isinstance(choice, GuessToFind)
    rules, turns = choice.scenario.rules, choice.scenario.turns
    assert solver.appraise(rules, turns, good).loss < 0.1
    assert solver.appraise(rules, turns, poor).loss > 0.2
