"""Opens each part of the course, and leads from one part to the next."""

from functools import partial
from typing import NamedTuple

from pegwise.app.flow.flow import Flow
from pegwise.app.flow.screen import Screen
from pegwise.app.screens import destinations
from pegwise.app.screens.common.walkthrough import WalkthroughScreen
from pegwise.app.screens.learn.exercise import ExerciseScreen
from pegwise.app.screens.learn.lessons import parts
from pegwise.app.screens.learn.lessons.course import COURSE
from pegwise.app.screens.learn.lessons.first_lesson import FirstGameScreen, MarkTasksScreen
from pegwise.app.screens.learn.lessons.parts import GuessToFind, LessonNavigation, Scenario, slides_of_points
from pegwise.app.screens.learn.puzzle_menu import puzzle_match
from pegwise.app.screens.new_games import resume
from pegwise.app.screens.referee import Referee
from pegwise.app.view.controls import Button, Weight
from pegwise.app.view.events import Key
from pegwise.coach.values.progress import LessonPart
from pegwise.coach.values.puzzles import Puzzle
from pegwise.core.match import Match
from pegwise.core.notebook import Notebook
from pegwise.core.symbols import Spelling


class PlaceInCourse(NamedTuple):
    """One part of one lesson."""

    lesson: parts.Lesson
    number: int  # of the part, from 0

    @property
    def part(self) -> parts.Part:
        return self.lesson.parts[self.number]

    @property
    def saved_as(self) -> LessonPart:
        """The key under which the store records that this part is done."""
        return LessonPart(self.lesson.name, self.number)


ALL_PLACES = tuple(PlaceInCourse(lesson, number) for lesson in COURSE for number in range(len(lesson.parts)))


def place_of_puzzle(match: Match) -> PlaceInCourse | None:
    """Return where a puzzle stands in the course, or None if it belongs to no lesson."""
    return next((place for place in ALL_PLACES if str(place.saved_as) == match.lesson), None)


def navigation_for(flow: Flow, place: PlaceInCourse) -> LessonNavigation:
    """Return the title, the next button and the callbacks for the screen of this part."""
    following = next(iter(ALL_PLACES[ALL_PLACES.index(place) + 1 :]), None)
    return LessonNavigation(
        f"Lesson: {place.lesson.title}",
        Button(_next_button_label(following), Key.ENTER, Weight.MAIN),
        partial(flow.store.finish_lesson_part, place.saved_as),
        partial(open_part, flow, following),
    )


def _next_button_label(place: PlaceInCourse | None) -> str:
    """Return the label of the button that leads to this part, or with None to the end of the course."""
    if place is None:
        return "Finish"
    if place.number == 0:
        return "Next lesson"
    if isinstance(place.part, Scenario | GuessToFind) and place.number == 1:
        return "Your turn"
    return "Next puzzle" if isinstance(place.part, Scenario) else "Next"


def open_part(flow: Flow, place: PlaceInCourse | None) -> None:
    """Open a part over the lessons' menu. With None, at the end of the course, open only the menu."""
    flow.jump_to(destinations.ToLessons())
    if place and isinstance(place.part, Scenario):
        _start_puzzle(flow, place.part, place.saved_as)
    elif place:
        flow.show(destinations.ToLesson(*place.saved_as))


def lesson_screen(flow: Flow, name: str, number: int) -> Screen:
    """Return the screen for a lesson's part. Raise `LookupError` for a puzzle, which is played as a match."""
    place = {place.saved_as: place for place in ALL_PLACES}[LessonPart(name, number)]
    navigation = navigation_for(flow, place)
    screen: Screen
    match part := place.part:
        case parts.Tasks():
            screen = MarkTasksScreen(flow, navigation, part)
        case parts.FirstGame():
            screen = FirstGameScreen(flow, navigation, part)
        case parts.WorkedExample():
            screen = _WorkedExampleScreen(flow, navigation, part)
        case GuessToFind():
            status = f"position {number} of {len(place.lesson.parts) - 1}"
            screen = ExerciseScreen(flow, _exercise_for(navigation, part, status))
        case Scenario():
            raise LookupError(f"{place.saved_as} is a puzzle.")
    screen.address = "lessons", name, number
    return screen


def _start_puzzle(flow: Flow, scenario: Scenario, part: LessonPart) -> None:
    """Start a lesson's puzzle or, if it was left unfinished, go on with it and its notes."""
    for saved in flow.store.unfinished_matches():
        if saved.match.lesson == str(part):
            resume(flow, saved.id, saved.match)
            return
    match = puzzle_match(flow, scenario.rules, Puzzle(scenario.turns, scenario.code))
    # A guess with no marks would cross its colours out by itself, and here that is the player's work.
    Referee(flow, match._replace(lesson=str(part)).with_notebook(Notebook())).start()


def _exercise_for(navigation: LessonNavigation, part: GuessToFind, status: str) -> destinations.ToExercise:
    return destinations.ToExercise(
        Spelling(part.scenario.rules),
        part.scenario.turns,
        navigation.title,
        part.opening,
        navigation.open_next,
        status=status,
        leave_label=navigation.next_button.label,
        on_success=navigation.save_as_done,
    )


class _WorkedExampleScreen(WalkthroughScreen):
    def __init__(self, flow: Flow, navigation: LessonNavigation, example: parts.WorkedExample) -> None:
        scenario, points, finds_code = example
        spelling, code = Spelling(scenario.rules), scenario.code if finds_code else ""
        slides = list(slides_of_points(spelling, points))
        super().__init__(flow, navigation.title, spelling, scenario.turns, slides, code)
        self._navigation, self.last_button = navigation, navigation.next_button
        self._has_grid = any(note.hole for slide in slides for note in slide.notes)

    def finish(self) -> None:
        """Save this part of the lesson as done, and open the next part."""
        self._navigation.save_as_done()
        self._navigation.open_next()
