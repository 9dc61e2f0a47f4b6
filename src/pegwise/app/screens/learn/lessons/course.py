"""The course in order, and the text of its first and last lessons."""

from pegwise.app.screens.learn.lessons.parts import (
    FirstGame,
    GuessToFind,
    Lesson,
    Point,
    Scenario,
    Task,
    Tasks,
    WorkedExample,
)
from pegwise.app.screens.learn.lessons.technique_lessons import TECHNIQUES
from pegwise.core.marking import Mark

_MARKS = Lesson(
    "marks",
    "Reading the marks",
    "New to the game? Start here.",
    (
        Tasks(
            "3x5-colours",
            "145",
            (
                Task(
                    "Get one exact mark: play {123}",
                    "Here you can see the code, {145}. The right colour in the right hole earns an "
                    "exact mark, which is black.",
                    Mark(1, 0),
                ),
                Task(
                    "Get one misplaced mark, and no others",
                    "A right colour in the wrong hole earns a misplaced mark, which is white.",
                    Mark(0, 1),
                ),
                Task("Get one exact mark and two misplaced marks", "", Mark(1, 2)),
            ),
        ),
        Tasks(
            "3x5-colours",
            "114",
            (
                Task(
                    "Play {444}, and count the marks",
                    "Colours may repeat. This code is {114}.",
                    Mark(1, 0),
                    "444",
                    "The code has only one {4}, so only one of yours earns a mark.",
                ),
                Task(
                    "Get one exact and one misplaced mark with two {1}",
                    "",
                    Mark(1, 1),
                    "11",
                    "The code has two {1}, so both of yours earn a mark.",
                ),
            ),
        ),
        FirstGame(
            "junior",
            "The code is hidden, and its three colours are all different. The marks say how many of your "
            "pegs are right, but never which.",
        ),
    ),
)

_CHOOSING = Lesson(
    "choosing",
    "Choosing a guess",
    "Ask the question that tells you most.",
    (
        WorkedExample(
            Scenario("3x6-colours", "115", "111 112"),
            (
                Point(
                    "Each guess is a question", "A good one tells you something new, whatever marks it gets."
                ),
                Point(
                    "First work out what you know",
                    "Holes 1 and 2 are {1}, and hole 3 isn't {2}. That leaves {113}, {114}, {115} and {116}.",
                    "1:++x 2:++x",
                ),
                Point(
                    "Trying them in turn is slow",
                    "If {113} is wrong, the other three give it the same marks. It could take four guesses.",
                ),
                Point(
                    "Try {443} instead",
                    "It can't win, but it tests two colours at once. So it takes three more guesses at most.",
                ),
                Point(
                    "Its marks sort the codes",
                    "An exact mark means {113}. A misplaced mark means {114}. No marks means {115} or {116}.",
                ),
                Point(
                    "Split the codes that are left",
                    "Ask of a guess: would they give it different marks? The more ways, the better.",
                ),
            ),
            finds_code=False,
        ),
        GuessToFind(
            Scenario("3x6-colours", "345", "112"),
            "Don't ask what you already know. Choose a guess that could be the code, and that tests "
            "more than one colour.",
        ),
        GuessToFind(
            Scenario("classic", "1345", "1122"),
            "Just one of those pegs is right, and there are four colours that you haven't tried. "
            "Choose a guess that could be the code, and that tests some of them.",
        ),
        GuessToFind(
            Scenario("classic", "2225", "2222 2221"),
            "Work out which codes are left. Then choose a guess that tells them apart, even if it can't win.",
        ),
    ),
)

COURSE = (_MARKS, *TECHNIQUES, _CHOOSING)
