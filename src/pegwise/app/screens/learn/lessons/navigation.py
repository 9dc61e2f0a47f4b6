"""The way round the course: each part's place in it, opening a part, and the menu. No lesson is locked."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from pegwise.app.flow.flow import Flow
from pegwise.app.flow.menus import MenuScreen, Option
from pegwise.app.flow.screen import back_button, instructions_link
from pegwise.app.screens import destinations
from pegwise.app.screens.learn.lessons.course import all_lessons
from pegwise.app.screens.learn.lessons.parts import GuessToFind, Lesson, Part, Scenario
from pegwise.app.screens.learn.practice import positions_to_practise
from pegwise.app.screens.learn.puzzle_menu import puzzle_match
from pegwise.app.screens.new_games import resume
from pegwise.app.screens.referee import Referee
from pegwise.app.view.controls import Button, Entry, Icon, Message, Tone, Weight
from pegwise.app.view.events import Key
from pegwise.app.view.views import View
from pegwise.coach.values.progress import LessonPart
from pegwise.coach.values.puzzles import Puzzle
from pegwise.core.marking import Mark
from pegwise.core.match import Match
from pegwise.core.notebook import Notebook
from pegwise.core.rules import LETTERS, NAMED
from pegwise.core.symbols import Spelling
from pegwise.wording.messages import _, ngettext
from pegwise.wording.sentence import Face

_PRACTICE_KEY = "R"


class PlaceInCourse(NamedTuple):
    """One part of one lesson."""

    lesson: Lesson
    number: int  # of the part, from 0

    @property
    def part(self) -> Part:
        return self.lesson.parts[self.number]

    @property
    def saved_as(self) -> LessonPart:
        """The key under which the store records that this part is done."""
        return LessonPart(self.lesson.name, self.number)

    @property
    def title(self) -> str:
        return _("Lesson: {title}", title=self.lesson.title)

    @property
    def following(self) -> "PlaceInCourse | None":
        """The course's next part, or None after its last."""
        pairs = pairwise(all_places())
        return next((after for place, after in pairs if place.saved_as == self.saved_as), None)

    @property
    def next_button(self) -> Button:
        """The button that leads on from this part. Its label names what comes next."""
        following = self.following
        if following is None:
            label = _("Finish")
        elif following.number == 0:
            label = _("Next lesson")
        elif following.number == 1 and isinstance(following.part, Scenario | GuessToFind):
            label = _("Your turn")
        else:
            label = _("Next puzzle") if isinstance(following.part, Scenario) else _("Next")
        return Button(label, Key.ENTER, Weight.MAIN)


def all_places() -> list[PlaceInCourse]:
    """Return every part of every lesson, in order."""
    return [place for lesson in all_lessons() for place in _places_in(lesson)]


def _places_in(lesson: Lesson) -> list[PlaceInCourse]:
    return [PlaceInCourse(lesson, number) for number in range(len(lesson.parts))]


def place_of_puzzle(match: Match) -> PlaceInCourse | None:
    """Return where a puzzle stands in the course, or None if it belongs to no lesson."""
    return next((place for place in all_places() if str(place.saved_as) == match.lesson), None)


def open_part(flow: Flow, place: PlaceInCourse | None) -> None:
    """Open a part over the lessons' menu. With None, at the end of the course, open only the menu."""
    flow.leave_game()
    if flow.done or not isinstance(flow.top_screen, LessonMenuScreen):
        flow.show(LessonMenuScreen(flow))
    if place and isinstance(place.part, Scenario):
        _start_puzzle(flow, place.part, place.saved_as)
    elif place:
        flow.show(destinations.ToLesson(*place.saved_as))


def _start_puzzle(flow: Flow, scenario: Scenario, part: LessonPart) -> None:
    """Start a lesson's puzzle or, if it was left unfinished, go on with it and its notes."""
    for saved in flow.store.unfinished_matches():
        if saved.match.lesson == str(part):
            resume(flow, saved.id, saved.match)
            return
    match = puzzle_match(flow, scenario.rules, Puzzle(scenario.turns, scenario.code))
    # A guess with no marks would cross its colours out by itself, and here that is the player's work.
    Referee(flow, match._replace(lesson=str(part)).with_notebook(Notebook())).start()


