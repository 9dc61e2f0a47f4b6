"""The list of lessons, with how much of each is done. No lesson is locked."""

from functools import partial

from pegwise.app.flow.flow import Flow
from pegwise.app.flow.menus import MenuScreen, Option
from pegwise.app.flow.screen import BACK, INSTRUCTIONS
from pegwise.app.screens import destinations
from pegwise.app.screens.learn.lessons.course import COURSE
from pegwise.app.screens.learn.lessons.navigation import ALL_PLACES, PlaceInCourse, open_part
from pegwise.app.screens.learn.lessons.parts import Lesson
from pegwise.app.screens.learn.practice import practice_entry
from pegwise.app.view.controls import Button, Entry, Message, Tone
from pegwise.app.view.views import View
from pegwise.coach.values.progress import LessonPart
from pegwise.core.rules import LETTERS

_HOW_TO_PLAY = Button("How to play", INSTRUCTIONS.key)


def learn_entry(flow: Flow) -> Entry:
    """Return the title's Learn entry, which names the player's next lesson."""
    done = flow.store.finished_lesson_parts()
    if not done:
        detail = "New here? Learn to play in a minute."
    elif lesson := _first_unfinished_lesson(done):
        detail = f"Next lesson: {lesson.title}."
    else:
        detail = "The lessons again, and practice."
    return Entry("N", "Learn", detail)


class LessonMenuScreen(MenuScreen):
    address = ("lessons",)

    def on_show(self) -> None:
        """Reload the player's progress, and select the next lesson."""
        self._parts_done, self._practice = self.flow.store.finished_lesson_parts(), practice_entry(self.flow)
        self._next = _first_unfinished_lesson(self._parts_done)
        self.selected = COURSE.index(self._next) if self._next else 0

    def options(self) -> list[Option]:
        return [
            (Entry(key, lesson.title, self._detail(lesson)), partial(self._open_lesson, lesson))
            for key, lesson in zip(LETTERS, COURSE, strict=False)
        ]

    def _detail(self, lesson: Lesson) -> str:
        """Return the line under a lesson's title: its summary, or how much of it is done."""
        parts, left = len(lesson.parts), len(_unfinished_parts(lesson, self._parts_done))
        if left == parts:
            return lesson.summary
        return f"{parts - left} of {parts} parts done." if left else "Done."

    def _open_lesson(self, lesson: Lesson) -> None:
        """Open the lesson's first unfinished part or, if all are done, its first part."""
        unfinished = _unfinished_parts(lesson, self._parts_done)
        open_part(self.flow, unfinished[0] if unfinished else PlaceInCourse(lesson, 0))

    def view(self) -> View:
        finished = sum(not _unfinished_parts(lesson, self._parts_done) for lesson in COURSE)
        practice = f"{self._practice.label}: {self._practice.detail.lower()}"
        if self._next:
            tip = Message(f"Take them in any order. Next is {self._next.title}. {practice}")
        else:
            tip = Message(f"You have finished the course! Try the puzzles next. {practice}", Tone.GOOD)
        status = f"{finished} of {len(COURSE)} lessons done"
        buttons = Button(self._practice.label, self._practice.key), _HOW_TO_PLAY, BACK
        return View("Learn", self.menu(), buttons, status, self.message or tip)

    def press(self, key: str) -> None:
        if key == self._practice.key:
            self.flow.show(destinations.ToPractice())
        else:
            super().press(key)


def _unfinished_parts(lesson: Lesson, done: set[LessonPart]) -> list[PlaceInCourse]:
    return [place for place in ALL_PLACES if place.lesson is lesson and place.saved_as not in done]


def _first_unfinished_lesson(done: set[LessonPart]) -> Lesson | None:
    return next((place.lesson for place in ALL_PLACES if place.saved_as not in done), None)
