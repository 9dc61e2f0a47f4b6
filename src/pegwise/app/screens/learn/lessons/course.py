"""The course in order: each lesson's title, summary, parts, chapter and picture."""

from pegwise.app.screens.learn.lessons import harder_examples, one_guess_examples
from pegwise.app.screens.learn.lessons.parts import (
    FirstGame,
    GuessToFind,
    Lesson,
    Scenario,
    Task,
    Tasks,
    WorkedExample,
)
from pegwise.coach.values.steps import Technique
from pegwise.core.mark_names import say_mark
from pegwise.core.marking import Mark
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling
from pegwise.wording.messages import _

# Each technique has an example, and three puzzles that the earlier lessons aren't enough for.
_TECHNIQUE_PARTS: dict[Technique, tuple[WorkedExample, Scenario, Scenario, Scenario]] = {
    Technique.NO_MARKS: (
        WorkedExample(Scenario("3x5-colours", "444", "112 353"), one_guess_examples.no_marks),
        Scenario("3x4-colours", "222", "134"),
        Scenario("classic", "5555", "1122 3466"),
        Scenario("classic", "3333", "1325 4412 3361 5626"),
    ),
    Technique.NO_EXACT: (
        WorkedExample(Scenario("3x3-colours", "312", "123 231"), one_guess_examples.no_exact),
        Scenario("3x3-colours", "211", "333 122"),
        Scenario("3x3-colours", "323", "112 231"),
        Scenario("4x5-colours", "2521", "3344 1212 5155"),
    ),
    Technique.NO_MISPLACED: (
        WorkedExample(Scenario("3x3-colours", "332", "123 132 223"), one_guess_examples.no_misplaced),
        Scenario("3x3-colours", "323", "132 123 311"),
        Scenario("3x3-colours", "232", "321 331 212"),
        Scenario("3x4-colours", "442", "114 413 323"),
    ),
    Technique.USED_UP: (
        WorkedExample(Scenario("4x4-colours", "1441", "1111 2113"), one_guess_examples.used_up),
        Scenario("3x3-colours", "232", "121 113 312"),
        Scenario("3x3-colours", "112", "131 133 223"),
        Scenario("3x4-colours", "441", "431 214 132"),
    ),
    Technique.STILL_OWED: (
        WorkedExample(Scenario("3x5-colours", "241", "533 251 343"), one_guess_examples.still_owed),
        Scenario("3x4-colours", "243", "111 133 241"),
        Scenario("3x5-colours", "452", "113 454 352"),
        Scenario("classic", "4554", "5261 4434 2561 1551"),
    ),
    Technique.FULL_HOUSE: (
        WorkedExample(Scenario("3x5-colours", "351", "315 324"), one_guess_examples.full_house),
        Scenario("3x4-colours", "412", "214 332"),
        Scenario("3x5-colours", "131", "232 111 431"),
        Scenario("4x5-colours", "3531", "2222 3542 5233 4351"),
    ),
    Technique.LAST_PLACE: (
        WorkedExample(Scenario("3x4-colours", "241", "124 313"), one_guess_examples.last_place),
        Scenario("3x4-colours", "212", "121 221"),
        Scenario("3x5-colours", "553", "421 325 454"),
        Scenario("4x5-colours", "1251", "2115 2152"),
    ),
    Technique.COMPARE: (
        WorkedExample(Scenario("3x5-colours", "142", "145 155 132"), harder_examples.compare),
        Scenario("3x5-colours", "233", "235 225 243"),
        Scenario("3x5-colours", "422", "423 453 312"),
        Scenario("classic", "4514", "2314 2315 4564 6255"),
    ),
    Technique.ADD_UP: (
        WorkedExample(Scenario("classic", "1431", "1122 3344 1556 6436"), harder_examples.add_up),
        Scenario("3x5-colours", "325", "322 455 515"),
        Scenario("3x5-colours", "315", "355 411 112"),
        Scenario("classic", "5362", "5566 2233 1462 4311"),
    ),
    Technique.SUPPOSE: (
        WorkedExample(Scenario("3x5-colours", "442", "433 242 413"), harder_examples.suppose),
        Scenario("3x5-colours", "142", "145 223 252"),
        Scenario("4x5-colours", "1311", "4554 2211 1324"),
        Scenario("classic", "4655", "4625 2456 4154"),
    ),
    Technique.SEARCH: (
        WorkedExample(Scenario("4x3-colours", "1221", "1122 1313 3231"), harder_examples.search),
        Scenario("4x3-colours", "2111", "3112 1312 1321"),
        Scenario("4x4-colours", "1233", "4213 4231 3443"),
        Scenario("4x5-colours", "5251", "4434 2151 5122"),
    ),
}
_TASKS_BOARD = "3x5-colours"