def learn_entry(flow: Flow) -> Entry:
    """Return the title screen's Learn entry, which names the player's next lesson."""
    done = flow.store.finished_lesson_parts()
    if not done:
        detail = _("New here? Learn to play in a minute.")
    elif lesson := _first_unfinished_lesson(done):
        detail = _("Next lesson: {title}.", title=lesson.title)
    else:
        detail = _("Take a lesson again, or practise.")
    return Entry("N", _("Learn"), detail, icon=Icon.BOOK)


class LessonMenuScreen(MenuScreen):
    address, awaits_games = ("lessons",), True

    def on_show(self) -> None:
        """Reload the player's progress, and select the next lesson."""
        self._parts_done = self.flow.store.finished_lesson_parts()
        self._to_practise = len(positions_to_practise(self.flow))
        self._lessons, self._next = all_lessons(), _first_unfinished_lesson(self._parts_done)
        self.selected = self._lessons.index(self._next) if self._next else 0

    def options(self) -> list[Option]:
        return [
            (self._entry(key, lesson), partial(self._open_lesson, lesson))
            for key, lesson in zip(LETTERS, self._lessons, strict=False)
        ]

    def unlisted_keys(self) -> dict[str, Callable[[], object]]:
        return {_PRACTICE_KEY: partial(self.flow.show, destinations.ToPractice())}

    def _entry(self, key: str, lesson: Lesson) -> Entry:
        """Return a lesson's entry, with its picture and how much of it is done."""
        entry = Entry(key, lesson.title, lesson.summary, section=lesson.chapter)
        if isinstance(lesson.picture, Mark):
            entry = entry._replace(mark=lesson.picture)
        else:
            faces = Spelling(NAMED["classic"]).faces
            entry = entry._replace(picture=tuple(faces.get(peg, Face(peg, "grey")) for peg in lesson.picture))
        parts = len(lesson.parts)
        done = parts - len(_unfinished_parts(lesson, self._parts_done))
        if done == parts:
            # Translators: This stands beside a lesson, where an unfinished one has "2 of 4 done".
            return entry._replace(end=_("finished"), is_ticked=True)
        action = "" if lesson != self._next else _("Go on") if done else _("Start")
        return entry._replace(
            end=_("{done} of {parts} done", done=done, parts=parts) if done else "", action=action
        )

    def _open_lesson(self, lesson: Lesson) -> None:
        """Open the lesson's first unfinished part or, if all are done, its first part."""
        unfinished = _unfinished_parts(lesson, self._parts_done)
        open_part(self.flow, unfinished[0] if unfinished else PlaceInCourse(lesson, 0))

    def view(self) -> View:
        finished = sum(not _unfinished_parts(lesson, self._parts_done) for lesson in self._lessons)
        praise = Message(_("You have finished the course! Try the puzzles next."), Tone.GOOD)
        total = len(self._lessons)
        status = ngettext("{done} of 1 lesson done", "{done} of {count} lessons done", total, done=finished)
        label = ngettext("Practise 1 weak guess", "Practise {count} weak guesses", self._to_practise)
        practice = [Button(label, _PRACTICE_KEY)] if self._to_practise else []
        buttons = *practice, instructions_link()._replace(label=_("How to play")), back_button()
        menu = self.menu()._replace(progress=finished / total)
        return View(_("Learn"), menu, buttons, status, self.message or (Message() if self._next else praise))


def _unfinished_parts(lesson: Lesson, done: set[LessonPart]) -> list[PlaceInCourse]:
    return [place for place in _places_in(lesson) if place.saved_as not in done]


def _first_unfinished_lesson(done: set[LessonPart]) -> Lesson | None:
    return next((place.lesson for place in all_places() if place.saved_as not in done), None)