def all_lessons() -> tuple[Lesson, ...]:
    """Return the lessons in order, in the player's language."""
    summaries = {
        Technique.NO_MARKS: _("Cross colours out."),
        Technique.NO_EXACT: _("When no peg is in the right hole."),
        Technique.NO_MISPLACED: _("Each peg is right, or earns nothing."),
        Technique.USED_UP: _("No marks are left for the other pegs."),
        Technique.STILL_OWED: _("Only these pegs can earn the marks."),
        Technique.FULL_HOUSE: _("There is no room for anything else."),
        Technique.LAST_PLACE: _("A peg has only one hole left."),
        Technique.COMPARE: _("What changed between two guesses?"),
        Technique.ADD_UP: _("Two guesses can find all the pegs."),
        Technique.SUPPOSE: _("Try an idea, and see if it goes wrong."),
        Technique.SEARCH: _("List the codes that fit, and test each."),
    }
    techniques = (
        Lesson(technique.value, technique.label, summaries[technique], parts)
        for technique, parts in _TECHNIQUE_PARTS.items()
    )
    chapters: list[tuple[str, tuple[Mark | str, ...]]] = [
        (_("First steps"), (Mark(1, 2), Mark(0, 0), Mark(0, 2), Mark(2, 0))),
        (_("Counting"), ("11", "24?", "315", "??4")),
        (_("Two guesses together"), ("25", "1234")),
        (_("Thinking ahead"), ("4??", "???", "1123")),
    ]
    places = ((chapter, each) for chapter, pictures in chapters for each in pictures)
    lessons = _reading_the_marks(), *techniques, _choosing_a_guess()
    return tuple(
        lesson._replace(chapter=chapter, picture=picture)
        for lesson, (chapter, picture) in zip(lessons, places, strict=True)
    )


def _reading_the_marks() -> Lesson:
    spelling = Spelling(Rules.named(_TASKS_BOARD))
    goals = black, white, three, both = Mark(1, 0), Mark(0, 1), Mark(1, 2), Mark(1, 1)
    said = {goal: say_mark(spelling.rules, goal) for goal in goals}
    first_tasks = (
        Task(
            _("Play {guess} to earn {marks}", guess=spelling.write("123"), marks=said[black]),
            _(
                "This time you can see the code: {code}. "
                "A peg of the right colour in the right hole earns {marks}.",
                code=spelling.write("145"),
                marks=said[black],
            ),
            black,
        ),
        Task(
            _("Earn {marks} and nothing else", marks=said[white]),
            _("A peg that is in the code, but in the wrong hole, earns {marks}.", marks=said[white]),
            white,
        ),
        Task(_("Earn {marks}", marks=said[three]), _("You need all three colours of the code."), three),
    )
    tasks_with_repeats = (
        Task(
            _("Play {guess}, and count the marks", guess=spelling.write("444")),
            _("A code may repeat a colour. This code is {code}.", code=spelling.write("114")),
            black,
            "444",
            _("The code has only one {peg}, so only one of your pegs earned a mark.", peg=spelling.say("4")),
        ),
        Task(
            _("Use two {peg} pegs to earn {marks}", peg=spelling.say("1"), marks=said[both]),
            "",
            both,
            "11",
            _("The code has two {peg} pegs, so both of yours earned a mark.", peg=spelling.say("1")),
        ),
    )
    opening = _(
        "This time the code is hidden. Its three colours are all different. "
        "The marks say how many of your pegs are right, but never which pegs."
    )
    parts = (
        Tasks(_TASKS_BOARD, "145", first_tasks),
        Tasks(_TASKS_BOARD, "114", tasks_with_repeats),
        FirstGame("junior", opening),
    )
    return Lesson("marks", _("Reading the marks"), _("New to the game? Start here."), parts)


def _choosing_a_guess() -> Lesson:
    parts = (
        WorkedExample(Scenario("3x6-colours", "115", "111 112"), harder_examples.choosing, finds_code=False),
        GuessToFind(
            Scenario("3x6-colours", "345", "112"),
            _(
                "*Guess 1* earned no marks, so don't try its colours again. "
                "Choose a guess that tests more than one new colour."
            ),
        ),
        GuessToFind(
            Scenario("classic", "1345", "1122"),
            _(
                "Only one peg of *guess 1* earned a mark, and there are four colours that you haven't tried. "
                "Choose a guess that could be the code, and that tests some new colours."
            ),
        ),
        GuessToFind(
            Scenario("classic", "2225", "2222 2221"),
            _(
                "Work out which codes are left. "
                "Then choose a guess that tells them apart, even if it can't win."
            ),
        ),
    )
    return Lesson("choosing", _("Choosing a guess"), _("Find the guess that tells you most."), parts)
